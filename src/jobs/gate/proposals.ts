import { type FileChange, fileChangeOf } from '../../change/file-change.js';
import { FILE_ACTIONS, fileActionOf } from '../../gate/catalog.js';
import { WriteResolver } from '../../gate/file-writes.js';
import type { Judge } from '../../gate/judge.js';
import { withPlainContent } from '../../gate/proposals.js';
import { listUntracked } from '../../platform/git/repository.js';
import { areaOf } from '../../repository/areas.js';
import type { Inventory } from '../../repository/inventory.js';
import { type Opened, opened } from '../../repository/stored-files.js';
import type { Action, FileWrite } from '../../rules/support/action.js';
import { type ActionWithFiles, withFindings } from './inspected.js';

type Effect = Partial<Pick<ActionWithFiles, 'files' | 'blindSpots'>>;

function unseen({ path, from }: FileWrite, cause: string): Effect {
  return areaOf(path) !== undefined || areaOf(from) !== undefined ? { blindSpots: [{ path, cause }] } : {};
}

function effectOf(write: FileWrite, proposal: Action, inventory: Inventory): Effect {
  const { action, path, from } = write;
  const current = (each: string): Opened | undefined =>
    inventory.worktree.entries.has(each) ? inventory.open(each) : undefined;
  const removal = (each: string): FileChange =>
    fileChangeOf({ status: 'deleted', path: each, oldPath: each }, current(each), undefined);
  if (action === FILE_ACTIONS.deleted) return { files: [removal(path)] };
  const { content } = withPlainContent(proposal).params;
  const moved = action === FILE_ACTIONS.renamed ? current(from) : undefined;
  const bytes = typeof content === 'string' ? Buffer.from(content) : typeof moved === 'object' ? moved.bytes : moved;
  if (bytes === undefined) return unseen(write, 'the action gives no content');
  const after = opened(path, bytes);
  const replaced = current(path);
  if (!replaced)
    return {
      files: [fileChangeOf({ status: path === from ? 'added' : 'renamed', path, oldPath: from }, current(from), after)],
    };
  // A move onto a file that exists loses that file's content too.
  const overwriting = fileChangeOf({ status: 'modified', path, oldPath: path }, replaced, after);
  return { files: path === from ? [overwriting] : [removal(from), overwriting] };
}

/** Proposed writes are judged together, as one change to the checkout. Of several to one path, the last is what stays. */
export async function actionsOfProposals(
  actions: readonly Action[],
  inventory: Inventory,
  judge: Judge,
): Promise<ActionWithFiles[]> {
  const { worktree } = inventory;
  const mayNameFolder = (action: Action): boolean =>
    fileActionOf(action) === FILE_ACTIONS.deleted || fileActionOf(action) === FILE_ACTIONS.renamed;
  const untracked = actions.some(mayNameFolder) ? await listUntracked(worktree.checkout) : [];
  const resolver = new WriteResolver(new Set([...inventory.paths, ...untracked]));
  const resolved = actions.map((action) => ({ action, writes: resolver.writesOf(action) }));
  const lastWriteTo = new Map(
    resolved.flatMap(({ writes }) => (writes === 'invalid' ? [] : writes)).map((write) => [write.path, write]),
  );
  const withFiles = resolved.map(({ action, writes }) => {
    const effects = (writes === 'invalid' ? [] : writes).map((write) =>
      lastWriteTo.get(write.path) === write
        ? effectOf(write, action, inventory)
        : unseen(write, 'a later action writes the same file'),
    );
    return {
      action,
      writes,
      files: effects.flatMap(({ files = [] }) => files),
      blindSpots: effects.flatMap(({ blindSpots = [] }) => blindSpots),
    };
  });
  return withFindings(withFiles, inventory, judge);
}
