import { type Base, resolveBase } from '../../change/base.js';
import { Change } from '../../change/change.js';
import { type FileChange, fileChangeOf } from '../../change/file-change.js';
import type { GateSettings } from '../../gate/schema.js';
import { readGateSettings } from '../../gate/settings.js';
import { kindOfPath } from '../../languages/kind.js';
import { AdvisorError } from '../../platform/errors.js';
import { dataOfCommit, NO_DATA } from '../../platform/files/data-files.js';
import { readCommitTree } from '../../platform/git/commit-tree.js';
import type { Checkout, Repository } from '../../platform/git/repository.js';
import type { Inventory } from '../../repository/inventory.js';

/** More than this are a build's output, and not files that somebody has just written. */
const MOST_NEW_FILES = 500;

/** Where the work began: at the usual base branch, or failing that at the last commit. Undefined before the first. */
export async function baseOfWork(repository: Repository): Promise<Base | undefined> {
  const { head } = repository;
  if (!head) return undefined;
  try {
    return await resolveBase(repository);
  } catch (error) {
    if (error instanceof AdvisorError && error.code === 'base_unavailable') return { commit: head, tip: head };
    throw error;
  }
}

/** From the base branch, so that an agent cannot set its own rules, even with a commit. */
export async function settingsAt(repository: Repository, base: Base | undefined): Promise<GateSettings> {
  return readGateSettings(base ? dataOfCommit(await readCommitTree(repository, base.tip)) : NO_DATA);
}

/** The change, with the files that git does not track yet. */
export function withNewFiles(change: Change, checkout: Checkout, untracked: readonly string[]): Change {
  const { base, files, before, trusted } = change;
  const fresh = untracked
    .filter((path) => !path.endsWith('/') && !before.entries.has(path) && kindOfPath(path) !== 'vendored')
    .slice(0, MOST_NEW_FILES)
    .map((path) => ({ status: 'added' as const, path, oldPath: path, sameContent: false }));
  return new Change(checkout, base, [...files, ...fresh], before, trusted);
}

export async function readFiles({ files, oldFiles }: Change, inventory: Inventory): Promise<FileChange[]> {
  const olds = await oldFiles.openAll(files.flatMap(({ status, oldPath }) => (status === 'added' ? [] : oldPath)));
  return files.map((file) =>
    fileChangeOf(
      file,
      file.status === 'added' ? undefined : olds.get(file.oldPath),
      file.status === 'deleted' ? undefined : inventory.open(file.path),
    ),
  );
}

/** Two changes to one file, one after the other, as one. Undefined where the file is made and then deleted. */
export function followedBy(earlier: FileChange, later: FileChange): FileChange | undefined {
  if (earlier.obstacle || later.obstacle) return later;
  const { oldPath, before } = earlier;
  const { path, after } = later;
  if (earlier.status === 'added')
    return later.status === 'deleted' ? undefined : { status: 'added', path, oldPath: path, after };
  if (later.status === 'deleted') return { status: 'deleted', path: oldPath, oldPath, before };
  return { status: path === oldPath ? 'modified' : 'renamed', path, oldPath, before, after };
}
