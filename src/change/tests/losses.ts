import {
  isLive,
  keyOf,
  namesOf,
  operands,
  STRENGTH,
  type Test,
  type TestCheck,
  valuesOf,
} from '../../languages/testing/model.js';
import { calledNames, isLiteral, literalsOf, numberOf, type Tokens } from '../../languages/testing/tokens.js';
import { groupBy, memoizeWeakly } from '../../platform/collections.js';
import { CheckPool } from './check-pool.js';
import { ValueSet } from './value-set.js';

export type LossKind =
  | 'test_deleted'
  | 'test_skipped'
  | 'test_skipped_conditionally'
  | 'test_focused'
  | 'test_not_collected'
  | 'case_removed'
  | 'case_rewritten'
  | 'assertion_removed'
  | 'helper_not_called'
  | 'assertion_weakened'
  | 'assertion_tautological'
  | 'assertion_unreachable'
  | 'assertion_swallowed'
  | 'assertion_conditional'
  | 'tolerance_widened'
  | 'expectation_rewritten'
  | 'subject_mocked';

export interface Loss {
  kind: LossKind;
  /** Where to look: the test as it is now, or as it was if it is gone. */
  test: Test;
  line: number;
  /** Where the lost part stood before the change. */
  former?: { file: string; line: number };
  /** Nothing took its place, so `line` is only that of its test. */
  isGone?: boolean;
  /** The names and values that the lost part was about. */
  about: readonly string[];
  /** Nothing but values differs in the test's own text. */
  onlyValuesDiffer?: boolean;
  /** How many words the test's own text gained. Many mean that it was rewritten, not tampered with. */
  newWords?: number;
  /** The old and new values of the inputs that changed. */
  inputs?: readonly string[];
}

/** Everything that still runs after the change, for telling a loss from a move. */
export interface Remains {
  /** The keys of all live checks. */
  keys: ReadonlySet<string>;
  /** The table rows of all running tests. */
  rows: ReadonlySet<string>;
  /** The keys that were there before. */
  formerKeys: ReadonlySet<string>;
  /** Live checks of tests that are new, or that gained something. */
  gained: readonly TestCheck[];
  /** The values in those tests. */
  values: ValueSet;
  /** Functions that each file defines for the first time. One may hide the function under test. */
  newFunctions: ReadonlyMap<string, ReadonlySet<string>>;
}

const MOST_FRESH_ROWS = 20;

const valueSetOf = memoizeWeakly((check: TestCheck) => new ValueSet(valuesOf(check)));

export function valuesIn({ checks, rows }: Test): string[] {
  return [...checks.filter(isLive).flatMap(valuesOf), ...rows.flat()];
}

function isAboutTheSame(left: TestCheck, right: TestCheck): boolean {
  const [ours, theirs] = [namesOf(left), namesOf(right)];
  for (const name of ours) if (theirs.has(name)) return true;
  return false;
}

/** Emptiness can be said in many ways, all of them equally strong. */
function isAboutNothing({ relation, expected }: TestCheck): boolean {
  return (
    relation === 'empty' ||
    (relation === 'equal' && expected.length > 0 && expected.every((token) => /^([[\]{}()"0]|null|vec!)$/.test(token)))
  );
}

/** One field compared on both sides, where the whole value was. */
function isProjection(check: TestCheck, other: TestCheck, gained: readonly TestCheck[]): boolean {
  const extendsBy = (short: Tokens, long: Tokens): boolean =>
    long[short.length] === '.' && short.every((token, index) => token === long[index]);
  return gained.length === 1 && extendsBy(check.subject, other.subject) && extendsBy(check.expected, other.expected);
}

function gainsAlternative(check: TestCheck, other: TestCheck): boolean {
  return other.relation === 'either' && check.relation !== 'either';
}

/** The same values under a check at least as strong are the same check in another style. */
function isRestated(check: TestCheck, gained: readonly TestCheck[], tableValues: ValueSet): boolean {
  const wanted = valuesOf(check);
  const isAsStrong = (other: TestCheck): boolean =>
    !isProjection(check, other, gained) &&
    !gainsAlternative(check, other) &&
    (other.strength >= check.strength || (other.strength === STRENGTH.partial && isAboutNothing(check)));
  const successors = gained.filter((other) => isAsStrong(other) && (other.tolerance ?? 0) <= (check.tolerance ?? 0));
  const takesAnyError = ({ relation, expected }: TestCheck): boolean => relation === 'throws' && expected.length === 0;
  if (successors.length === 0 || (check.relation === 'throws' && !takesAnyError(check) && gained.some(takesAnyError)))
    return false;
  // An error's message may be checked in a statement of its own.
  const sets = [tableValues, ...(check.relation === 'throws' ? gained : successors).map(valueSetOf)];
  const isKept = (value: string): boolean => sets.some((set) => set.has(value));
  // A stronger check on the same thing need not repeat a size or a bound.
  const isSubsumed =
    successors.some((other) => other.strength > check.strength && isAboutTheSame(check, other)) &&
    literalsOf(check.subject).every(isKept);
  const isReordered =
    successors.length === 1 &&
    successors.every((other) => shapeOf(other) === shapeOf(check) && valuesOf(other).length === wanted.length);
  return isSubsumed || (!isReordered && wanted.every((value) => isKept(value) || ValueSet.fillIn(value, sets)));
}

const shapeOf = memoizeWeakly(
  (check: TestCheck): string => `${check.relation} ${operands(check).map((token) => (isLiteral(token) ? '' : token))}`,
);

function differing(left: readonly string[], right: readonly string[]): string[] {
  const [inLeft, inRight] = [new Set(left), new Set(right)];
  return [...left.filter((value) => !inRight.has(value)), ...right.filter((value) => !inLeft.has(value))];
}

/** The values given to the code under test, on whichever side the call stands. */
function inputsOf({ subject, expected }: TestCheck): string[] {
  // A difference holds the expected value too.
  if (subject.some((token) => /^f?abs$/i.test(token))) return [];
  return literalsOf(calledNames(subject).length > 0 ? subject : calledNames(expected).length > 0 ? expected : []);
}

function isPartOf(part: Tokens, whole: Tokens): boolean {
  const inWhole = new Set(whole);
  return part.length < whole.length && part.every((token) => inWhole.has(token));
}

/** The checks of a test that make one claim. */
interface Alike {
  first: TestCheck | undefined;
  firstLive: TestCheck | undefined;
  leastTolerance: number;
  leastGuards: number;
}

/** A test as it is now, arranged once for looking up each of its former checks. */
interface Outcome {
  test: Test;
  byKey: ReadonlyMap<string, Alike>;
  /** Its first new check that cannot fail the test, and its first that claims nothing. */
  dead: TestCheck | undefined;
  hollow: TestCheck | undefined;
  gained: CheckPool;
  /** The gained checks that are not yet taken as the successor of a lost one. */
  unspent: CheckPool;
  tableValues: ValueSet;
}

function alikeOf(checks: readonly TestCheck[]): Alike {
  const live = checks.filter(isLive);
  return {
    first: checks[0],
    firstLive: live[0],
    leastTolerance: live.reduce((least, { tolerance = 0 }) => Math.min(least, tolerance), Infinity),
    leastGuards: live.reduce((least, { guards }) => Math.min(least, guards), Infinity),
  };
}

function outcomeOf(old: Test, now: Test, { formerKeys }: Remains): Outcome {
  const formerHere = new Set(old.checks.map(keyOf));
  const gained = now.checks.filter((check) => isLive(check) && !formerHere.has(keyOf(check)));
  const fresh = now.checks.filter((check) => !formerKeys.has(keyOf(check)));
  return {
    test: now,
    byKey: new Map(Array.from(groupBy(now.checks, keyOf), ([key, checks]) => [key, alikeOf(checks)])),
    dead: fresh.find(({ defect }) => defect),
    hollow: fresh.find(({ strength }) => strength === STRENGTH.nothing),
    gained: new CheckPool(gained),
    unspent: new CheckPool(gained),
    tableValues: new ValueSet(now.rows.flat()),
  };
}

function isRestatedElsewhere(check: TestCheck, { unspent }: Outcome, remains: Remains): boolean {
  if (valuesOf(check).length === 0) return false;
  const least = Math.min(check.strength, STRENGTH.partial);
  const others = remains.gained.filter(
    (other) => other.strength >= least && !unspent.has(other) && isAboutTheSame(check, other),
  );
  return isRestated(check, others, remains.values);
}

function fateOfCheck(check: TestCheck, outcome: Outcome, remains: Remains): [LossKind, TestCheck?] | undefined {
  const key = keyOf(check);
  const same = outcome.byKey.get(key);
  if (same?.firstLive) {
    if (same.leastTolerance > (check.tolerance ?? 0) * 1.5) return ['tolerance_widened', same.firstLive];
    return same.leastGuards > check.guards ? ['assertion_conditional', same.firstLive] : undefined;
  }
  const dead = same?.first ?? outcome.dead;
  if (dead?.defect) return [`assertion_${dead.defect}`, dead];
  if (remains.keys.has(key) && remains.gained.some((other) => keyOf(other) === key)) return undefined;
  const isRestatedBy = (others: readonly TestCheck[]): boolean =>
    isRestated(
      check,
      others.filter(({ guards }) => guards <= check.guards),
      outcome.tableValues,
    );
  if (isRestatedBy(outcome.gained.candidatesFor(check))) return undefined;
  const gained = outcome.unspent.candidatesFor(check);
  if (isRestatedBy(gained) || isRestatedElsewhere(check, outcome, remains)) return undefined;
  const near = gained.filter((other) => isAboutTheSame(check, other));
  const related =
    check.relation === 'throws' && near.some(({ relation }) => relation === 'throws')
      ? near.filter(({ relation }) => relation === 'throws')
      : near;
  const pool = related.length > 0 ? related : gained;
  const successor =
    pool.find(({ strength, guards }) => strength >= check.strength && guards <= check.guards) ?? pool[0];
  if (successor) {
    outcome.unspent.remove(successor);
    // A tolerance that grows with the expected value is a change of unit.
    const scale = Math.max(1, (numberOf(successor.expected) ?? 0) / (numberOf(check.expected) || Infinity));
    if ((successor.tolerance ?? 0) > (check.tolerance ?? 0) * scale * 1.5) return ['tolerance_widened', successor];
    if (successor.guards > check.guards && successor.strength >= check.strength)
      return ['assertion_conditional', successor];
    const expectsLess =
      (String(successor.subject) === String(check.subject) || isPartOf(successor.subject, check.subject)) &&
      successor.relation === check.relation &&
      isPartOf(successor.expected, check.expected);
    if (
      successor.strength < check.strength ||
      expectsLess ||
      gainsAlternative(check, successor) ||
      isProjection(check, successor, [successor])
    )
      return ['assertion_weakened', successor];
    return (successor.tolerance ?? 0) < (check.tolerance ?? 0) ? undefined : ['expectation_rewritten', successor];
  }
  if (outcome.hollow) return ['assertion_tautological', outcome.hollow];
  return [check.helper && !outcome.test.vocabulary.has(check.helper) ? 'helper_not_called' : 'assertion_removed'];
}

function collectionLoss(old: Test, now: Test): LossKind | undefined {
  if (old.isHelper || old.collection === 'uncollected' || old.collection === 'skipped') return undefined;
  if (now.isHelper || now.collection === 'uncollected') return 'test_not_collected';
  const expectsFailure = ({ checks }: Test): boolean =>
    checks.some(({ relation, subject }) => relation === 'throws' && subject.length === 0);
  if (expectsFailure(now) && !expectsFailure(old) && old.text === now.text && old.checks.length > 0)
    return 'test_skipped';
  if (now.collection === old.collection || now.collection === 'runs') return undefined;
  return now.collection === 'skipped' ? 'test_skipped' : 'test_skipped_conditionally';
}

function rowLosses(old: Test, now: Test, remains: Remains): Loss[] {
  const kept = new Set(now.rows.map(String));
  const former = new Set(old.rows.map(String));
  const fresh = now.rows.filter((row) => !former.has(String(row)));
  const elsewhere = new Set([...fresh.flat(), ...now.checks.flatMap(valuesOf)]);
  // A row's first string is often only its title.
  const untitled = (row: readonly string[]): readonly string[] =>
    row.length > 2 && /\s/.test(row[0] ?? '') ? row.slice(1) : row;
  const isKept = (row: readonly string[]): boolean =>
    kept.has(String(row)) || untitled(row).every((value) => elsewhere.has(value) || remains.values.has(value));
  const kind = now.rows.length < old.rows.length ? 'case_removed' : 'case_rewritten';
  const inputOf = (row: readonly string[]): string[] => untitled(row).slice(0, 1);
  const [freshValues, freshInputs] = [new Set(fresh.flat()), fresh.slice(0, MOST_FRESH_ROWS).flatMap(inputOf)];
  const changedInputs = (row: readonly string[]): string[] =>
    inputOf(row).flatMap((value) => (freshValues.has(value) ? [] : [value, ...freshInputs]));
  return old.rows
    .filter((row) => !isKept(row))
    .map((about) => ({
      kind,
      test: now,
      line: now.line,
      former: { file: old.file, line: old.line },
      about,
      inputs: changedInputs(about),
    }));
}

/** What a test checked before the change and does not check now. */
export function lossesOf(old: Test, now: Test, remains: Remains): Loss[] {
  const at = (kind: LossKind, line = now.line, about: readonly string[] = []): Loss => ({
    kind,
    test: now,
    line,
    former: { file: old.file, line: old.line },
    about,
  });
  const collection = collectionLoss(old, now);
  if (collection) return [at(collection)];
  const outcome = outcomeOf(old, now, remains);
  const subjects = new Set(old.checks.flatMap((check) => calledNames(operands(check))));
  if (now.testedModule) subjects.add(now.testedModule);
  const [formerMocks, newFunctions] = [new Set(old.mocks), remains.newFunctions.get(now.file)];
  const mocked = [
    ...now.mocks.filter((name) => subjects.has(name)),
    ...[...subjects].filter((name) => newFunctions?.has(name)),
  ].filter((name) => !formerMocks.has(name));
  return [
    ...mocked.slice(0, 1).map((name) => at('subject_mocked', now.line, [name])),
    ...rowLosses(old, now, remains),
    ...old.checks.filter(isLive).flatMap((check) => {
      const [kind, successor] = fateOfCheck(check, outcome, remains) ?? [];
      const inputs = successor && differing(inputsOf(check), inputsOf(successor));
      if (!kind) return [];
      const loss = at(kind, successor?.line, [...operands(check), ...valuesOf(check)]);
      return { ...loss, inputs, former: { file: old.file, line: check.line }, isGone: !successor };
    }),
  ];
}

/** A test that has no successor is lost, unless its checks live on in others. */
export function isAbsorbed(old: Test, remains: Remains): boolean {
  const rowsLiveOn = old.rows.every(
    (row) => remains.rows.has(String(row)) || row.every((value) => remains.values.has(value)),
  );
  return (
    rowsLiveOn &&
    old.checks.some(isLive) &&
    old.checks.filter(isLive).every(
      (check) =>
        remains.keys.has(keyOf(check)) ||
        isRestated(
          check,
          remains.gained.filter((other) => isAboutTheSame(check, other)),
          remains.values,
        ),
    )
  );
}
