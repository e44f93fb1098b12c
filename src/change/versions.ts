import { readCommitTree, storedTree } from '../platform/git/commit-tree.js';
import { listUntracked } from '../platform/git/repository.js';
import { type Refusal, type Tree, textOrRefusal } from '../platform/git/tree.js';
import type { Worktree } from '../platform/git/worktree.js';
import { type Change, type ChangedFile, listChangedFiles, type Version } from './change.js';

/** A change as the worktree, the index or the last commit has it. */
export interface ChangeVersion {
  version: Version;
  files: ChangedFile[];
  /** The files' new text, whatever ignore rules say. */
  readAll(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>>;
  /** Git's id of a file's new content, where git has that content. */
  blobOf(path: string): string | undefined;
}

/** Edits that `git diff` does not list: new files that were never added, and edits that git was told to overlook. */
async function unlistedFiles(
  worktree: Worktree,
  before: Tree,
  isWanted: (path: string) => boolean,
): Promise<ChangedFile[]> {
  const { checkout } = worktree;
  const isEdited = (path: string): boolean => {
    const bytes = worktree.readRaw(path);
    return typeof bytes !== 'string' && !worktree.isStaged(path, bytes);
  };
  const paths = [
    ...(await listUntracked(checkout)).filter(isWanted),
    ...[...checkout.overlooked].filter((path) => isWanted(path) && isEdited(path)),
  ];
  return paths.map((path) => ({
    status: before.entries.has(path) ? 'modified' : 'added',
    path,
    oldPath: path,
    sameContent: false,
  }));
}

function worktreeVersion(
  worktree: Worktree,
  listed: readonly ChangedFile[],
  unlisted: readonly ChangedFile[],
): ChangeVersion {
  const { checkout } = worktree;
  const onDiskOnly = new Set(unlisted.map(({ path }) => path));
  const known = new Set(listed.flatMap(({ path, status }) => (status === 'deleted' ? [] : path)));
  const read = (path: string): Buffer | Refusal => {
    const bytes = worktree.entries.has(path) ? worktree.readRaw(path) : worktree.readFile(path);
    return typeof bytes === 'string' ? bytes : textOrRefusal(bytes);
  };
  return {
    version: 'worktree',
    files: [
      ...listed.filter(({ path, status }) => status !== 'deleted' || !onDiskOnly.has(path)),
      ...unlisted.filter(({ path }) => !known.has(path)),
    ],
    async readAll(paths) {
      const stored = await storedTree(checkout, checkout.tracked).readAll(paths.filter(worktree.isSparse));
      return new Map(paths.map((path) => [path, stored.get(path) ?? read(path)]));
    },
    blobOf: (path) => (checkout.dirty.has(path) || onDiskOnly.has(path) ? undefined : checkout.tracked.get(path)?.oid),
  };
}

/**
 * The worktree's version first, then the index's and the commit's where they differ from the one before. A push sends
 * the commit, so what a later edit hides in it still counts. `unlisted` chooses among the files that git does not list.
 */
export async function readVersions(
  change: Change,
  worktree: Worktree,
  unlisted: ((path: string) => boolean) | undefined,
): Promise<ChangeVersion[]> {
  const { checkout } = worktree;
  const extra = unlisted ? await unlistedFiles(worktree, change.before, unlisted) : [];
  const stored = async (version: Version, tree: Tree): Promise<ChangeVersion> => ({
    version,
    files: await listChangedFiles(checkout, change.base.commit, version),
    readAll: tree.readAll,
    blobOf: (path) => tree.entries.get(path)?.oid,
  });
  const hasStaged = checkout.staged.size > 0;
  const versions = [worktreeVersion(worktree, change.files, extra)];
  if (checkout.unstaged.size + extra.length > 0)
    versions.push(await stored(hasStaged ? 'index' : 'commit', storedTree(checkout, checkout.tracked)));
  if (hasStaged && checkout.head) versions.push(await stored('commit', await readCommitTree(checkout, checkout.head)));
  return versions;
}
