import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AdvisorError, isSystemError } from '../errors.js';
import type { Repository } from '../git/repository.js';
import { decode, splitLines } from '../text.js';

function kindAt(path: string): 'file' | 'folder' | 'other' | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other');
}

/** A repository has adopted `.slop` for our state when git ignores it there. A link could lead anywhere, so it does not count. */
function isAdopted(slop: string): boolean {
  if (kindAt(slop) !== 'folder' || kindAt(join(slop, 'config.yaml')) !== 'file') return false;
  if (kindAt(join(slop, '.gitignore')) !== 'file') return false;
  const folders = ['', 'context-cache', 'runs', 'latest', 'ledger', 'lock'].map((name) =>
    kindAt(join(slop, 'advice', name)),
  );
  if (folders.some((kind) => kind && kind !== 'folder')) return false;
  return splitLines(decode(readFileSync(join(slop, '.gitignore')))).some((line) => line.trim() === '/advice/');
}

type Worktree = Pick<Repository, 'root' | 'privateFolder'>;

export function privateStateFolder({ privateFolder }: Worktree): string {
  return join(privateFolder, 'ephemeral', 'advice');
}

/** Where contexts and advice are kept. Git never sees it. */
export function stateFolder(worktree: Worktree): string {
  const slop = join(worktree.root, '.slop');
  return isAdopted(slop) ? join(slop, 'advice') : privateStateFolder(worktree);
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
