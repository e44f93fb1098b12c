import { unique } from '../platform/collections.js';
import { missingObjectsError } from '../platform/git/commit-tree.js';
import { HUNKS_ONLY, parsePatch } from '../platform/git/patch.js';
import type { Checkout } from '../platform/git/repository.js';
import { fieldsOf, gitFailure, literally, tryGit } from '../platform/git/run.js';
import type { Hunk } from '../platform/ranges.js';

export interface ChangedFile {
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  path: string;
  /** The same as `path`, unless the file was renamed. */
  oldPath: string;
  /** Only the name or the mode changed. */
  sameContent: boolean;
  /** Present if the file was there before, with another mode. */
  newMode?: string;
}

const RENAMES = ['--find-renames', '-l1000'];
const STATUS: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };
const UNHASHED = /^0+$/;

/** A change has three versions. They are the same until something is edited or staged. */
export type Version = 'worktree' | 'index' | 'commit';

/** Plumbing commands, which ignore the user's diff settings and never rewrite the index. */
async function diff(
  checkout: Checkout,
  from: string,
  to: Version,
  options: string[],
  paths: string[] = [],
): Promise<Buffer> {
  const readsWorktree = to === 'worktree' && checkout.unstaged.size > 0;
  const range = readsWorktree
    ? ['diff-index', ...options, from]
    : to !== 'commit' && checkout.staged.size > 0
      ? ['diff-index', '--cached', ...options, from]
      : ['diff-tree', '-r', ...options, from, 'HEAD'];
  const result = await tryGit(checkout.root, [...range, '--', ...paths.map(literally)], {
    asConfigured: readsWorktree,
  });
  if (result.status === 0) return result.stdout;
  throw checkout.partial ? missingObjectsError() : gitFailure(range, result);
}

export function parseRawDiff(
  fields: readonly string[],
  indexedOid: (path: string) => string | undefined,
): ChangedFile[] {
  const files: ChangedFile[] = [];
  for (let index = 0; index < fields.length; ) {
    const [oldMode, newMode, oldOid, listedOid = '', letters = ''] = (fields[index++] ?? '').slice(1).split(' ');
    const status = STATUS[letters.charAt(0)] ?? 'modified';
    const oldPath = fields[index++] ?? '';
    const path = status === 'renamed' ? (fields[index++] ?? '') : oldPath;
    const sameContent = status !== 'deleted' && oldOid === (UNHASHED.test(listedOid) ? indexedOid(path) : listedOid);
    const modeChanged = oldMode !== newMode && (status === 'modified' || status === 'renamed');
    // diff-index also lists a file that was merely touched.
    if (!sameContent || status === 'renamed' || oldMode !== newMode)
      files.push({ status, path, oldPath, sameContent, ...(modeChanged && { newMode }) });
  }
  return files;
}

export async function listChangedFiles(checkout: Checkout, from: string, to: Version): Promise<ChangedFile[]> {
  const indexedOid = (path: string): string | undefined =>
    checkout.unstaged.has(path) ? undefined : checkout.tracked.get(path)?.oid;
  return parseRawDiff(fieldsOf(await diff(checkout, from, to, ['--raw', '-z', ...RENAMES])), indexedOid);
}

/** The edits of a few text files, from a commit to the worktree. */
export async function readHunks(
  checkout: Checkout,
  from: string,
  files: readonly { path: string; oldPath: string }[],
  to: Version = 'worktree',
): Promise<Map<string, Hunk[]>> {
  if (files.length === 0) return new Map();
  const paths = unique(files.flatMap(({ path, oldPath }) => [path, oldPath]));
  return parsePatch((await diff(checkout, from, to, [...HUNKS_ONLY, ...RENAMES], paths)).toString());
}

/** One hunk around everything that differs, for files whose lines git cannot number. */
export function spanningHunk(before: readonly string[], after: readonly string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length);
  let prefix = 0;
  let suffix = 0;
  while (prefix < shorter && before[prefix] === after[prefix]) prefix++;
  while (prefix + suffix < shorter && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++;
  const [oldCount, newCount] = [before.length - prefix - suffix, after.length - prefix - suffix];
  return oldCount + newCount > 0 ? [{ oldStart: prefix + 1, oldCount, newStart: prefix + 1, newCount }] : [];
}
