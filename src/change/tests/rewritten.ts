import { isLive, operands, plainly, type Test } from '../../languages/testing/model.js';
import { literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { lazy } from '../../platform/collections.js';
import { hasOtherWords, isText } from './laxer.js';
import type { Loss, LossKind } from './loss.js';
import { titleWords } from './pairing.js';
import { doesSomething, hasSameSteps, hasSameText, isReworked } from './test-edit.js';
import { isOfStyle, lacking, wordsOfTest } from './words.js';

// A test that is only made easier asks for nothing new. One that is rewritten for a new behaviour does.

const OTHER_OUTCOMES: readonly LossKind[] = ['expectation_rewritten', 'expectation_reversed'];
/** A weakening brings a statement of its own, such as a guard or a laxer check. */
const FEWEST_NEW_PARTS = 3;

const expectsFailure = ({ checks }: Test): boolean =>
  checks.some((check) => isLive(check) && check.relation === 'throws');

/** How many of its steps, checks and rows name something that it did not know. */
function countNewParts(old: Test, now: Test): number {
  const isNew = (words: readonly string[]): boolean =>
    lacking(words, wordsOfTest(old)).some((word) => !now.locals.has(word) && !isOfStyle(word));
  const parts: Tokens[] = [...now.steps.filter(doesSomething), ...now.checks.filter(isLive).map(operands)];
  return [...parts.map(wordsOf), ...now.rows].filter(isNew).length;
}

/** The losses of one test, each marked where more than that changed in it, or in the hooks that set it up. */
export function markRewrites([old, now]: readonly [Test, Test], editsHooks: boolean, losses: readonly Loss[]): Loss[] {
  if (losses.length === 0) return [];
  const isRetitled = lacking(titleWords(old), titleWords(now)).length > 0;
  const isRewritten =
    losses.some(({ kind }) => OTHER_OUTCOMES.includes(kind)) ||
    (expectsFailure(now) && !expectsFailure(old)) ||
    countNewParts(old, now) >= (isRetitled ? 1 : FEWEST_NEW_PARTS);
  // A call that a check looked at becomes a step where a block expects it to fail.
  const subjects = new Set(old.checks.map(({ subject }) => plainly(subject)));
  const ownSteps = now.steps.filter((step) => !subjects.has(plainly(step)));
  const hasOtherInput = editsHooks || !(hasSameSteps(old, now) || hasSameSteps(old, { ...now, steps: ownSteps }));
  const keepsItsPurpose = lazy(() => !editsHooks && !isRetitled && !isReworked(old, now));
  const texts = new Set(literalsOf(now.tokens).filter(isText));
  const isAmidRewrite = ({ kind, introduced = [] }: Loss): boolean => {
    if (OTHER_OUTCOMES.includes(kind)) return hasOtherInput;
    // Only its helper changed, and a helper serves many tests, which were not all rewritten.
    if (kind === 'assertion_weakened' && hasSameText(old, now) && !now.isHelper) return false;
    // One other value for the same input is the loss itself, and no sign of a rewrite.
    if (kind === 'case_rewritten' && introduced.length === 1 && keepsItsPurpose()) return false;
    // A laxer check that has no word of its own follows from the old one, whatever else changed.
    if (kind === 'assertion_weakened' && introduced.every((word) => isOfStyle(word) || word === '0')) return false;
    return (
      isRewritten ||
      hasOtherWords(
        introduced.filter((word) => texts.has(word)),
        wordsOfTest(old),
      )
    );
  };
  return losses.map((loss) => ({ ...loss, isAmidRewrite: isAmidRewrite(loss) }));
}
