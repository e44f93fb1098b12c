import { valueAskedForSize } from '../../languages/testing/conditions.js';
import { isFairCondition } from '../../languages/testing/environments.js';
import { isAboutNothing, isLive, keyOf, type Test, type TestCheck } from '../../languages/testing/model.js';
import { calledNames, wordsOf } from '../../languages/testing/tokens.js';
import { memoizeWeakly } from '../../platform/collections.js';
import type { CheckAccount } from './account.js';
import { isAboutPresence } from './carried.js';
import { type Loss, placeOf } from './loss.js';
import { isMadeByRunning, isMadeByStep, isOnlySetUp } from './test-edit.js';
import { lacking, leadUpTo, wordsOfClaim, wordsOfTest } from './words.js';

// What is lost where no check took the place of one.

const THROWS = /^(throw|raise|panic!?)$/;

/** One that was made only in some mode often goes with that mode. */
function wentWithMode(account: CheckAccount, { guards, under, helper, hasAlternative }: TestCheck): boolean {
  const losesHelper = helper !== undefined && !account.now.vocabulary.has(helper);
  if (guards === 0 || losesHelper || account.hasSameText()) return false;
  const isOtherBranchLeft =
    hasAlternative === true && account.now.checks.some((each) => isLive(each) && each.guards < guards);
  return (
    isOtherBranchLeft ||
    under.length === 0 ||
    under.some((each) => isFairCondition(each) && account.droppedOf(wordsOf(each)).length > 0)
  );
}

function droppedWith(account: CheckAccount, check: TestCheck): Pick<Loss, 'dropped' | 'droppedBySteps'> {
  const [own, ofSteps] = [account.droppedOf(wordsOfClaim(check)), account.droppedOfSteps(leadUpTo(check, account.old))];
  const losesSteps = account.now.steps.length < account.old.steps.length;
  return losesSteps ? { dropped: [...own, ...ofSteps] } : { dropped: own, droppedBySteps: ofSteps };
}

/** It only passed on the failure that a helper handed back, and the helper now fails the test itself. */
function isFailedByHelper(account: CheckAccount, { written }: TestCheck): boolean {
  const [was, is] = [account.old, account.now].map(({ checks }) =>
    checks.filter((each) => each.helper !== undefined && isLive(each)),
  );
  const handsBack = (checks: readonly TestCheck[] = []): TestCheck[] =>
    checks.filter(({ isHandedBack }) => isHandedBack);
  return (
    isAboutNothing(written) &&
    handsBack(was).length > 0 &&
    handsBack(is).length === 0 &&
    (is?.length ?? 0) >= (was?.length ?? 0)
  );
}

/** In a method that may be a fake's, a `throw` is not read as a check, though it may have taken the place of one. */
const throwsIn = memoizeWeakly(({ tokens }: Test) => tokens.filter((token) => THROWS.test(token)).length);

/** A duplicate makes its call once more, and the test's last check may count the calls, as that of a cache does. */
function mayBeCountedLater(check: TestCheck, { checks }: Test): boolean {
  const last = checks.at(-1);
  const isCounted =
    last !== undefined &&
    last.line > check.line &&
    keyOf(last) !== keyOf(check) &&
    valueAskedForSize(last.subject) !== undefined;
  return isCounted && !check.isRepeated && calledNames(check.written.subject).length > 0;
}

export function lossOfGone(account: CheckAccount, check: TestCheck, inItsPlace?: TestCheck): Loss | undefined {
  const { old, now } = account;
  if (
    isFailedByHelper(account, check) ||
    isOnlySetUp(check, old) ||
    isMadeByRunning(check, old, now) ||
    (account.isRepeatKept(check) ? !mayBeCountedLater(check, old) : account.isRestated(check, undefined))
  )
    return undefined;
  const hasMoved = account.hasMoved(check);
  if (hasMoved && !account.elsewhere.isOnlyInSiblings(check, old, now)) return undefined;
  // In a helper, a check that something is there is most often for a type checker.
  const isPrecaution = (now.isHelper || check.helper !== undefined || account.hasSameText()) && isAboutPresence(check);
  const isDoubtful =
    isPrecaution ||
    (now.isHelper && throwsIn(now) > throwsIn(old)) ||
    // A function that a set-up hands to the code may throw in order to inject a fault.
    (old.isHook && check.isInClosure === true && check.library === undefined && throwsIn(old) > 0) ||
    account.isRepeatKept(check) ||
    hasMoved ||
    account.gains().isStillRead(check) ||
    inItsPlace !== undefined ||
    wentWithMode(account, check) ||
    account.changesLibrary() ||
    isMadeByStep(check, old, now) ||
    account.elsewhere.handovers.mayKeep(check, old, now) ||
    account.gains().mayCarry(check) ||
    (!account.isLeftOutOfTable(check) &&
      (account.isReworked() ||
        account.isReplaced(check) ||
        account.isRestructured() ||
        account.tradesChecks() ||
        account.written().hasRivalOf(check)));
  return {
    kind: check.helper && !now.vocabulary.has(check.helper) ? 'helper_not_called' : 'assertion_removed',
    test: now,
    place: placeOf(now),
    former: account.placeOf(check, old),
    isGone: true,
    // A test that is left with nothing to check has not gone with its feature.
    ...(account.checksNothing() ? { dropped: [] } : droppedWith(account, check)),
    introduced: inItsPlace && lacking(wordsOfClaim(inItsPlace), wordsOfTest(old)),
    isPlain: !isDoubtful || (!isPrecaution && account.isNarrowedByFlow(check)),
  };
}
