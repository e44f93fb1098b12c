import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AdvisorError, isSystemError } from '../errors.js';
import type { Repository } from '../git/repository.js';
import { decode, splitLines } from '../text.js';

function kindAt(path: string): 'file' | 'folder' | 'other' | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other');
}

/** A link could lead anywhere, so a `.slop` that has one on the way to our state is not used. */
function isPlain(slop: string): boolean {
  const folders = ['', 'context-cache', 'runs', 'latest', 'ledger', 'lock'];
  return (
    kindAt(slop) === 'folder' && folders.every((name) => (kindAt(join(slop, 'advice', name)) ?? 'folder') === 'folder')
  );
}

/** A repository has adopted `.slop` for our state when git ignores it there. */
function isAdopted(slop: string): boolean {
  if (kindAt(join(slop, 'config.yaml')) !== 'file' || kindAt(join(slop, '.gitignore')) !== 'file') return false;
  return splitLines(decode(readFileSync(join(slop, '.gitignore')))).some((line) => line.trim() === '/advice/');
}

export type StateOwner = Pick<Repository, 'root' | 'privateFolder'>;

/** Where a worktree's state may be, the folder now in use first. Which that is depends on the branch. */
export function stateFolders({ root, privateFolder }: StateOwner): [string, ...string[]] {
  const slop = join(root, '.slop');
  const [adopted, hidden] = [join(slop, 'advice'), join(privateFolder, 'ephemeral', 'advice')];
  if (!isPlain(slop)) return [hidden];
  return isAdopted(slop) ? [adopted, hidden] : [hidden, adopted];
}

/** Where contexts and advice are kept. Git never sees it. */
export function stateFolder(worktree: StateOwner): string {
  return stateFolders(worktree)[0];
}

export function namesIn(folder: string): string[] {
  return kindAt(folder) === 'folder' ? readdirSync(folder).sort() : [];
}

/** State is optional, so a failure to store it names the way around. */
export async function storing<T>(what: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const remedy = 'Check the permissions and the free disk space, or pass --ephemeral.';
    throw new AdvisorError('io_failed', `The ${what} could not be stored: ${error.message}`, remedy).causedBy(error);
  }
}
