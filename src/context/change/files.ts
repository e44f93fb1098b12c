import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import type { Edit } from '../../change/edit.js';
import type { Kind } from '../../languages/kind.js';
import { isCode } from '../../languages/registry.js';
import { rankBy } from '../../platform/collections.js';
import { listTrackedButIgnored } from '../../platform/git/repository.js';
import type { Inventory } from '../../repository/inventory.js';
import { SourceFile } from '../../repository/source-file.js';
import type { Excerpt } from '../schema.js';
import { changesOnlyOutputs } from './notebook.js';

/** GitHub's own list of a pull request's files ends here too. */
export const MOST_CHANGED_FILES = 3000;
/** A folder called `vendor` may hold hand-written code. A change of more such files than this is an update of a package. */
const MOST_VENDORED_FILES = 20;
/** What a reviewer reads first. Lock files and generated files are only named. */
const READING_ORDER: Kind[] = ['source', 'test', 'other', 'docs', 'changelog', 'fixture', 'snapshot', 'vendored'];

/** A changed file whose diff can be shown. */
export interface DiffFile extends Pick<ChangedFile, 'status' | 'oldPath' | 'newMode'> {
  /** Empty if it was deleted. */
  file: SourceFile;
  edit: Edit;
  role: Excerpt['roles'][number];
  /** Its changed lines are clipped only past this many characters. */
  longestChanged: number;
}

/** A changed file of which the context shows nothing. */
export interface Unread {
  path: string;
  /** A code of `missing_evidence`. */
  reason: string;
  /** It is code that a person wrote, so a reviewer would expect it to be there. */
  isCode: boolean;
}

/** Sorts the changed files into those to show, in reading order, and the rest. `leads` come first, and count as source. */
export async function readDiffFiles(
  change: Change,
  files: readonly ChangedFile[],
  leads: readonly string[],
  inventory: Inventory,
  longestChanged: number,
): Promise<{ shown: DiffFile[]; unread: Unread[] }> {
  const kindOf = (path: string): Kind => (leads.includes(path) ? 'source' : inventory.kind(path));
  const isPackageUpdate =
    files.filter(({ path }) => inventory.listedKind(path) === 'vendored').length > MOST_VENDORED_FILES;
  const isWorthReading = (kind: Kind): boolean =>
    READING_ORDER.includes(kind) && !(kind === 'vendored' && isPackageUpdate);
  const placeOf = ({ path, status }: ChangedFile): number =>
    (status === 'deleted' ? READING_ORDER.length : 0) +
    (leads.includes(path) ? leads.indexOf(path) / leads.length - 1 : READING_ORDER.indexOf(kindOf(path)));
  const unread: Unread[] = [];
  const leaveOut = (path: string, reason: string, isExpected = true): void => {
    unread.push({ path, reason, isCode: isExpected && isCode(path) && ['source', 'test'].includes(kindOf(path)) });
  };
  // A file is often deleted or moved because it was private, and its removed lines would show it.
  const mayBePrivate = ({ status, oldPath }: ChangedFile): boolean =>
    (status === 'deleted' || status === 'renamed') && !isCode(oldPath);
  const ignored = new Set(
    files.some(mayBePrivate) ? await listTrackedButIgnored(inventory.worktree.checkout, change.base.commit) : [],
  );
  const opened: [ChangedFile, SourceFile][] = [];
  for (const changed of rankBy(files, (each) => -placeOf(each))) {
    const { path, status, sameContent } = changed;
    if (sameContent && status !== 'renamed') leaveOut(path, 'only_mode_changed', false);
    else if (!isWorthReading(kindOf(path))) leaveOut(path, kindOf(path));
    else if (mayBePrivate(changed) && ignored.has(changed.oldPath)) leaveOut(path, 'file_ignored');
    else if (opened.length === MOST_CHANGED_FILES) leaveOut(path, 'context_file_limit');
    else {
      const file = status === 'deleted' ? new SourceFile(path, Buffer.alloc(0)) : inventory.openToShow(path);
      if (typeof file === 'string') leaveOut(path, sameContent ? 'only_moved' : file, !sameContent);
      else opened.push([changed, file]);
    }
  }
  const edits = await change.editsOf(opened.map(([, file]) => file));
  const olds = await change.oldFiles.openAll(
    opened.flatMap(([{ status, oldPath }]) => (status === 'added' ? [] : oldPath)),
  );
  const shown = opened.flatMap(([{ path, oldPath, status, newMode }, file]): DiffFile[] => {
    const [edit, old] = [edits.get(path), status === 'added' ? undefined : olds.get(oldPath)];
    // Git's diff of a file in LFS is that of its pointer, whatever the worktree holds.
    const obstacle = typeof old === 'string' && (status === 'deleted' || old === 'file_lfs_pointer') ? old : undefined;
    const kind = kindOf(path);
    if (edit && status === 'modified' && changesOnlyOutputs(file, edit)) {
      leaveOut(path, 'only_outputs_changed', false);
      return [];
    }
    if (edit && (edit.hunks.length > 0 || status === 'renamed') && !obstacle)
      return [
        {
          file,
          edit,
          status,
          oldPath,
          newMode,
          longestChanged,
          role: kind === 'source' || kind === 'test' ? kind : 'other',
        },
      ];
    leaveOut(path, obstacle ?? (status === 'modified' ? 'only_line_ends_changed' : 'empty'), obstacle !== undefined);
    return [];
  });
  return { shown, unread };
}
