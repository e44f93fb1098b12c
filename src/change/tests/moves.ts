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
import { CLOSURE, calledNames, isName, literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { groupBy, increment, lazy, memoize, memoizeWeakly, unique } from '../../platform/collections.js';
import { CheckPool } from './check-pool.js';
import { sidesOf } from './claims.js';
import { Handovers } from './handovers.js';
import type { Loss } from './loss.js';
import { isRestatedBy } from './restated.js';
import { hasSameSteps, hasSameText } from './test-edit.js';
import { ValueSet } from './value-set.js';
import {
  isOfStyle,
  lacking,
  leadUpTo,
  substanceOf,
  untitled,
  wordsOfClaim,
  wordsOfSteps,
  wordsOfTest,
} from './words.js';

/** A common check, such as that of a status, stands in more tests than are worth trying. */
const MOST_HOSTS = 50;
/** Bounds the time, since each check that may have moved reads the steps before it. */
const MOST_STEPS = 50;
const MOST_TELLING_WORDS = 5;

const SMALL_NUMBER = /^-?\d{0,2}$/;

const stepsBefore = memoizeWeakly(({ steps }: Test) =>
  memoize((end: number) => steps.slice(Math.max(0, end - MOST_STEPS), end)),
);

const stepTextsOf = memoizeWeakly(({ steps }: Test) => new Set(steps.map(plainly)));
/** Two shared objects that were made alike may hold different state, so the names count too. */
const isDuplicateOf = (old: Test, host: Test | undefined): boolean =>
  host?.suite === old.suite &&
  [...stepTextsOf(old)].every((step) => stepTextsOf(host).has(step)) &&
  old.loops.every((table) => lacking(wordsOf(table), wordsOfTest(host)).length === 0) &&
  old.tokens.every(
    (token, index) =>
      old.tokens[index + 1] !== '.' || !isName(token) || old.locals.has(token) || host.vocabulary.has(token),
  );

/** It says the opposite, or makes each of the old calls with a value that the old test did not have. */
function triesOtherCase(other: TestCheck, check: TestCheck, old: Test): boolean {
  const [was, is] = [sidesOf(check).given, sidesOf(other).given];
  if (check.relation === 'not equal' && other.relation === 'equal' && plainly(was) !== plainly(is)) return true;
  const calls = calledNames(was);
  return (
    calls.length > 0 && calls.every((name) => is.includes(name)) && lacking(literalsOf(is), wordsOfTest(old)).length > 0
  );
}

/** For each check that only reads state, the call that set it, where that is a checker that we cannot see into. */
const checkersBefore = memoizeWeakly(({ checks }: Test) => {
  const checkers = new Map<TestCheck, TestCheck>();
  let last: TestCheck | undefined;
  for (const check of checks) {
    if (check.relation === 'helper') last = check;
    else if (last?.step === check.step && calledNames(operands(check)).length === 0) checkers.set(check, last);
  }
  return checkers;
});
const callOf = (check: TestCheck): string => `${check.subject[0]} ${valuesOf(check)}`;
const checkerCallsOf = memoizeWeakly(
  ({ checks }: Test) => new Set(checks.filter(({ relation }) => relation === 'helper').map(callOf)),
);

/** The checker that a check followed is a step like any other, and it stayed behind. */
function leavesChecker(check: TestCheck, old: Test, successor: Test, host: Test): boolean {
  const checker = checkersBefore(old).get(check);
  const makesIt = (test: Test): boolean => checker !== undefined && checkerCallsOf(test).has(callOf(checker));
  return makesIt(successor) && !makesIt(host);
}

const claimsIn = memoizeWeakly(
  ({ checks }: Test) => new Set(checks.flatMap((check) => [keyOf(check), keyOf(check.written)])),
);

/** It stands in another file, or claims something that the old test never did. So it may be written for a case of its own. */
function isSibling(host: Test, old: Test, successor: Test): boolean {
  const isNew = (check: TestCheck): boolean => [check, check.written].every((each) => !claimsIn(old).has(keyOf(each)));
  return !host.isHook && (host.file !== successor.file || host.checks.some((check) => isLive(check) && isNew(check)));
}

/** The tests after a change, as places to which a check may have moved. */
export class Elsewhere {
  readonly handovers: Handovers;
  private readonly hostOf = new Map<TestCheck, Test>();
  private readonly gains = new Map<Test, TestCheck[]>();
  private readonly gained: CheckPool;
  private readonly byKey = lazy(() => groupBy(this.hostOf.keys(), keyOf));
  private readonly hooks: ReadonlyMap<string, Test[]>;
  private readonly formerHooks: ReadonlyMap<string, Test[]>;
  /** A helper may be renamed, extracted or inlined. What it does is compared, and its name is not. */
  private readonly helperNames: ReadonlySet<string>;
  readonly isNewHelper: (name: string) => boolean;

  /** By each name or value that a running test has and did not have. */
  private readonly gainersOf: () => ReadonlyMap<string, { word: string; test: Test; words: ReadonlySet<string> }[]>;

  constructor(before: readonly Test[], after: readonly Test[], formerOf: ReadonlyMap<Test, Test>) {
    this.handovers = new Handovers(before, after, formerOf);
    this.gainersOf = lazy(() => {
      const entries = after.filter(runs).flatMap((test) => {
        const former = formerOf.get(test);
        const words = new Set(
          test.checks.some(isLive) ? lacking(substanceOf(test), former ? wordsOfTest(former) : new Set()) : [],
        );
        return Array.from(words, (word) => ({ word, test, words }));
      });
      return groupBy(entries, ({ word }) => word);
    });
    this.hooks = groupBy(
      after.filter(({ isHook }) => isHook),
      ({ file }) => file,
    );
    this.formerHooks = groupBy(
      before.filter(({ isHook }) => isHook),
      ({ file, suite }) => `${file} ${suite}`,
    );
    this.helperNames = new Set(before.filter(({ isHelper }) => isHelper).map(({ name }) => name));
    const helpersNow = new Set(after.filter(({ isHelper }) => isHelper).map(({ name }) => name));
    this.isNewHelper = (name) => helpersNow.has(name) && !this.helperNames.has(name);
    for (const test of after.filter((each) => runs(each) || each.isHook)) {
      const live = test.checks.filter(isLive);
      for (const check of live) this.hostOf.set(check, test);
      this.gains.set(test, gainsOf(live, test, formerOf.get(test)));
    }
    this.gained = new CheckPool([...this.gains.values()].flat());
  }

  private readonly wordsAround = memoize((host: Test): ValueSet => {
    const hooks = (this.hooks.get(host.file) ?? [])
      .filter(({ suite }) => host.suite.startsWith(suite))
      .slice(0, MOST_HOSTS);
    return new ValueSet([host, ...hooks].flatMap((test) => [...wordsOfTest(test)]));
  });

  /** Whether a test makes the calls that led up to a check. */
  private setsUp(host: Test, check: TestCheck, old: Test, successor: Test | undefined): boolean {
    // A hook runs after the test's own calls.
    if (host.isHook) return successor?.file === host.file;
    // A test that stays with nothing to check has not been split.
    if (successor && !successor.isHelper && !successor.checks.some(isLive)) return false;
    if (successor && leavesChecker(check, old, successor, host)) return false;
    const around = this.wordsAround(host);
    const isThere = (word: string): boolean =>
      around.has(word) || old.locals.has(word) || this.helperNames.has(word) || ValueSet.fillIn(word, [around]);
    // What a test expects to throw is a call like any other to the checks of that error.
    const thrower = check.isInClosure ? old.checks.find(({ relation }) => relation === 'throws') : undefined;
    return (
      this.setUpOf(check, old, successor, host).every((steps) => wordsOfSteps(steps).every(isThere)) &&
      wordsOf(thrower?.subject ?? []).every(isThere)
    );
  }

  /** A check that takes its own steps along needs only those. Otherwise it depends on all that its test did. */
  private setUpOf(check: TestCheck, old: Test, successor: Test | undefined, host: Test): (readonly Tokens[])[] {
    const own = leadUpTo(check, old);
    if (successor)
      return wordsOfSteps(own).every((word) => wordsOfTest(successor).has(word))
        ? [stepsBefore(old)(check.step)]
        : [own];
    // A test without steps is set up by the hooks of its suite.
    const hooks =
      old.steps.length === 0 && host.suite !== old.suite ? this.formerHooks.get(`${old.file} ${old.suite}`) : [];
    return [own, ...(hooks ?? []).map(({ steps }) => steps)];
  }

  private servesStill(check: TestCheck, hook: Test, successor: Test | undefined): boolean {
    const isElsewhere = (other: TestCheck): boolean => this.hostOf.get(other) !== successor;
    const isOfSameHelper = (other: TestCheck): boolean =>
      other.helper !== undefined && check.helper !== undefined && keyOf(other.written) === keyOf(check.written);
    const gained = this.gained.candidatesFor(check).filter(isElsewhere);
    const same = (this.byKey().get(keyOf(check)) ?? []).slice(0, MOST_HOSTS).filter(isElsewhere);
    return (
      same.some(isOfSameHelper) ||
      gained.some((each) => keyOf(each) === keyOf(check) || keyOf(each.written) === keyOf(check.written)) ||
      isRestatedBy(check, gained, { old: hook, now: hook })
    );
  }

  /** `successor` is what became of the check's own test, which is not searched. */
  find(check: TestCheck, old: Test, successor?: Test): boolean {
    // A hook's check serves many tests, so it may go to any of them, or to a fixture that they use.
    return old.isHook ? this.servesStill(check, old, successor) : this.hostsOf(check, old, successor).length > 0;
  }

  /** A test that is split hands on steps, or nothing but its checks. This one keeps its name and every step, and only siblings make the check. */
  isOnlyInSiblings(check: TestCheck, old: Test, successor: Test): boolean {
    return (
      !old.isHelper &&
      old.name === successor.name &&
      !hasSameText(old, successor) &&
      hasSameSteps(old, successor) &&
      this.hostsOf(check, old, successor).every((host) => isSibling(host, old, successor))
    );
  }

  /** For a test that is gone: the tests that now make its checks are given each value that it gave. */
  keepsInputsOf(old: Test): boolean {
    const hosts = unique(old.checks.slice(0, MOST_STEPS).flatMap((check) => this.hostsOf(check, old)));
    const around = hosts.map(this.wordsAround);
    // The values inside a helper are the helper's affair. Those of a constant are the test's.
    const callsHelper = calledNames(old.tokens).some((name) => this.helperNames.has(name));
    const own = new Set(literalsOf(old.tokens));
    const inputs = unique([...old.steps, ...old.checks.map(({ subject }) => subject)].flatMap(literalsOf));
    const isGiven = (value: string): boolean =>
      around.some((words) => words.has(value)) || ValueSet.fillIn(value, around);
    return old.checks.length > MOST_STEPS || inputs.filter((value) => own.has(value) || !callsHelper).every(isGiven);
  }

  private hostsOf(check: TestCheck, old: Test, successor?: Test): Test[] {
    // A test that goes as a whole may have been the duplicate of one that stays in its suite, under the same set-up.
    const same = successor
      ? []
      : (this.byKey().get(keyOf(check)) ?? [])
          .slice(0, MOST_HOSTS)
          .filter((each) => isDuplicateOf(old, this.hostOf.get(each)));
    const byHost = groupBy(unique([...this.gained.candidatesFor(check), ...same]), (each) => this.hostOf.get(each));
    return [...byHost].flatMap(([host, checks]) => {
      if (!host || host === successor || !this.setsUp(host, check, old, successor)) return [];
      const isSame = (other: TestCheck): boolean =>
        keyOf(other) === keyOf(check) &&
        other.guards <= check.guards &&
        (other.tolerance ?? 0) <= (check.tolerance ?? 0);
      // A test that still makes the call, and gave nothing else away, has only stopped looking.
      const staysBehind = successor !== undefined && stepTextsOf(successor).has(`:= ${plainly(check.subject)}`);
      const alike = successor ? checks.filter((other) => !triesOtherCase(other, check, old)) : checks;
      return checks.some(isSame) || (!staysBehind && isRestatedBy(check, alike, { old, now: host })) ? host : [];
    });
  }

  /** Whether one other test gained the telling words that a test lost, as when an input that was refused is now accepted. */
  takesUp({ kind, dropped }: Loss, old: Test): boolean {
    const telling = dropped.filter((word) => !isOfStyle(word) && !SMALL_NUMBER.test(word));
    const hosts = telling
      .slice(0, MOST_TELLING_WORDS)
      .flatMap((word) => (this.gainersOf().get(word) ?? []).slice(0, MOST_HOSTS));
    // A row holds its outcome too, which the new test may have turned round.
    const mostLacking = kind === 'case_removed' ? telling.length / 2 : 0;
    const calls = new Set([...old.steps, ...old.checks.map(operands)].flatMap(calledNames));
    return hosts.some(
      ({ test, words }) =>
        test.fullName !== old.fullName &&
        lacking(telling, words).length <= mostLacking &&
        [...calls].some((name) => test.vocabulary.has(name)),
    );
  }

  /** Whether a row's values are all in other tests that do what its own did. */
  rowsInheritedFrom(old: Test, successor?: Test): (row: readonly string[]) => boolean {
    // A test that stays still makes its calls, so a row goes only to one that makes them all too.
    const steps = successor ? old.steps.filter((step) => !step.includes(CLOSURE)) : [];
    const calls = steps.flatMap(calledNames).filter((name) => !this.helperNames.has(name));
    const takesOver = (heir: Test): boolean =>
      heir !== successor && calls.every((name) => this.wordsAround(heir).has(name));
    const heirs = lazy(() => this.heirsOf(old).filter(takesOver));
    const values = lazy(() => new Set(heirs().flatMap((heir) => [...substanceOf(heir)])));
    // A table may be split, and a value that all rows of one part share then stands in that part's check.
    const isFixed = (value: string): boolean =>
      heirs().length > 0 && successor?.checks.some((check) => wordsOfClaim(check).has(value)) === true;
    return (row) => untitled(row).every((value) => values().has(value) || isFixed(value));
  }

  /** The tests that gained something, and call most of what this one did. */
  readonly heirsOf = memoize((old: Test): Test[] => {
    const candidates = old.checks.slice(0, MOST_HOSTS).flatMap((check) => this.gained.candidatesFor(check));
    const calls = unique([...old.steps, ...old.checks.map(operands)].flatMap(calledNames));
    const wanted = calls.filter((name) => !this.helperNames.has(name));
    return unique(candidates.flatMap((check) => this.hostOf.get(check) ?? [])).filter((host) => {
      const around = this.wordsAround(host);
      return wanted.filter((name) => around.has(name)).length * 2 > wanted.length;
    });
  });
}

/** Repeats are counted. A new row puts every check to new use. */
function gainsOf(live: TestCheck[], test: Test, former: Test | undefined): TestCheck[] {
  const rows = new Set(former?.rows.map(String));
  if (!former || (former.isHelper && !former.isHook) || test.rows.some((row) => !rows.has(String(row)))) return live;
  // A check that reads as it did is no gain, though a name in it holds something else now.
  const claims = [keyOf, ({ written }: TestCheck): string => keyOf(written)].map((keyFor) => {
    const had = new Map<string, number>();
    for (const check of former.checks.filter(isLive)) increment(had, keyFor(check));
    return { keyFor, had };
  });
  return live.filter((check) => {
    for (const { keyFor, had } of claims) increment(had, keyFor(check), -1);
    return claims.every(({ keyFor, had }) => (had.get(keyFor(check)) ?? 0) < 0);
  });
}
