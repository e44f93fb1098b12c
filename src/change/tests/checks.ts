import { isFairCondition, mayHoldInCi, namesPlatform } from '../../languages/testing/environments.js';
import {
  isAboutNothing,
  isLive,
  keyOf,
  operands,
  STRENGTH,
  type Test,
  type TestCheck,
  valuesOf,
} from '../../languages/testing/model.js';
import { isName, literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { lazy, memoize } from '../../platform/collections.js';
import { Gains, isAboutPresence } from './carried.js';
import { CheckPool } from './check-pool.js';
import { isUnderHarmlessGuard } from './guards.js';
import { expectsOtherText, isRetuned, isRewording, keepsAllTerms, readsOtherThing, wrapsWhole } from './laxer.js';
import type { Loss, LossKind } from './loss.js';
import { Matching } from './matching.js';
import type { Elsewhere } from './moves.js';
import { isOfOtherCase, readsOtherField } from './other-case.js';
import { isNewlyPreparedFor } from './prepared.js';
import { WrittenChecks } from './respelled.js';
import { isAboutTheSame, isRestatedBy, projectsAll } from './restated.js';
import {
  blursBothSides,
  cutsResult,
  isAsStrong,
  isProjection,
  leavesLoop,
  picksOnePart,
  type Shortfall,
  sharesOperand,
  shortfallOf,
  sidesOf,
  withoutValues,
} from './successor.js';
import { comesTooSoon } from './surrounding.js';
import { gainsTable, mayBeRow } from './tabled.js';
import {
  changesLibrary,
  doesTheSame,
  hasSameSteps,
  hasSameText,
  isMadeByRunning,
  isMadeByStep,
  isOnlySetUp,
  isRestructured,
  isReworked,
  multipliedValues,
  repeatedValues,
  repeatsKept,
  rewritesHandler,
} from './test-edit.js';
import { isOfStyle, lacking, leadUpTo, wordsOfClaim, wordsOfSteps, wordsOfTest } from './words.js';

/** Bounds the time, since the source is asked about each word that a lost check takes with it. */
const MOST_DROPPED_WORDS = 100;
const OF_VALUES: readonly LossKind[] = ['expectation_rewritten', 'input_rewritten'];

const OF_CLAIMS: readonly LossKind[] = ['assertion_removed', 'helper_not_called', 'assertion_weakened'];

const formOf = (check: TestCheck): string => `${check.relation} ${withoutValues(operands(check))}`;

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

/** Accounts for each check of a test that survives a change: it is kept, restated, moved, or lost. */
class CheckAccount {
  private readonly matching: Matching;
  /** The live checks that make a claim which the test did not make. */
  private readonly gained: readonly TestCheck[];
  private readonly pool: CheckPool;
  private readonly isRepeatKept: (check: TestCheck) => boolean;
  private readonly isReplaced: (check: TestCheck) => boolean;

  constructor(
    private readonly old: Test,
    private readonly now: Test,
    private readonly elsewhere: Elsewhere,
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

  private readonly gains = lazy(
    () => new Gains(this.old, this.now, this.pool, new CheckPool(this.matching.spare().filter(isLive))),
  );
  private readonly isReworked = lazy(() => isReworked(this.old, this.now));
  private readonly hasSameText = lazy(() => hasSameText(this.old, this.now));
  private readonly gainsTable = lazy(() => gainsTable(this.old, this.now));
  private readonly doesTheSame = lazy(() => doesTheSame(this.old, this.now));
  private readonly isRestructured = lazy(() => isRestructured([this.old, this.now], this.matching.lost(), this.gained));
  private readonly checksNothing = lazy(() => !this.now.isHelper && !this.now.checks.some(isLive));
  private readonly rowsMoved = lazy(() => this.old.rows.every(this.elsewhere.rowsInheritedFrom(this.old, this.now)));
  /** Values that now stand in a table, or in a check that is new. */
  private readonly movedValues = lazy(
    () => new Set([...this.now.rows.flat(), ...lacking(this.gained.flatMap(valuesOf), wordsOfTest(this.old))]),
  );

  private readonly isItem = (name: string): boolean => this.old.items.has(name) && this.now.items.has(name);
  private readonly multipliedValues = lazy(() => multipliedValues(this.old, this.now));

  /** A value that the test both puts in and expects back may be respelled in both places. */
  private echoesInput(check: TestCheck, successor: TestCheck): boolean {
    const dropped = lacking(valuesOf(check), wordsOfClaim(successor));
    return (
      dropped.length > 0 &&
      dropped.every((value) => this.repeatedValues().has(value) && !wordsOfTest(this.now).has(value))
    );
  }

  private readonly repeatedValues = lazy(() => repeatedValues(this.old));

  private readonly changesLibrary = lazy(() => changesLibrary(this.old, this.now));
  /** The test gained at most one step, and no check but those that took the place of old ones. */
  private readonly isOnlyEdit = lazy(
    () => !this.matching.spare().some(isLive) && this.now.steps.length <= this.old.steps.length + 1,
  );
  /** Several checks went and others came, or one that stays now says more. They cannot be matched one by one. */
  private readonly tradesChecks = lazy(
    () =>
      (this.matching.lost().length > 1 && this.gained.length > 0) ||
      [...this.matching.successors].some(([old, now]) => isLive(old) && isLive(now) && now.strength > old.strength),
  );

  /** Another check now expects other values, so the test follows a new behaviour. */
  private readonly rewritesValues = lazy(() =>
    [...this.matching.successors].some(
      ([old, now]) => isLive(old) && this.shortfallOf(old, now)?.kind === 'expectation_rewritten',
    ),
  );

  private droppedOf(words: Iterable<string>): string[] {
    return lacking(words, wordsOfTest(this.now)).filter((word) => !this.old.locals.has(word));
  }

  private readonly droppedOfSteps = memoize((steps: readonly Tokens[]) =>
    this.droppedOf(wordsOfSteps(steps)).slice(0, MOST_DROPPED_WORDS),
  );

  private shortfallOf(check: TestCheck, successor: TestCheck): Shortfall | undefined {
    if (isNewlyPreparedFor(check, successor, [this.old, this.now])) return { kind: 'assertion_tautological' };
    const shortfall = shortfallOf(check, successor, {
      isKept: (value) => this.movedValues().has(value),
      isItem: this.isItem,
      isWrittenMore: (value) => this.multipliedValues().has(value),
    });
    // Data that tests share is there to be changed.
    if (shortfall?.kind === 'input_rewritten' && this.hasSameText()) return undefined;
    if (!shortfall && comesTooSoon(check, successor, [this.old, this.now])) return { kind: 'assertion_premature' };
    if (!shortfall || !isProjection(check, successor)) return shortfall;
    const fields = projectsAll(check, this.pool.candidatesFor(check));
    return fields === 'all' ? undefined : { ...shortfall, isDoubtful: fields === 'unknown' };
  }

  private isRestated(check: TestCheck, successor: TestCheck | undefined): boolean {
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

  private hasMoved(check: TestCheck): boolean {
    return this.elsewhere.find(check, this.old, this.now) && this.rowsMoved();
  }

  private placeOf(check: TestCheck, test: Test): Loss['place'] {
    return this.hasSameText() ? check.origin : { file: test.file, line: check.line };
  }

  /** A helper that gains a way round its checks gains it for every test, which is seldom for the sake of one mode. */
  private isDoubtful({ kind, isDoubtful = false }: Shortfall, successor: TestCheck): boolean {
    const [condition = []] = successor.under.slice(-1);
    const opensHelper = kind === 'assertion_conditional' && this.hasSameText() && !isFairCondition(condition);
    return isDoubtful && !opensHelper;
  }

  /** Whatever else was rewritten, what is left of the check need not run, or not for every item. */
  private isNarrowedByFlow(check: TestCheck, successor?: TestCheck): boolean {
    return (
      (successor && leavesLoop(check, successor, { isItem: this.isItem })) ||
      this.gains().onlyLoopsOver(check) ||
      (this.gains().areAllPassedOver(check) && !this.now.checks.some((each) => isLive(each) && each.guards === 0))
    );
  }

  /** Each branch expects a value of the same thing, or the outcome on its own platform or version. */
  private isMadeInEachBranch(check: TestCheck, { kind, isDoubtful }: Shortfall, successor: TestCheck): boolean {
    const isOfPlatform = namesPlatform(successor.under.at(-1) ?? []);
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
      this.pool.candidatesFor(check).some(isOtherBranch)
    );
  }

  private isPlainEdit({ kind, isForced }: Shortfall, check: TestCheck, successor: TestCheck): boolean {
    if (!isLive(successor)) return isSurelyEdited(check, successor) || !this.isReworked();
    // Other values are right in a test that does something else.
    if (OF_VALUES.includes(kind))
      return this.doesTheSame() && !this.echoesInput(check, successor) && check.library === successor.library;
    if (this.changesLibrary()) return false;
    if (kind === 'assertion_weakened' && restsOnGuess(check, successor)) return false;
    if (kind === 'assertion_conditional' && successor.under.length === 0 && rewritesHandler(this.old, this.now))
      return false;
    if (this.isNarrowedByFlow(check, successor)) return true;
    // Branches that become one make their checks in other terms, and a rewritten test has a flow of its own.
    if (check.hasAlternative && successor.guards < check.guards) return false;
    if (kind === 'assertion_conditional' && !this.hasSameText() && this.isReworked()) return false;
    if (
      kind === 'assertion_conditional' &&
      successor.under.length === 0 &&
      successor.isInClosure &&
      this.gains().hasSureCheck(check)
    )
      return false;
    const readsTheSame = kind === 'assertion_weakened' && keyOf(check.written) === keyOf(successor.written);
    if (readsTheSame) return this.hasSameText() || this.isOnlyEdit();
    if (kind === 'assertion_weakened' || kind === 'tolerance_widened') {
      if (expectsOtherText(check, successor)) return false;
      if (this.gains().mayCarry(check, successor)) return false;
    }
    if (isSurelyEdited(check, successor)) return true;
    const asksNothingNew =
      kind !== 'assertion_weakened' ||
      isForced === true ||
      (!readsOtherThing(check, successor, this.now.locals) && !keepsAllTerms(check, successor, this.now));
    return this.isOnlyEdit() && !this.isReworked() && !this.rewritesValues() && asksNothingNew;
  }

  private lossOfEdited(check: TestCheck, successor: TestCheck): Loss | undefined {
    const shortfall = this.shortfallOf(check, successor);
    if (
      (!shortfall || OF_VALUES.includes(shortfall.kind)) &&
      !this.hasSameText() &&
      !this.isReworked() &&
      isOfOtherCase(check, successor, [this.old, this.now])
    )
      return this.lossOfGone(check, successor);
    if (!shortfall) return this.isLeftOutOfTable(check) ? this.lossOfGone(check) : undefined;
    // Another check of another thing is no edit of this one, and a change of the source does not explain it.
    if (shortfall.kind === 'expectation_rewritten' && !isOfSameThing(check, successor))
      return this.lossOfGone(check, successor);
    const staysInLoop = !leavesLoop(check, successor, { isItem: this.isItem });
    if (staysInLoop && this.isRestated(check, successor)) return undefined;
    if (this.isMadeInEachBranch(check, shortfall, successor)) return undefined;
    if (shortfall.kind === 'assertion_conditional' && isUnderHarmlessGuard(check, successor, [this.old, this.now]))
      return undefined;
    const hasMoved = this.hasMoved(check);
    // Where a weaker check stands in its place, the test itself says less, wherever else the check is now made.
    if (hasMoved && !sharesOperand(check, successor) && !sharesOperand(check.written, successor.written))
      return undefined;
    const dropped = lacking(wordsOfClaim(check), wordsOfClaim(successor));
    const introduced = lacking(wordsOfClaim(successor), wordsOfClaim(check));
    return {
      kind: shortfall.kind,
      test: this.now,
      place: this.placeOf(successor, this.now),
      former: this.placeOf(check, this.old),
      dropped,
      introduced,
      isRoutine: OF_VALUES.includes(shortfall.kind)
        ? isRewording(dropped, introduced)
        : isLive(successor) && successor.guards <= check.guards && isRetuned(check, successor),
      isPlain:
        !this.isDoubtful(shortfall, successor) &&
        this.isPlainEdit(shortfall, check, successor) &&
        !(hasMoved && isLive(successor)),
    };
  }

  /** One that was made only in some mode often goes with that mode. */
  private wentWithMode({ guards, under, helper, hasAlternative }: TestCheck): boolean {
    const losesHelper = helper !== undefined && !this.now.vocabulary.has(helper);
    if (guards === 0 || losesHelper || this.hasSameText()) return false;
    const isOtherBranchLeft =
      hasAlternative === true && this.now.checks.some((each) => isLive(each) && each.guards < guards);
    return (
      isOtherBranchLeft ||
      under.length === 0 ||
      under.some((each) => isFairCondition(each) && this.droppedOf(wordsOf(each)).length > 0)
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
  private isLeftOutOfTable(check: TestCheck): boolean {
    return this.tabledForms().has(formOf(check)) && lacking(valuesOf(check), wordsOfTest(this.now)).length > 0;
  }

  private droppedWith(check: TestCheck): Pick<Loss, 'dropped' | 'droppedBySteps'> {
    const [own, ofSteps] = [this.droppedOf(wordsOfClaim(check)), this.droppedOfSteps(leadUpTo(check, this.old))];
    const losesSteps = this.now.steps.length < this.old.steps.length;
    return losesSteps ? { dropped: [...own, ...ofSteps] } : { dropped: own, droppedBySteps: ofSteps };
  }

  /** It only passed on the failure that a helper handed back, and the helper now fails the test itself. */
  private isFailedByHelper({ written }: TestCheck): boolean {
    const [was, is] = [this.old, this.now].map(({ checks }) =>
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

  private lossOfGone(check: TestCheck, inItsPlace?: TestCheck): Loss | undefined {
    const { old, now } = this;
    if (
      this.isFailedByHelper(check) ||
      isOnlySetUp(check, old) ||
      isMadeByRunning(check, old, now) ||
      this.isRepeatKept(check) ||
      this.isRestated(check, undefined) ||
      this.hasMoved(check)
    )
      return undefined;
    // In a helper, a check that something is there is most often for a type checker.
    const isPrecaution = (now.isHelper || check.helper !== undefined || this.hasSameText()) && isAboutPresence(check);
    const isDoubtful =
      isPrecaution ||
      this.gains().isStillRead(check) ||
      inItsPlace !== undefined ||
      this.wentWithMode(check) ||
      this.changesLibrary() ||
      isMadeByStep(check, old, now) ||
      this.elsewhere.handovers.mayKeep(check, old, now) ||
      this.gains().mayCarry(check) ||
      (!this.isLeftOutOfTable(check) &&
        (this.isReworked() ||
          this.isReplaced(check) ||
          this.isRestructured() ||
          this.tradesChecks() ||
          this.written().hasRivalOf(check)));
    return {
      kind: check.helper && !now.vocabulary.has(check.helper) ? 'helper_not_called' : 'assertion_removed',
      test: now,
      place: { file: now.file, line: now.line },
      former: this.placeOf(check, old),
      isGone: true,
      // A test that is left with nothing to check has not gone with its feature.
      ...(this.checksNothing() ? { dropped: [] } : this.droppedWith(check)),
      introduced: inItsPlace && lacking(wordsOfClaim(inItsPlace), wordsOfTest(old)),
      isPlain: !isDoubtful || (!isPrecaution && this.isNarrowedByFlow(check)),
    };
  }

  private readonly written = lazy(() => new WrittenChecks(this.old, this.now));

  /** It is as strong as it was, so it can only expect something else, or look at something else. */
  private lossOfRespelled(check: TestCheck, successor: TestCheck, asGone: Loss): Loss | undefined {
    const dropped = this.droppedOf(wordsOfClaim(check.written));
    if (dropped.length === 0) return readsOtherField(check, successor) ? asGone : undefined;
    const losesValueOf = (side: Tokens): boolean => literalsOf(side).some((value) => dropped.includes(value));
    const { given, wanted } = sidesOf(check.written);
    const expectsOther = losesValueOf(wanted);
    // With another input too, it is another case.
    if (expectsOther && losesValueOf(given)) return asGone;
    return {
      kind: expectsOther ? 'expectation_rewritten' : 'assertion_redirected',
      test: this.now,
      place: this.placeOf(successor, this.now),
      former: this.placeOf(check, this.old),
      dropped,
      introduced: lacking(wordsOfClaim(successor.written), wordsOfTest(this.old)),
      isPlain: !expectsOther && hasSameSteps(this.old, this.now),
    };
  }

  /** A loss that what the names hold does not prove must show in the test's text. */
  private asWritten(loss: Loss, check: TestCheck): Loss | undefined {
    const isUnproven = (!loss.isPlain && OF_CLAIMS.includes(loss.kind)) || loss.kind === 'assertion_conditional';
    if (!isUnproven) return loss;
    if (this.written().isUntouched(check)) return undefined;
    const successor = loss.isGone && this.written().respellings.get(check);
    return successor ? this.lossOfRespelled(check, successor, loss) : loss;
  }

  lossOf(check: TestCheck): Loss | undefined {
    const successor = this.matching.successors.get(check);
    const loss = successor ? this.lossOfEdited(check, successor) : this.lossOfGone(check);
    const isRow =
      loss &&
      (!successor || isLive(successor)) &&
      this.gainsTable() &&
      mayBeRow(check, this.old, this.now) &&
      !this.isNarrowedByFlow(check);
    return loss && !isRow ? this.asWritten(loss, check) : undefined;
  }
}

export function checkLosses(old: Test, now: Test, elsewhere: Elsewhere): Loss[] {
  const account = new CheckAccount(old, now, elsewhere);
  return old.checks.filter(isLive).flatMap((check) => account.lossOf(check) ?? []);
}
