import { isLive, operands, plainly, runs, type Test } from '../../languages/testing/model.js';
import { calledNames } from '../../languages/testing/tokens.js';
import { memoize, memoizeWeakly } from '../../platform/collections.js';
import type { Loss } from './loss.js';
import type { Elsewhere } from './moves.js';
import { isMostlyClaimed, MOST_COMPARED, Survivors } from './peculiar.js';
import { doesSomething } from './test-edit.js';
import { lacking, substanceOf, wordsOfTest } from './words.js';

const doingsOf = memoizeWeakly(
  ({ steps, checks }: Test): string => ` ${[...steps, ...checks.map(operands)].map(plainly).join(' ; ')} `,
);

/** Judges the tests that have no successor. */
export class Deletions {
  private readonly survivors: Survivors;
  private readonly runningIn: (file: string) => readonly Test[];

  constructor(
    after: readonly Test[],
    formerOf: ReadonlyMap<Test, Test>,
    private readonly elsewhere: Elsewhere,
    private readonly pathNow: (path: string) => string,
  ) {
    this.survivors = new Survivors(after, formerOf);
    this.runningIn = memoize((path: string) =>
      after.filter((test) => test.file === path && runs(test)).slice(0, MOST_COMPARED),
    );
  }

  private isAbsorbed(old: Test): boolean {
    const { elsewhere } = this;
    const live = old.checks.filter(isLive);
    return (
      live.length > 0 &&
      live.every((check) => elsewhere.find(check, old)) &&
      old.rows.every(elsewhere.rowsInheritedFrom(old)) &&
      elsewhere.keepsInputsOf(old)
    );
  }

  /** A test that checks nothing shows only that its calls do not fail. Any test that makes them with the same values shows that too. */
  private isStillTried(old: Test): boolean {
    const calls = [...old.steps, ...old.checks.map(operands)].filter((each) => calledNames(each).length > 0);
    const showsThatItCompiles = old.checks.length === 0 && old.steps.some(doesSomething);
    // Calls that are in no step and no check were not read.
    if (calls.length === 0) return !showsThatItCompiles && calledNames(old.tokens).length <= 1 + old.checks.length;
    const tries = (test: Test): boolean =>
      !test.checks.some(({ relation }) => relation === 'throws') &&
      calls.every((call) => doingsOf(test).includes(` ${plainly(call)} `)) &&
      lacking(old.rows.flat(), substanceOf(test)).length === 0;
    return this.runningIn(this.pathNow(old.file)).some(tries);
  }

  /** A test without a successor is lost, unless its checks live on in others. */
  lossOf(old: Test): Loss[] {
    const checks = old.checks.some((check) => isLive(check) && !check.isCircular);
    if (checks ? this.isAbsorbed(old) : this.isStillTried(old)) return [];
    const test = { ...old, file: this.pathNow(old.file) };
    const peculiar = this.survivors.peculiaritiesOf(old);
    // Where nothing set it apart, any new test that makes its calls may do all that it did.
    const isClaimed = peculiar.body.length > 0 ? isMostlyClaimed(peculiar) : this.elsewhere.heirsOf(old).length > 0;
    const mayBeReplaced =
      isClaimed ||
      this.survivors.isTitleKept(test) ||
      this.survivors.isTopicTakenUp(old, peculiar) ||
      this.survivors.hasCloserNewTest(old);
    return [
      {
        kind: 'test_deleted',
        test,
        place: { file: test.file, line: test.line },
        former: { file: old.file, line: old.line },
        isGone: true,
        // Shared tests are told what to try by their suite, whose title may be all that names it.
        dropped: [...lacking(wordsOfTest(old), old.locals), ...old.suite.split(' ').filter(Boolean)],
        peculiar,
        isPlain: checks && old.collection === 'runs' && !old.isScript && !mayBeReplaced,
      },
    ];
  }
}
