import {
  isLive,
  keyOf,
  plainly,
  STRENGTH,
  type Test,
  type TestCheck,
  valuesOf,
} from '../../languages/testing/model.js';
import { calledNames, LOGS, literalsOf, opening, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { increment, memoizeWeakly } from '../../platform/collections.js';
import { withoutValues } from './claims.js';
import { lacking, wordsOfTest } from './words.js';

// What else changed in a test, which decides how plain a loss in it is.

/** Bounds the time, since each lost check reads the steps of its test. */
const MOST_STEPS = 50;

/** A number this short stands in many places by chance. */
const MOST_COMMON_DIGITS = 2;
const OPENS_FUNCTION = /^(async|function)$/;
const HANDLES = /^(catch|except|rescue)$/;

/** A lone word, such as `pass`, only fills a block, and a line for the log changes no result. */
export const doesSomething = (step: Tokens): boolean => step.length > 1 && !LOGS.test(opening(step));

/** A new step makes the check's comparison of the same operands, through a library that is not known. */
export function isMadeByStep({ comparison, subject, expected }: TestCheck, old: Test, now: Test): boolean {
  if (comparison === undefined) return false;
  const compares = (step: Tokens): boolean =>
    calledNames(step).some((name) => name.toLowerCase() === comparison) &&
    [subject, expected].every((side) => plainly(step).includes(plainly(side)));
  const countIn = ({ steps }: Test): number => steps.slice(-MOST_STEPS).filter(compares).length;
  return countIn(now) > countIn(old);
}

/** It only said that some code does not throw. That code still runs, and an error in it fails the test without the check. */
export function isMadeByRunning({ relation, written }: TestCheck, old: Test, now: Test): boolean {
  const [call] = calledNames(written.subject).filter((name) => !OPENS_FUNCTION.test(name));
  if (relation !== 'not throws' || call === undefined) return false;
  const gain = (isCounted: (token: string) => boolean): number =>
    now.tokens.filter(isCounted).length - old.tokens.filter(isCounted).length;
  return (
    [call, 'await'].every((word) => gain((token) => token === word) >= 0) &&
    gain((token) => HANDLES.test(token)) <= 0 &&
    [...now.steps, ...now.checks.map(({ subject }) => subject)].slice(-MOST_STEPS).some((each) => each.includes(call))
  );
}

/** A function that is only named like a checker, and whose result or error the test's real checks look at. */
export const isOnlySetUp = ({ relation, step, subject: [name = ''] }: TestCheck, { checks }: Test): boolean =>
  relation === 'helper' &&
  checks
    .slice(0, MOST_STEPS)
    .some(
      (each) =>
        (each.relation !== 'helper' && each.subject[0] === name) ||
        (each.relation === 'throws' && each.step === step && each.subject.includes(name)),
    );

/** A test whose steps trade some words for others does something else now, so its checks are expected to differ. */
export function isReworked(old: Test, now: Test): boolean {
  const hasOwnWords = (test: Test, other: Test): boolean => {
    const own = lacking(test.steps.filter(doesSomething).flatMap(wordsOf), wordsOfTest(other));
    // Rows are accounted for apart, and the same checks serve whatever they hold.
    return lacking(own, new Set(test.rows.flat())).some((word) => !test.locals.has(word));
  };
  return hasOwnWords(old, now) && hasOwnWords(now, old);
}

/** It caught failures before, and gains no handler. What one lets through cannot be ranked against what it did. */
export function rewritesHandler(old: Test, now: Test): boolean {
  const [was = 0, is = 0] = [old, now].map(({ tokens }) => tokens.filter((token) => HANDLES.test(token)).length);
  return was > 0 && is <= was;
}

/** Its own text, without its title. */
export const bodyOf = memoizeWeakly(({ tokens, name }: Test): string =>
  tokens.filter((token) => token !== name && token !== `"${name}`).join(' '),
);

/** It then changed only through a helper, a fixture or a constant. */
export const hasSameText = (old: Test, now: Test): boolean => bodyOf(old) === bodyOf(now);

/** Its steps are as they were, or nothing but values differs in its text. */
export function doesTheSame(old: Test, now: Test): boolean {
  const keepsSteps = old.checks.length === now.checks.length && hasSameSteps(old, now);
  return keepsSteps || withoutValues(old.tokens) === withoutValues(now.tokens);
}

/** Whether lost checks may live on in a form that cannot be compared with them, such as a collected list. */
export function isRestructured(
  [old, now]: readonly [Test, Test],
  lost: readonly TestCheck[],
  gained: readonly TestCheck[],
): boolean {
  if (gained.length === 0) return false;
  const comparesWhole = gained.some(({ isRepeated, strength }) => !isRepeated && strength === STRENGTH.exact);
  const loopedOverResult = old.rows.length === 0 && lost.some(({ isRepeated }) => isRepeated);
  if (comparesWhole && loopedOverResult) return true;
  const known = new Set(old.steps.map(plainly));
  const newSteps = now.steps.filter((step) => !known.has(plainly(step)));
  const lists = gained.flatMap(({ subject, expected }) =>
    literalsOf(expected).length > 1 ? [expected] : [subject].filter(isList),
  );
  const values = new Set([...newSteps, ...lists].flatMap(literalsOf));
  const expectations = lost.map(({ expected }) => literalsOf(expected)).filter(({ length }) => length > 0);
  return expectations.some((expected) => expected.every((value) => values.has(value)));
}

const isList = (side: readonly string[]): boolean =>
  literalsOf(side).length > 1 && [']', '}'].includes(side.at(-1) ?? '');

/** Whether a repeat of a check is still made: it adds nothing where no step lies between the two, and a loop may stand for several. */
export function repeatsKept(
  [old, now]: readonly [Test, Test],
  kept: Iterable<TestCheck>,
): (check: TestCheck) => boolean {
  // A call inside another check is a step too.
  const runs = new Map<TestCheck, number>();
  let run = 0;
  old.checks.forEach((check, index) => {
    const previous = old.checks[index - 1];
    if (
      previous &&
      keyOf(previous) !== keyOf(check) &&
      !previous.helper &&
      calledNames(previous.written.subject).length > 0
    )
      run++;
    runs.set(check, run);
  });
  const placeOf = (check: TestCheck): string =>
    `${check.step} ${runs.get(check)} ${keyOf(check)} ${keyOf(check.written)}`;
  const places = new Set(Array.from(kept, placeOf));
  const looped = ({ checks }: Test): Set<string> =>
    new Set(checks.filter((each) => isLive(each) && each.isRepeated).map(keyOf));
  const [before, after] = [looped(old), looped(now)];
  return (check) => places.has(placeOf(check)) || (after.has(keyOf(check)) && !before.has(keyOf(check)));
}

/** The values that a test's own text now has more often, and that were not among its inputs. */
export function multipliedValues(old: Test, now: Test): Set<string> {
  const gains = new Map<string, number>();
  for (const value of literalsOf(now.tokens)) increment(gains, value);
  for (const value of literalsOf(old.tokens)) increment(gains, value, -1);
  const inputs = new Set(old.steps.flatMap(literalsOf));
  return new Set([...gains].flatMap(([value, gain]) => (gain > 0 && !inputs.has(value) ? value : [])));
}

export const hasSameSteps = (old: Test, now: Test): boolean =>
  old.steps.length === now.steps.length &&
  old.steps.every((step, index) => plainly(step) === plainly(now.steps[index] ?? []));

/** A test that moves to another library has each check respelled, and no two libraries have quite the same ones. */
export function changesLibrary(old: Test, now: Test): boolean {
  const librariesOf = ({ checks }: Test): string[] =>
    checks.flatMap(({ library, helper }) => (helper ? [] : (library ?? [])));
  const [before, after] = [new Set(librariesOf(old)), librariesOf(now)];
  return before.size > 0 && after.length > 0 && !after.some((library) => before.has(library));
}

/** The values that a test has both in a check and somewhere outside its checks. */
export function repeatedValues({ tokens, checks }: Test): Set<string> {
  const counts = new Map<string, number>();
  for (const value of literalsOf(tokens.filter((token) => token.length > MOST_COMMON_DIGITS || token.startsWith('"'))))
    increment(counts, value);
  for (const value of checks.flatMap(({ written }) => valuesOf(written))) increment(counts, value, -1);
  const checked = new Set(checks.flatMap(({ written }) => valuesOf(written)));
  return new Set([...checked].filter((value) => (counts.get(value) ?? 0) > 0));
}
