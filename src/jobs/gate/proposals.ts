import { FILE_ACTIONS, fileActionOf } from '../../gate/catalog.js';
import { type FileWrite, WriteResolver } from '../../gate/file-writes.js';
import { withPlainContent } from '../../gate/proposals.js';
import { listUntracked } from '../../platform/git/repository.js';
import { textOrRefusal } from '../../platform/git/tree.js';
import type { Worktree } from '../../platform/git/worktree.js';
import { areaOf } from '../../repository/areas.js';
import type { Inventory } from '../../repository/inventory.js';
import { type Action, notInspected } from '../../rules/types.js';
import { type Content, type InspectedAction, sidesOf, withFindings } from './inspected.js';

type Effect = Pick<InspectedAction, 'files' | 'findings'>;

function unseen({ path, from }: FileWrite, cause: string): Effect {
  const isWatched = areaOf(path) !== undefined || areaOf(from) !== undefined;
  return { files: [], findings: isWatched ? [notInspected(path, cause)] : [] };
}

function effectsOf(write: FileWrite, proposal: Action, worktree: Worktree): Effect[] {
  const { action, path, from } = write;
  const current = (each: string): Content => {
    const bytes = worktree.entries.has(each) ? worktree.readRaw(each) : undefined;
    return typeof bytes === 'object' ? textOrRefusal(bytes) : bytes;
  };
  const removal = (each: string): Effect =>
    sidesOf({ path: each, oldPath: each, deleted: true }, current(each), undefined);
  if (action === FILE_ACTIONS.deleted) return [removal(path)];
  const { content } = withPlainContent(proposal).params;
  const moved = action === FILE_ACTIONS.renamed ? current(from) : undefined;
  const after = typeof content === 'string' ? Buffer.from(content) : moved;
  if (after === undefined) return [unseen(write, 'the action gives no content')];
  // A move onto a file that exists loses that file's content too.
  if (path !== from && worktree.entries.has(path))
    return [removal(from), sidesOf({ path, oldPath: path, deleted: false }, current(path), after)];
  return [sidesOf({ path, oldPath: from, deleted: false }, current(from), after)];
}

/** Proposed writes are judged together, as one change to the checkout. Of several to one path, the last is what stays. */
export async function subjectsOfProposals(
  actions: readonly Action[],
  inventory: Inventory,
): Promise<InspectedAction[]> {
  const { worktree } = inventory;
  const mayNameFolder = (action: Action): boolean =>
    fileActionOf(action) === FILE_ACTIONS.deleted || fileActionOf(action) === FILE_ACTIONS.renamed;
  const untracked = actions.some(mayNameFolder) ? await listUntracked(worktree.checkout) : [];
  const resolver = new WriteResolver(new Set([...inventory.paths, ...untracked]));
  const resolved = actions.map((action) => ({ action, writes: resolver.writesOf(action) }));
  const lastWriteTo = new Map(
    resolved.flatMap(({ writes }) => (writes === 'invalid' ? [] : writes)).map((write) => [write.path, write]),
  );
  const subjects = resolved.map(({ action, writes }): InspectedAction => {
    const effects = (writes === 'invalid' ? [] : writes).flatMap((write) =>
      lastWriteTo.get(write.path) === write
        ? effectsOf(write, action, worktree)
        : unseen(write, 'a later action writes the same file'),
    );
    return {
      action,
      writes,
      files: effects.flatMap(({ files }) => files),
      findings: effects.flatMap(({ findings }) => findings),
    };
  });
  return withFindings(subjects, inventory);
}
