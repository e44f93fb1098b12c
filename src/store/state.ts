import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { decode, splitLines } from '../core/text.js';
import type { Repository } from '../system/repository.js';

export const PRIVATE_FOLDER = 0o700;
export const PRIVATE_FILE = 0o600;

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

/** Where contexts, advice and the ledger are kept. Git never sees it. */
export function stateFolder({ root, privateFolder }: Repository): string {
  const slop = join(root, '.slop');
  return join(isAdopted(slop) ? slop : join(privateFolder, 'ephemeral'), 'advice');
}

export function makePrivateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: PRIVATE_FOLDER });
  return path;
}

export const SCRATCH_PREFIX = '.slop-advisor-';

export function scratchPath(folder: string): string {
  return join(folder, SCRATCH_PREFIX + randomBytes(8).toString('hex'));
}

/** Readers see the old file or the new one, never a part. */
export function replaceFile(folder: string, name: string, content: string, flush: boolean): string {
  const scratch = scratchPath(makePrivateFolder(folder));
  writeFileSync(scratch, content, { mode: PRIVATE_FILE, flush });
  renameSync(scratch, join(folder, name));
  if (flush) flushFolder(folder);
  return join(folder, name);
}

export function namesIn(folder: string): string[] {
  return kindAt(folder) === 'folder' ? readdirSync(folder).sort() : [];
}

/** Makes a rename durable. Windows cannot open a folder, and needs no such step. */
export function flushFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}
