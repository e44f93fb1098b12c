import { isLive, type Test } from '../../languages/testing/model.js';
import { calledNames } from '../../languages/testing/tokens.js';
import type { Loss } from './loss.js';
import type { Elsewhere } from './moves.js';
import { isMostlyClaimed, Survivors } from './peculiar.js';
import { lacking, wordsOfTest } from './words.js';

/** Judges the tests that have no successor. */
export class Deletions {
  private readonly survivors: Survivors;

  constructor(
    after: readonly Test[],
    formerOf: ReadonlyMap<Test, Test>,
    private readonly elsewhere: Elsewhere,
    private readonly pathNow: (path: string) => string,
  ) {
    this.survivors = new Survivors(after, formerOf);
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

  /** A test without a successor is lost, unless its checks live on in others. */
  lossOf(old: Test): Loss[] {
    const checks = old.checks.some(isLive);
    const isEmpty = !checks && old.steps.length === 0 && calledNames(old.tokens).length <= 1;
    if (isEmpty || this.isAbsorbed(old)) return [];
    const test = { ...old, file: this.pathNow(old.file) };
    const peculiar = this.survivors.peculiaritiesOf(old);
    // Where nothing set it apart, any new test that makes its calls may do all that it did.
    const isClaimed = peculiar.body.length > 0 ? isMostlyClaimed(peculiar) : this.elsewhere.heirsOf(old).length > 0;
    const mayBeReplaced =
      isClaimed || this.survivors.isTopicTakenUp(old, peculiar) || this.survivors.hasCloserNewTest(old);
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
        isPlain: checks && old.collection === 'runs' && !mayBeReplaced,
      },
    ];
  }
}
