import { isLive, keyOf, operands, type Test, type TestCheck, valuesOf } from '../../languages/testing/model.js';
import type { Tokens } from '../../languages/testing/tokens.js';
import { lazy, memoize } from '../../platform/collections.js';
import { Gains } from './carried.js';
import { CheckPool } from './check-pool.js';
import { leavesLoop } from './circumstances.js';
import { withoutValues } from './claims.js';
import type { Loss } from './loss.js';
import { Matching } from './matching.js';
import type { Elsewhere } from './moves.js';
import { isNewlyPreparedFor } from './prepared.js';
import { WrittenChecks } from './respelled.js';
import { isAboutTheSame, isRestatedBy, projectsAll } from './restated.js';
import { isProjection } from './says-less.js';
import type { Shortfall } from './shortfall.js';
import { shortfallOf } from './successor.js';
import { comesTooSoon } from './surrounding.js';
import { gainsTable } from './tabled.js';
import {
  changesLibrary,
  doesTheSame,
  hasSameText,
  isRestructured,
  isReworked,
  multipliedValues,
  repeatedValues,
  repeatsKept,
} from './test-edit.js';
import { lacking, wordsOfSteps, wordsOfTest } from './words.js';

/** Bounds the time, since the source is asked about each word that a lost check takes with it. */
const MOST_DROPPED_WORDS = 100;

const formOf = (check: TestCheck): string => `${check.relation} ${withoutValues(operands(check))}`;

/** What is known of a test that survives a change, for judging each of its checks. Most of it is worked out on demand. */
export class CheckAccount {
  readonly matching: Matching;
  /** The live checks that make a claim which the test did not make. */
  private readonly gained: readonly TestCheck[];
  readonly pool: CheckPool;
  readonly isRepeatKept: (check: TestCheck) => boolean;
  readonly isReplaced: (check: TestCheck) => boolean;

  constructor(
    readonly old: Test,
    readonly now: Test,
    readonly elsewhere: Elsewhere,
  ) {
    const matching = new Matching(old, now);
    this.matching = matching;
    matching.pairSame();
    this.gained = matching.spare().filter(isLive);
    this.pool = new CheckPool(this.gained);
    this.isRepeatKept = repeatsKept([old, now], matching.successors.keys());
    const open = (): TestCheck[] => matching.lost().filter((check) => !this.isRepeatKept(check));
    matching.pairAsWritten(open());
    this.isReplaced = matching.pairAlike(open()).isReplaced;
  }

  readonly gains = lazy(
    () => new Gains(this.old, this.now, this.pool, new CheckPool(this.matching.spare().filter(isLive))),
  );
  readonly isReworked = lazy(() => isReworked(this.old, this.now));
  readonly hasSameText = lazy(() => hasSameText(this.old, this.now));
  readonly gainsTable = lazy(() => gainsTable(this.old, this.now));
  readonly doesTheSame = lazy(() => doesTheSame(this.old, this.now));
  readonly isRestructured = lazy(() => isRestructured([this.old, this.now], this.matching.lost(), this.gained));
  readonly checksNothing = lazy(() => !this.now.isHelper && !this.now.checks.some(isLive));
  private readonly rowsMoved = lazy(() => this.old.rows.every(this.elsewhere.rowsInheritedFrom(this.old, this.now)));
  /** Values that now stand in a table, or in a check that is new. */
  private readonly movedValues = lazy(
    () => new Set([...this.now.rows.flat(), ...lacking(this.gained.flatMap(valuesOf), wordsOfTest(this.old))]),
  );

  readonly isItem = (name: string): boolean => this.old.items.has(name) && this.now.items.has(name);
  private readonly multipliedValues = lazy(() => multipliedValues(this.old, this.now));

  readonly repeatedValues = lazy(() => repeatedValues(this.old));

  readonly changesLibrary = lazy(() => changesLibrary(this.old, this.now));
  /** The test gained at most one step, and no check but those that took the place of old ones. */
  readonly isOnlyEdit = lazy(
    () => !this.matching.spare().some(isLive) && this.now.steps.length <= this.old.steps.length + 1,
  );
  /** Several checks went and others came, or one that stays now says more. They cannot be matched one by one. */
  readonly tradesChecks = lazy(
    () =>
      (this.matching.lost().length > 1 && this.gained.length > 0) ||
      [...this.matching.successors].some(([old, now]) => isLive(old) && isLive(now) && now.strength > old.strength),
  );

  /** Another check now expects other values, so the test follows a new behaviour. */
  readonly rewritesValues = lazy(() =>
    [...this.matching.successors].some(
      ([old, now]) => isLive(old) && this.shortfallOf(old, now)?.kind === 'expectation_rewritten',
    ),
  );

  droppedOf(words: Iterable<string>): string[] {
    return lacking(words, wordsOfTest(this.now)).filter((word) => !this.old.locals.has(word));
  }

  readonly droppedOfSteps = memoize((steps: readonly Tokens[]) =>
    this.droppedOf(wordsOfSteps(steps)).slice(0, MOST_DROPPED_WORDS),
  );

  shortfallOf(check: TestCheck, successor: TestCheck): Shortfall | undefined {
    if (isNewlyPreparedFor(check, successor, [this.old, this.now])) return { kind: 'assertion_tautological' };
    const shortfall = shortfallOf(check, successor, {
      isKept: (value) => this.movedValues().has(value),
      isItem: this.isItem,
      isNewHelper: this.elsewhere.isNewHelper,
      isWrittenMore: (value) => this.multipliedValues().has(value),
    });
    // Data that tests share is there to be changed.
    if (shortfall?.kind === 'input_rewritten' && this.hasSameText()) return undefined;
    if (!shortfall && comesTooSoon(check, successor, [this.old, this.now])) return { kind: 'assertion_premature' };
    if (!shortfall || !isProjection(check, successor)) return shortfall;
    const fields = projectsAll(check, this.pool.candidatesFor(check));
    return fields === 'all' ? undefined : { ...shortfall, isDoubtful: fields === 'unknown' };
  }

  isRestated(check: TestCheck, successor: TestCheck | undefined): boolean {
    if ((successor && keyOf(successor) === keyOf(check)) || this.gains().onlyLoopsOver(check)) return false;
    if (successor?.defect && keyOf(successor.written) === keyOf(check.written)) return false;
    const candidates = this.pool
      .candidatesFor(check)
      .filter((each) => keyOf(each) !== keyOf(check) && (each === successor || !this.matching.isAsBefore(each)));
    // A successor that falls short cannot vouch for itself, unless it runs over a table or has company.
    const hasCompany = candidates.some(
      (each) => each !== successor && (check.relation === 'throws' || isAboutTheSame(check, each)),
    );
    const mayVouch = hasCompany || successor?.isRepeated !== check.isRepeated || this.gainsTable();
    return mayVouch && isRestatedBy(check, candidates, { old: this.old, now: this.now });
  }

  hasMoved(check: TestCheck): boolean {
    return this.elsewhere.find(check, this.old, this.now) && this.rowsMoved();
  }

  placeOf(check: TestCheck, test: Test): Loss['place'] {
    return this.hasSameText() ? check.origin : { file: test.file, line: check.line };
  }

  /** Whatever else was rewritten, what is left of the check need not run, or not for every item. */
  isNarrowedByFlow(check: TestCheck, successor?: TestCheck): boolean {
    return (
      (successor && leavesLoop(check, successor, { isItem: this.isItem })) ||
      this.gains().onlyLoopsOver(check) ||
      (this.gains().areAllPassedOver(check) && !this.now.checks.some((each) => isLive(each) && each.guards === 0))
    );
  }

  /** The forms of the checks that a new table now makes. */
  private readonly tabledForms = lazy(() => {
    const tabled = (this.gainsTable() ? this.old.checks.filter(isLive) : []).filter((check) =>
      this.isRestated(check, this.matching.successors.get(check)),
    );
    return new Set(tabled.map(formOf));
  });

  /** Checks that differ from it only in their values became rows, so it could have been found among those. */
  isLeftOutOfTable(check: TestCheck): boolean {
    return this.tabledForms().has(formOf(check)) && lacking(valuesOf(check), wordsOfTest(this.now)).length > 0;
  }

  readonly written = lazy(() => new WrittenChecks(this.old, this.now));
}
