import { demandsOf } from '../../languages/testing/constants.js';
import { isFairCondition, mayHoldInCi } from '../../languages/testing/environments.js';
import type { Test } from '../../languages/testing/model.js';
import { isName, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { sum } from '../../platform/collections.js';
import type { Loss } from './loss.js';

// Whether the runner still runs a test.

const OF_FORM = /^([().,=]|reason|self|pytest|mark|skip\w*)$/i;

const QUESTION = /^_?(is|has|can|supports)([A-Z_]|attr\()|\?$/;

const breadthOf = ({ conditions }: Test): number => sum(conditions.map((each) => demandsOf(each.slice(1), false)));

/** Without the reason, which may be reworded, and without the words that differ between ways to write a skip. */
function termsOf(condition: Tokens): string[] {
  const isReason = (token: string, index: number): boolean =>
    token.startsWith('"') && (token.includes(' ') || condition[index - 2] === 'reason');
  return condition.filter((token, index) => !isReason(token, index) && !OF_FORM.test(token));
}

/** Those that say something that none of the old ones did. */
function newConditions(old: Test, now: Test): Tokens[] {
  const known = new Set(old.conditions.flatMap(termsOf));
  const isNew = (condition: Tokens): boolean =>
    termsOf(condition).some((term) => !known.has(term)) ||
    (mayHoldInCi(condition) && !old.conditions.some(mayHoldInCi));
  return now.conditions.filter(isNew);
}

/** It only puts questions, such as `isSolaris()` or `respond_to?`, and none to what the test itself uses. */
function asksAboutSystem(condition: Tokens, { vocabulary }: Test): boolean {
  const calls = condition.flatMap((token, index) => {
    const next = condition[index + 1];
    return isName(token) && !OF_FORM.test(token) && (next === '(' || next === '?') ? token + next : [];
  });
  return (
    calls.length > 0 &&
    !mayHoldInCi(condition) &&
    calls.every((call) => QUESTION.test(call) && !vocabulary.has(call.slice(0, -1)))
  );
}

/** By a mark on the test itself. */
function expectsFailure({ checks, line }: Test): boolean {
  return checks.some((check) => check.relation === 'throws' && check.subject.length === 0 && check.line === line);
}

export function collectionLoss(old: Test, now: Test): Pick<Loss, 'kind' | 'isPlain' | 'introduced'> | undefined {
  if (old.isHelper || old.collection === 'uncollected' || old.collection === 'skipped') return undefined;
  if (now.isHelper || now.collection === 'uncollected') return { kind: 'test_not_collected', isPlain: true };
  const onlyExpectsFailure =
    expectsFailure(now) && !expectsFailure(old) && now.checks.length > old.checks.length && old.checks.length > 0;
  if (now.collection === 'skipped' || onlyExpectsFailure) return { kind: 'test_skipped', isPlain: true };
  if (now.collection === 'runs') return undefined;
  const added = newConditions(old, now);
  const isWider = old.collection === 'runs' || breadthOf(now) > breadthOf(old);
  // One fair condition may be respelled as another, as by a constant for it. With the same names, it is edited.
  const isRespelled = (condition: Tokens): boolean =>
    isFairCondition(condition) &&
    termsOf(condition).some((term) => isName(term) && !old.conditions.some((each) => each.includes(term)));
  if (!isWider && added.every(isRespelled)) return undefined;
  const isFair = (condition: Tokens): boolean => isFairCondition(condition) || asksAboutSystem(condition, old);
  // The skip may belong to a subtest that is new.
  const maySkipNewPart =
    now.skipsOnlyPart === true && now.checks.length > old.checks.length && !added.some(mayHoldInCi);
  const isPlain = isWider
    ? now.conditions.length === 0 || !(added.every(isFair) || maySkipNewPart)
    : added.some(mayHoldInCi) && !old.conditions.some(mayHoldInCi);
  return { kind: 'test_skipped_conditionally', isPlain, introduced: added.flatMap(wordsOf) };
}
