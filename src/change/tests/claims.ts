import { SOME, valueAskedForSize } from '../../languages/testing/conditions.js';
import { type Claim, isAboutNothing, kindOfClaim, operands, plainly, STRENGTH } from '../../languages/testing/model.js';
import { calledNames, isLiteral, isName, literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { memoizeWeakly } from '../../platform/collections.js';
import { isOfStyle, wordsOfClaim } from './words.js';

// The parts of a claim, and what two claims have in common.

export const ROUNDING = 1.001;
const REGULAR_EXPRESSION = /^\/(.+)\/[a-z]{0,3}$/;
/** They stand in many calls for reasons of their own. */
export const COMMON_VALUES = ['', '0', '1'];
export const TRUTH = /^(true|false)$/i;
export const NAMES_FAILURE = /err|throw|fail|exception/i;
/** The functions of standard libraries that only build a value from their arguments. */
const MAKES_VALUE =
  /^(of|of[A-Z]\w*|\w+Of|asList|singleton\w*|array|dict|list|set|tuple|bytes?|string|u?int\d*|float\d*|Some|Ok|Err|Errorf|vec!)$/;
const ORDERING = /^(below|at most)$/;

/** As from `startsWith("a")` to `contains("a")`. */
const losesAnchor = (old: Claim, now: Claim): boolean =>
  (old.anchor === 'start' || old.anchor === 'end') &&
  now.anchor !== undefined &&
  now.anchor !== old.anchor &&
  plainly(old.expected) === plainly(now.expected);

export function isAsStrong(old: Claim, now: Claim): boolean {
  if (losesAnchor(old, now)) return false;
  // `found === true` is as exact as `find() === true`.
  if (now.isOfBoolean && old.relation === now.relation && kindOfClaim(now) === 'true') return true;
  if (now.isOfAnyCall && old.relation === 'equal' && valueAskedForSize(old.subject)) return false;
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

export const soleNumber = (tokens: Tokens): number => (tokens.length <= 2 ? Number(literalsOf(tokens)[0]) : Number.NaN);

/** A pattern without its slashes. */
export const textOf = (tokens: Tokens): string => literalsOf(tokens)[0]?.replace(REGULAR_EXPRESSION, '$1') ?? '';

export const callsTheSame = (old: Claim, now: Claim): boolean =>
  calledNames(operands(old)).some((name) => wordsOfClaim(now).has(name));

export const asksOne = ({ relation, subject }: Claim): boolean =>
  relation === 'true' && calledNames(subject).some((name) => SOME.test(name));

/** Such as `Point{X: 1}`, `new Point(1)` or `List.of(1)`: it makes a value of what is written, and reads none. */
function isWrittenValue(side: Tokens): boolean {
  const closesLiteral = side.at(-1) === '}' || side.at(-1) === ')' || (side[0] === '[' && side.at(-1) === ']');
  const onlyMakes = side.every(
    (token, index) =>
      !(isName(token) && side[index + 1] === '(' && !MAKES_VALUE.test(token) && side[index - 1] !== 'new'),
  );
  return closesLiteral && onlyMakes && literalsOf(side).length > 0;
}

/** The values that a claim expects: those of the side that is written out, or else of its second side. */
export const sidesOf = memoizeWeakly((claim: Claim): { given: Tokens; wanted: Tokens } => {
  const { subject, expected } = claim;
  const namesSomething = (side: Tokens): boolean => side.some((token) => isName(token));
  const isWrittenFirst = (): boolean =>
    kindOfClaim(claim) === 'equal' &&
    isWrittenValue(subject) &&
    (MAKES_VALUE.test(subject[0] ?? '') || calledNames(expected).some((name) => !MAKES_VALUE.test(name))) &&
    !isWrittenValue(expected);
  const isWantedFirst = namesSomething(subject) ? isWrittenFirst() : namesSomething(expected);
  return isWantedFirst ? { given: expected, wanted: subject } : { given: subject, wanted: expected };
});

export const withoutValues = (tokens: Tokens): string =>
  plainly(
    tokens.filter((token) => token !== '-').map((token) => (isLiteral(token) || TRUTH.test(token) ? '_' : token)),
  );

export const withoutWords = (tokens: Tokens): string =>
  plainly(tokens.map((token) => (isName(token) || isLiteral(token) ? '_' : token)));
