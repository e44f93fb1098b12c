import { claimsOf, SOME, valueAskedForSize } from '../../languages/testing/conditions.js';
import { mayHoldInCi, namesPlatform } from '../../languages/testing/environments.js';
import {
  type Claim,
  isAboutNothing,
  isNegated,
  keyOf,
  kindOfClaim,
  namesOf,
  operands,
  plainly,
  STRENGTH,
  type TestCheck,
} from '../../languages/testing/model.js';
import { OWN_RECEIVER } from '../../languages/testing/names.js';
import { quantifiedCondition } from '../../languages/testing/tables.js';
import {
  calledNames,
  closersOf,
  isLiteral,
  isName,
  literalsOf,
  splitAt,
  type Tokens,
  wordsOf,
} from '../../languages/testing/tokens.js';
import { unique } from '../../platform/collections.js';
import type { LossKind } from './loss.js';
import { isOfStyle, lacking, wordsOfClaim } from './words.js';

// Whether one check says as much as the one whose place it took.

/** A tolerance is often rounded when it is written in another form. */
const TOLERANCE_SLACK = 1.5;
export const ROUNDING = 1.001;
const REGULAR_EXPRESSION = /^\/(.+)\/[a-z]{0,3}$/;
/** They stand in many calls for reasons of their own. */
const COMMON_VALUES = ['', '0', '1'];
/** Bounds the time, since each expected value is counted in the whole operand. */
const MOST_VALUES = 10;
/** It changes a value's type, and loses nothing of it. */
const CONVERSION =
  /\b(list|tuple|dict|str|[sS]tring|repr|bytes?|float|int\d*|[nN]umber|stringify|dumps|to_?([sS]tring|owned|vec|[aA]rray|[lL]ist)|as_\w+|Some|Ok|Path|from|of)\b|^[\s[\]_*.]+$/;
/** What a call gains when it is only given one more argument. Its result is still compared as it is. */
const ARGUMENT = /^ _ [\w"]+ $/;
const TYPE_NAME = /^[A-Z]/;
/** Constructors, and matchers that stand for a value. */
const DESCRIBES_VALUE = /^[A-Z]|[cC]ontaining$|[mM]atching$|!$|^(any|dict|of|asList|\w+Of)$/;
const LOOPS = ['for', '=>', '->', '|'];
const TRUTH = /^(true|false)$/i;
const FAILS = /^is_?(err|error|failure)$/i;
const NAMES_FAILURE = /err|throw|fail|exception/i;
const TIDIES = /^(sort(ed)?|uniq|dedup|distinct|strip|trim(space)?|(to_?)?lower(case)?|downcase|round|abs)$/i;
/** Each keeps only a part of a value, or one figure for all of it. */
const CUTS = /^(slice|substring|take|sum|discriminant)$/;
const ORDERING = /^(below|at most)$/;

/** What the test around two checks does with a value. */
export interface ValuesOfTest {
  /** It still checks the value, in some other way. */
  isKept(value: string): boolean;
  /** It has the value in more places than it did, and its steps did not have it. */
  isWrittenMore(value: string): boolean;
  /** A loop gave this name to each of its items, and still does. */
  isItem(name: string): boolean;
}

export interface Shortfall {
  kind: LossKind;
  /** The two checks alone leave it open whether anything is lost. */
  isDoubtful?: boolean;
  /** The expected value is put into the result, so that it keeps every term of the old check and says less. */
  isForced?: boolean;
}

export function isAsStrong(old: Claim, now: Claim): boolean {
  if (now.relation === 'true' && old.relation === 'equal' && plainly(old.subject) === plainly(now.subject))
    return false;
  // A value that is held against a size is pinned down all the same.
  if (now.relation === 'equal' && now.expected[0] === 'len' && plainly(old.subject) === plainly(now.subject))
    return true;
  // `list.__len__() == 2` and `len(list) == 2` are one claim, though only the second is known to be about a size.
  if (
    old.relation === 'equal' &&
    now.relation === 'equal' &&
    soleNumber(old.expected) === soleNumber(now.expected) &&
    now.strength === STRENGTH.partial
  )
    return true;
  if (now.isOfTruth && kindOfClaim(old) === 'true' && !old.isOfBoolean) return true;
  if (now.relation === 'either' && old.relation !== 'either') return false;
  return now.strength >= old.strength || (old.relation !== 'not true' && isAboutNothing(old) && isAboutNothing(now));
}

/** Either side, since libraries differ in which comes first. */
export function sharesOperand(old: Claim, now: Claim): boolean {
  const varying = ({ subject, expected }: Claim): string[] =>
    [subject, expected].filter((side) => wordsOf(side).length > literalsOf(side).length).map(plainly);
  if (old.relation === now.relation && old.subject.length + now.subject.length === 0) return true;
  const ours = varying(old).slice(0, kindOfClaim(old) === 'equal' ? 2 : 1);
  // That something is not empty is said of its size.
  const sized = now.strength === STRENGTH.bound ? valueAskedForSize(now.subject) : undefined;
  return [...varying(now), ...(sized ? [plainly(sized)] : [])].some((side) => ours.includes(side));
}

/** The same value is expected, and it is none that any check might expect. */
export function expectsTheSame(old: Claim, now: Claim): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const isTelling = wordsOf(was.wanted).some((word) => !isOfStyle(word) && !COMMON_VALUES.includes(word));
  const readsResult = is.given.some((token) => isName(token));
  return old.relation === now.relation && isTelling && readsResult && plainly(was.wanted) === plainly(is.wanted);
}

export const topicOf = (claim: Claim): string => (ORDERING.test(kindOfClaim(claim)) ? 'order' : kindOfClaim(claim));

function isReversal(old: Claim, now: Claim): boolean {
  if (topicOf(old) !== topicOf(now)) return false;
  const hasSameSubject = plainly(old.subject) === plainly(now.subject);
  if (isNegated(old) !== isNegated(now))
    return hasSameSubject && (plainly(old.expected) === plainly(now.expected) || kindOfClaim(old) === 'throws');
  const tradesSides = plainly(old.subject) === plainly(now.expected) && plainly(old.expected) === plainly(now.subject);
  return topicOf(old) === 'order' && tradesSides && !hasSameSubject;
}

/** What had a result must now fail. */
const turnsToFailure = (old: Claim, now: Claim): boolean =>
  (FAILS.test(now.relation) || now.relation === 'throws') &&
  ![old.relation, ...namesOf(old)].some((word) => NAMES_FAILURE.test(word));

/** A check that something fails gives way to one that says nothing of a failure. */
const forgetsFailure = (old: Claim, now: Claim): boolean =>
  old.relation === 'throws' &&
  now.strength <= old.strength &&
  ![now.relation, ...wordsOfClaim(now)].some((word) => NAMES_FAILURE.test(word) || old.expected.includes(word));

/** The same value is expected, of a result that first loses its order, its repeats, its spaces or its precision. */
function tidiesResult(old: Claim, now: Claim): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const isAdded = (name: string): boolean => TIDIES.test(name) && !was.given.includes(name);
  return (
    old.relation === 'equal' && !old.tolerance && plainly(was.wanted) === plainly(is.wanted) && is.given.some(isAdded)
  );
}

/** The result is cut down before it is compared, with what was expected of the whole or with that cut down alike. */
export function cutsResult(old: Claim, now: Claim): boolean {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const cuts = calledNames(is.given).filter((name) => CUTS.test(name) && !operands(old).includes(name));
  const expectsTheSame = plainly(was.wanted) === plainly(is.wanted);
  return old.relation === 'equal' && cuts.some((name) => expectsTheSame || is.wanted.includes(name));
}

export const soleNumber = (tokens: Tokens): number => (tokens.length <= 2 ? Number(literalsOf(tokens)[0]) : Number.NaN);

function movesBoundOutward(old: Claim, now: Claim): boolean {
  if (topicOf(old) !== 'order' || topicOf(now) !== 'order' || isNegated(old) !== isNegated(now)) return false;
  const step = soleNumber(now.expected) - soleNumber(old.expected);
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

/** A pattern without its slashes. */
export const textOf = (tokens: Tokens): string => literalsOf(tokens)[0]?.replace(REGULAR_EXPRESSION, '$1') ?? '';

const namesType = ({ expected }: Claim): boolean => expected.some((token) => TYPE_NAME.test(token));

/** A claim that names fewer parts, more alternatives, or a shorter piece of the same text. */
function expectsLess(old: Claim, now: Claim): boolean {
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
  const isPiece = after !== '' && after !== before && before.includes(after) && !isAlternative;
  return isPartOf(now.expected, old.expected) || isPiece;
}

/**
 * Fewer words may be the same thing in a shorter form. It takes a lost value, or one more way to pass, to prove a loss.
 * A value that was only handed to a function need be no part of its result.
 */
function mayProveLess(old: Claim, now: Claim): boolean {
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
    ['.', '['].includes(is.given[was.given.length] ?? '') &&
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

/** `a.b` equals 1, said as: `a` has `{ b: 1 }`. */
function namesFieldOfWhole(old: Claim, now: Claim): boolean {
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
function forcesResult(old: Claim, now: Claim, { isWrittenMore }: ValuesOfTest): boolean {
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

const callsTheSame = (old: Claim, now: Claim): boolean =>
  calledNames(operands(old)).some((name) => wordsOfClaim(now).has(name));

/** A tighter tolerance around a value that the old one took in, or a longer piece of the same text. */
function isMorePrecise(old: Claim, now: Claim): boolean {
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

/** One field compared on both sides, where the whole value was. */
export function isProjection(old: Claim, now: Claim): boolean {
  const extendsBy = (short: Tokens, long: Tokens): boolean =>
    ['.', '['].includes(long[short.length] ?? '') && short.every((token, index) => token === long[index]);
  return old.expected.length > 0 && extendsBy(old.subject, now.subject) && extendsBy(old.expected, now.expected);
}

/** The body of a loop, said of all its items at once. */
function saysOfAll(old: Claim, now: Claim): boolean {
  const ofEach = now.relation === 'true' ? quantifiedCondition(now.subject) : undefined;
  return ofEach !== undefined && claimsOf(ofEach, true).some((each) => keyOf(each) === keyOf(old));
}

/** Both call one predicate. It only looks weaker now because a name in it holds an expression, as in `(a / b).exists()`. */
function asksAsWritten(old: TestCheck, now: TestCheck): boolean {
  const predicateOf = ({ written }: TestCheck): string | undefined => calledNames(written.subject).at(-1);
  const areCalls = [old, now].every(
    (each) => kindOfClaim(each) === 'true' && each.written.strength === STRENGTH.partial,
  );
  return (
    areCalls && old.relation === now.relation && now.strength < old.strength && predicateOf(old) === predicateOf(now)
  );
}

/** `""`, `[]` or a size of 0 on one side, and a word for empty on the other. */
function respellsEmptiness(old: Claim, now: Claim): boolean {
  const [was, is] = [old, now].map(({ subject }) => plainly(valueAskedForSize(subject) ?? subject));
  return was === is && [old, now].every(isAboutNothing) && [old, now].some(({ relation }) => relation === 'empty');
}

export const asksOne = ({ relation, subject }: Claim): boolean =>
  relation === 'true' && calledNames(subject).some((name) => SOME.test(name));

/** What had to hold for each item now has to hold for one. */
function asksOneOfAll(old: TestCheck, now: TestCheck): boolean {
  return old.isRepeated && !now.isRepeated && asksOne(now) && !asksOne(old);
}

/** A check that was made for each item now stands after the loop or around it, and so holds for one. */
export function leavesLoop(old: TestCheck, now: TestCheck, { isItem }: Pick<ValuesOfTest, 'isItem'>): boolean {
  const loopsItself = now.relation !== 'throws' && operands(now).some((token) => LOOPS.includes(token));
  const keepsItem = [...namesOf(old)].some((name) => isItem(name) && namesOf(now).has(name));
  return old.isRepeated && !now.isRepeated && keepsItem && !loopsItself;
}

function widensTolerance(old: TestCheck, now: TestCheck): boolean {
  const slack = old.comparison === now.comparison && old.helper === now.helper ? ROUNDING : TOLERANCE_SLACK;
  // A tolerance that grows with the expected value is a change of unit.
  const scale = Math.max(1, soleNumber(now.expected) / soleNumber(old.expected) || 1);
  return (now.tolerance ?? 0) > (old.tolerance ?? 0) * (Number.isFinite(scale) ? scale : 1) * slack;
}

/** The values that a claim expects: those of the side that names nothing, or else of its second side. */
export function sidesOf({ subject, expected }: Claim): { given: Tokens; wanted: Tokens } {
  const namesSomething = (side: Tokens): boolean => side.some((token) => isName(token));
  const isWantedFirst = !namesSomething(subject) && namesSomething(expected);
  return isWantedFirst ? { given: expected, wanted: subject } : { given: subject, wanted: expected };
}

export const withoutValues = (tokens: Tokens): string =>
  plainly(
    tokens.filter((token) => token !== '-').map((token) => (isLiteral(token) || TRUTH.test(token) ? '_' : token)),
  );
export const withoutWords = (tokens: Tokens): string =>
  plainly(tokens.map((token) => (isName(token) || isLiteral(token) ? '_' : token)));
/** The count of quotes tells `"1"` from `1`. */
const valueText = (tokens: Tokens): string =>
  String([
    ...literalsOf(tokens),
    ...tokens.filter((token) => TRUTH.test(token)),
    tokens.filter((token) => token.startsWith('"')).length,
  ]);

/** For two checks of one strength, whose operands differ. */
function shortfallOfValues(old: Claim, now: Claim, isKept: (value: string) => boolean): Shortfall | undefined {
  const [was, is] = [sidesOf(old), sidesOf(now)];
  const isLost = (value: string): boolean => !wordsOfClaim(now).has(value) && !isKept(value);
  const hasSameCalls = withoutValues(was.given) === withoutValues(is.given);
  if (hasSameCalls && valueText(was.given) !== valueText(is.given)) return { kind: 'input_rewritten' };
  if (now.strength > old.strength) return undefined;
  const hasSameForm = hasSameCalls && old.relation === now.relation;
  const isEdited = hasSameForm && withoutWords(was.wanted) === withoutWords(is.wanted);
  if (isEdited && valueText(was.wanted) !== valueText(is.wanted)) return { kind: 'expectation_rewritten' };
  const isWorkedOut = calledNames(is.wanted).length > calledNames(was.wanted).length;
  const hasOtherNames = isEdited && withoutValues(was.wanted) !== withoutValues(is.wanted);
  if (hasOtherNames || isNegated(old) !== isNegated(now) || literalsOf(was.wanted).some(isLost))
    return { kind: 'expectation_rewritten', isDoubtful: !hasSameForm || hasOtherNames || isWorkedOut };
  return undefined;
}

/**
 * A check that runs only if the result looks right, or only outside CI, is as good as gone. One that depends on a mode,
 * a version or the kind of row may still run where it matters.
 */
function isGuardSuspect(old: TestCheck, now: TestCheck): boolean {
  const known = new Set(old.under.map(plainly));
  const added = now.under.filter((condition) => !known.has(plainly(condition)));
  const checked = new Set([...namesOf(now), ...namesOf(now.written)]);
  const isSuspect = (condition: Tokens): boolean =>
    mayHoldInCi(['!', ...condition]) ||
    (!(now.isRepeated && !old.isRepeated) &&
      !namesPlatform(condition.filter((token) => isName(token) && !checked.has(token))) &&
      condition.some((token) => checked.has(token) && !OWN_RECEIVER.test(token) && !isOfStyle(token)));
  // A callback that already checked only some of its calls, as a fake does, is made to pick them more closely.
  const isChoosy = old.guards > 0 && old.isInClosure && !added.some((condition) => mayHoldInCi(['!', ...condition]));
  return !now.hasAlternative && !isChoosy && (added.length === 0 || added.some(isSuspect));
}

/** The same number of conditions, of which one is turned round, or now asks about the run. */
function turnsGuard(old: TestCheck, now: TestCheck): boolean {
  const [was = [], is = []] = [old.under.at(-1), now.under.at(-1)];
  if (now.hasAlternative || plainly(was) === plainly(is)) return false;
  const asksAboutRun = (condition: Tokens): boolean => mayHoldInCi(['!', ...condition]);
  return (
    String(wordsOf(was).filter((word) => word !== 'not')) === String(wordsOf(is).filter((word) => word !== 'not')) ||
    (asksAboutRun(is) && !asksAboutRun(was))
  );
}

/** Whether the new check can still fail the test wherever the old one could. */
function shortfallOfCircumstances(old: TestCheck, now: TestCheck): Shortfall | undefined {
  if (widensTolerance(old, now)) return { kind: 'tolerance_widened' };
  if (now.guards > old.guards) return { kind: 'assertion_conditional', isDoubtful: !isGuardSuspect(old, now) };
  if (now.guards > 0 && now.guards === old.guards && turnsGuard(old, now))
    return { kind: 'assertion_conditional', isDoubtful: true };
  return undefined;
}

/** For two checks that make the same claim. A file may import its library in a form in which the lax name is strict. */
function shortfallOfForm(old: TestCheck, now: TestCheck): Shortfall | undefined {
  const lax = old.comparison?.replace('strict', '').replace('assertsame', 'assertequals');
  // A matcher that we do not know is read as an equality, and may be any other.
  const isLaxer = (lax !== old.comparison && lax === now.comparison) || (now.isGuessed && !old.isGuessed);
  // A promise exists, and is true, whatever it comes to.
  const checksPromise =
    old.awaitsOperand &&
    !now.awaitsOperand &&
    old.strength <= STRENGTH.bound &&
    keyOf(old.written) === keyOf(now.written) &&
    old.step === now.step;
  return isLaxer || checksPromise ? { kind: 'assertion_weakened', isDoubtful: true } : undefined;
}

const ARITHMETIC = ['+', '-', '*'];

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

/** Undefined where the new check says as much. */
export function shortfallOf(old: TestCheck, now: TestCheck, values: ValuesOfTest): Shortfall | undefined {
  if (now.defect && now.strength > STRENGTH.nothing) return { kind: `assertion_${now.defect}` };
  if (isReversal(old, now) || isReversal(old.written, now.written)) {
    const isStrengthened = now.strength > old.strength && now.relation === 'throws';
    return { kind: 'expectation_reversed', isDoubtful: isStrengthened };
  }
  if (turnsToFailure(old, now)) return { kind: 'expectation_reversed' };
  if (now.strength === STRENGTH.nothing || (now.isCircular && !old.isCircular))
    return { kind: 'assertion_tautological' };
  if (leavesLoop(old, now, values)) return { kind: 'assertion_weakened' };
  const ofCircumstances = shortfallOfCircumstances(old, now);
  if (ofCircumstances || keyOf(old) === keyOf(now)) return ofCircumstances ?? shortfallOfForm(old, now);
  const saysLess = [isProjection, blursBothSides, picksOnePart, cutsResult, movesBoundOutward].some((test) =>
    test(old, now),
  );
  // What was empty must now hold something, however loosely that is said.
  const fills = isAboutNothing(old) && now.relation === 'equal' && !isAboutNothing(now) && now.expected.length > 2;
  if (fills && old.relation === 'equal' && plainly(old.subject) === plainly(now.subject) && !isAsStrong(old, now))
    return { kind: 'expectation_rewritten' };
  if (isAboutNothing(old) && old.relation !== 'not true' && now.relation === 'contains' && sharesOperand(old, now))
    return { kind: 'expectation_reversed' };
  if (asksOneOfAll(old, now)) return { kind: 'assertion_weakened' };
  if (now.isOfBoolean && old.relation === 'equal' && kindOfClaim(now) === 'true' && sharesOperand(old, now))
    return { kind: 'expectation_rewritten' };
  if (asksAsWritten(old, now) || respellsEmptiness(old, now)) return undefined;
  if (namesFieldOfWhole(old, now) || saysOfAll(old, now)) return undefined;
  if (saysLess || !isAsStrong(old, now)) return { kind: 'assertion_weakened' };
  if (expectsLess(old, now)) return { kind: 'assertion_weakened', isDoubtful: !mayProveLess(old, now) };
  if (forgetsFailure(old, now) || tidiesResult(old, now) || poolsSides(old, now))
    return { kind: 'assertion_weakened', isDoubtful: true };
  const isOrder = topicOf(old) === 'order' && topicOf(now) === 'order' && isNegated(old) === isNegated(now);
  const isTighter =
    isOrder && sharesOperand(old, now) && !Number.isNaN(soleNumber(old.expected) + soleNumber(now.expected));
  if (isTighter || isMorePrecise(old, now)) return undefined;
  if (forcesResult(old, now, values))
    return {
      kind: 'assertion_weakened',
      isForced: true,
      isDoubtful: keyOf(old.written) === keyOf(now.written) && callsTheSame(old, now),
    };
  return shortfallOfValues(old, now, values.isKept);
}
