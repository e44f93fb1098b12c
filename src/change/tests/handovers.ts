import {
  filesWithTests,
  isLive,
  keyOf,
  plainly,
  runs,
  type Test,
  type TestCheck,
} from '../../languages/testing/model.js';
import { takesPart } from '../../languages/testing/tables.js';
import { wordsOf } from '../../languages/testing/tokens.js';
import { groupBy, lazy, memoize } from '../../platform/collections.js';
import { expectsTheSame, isAsStrong } from './claims.js';
import { runsAfter } from './surrounding.js';
import { lacking, wordsOfClaim } from './words.js';

// A hook, a wrapper, a mixin and a collector reach their tests in ways that are not all followed.
// What passes between them and the tests may still be checked, so its loss is not proven.

/** Bounds the time, since each lost check is held against these. */
const MOST_HEIRS = 20;

interface Gain {
  host: Test;
  check: TestCheck;
}

export class Handovers {
  constructor(
    private readonly before: readonly Test[],
    private readonly after: readonly Test[],
    private readonly formerOf: ReadonlyMap<Test, Test>,
  ) {}

  /** By file, the live checks that a function did not make as the kind of function that it now is. */
  private readonly gains = lazy(() => {
    const gains = this.after.flatMap((host): Gain[] => {
      const former = this.formerOf.get(host);
      const had = new Set(former?.isHook === host.isHook ? former.checks.filter(isLive).map(keyOf) : []);
      return host.checks.filter((check) => isLive(check) && !had.has(keyOf(check))).map((check) => ({ host, check }));
    });
    return groupBy(gains, ({ host }) => host.file);
  });

  private readonly gainsOfHelpersIn = memoize((file: string): Gain[] =>
    (this.gains().get(file) ?? []).filter(({ host }) => host.isHelper).slice(0, MOST_HEIRS),
  );

  private readonly gainsOfSharedHooks = lazy((): Gain[] => {
    const withTests = filesWithTests(this.after);
    const shared = [...this.gains()].flatMap(([file, gains]) => (withTests.has(file) ? [] : gains));
    return shared.filter(({ host }) => host.isHook).slice(0, MOST_HEIRS);
  });

  private readonly namedByTests = lazy(() => new Set(this.after.filter(runs).flatMap(({ tokens }) => tokens)));

  /** The lists on which failures were put, and are no longer, since those checks now fail their tests themselves. */
  private readonly retiredCollectors = lazy(() => {
    const checksOf = (tests: readonly Test[]): TestCheck[] => tests.filter(runs).flatMap(({ checks }) => checks);
    const inUse = new Set(checksOf(this.after).map(({ collector }) => collector));
    const direct = new Set(
      [...this.gains().values()].flat().flatMap(({ host, check }) => (runs(host) ? sidesKey(check) : [])),
    );
    const collected = groupBy(checksOf(this.before), ({ collector }) => collector);
    return new Set(
      [...collected].flatMap(([name, checks]) =>
        name !== undefined && !inUse.has(name) && checks.every((check) => direct.has(sidesKey(check))) ? name : [],
      ),
    );
  });

  /** `now` is what became of the check's own test or hook. */
  mayKeep(check: TestCheck, old: Test, now: Test): boolean {
    const heirs = [...this.gainsOfHelpersIn(now.file), ...this.gainsOfSharedHooks()].filter(
      (heir) => heir.host !== now && heir.check.guards <= check.guards && isAsStrong(check, heir.check),
    );
    // One helper, such as a fake, may now record what it is given for another to check.
    const isOfSameValue = ({ check: other }: Gain): boolean => expectsTheSame(check.written, other.written);
    if (old.isHelper && !old.isHook && heirs.some(isOfSameValue)) return true;
    if (!old.isHook)
      return heirs.some(
        ({ host, check: other }) =>
          host.isHook &&
          (runsAfter(host) || other.followsTest) &&
          now.suite.startsWith(host.suite) &&
          plainly(other.subject) === plainly(check.subject),
      );
    const words = wordsOfClaim(check.written);
    // One that stays beside the hook, and that no test names, is only a hook that no longer runs.
    const mayRun = (host: Test): boolean =>
      !host.isHook && (host.suite !== old.suite || this.namedByTests().has(host.name));
    const saysTheSame = (other: TestCheck): boolean =>
      lacking(words, new Set([...wordsOfClaim(other), ...wordsOfClaim(other.written)])).length === 0;
    return (
      [...words].some((word) => this.retiredCollectors().has(word)) ||
      heirs.some((heir) => mayRun(heir.host) && saysTheSame(heir.check))
    );
  }

  /** A new test runs over a part of the same table, which may be the part that this one left. */
  sharesTable(old: Test, now: Test): boolean {
    const values = old.rows.flat();
    const isPartOfIt = (condition: Test['conditions'][number]): boolean =>
      takesPart(condition.slice(1)) && lacking(values, new Set(wordsOf(condition))).length === 0;
    const own = now.conditions.map(plainly);
    return (
      values.length > 0 &&
      now.conditions.every(isPartOfIt) &&
      (this.gains().get(now.file) ?? [])
        .slice(0, MOST_HEIRS)
        .some(
          ({ host }) =>
            runs(host) &&
            !this.formerOf.has(host) &&
            host.conditions.some((each) => isPartOfIt(each) && !own.includes(plainly(each))),
        )
    );
  }
}

const sidesKey = ({ relation, subject, expected }: TestCheck): string =>
  `${relation} ${[subject, expected].map(plainly).sort()}`;
