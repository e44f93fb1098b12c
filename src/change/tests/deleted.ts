import {
  isLive,
  keyOf,
  operands,
  plainly,
  runs,
  type Test,
  type TestCheck,
  valuesOf,
} from '../../languages/testing/model.js';
import { calledNames, literalsOf, wordsOf } from '../../languages/testing/tokens.js';
import { groupBy, lazy, memoize, memoizeWeakly } from '../../platform/collections.js';
import type { Loss } from './loss.js';
import type { Elsewhere } from './moves.js';
import { likenessOfNames, likenessOfTests, SAME_TEST, titleWords } from './pairing.js';
import { sidesOf } from './successor.js';
import { hasSameText } from './test-edit.js';
import { lacking, untitled, wordsOfTest } from './words.js';

/** A new test that shares this much with a deleted one may have been written to take its place. */
const MAY_REPLACE = 0.5;
/** Shorter words of a title, such as "when", join its parts. */
const TOPIC_LENGTH = 5;
/** Bounds the time, since each deleted test is compared with the new ones. */
const MOST_NEW_TESTS = 50;

const valuesTriedBy = (test: Test): string[] => [...test.checks.flatMap(valuesOf), ...test.rows.flatMap(untitled)];
const claimsOf = memoizeWeakly(({ checks }: Test) => String(checks.map(({ written }) => keyOf(written))));
/** It only calls checks that we cannot see into. */
const isOpaque = ({ checks }: Test): boolean => checks.every(({ relation }) => relation === 'helper');
const originOf = ({ checks: [first] }: Test): string => `${first?.origin.file}:${first?.origin.line}`;
const callsOf = memoizeWeakly(
  ({ steps, checks }: Test) => new Set([...steps, ...checks.map(operands)].flatMap(calledNames)),
);

/** A test that is rewritten for a new behaviour keeps its input and much of its title, and none of its checks. */
function retriesInputOf(old: Test, now: Test): boolean {
  const input = literalsOf(old.steps[0] ?? []);
  const keepsTitle = lacking(titleWords(old), titleWords(now)).length * 2 <= titleWords(old).size;
  return keepsTitle && input.length > 0 && lacking(input, wordsOfTest(now)).length === 0;
}

/** Whether some tests have between them each value that one tried, and make as strong a check. */
function shareOut(old: Test, heirs: readonly Test[]): boolean {
  const values = valuesTriedBy(old);
  const strongest = (tests: readonly Test[]): number =>
    tests.flatMap(({ checks }) => checks.filter(isLive)).reduce((most, { strength }) => Math.max(most, strength), 0);
  return (
    values.length > 0 &&
    strongest(heirs) >= strongest([old]) &&
    values.every((value) => heirs.some((heir) => wordsOfTest(heir).has(value)))
  );
}

/** What a check says, apart from where its result comes from. */
function outlineOf(check: TestCheck): string {
  const { given, wanted } = sidesOf(check);
  return `${check.relation} ${wordsOf(given.slice(given.lastIndexOf('.') + 1))} ${plainly(wanted)}`;
}

/** Whether new tests make each of a test's several checks, of a result that they get in another way. */
function repeatChecksOf(old: Test, tests: readonly Test[]): boolean {
  const made = new Set(tests.flatMap(({ checks }) => checks.filter(isLive).map(outlineOf)));
  const live = old.checks.filter(isLive);
  return live.length > 1 && live.every((check) => made.has(outlineOf(check)));
}

/** Judges the tests that have no successor. */
export class Deletions {
  private readonly testsByFile: ReadonlyMap<string, Test[]>;

  constructor(
    private readonly gone: readonly Test[],
    private readonly after: readonly Test[],
    private readonly formerOf: ReadonlyMap<Test, Test>,
    private readonly elsewhere: Elsewhere,
    private readonly pathNow: (path: string) => string,
  ) {
    this.testsByFile = groupBy(after.filter(runs), ({ file }) => file);
  }

  /** One that was skipped counts too, since it runs for the first time. */
  private readonly isNew = (test: Test): boolean =>
    (this.formerOf.get(test)?.collection ?? 'skipped') === 'skipped' && test.checks.some(isLive);
  private readonly byName = lazy(() => groupBy([...this.testsByFile.values()].flat(), ({ name }) => name));
  /** A function may declare tests in a way that the reader cannot follow. */
  private readonly titlesInNewHelpers = lazy(
    () =>
      new Set(this.after.flatMap((each) => (each.isHelper && !this.formerOf.has(each) ? literalsOf(each.tokens) : []))),
  );
  private readonly goneByFile = lazy(() => groupBy(this.gone.filter(runs), ({ file }) => file));
  private readonly newTests = lazy(() => this.after.filter(runs).filter(this.isNew).slice(0, MOST_NEW_TESTS));
  private readonly newTestsIn = memoize((file: string) =>
    (this.testsByFile.get(file) ?? []).filter(this.isNew).slice(0, MOST_NEW_TESTS),
  );

  private readonly editedTestsIn = memoize((file: string) =>
    (this.testsByFile.get(file) ?? [])
      .flatMap((now) => {
        const former = this.formerOf.get(now);
        return former && !hasSameText(former, now) ? [[former, now] as const] : [];
      })
      .slice(0, MOST_NEW_TESTS),
  );

  /** The words in the titles of a file's new tests that none of its lasting tests has. */
  private readonly newTopicsIn = memoize((file: string) => {
    const tests = this.testsByFile.get(file) ?? [];
    const wordsIn = (some: readonly Test[]): string[] => some.flatMap((test) => [...titleWords(test)]);
    const lasting = new Set(wordsIn(tests.filter((test) => this.formerOf.has(test))));
    return new Set(lacking(wordsIn(tests.filter(this.isNew)), lasting).filter(({ length }) => length >= TOPIC_LENGTH));
  });

  /** Several tests of a file went, and about as many came, there or elsewhere, that make their calls or have their topics. */
  private readonly isOverhauled = memoize((file: string): boolean => {
    const gone = (this.goneByFile().get(file) ?? []).slice(0, MOST_NEW_TESTS);
    const topics = new Set(
      gone.flatMap((test) => [...callsOf(test), ...titleWords(test)]).filter(({ length }) => length >= TOPIC_LENGTH),
    );
    const isRelated = (test: Test): boolean => [...callsOf(test), ...titleWords(test)].some((word) => topics.has(word));
    const come = new Set([
      ...[...this.newTestsIn(this.pathNow(file)), ...this.newTests()].filter(isRelated),
      ...gone.flatMap(this.elsewhere.heirsOf).filter(this.isNew),
    ]);
    return gone.length > 1 && come.size > 1 && come.size * 2 >= gone.length;
  });

  private readonly lastingWordsIn = memoize(
    (file: string) =>
      new Set(
        (this.testsByFile.get(file) ?? [])
          .flatMap((test) => this.formerOf.get(test) ?? [])
          .flatMap((former) => [...wordsOfTest(former)]),
      ),
  );

  /** The values that no lasting test of its file tried. */
  private inputsOnlyOf(old: Test): string[] {
    return lacking(valuesTriedBy(old), this.lastingWordsIn(this.pathNow(old.file)));
  }

  private mayBeReplaced(old: Test): boolean {
    const file = this.pathNow(old.file);
    const heirs = this.elsewhere.heirsOf(old);
    const calls = [...callsOf(old), ...old.checks.flatMap(({ helper }) => helper ?? [])];
    // A test that a macro or a function makes shows only what it is given.
    const mayCall = (each: Test): boolean => calls.some((name) => each.vocabulary.has(name)) || isOpaque(each);
    // One that stays as it was stands in only as a duplicate.
    const isStandIn = (namesake: Test): boolean => {
      const former = this.formerOf.get(namesake);
      const isEdited = !former || former.suite !== namesake.suite || !hasSameText(former, namesake);
      if (isEdited) return likenessOfTests(old, namesake) >= MAY_REPLACE;
      // Shared tests have one text, and run on another subject each time.
      const isShared = originOf(former) === originOf(old) || isOpaque(old);
      return !isShared && claimsOf(namesake) === claimsOf(old);
    };
    // A test may take over the title of another, which is then the one that went.
    const takesItsText = ([former, now]: readonly [Test, Test]): boolean =>
      likenessOfTests(old, now) >= SAME_TEST && likenessOfTests(former, now) < SAME_TEST;
    return (
      this.newTestsIn(file).some((now) => retriesInputOf(old, now)) ||
      (heirs.length > 0 && [...titleWords(old)].some((word) => this.newTopicsIn(file).has(word))) ||
      heirs.some((heir) => likenessOfTests(old, heir) >= MAY_REPLACE || likenessOfNames(old, heir) >= MAY_REPLACE) ||
      shareOut(old, [...heirs, ...this.newTestsIn(file).filter(mayCall)]) ||
      repeatChecksOf(old, this.newTestsIn(file)) ||
      (this.byName().get(old.name) ?? []).slice(0, MOST_NEW_TESTS).some(isStandIn) ||
      this.editedTestsIn(file).some(takesItsText) ||
      (isOpaque(old) && this.newTestsIn(file).some((now) => now.suite === old.suite && !isOpaque(now))) ||
      this.elsewhere.takesUp(this.inputsOnlyOf(old), old) ||
      this.titlesInNewHelpers().has(old.name) ||
      this.isOverhauled(old.file)
    );
  }

  /** A test without a successor is lost, unless its checks live on in others. `lookalike` is a new test much like it. */
  lossOf(old: Test, lookalike?: Test): Loss[] {
    const { elsewhere } = this;
    const live = old.checks.filter(isLive);
    const isAbsorbed =
      live.length > 0 &&
      live.every((check) => elsewhere.find(check, old)) &&
      old.rows.every(elsewhere.rowsInheritedFrom(old)) &&
      elsewhere.keepsInputsOf(old);
    const isEmpty = live.length === 0 && old.steps.length === 0 && calledNames(old.tokens).length <= 1;
    if (isAbsorbed || isEmpty) return [];
    const test = { ...old, file: this.pathNow(old.file) };
    return [
      {
        kind: 'test_deleted',
        test,
        place: { file: test.file, line: test.line },
        former: { file: old.file, line: old.line },
        isGone: true,
        leavesFewer: true,
        // Shared tests are told what to try by their suite, whose title may be all that names it.
        dropped: [...lacking(wordsOfTest(old), old.locals), ...old.suite.split(' ').filter(Boolean)],
        isPlain: live.length > 0 && old.collection === 'runs' && !lookalike && !this.mayBeReplaced(old),
      },
    ];
  }
}
