import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { flushFolder, makePrivateFolder, SCRATCH_PREFIX, scratchPath, writeWhole } from '../files/write.js';
import { namesIn } from './folder.js';
import { withLock } from './lock.js';

export const RUNS_FOLDER = 'runs';
export const LATEST_FOLDER = 'latest';
const DISPLACED = `${SCRATCH_PREFIX}displaced`;

export type AdviceFiles = Record<'advice.json' | 'advice.md', string>;

/** What an interrupted write left behind. */
export function leftovers(state: string): string[] {
  return namesIn(state).filter((name) => name.startsWith(SCRATCH_PREFIX));
}

/** The lock must be held. */
export function recover(state: string): void {
  const [latest, displaced] = [join(state, LATEST_FOLDER), join(state, DISPLACED)];
  if (!existsSync(latest) && existsSync(displaced)) renameSync(displaced, latest);
  for (const name of leftovers(state)) rmSync(join(state, name), { recursive: true, force: true });
}

function stage(state: string, files: AdviceFiles): string {
  const folder = makePrivateFolder(scratchPath(state));
  for (const [name, content] of Object.entries(files)) writeWhole(join(folder, name), content, { durable: true });
  return folder;
}

/** Adds a run, which is never touched again, and then makes it the latest. Each folder appears whole or not at all. */
export function storeAdvice(state: string, name: string, files: AdviceFiles): Promise<string> {
  return withLock(state, () => {
    recover(state);
    const runs = makePrivateFolder(join(state, RUNS_FOLDER));
    let run = join(runs, name);
    for (let copy = 2; existsSync(run); copy++) run = join(runs, `${name}-${copy}`);
    renameSync(stage(state, files), run);
    flushFolder(runs);
    const [staged, latest, displaced] = [stage(state, files), join(state, LATEST_FOLDER), join(state, DISPLACED)];
    if (existsSync(latest)) renameSync(latest, displaced);
    renameSync(staged, latest);
    flushFolder(state);
    recover(state);
    return latest;
  });
}
