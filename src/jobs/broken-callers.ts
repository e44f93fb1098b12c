import { findBreakages } from '../change/broken/find.js';
import type { Breakages } from '../change/broken/model.js';
import { readEditedFiles } from '../change/edited-files.js';
import { fromAllLanguages, isCode } from '../languages/registry.js';
import { listUntracked } from '../platform/git/repository.js';
import { stillUsedFindings } from '../review/still-used.js';
import type { Finding } from '../rules/support/finding.js';
import type { Workspace } from './workspace.js';

/** More than this are a build's output, and not code that somebody has just written. */
const MOST_UNTRACKED = 500;

export interface BrokenCallers extends Breakages {
  /** One for each of `found`, placed at its first use. */
  findings: Finding[];
}

/**
 * The definitions that a change removes, renames or gives other parameters, and that code still uses the old way. It
 * reads no history and builds no context. The workspace must have been opened with its change.
 */
export async function findBrokenCallers(workspace: Workspace): Promise<BrokenCallers> {
  const [inventory, change] = await Promise.all([workspace.inventory, workspace.change]);
  if (!change) throw new Error('the workspace was opened without its change');
  inventory.review(change.files.map(({ path }) => path));
  const [edited, untrackedPaths] = await Promise.all([
    readEditedFiles(change, inventory),
    listUntracked(workspace.repository),
  ]);
  const untracked = untrackedPaths
    .filter((path) => isCode(path) && inventory.listedKind(path) !== 'vendored')
    .slice(0, MOST_UNTRACKED)
    .map((path) => inventory.open(path))
    .filter((file) => typeof file !== 'string');
  const manifests = fromAllLanguages(({ idioms }) => idioms?.manifests);
  const editsDependencies = change.files.some(({ path }) => manifests.some((each) => each.path.test(path)));
  const breakages = await findBreakages({ inventory, edited, untracked, editsDependencies, scope: workspace.scope });
  return { ...breakages, findings: stillUsedFindings(breakages.found) };
}
