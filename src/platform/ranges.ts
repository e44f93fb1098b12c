/** Lines counted from 1, both ends included. */
export interface LineRange {
  start: number;
  end: number;
}

/** One edit of a diff without context. A side with no lines has its `start` at the line that follows the gap. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  newStart: number;
  newCount: number;
}

export function linesBetween(start: number, end: number): number[] {
  const lines: number[] = [];
  for (let line = start; line <= end; line++) lines.push(line);
  return lines;
}

export function toRanges(lines: Iterable<number>): LineRange[] {
  const ranges: LineRange[] = [];
  for (const line of [...lines].sort((left, right) => left - right)) {
    const last = ranges.at(-1);
    if (last && line <= last.end + 1) last.end = line;
    else ranges.push({ start: line, end: line });
  }
  return ranges;
}

export function linesOf({ start, end }: LineRange): number[] {
  return linesBetween(start, end);
}

export function contains(range: LineRange, line: number): boolean {
  return range.start <= line && line <= range.end;
}

export function lengthOf(range: LineRange): number {
  return range.end - range.start + 1;
}

/** The lines of the new version that a hunk touches. A pure removal counts against the line above it. */
export function touchedLines(hunk: Hunk): number[] {
  if (hunk.newCount === 0) return [Math.max(1, hunk.newStart - 1)];
  return addedLines(hunk);
}

/** Where a line of the new version is in the old one. A line that the hunks wrote gets the place of its hunk. */
export function lineBefore(line: number, hunks: readonly Hunk[]): number {
  const hunk = hunks.findLast(({ newStart }) => newStart <= line);
  if (!hunk) return line;
  const past = line - (hunk.newStart + hunk.newCount);
  return past >= 0 ? hunk.oldStart + hunk.oldCount + past : Math.max(1, hunk.oldStart - (hunk.oldCount === 0 ? 1 : 0));
}

export function addedLines({ newStart, newCount }: Hunk): number[] {
  return linesBetween(newStart, newStart + newCount - 1);
}

export function removedLines({ oldStart, oldCount }: Hunk): number[] {
  return linesBetween(oldStart, oldStart + oldCount - 1);
}
