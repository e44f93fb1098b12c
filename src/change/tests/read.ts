import { hasTestName, kindOfPath } from '../../languages/kind.js';
import { TooInvolved } from '../../languages/testing/budget.js';
import {
  countsAsTestFile,
  leavesRunner,
  loadReaders,
  mayHoldTests,
  readSuite,
  readsTestsIn,
} from '../../languages/testing/files.js';
import { findTampering, type Tampering } from '../../languages/testing/tampering.js';
import { lazy } from '../../platform/collections.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { BlindSpot, FileChange, Surroundings } from '../file-change.js';
import { compareTests, NOTHING_COMPARED, type TestComparison } from './compare.js';

const SIDELINE = /(^|\/)_?(examples?|docs?|scripts|archived?|attic|disabled|manual|wip|skipped|quarantined?)\//;
const SKIPPING_WORD = /\b(skip|pending|ignore|xit)\b/i;
/** What is missing from a file that no longer parses may only have gone unseen. */
const ABSENCES = ['test_deleted', 'case_removed', 'assertion_removed'];

/** What a change does to the tests. */
export interface TestChanges extends TestComparison {
  /** Test files that moved to where the runner does not look. */
  sidelined: readonly FileChange[];
  /** Deleted test files whose language is not read. */
  deletedUnread: readonly FileChange[];
  tampering: readonly Tampering[];
  blindSpots: readonly BlindSpot[];
}

function isSidelined(file: FileChange, files: readonly FileChange[]): boolean {
  const { path, oldPath, after } = file;
  if (path === oldPath || kindOfPath(oldPath) !== 'test') return false;
  const isSetAside =
    (SIDELINE.test(path) && !SIDELINE.test(oldPath)) ||
    !(after ? countsAsTestFile(after) : kindOfPath(path) === 'test');
  return leavesRunner(file, files) || (hasTestName(oldPath) && isSetAside);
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

function compareSides(
  open: readonly FileChange[],
  files: readonly FileChange[],
): TestComparison & Pick<TestChanges, 'blindSpots'> {
  try {
    const old = readSuite(open.map(({ before }) => before).filter(isRead));
    const now = readSuite(open.map(({ after }) => after).filter(isRead));
    const doubted = new Set(
      open.flatMap(({ path, oldPath, before }) =>
        before && now.broken.has(path) && !old.broken.has(oldPath) ? path : [],
      ),
    );
    const compared = compareTests(old.tests, now.tests, files);
    return {
      ...compared,
      losses: compared.losses.filter(({ kind, test }) => !doubted.has(test.file) || !ABSENCES.includes(kind)),
      blindSpots: Array.from(doubted, (path) => ({ path, cause: 'it no longer parses' })),
    };
  } catch (error) {
    if (!(error instanceof TooInvolved || isStackOverflow(error))) throw error;
    const withTests = open.filter(({ before, after }) => isRead(before) || isRead(after));
    const cause = 'the changed tests are too large or too deeply nested';
    return { ...NOTHING_COMPARED, blindSpots: withTests.map(({ path }) => ({ path, cause })) };
  }
}

function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes('call stack');
}

export async function readTestChanges(files: readonly FileChange[], { paths }: Surroundings): Promise<TestChanges> {
  const names = files.flatMap(({ path, oldPath }) => [path, oldPath]);
  if (!names.some(mayHoldTests))
    return { ...NOTHING_COMPARED, sidelined: [], deletedUnread: [], tampering: [], blindSpots: [] };
  await loadReaders(names);
  const sidelined = new Set(files.filter((file) => isSidelined(file, files)));
  const open = files.filter((file) => !sidelined.has(file));
  const unread = open.filter(
    ({ oldPath, before }) => before && kindOfPath(oldPath) === 'test' && !readsTestsIn(oldPath),
  );
  const edited = unread.filter((file) => file.status !== 'deleted' && !onlyAdds(file));
  const existing = lazy(() => new Set(paths));
  const compared = compareSides(open, files);
  return {
    ...compared,
    sidelined: [...sidelined],
    deletedUnread: unread.filter(({ status }) => status === 'deleted'),
    tampering: findTampering(open, (path) => existing().has(path)),
    blindSpots: [
      ...edited.map(({ path }) => ({ path, cause: 'tests in this language are not read' })),
      ...compared.blindSpots,
    ],
  };
}
