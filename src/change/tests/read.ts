import { hasTestName, isManifest, isTestCode, kindOfPath } from '../../languages/kind.js';
import {
  countsAsTestFile,
  leavesRunner,
  loadReaders,
  mayHoldTests,
  readSuite,
  readsTestsIn,
  type Suite,
} from '../../languages/testing/files.js';
import { isLive, runs, type Test } from '../../languages/testing/model.js';
import { tokenListOf } from '../../languages/testing/parsed.js';
import { findTampering, type Tampering } from '../../languages/testing/tampering.js';
import { calledNames, literalsOf } from '../../languages/testing/tokens.js';
import { lazy } from '../../platform/collections.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { BlindSpot, FileChange, Surroundings } from '../file-change.js';
import { onlyStartsChecks } from '../settings/formats.js';
import { type Abridgement, abridged } from './abridged.js';
import { compareTests, type TestComparison } from './compare.js';
import { type Loss, OF_EXPECTED_VALUES } from './loss.js';
import { isOfOtherProject } from './other-projects.js';
import { readSourceChange, type SourceChange } from './source-change.js';
import { editedNamesIn, holdsHelpers, unchangedFilesFor } from './unchanged-files.js';
import { mayBeNoTest, unreadIn } from './unread.js';
import { lacking } from './words.js';

const SIDELINE = /(^|\/)_?(examples?|docs?|scripts|archived?|attic|disabled|manual|wip|skipped|quarantined?)\//;
/** A runner fails on such a file without tests, so it has some, if only through a helper that is not read. */
const MUST_HOLD_TESTS = /\.(test|spec)\.\w+$/;
/** A suite of a framework that may not be read. */
const DESCRIBES = /\b(describe|context|it|specify|scenario) ?\(?["'`]/i;
const SKIPPING_WORD = /\b(skip|pending|ignore|xit)\b/i;

/** What a change does to the tests. */
export interface TestChanges extends TestComparison {
  /** Test files that moved to where the runner does not look. */
  sidelined: readonly FileChange[];
  /** Deleted test files whose language is not read. */
  deletedUnread: readonly FileChange[];
  tampering: readonly Tampering[];
  blindSpots: readonly BlindSpot[];
  /** It parses the changed source, but only once it is asked about a loss. */
  source: SourceChange;
}

/** A file of helpers or a plain script has no test to lose. */
function mayHaveRun({ oldPath, before }: FileChange): boolean {
  if (!before || !readsTestsIn(oldPath) || MUST_HOLD_TESTS.test(oldPath)) return true;
  if (DESCRIBES.test(before.text())) return true;
  const { tests, unread } = readSuite([before]);
  return unread.size > 0 || tests.some(({ isHelper }) => !isHelper);
}

const TEMPLATE_TAG = /<%|\{%/;

function isSidelined(file: FileChange, files: readonly FileChange[]): boolean {
  const { path, oldPath, before, after } = file;
  if (path === oldPath || kindOfPath(oldPath) !== 'test') return false;
  // No runner could load a template.
  if (TEMPLATE_TAG.test(before?.text() ?? '') && before?.syntax()?.hasError) return false;
  const isSetAside =
    (SIDELINE.test(path) && !SIDELINE.test(oldPath)) ||
    !(after && kindOfPath(path) === 'source' ? countsAsTestFile(after) : kindOfPath(path) === 'test');
  return (leavesRunner(file, files) || (hasTestName(oldPath) && isSetAside)) && mayHaveRun(file);
}

/** Without a reader for the language, only an edit that adds lines, none of which looks like a skip, is known to be harmless. */
function onlyAdds({ before, after }: FileChange): boolean {
  const kept = new Set(after?.lines.map((line) => line.trim()));
  return (
    (before?.lines ?? []).every((line) => !line.trim() || kept.has(line.trim())) &&
    !SKIPPING_WORD.test(after?.text() ?? '')
  );
}

const isRead = (file: SourceFile | undefined): file is SourceFile =>
  file !== undefined && readsTestsIn(file.path) && countsAsTestFile(file);

interface Comparison extends Omit<TestChanges, 'sidelined' | 'deletedUnread' | 'tampering'> {
  /** A hook runs for tests that do not name it. */
  editsHooks: boolean;
}

const hooksIn = ({ tests }: Suite): string =>
  tests.flatMap(({ isHook, tokens }) => (isHook ? tokens.join(' ') : [])).join('\n');

/** A call that is still given a title, and is no test that we read, may declare the test in a way that we cannot follow. */
function doubtingTitled(losses: readonly Loss[], changed: readonly FileChange[], { tests }: Suite): Loss[] {
  const strayTexts = lazy(() => {
    const tokens = changed.flatMap(({ after }) => (after && tokenListOf(after)?.between(0, Infinity)) ?? []);
    const firstArguments = tokens.filter((_, index) => tokens[index - 1] === '(' && tokens[index + 1] === ',');
    return new Set(lacking(literalsOf(firstArguments), new Set(tests.map(({ name }) => name))));
  });
  return losses.map((loss) =>
    loss.kind === 'test_deleted' && loss.isPlain && strayTexts().has(loss.test.name)
      ? { ...loss, isPlain: false }
      : loss,
  );
}

async function compareSides(
  { changed, onlyAddsTests }: Abridgement,
  files: readonly FileChange[],
  surroundings: Surroundings,
): Promise<Comparison> {
  const { support, users } = await unchangedFilesFor(onlyAddsTests ? [] : changed, files, surroundings);
  const old = readSuite([...changed.flatMap(({ before }) => before ?? []), ...users], support);
  const now = readSuite([...changed.flatMap(({ after }) => after ?? []), ...users], support);
  const renames = new Map(files.map(({ oldPath, path }) => [oldPath, path]));
  const compared = compareTests(old.tests, now.tests, (path) => renames.get(path) ?? path);
  const { blindSpots, hides } = unreadIn(changed, old, now);
  return {
    ...compared,
    losses: placedInChange(
      doubtingTitled(
        compared.losses.filter((loss) => !hides(loss)),
        changed,
        now,
      ),
      changed,
      users,
    ),
    blindSpots,
    editsHooks: hooksIn(old) !== hooksIn(now),
    source: readSourceChange(files, surroundings, { before: old.tests, after: now.tests, losses: compared.losses }),
  };
}

function isHarmless({ losses, blindSpots, editsHooks, added, source }: Comparison): boolean {
  // Other values are expected of code that changed. The gate lets that pass, whatever the other tests hold.
  const followsCode = ({ kind, test }: Loss): boolean =>
    OF_EXPECTED_VALUES.includes(kind) && source.editsBehind(test) === 'code';
  const seemsIdle = ({ checks, steps, mayOverride }: Test): boolean =>
    checks.length > 0 ? !checks.some(isLive) : mayOverride || steps.flatMap(calledNames).length === 0;
  // A new test that is skipped, or checks nothing, may take the place of an inherited one.
  return (
    blindSpots.length === 0 &&
    !editsHooks &&
    added.every((test) => runs(test) && !seemsIdle(test)) &&
    losses.every(followsCode)
  );
}

/** The edited tests are compared first. Only a doubt about them needs all the others, to which a check may have moved. */
async function compareFiles(
  open: readonly FileChange[],
  files: readonly FileChange[],
  surroundings: Surroundings,
): Promise<Comparison> {
  const changed = open
    .map((file) => ({
      ...file,
      before: isRead(file.before) ? file.before : undefined,
      after: isRead(file.after) ? file.after : undefined,
    }))
    .filter(({ before, after }) => before ?? after);
  const shorter = abridged(changed);
  const first = shorter && (await compareSides(shorter, files, surroundings));
  return first && isHarmless(first) ? first : compareSides({ changed, onlyAddsTests: false }, files, surroundings);
}

/** A test that did not change loses a check through a helper or a table that did, which is then the place to look. */
function placedInChange(losses: readonly Loss[], changed: readonly FileChange[], users: readonly SourceFile[]): Loss[] {
  const paths = new Set(changed.map(({ path }) => path));
  const helpers = lazy(() => changed.filter(({ path }) => holdsHelpers(path)).flatMap(editedNamesIn));
  return losses.flatMap((loss) => {
    if (paths.has(loss.place.file)) return loss;
    if (loss.former && paths.has(loss.former.file)) return { ...loss, place: loss.former };
    if (paths.has(loss.test.file)) return { ...loss, place: { file: loss.test.file, line: loss.test.line } };
    const user = users.find(({ path }) => path === loss.test.file);
    const cause =
      helpers().find(({ name }) => loss.test.vocabulary.has(name)) ??
      helpers().find(({ name }) => user?.text().includes(name)) ??
      helpers()[0];
    return cause ? { ...loss, place: cause.place, former: cause.place } : [];
  });
}

export async function readTestChanges(all: readonly FileChange[], surroundings: Surroundings): Promise<TestChanges> {
  const isForeign = isOfOtherProject(surroundings.paths, all);
  const files = all.filter(({ oldPath }) => !isForeign(oldPath));
  const names = files.flatMap(({ path, oldPath }) => [path, oldPath]);
  const mayMatter = names.some(mayHoldTests);
  if (mayMatter) await loadReaders(names);
  const sidelined = new Set(mayMatter ? files.filter((file) => isSidelined(file, files)) : []);
  const open = mayMatter ? files.filter((file) => !sidelined.has(file)) : [];
  const unread = open.filter(
    ({ oldPath, before }) =>
      before && isTestCode(oldPath) && !readsTestsIn(oldPath) && !isManifest(oldPath) && !onlyStartsChecks(before),
  );
  const edited = unread.filter((file) => file.status !== 'deleted' && !onlyAdds(file));
  const existing = lazy(() => new Set(surroundings.paths));
  const compared = await compareFiles(open, files, surroundings);
  return {
    ...compared,
    sidelined: [...sidelined],
    deletedUnread: unread.filter(({ status, oldPath }) => status === 'deleted' && kindOfPath(oldPath) !== 'fixture'),
    tampering: findTampering(open, (path) => existing().has(path)),
    blindSpots: [
      ...edited.map((file) => ({
        path: file.path,
        cause: 'tests in this language are not read',
        isUnsure: mayBeNoTest(file),
      })),
      ...compared.blindSpots,
    ],
  };
}
