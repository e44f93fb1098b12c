import {
  isNegated,
  kindOfClaim,
  namesOf,
  operands,
  plainly,
  STRENGTH,
  type Test,
  type TestCheck,
  valuesOf,
} from '../../languages/testing/model.js';
import { closerOf, isName, isOpener, literalsOf, splitAt, type Tokens } from '../../languages/testing/tokens.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { asksOne, isAsStrong, sidesOf } from './claims.js';
import { plainName, readsOtherField } from './other-case.js';
import { cutsResult, isProjection, poolsSides } from './says-less.js';
import { ValueSet } from './value-set.js';
import { isOfStyle } from './words.js';

const LOWER_CASE = /^[a-z]/;

const valueSetOf = memoizeWeakly((check: TestCheck) => new ValueSet(valuesOf(check)));
const termsOf = memoizeWeakly((check: TestCheck) => new Set([...namesOf(check), ...valuesOf(check)].map(plainName)));

export function isAboutTheSame(left: TestCheck, right: TestCheck): boolean {
  const theirs = namesOf(right);
  for (const name of namesOf(left)) if (theirs.has(name) && !isOfStyle(name)) return true;
  return false;
}

const tableOf = memoizeWeakly(({ rows }: Test) => new ValueSet(rows.flat()));

/** An exact comparison of a value says all that can be said of its parts. */
function comparesWhole(check: TestCheck, { relation, strength, subject, expected }: TestCheck): boolean {
  const part = ` ${plainly(operands(check))} `;
  const isWholeOf = (side: Tokens): boolean =>
    side.some((token) => isName(token)) &&
    part.includes(` ${plainly(side)} `) &&
    ![check.subject, check.expected].map(plainly).includes(plainly(side));
  return relation === 'equal' && strength === STRENGTH.exact && [subject, expected].some(isWholeOf);
}

/** After further steps it expects a value that is worked out from the old one, so it speaks of another state. */
function expectsLaterValue(check: TestCheck, other: TestCheck): boolean {
  const [was, is] = [sidesOf(check).wanted, sidesOf(other).wanted];
  return (
    [check, other].every(({ relation, strength }) => relation === 'equal' && strength === STRENGTH.exact) &&
    other.step > check.step &&
    !other.isRepeated &&
    plainly(is).startsWith(`${plainly(was)} `) &&
    literalsOf(is).length > literalsOf(was).length
  );
}

/**
 * Whether some checks of a test together say what one did, in another style: a table for a list of checks, one
 * comparison of a whole for those of its fields, or the reverse.
 */
export function isRestatedBy(
  check: TestCheck,
  others: readonly TestCheck[],
  { old, now: test }: { old: Test; now: Test },
): boolean {
  // A table may be written out as statements, in each of which its names have become values.
  const isWrittenOut = old.rows.length > test.rows.length && old.locals.has(check.expected.join(''));
  const unguarded = others.filter((other) => other.guards <= check.guards);
  // While a loop keeps its table, a check outside it says nothing of the rows.
  const needsLoop =
    check.isRepeated && old.rows.length > 0 && test.rows.length >= old.rows.length && test.loops.length > 0;
  const related = unguarded.filter(
    (other) =>
      isAboutTheSame(check, other) &&
      !readsOtherField(check, other) &&
      !expectsLaterValue(check, other) &&
      (other.isRepeated || !needsLoop),
  );
  const successors = related.filter(
    (other) =>
      (isAsStrong(check, other) || (isWrittenOut && kindOfClaim(other) === 'true' && !asksOne(other))) &&
      (other.tolerance ?? 0) <= (check.tolerance ?? 0) &&
      (isWrittenOut || isNegated(other) === isNegated(check) || other.strength > check.strength) &&
      !isProjection(check, other) &&
      !poolsSides(check, other) &&
      !cutsResult(check, other),
  );
  // An error's type and message may be checked in statements of their own.
  const isError = check.relation === 'throws' && unguarded.some(({ relation }) => relation === 'throws');
  const bearers = isError ? unguarded : successors;
  if (successors.length === 0 && (!isError || bearers.length < 2)) return false;
  const table = tableOf(test);
  const sets = [table, ...bearers.map(valueSetOf)];
  const hasTerm = (term: string): boolean => bearers.some((each) => termsOf(each).has(plainName(term)));
  const hasValue = (value: string): boolean => table.has(value) || hasTerm(value) || ValueSet.fillIn(value, sets);
  const hasName = (name: string): boolean =>
    isOfStyle(name) ||
    (old.rows.length > 0 && old.locals.has(name)) ||
    hasTerm(name) ||
    table.has(name) ||
    // The variant of a result may be matched apart from what it holds.
    (!LOWER_CASE.test(name) && related.some((each) => each.relation === 'contains' && each.expected[0] === name)) ||
    (test.rows.length > 0 && !LOWER_CASE.test(name) && test.vocabulary.has(name));
  // A stronger check on the same thing need not repeat a size, a bound or a type.
  const isSubsumed = !isError && successors.some(({ strength }) => strength > check.strength);
  // A value that was expected must still be expected, and not only stand among another check's inputs.
  const { wanted } = sidesOf(check);
  const expects = (value: string): boolean =>
    table.has(value) ||
    bearers.some(
      (each) =>
        literalsOf(sidesOf(each).wanted).includes(value) ||
        !isAboutTheSame(check, { ...each, expected: [] }) ||
        each.expected.length === 0,
    ) ||
    ValueSet.fillIn(value, sets);
  if (!isSubsumed && wanted.length === 1 && !literalsOf(wanted).every(expects)) return false;
  if (successors.some((other) => comparesWhole(check, other))) return isSubsumed || valuesOf(check).every(hasValue);
  const names = [...namesOf(check)].filter((name) => !isSubsumed || check.subject.includes(name));
  return (isSubsumed ? literalsOf(check.subject) : valuesOf(check)).every(hasValue) && names.every(hasName);
}

/** Whether comparisons of single fields take in all of the whole value that a check compared. */
export function projectsAll(check: TestCheck, others: readonly TestCheck[]): 'all' | 'some' | 'unknown' {
  const fields = others.filter((other) => isProjection(check, other)).length;
  const sizes = [check.subject, check.expected].flatMap((side) => {
    const open = side.findIndex(isOpener);
    const isLiteral = open >= 0 && closerOf(side, open) === side.length - 1 && !LOWER_CASE.test(side[open - 1] ?? '');
    const size = isLiteral ? splitAt(side.slice(open + 1, -1), [',']).length : 0;
    return size > 1 ? size : [];
  });
  const size = sizes.at(-1);
  if (size === undefined) return fields > 1 ? 'unknown' : 'some';
  return fields >= size ? 'all' : 'some';
}
