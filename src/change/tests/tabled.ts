import {
  isAboutNothing,
  isLive,
  operands,
  plainly,
  type Test,
  type TestCheck,
  valuesOf,
} from '../../languages/testing/model.js';
import { calledNames, literalsOf } from '../../languages/testing/tokens.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { isAsStrong } from './claims.js';
import { hasSameText } from './test-edit.js';
import { lacking, wordsOfTest } from './words.js';

// One check in a loop takes the place of many that were written out, so the two sides cannot be lined up one by one.

/** A row may say such a value by leaving a flag out. */
const UNWRITTEN = /^(true|false)$/i;

const loopedChecks = memoizeWeakly(({ checks }: Test): TestCheck[] =>
  checks.filter((check) => check.isRepeated && isLive(check)),
);

/** It runs over a table where it had none, or more of its checks do. How many it has then says nothing. */
export const gainsTable = (old: Test, now: Test): boolean =>
  now.rows.length > 0 &&
  (old.rows.length === 0 || (loopedChecks(now).length > loopedChecks(old).length && !hasSameText(old, now)));

/** For a test that `gainsTable`: it still has the values of a written-out check, and makes one of that kind for each row. */
export function mayBeRow(check: TestCheck, old: Test, now: Test): boolean {
  const standsWeaker = (each: TestCheck): boolean =>
    !each.isRepeated && plainly(each.written.subject) === plainly(check.written.subject) && !isAsStrong(check, each);
  // One that is still written out with its own input has not become a row.
  if (check.isRepeated || (literalsOf(check.written.subject).length > 0 && now.checks.some(standsWeaker))) return false;
  // A row may expect an empty result of any comparison.
  const mayCarry = (looped: TestCheck): boolean =>
    looped.strength >= check.strength || looped.relation === check.relation || isAboutNothing(check);
  const usesRow = (each: TestCheck): boolean => valuesOf(each).length < valuesOf(check).length;
  const needed = [...valuesOf(check).filter((value) => !UNWRITTEN.test(value)), ...calledNames(operands(check))];
  // Rows that the runner hands to a test need no loop.
  const tabled = now.loops.length > 0 ? loopedChecks(now) : now.checks.filter((each) => isLive(each) && usesRow(each));
  return tabled.some(mayCarry) && lacking(needed, wordsOfTest(now)).every((word) => old.locals.has(word));
}
