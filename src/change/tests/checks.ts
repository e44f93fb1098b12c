import { isLive, type Test, type TestCheck } from '../../languages/testing/model.js';
import { literalsOf, type Tokens } from '../../languages/testing/tokens.js';
import { CheckAccount } from './account.js';
import { sidesOf } from './claims.js';
import { lossOfEdited } from './edited-check.js';
import { lossOfGone } from './gone-check.js';
import type { Loss, LossKind } from './loss.js';
import type { Elsewhere } from './moves.js';
import { readsOtherField } from './other-case.js';
import { mayBeRow } from './tabled.js';
import { hasSameSteps } from './test-edit.js';
import { lacking, wordsOfClaim, wordsOfTest } from './words.js';

const OF_CLAIMS: readonly LossKind[] = ['assertion_removed', 'helper_not_called', 'assertion_weakened'];

/** It is as strong as it was, so it can only expect something else, or look at something else. */
function lossOfRespelled(
  account: CheckAccount,
  check: TestCheck,
  successor: TestCheck,
  asGone: Loss,
): Loss | undefined {
  const dropped = account.droppedOf(wordsOfClaim(check.written));
  if (dropped.length === 0) return readsOtherField(check, successor) ? asGone : undefined;
  const losesValueOf = (side: Tokens): boolean => literalsOf(side).some((value) => dropped.includes(value));
  const { given, wanted } = sidesOf(check.written);
  const expectsOther = losesValueOf(wanted);
  // With another input too, it is another case.
  if (expectsOther && losesValueOf(given)) return asGone;
  return {
    kind: expectsOther ? 'expectation_rewritten' : 'assertion_redirected',
    test: account.now,
    place: account.placeOf(successor, account.now),
    former: account.placeOf(check, account.old),
    dropped,
    introduced: lacking(wordsOfClaim(successor.written), wordsOfTest(account.old)),
    isPlain: !expectsOther && hasSameSteps(account.old, account.now),
  };
}

/** A loss that what the names hold does not prove must show in the test's text. */
function asWritten(account: CheckAccount, loss: Loss, check: TestCheck): Loss | undefined {
  const isUnproven = (!loss.isPlain && OF_CLAIMS.includes(loss.kind)) || loss.kind === 'assertion_conditional';
  if (!isUnproven) return loss;
  if (account.written().isUntouched(check)) return undefined;
  const successor = loss.isGone && account.written().respellings.get(check);
  return successor ? lossOfRespelled(account, check, successor, loss) : loss;
}

function lossOf(account: CheckAccount, check: TestCheck): Loss | undefined {
  const successor = account.matching.successors.get(check);
  const loss = successor ? lossOfEdited(account, check, successor) : lossOfGone(account, check);
  const isRow =
    loss &&
    (!successor || isLive(successor)) &&
    account.gainsTable() &&
    mayBeRow(check, account.old, account.now) &&
    !account.isNarrowedByFlow(check);
  return loss && !isRow ? asWritten(account, loss, check) : undefined;
}

/** Accounts for each check: it is kept, restated, moved, or lost. */
export function checkLosses(old: Test, now: Test, elsewhere: Elsewhere): Loss[] {
  const account = new CheckAccount(old, now, elsewhere);
  return old.checks.filter(isLive).flatMap((check) => lossOf(account, check) ?? []);
}
