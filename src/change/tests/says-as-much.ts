import { claimsOf, valueAskedForSize } from '../../languages/testing/conditions.js';
import {
  type Claim,
  isAboutNothing,
  keyOf,
  kindOfClaim,
  namesOf,
  plainly,
  STRENGTH,
  type TestCheck,
} from '../../languages/testing/model.js';
import { quantifiedCondition } from '../../languages/testing/tables.js';
import { calledNames, literalsOf, wordsOf } from '../../languages/testing/tokens.js';
import { soleNumber, textOf } from './claims.js';
import { lacking, wordsOfClaim } from './words.js';

// The ways in which a claim looks weaker than the one whose place it took, and is not.

/** `a.b` equals 1, said as: `a` has `{ b: 1 }`. */
export function namesFieldOfWhole(old: Claim, now: Claim): boolean {
  const field = old.subject.slice(now.subject.length);
  const isPart =
    now.relation === 'contains' &&
    field[0] === '.' &&
    now.subject.every((token, index) => token === old.subject[index]);
  return (
    old.relation === 'equal' &&
    isPart &&
    lacking(wordsOf([...field, ...old.expected]), new Set(wordsOf(now.expected))).length === 0
  );
}

/** A tighter tolerance around a value that the old one took in, or a longer piece of the same text. */
export function isMorePrecise(old: Claim, now: Claim): boolean {
  const isAboutText = old.relation === now.relation && ['contains', 'throws'].includes(old.relation);
  if (
    isAboutText &&
    plainly(old.subject) === plainly(now.subject) &&
    textOf(old.expected) &&
    literalsOf(old.expected).length === 1
  )
    return textOf(now.expected).includes(textOf(old.expected)) && lacking(namesOf(old), wordsOfClaim(now)).length === 0;
  const distance = Math.abs(soleNumber(now.expected) - soleNumber(old.expected));
  return (now.tolerance ?? 0) < (old.tolerance ?? 0) && !(distance > (old.tolerance ?? 0));
}

/** `/^abc/`, said as: it starts with `abc`. */
export function respellsAnchor(old: Claim, now: Claim): boolean {
  const text = textOf(now.expected);
  const pattern = now.anchor === 'start' ? `^${text}` : now.anchor === 'end' ? `${text}$` : undefined;
  return old.relation === now.relation && textOf(old.expected) === pattern;
}

/** The body of a loop, said of all its items at once. */
export function saysOfAll(old: Claim, now: Claim): boolean {
  const ofEach = now.relation === 'true' ? quantifiedCondition(now.subject) : undefined;
  return ofEach !== undefined && claimsOf(ofEach, true).some((each) => keyOf(each) === keyOf(old));
}

/** Both call one predicate. It only looks weaker now because a name in it holds an expression, as in `(a / b).exists()`. */
export function asksAsWritten(old: TestCheck, now: TestCheck): boolean {
  const predicateOf = ({ written }: TestCheck): string | undefined => calledNames(written.subject).at(-1);
  const areCalls = [old, now].every(
    (each) => kindOfClaim(each) === 'true' && each.written.strength === STRENGTH.partial,
  );
  return (
    areCalls && old.relation === now.relation && now.strength < old.strength && predicateOf(old) === predicateOf(now)
  );
}

/** `""`, `[]` or a size of 0 on one side, and a word for empty on the other. */
export function respellsEmptiness(old: Claim, now: Claim): boolean {
  const [was, is] = [old, now].map(({ subject }) => plainly(valueAskedForSize(subject) ?? subject));
  return was === is && [old, now].every(isAboutNothing) && [old, now].some(({ relation }) => relation === 'empty');
}
