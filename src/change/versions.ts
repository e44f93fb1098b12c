import { appliesToOtherTests, kindOfPath } from '../languages/kind.js';
import { readCommitTree, storedTree } from '../platform/git/commit-tree.js';
import { listIgnored, listUntracked } from '../platform/git/repository.js';
import type { Tree } from '../platform/git/tree.js';
import type { Worktree } from '../platform/git/worktree.js';
import type { Inventory } from '../repository/inventory.js';
import { type Opened, StoredFiles } from '../repository/stored-files.js';
import type { Change } from './change.js';
import { type ChangedFile, listChangedFiles, type Version } from './diff.js';

/** A change as the worktree, the index or the last commit has it. */
export interface ChangeVersion {
  version: Version;
  files: ChangedFile[];
  /** The files' new text, whatever ignore rules say. */
  openAll(paths: readonly string[]): Promise<Map<string, Opened>>;
  /** Absent for the worktree. */
  tree?: Tree;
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
  const [untracked, ignored] = await Promise.all([listUntracked(checkout), listIgnored(checkout)]);
  const paths = [
    ...untracked.filter(isWanted),
    // An ignore rule does not keep a runner from loading a file. Ignored tests are mostly build output, and are left alone.
    ...ignored.filter((path) => isWanted(path) && (kindOfPath(path) !== 'test' || appliesToOtherTests(path))),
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
  inventory: Inventory,
  listed: readonly ChangedFile[],
  unlisted: readonly ChangedFile[],
): ChangeVersion {
  const { worktree } = inventory;
  const { checkout } = worktree;
  const onDiskOnly = new Set(unlisted.map(({ path }) => path));
  const known = new Set(listed.flatMap(({ path, status }) => (status === 'deleted' ? [] : path)));
  return {
    version: 'worktree',
    files: [
      ...listed.filter(({ path, status }) => status !== 'deleted' || !onDiskOnly.has(path)),
      ...unlisted.filter(({ path }) => !known.has(path)),
    ],
    async openAll(paths) {
      await inventory.fillIn(paths);
      return new Map(paths.map((path) => [path, inventory.open(path)]));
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
  inventory: Inventory,
  unlisted: ((path: string) => boolean) | undefined,
): Promise<ChangeVersion[]> {
  const { worktree } = inventory;
  const { checkout } = worktree;
  const index = new StoredFiles(storedTree(checkout, checkout.tracked));
  const extra = unlisted ? await unlistedFiles(worktree, change.before, unlisted) : [];
  const stored = async (version: Version, files: StoredFiles): Promise<ChangeVersion> => ({
    version,
    files: await listChangedFiles(checkout, change.base.commit, version),
    tree: files.tree,
    openAll: (paths) => files.openAll(paths),
    blobOf: (path) => files.tree.entries.get(path)?.oid,
  });
  const hasStaged = checkout.staged.size > 0;
  const versions = [worktreeVersion(inventory, change.files, extra)];
  if (checkout.unstaged.size + extra.length > 0) versions.push(await stored(hasStaged ? 'index' : 'commit', index));
  if (hasStaged && checkout.head)
    versions.push(await stored('commit', new StoredFiles(await readCommitTree(checkout, checkout.head))));
  return versions;
}
