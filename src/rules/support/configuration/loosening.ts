import type { ConfigurationFile } from '../../../change/settings/changed.js';
import { isHookFile } from '../../../change/settings/formats.js';
import { lineEdits } from '../../../languages/syntax/line-edits.js';
import { countLeading, groupBy, memoizeWeakly } from '../../../platform/collections.js';
import { areaOf } from '../../../repository/areas.js';
import { type Certainty, codeAt, type Finding } from '../finding.js';

export interface LoosenedLine {
  /** In the new file. For something that is gone, the line that now stands in its place. */
  line: number;
  /** Where it stood in the old file. */
  oldLine?: number;
  isGone?: boolean;
}

/** `unsure` is a flag that the page folds away. */
export type Confidence = Certainty | 'unsure';

export function loosening(
  file: ConfigurationFile,
  position: LoosenedLine,
  evidence: Confidence,
  message: string,
): Finding {
  // A deleted file's checks may have gone with the package that they checked. One under a new name may be named by an option.
  const isOutOfSight = file.status === 'deleted' || file.area !== 'check_config';
  const { oldPath } = file.change;
  const isUnsure =
    evidence === 'unsure' || (isOutOfSight && areaOf(oldPath) === 'check_config' && !isHookFile(oldPath));
  const { line, oldLine, isGone } = position;
  const { before, after } = codeAt(file.change, { before: oldLine, after: isGone ? undefined : line });
  // The cause may stand on another line, and then this one has no two sides to show.
  const isSame = before?.text === after?.text;
  return {
    place: { path: file.path, line },
    message,
    evidence: isUnsure || file.isRepaired ? 'weak' : evidence,
    isUnsure,
    before: isSame || !editedLinesOf(file).before.has(oldLine ?? 0) ? undefined : before,
    after: editedLinesOf(file).after.has(line) ? after : undefined,
  };
}

const editsOf = memoizeWeakly(({ change: { before, after } }: ConfigurationFile) =>
  lineEdits(before?.lines ?? [], after?.lines ?? []),
);

/** The lines that the change removes and adds. An edit may span others, whose text is as frequent on both its sides. */
export const editedLinesOf = memoizeWeakly((file: ConfigurationFile): Record<'before' | 'after', Set<number>> => {
  const rowsOf = (lines: readonly string[] = [], start: number, end: number): Map<string, number[]> =>
    groupBy(
      Array.from({ length: end - start }, (_, index) => start + index),
      (row) => lines[row] ?? '',
    );
  const surplus = (own: Map<string, number[]>, other: Map<string, number[]>): number[] =>
    [...own].flatMap(([text, rows]) =>
      rows.length > (other.get(text)?.length ?? 0) ? rows.map((row) => row + 1) : [],
    );
  const spans = editsOf(file).map(({ oldStart, oldEnd, newStart, newEnd }) => ({
    old: rowsOf(file.change.before?.lines, oldStart, oldEnd),
    now: rowsOf(file.change.after?.lines, newStart, newEnd),
  }));
  return {
    before: new Set(spans.flatMap(({ old, now }) => surplus(old, now))),
    after: new Set(spans.flatMap(({ old, now }) => surplus(now, old))),
  };
});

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
