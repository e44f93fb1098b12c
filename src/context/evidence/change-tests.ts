import type { Change } from '../../change/change.js';
import { appliesToOtherTests, hasTestName, isBesideProduct } from '../../languages/kind.js';
import type { Spot } from '../../languages/project.js';
import { familyOf } from '../../languages/registry.js';
import { holdsTests } from '../../languages/test-forms.js';
import { groupBy, lazy, memoize, rankBy, sum, unique } from '../../platform/collections.js';
import { folderOf, isWithin } from '../../platform/paths.js';
import type { Inventory } from '../../repository/inventory.js';
import { isResolved } from '../../repository/symbols/links.js';
import type { CodeSymbol, Edge, Neighbourhood, TestReach } from '../../repository/symbols/model.js';
import type { TestNeed } from '../../repository/test-command.js';
import { MOST_TESTS } from './tests.js';
import type { OfferedTest, TestSignal } from './types.js';

/** Each call between the test and the symbol halves what the test says about it. */
function closeness(reaches: readonly TestReach[]): number {
  const byTarget = groupBy(reaches, ({ target }) => target).values();
  return sum(Array.from(byTarget, (each) => 2 ** -Math.min(...each.map(({ through }) => through.length))));
}

const isOwnTest = ({ signals }: OfferedTest): boolean => signals.includes('stem') || signals.includes('inline');

/** Which tests a change concerns, by what reaches its symbols. */
export class ChangeTests {
  private readonly reachesByPath: ReadonlyMap<string, TestReach[]>;
  /** Tests that still use what the file no longer has. */
  private readonly staleTestsByPath: ReadonlyMap<string, Edge[]>;
  private readonly functionsByPath: ReadonlyMap<string, CodeSymbol[]>;
  private readonly touchedByPath: ReadonlyMap<string, CodeSymbol[]>;

  constructor(
    private readonly inventory: Inventory,
    private readonly change: Change,
    { tests, leftBehind, touched }: Neighbourhood,
  ) {
    this.reachesByPath = groupBy(tests, ({ target }) => target.file.path);
    const stale = leftBehind.filter(({ use }) => this.isTest(use.file.path));
    this.staleTestsByPath = groupBy(stale, ({ target }) => target.file.path);
    this.touchedByPath = groupBy(touched, ({ file }) => file.path);
    const functions = touched.filter(({ kind }) => kind === 'function');
    this.functionsByPath = groupBy(functions, ({ file }) => file.path);
  }

  /** Among the users of a symbol, a source file is there for its inline tests. */
  private readonly holdsTests = memoize((path: string): boolean => {
    const file = this.inventory.open(path);
    return typeof file !== 'string' && (!this.isTest(path) || holdsTests(path, file.text()));
  });

  /** The tests to name beside a changed file: those that reach it, then those that may, then the guesses. */
  offered(path: string, guesses: readonly OfferedTest[]): OfferedTest[] {
    const reaches = (this.reachesByPath.get(path) ?? []).filter(({ use }) => this.holdsTests(use.file.path));
    const guessed = (test: string): TestSignal[] => guesses.find((guess) => guess.path === test)?.signals ?? [];
    const reaching = (signal: TestSignal, some: readonly TestReach[]): OfferedTest[] =>
      rankBy(
        groupBy(some, ({ use }) => use.file.path),
        ([test, own]) => closeness(own) * (1 + guessed(test).length),
      ).map(([test, own]) => ({
        path: test,
        signals: unique<TestSignal>([signal, ...(test === path ? ['inline' as const] : []), ...guessed(test)]),
        mentioned: unique(own.map(({ use }) => use.name)),
      }));
    const ranked = [
      ...reaching('reaches', reaches.filter(isResolved)),
      ...reaching('reaches_by_name', reaches),
      ...guesses,
    ];
    return [...groupBy(ranked, (test) => test.path).values()]
      .flatMap(([best]) => best ?? [])
      .slice(0, MOST_TESTS)
      .map((test) =>
        test.path !== path && this.change.file(test.path) ? { ...test, signals: [...test.signals, 'changed'] } : test,
      );
  }

  /** What has to run for these changed source and test files. Changed tests come first. */
  needs(paths: readonly string[], guessesFor: (path: string) => readonly OfferedTest[]): TestNeed[] {
    const needs = rankBy(paths, (path) => Number(this.isTest(path))).map((path) => {
      // A test of the product does not run an example that happens to share its name.
      const isBeside = !this.isTest(path) && isBesideProduct(path);
      const mayRunIt = (test: string): boolean => !isBeside || isBesideProduct(test);
      const guesses = guessesFor(path).filter((guess) => mayRunIt(guess.path));
      if (!isBeside && this.needsWholeSuite(path, guesses)) return { path, tests: [], isWhole: true };
      // Whatever uses a new helper is changed too, and asks for its own tests.
      if (this.isNewHelper(path)) return { path, tests: [], isWhole: false, asksForNone: true };
      const oldPath = this.change.file(path)?.oldPath ?? path;
      const own = guesses.filter(isOwnTest).slice(0, 1);
      const isSettled = this.isReachedInFull(path) || own.some((test) => this.change.file(test.path));
      const reaches = (this.reachesByPath.get(path) ?? []).filter(
        (reach) => isResolved(reach) || (!isSettled && mayRunIt(reach.use.file.path)),
      );
      const users = [...reaches, ...(this.staleTestsByPath.get(oldPath) ?? [])];
      const files = unique([...(this.isTest(path) ? [path] : []), ...users.map(({ use }) => use.file.path)]);
      const guessed = (isSettled ? own : guesses).map((guess) => guess.path);
      return { path, tests: [...files.flatMap(this.runnersOf), ...guessed], isWhole: false, asksForNone: isBeside };
    });
    // Any other file with no test of its own is left to the tests of the rest of the change, if there are some.
    const tested = new Set(needs.filter(({ tests }) => tests.length > 0).map(({ path }) => familyOf(path)));
    return needs.map(({ path, tests, isWhole, asksForNone }) => ({
      path,
      tests,
      spots: this.spotsOf(path),
      isLeftToOthers: tests.length === 0 && !isWhole && (asksForNone || tested.has(familyOf(path))),
    }));
  }

  /** What has to run to show these broken uses. Which test runs a line of source is not known, so that takes them all. */
  needsOfBroken(uses: readonly Spot[]): TestNeed[] {
    return Array.from(
      groupBy(uses, ({ path }) => path),
      ([path, spots]) => ({ path, spots, tests: this.isTest(path) ? this.runnersOf(path) : [] }),
    );
  }

  private readonly hasNoRunner = (path: string): boolean =>
    this.isTest(path) && this.change.file(path)?.status !== 'deleted' && this.runnersOf(path).length === 0;

  private isNewHelper(path: string): boolean {
    return this.change.file(path)?.status === 'added' && this.hasNoRunner(path) && !hasTestName(path);
  }

  private spotsOf(path: string): Spot[] {
    const reaches = (this.reachesByPath.get(path) ?? []).filter(isResolved);
    return [
      ...(this.touchedByPath.get(path) ?? []).map(({ nameLine }) => ({ path, line: nameLine })),
      ...reaches.map(({ use }) => ({ path: use.file.path, line: use.line })),
    ];
  }

  /** Any test may run a function that none is known to reach, unless the file has its own or the change brings some. */
  private needsWholeSuite(path: string, guesses: readonly OfferedTest[]): boolean {
    // It is named as a test, and is no helper or benchmark. Some other step of the suite takes it, as for a test of types.
    if (this.hasNoRunner(path) && hasTestName(path) && !this.functionsByPath.has(path)) return true;
    if (this.isTest(path) || guesses.some(isOwnTest) || this.familiesWithEditedTests().has(familyOf(path)))
      return false;
    const reached = this.reachedBy(this.reachesByPath.get(path) ?? []);
    return (this.functionsByPath.get(path) ?? []).some((symbol) => !reached.has(symbol));
  }

  /** Whether each edited definition is known to be reached, so that a guess would add only needless tests. */
  private isReachedInFull(path: string): boolean {
    const reached = this.reachedBy((this.reachesByPath.get(path) ?? []).filter(isResolved));
    return reached.size > 0 && (this.functionsByPath.get(path) ?? []).every((symbol) => reached.has(symbol));
  }

  private reachedBy(reaches: readonly TestReach[]): Set<CodeSymbol> {
    return new Set(reaches.filter(({ use }) => this.runnersOf(use.file.path).length > 0).map(({ target }) => target));
  }

  private readonly familiesWithEditedTests = lazy(
    () =>
      new Set(
        [...this.functionsByPath.keys()].filter((path) => this.isTest(path) && this.holdsTests(path)).map(familyOf),
      ),
  );

  /** The files to run so that this one's code runs: itself, or those that the runner loads it for. */
  private readonly runnersOf = memoize((path: string): string[] => {
    if (!appliesToOtherTests(path)) return this.holdsTests(path) ? [path] : [];
    return this.inventory
      .testsOfFamily(familyOf(path))
      .filter((test) => isWithin(folderOf(path), test) && this.holdsTests(test));
  });

  private isTest(path: string): boolean {
    return this.inventory.listedKind(path) === 'test';
  }
}
