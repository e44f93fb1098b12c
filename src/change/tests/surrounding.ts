import { filesWithTests, isLive, keyOf, runs, type Test, type TestCheck } from '../../languages/testing/model.js';
import { groupBy, memoize } from '../../platform/collections.js';
import type { Loss } from './loss.js';
import { fingerprint } from './pairing.js';

// A test or a hook can stay as it is, and no longer run where it did: a class loses its base, or a test leaves its suite.

const RUNS_AFTER = /^(after|(async_?)?tear_?down|\w*cleanup)/i;
const RUNS_BEFORE = /^(before|(async_?)?set_?up)/i;
const CLEANS_UP = /cleanup|finalizer/i;
/** The words that open a function's declaration, its marks among them. */
const HEADING_TOKENS = 12;
/** Bounds the time, since each test is compared with the hooks of its file. */
const MOST_HOOKS = 20;

export interface Sides {
  before: readonly Test[];
  after: readonly Test[];
  pairs: ReadonlyMap<Test, Test>;
  pathNow(path: string): string;
}

export const runsAfter = ({ name, markNames = [], tokens }: Test): boolean =>
  [name, ...markNames, ...tokens.slice(0, HEADING_TOKENS)].some((word) => RUNS_AFTER.test(word));

/** A check of a hook or a fixture came after the test, and now comes before it. */
export function comesTooSoon(was: TestCheck, is: TestCheck, [old, now]: readonly [Test, Test]): boolean {
  if (is.isInClosure || is.followsTest || [...now.vocabulary].some((word) => CLEANS_UP.test(word))) return false;
  if (old.isHook && now.isHook && runsAfter(old))
    return (
      RUNS_BEFORE.test(now.name) || (!runsAfter(now) && (now.markNames ?? []).some((mark) => RUNS_BEFORE.test(mark)))
    );
  return was.followsTest === true && was.helper === is.helper && !runsAfter(now);
}

const originOf = ({ origin }: TestCheck): string => `${origin.file}:${origin.line}`;

function hooksAmong(tests: readonly Test[]): (test: Test) => Test[] {
  const byFile = groupBy(
    tests.filter(({ isHook, checks }) => isHook && checks.some(isLive)),
    ({ file }) => file,
  );
  return ({ file, suite }) =>
    (byFile.get(file) ?? []).slice(0, MOST_HOOKS).filter((hook) => suite.startsWith(hook.suite));
}

/** The checks of hooks that still exist, and no longer run after a test. A hook that is edited is judged by itself. */
export function lossesOfHooks({ before, after, pairs, pathNow }: Sides): Loss[] {
  const [hooksBefore, hooksNow] = [hooksAmong(before), hooksAmong(after)];
  const isEdited = (hook: Test): boolean => {
    const now = pairs.get(hook);
    return !now || now.fullName !== hook.fullName || fingerprint(now) !== fingerprint(hook);
  };
  const edited = new Set(
    before
      .filter((test) => test.isHook && !test.isInherited && isEdited(test))
      .flatMap(({ checks }) => checks.map(originOf)),
  );
  const withTests = filesWithTests(after);
  const isSharedNow = (hook: Test): boolean => {
    const file = pairs.get(hook)?.file;
    return file !== undefined && file !== pathNow(hook.file) && !withTests.has(file);
  };
  const reported = new Set<string>();
  return [...pairs].flatMap(([old, now]) => {
    const former = runs(old) && runs(now) ? hooksBefore(old).filter((hook) => hook.isInherited || runsAfter(hook)) : [];
    if (former.length === 0) return [];
    const present = hooksNow(now);
    const made = [now, ...present].flatMap(({ checks }) => checks.filter(isLive));
    const claims = new Set(made.flatMap((check) => [keyOf(check), keyOf(check.written)]));
    const lost = former
      .flatMap(({ checks }) => checks.filter(isLive))
      .find((check) => !edited.has(originOf(check)) && !claims.has(keyOf(check)) && !claims.has(keyOf(check.written)));
    const key = lost && `${originOf(lost)} ${now.file} ${now.suite}`;
    if (!lost || !key || reported.has(key)) return [];
    reported.add(key);
    const known = new Set(former.flatMap(({ checks }) => checks.map(({ written }) => keyOf(written))));
    const gainsHook = present.some(
      (hook) => runsAfter(hook) && hook.checks.some(({ written }) => !known.has(keyOf(written))),
    );
    // A set-up may hand the runner a check to make later.
    const isAfterwards = former.some(
      (hook) =>
        hook.checks.includes(lost) &&
        !isSharedNow(hook) &&
        (runsAfter(hook) || [...hook.vocabulary].some((word) => CLEANS_UP.test(word))),
    );
    return {
      kind: 'hook_left',
      test: now,
      place: { file: now.file, line: now.line },
      former: lost.origin,
      isGone: true,
      dropped: [],
      isPlain: isAfterwards && !gainsHook && now.file === pathNow(old.file) && now.checks.length <= old.checks.length,
    } satisfies Loss;
  });
}

/** The tests that a class no longer inherits, though they are still there. */
export function lossesOfInheritance({ before, after, pairs, pathNow }: Sides): Loss[] {
  const membersNow = groupBy(after, ({ file, suite }) => `${file} ${suite}`);
  const namesOf = memoize((members: readonly Test[]) => new Set(members.filter(runs).map(({ name }) => name)));
  const judgedInBase = new Set(
    before.filter((test) => !test.isInherited && pairs.get(test)?.name !== test.name).map(({ name }) => name),
  );
  const inherited = before.filter((test) => test.isInherited && runs(test));
  const known = new Set(inherited.map(({ file, fullName }) => `${pathNow(file)} ${fullName}`));
  const withOwnTests = new Set(
    before.filter((test) => runs(test) && !test.isInherited).map(({ file, suite }) => `${pathNow(file)} ${suite}`),
  );
  const newlyInherited = new Set(
    after.filter((test) => test.isInherited && !known.has(`${test.file} ${test.fullName}`)).map(({ name }) => name),
  );
  return [...groupBy(inherited, ({ file, suite }) => `${pathNow(file)} ${suite}`)].flatMap(([suite, tests]) => {
    const members = membersNow.get(suite) ?? [];
    // A class that goes as a whole is judged by its own tests. One without any may have been renamed.
    const isJudged = members.length === 0 && (withOwnTests.has(suite) || newlyInherited.has(tests[0]?.name ?? ''));
    const gone = isJudged ? [] : tests.filter(({ name }) => !namesOf(members).has(name) && !judgedInBase.has(name));
    const had = new Set(tests.map(({ name }) => name));
    const gainsOthers = members.some((test) => test.isInherited && runs(test) && !had.has(test.name));
    return gone.slice(0, 1).map((old): Loss => {
      const test = { ...old, file: pathNow(old.file) };
      return {
        kind: 'test_disinherited',
        test,
        place: { file: test.file, line: test.line },
        former: { file: old.file, line: old.line },
        isGone: true,
        dropped: members.length === 0 ? [...old.vocabulary] : [],
        isPlain: !gainsOthers,
      };
    });
  });
}
