import { mayHoldInCi, namesPlatform } from '../../languages/testing/environments.js';
import { namesOf, operands, plainly, SOME_TOLERANCE, type TestCheck } from '../../languages/testing/model.js';
import { OWN_RECEIVER } from '../../languages/testing/names.js';
import { calledNames, isName, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { ROUNDING, soleNumber } from './claims.js';
import type { Shortfall, ValuesOfTest } from './shortfall.js';
import { isOfStyle } from './words.js';

// Whether a check is still made as often, and as closely, as the one whose place it took.

/** A tolerance is often rounded when it is written in another form. */
const TOLERANCE_SLACK = 1.5;
const LOOPS = ['for', '=>', '->', '|'];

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

/** A name that the check itself uses, such as an argument called `version`, is none of the platform's. */
export const asksAboutPlatform = (condition: Tokens, check: TestCheck): boolean =>
  namesPlatform(condition.filter((token) => !namesOf(check).has(token) && !namesOf(check.written).has(token)));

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
      !asksAboutPlatform(
        condition.filter((token) => isName(token)),
        now,
      ) &&
      condition.some((token) => checked.has(token) && !OWN_RECEIVER.test(token) && !isOfStyle(token)));
  // A callback that already checked only some of its calls, as a fake does, is made to pick them more closely.
  const isChoosy = old.guards > 0 && old.isInClosure && !added.some((condition) => mayHoldInCi(['!', ...condition]));
  // Whatever the other branch checks, the test now passes with another result.
  const admitsOtherResult =
    !now.isRepeated &&
    calledNames(now.subject).length > 0 &&
    added.some(
      (each) =>
        plainly(each).includes(`${plainly(now.subject)} =`) || plainly(each).includes(`${plainly(now.subject)} !`),
    );
  if (admitsOtherResult) return true;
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
export function shortfallOfCircumstances(old: TestCheck, now: TestCheck): Shortfall | undefined {
  if (widensTolerance(old, now))
    return { kind: 'tolerance_widened', isDoubtful: [old.tolerance, now.tolerance].includes(SOME_TOLERANCE) };
  if (now.guards > old.guards) return { kind: 'assertion_conditional', isDoubtful: !isGuardSuspect(old, now) };
  if (now.guards > 0 && now.guards === old.guards && turnsGuard(old, now))
    return { kind: 'assertion_conditional', isDoubtful: true };
  return undefined;
}
