import { LOOSE_VALUE } from '../../languages/testing/conditions.js';
import {
  type Claim,
  isNegated,
  kindOfClaim,
  operands,
  plainly,
  STRENGTH,
  type TestCheck,
} from '../../languages/testing/model.js';
import {
  calledNames,
  closersOf,
  findOutside,
  isName,
  literalsOf,
  splitAt,
  type Tokens,
  wordsOf,
} from '../../languages/testing/tokens.js';
import { unique } from '../../platform/collections.js';
import { asksOne, COMMON_VALUES, callsTheSame, NAMES_FAILURE, sidesOf, soleNumber, textOf, topicOf } from './claims.js';
import type { ValuesOfTest } from './shortfall.js';
import { lacking, wordsOfClaim } from './words.js';

// The ways in which a claim says less than the one whose place it took.

/** Bounds the time, since each expected value is counted in the whole operand. */
const MOST_VALUES = 10;
/** It changes a value's type, and loses nothing of it. */
const CONVERSION =
  /\b(list|tuple|dict|str|[sS]tring|repr|bytes?|float|int\d*|[nN]umber|stringify|dumps|to_?([sS]tring|owned|vec|[aA]rray|[lL]ist)|as_\w+|Some|Ok|Path|from|of)\b|^[\s[\]_*.]+$/;
/** What a call gains when it is only given one more argument. Its result is still compared as it is. */
const ARGUMENT = /^ _ [\w"]+ $/;
const ARITHMETIC = ['+', '-', '*'];
const BEFORE_PART = ['.', '?.', '['];
const TYPE_NAME = /^[A-Z]/;
/** Constructors, and matchers that stand for a value. */
const DESCRIBES_VALUE = /^[A-Z]|[cC]ontaining$|[mM]atching$|!$|^(any|dict|of|asList|\w+Of)$/;
const TIDIES = /^(sort(ed)?|uniq|dedup|distinct|strip|trim(space)?|(to_?)?lower(case)?|downcase|round|abs)$/i;
/** Each keeps only a part of a value, or one figure for all of it. */
const CUTS = /^(slice|substring|take|sum|discriminant)$/;

/** A check that something fails gives way to one that says nothing of a failure. */
export const forgetsFailure = (old: Claim, now: Claim): boolean =>
  old.relation === 'throws' &&
  now.strength <= old.strength &&
  ![now.relation, ...wordsOfClaim(now)].some((word) => NAMES_FAILURE.test(word) || old.expected.includes(word));

/**
 * The same value is expected, of a result that first loses its order, its repeats, its spaces or its precision. A new
 * helper that the result passes through may do any of that.
 */
export function tidiesResult(old: Claim, now: Claim, { isNewHelper }: ValuesOfTest): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const isAdded = (name: string): boolean => TIDIES.test(name) && !was.given.includes(name);
  const passesThroughHelper = isNewHelper(is.given[0] ?? '') && plainly(is.given.slice(1)) === plainly(was.given);
  const expectsTheSame = old.relation === 'equal' && !old.tolerance && plainly(was.wanted) === plainly(is.wanted);
  return expectsTheSame && (is.given.some(isAdded) || passesThroughHelper);
}

/** The result is cut down before it is compared, with what was expected of the whole or with that cut down alike. */
export function cutsResult(old: Claim, now: Claim): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const cuts = calledNames(is.given).filter((name) => CUTS.test(name) && !operands(old).includes(name));
  // A figure that was worked out by hand may now come from such a call.
  const cutsOnlyResult = plainly(was.wanted) === plainly(is.wanted) && findOutside(was.given, ARITHMETIC).length === 0;
  return old.relation === 'equal' && cuts.some((name) => cutsOnlyResult || is.wanted.includes(name));
}

/** What a limit gained where it is the old one, plus or minus a number. */
function marginOf(old: Tokens, now: Tokens): number {
  const sign = { '+': 1, '-': -1 }[now.at(-2) ?? ''] ?? 0;
  return plainly(now.slice(0, -2)) === plainly(old) ? sign * soleNumber(now.slice(-1)) : 0;
}

export function movesBoundOutward(old: Claim, now: Claim): boolean {
  if (topicOf(old) !== 'order' || topicOf(now) !== 'order' || isNegated(old) !== isNegated(now)) return false;
  const step = soleNumber(now.expected) - soleNumber(old.expected) || marginOf(old.expected, now.expected);
  const admitsLimit = (claim: Claim): boolean => (kindOfClaim(claim) === 'at most') !== isNegated(claim);
  if (plainly(old.expected) === plainly(now.expected)) return admitsLimit(now) && !admitsLimit(old);
  // `> 0` and `>= 1` say the same of a count.
  if (Math.abs(step) === 1 && admitsLimit(old) && !admitsLimit(now)) return false;
  return isNegated(old) ? step < 0 : step > 0;
}

function isPartOf(part: Tokens, whole: Tokens): boolean {
  const inWhole = new Set(whole);
  return wordsOf(part).length < wordsOf(whole).length && part.every((token) => inWhole.has(token));
}

const namesType = ({ expected }: Claim): boolean => expected.some((token) => TYPE_NAME.test(token));

/** A claim that names fewer parts, more alternatives, or a shorter piece of the same text. */
export function expectsLess(old: Claim, now: Claim): boolean {
  if (old.relation !== now.relation || isNegated(old) || now.strength > old.strength) return false;
  const gainsAlternative =
    old.relation === 'throws'
      ? namesType(old) === namesType(now) && literalsOf(now.expected).length === literalsOf(old.expected).length
      : old.relation !== 'equal' && now.expected.includes('|');
  if (gainsAlternative && old.expected.length > 0 && isPartOf(old.expected, now.expected)) return true;
  // Fewer types of error say more.
  if (old.relation === 'throws' && old.strength === STRENGTH.partial) return false;
  // An equality with fewer parts fails unless the result has fewer too, so it is only less where both sides are cut.
  if (old.relation === 'equal' && old.strength === STRENGTH.exact)
    return (
      isPartOf(now.subject, old.subject) &&
      isPartOf(now.expected, old.expected) &&
      !isProjection(now, old) &&
      !blursBothSides(now, old)
    );
  // The sides of an equality may have traded places, so only fewer values show that it expects less.
  if (old.relation === 'equal' && literalsOf(now.expected).length >= literalsOf(old.expected).length) return false;
  // A shorter whole message is another message.
  if (now.isWholeText) return isPartOf(now.expected, old.expected);
  const [before, after] = [textOf(old.expected), textOf(now.expected)];
  // A call that loses its front is the same function, reached in another way.
  if (now.expected[1] === '(' && now.expected[0] !== old.expected[0] && old.expected.includes(now.expected[0] ?? ''))
    return false;
  // A pattern that keeps only some of its alternatives admits less.
  const isAlternative = before !== literalsOf(old.expected)[0] && `|${before}|`.includes(`|${after}|`);
  const isPiece =
    after !== '' && after !== before && before.includes(after) && !isAlternative && !now.expected.includes('+');
  return isPartOf(now.expected, old.expected) || isPiece;
}

/**
 * Fewer words may be the same thing in a shorter form. It takes a lost value, or one more way to pass, to prove a loss.
 * A value that was only handed to a function need be no part of its result.
 */
export function mayProveLess(old: Claim, now: Claim): boolean {
  const closers = closersOf(old.expected);
  let endOfCall = -1;
  const stated = old.expected.filter((token, index) => {
    const isWorkedOut = isName(token) && old.expected[index + 1] === '(' && !DESCRIBES_VALUE.test(token);
    if (isWorkedOut) endOfCall = Math.max(endOfCall, closers.get(index + 1) ?? index);
    return index > endOfCall;
  });
  const losesValue = lacking(literalsOf(stated), wordsOfClaim(now)).length > 0;
  return losesValue || now.expected.length > old.expected.length;
}

/** One field or item of the result, held against its part of what the whole was held against. */
export function picksOnePart(old: Claim, now: Claim): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const picks =
    BEFORE_PART.includes(is.given[was.given.length] ?? '') &&
    was.given.every((token, index) => token === is.given[index]);
  const [values, kept] = [literalsOf(was.wanted), literalsOf(is.wanted)];
  return (
    old.relation === 'equal' &&
    now.relation === 'equal' &&
    picks &&
    kept.length < values.length &&
    kept.every((value) => values.includes(value))
  );
}

/** Both sides now pass through one more step, or the expected value is cut to fit the result. */
export function blursBothSides(old: Claim, now: Claim): boolean {
  if (old.relation !== 'equal' || now.relation !== 'equal') return false;
  const around = (whole: Tokens, part: Tokens): string | undefined => {
    const [text, inner] = [` ${plainly(whole)} `, ` ${plainly(part)} `];
    return part.length > 0 && text !== inner && text.includes(inner) ? text.replace(inner, ' _ ') : undefined;
  };
  return [
    [old.subject, old.expected],
    [old.expected, old.subject],
  ].some(([subject = [], expected = []]) => {
    const [left, right] = [around(now.subject, subject), around(now.expected, expected)];
    const fitsResult =
      right !== undefined &&
      plainly(now.subject) === plainly(subject) &&
      calledNames(subject).length > 0 &&
      right.includes(plainly(subject));
    return fitsResult || (left !== undefined && left === right && !CONVERSION.test(left) && !ARGUMENT.test(left));
  });
}

/** The expected value is now put into the result, as a default or in its place. */
export function forcesResult(old: Claim, now: Claim, { isWrittenMore }: ValuesOfTest): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const count = (value: string, side: Tokens): number => literalsOf(side).filter((each) => each === value).length;
  const wanted = unique(literalsOf(was.wanted))
    .filter((value) => !COMMON_VALUES.includes(value) && isWrittenMore(value))
    .slice(0, MOST_VALUES);
  const keepsInputs = lacking(literalsOf(was.given), wordsOfClaim(now)).length === 0 || !callsTheSame(old, now);
  return (
    keepsInputs &&
    calledNames(was.wanted).length === 0 &&
    wanted.some((value) => count(value, was.given) === 0 && count(value, is.given) > 0 && count(value, is.wanted) > 0)
  );
}

/** A written value became a wildcard, such as `ANY`. */
export function gainsWildcard(old: Claim, now: Claim): boolean {
  const [was, is] = [sidesOf(old).wanted, sidesOf(now).wanted];
  const wildcardsIn = (side: Tokens): number => side.filter((token) => token !== '_' && LOOSE_VALUE.test(token)).length;
  const isOfSameThing = old.relation === now.relation && plainly(old.subject) === plainly(now.subject);
  const asksNothingNew = lacking(wordsOf(is), new Set(wordsOf(was))).length === 0;
  return (
    isOfSameThing &&
    asksNothingNew &&
    wildcardsIn(is) > wildcardsIn(was) &&
    literalsOf(is).length < literalsOf(was).length
  );
}

/** One field compared on both sides, where the whole value was. */
export function isProjection(old: Claim, now: Claim): boolean {
  const extendsBy = (short: Tokens, long: Tokens): boolean =>
    BEFORE_PART.includes(long[short.length] ?? '') && short.every((token, index) => token === long[index]);
  return old.expected.length > 0 && extendsBy(old.subject, now.subject) && extendsBy(old.expected, now.expected);
}

/** What had to hold for each item now has to hold for one. */
export function asksOneOfAll(old: TestCheck, now: TestCheck): boolean {
  return old.isRepeated && !now.isRepeated && asksOne(now) && !asksOne(old);
}

/** Each side is now one term of a sum, so that a fault in it can be made up for by another term. */
export function poolsSides(old: Claim, now: Claim): boolean {
  const isTermOf = (side: Tokens, whole: Tokens): boolean => {
    const terms = splitAt(whole, ARITHMETIC);
    return terms.length > 1 && terms.some((term) => plainly(term) === plainly(side));
  };
  return (
    old.relation === 'equal' &&
    now.relation === 'equal' &&
    isTermOf(old.subject, now.subject) &&
    isTermOf(old.expected, now.expected)
  );
}
