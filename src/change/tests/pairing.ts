import { keyOf, type Test } from '../../languages/testing/model.js';
import { groupBy, rankBy } from '../../platform/collections.js';

const LIKENESS = 0.55;
/** Beyond this many pairs, tests with new names are not searched for by likeness. */
const MOST_COMPARISONS = 250_000;

function likeness(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let shared = 0;
  for (const token of left) if (right.has(token)) shared++;
  return shared / (left.size + right.size - shared);
}

export function fingerprint({ checks, rows }: Test): string {
  return [
    ...checks.map((check) => `${keyOf(check)}${check.guards}${check.defect}${check.tolerance}`),
    ...rows.map(String),
  ].join('\n');
}

/** Finds what became of each test, through renames and moves between files. `pathNow` follows a file's rename. */
export function pairTests(
  before: readonly Test[],
  after: readonly Test[],
  pathNow: (path: string) => string,
): Map<Test, Test> {
  const pairs = new Map<Test, Test>();
  const taken = new Set<Test>();
  const pair = (old: Test, now: Test | undefined): void => {
    if (!now) return;
    pairs.set(old, now);
    taken.add(now);
  };
  const unpaired = (): Test[] => before.filter((test) => !pairs.has(test));
  const free = (): Test[] => after.filter((test) => !taken.has(test));
  const keys: ((test: Test, file: string) => string | undefined)[] = [
    (test, file) => `${file} ${test.fullName} ${fingerprint(test)}`,
    (test, file) => `${file} ${test.fullName}`,
    (test) => (test.checks.length > 0 ? fingerprint(test) : undefined),
    (test) => test.name,
  ];
  for (const keyFor of keys) {
    const waiting = groupBy(free().reverse(), (test) => keyFor(test, test.file));
    waiting.delete(undefined);
    for (const old of unpaired()) pair(old, waiting.get(keyFor(old, pathNow(old.file)))?.pop());
  }
  const [olds, news] = [unpaired().filter(({ isHelper }) => !isHelper), free().filter(({ isHelper }) => !isHelper)];
  if (olds.length * news.length > MOST_COMPARISONS) return pairs;
  const words = new Map(
    [...olds, ...news].map((test) => [test, new Set([...test.vocabulary].filter((token) => /^[\w"]/.test(token)))]),
  );
  const scored = olds.flatMap((old) =>
    news.map((now) => ({ old, now, score: likeness(words.get(old) ?? new Set(), words.get(now) ?? new Set()) })),
  );
  for (const { old, now } of rankBy(
    scored.filter(({ score }) => score >= LIKENESS),
    ({ score }) => score,
  )) {
    if (!pairs.has(old) && !taken.has(now)) pair(old, now);
  }
  return pairs;
}
