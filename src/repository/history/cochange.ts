import { increment } from '../../platform/collections.js';
import { byteOrder } from '../../platform/digest.js';

/** A commit that touches more files than this is a sweep, and says nothing about what belongs together. */
export const MOST_COMMIT_FILES = 30;
const STRONG_TOGETHER = 4;
const STRONG_SHARE = 0.5;

export interface Partner {
  path: string;
  /** Commits that changed both files, `of` those that changed the first. */
  together: number;
  of: number;
}

export function partnersOf(path: string, commits: readonly { paths: readonly string[] }[]): Partner[] {
  const counts = new Map<string, number>();
  for (const { paths } of commits) {
    if (paths.length <= MOST_COMMIT_FILES && paths.includes(path)) for (const other of paths) increment(counts, other);
  }
  const of = counts.get(path) ?? 0;
  counts.delete(path);
  return Array.from(counts, ([other, together]) => ({ path: other, together, of })).sort(
    (left, right) => right.together - left.together || byteOrder(left.path, right.path),
  );
}

export function isStrong({ together, of }: Partner): boolean {
  return together >= STRONG_TOGETHER && together / of >= STRONG_SHARE;
}
