import { isInverted } from '../../languages/testing/environments.js';
import { isLive, keyOf, operands, STRENGTH, type Test, type TestCheck } from '../../languages/testing/model.js';
import { calledNames } from '../../languages/testing/tokens.js';
import { increment, memoizeWeakly } from '../../platform/collections.js';
import { expectsTheSame, withoutWords } from './claims.js';
import { likeness, wordsOfClaim } from './words.js';

// Checks are compared by what their names hold, so an edit of the set-up makes all of them look new. Their own text says which were edited.

/** Two checks that share this much of their words, and stand in the same place, are one. */
const SAME_CHECK = 0.5;

/** A check that calls nothing, as of `err`, is told from its like by the call that gave it its value. */
const textOf = memoizeWeakly(({ written, subject, source, guards, under, comparison }: TestCheck): string => {
  const [call] = calledNames(operands(written)).length === 0 ? calledNames(subject) : [];
  return `${keyOf(written)} ${written.isGuessed} ${source ?? call} ${guards} ${under.map(isInverted)} ${comparison}`;
});

/** The live checks of one test whose text the other has less often. */
function onlyIn(test: Test, other: Test): TestCheck[] {
  const left = new Map<string, number>();
  for (const check of other.checks.filter(isLive)) increment(left, textOf(check));
  return test.checks.filter(isLive).filter((check) => {
    increment(left, textOf(check), -1);
    return (left.get(textOf(check)) ?? 0) < 0;
  });
}

function isRespelling(old: TestCheck, now: TestCheck): boolean {
  const [was, is] = [old.written, now.written];
  // The same words are then about another call, or stand under another condition.
  if (keyOf(was) === keyOf(is) && old.comparison === now.comparison) return false;
  const isAlike =
    expectsTheSame(was, is) ||
    withoutWords(operands(was)) === withoutWords(operands(is)) ||
    likeness(wordsOfClaim(was), wordsOfClaim(is)) >= SAME_CHECK;
  return isAlike && was.relation === is.relation && is.strength >= was.strength && now.guards <= old.guards;
}

/** What the text of a test shows of its checks. */
export class WrittenChecks {
  private readonly edited: ReadonlySet<string>;
  /** Of the new checks that always run. */
  private readonly strongestNew: number;
  /** Where as many checks came as went, each that is the old one in other words. */
  readonly respellings = new Map<TestCheck, TestCheck>();

  constructor(old: Test, now: Test) {
    const [went, came] = [onlyIn(old, now), onlyIn(now, old)];
    this.edited = new Set(went.map(textOf));
    this.strongestNew = came
      .filter(({ guards, isInClosure, helper }) => guards === 0 && !(isInClosure && !helper))
      .reduce((most, { strength }) => Math.max(most, strength), 0);
    if (went.length !== came.length) return;
    went.forEach((check, index) => {
      const successor = came[index];
      if (successor && isRespelling(check, successor)) this.respellings.set(check, successor);
    });
  }

  /** The test gained a check that pins down as much, whatever of. */
  hasRivalOf({ strength }: TestCheck): boolean {
    return this.strongestNew >= Math.min(strength, STRENGTH.partial);
  }

  /** The test still makes it, in the same words, as often and under no more conditions. */
  isUntouched(check: TestCheck): boolean {
    return !this.edited.has(textOf(check));
  }
}
