import { claimsOf } from '../../languages/testing/conditions.js';
import { isLive, keyOf, plainly, type Test, type TestCheck } from '../../languages/testing/model.js';

/** Bounds the time, since each guard is compared with the other checks of its test. */
const MOST_CHECKS = 50;

/** Its one new condition is itself asserted, as is done for a type checker. Where that does not hold, the test fails. */
export function isUnderAssertedGuard(old: TestCheck, now: TestCheck, { checks }: Test): boolean {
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
