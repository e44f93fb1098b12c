import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import { changeSlice, hottestOfKind, MOST_CANDIDATES, type Survey } from '../../context/plan/slices.js';
import type { Slice } from '../../context/plan/types.js';
import type { ChangeOverview } from '../../context/schema.js';
import { kindOfPath, looksGenerated } from '../../languages/kind.js';
import { unlessEmpty } from '../../platform/collections.js';
import { listUntracked } from '../../platform/git/repository.js';
import { isWithin } from '../../platform/paths.js';
import { affectsChecks } from '../../repository/areas.js';
import type { Inventory } from '../../repository/inventory.js';

const MOST_NAMED = 8;

export interface ChangePlan {
  /** The changed files within the scope. */
  files: ChangedFile[];
  slices: Slice[];
  overview: Pick<ChangeOverview, 'files' | 'source_files' | 'other_paths'>;
  /** New source, tests and checks that git does not track yet, and that we therefore do not read. */
  untracked: string[];
}

/** A change cannot take a file out of its own review by marking it as generated or vendored. */
async function newlyMarked({ files, before }: Change, inventory: Inventory): Promise<Set<string>> {
  const editsAttributes = files.some(({ path }) => path.endsWith('.gitattributes'));
  const marked = files.filter(
    ({ path, status }) => status !== 'added' && kindOfPath(path) === 'source' && inventory.kind(path) !== 'source',
  );
  const doubted = marked.filter(({ path }) => editsAttributes || inventory.listedKind(path) === 'source');
  const former = await before.readAll(doubted.map(({ oldPath }) => oldPath));
  const wasAuthored = (bytes: unknown): boolean => bytes instanceof Buffer && !looksGenerated(bytes);
  return new Set(doubted.filter(({ oldPath }) => wasAuthored(former.get(oldPath))).map(({ path }) => path));
}

/** Changed source files in the detector's order. A file that only moved has no lines to review, so it comes last. */
export async function planChange(
  survey: Survey,
  inventory: Inventory,
  change: Change,
  scope: string,
): Promise<ChangePlan> {
  const files = change.files.filter(({ path, oldPath }) => isWithin(scope, path) || isWithin(scope, oldPath));
  const edited = files.filter(({ sameContent }) => !sameContent).map(({ path }) => path);
  const moved = files.filter(({ sameContent, status }) => sameContent && status === 'renamed').map(({ path }) => path);
  const authored = await newlyMarked(change, inventory);
  const ranked = [edited, moved]
    .flatMap((paths) => [
      ...paths.filter((path) => authored.has(path)),
      ...hottestOfKind(
        survey,
        paths.filter((path) => !authored.has(path)),
        'source',
        MOST_CANDIDATES,
      ),
    ])
    .slice(0, MOST_CANDIDATES);
  const rest = files.map(({ path }) => path).filter((path) => !ranked.includes(path));
  const isSource = (path: string): boolean => inventory.listedKind(path) === 'source';
  const leftovers = ranked.length < MOST_CANDIDATES ? [] : rest.filter(isSource);
  const others = leftovers.length > 0 ? rest.filter((path) => !isSource(path)) : rest;
  const untracked = (await listUntracked(inventory.worktree.checkout)).filter(
    (path) => (isSource(path) || affectsChecks(path)) && isWithin(scope, path),
  );
  return {
    files,
    slices: ranked.map(changeSlice),
    overview: {
      files: files.length,
      source_files: ranked.length + leftovers.length,
      other_paths: unlessEmpty(others.slice(0, MOST_NAMED)),
    },
    untracked,
  };
}
