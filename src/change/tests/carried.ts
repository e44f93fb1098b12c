import { claimsOf } from '../../languages/testing/conditions.js';
import {
  isAboutNothing,
  isLive,
  namesOf,
  operands,
  plainly,
  STRENGTH,
  type Test,
  type TestCheck,
} from '../../languages/testing/model.js';
import { isWrittenOut, rowsOf } from '../../languages/testing/tables.js';
import { calledNames, isName, literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { lazy, memoizeWeakly } from '../../platform/collections.js';
import type { CheckPool } from './check-pool.js';
import { isAsStrong, sharesOperand, sidesOf } from './claims.js';
import { isProjection } from './says-less.js';
import { doesSomething } from './test-edit.js';
import { isOfStyle, lacking, wordsOfClaim, wordsOfTest } from './words.js';

// A loss is proven only where nothing that its test gained could carry the check in a form that we cannot read.

/** Bounds the time, since each lost check reads the new steps of its test. */
const MOST_NEW_STEPS = 50;
const COMPARES = /\BEqual|^(hasattr|isinstance|len|bool|String|str|repr)$/;
const SKIPS = /^skip/i;
const SIZE_OF = /^len | \. (length|size|count|len)$/g;

const holds = (whole: Tokens, part: string): boolean => part !== '' && ` ${plainly(whole)} `.includes(` ${part} `);
const namesSomething = (side: Tokens): boolean => side.some((token) => isName(token) && !isOfStyle(token));

export const isAboutPresence = ({ relation, strength, isOfBoolean }: TestCheck): boolean =>
  strength === STRENGTH.exists
    ? relation === 'not equal' || relation === 'exists'
    : strength === STRENGTH.bound && relation === 'true' && !isOfBoolean;

/** A plain check of one thing, which is plainly weaker, is known to carry no other. */
const mayBeOpaque = (check: TestCheck, other: TestCheck): boolean =>
  other.relation === 'either' || !sharesOperand(check, other) || isAsStrong(check, other);

/** The thing that a check looks at. For `len(rows)` that is `rows`. */
const objectOf = (check: TestCheck): string => plainly(sidesOf(check).given).replace(SIZE_OF, '');

const isSize = (check: TestCheck): boolean => objectOf(check) !== plainly(sidesOf(check).given);

const BEFORE_VALUE = /^(:?=|return)$/;

/** A comparison that is known, and whose outcome is dropped, carries nothing. */
const onlyCompares = (step: Tokens): boolean =>
  claimsOf(step.slice(BEFORE_VALUE.test(step[0] ?? '') ? 1 : 0), true).some(({ relation }) => relation !== 'true') ||
  calledNames(step).some((name) => COMPARES.test(name));

/** The names and values by which a check can be told from others. */
const termsOf = memoizeWeakly((check: TestCheck): string[] =>
  [...wordsOfClaim(check)].filter((word) => !isOfStyle(word)),
);

/** A check that runs only if the result turns out a certain way cannot stand for one that always ran. */
function mayBePassedOver(old: TestCheck, now: TestCheck): boolean {
  if (now.guards <= old.guards || now.hasAlternative) return false;
  const calls = calledNames(operands(old));
  return now.under.length === 0 || now.under.some((condition) => calls.some((name) => condition.includes(name)));
}

/** What one test gained, as places to which a check of its own may have gone. */
export class Gains {
  constructor(
    private readonly old: Test,
    private readonly now: Test,
    /** Those that make a new claim, and those of them that took no other's place. */
    private readonly gained: CheckPool,
    private readonly spare: CheckPool,
  ) {}

  private readonly steps = lazy(() => {
    const { old, now } = this;
    const known = new Set([...old.steps, ...old.loops].map(plainly));
    // What a helper checks is among the test's own checks already.
    const followed = new Set(now.checks.flatMap(({ helper }) => helper ?? []));
    const saysMore = (step: Tokens): boolean =>
      !calledNames(step).some((name) => followed.has(name)) &&
      calledNames(step).length > 0 &&
      lacking(wordsOf(step), wordsOfTest(old)).some((word) => !now.locals.has(word));
    return [...now.steps, ...now.loops]
      .filter(
        (step) =>
          !known.has(plainly(step)) &&
          doesSomething(step) &&
          saysMore(step) &&
          !onlyCompares(step) &&
          !step.some((token) => SKIPS.test(token)),
      )
      .slice(0, MOST_NEW_STEPS);
  });

  /** The names and values of all that is new in it. */
  private readonly freshWords = lazy(() => {
    const { old, now } = this;
    const known = new Set([...old.steps, ...old.loops, ...old.checks.map(operands)].map(plainly));
    const parts = [...now.steps, ...now.loops, ...now.checks.map(operands)];
    return new Set(parts.filter((part) => !known.has(plainly(part))).flatMap(wordsOf));
  });

  /** A weakening takes something away: a name from its test, or a value from what is expected. */
  private keepsTermsOf(check: TestCheck): boolean {
    const isFresh = (value: string): boolean =>
      this.freshWords().has(value) || this.now.rows.some((row) => row.includes(value));
    return (
      lacking(termsOf(check), wordsOfTest(this.now)).every((word) => this.old.locals.has(word)) &&
      (isSize(check) || literalsOf(sidesOf(check).wanted).every(isFresh))
    );
  }

  /** A new call that we cannot see into is given the check's expected values, or else the thing that it looked at. */
  private isInNewCall(check: TestCheck, successor?: TestCheck): boolean {
    const object = objectOf(check);
    const kept = successor ? wordsOfClaim(successor) : new Set<string>();
    const wanted = isSize(check) ? [] : lacking(literalsOf(sidesOf(check).wanted), kept);
    if (successor && wanted.length === 0) return false;
    const isGiven = (step: Tokens): boolean =>
      lacking(wanted, new Set(literalsOf(step))).length === 0 && (wanted.length > 0 || holds(step, object));
    const dropsOutcome = (step: Tokens): boolean => holds(step, object) && onlyCompares(step);
    return this.steps().some(isGiven) && !this.now.steps.slice(-MOST_NEW_STEPS).some(dropsOutcome);
  }

  /** The test no longer has the name that it found empty, such as a callback's error, and gets its result otherwise. */
  private isImplicit(check: TestCheck): boolean {
    const names = [...namesOf(check.written)].filter((name) => !isOfStyle(name));
    return (
      (isAboutNothing(check) || check.strength === STRENGTH.exists) &&
      names.length > 0 &&
      names.every((name) => this.old.locals.has(name) && !this.now.vocabulary.has(name)) &&
      this.callsSomethingNew()
    );
  }

  private readonly callsSomethingNew = lazy(() =>
    [...this.now.steps, ...this.now.checks.map(operands)]
      .flatMap(calledNames)
      .some((name) => !this.old.vocabulary.has(name)),
  );

  private checksSameThing(check: TestCheck, other: TestCheck): boolean {
    const isOfSameThing =
      holds(operands(other), objectOf(check)) ||
      [other.subject, other.expected].some((side) => namesSomething(side) && holds(operands(check), plainly(side)));
    // One that has only the test's own names reports what other statements have gathered.
    const isRelated =
      [...namesOf(other)].every((name) => this.now.locals.has(name) || isOfStyle(name)) ||
      termsOf(check).some((term) => wordsOfClaim(other).has(term));
    const runsAsOften = (check.isRepeated || !other.isRepeated) && (check.isInClosure || !other.isInClosure);
    return (
      (isOfSameThing && isAsStrong(check, other)) ||
      (isRelated && runsAsOften && mayBeOpaque(check, other) && this.keepsTermsOf(check))
    );
  }

  private expectsAsMuch(check: TestCheck, other: TestCheck): boolean {
    const expected = [...wordsOfClaim(other), ...this.now.rows.flat()];
    const wanted = wordsOf(sidesOf(check).wanted).filter((word) => !isOfStyle(word));
    const hasAll =
      wanted.length > 0 &&
      wanted.every((word) => expected.some((each) => each === word || (word.length > 2 && each.includes(word))));
    return hasAll && other.strength >= check.strength && this.keepsTermsOf(check);
  }

  /** It looks at the whole of which the old check saw a part, and still names that part and its value. */
  private takesInWhole(check: TestCheck, successor: TestCheck): boolean {
    const terms = [
      ...termsOf(check),
      ...(check.isRepeated ? lacking(this.old.rows.flat(), new Set(this.now.rows.flat())) : []),
    ];
    const whole = plainly(successor.subject);
    return (
      successor.strength >= STRENGTH.partial &&
      whole !== plainly(check.subject) &&
      holds(check.subject, whole) &&
      lacking(terms, wordsOfClaim(successor)).every((word) => this.old.locals.has(word))
    );
  }

  /** A check that was there all along pins down the whole of what this one saw a part of. */
  private isImplied(check: TestCheck, lasting: readonly TestCheck[]): boolean {
    const comparesWhole = (other: TestCheck): boolean =>
      other.relation === 'equal' &&
      other.strength === STRENGTH.exact &&
      other.step === check.step &&
      plainly(check.subject).startsWith(`${plainly(other.subject)} . `) &&
      lacking(termsOf(check), wordsOfClaim(other)).length === 0;
    return lasting.some((other) => isLive(other) && other.guards <= check.guards && comparesWhole(other));
  }

  /** It only found something to be there, and the test still reads a field of that, which would fail it too. */
  isStillRead(check: TestCheck): boolean {
    const subject = plainly(check.written.subject);
    return isAboutPresence(check) && subject !== '' && holds(this.now.tokens, `${subject} .`);
  }

  /** All that came in its place is made for each item of the result that it pinned down, and holds for an empty one. */
  onlyLoopsOver(check: TestCheck): boolean {
    const [object, others] = [plainly(sidesOf(check).given), this.gained.candidatesFor(check)];
    const isOverResult = (table: Tokens): boolean =>
      holds(table, object) && !(isWrittenOut(table) && rowsOf(table).length > 0);
    return (
      !check.isRepeated &&
      others.every(({ isRepeated }) => isRepeated) &&
      this.now.loops.slice(0, MOST_NEW_STEPS).some(isOverResult) &&
      !this.old.loops.slice(0, MOST_NEW_STEPS).some(isOverResult) &&
      !this.now.checks.slice(0, MOST_NEW_STEPS).some((other) => !other.isRepeated && holds(operands(other), object))
    );
  }

  /** It gained a check that always runs, such as one that a listener was called. */
  hasSureCheck(check: TestCheck): boolean {
    return this.spare.candidatesFor(check).some(({ guards, isInClosure }) => guards <= check.guards && !isInClosure);
  }

  /** Nothing that it gained is sure to run. */
  areAllPassedOver(check: TestCheck): boolean {
    const others = this.gained.candidatesFor(check);
    return others.length > 0 && others.every((other) => mayBePassedOver(check, other));
  }

  /** `successor` is the check that fell short in its place. */
  mayCarry(check: TestCheck, successor?: TestCheck): boolean {
    const among = (pool: CheckPool): TestCheck[] =>
      pool
        .candidatesFor(check)
        .filter((other) => other !== successor && !mayBePassedOver(check, other) && !isProjection(check, other));
    return (
      (successor !== undefined && this.takesInWhole(check, successor)) ||
      among(this.spare).some((other) => this.checksSameThing(check, other)) ||
      among(this.gained).some((other) => this.expectsAsMuch(check, other)) ||
      this.isInNewCall(check, successor) ||
      (!successor && (this.isImplicit(check) || this.isImplied(check, this.now.checks.slice(0, MOST_NEW_STEPS))))
    );
  }
}
