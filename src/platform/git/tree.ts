import { isUtf8 } from 'node:buffer';
import { AdvisorError } from '../errors.js';
import { byteSize, MIB } from '../text.js';
import { type Entry, SUBMODULE_MODE, SYMLINK_MODE } from './repository.js';

export const MOST_FILE_BYTES = 4 * MIB;

const REFUSALS = {
  file_missing: ['is not in the worktree', 'Check the spelling, restore the file, or widen the sparse checkout.'],
  file_unavailable: [
    'is not among the objects of this clone',
    'Widen the sparse checkout, fetch it with `git diff --stat BASE`, or check out without a filter.',
  ],
  file_untracked: ['is not tracked', 'Add it with git add.'],
  file_ignored: ['matches an ignore rule', 'Remove the rule if its text may be shared.'],
  file_binary: ['is binary', 'Name a text file.'],
  file_not_utf8: ['is not UTF-8', 'Save it as UTF-8.'],
  file_lfs_pointer: ['is a Git LFS pointer, not its content', 'Run `git lfs pull`, or name another file.'],
  file_symlink: ['is a symlink or lies behind one', 'Name the file that it points to.'],
  file_submodule: ['is a submodule', 'Run inside the submodule with -C.'],
  file_too_large: [`is over the limit of ${byteSize(MOST_FILE_BYTES)}`, 'Split it, or name another file.'],
} as const;

/** Why a path's text cannot be used. */
export type Refusal = keyof typeof REFUSALS;

export function describeRefusal(refusal: Refusal): string {
  return REFUSALS[refusal][0];
}

export function refusalError(path: string, refusal: Refusal): AdvisorError {
  return new AdvisorError(refusal, `${path} ${describeRefusal(refusal)}.`, REFUSALS[refusal][1]);
}

/** The tracked files of the worktree or of one commit. */
export interface Tree {
  /** Undefined for the worktree and the index. */
  commit?: string;
  entries: ReadonlyMap<string, Entry>;
  /** Valid UTF-8 for each path, or the reason why there is none. */
  readAll(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>>;
  /** The bytes, whatever they are. */
  readAllRaw(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>>;
  linkTarget(path: string): Promise<string>;
}

export function refusalOfEntry(entry: Entry | undefined): Refusal | undefined {
  if (!entry) return 'file_untracked';
  if (entry.mode === SYMLINK_MODE) return 'file_symlink';
  return entry.mode === SUBMODULE_MODE ? 'file_submodule' : undefined;
}

export function hasUtf16Mark(bytes: Buffer): boolean {
  return bytes.length >= 2 && [0xfffe, 0xfeff].includes(bytes.readUInt16BE(0));
}

export function textOrRefusal(bytes: Buffer): Buffer | Refusal {
  if (bytes.includes(0) && !hasUtf16Mark(bytes)) return 'file_binary';
  return isUtf8(bytes) ? bytes : 'file_not_utf8';
}
