import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.js';
import { namesIn, replaceFile, SCRATCH_PREFIX } from './state.js';

// An append-only log as numbered files. Each append is one rename, so it is there whole or not at all.

const FOLDER = 'ledger';
const SEGMENT = /^\d{12}\.jsonl$/;

function segmentNames(state: string): string[] {
  return namesIn(join(state, FOLDER)).filter((name) => SEGMENT.test(name));
}

export function readSegments(state: string): string[] {
  return segmentNames(state).map((name) => readFileSync(join(state, FOLDER, name), 'utf8'));
}

/** `next` gets the last segment, and runs under the lock. */
export function appendSegment(state: string, next: (last: string | undefined) => string): Promise<void> {
  return withLock(state, () => {
    const folder = join(state, FOLDER);
    for (const name of namesIn(folder)) if (name.startsWith(SCRATCH_PREFIX)) rmSync(join(folder, name));
    const last = segmentNames(state).at(-1);
    const text = next(last && readFileSync(join(folder, last), 'utf8'));
    if (text)
      replaceFile(folder, `${String(Number.parseInt(last ?? '0', 10) + 1).padStart(12, '0')}.jsonl`, text, true);
  });
}
