import { increment } from '../../platform/collections.js';
import type { Commit } from '../../platform/git/log.js';
import { folderOf } from '../../platform/paths.js';
import { MOST_COMMIT_FILES } from '../../repository/history/cochange.js';

/** A commit this many places back counts half as much as the newest. */
const HALF_WEIGHT_AT = 150;
/** Stands in for the commits that a rarely changed file lacks. */
const DOUBT = 0.7;

export interface TestHabit {
  /** Commits that changed the test together with the file. */
  together: number;
  /** How likely the test is to change with the file, from 0 to 1. */
  likelihood: number;
}

/** Where the tests of a file's changes went. Its neighbours' habits fill in where it has little history of its own. */
export function testHabits(
  path: string,
  commits: readonly Commit[],
  isTest: (path: string) => boolean,
): (test: string) => TestHabit {
  const folder = folderOf(path);
  const together = new Map<string, number>();
  const circles = ['file', 'folder', 'all'].map(() => ({ total: 0, weights: new Map<string, number>() }));
  commits.forEach(({ paths }, age) => {
    const tests = paths.length <= MOST_COMMIT_FILES ? paths.filter(isTest) : [];
    if (tests.length === 0 || tests.length === paths.length) return;
    const weight = 1 / (1 + age / HALF_WEIGHT_AT) / Math.sqrt(paths.length - 1);
    const isOwn = paths.includes(path);
    const reach = isOwn ? 0 : paths.some((each) => folderOf(each) === folder && !isTest(each)) ? 1 : 2;
    for (const circle of circles.slice(reach)) {
      circle.total += weight;
      for (const test of tests) increment(circle.weights, test, weight);
    }
    if (isOwn) for (const test of tests) increment(together, test);
  });
  return (test) => ({
    together: together.get(test) ?? 0,
    likelihood: circles.reduceRight(
      (wider, { total, weights }) => ((weights.get(test) ?? 0) + DOUBT * wider) / (total + DOUBT),
      0,
    ),
  });
}
