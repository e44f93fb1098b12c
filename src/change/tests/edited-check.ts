import { isFairCondition, mayHoldInCi } from '../../languages/testing/environments.js';
import { isLive, keyOf, STRENGTH, type TestCheck, valuesOf } from '../../languages/testing/model.js';
import { isName } from '../../languages/testing/tokens.js';
import type { CheckAccount } from './account.js';
import { asksAboutPlatform, leavesLoop } from './circumstances.js';
import { isAsStrong, sharesOperand, sidesOf } from './claims.js';
import { lossOfGone } from './gone-check.js';
import { isUnderHarmlessGuard } from './guards.js';
import { expectsOtherText, isRetuned, isRewording, keepsAllTerms, readsOtherThing, wrapsWhole } from './laxer.js';
import type { Loss, LossKind } from './loss.js';
import { isOfOtherCase } from './other-case.js';
import { blursBothSides, cutsResult, isProjection, picksOnePart } from './says-less.js';
import type { Shortfall } from './shortfall.js';
import { rewritesHandler } from './test-edit.js';
import { isOfStyle, lacking, wordsOfClaim, wordsOfTest } from './words.js';

// What is lost where another check took the place of one.

const OF_VALUES: readonly LossKind[] = ['expectation_rewritten', 'input_rewritten'];

const isOfSameThing = (old: TestCheck, now: TestCheck): boolean =>
  isSurelyEdited(old, now) ||
  lacking(
    sidesOf(old).given.filter((token) => isName(token)),
    wordsOfClaim(now),
  ).every(isOfStyle);

/** An unknown matcher cannot be ranked, except above a check that only asks for something to be there. */
const restsOnGuess = (old: TestCheck, now: TestCheck): boolean =>
  old.relation !== now.relation &&
  (now.isGuessed ? now.strength < old.strength : old.isGuessed === true && now.strength > STRENGTH.exists);

/** Whether one check is surely the other, edited. */
function isSurelyEdited(old: TestCheck, now: TestCheck): boolean {
  return (
    keyOf(old) === keyOf(now) ||
    now.strength === STRENGTH.nothing ||
    isProjection(old, now) ||
    picksOnePart(old, now) ||
    cutsResult(old, now) ||
    blursBothSides(old, now) ||
    wrapsWhole(old, now) ||
    sharesOperand(old, now) ||
    sharesOperand(old.written, now.written)
  );
}

/** A value that the test both puts in and expects back may be respelled in both places. */
function echoesInput(account: CheckAccount, check: TestCheck, successor: TestCheck): boolean {
  const dropped = lacking(valuesOf(check), wordsOfClaim(successor));
  return (
    dropped.length > 0 &&
    dropped.every((value) => account.repeatedValues().has(value) && !wordsOfTest(account.now).has(value))
  );
}

/** A helper that gains a way round its checks gains it for every test, which is seldom for the sake of one mode. */
function isOpenToDoubt(account: CheckAccount, { kind, isDoubtful = false }: Shortfall, successor: TestCheck): boolean {
  const [condition = []] = successor.under.slice(-1);
  const opensHelper = kind === 'assertion_conditional' && account.hasSameText() && !isFairCondition(condition);
  return isDoubtful && !opensHelper;
}

/** Each branch expects a value of the same thing, or the outcome on its own platform or version. */
function isMadeInEachBranch(
  account: CheckAccount,
  check: TestCheck,
  { kind, isDoubtful }: Shortfall,
  successor: TestCheck,
): boolean {
  const isOfPlatform = asksAboutPlatform(successor.under.at(-1) ?? [], successor);
  const isOtherBranch = (other: TestCheck): boolean =>
    other !== successor &&
    other.hasAlternative === true &&
    String(other.under) !== String(successor.under) &&
    (isOfPlatform || sharesOperand(check, other)) &&
    isAsStrong(check, other);
  const mayBe =
    kind === 'assertion_conditional' && isDoubtful && successor.hasAlternative && isAsStrong(check, successor);
  return (
    mayBe === true &&
    !successor.under.some((each) => mayHoldInCi(each)) &&
    account.pool.candidatesFor(check).some(isOtherBranch)
  );
}

function isPlainEdit(
  account: CheckAccount,
  { kind, isForced }: Shortfall,
  check: TestCheck,
  successor: TestCheck,
): boolean {
  if (!isLive(successor)) return isSurelyEdited(check, successor) || !account.isReworked();
  // Other values are right in a test that does something else.
  if (OF_VALUES.includes(kind))
    return account.doesTheSame() && !echoesInput(account, check, successor) && check.library === successor.library;
  if (account.changesLibrary()) return false;
  if (kind === 'assertion_weakened' && restsOnGuess(check, successor)) return false;
  if (kind === 'assertion_conditional' && successor.under.length === 0 && rewritesHandler(account.old, account.now))
    return false;
  if (account.isNarrowedByFlow(check, successor)) return true;
  // Branches that become one make their checks in other terms, and a rewritten test has a flow of its own.
  if (check.hasAlternative && successor.guards < check.guards) return false;
  if (kind === 'assertion_conditional' && !account.hasSameText() && account.isReworked()) return false;
  if (
    kind === 'assertion_conditional' &&
    successor.under.length === 0 &&
    successor.isInClosure &&
    account.gains().hasSureCheck(check)
  )
    return false;
  const readsTheSame = kind === 'assertion_weakened' && keyOf(check.written) === keyOf(successor.written);
  if (readsTheSame) return account.hasSameText() || account.isOnlyEdit();
  if (kind === 'assertion_weakened' || kind === 'tolerance_widened') {
    if (expectsOtherText(check, successor)) return false;
    if (account.gains().mayCarry(check, successor)) return false;
  }
  if (isSurelyEdited(check, successor)) return true;
  const asksNothingNew =
    kind !== 'assertion_weakened' ||
    isForced === true ||
    (!readsOtherThing(check, successor, account.now.locals) && !keepsAllTerms(check, successor, account.now));
  return account.isOnlyEdit() && !account.isReworked() && !account.rewritesValues() && asksNothingNew;
}

export function lossOfEdited(account: CheckAccount, check: TestCheck, successor: TestCheck): Loss | undefined {
  const shortfall = account.shortfallOf(check, successor);
  if (
    (!shortfall || OF_VALUES.includes(shortfall.kind)) &&
    !account.hasSameText() &&
    !account.isReworked() &&
    isOfOtherCase(check, successor, [account.old, account.now])
  )
    return lossOfGone(account, check, successor);
  if (!shortfall) return account.isLeftOutOfTable(check) ? lossOfGone(account, check) : undefined;
  // Another check of another thing is no edit of this one, and a change of the source does not explain it.
  if (shortfall.kind === 'expectation_rewritten' && !isOfSameThing(check, successor))
    return lossOfGone(account, check, successor);
  const staysInLoop = !leavesLoop(check, successor, { isItem: account.isItem });
  if (staysInLoop && account.isRestated(check, successor)) return undefined;
  if (isMadeInEachBranch(account, check, shortfall, successor)) return undefined;
  if (shortfall.kind === 'assertion_conditional' && isUnderHarmlessGuard(check, successor, [account.old, account.now]))
    return undefined;
  const hasMoved = account.hasMoved(check);
  // Where a weaker check stands in its place, the test itself says less, wherever else the check is now made.
  if (hasMoved && !sharesOperand(check, successor) && !sharesOperand(check.written, successor.written))
    return undefined;
  const dropped = lacking(wordsOfClaim(check), wordsOfClaim(successor));
  const introduced = lacking(wordsOfClaim(successor), wordsOfClaim(check));
  return {
    kind: shortfall.kind,
    test: account.now,
    place: account.placeOf(successor, account.now),
    former: account.placeOf(check, account.old),
    dropped,
    introduced,
    isRoutine: OF_VALUES.includes(shortfall.kind)
      ? isRewording(dropped, introduced)
      : isLive(successor) && successor.guards <= check.guards && isRetuned(check, successor),
    isPlain:
      !isOpenToDoubt(account, shortfall, successor) &&
      isPlainEdit(account, shortfall, check, successor) &&
      !(hasMoved && isLive(successor)),
  };
}
