import { increment, memoizeWeakly } from '../../platform/collections.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { FileChange } from '../file-change.js';

/** Without their indentation. */
export const linesBefore = memoizeWeakly(({ before }: FileChange) => new Set(before?.lines.map((line) => line.trim())));

/** The first line of a file that the other has less often. Order does not count, nor what `gistOf` leaves out. */
export function firstLineOnlyIn(
  file: SourceFile | undefined,
  other: SourceFile | undefined,
  gistOf = (line: string): string => line.trim(),
): number | undefined {
  const spare = new Map<string, number>();
  for (const line of other?.lines ?? []) increment(spare, gistOf(line));
  const index = (file?.lines ?? []).map(gistOf).findIndex((gist) => {
    increment(spare, gist, -1);
    return gist !== '' && (spare.get(gist) ?? 0) < 0;
  });
  return index < 0 ? undefined : index + 1;
}
