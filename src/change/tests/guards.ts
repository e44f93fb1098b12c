import { claimsOf } from '../../languages/testing/conditions.js';
import { isInverted } from '../../languages/testing/environments.js';
import { isLive, keyOf, plainly, type Test, type TestCheck } from '../../languages/testing/model.js';
import { type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { isAsStrong } from './claims.js';
import { lacking } from './words.js';

/** Bounds the time, since each guard is compared with the other checks of its test. */
const MOST_CHECKS = 50;

/** The same for both branches of its innermost condition. */
const gistOf = ({ under }: TestCheck): string => String(wordsOf(under.at(-1) ?? []));

/** Its one new condition is itself asserted, as is done for a type checker. Where that does not hold, the test fails. */
function isUnderAssertedGuard(old: TestCheck, now: TestCheck, { checks }: Test): boolean {
  const condition = now.under.at(-1);
  if (!condition || now.guards !== old.guards + 1 || old.under.map(plainly).includes(plainly(condition))) return false;
  const asserted = new Set(
    checks
      .slice(0, MOST_CHECKS)
      .filter((each) => isLive(each) && each.guards <= old.guards && now.step - each.step <= 1)
      .flatMap((each) => [keyOf(each), keyOf(each.written)]),
  );
  return keyOf(old) === keyOf(now) && claimsOf(condition, true).every((claim) => asserted.has(keyOf(claim)));
}

/** Where its condition does not hold, the test fails outright. */
const failsOtherwise = (now: TestCheck, { checks }: Test): boolean =>
  now.hasAlternative === true &&
  checks
    .slice(0, MOST_CHECKS)
    .some(
      (each) => each.relation === 'fail' && isLive(each) && each.guards === now.guards && gistOf(each) === gistOf(now),
    );

/** Where its condition does not hold, the test was skipped before. */
function restatesSkip(now: TestCheck, { conditions }: Test): boolean {
  const guard = now.under.at(-1) ?? [];
  const words = wordsOf(guard).filter((word) => word !== 'not');
  const isOpposite = (skip: Tokens): boolean =>
    isInverted(skip) !== isInverted(guard) && lacking(words, new Set(wordsOf(skip))).length === 0;
  return words.length > 0 && conditions.some(isOpposite);
}

/** Whether a check with one more condition still decides the test wherever it did. */
export const isUnderHarmlessGuard = (was: TestCheck, is: TestCheck, [old, now]: readonly [Test, Test]): boolean =>
  isUnderAssertedGuard(was, is, now) ||
  (is.guards === was.guards + 1 && isAsStrong(was, is) && (failsOtherwise(is, now) || restatesSkip(is, old)));
