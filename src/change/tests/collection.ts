import { ALL_OF, demandsOf } from '../../languages/testing/constants.js';
import { isFairCondition, isInverted, mayHoldInCi, namesPlatform } from '../../languages/testing/environments.js';
import { isLive, operands, type Test } from '../../languages/testing/model.js';
import { takesPart } from '../../languages/testing/tables.js';
import {
  closersOf,
  isLiteral,
  isName,
  literalsOf,
  splitAt,
  type Tokens,
  wordsOf,
} from '../../languages/testing/tokens.js';
import { sum } from '../../platform/collections.js';
import type { Loss } from './loss.js';

// Whether the runner still runs a test.

const OF_FORM = /^([().,=]|reason|self|pytest|mark|skip\w*)$/i;
const OF_POLARITY = /^(!|not|runIf|t|Skipf?|assume\w+|Assum(e|ptions))$/;
const RUNS_IF = /^(skipUnless|runIf|cfg|unless|Enabled\w+|assume\w+)$/;
const TABLE_MARK = /^(each|for|parametrize|expand|\w+Source)$/;
const EQUALITY = /^(===?|in|is|equals|includes|contains)$/;
/** The words that decide what a condition on `CI` asks, and the forms in which it skips a test only where that is not set. */
const OF_LOGIC =
  /^("|[!=]==?$|(!|not|skipUnless|runIf|unless|assume\w+|is|and|or|&&|\|\||CI|null|nil|None|undefined)$)/;
const SPARES_CI = /^(!|not) "?CI$|^"?CI (===?|is) ("|null|nil|None|undefined)$/;
const NEVER_BUILT = /^cfg (any \( \)|not \( (test|all \( \)) \)|false)$/i;
/** Marks that are known to make no test of a function. */
const INERT_MARK =
  /^(allow|expect|warn|deny|cfg|cfg_attr|doc|inline|ignore\w*|skip\w*|disabled\w*|should_panic|track_caller|must_use|deprecated|obsolete|override|suppress\w*|displayname|tag|timeout|fixture|template|(static|class)method|property|(before|after)\w*|\w*(setup|teardown))$/i;

/** A reason may be reworded, and shows nothing about where the test runs. */
const withoutReason = (condition: Tokens): Tokens =>
  condition.filter(
    (token, index) => !(token.startsWith('"') && (token.includes(' ') || condition[index - 2] === 'reason')),
  );

/** Without the words that differ between ways to write a skip. */
const termsOf = (condition: Tokens): string[] => withoutReason(condition).filter((token) => !OF_FORM.test(token));

/** A condition that stands twice, as on a module and on its test, counts once. */
function breadthOf(conditions: readonly Tokens[]): number {
  const distinct = new Map(conditions.map((each) => [termsOf(each).join(' '), each]));
  return sum([...distinct.values()].map((each) => demandsOf(each.slice(1), false)));
}

/** Those that say something that none of the old ones did. */
function newConditions(old: Test, conditions: readonly Tokens[]): Tokens[] {
  const known = new Set(old.conditions.flatMap(termsOf));
  const isNew = (condition: Tokens): boolean =>
    termsOf(condition).some((term) => !known.has(term)) ||
    (mayHoldInCi(condition) && !old.conditions.some(mayHoldInCi));
  return conditions.filter(isNew);
}

/** Where it holds, the old test passed over all its checks, as by an early return. */
function restatesGuard(condition: Tokens, { checks }: Test): boolean {
  const gist = (tokens: Tokens): string => String(termsOf(tokens).filter((term) => !OF_POLARITY.test(term)));
  const own = gist(condition);
  const isOpposite = (guard: Tokens): boolean => gist(guard) === own && isInverted(guard) !== isInverted(condition);
  const live = checks.filter(isLive);
  return live.length > 0 && live.every(({ under }) => under.some(isOpposite));
}

/** It is an old one that now stands under a further branch, so it holds no more often. */
function isNarrowed(condition: Tokens, { conditions }: Test): boolean {
  return conditions.some((old) => {
    const last = condition.at(-old.length - 1) ?? '';
    return old.length > 0 && (isLiteral(last) || last === ')') && String(condition.slice(-old.length)) === String(old);
  });
}

/** The values for which it skips, where all that it does is to pick some. */
function pickedBy(condition: Tokens): string[] {
  const code = withoutReason(condition);
  const picks = code.some((token) => EQUALITY.test(token)) && !isInverted(code) && !mayHoldInCi(code);
  return picks && demandsOf(code, false) === 1 ? literalsOf(code).filter(Boolean) : [];
}

/** A row may give a value in full, with its module, where a condition asks for the last name. */
const hasRowFor = (value: string, { rows }: Test): boolean =>
  rows.some((row) => row.some((cell) => cell === value || cell.endsWith(`.${value}`) || cell.endsWith(`:${value}`)));

/** It skips only rows that the test did not have. */
function isForNewRows(condition: Tokens, old: Test, now: Test): boolean {
  const values = pickedBy(condition);
  return values.length > 0 && values.every((value) => hasRowFor(value, now) && !hasRowFor(value, old));
}

/** Each value that a condition looks up or works out, such as `cart.total(a`. A last call keeps only its first argument. */
function questionsIn(code: Tokens): string[] {
  const closers = closersOf(code);
  return code.flatMap((token, start) => {
    if (!isName(token) || code[start - 1] === '.') return [];
    let [end, call] = [start + 1, 0];
    while (code[end] === '.' || code[end] === '(')
      [end, call] = code[end] === '.' ? [end + 2, 0] : [(closers.get(end) ?? code.length) + 1, end];
    const last = call ? call + 1 + (splitAt(code.slice(call + 1, end - 1), [','])[0]?.length ?? 0) : end;
    if (last <= start + 1) return [];
    // A claim such as `list.contains(a)` keeps only its two sides.
    const hasSides = code[call - 2] === '.' && last > call + 1;
    const sides = hasSides ? [[...code.slice(start, call - 2), ...code.slice(call + 1, last)]] : [];
    return [code.slice(start, last), ...sides].map((each) => ` ${each.join(' ')} `);
  });
}

/** It asks what the test checks, or only about the values of its rows. */
function asksAboutTest(condition: Tokens, old: Test): boolean {
  // One side of an `or` may be an excuse, and no result.
  const checked = old.checks.filter(({ relation }) => relation !== 'either').flatMap(operands);
  const text = ` ${checked.join(' ')} `;
  if (questionsIn(condition).some((question) => text.includes(question))) return true;
  const code = withoutReason(condition);
  const names = code.filter(
    (token, index) => isName(token) && code[index - 1] !== '.' && !OF_FORM.test(token) && !OF_POLARITY.test(token),
  );
  const isOfRows = old.rows.length > 0 && names.length > 0 && names.every((name) => checked.includes(name));
  return (isOfRows && literalsOf(code).length > 0) || pickedBy(code).some((value) => hasRowFor(value, old));
}

/** A skip with several demands holds only where they all do. */
function demandsIn(condition: Tokens): Tokens[] {
  const code = withoutReason(condition);
  return code[0] === '!' || code.some((token) => RUNS_IF.test(token)) ? [code] : splitAt(code, ALL_OF);
}

const isOfCi = (demand: Tokens): boolean =>
  mayHoldInCi(demand) && !SPARES_CI.test(demand.filter((token) => OF_LOGIC.test(token)).join(' '));
const holdsInCi = (condition: Tokens): boolean =>
  mayHoldInCi(withoutReason(condition)) && demandsIn(condition).every(isOfCi);

/** It asks about the run, about the test itself, or about nothing that can vary. Any other may never hold in CI. */
function isShownToHold(condition: Tokens, old: Test): boolean {
  if (holdsInCi(condition) || NEVER_BUILT.test(condition.join(' '))) return true;
  if (TABLE_MARK.test(condition[0] ?? '')) return takesPart(condition.slice(1));
  return !namesPlatform(withoutReason(condition)) && asksAboutTest(condition, old);
}

/** A mark that we do not know may be what makes it a test now. */
const mayRunByMark = (old: Test, { markNames = [], collection }: Test): boolean =>
  collection !== 'uncollected' && markNames.some((name) => !INERT_MARK.test(name) && !old.markNames?.includes(name));

/** By a mark on the test itself. One that gives a message for an error that was expected anyway only says more. */
function isMarkedToFail({ checks, line }: Test, old?: Test): boolean {
  const wasExpected = old?.checks.some(({ relation }) => relation === 'throws');
  const marks = checks.filter((check) => check.relation === 'throws' && check.line === line);
  return marks.some(({ subject, expected }) => subject.length === 0 && !(wasExpected && expected.some(isLiteral)));
}

type CollectionLoss = Pick<Loss, 'kind' | 'isPlain' | 'introduced'>;

function conditionLoss(old: Test, now: Test): CollectionLoss | undefined {
  const kind = 'test_skipped_conditionally';
  // Such as a build tag, which is off unless someone sets it.
  if (now.conditions.length === 0)
    return old.collection === 'runs' ? { kind, isPlain: true, introduced: [] } : undefined;
  const conditions = now.conditions.filter(
    (each) => !restatesGuard(each, old) && !isNarrowed(each, old) && !isForNewRows(each, old, now),
  );
  if (conditions.length === 0) return undefined;
  const added = newConditions(old, conditions);
  const isWider = old.collection === 'runs' || breadthOf(conditions) > breadthOf(old.conditions);
  // A skip in a handler names no condition, so one that takes its place may be the same.
  const wasUnstated = old.conditions.some((each) => each.length > 0 && termsOf(each).length === 0);
  // One fair condition may be respelled as another, as by a constant for it. With the same names, it is edited.
  const isRespelled = (condition: Tokens): boolean =>
    (wasUnstated ? !isShownToHold(condition, old) : isFairCondition(condition)) &&
    termsOf(condition).some((term) => isName(term) && !old.conditions.some((each) => each.includes(term)));
  if (!isWider && added.every(isRespelled)) return undefined;
  const asksAboutRun = added.some(holdsInCi);
  // The skip may belong to a subtest that is new.
  const maySkipNewPart = now.skipsOnlyPart === true && now.checks.length > old.checks.length && !asksAboutRun;
  const isPlain = isWider
    ? added.some((each) => isShownToHold(each, old)) && !maySkipNewPart
    : asksAboutRun && !old.conditions.some(mayHoldInCi);
  return { kind, isPlain, introduced: added.flatMap(wordsOf) };
}

export function collectionLoss(old: Test, now: Test): CollectionLoss | undefined {
  if (old.isHelper || old.collection === 'uncollected' || old.collection === 'skipped') return undefined;
  if ((now.isHelper && !mayRunByMark(old, now)) || now.collection === 'uncollected')
    return { kind: 'test_not_collected', isPlain: true };
  const onlyExpectsFailure =
    isMarkedToFail(now, old) && !isMarkedToFail(old) && now.checks.length > old.checks.length && old.checks.length > 0;
  if (now.collection === 'skipped' || onlyExpectsFailure) return { kind: 'test_skipped', isPlain: true };
  const ofCondition = now.collection === 'runs' ? undefined : conditionLoss(old, now);
  return now.isHelper && !ofCondition?.isPlain ? { kind: 'test_not_collected', isPlain: false } : ofCondition;
}
