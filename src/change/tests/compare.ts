import { mayServeTests } from '../../languages/testing/files.js';
import { isLive, operands, runs, type Test, type TestCheck, valuesOf } from '../../languages/testing/model.js';
import { calledNames, lastLinkOf, literalsOf, wordsOf } from '../../languages/testing/tokens.js';
import { groupBy } from '../../platform/collections.js';
import { checkLosses } from './checks.js';
import { collectionLoss } from './collection.js';
import { Deletions } from './deleted.js';
import { type Loss, type LossKind, placeOf } from './loss.js';
import { Elsewhere } from './moves.js';
import {
  fingerprint,
  fixedTitleOf,
  likenessOfNames,
  likenessOfTests,
  pairTests,
  SAME_TEST,
  titleWords,
} from './pairing.js';
import { rangeLosses } from './ranges.js';
import { markRewrites } from './rewritten.js';
import { rowLosses } from './rows.js';
import { lossesOfHooks, lossesOfInheritance } from './surrounding.js';
import { hasSameSteps, hasSameText, isReworked } from './test-edit.js';
import { lacking, substanceOf, wordsOfTest } from './words.js';

/** A test under a new name that keeps this much of the old name is taken for the same test, whatever it now does. */
const SAME_TITLE = 0.6;
const NEARLY_THE_SAME = 0.85;
/** Bounds the time, since each test is compared with the edited hooks of its file, and with its new namesakes. */
const MOST_HOOKS = 20;
const DEFINING_WORD = /^(def|fn|fun|function)$/;
const BENCHMARK_NAME = /^(Benchmark|bench_)/;
const BENCHMARK_FOLDER = /(^|\/)_?bench(es|marks?)?\//;
const OF_DATA: readonly LossKind[] = [
  'case_removed',
  'case_range_cut',
  'case_rewritten',
  'case_replaced',
  'input_rewritten',
];

export interface TestComparison {
  /** What became of each old test. */
  pairs: ReadonlyMap<Test, Test>;
  /** The tests that have no forerunner. */
  added: readonly Test[];
  losses: readonly Loss[];
}

interface Sides {
  elsewhere: Elsewhere;
  /** New functions, by file and name. One may hide the function under test. */
  newFunctions: ReadonlyMap<string, readonly Test[]>;
  /** A hook that sets this test up, or a fake that it calls, does something else now. */
  editsSetUpOf(test: Test): boolean;
  /** A new copy of it runs too, as under the opposite condition. */
  hasNewCopy(test: Test): boolean;
}

/** What a check asks of which variable, however it reaches the object in it. */
const questionOf = ({ written: { relation, subject, expected } }: TestCheck): string =>
  `${relation} ${subject[0]} ${lastLinkOf(subject)?.name} ${expected}`;

const definesName = ({ tokens }: Test, name: string): boolean =>
  tokens.includes(name) &&
  (tokens[tokens.indexOf(name) + 1] === '=' || DEFINING_WORD.test(tokens[tokens.indexOf(name) - 1] ?? ''));

function mockLosses(old: Test, now: Test, { newFunctions }: Sides): Loss[] {
  const formerMocks = new Set(old.mocks);
  const hidesImport = ({ suite }: Test): boolean => now.suite.startsWith(suite);
  const fakes = [
    ...now.mocks,
    ...[...now.vocabulary].filter((name) => newFunctions.get(`${now.file} ${name}`)?.some(hidesImport)),
  ];
  const isOwn = (name: string): boolean => now.locals.has(name) || old.locals.has(name) || definesName(old, name);
  const fresh = fakes.filter((name) => !formerMocks.has(name) && (now.mocks.includes(name) || !isOwn(name)));
  if (fresh.length === 0) return [];
  const subjects = new Set(old.checks.flatMap((check) => calledNames(operands(check))));
  const name = fresh.find((each) => subjects.has(each) || (each === now.testedModule && now.mocks.includes(each)));
  if (name === undefined) return [];
  // A rewritten test may fake what its old checks only leaned on, such as the clock. A helper that we cannot see into may have too.
  const isOpaque = isReworked(old, now) || old.checks.some(({ relation }) => relation === 'helper');
  // A new function that calls its namesake in another module may only adapt it.
  const callsNamesake = ({ tokens }: Test): boolean =>
    tokens.some(
      (token, index) => token === name && ['.', '::'].includes(tokens[index - 1] ?? '') && tokens[index + 1] === '(',
    );
  const mayAdapt =
    !now.mocks.includes(name) && newFunctions.get(`${now.file} ${name}`)?.filter(hidesImport).every(callsNamesake);
  const isPlain = !isOpaque && !mayAdapt;
  return [{ kind: 'subject_mocked', test: now, place: placeOf(now), former: placeOf(old), dropped: [], isPlain }];
}

function lossesOfPair(old: Test, now: Test, sides: Sides): Loss[] {
  const ofCollection = collectionLoss(old, now);
  const skips = ofCollection
    ? [
        {
          ...ofCollection,
          isPlain:
            ofCollection.isPlain &&
            !sides.hasNewCopy(now) &&
            !(ofCollection.kind === 'test_skipped_conditionally' && sides.elsewhere.handovers.sharesTable(old, now)),
          test: now,
          place: placeOf(now),
          former: placeOf(old),
          dropped: [],
        },
      ]
    : [];
  if (ofCollection?.isPlain && !runs(now)) return skips;
  const { elsewhere } = sides;
  const timingOf = ({ name, markNames = [] }: Test): string => `${name} ${markNames}`;
  const isSame = fingerprint(old) === fingerprint(now) && !(old.isHook && timingOf(old) !== timingOf(now));
  return [
    ...skips,
    ...mockLosses(old, now, sides),
    ...rangeLosses(old, now),
    ...(isSame
      ? []
      : markRewrites([old, now], sides.editsSetUpOf(now), [
          ...rowLosses(old, now, elsewhere),
          ...checkLosses(old, now, elsewhere),
        ]).map((loss) =>
          loss.isGone && loss.isPlain && elsewhere.takesUp(loss, old) ? { ...loss, isPlain: false } : loss,
        )),
  ];
}

/** What a benchmark is fed decides how long it takes, and covers no case. */
const isBenchmarkData = ({ kind, test }: Loss): boolean =>
  OF_DATA.includes(kind) && (BENCHMARK_NAME.test(test.name) || BENCHMARK_FOLDER.test(test.file));

/** The values and column names of a table that a test took along as it grew. Its rows are then compared one by one. */
function tableTakenAlong(old: Test, now: Test): Set<string> {
  const grows = now.rows.length >= old.rows.length && now.checks.length > old.checks.length;
  const keepsTitle = lacking(titleWords(old), titleWords(now)).length * 2 < titleWords(old).size;
  if (old.rows.length === 0 || old.suite !== now.suite || !grows || !keepsTitle) return new Set();
  const { tokens, items } = old;
  const columns = tokens.filter(
    (_, index) => items.has(tokens[index - 2] ?? '') && tokens[index - 1] === '.' && tokens[index + 1] !== '(',
  );
  return new Set([...old.rows.flat(), ...columns]);
}

/** A new test can look much like a deleted one. It is the same test only if it is named alike, or makes the same calls. */
function isOtherTest(old: Test, now: Test, keepsSuiteOf: (test: Test) => boolean): boolean {
  if (fixedTitleOf(old) === fixedTitleOf(now) && (old.suite === now.suite || !keepsSuiteOf(old))) return false;
  if (old.suite === now.suite && old.file === now.file && hasSameText(old, now)) return false;
  const kept = new Set([...wordsOfTest(now), ...tableTakenAlong(old, now)]);
  const losesInput = lacking(old.steps.flatMap(literalsOf), kept).length > 0;
  if (old.name === now.name) return losesInput;
  const losesCall = lacking(calledNames(old.checks[0]?.subject ?? []), wordsOfTest(now)).length > 0;
  if (likenessOfNames(old, now) >= SAME_TITLE)
    return (losesInput || losesCall) && lacking(titleWords(old), titleWords(now)).length > 0;
  const words = [...old.steps, old.checks[0]?.subject ?? []].flatMap(wordsOf);
  const losesOutcome = lacking(old.checks.flatMap(valuesOf), wordsOfTest(now)).length > 0;
  return (
    losesInput ||
    (losesOutcome && lacking(now.steps.flatMap(literalsOf), wordsOfTest(old)).length > 0) ||
    lacking(words, kept).some((word) => !old.locals.has(word))
  );
}

/** All changed test files are compared as one, so a test may move between them. */
export function compareTests(
  allBefore: readonly Test[],
  allAfter: readonly Test[],
  pathNow: (path: string) => string,
): TestComparison {
  const isOwn = ({ isInherited }: Test): boolean => !isInherited;
  const [before, after] = [allBefore.filter(isOwn), allAfter.filter(isOwn)];
  const inherited = new Set(
    allAfter.filter((test) => test.isInherited && runs(test)).map(({ file, suite, name }) => `${file} ${suite}${name}`),
  );
  const movesToBase = ({ file, fullName }: Test): boolean => inherited.has(`${pathNow(file)} ${fullName}`);
  const pairs = pairTests(before, after, pathNow, movesToBase);
  const keptSuites = new Set(after.filter(runs).map(({ file, suite }) => `${file} ${suite}`));
  const keepsSuiteOf = ({ file, suite }: Test): boolean => keptSuites.has(`${pathNow(file)} ${suite}`);
  const lookalikes = new Map([...pairs].filter(([old, now]) => isOtherTest(old, now, keepsSuiteOf)));
  const formerOf = new Map([...pairs].flatMap(([old, now]) => (lookalikes.has(old) ? [] : [[now, old] as const])));
  const formerNames = new Set(before.map(({ name }) => name));
  const editedHooks = groupBy(
    [...pairs].flatMap(([old, now]) => (now.isHook && !hasSameSteps(old, now) ? now : [])),
    ({ file }) => file,
  );
  const editedFakes = new Set(
    [...pairs].flatMap(([old, now]) => (now.isHelper && !now.checks.length && !hasSameSteps(old, now) ? now.name : [])),
  );
  const newTests = groupBy(
    after.filter((test) => runs(test) && !formerOf.has(test)),
    ({ name }) => name,
  );
  const sides: Sides = {
    elsewhere: new Elsewhere(before, after, formerOf),
    hasNewCopy: (test) =>
      (newTests.get(test.name) ?? []).slice(0, MOST_HOOKS).some((each) => likenessOfTests(each, test) >= SAME_TEST),
    editsSetUpOf: ({ file, suite, tokens }) =>
      calledNames(tokens).some((name) => editedFakes.has(name)) ||
      (editedHooks.get(file) ?? []).slice(0, MOST_HOOKS).some((hook) => suite.startsWith(hook.suite)),
    newFunctions: groupBy(
      after.filter((test) => test.isHelper && test.canHideImport && !formerNames.has(test.name) && !test.checks.length),
      ({ file, name }) => `${file} ${name}`,
    ),
  };
  const deletions = new Deletions(after, formerOf, sides.elsewhere, pathNow);
  const reached = (tests: readonly Test[]): Set<string> =>
    new Set(tests.filter(runs).flatMap(({ checks }) => checks.map(({ origin }) => `${origin.file}:${origin.line}`)));
  const reachedBefore = reached(before);
  const newHooks = after.filter((test) => test.isHook && !formerOf.has(test));
  const askedByNewHooks = new Set(newHooks.flatMap(({ checks }) => checks.filter(isLive).map(questionOf)));
  const keepsTests = new Set(after.filter(runs).map(({ file }) => file));
  const hadTests = new Set(before.filter(runs).map(({ file }) => pathNow(file)));

  const losses = before.flatMap((old): Loss[] => {
    const now = pairs.get(old);
    if (old.collection === 'skipped') return [];
    // Many tests have a class of one name, each for its own ends.
    if ((old.isInsideTest || now?.isInsideTest) && old.fullName !== now?.fullName)
      return old.isHelper ? [] : deletions.lossOf(old);
    if (old.isHelper) {
      // A helper that the tests at hand call is judged through them.
      if (old.checks.some(({ origin }) => reachedBefore.has(`${origin.file}:${origin.line}`)) && !old.isHook) return [];
      // Among the sources, a function that no test calls may be the product's own.
      if (!old.isHook && mayServeTests(old.file)) return [];
      const file = pathNow(old.file);
      const servesTests =
        old.isHook && (keepsSuiteOf(old) || (old.suite === '' && keepsTests.has(file)) || !hadTests.has(file));
      if (now && (now.isHook || !old.isHook)) return lossesOfPair(old, now, sides);
      if (!servesTests || !old.checks.some(isLive)) return [];
      // Another hook may now make the check, or register it to be run later.
      const mayBeHandedOn =
        old.checks.every((check) => askedByNewHooks.has(questionOf(check))) || sides.editsSetUpOf({ ...old, file });
      return checkLosses(old, { ...old, file, checks: [] }, sides.elsewhere).map((loss) => ({
        ...loss,
        isPlain: loss.isPlain && !mayBeHandedOn,
      }));
    }
    if (!now) return old.collection === 'uncollected' ? [] : deletions.lossOf(old);
    // A test may become a helper that other tests call.
    if (now.isHelper && old.checks.some(isLive) && deletions.lossOf(old).length === 0) return [];
    const ofPair = lossesOfPair(old, now, sides);
    if (!lookalikes.has(old) || ofPair.some(({ kind }) => kind === 'test_skipped')) return ofPair;
    const deleted = deletions.lossOf(old);
    const triesOtherInput = ofPair.some(({ kind }) => kind === 'input_rewritten');
    // It is much more likely to have been renamed and edited.
    if (deleted.length > 0 && likenessOfTests(old, now) >= NEARLY_THE_SAME && !triesOtherInput)
      return ofPair.map((loss) => ({ ...loss, isPlain: false }));
    // Where only what it calls has another name, the source may have renamed that.
    return deleted.map((loss) =>
      ofPair.some(({ kind, isGone, introduced }) => !((isGone || kind === 'assertion_redirected') && introduced))
        ? loss
        : { ...loss, introduced: lacking(substanceOf(now), wordsOfTest(old)) },
    );
  });
  const successors = new Set(pairs.values());
  const isNewSkip = (test: Test): boolean => {
    const skipsOthers = test.isHook && test.skipsItself === 'skipped' && !keepsTests.has(test.file);
    return skipsOthers
      ? !formerOf.get(test)?.skipsItself
      : test.silencesInherited === true && !successors.has(test) && hadTests.has(test.file);
  };
  const focused = groupBy(
    after.filter((test) => test.focused && !formerOf.get(test)?.focused),
    ({ file }) => file,
  );
  const plainLoss =
    (kind: Loss['kind']) =>
    (test: Test): Loss => ({ kind, test, place: placeOf(test), dropped: [], isPlain: true });
  for (const test of after.filter(isNewSkip))
    losses.push(
      plainLoss(test.silencesInherited && test.collection !== 'skipped' ? 'test_overridden' : 'test_skipped')(test),
    );
  for (const find of [lossesOfHooks, lossesOfInheritance])
    for (const loss of find({ before: allBefore, after: allAfter, pairs, pathNow })) losses.push(loss);
  losses.push(...[...focused.values()].flatMap((tests) => tests.slice(0, 1)).map(plainLoss('test_focused')));
  return {
    pairs,
    added: after.filter((test) => !test.isHelper && !successors.has(test)),
    losses: losses.filter((loss) => !isBenchmarkData(loss)),
  };
}
