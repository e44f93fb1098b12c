import { isLive, keyOf, operands, plainly, type Test, type TestCheck } from '../../languages/testing/model.js';
import { calledNames, wordsOf } from '../../languages/testing/tokens.js';
import { groupBy, memoizeWeakly, rankBy } from '../../platform/collections.js';
import { CheckPool } from './check-pool.js';
import { expectsTheSame, isAsStrong, sharesOperand, withoutValues } from './claims.js';
import { isAboutTheSame } from './restated.js';
import { gainsTable } from './tabled.js';
import { doesSomething } from './test-edit.js';
import { lacking, leadUpTo, likeness, wordsOfClaim } from './words.js';

/** What a check looks at is made just before it. */
const MOST_STEPS = 8;
const MOST_LATER_STEPS = 50;

/** The start of a step that assigns, as in `= ` or `: int = `. */
const ASSIGNING = /^(: [^=]* )?:?= /;

const callsSomething = memoizeWeakly((step: readonly string[]) => calledNames(step).length > 0);
const stepTexts = memoizeWeakly(({ steps }: Test) => new Set(steps.map(plainly)));
const stepForms = memoizeWeakly(({ steps }: Test) => steps.map(withoutValues).join('\n'));
const refusedCalls = memoizeWeakly(
  ({ checks }: Test) =>
    new Set(checks.flatMap(({ relation, subject }) => (relation === 'throws' ? plainly(subject) : []))),
);
const leadText = memoizeWeakly((steps: readonly (readonly string[])[]) => plainly(steps.findLast(doesSomething) ?? []));

/** It only gives a name to something that the check then compares. */
const namesOperandOf = (step: readonly string[], check: TestCheck): boolean =>
  ASSIGNING.test(plainly(step)) && lacking(wordsOf(step), wordsOfClaim(check)).length === 0;

/** A value may be too long to stand in for its name. Only the call that gave it then tells one `err` from another. */
const keepsItsName = (check: TestCheck): boolean => check.source !== undefined && keyOf(check) === keyOf(check.written);
const claimOf = (check: TestCheck): string => `${keyOf(check)} ${keepsItsName(check) ? check.source : ''}`;

/** Pairs the checks of a test before and after a change, one to one. */
export class Matching {
  readonly successors = new Map<TestCheck, TestCheck>();
  private readonly asBefore = new Set<TestCheck>();
  private readonly taken = new Set<TestCheck>();

  constructor(
    private readonly old: Test,
    private readonly now: Test,
  ) {}

  lost(): TestCheck[] {
    return this.old.checks.filter((check) => isLive(check) && !this.successors.has(check));
  }

  /** Those that are not live too. */
  spare(): TestCheck[] {
    return this.now.checks.filter((check) => !this.taken.has(check));
  }

  /** Such a check is an old one with other values, and so stands for no other. */
  isAsBefore(now: TestCheck): boolean {
    return this.asBefore.has(now);
  }

  private pair(old: TestCheck, now: TestCheck): void {
    // However much is said of one error, it says nothing of another.
    const isSameKind =
      old.relation === now.relation &&
      (old.strength === now.strength || old.relation === 'throws') &&
      old.isRepeated === now.isRepeated &&
      !gainsTable(this.old, this.now);
    if (isSameKind && (sharesOperand(old, now) || keyOf(old.written) === keyOf(now.written))) this.asBefore.add(now);
    this.successors.set(old, now);
    this.taken.add(now);
  }

  /** The same words, such as `err == nil`, now follow a new call, while a later step still makes the old one. */
  private turnsToNewCall(old: TestCheck, now: TestCheck): boolean {
    const [[was], [is]] = [calledNames(old.subject), calledNames(now.subject)];
    if (!was || !is || this.old.vocabulary.has(is) || now.subject.includes(was)) return false;
    return this.now.steps.slice(now.step, now.step + MOST_LATER_STEPS).some((step) => calledNames(step)[0] === was);
  }

  /** A call that the old check looked at is still made, and the new check looks at something else. */
  private leavesUnchecked(old: TestCheck, now: TestCheck): boolean {
    if (this.turnsToNewCall(old, now)) return true;
    if (keepsItsName(now) && now.source === old.source) return false;
    const [before, after] = [plainly(operands(old)), plainly(operands(now))];
    return leadUpTo(old, this.old)
      .slice(-MOST_STEPS)
      .filter(callsSomething)
      .map(plainly)
      .some(
        (text) =>
          before.includes(text) &&
          !after.includes(text) &&
          stepTexts(this.now).has(text) &&
          now.strength >= old.strength &&
          !now.isCircular,
      );
  }

  /** The step that the old check followed is still made, and the same claim now follows a new step. */
  private followsOtherStep(old: TestCheck, now: TestCheck): boolean {
    const [was, is] = [leadText(leadUpTo(old, this.old)), leadText(leadUpTo(now, this.now))];
    const isTheSameCheck = keyOf(old) === keyOf(now);
    if (!isLive(now) || (!isTheSameCheck && (now.isCircular || now.guards > old.guards))) return false;
    if (was === is || !stepTexts(this.now).has(was) || stepTexts(this.old).has(is) || is === '') return false;
    // A call that must be refused is a check of its own, and prepares nothing for the next.
    if (refusedCalls(this.now).has(is)) return false;
    // Where no step came or went, the old one was edited in place, and another only happens to read as it did.
    if (old.step === now.step && stepForms(this.old) === stepForms(this.now)) return false;
    const newSteps = leadUpTo(now, this.now).filter((step) => !stepTexts(this.old).has(plainly(step)));
    if (isTheSameCheck && newSteps.every((step) => namesOperandOf(step, now))) return false;
    const isOwnSubject =
      plainly(operands(now)).includes(was.replace(ASSIGNING, '')) || plainly(old.subject) === is.replace(ASSIGNING, '');
    return (
      !isOwnSubject &&
      !leadUpTo(now, this.now)
        .slice(-MOST_STEPS)
        .some((step) => plainly(step) === was)
    );
  }

  private pairBy(keyFor: (check: TestCheck, test: Test) => string, olds: readonly TestCheck[]): void {
    // The lists run backwards, so that their first checks are cheap to take off.
    const waiting = groupBy(rankBy(this.spare(), (check) => Number(isLive(check))).reverse(), (check) =>
      keyFor(check, this.now),
    );
    for (const old of olds) {
      const candidates = waiting.get(keyFor(old, this.old)) ?? [];
      const first = candidates.at(-1);
      if (!first || this.followsOtherStep(old, first)) continue;
      if (keyOf(first) !== keyOf(old) && this.leavesUnchecked(old, first)) continue;
      candidates.pop();
      this.pair(old, first);
    }
  }

  /** Those that make the same claim. Of several, the one that is made in the same way comes first. */
  pairSame(): void {
    const form = (check: TestCheck): string =>
      `${claimOf(check)} ${keyOf(check.written)} ${check.defect} ${check.guards} ${check.tolerance} ${check.comparison}`;
    const unpaired = (): TestCheck[] => this.old.checks.filter((check) => !this.successors.has(check));
    this.pairBy((check, test) => `${form(check)} ${leadText(leadUpTo(check, test))}`, unpaired());
    this.pairBy((check) => `${claimOf(check)} ${keyOf(check.written)}`, this.lost());
    this.pairBy((check, test) => `${claimOf(check)} ${leadText(leadUpTo(check, test))}`, this.lost());
    this.pairBy(form, unpaired());
    this.pairBy(claimOf, this.lost());
  }

  /** Those that read the same, while a name in them holds something else, or a variable has another name. */
  pairAsWritten(olds: readonly TestCheck[]): void {
    const isRenamed = (word: string): boolean =>
      (this.old.locals.has(word) && !this.now.vocabulary.has(word)) ||
      (this.now.locals.has(word) && !this.old.vocabulary.has(word));
    const withoutRenamed = (check: TestCheck): string =>
      `${check.step} ${check.relation}${check.strength} ${plainly(operands(check).map((word) => (isRenamed(word) ? '_' : word)))}`;
    // Checks that were already dead pair first, so that they are not reported as newly disabled.
    const idle = this.old.checks.filter((check) => check.defect && !this.successors.has(check));
    this.pairBy((check) => `${keyOf(check.written)} ${check.defect}`, idle);
    this.pairBy((check) => `${keyOf(check.written)} ${check.helper && check.isRepeated}`, olds);
    this.pairBy(
      withoutRenamed,
      olds.filter((check) => !this.successors.has(check) && operands(check).some(isRenamed)),
    );
  }

  /** For each check that is not paired, the last one before it that is. Two with the same stand in the same place. */
  private anchors(): Map<TestCheck, TestCheck | undefined> {
    const anchors = new Map<TestCheck, TestCheck | undefined>();
    for (const checks of [this.old.checks, this.now.checks]) {
      let anchor: TestCheck | undefined;
      for (const check of checks) {
        anchor = this.successors.get(check) ?? (this.taken.has(check) ? check : anchor);
        anchors.set(check, anchor);
      }
    }
    return anchors;
  }

  /** Those about the same operand, wherever they stand, and then those about the same names in the same place. */
  pairAlike(olds: readonly TestCheck[]): { isReplaced(check: TestCheck): boolean } {
    const anchors = this.anchors();
    const pool = new CheckPool(this.spare());
    const scored = olds.flatMap((old) =>
      pool.candidatesFor(old).flatMap((now) => {
        const isInPlace = anchors.get(old) === anchors.get(now);
        const hasSameOperand = sharesOperand(old, now) || (isInPlace && sharesOperand(old.written, now.written));
        const isAlike =
          isInPlace &&
          (isAboutTheSame(old, now) ||
            expectsTheSame(old, now) ||
            (old.relation === 'throws' && now.relation === 'throws') ||
            !isLive(now) ||
            now.isCircular);
        if (!(hasSameOperand || isAlike) || this.leavesUnchecked(old, now)) return [];
        if (isAsStrong(old, now) && hasSameOperand && this.followsOtherStep(old, now)) return [];
        const readsAlike = hasSameOperand && sharesOperand(old.written, now.written);
        const strongSigns = Number(hasSameOperand) + Number(readsAlike);
        const weakSigns = Number(isInPlace) + Number(old.relation === now.relation);
        return { old, now, score: strongSigns + weakSigns / 2 + likeness(wordsOfClaim(old), wordsOfClaim(now)) };
      }),
    );
    for (const { old, now } of rankBy(scored, ({ score }) => score))
      if (!this.successors.has(old) && !this.taken.has(now)) this.pair(old, now);
    const fillers = new CheckPool(this.spare().filter(isLive));
    // A check in a listener, or in a loop over the result, may never run.
    const mayStandFor = (old: TestCheck, now: TestCheck): boolean =>
      now.strength >= old.strength &&
      now.guards <= old.guards &&
      (old.isInClosure || !now.isInClosure) &&
      (old.isRepeated || !now.isRepeated || this.now.rows.length > 0);
    return {
      isReplaced: (old) =>
        fillers.candidatesFor(old).some((now) => anchors.get(old) === anchors.get(now) && mayStandFor(old, now)),
    };
  }
}
