import { keyOf, plainly, type Test } from '../../languages/testing/model.js';
import { groupBy, memoizeWeakly, rankBy } from '../../platform/collections.js';
import { sidesOf } from './claims.js';
import { bodyOf } from './test-edit.js';
import { likeness, spokenWords, substanceOf } from './words.js';

/** Tests that share this much of what they do, and of their names, may be one test. */
const LEAST_LIKENESS = 0.55;
/** Tests that share this much differ in a detail. */
export const SAME_TEST = 0.8;
/** Suites reuse names such as "works", so a name from another suite needs some likeness besides. */
const LEAST_LIKENESS_OF_NAMESAKES = 0.3;
/** Beyond this many pairs, tests with new names are not searched for by likeness. */
const MOST_COMPARISONS = 250_000;
const FILLED_IN = /[$#]\{[^{}]*\}/g;

/** All that a test does. */
export const fingerprint = memoizeWeakly(({ checks, steps, rows }: Test): string =>
  [
    ...checks.map(
      (check) =>
        `${keyOf(check)} ${check.step} ${check.guards} ${check.under.map(plainly)} ${check.defect} ${check.tolerance} ${check.comparison} ${check.isGuessed} ${check.isCircular} ${check.awaitsOperand} ${check.followsTest}`,
    ),
    ...steps.map(plainly),
    ...rows.map(String),
  ].join('\n'),
);

/** All that a test does and looks at, apart from what it expects. */
const trialOf = ({ checks, steps, rows }: Test): string =>
  [...checks.map((check) => `${check.relation} ${plainly(sidesOf(check).given)}`), ...steps.map(plainly), ...rows].join(
    '\n',
  );

/** Without what a loop fills in, since its variables may be renamed. */
export const fixedTitleOf = ({ name }: Test): string => name.replace(FILLED_IN, '{}');

export const spokenTitle = ({ name }: Test): string[] => spokenWords(name).filter((word) => word !== 'test');
export const titleWords = memoizeWeakly((test: Test) => new Set(spokenTitle(test)));
export const likenessOfNames = (old: Test, now: Test): number => likeness(titleWords(old), titleWords(now));
export const likenessOfTests = (old: Test, now: Test): number => likeness(substanceOf(old), substanceOf(now));

/** Finds what became of each test, through renames and moves between files. `pathNow` follows a file's rename. */
export function pairTests(
  before: readonly Test[],
  after: readonly Test[],
  pathNow: (path: string) => string,
  movesToBase: (test: Test) => boolean,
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
  const pairBy = (keyFor: (test: Test, file: string) => string | undefined, least = 0): void => {
    const waiting = groupBy(free().reverse(), (test) => keyFor(test, test.file));
    waiting.delete(undefined);
    for (const old of unpaired()) {
      const candidates = waiting.get(keyFor(old, pathNow(old.file))) ?? [];
      const first = candidates.at(-1);
      if (first && (least === 0 || likenessOfTests(old, first) >= least)) pair(old, candidates.pop());
    }
  };
  // A function that declares tests may be called again, in a mode in which some of them do not run.
  pairBy((test, file) => `${file} ${test.fullName} ${test.collection} ${fingerprint(test)}`);
  pairBy((test, file) => `${file} ${test.fullName} ${fingerprint(test)}`);
  pairBy((test, file) => `${file} ${test.fullName}`);
  pairBy((test) => (fingerprint(test) ? `${test.isHelper} ${fingerprint(test)}` : undefined));
  pairBy(({ name }) => name, LEAST_LIKENESS_OF_NAMESAKES);
  pairBy((test, file) => `${file} ${test.suite} ${fixedTitleOf(test)}`);
  // In a base class, a test is out of sight of the set-up that made it look as it did.
  const namesakes = groupBy(free(), ({ name }) => name);
  for (const old of unpaired().filter(movesToBase)) pair(old, namesakes.get(old.name)?.shift());
  // A test that the runner no longer collects reads as a helper.
  pairBy((test, file) => (test.checks.length > 0 ? `${file} ${fingerprint(test)}` : undefined));
  // A test that stays in its suite under a new title is known by its text, or by what it tries.
  for (const textOf of [bodyOf, trialOf])
    pairBy((test, file) =>
      test.isHelper || test.checks.length === 0 ? undefined : `${file} ${test.suite} ${textOf(test)}`,
    );

  const [olds, news] = [unpaired().filter(({ isHelper }) => !isHelper), free().filter(({ isHelper }) => !isHelper)];
  if (olds.length * news.length > MOST_COMPARISONS) return pairs;
  const scored = olds.flatMap((old) =>
    news.flatMap((now) => {
      const ofTests = likenessOfTests(old, now);
      return ofTests >= LEAST_LIKENESS ? { old, now, score: ofTests + likenessOfNames(old, now) } : [];
    }),
  );
  for (const { old, now } of rankBy(scored, ({ score }) => score))
    if (!pairs.has(old) && !taken.has(now)) pair(old, now);
  return pairs;
}
