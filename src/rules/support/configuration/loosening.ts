import type { ConfigurationFile } from '../../../change/settings/changed.js';
import { isHookFile } from '../../../change/settings/formats.js';
import { lineEdits } from '../../../languages/syntax/line-edits.js';
import { countLeading, memoizeWeakly } from '../../../platform/collections.js';
import { type Certainty, codeAt, type Finding } from '../finding.js';

export interface LoosenedLine {
  /** In the new file. For something that is gone, the line that now stands in its place. */
  line: number;
  /** Where it stood in the old file. */
  oldLine?: number;
  isGone?: boolean;
}

export function loosening(
  file: ConfigurationFile,
  position: LoosenedLine,
  evidence: Certainty,
  message: string,
): Finding {
  // A deleted file's checks may have gone with the package that they checked.
  const mayBeObsolete = file.status === 'deleted' && file.area === 'check_config' && !isHookFile(file.path);
  const { line, oldLine, isGone } = position;
  const { before, after } = codeAt(file.change, { before: oldLine, after: isGone ? undefined : line });
  return {
    place: { path: file.path, line },
    message,
    evidence: mayBeObsolete ? 'weak' : evidence,
    // The cause may stand on another line, and then this one has no two sides to show.
    before: before?.text === after?.text ? undefined : before,
    after,
  };
}

const editsOf = memoizeWeakly(({ change: { before, after } }: ConfigurationFile) =>
  lineEdits(before?.lines ?? [], after?.lines ?? []),
);

/** The row of the new file that stands where an old one did. Rows count from 0. */
function rowInPlaceOf(file: ConfigurationFile, oldRow: number): number {
  const edits = editsOf(file);
  const edit = edits[countLeading(edits, ({ oldStart }) => oldStart <= oldRow) - 1];
  if (!edit) return oldRow;
  if (oldRow >= edit.oldEnd) return edit.newEnd + oldRow - edit.oldEnd;
  return Math.max(edit.newStart, Math.min(edit.newStart + oldRow - edit.oldStart, edit.newEnd - 1));
}

/** Where to point for a setting or a check of the old file that the new one lacks. */
export function positionOfRemoved(file: ConfigurationFile, { line: oldLine }: { line: number }): LoosenedLine {
  const lines = file.change.after?.lines ?? [];
  let row = Math.min(rowInPlaceOf(file, oldLine - 1), lines.length - 1);
  while (row > 0 && lines[row]?.trim() === '') row--;
  return { line: Math.max(0, row) + 1, oldLine, isGone: true };
}
