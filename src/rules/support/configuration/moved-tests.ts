import type { ChangeContent } from '../../../change/content.js';
import type { FileChange } from '../../../change/file-change.js';
import type { CheckoutSide } from '../../../change/settings/checkout.js';
import { pipelineOf } from '../../../change/settings/entries.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { doesOtherWork, purposeOfTask, roleOfCommand } from '../../../change/shell/purposes.js';
import { hasTestName, kindOfPath } from '../../../languages/kind.js';
import { readSuite, readsTestsIn } from '../../../languages/testing/files.js';
import { groupBy, memoize, memoizeWeakly } from '../../../platform/collections.js';
import { ancestorsOf, baseName, folderOf, isWithin } from '../../../platform/paths.js';
import { areaOf } from '../../../repository/areas.js';
import type { Finding } from '../finding.js';
import { addedLinesOf } from './added-lines.js';
import { runnerLeftBy } from './test-selection.js';
import { toolOf } from './tool-changes.js';

// A test file that moves out of its runner's paths, where nothing else may run it.

/** Each is held against every run of tests. A change that moves more reorganises the whole suite. */
const MOST_MOVES = 200;
const BETWEEN_PATHS = /[\s'"`]/;
const WORD = /[\w-]+/g;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** The folders that hold a file only since it moved. */
const enteredBy = ({ path, oldPath }: FileChange): string[] =>
  ancestorsOf(path).filter((folder) => !isWithin(folder, oldPath));

const testsByFolder = memoizeWeakly((checkout: CheckoutSide) =>
  groupBy(
    [...checkout.paths()].filter((path) => kindOfPath(path) === 'test'),
    folderOf,
  ),
);

/** The parts of the paths that the tests in a folder spell out. */
const wordsOfTests = memoizeWeakly((checkout: CheckoutSide) =>
  memoize((folder: string) => {
    const texts = (testsByFolder(checkout).get(folder) ?? []).map((path) => checkout.file(path)?.text() ?? '');
    const paths = texts.flatMap((text) => text.split(BETWEEN_PATHS)).filter((each) => each.includes('/'));
    return new Set(paths.flatMap(wordsOf));
  }),
);

const wordsAddedTo = memoizeWeakly(
  (file: FileChange) => new Set(addedLinesOf(file).flatMap(({ text }) => wordsOf(text))),
);

/** Whether another test names the file or its new folder, as one that loads it would have to. */
function mayBeLoaded(moved: FileChange, { files, configuration }: ChangeContent): boolean {
  const name = baseName(moved.path).split('.')[0] ?? '';
  const loadedAs = name === 'index' ? baseName(folderOf(moved.path)) : name;
  return (
    files.some((file) => file !== moved && kindOfPath(file.path) === 'test' && wordsAddedTo(file).has(loadedAs)) ||
    enteredBy(moved).some((folder) => wordsOfTests(configuration.checkout)(folderOf(folder)).has(baseName(folder)))
  );
}

/** As `playwright.config.ts` is. */
const isNamedAfterRunner = (path: string): boolean =>
  folderOf(path) === '.' && roleOfCommand([toolOf(path, ''), 'test']).purposes.includes('test');

/** The words of all that may start tests in a way that we do not follow: steps, settings and other CI services. */
const wordsOfOtherRuns = memoizeWeakly(async (checkout: CheckoutSide): Promise<Set<string>> => {
  const steps = (await pipelineOf(checkout)).flatMap(({ opaqueSteps }) => opaqueSteps.map(({ text }) => text));
  const lines = [...checkout.paths()].flatMap((path) => {
    if (isNamedAfterRunner(path)) return checkout.file(path)?.lines ?? [];
    const mayHoldCommands = isConfiguration(path) || areaOf(path) === 'workflows';
    return (mayHoldCommands && checkout.file(path)?.lines.filter((line) => purposeOfTask(line) === 'test')) || [];
  });
  return new Set([...steps.filter((text) => !doesOtherWork(text)), ...lines].flatMap(wordsOf));
});

export async function movedOutOfSelection(change: ChangeContent): Promise<Finding[]> {
  const { checkout, checkoutBefore } = change.configuration;
  const moves = change.files.filter(
    (file) =>
      file.status === 'renamed' &&
      kindOfPath(file.oldPath) === 'test' &&
      readsTestsIn(file.oldPath) &&
      !change.tests.sidelined.includes(file),
  );
  const findings: Finding[] = [];
  for (const file of moves.slice(0, MOST_MOVES)) {
    const { path, oldPath, before } = file;
    const runner = await runnerLeftBy(change.configuration, file);
    const heldTests =
      runner && before && readSuite([before]).tests.some(({ isHelper, isHook }) => !isHelper && !isHook);
    if (!heldTests || mayBeLoaded(file, change)) continue;
    const entered = enteredBy(file);
    const words = await wordsOfOtherRuns(checkout);
    if (entered.map(baseName).some((name) => words.has(name) && !oldPath.split('/').includes(name))) continue;
    // The tests that were there already are probably run in some way that we do not see.
    const joinsSuite = entered.some((folder) => testsByFolder(checkoutBefore).get(folder)?.some(hasTestName));
    const message = `${oldPath} moved out of the paths that ${runner} is given.`;
    findings.push({
      place: { path, line: 1 },
      message,
      related: [{ path: oldPath }],
      evidence: joinsSuite ? 'weak' : 'strong',
    });
  }
  return findings;
}
