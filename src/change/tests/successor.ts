import { emptiness, valueAskedForSize } from '../../languages/testing/conditions.js';
import {
  type Claim,
  isAboutNothing,
  isNegated,
  keyOf,
  kindOfClaim,
  namesOf,
  plainly,
  STRENGTH,
  type TestCheck,
} from '../../languages/testing/model.js';
import { calledNames, isName, literalsOf, type Tokens } from '../../languages/testing/tokens.js';
import { leavesLoop, shortfallOfCircumstances } from './circumstances.js';
import {
  callsTheSame,
  isAsStrong,
  NAMES_FAILURE,
  sharesOperand,
  sidesOf,
  soleNumber,
  TRUTH,
  textOf,
  topicOf,
  withoutValues,
  withoutWords,
} from './claims.js';
import {
  asksAsWritten,
  isMorePrecise,
  namesFieldOfWhole,
  respellsAnchor,
  respellsEmptiness,
  saysOfAll,
} from './says-as-much.js';
import {
  asksOneOfAll,
  blursBothSides,
  cutsResult,
  expectsLess,
  forcesResult,
  forgetsFailure,
  gainsWildcard,
  isProjection,
  mayProveLess,
  movesBoundOutward,
  picksOnePart,
  poolsSides,
  tidiesResult,
} from './says-less.js';
import type { Shortfall, ValuesOfTest } from './shortfall.js';
import { wordsOfClaim } from './words.js';

// Whether one check says as much as the one whose place it took.

const COMMON_ERROR = /^(Assertion|Value|Type|Key|Lookup|Runtime|Standard|OS|IO|Illegal[A-Za-z]+)(Error|Exception)$/;
const FAILS = /^is_?(err|error|failure)$/i;

/** One says that something is empty, and the other that its size is above 0. */
const deniesEmptiness = (one: Claim, other: Claim): boolean =>
  isAboutNothing(one) && keyOf(emptiness(valueAskedForSize(one.subject) ?? one.subject, false)) === keyOf(other);

/** What had a written value must now have none. */
const deniesValue = (old: Claim, now: Claim): boolean =>
  old.relation === 'equal' &&
  textOf(old.expected) !== '' &&
  !isAboutNothing(old) &&
  ['not true', 'not exists'].includes(now.relation) &&
  plainly(old.subject) === plainly(now.subject);

function isReversal(old: Claim, now: Claim): boolean {
  if (deniesValue(old, now)) return true;
  if (deniesEmptiness(old, now) || deniesEmptiness(now, old)) return true;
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

/** An error's own type may say as much as a common type and a message did. */
const namesOtherError = (old: Claim, now: Claim): boolean =>
  [old, now].every(({ relation }) => relation === 'throws') &&
  now.expected.length > 0 &&
  now.expected.every((name) => isName(name) && !COMMON_ERROR.test(name) && !old.expected.includes(name));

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
  // The branches of a check of another kind are part of how it checks.
  if (ofCircumstances?.isDoubtful && topicOf(old) !== topicOf(now) && now.helper !== old.helper)
    return { kind: 'assertion_weakened', isDoubtful: true };
  if (ofCircumstances || keyOf(old) === keyOf(now)) return ofCircumstances ?? shortfallOfForm(old, now);
  const saysLess = [isProjection, blursBothSides, picksOnePart, cutsResult, movesBoundOutward, gainsWildcard].some(
    (test) => test(old, now),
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
  if (asksAsWritten(old, now) || respellsEmptiness(old, now) || respellsAnchor(old, now)) return undefined;
  if (namesFieldOfWhole(old, now) || saysOfAll(old, now)) return undefined;
  // The arguments of one call are traded for the number of calls, and neither says all that the other does.
  if (saysLess || !isAsStrong(old, now))
    return {
      kind: 'assertion_weakened',
      isDoubtful: !saysLess && ((now.isOfAnyCall && old.strength < now.strength) || namesOtherError(old, now)),
    };
  // What a checker that we do not know is no longer given may have been an option or a message.
  if (expectsLess(old, now))
    return {
      kind: 'assertion_weakened',
      isDoubtful: !mayProveLess(old, now) || old.relation === 'helper' || old.isGuessed,
    };
  if (forgetsFailure(old, now) || tidiesResult(old, now, values) || poolsSides(old, now))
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
