import type { FileChange } from '../../../change/file-change.js';
import type { ConfigurationChange } from '../../../change/settings/changed.js';
import { type CheckoutSide, pathFrom } from '../../../change/settings/checkout.js';
import { TEST_IN_FILE } from '../../../change/settings/commands.js';
import { entriesOf, usualChecksOf } from '../../../change/settings/entries.js';
import { MOST_CALLED_COMMANDS, runsOf } from '../../../change/settings/follow.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { keysEnding, withToolOf } from '../../../change/settings/keys.js';
import type { CheckRun, Setting } from '../../../change/settings/model.js';
import { pathTest } from '../../../change/settings/patterns.js';
import { type Operand, operandKindOf } from '../../../change/shell/operands.js';
import { takesTasks } from '../../../change/shell/purposes.js';
import { hasTestName } from '../../../languages/kind.js';
import { familyOf, fromAllLanguages } from '../../../languages/registry.js';
import type { TestPatterns } from '../../../languages/tools.js';
import { memoize, memoizeWeakly } from '../../../platform/collections.js';
import { globTest, type PathTest } from '../../../platform/globs.js';
import { folderOf, isWithin, relativeTo } from '../../../platform/paths.js';
import { canFail, commandOf } from './changed-checks.js';
import { settingsFileOf } from './scope.js';

// Which test files a project's runners take, as far as their commands and settings say so.

const TEST_PATTERNS = fromAllLanguages(({ tools }) => tools?.testPatterns).map((each) => ({
  ...each,
  has: keysEnding(each.keys),
}));
const ROOT = /^(<rootDir>|\.)(\/|$)/;
/** A variable or a command may give any path. */
const COMPUTED = /[$`]|\{posargs:/;
const PATH_SIGN = /[/*]|\.[a-z]/;
/** Each has patterns and a root of its own. */
const SUBPROJECTS = /\.(projects|test\.workspace)(\.|$)/;

/** The runs of tests in the pipeline, the hooks and every task. A runner of tasks counts through what it starts. */
const testRunsIn = memoizeWeakly(async (checkout: CheckoutSide): Promise<CheckRun[]> => {
  const lists = [await usualChecksOf(checkout)];
  for (const path of [...checkout.paths()].filter(isConfiguration)) {
    const outline = await checkout.outline(path);
    if (!outline) continue;
    const entries = await entriesOf(path, outline, checkout);
    lists.push(entries.flatMap(({ checks }) => checks));
    // A task such as `e2e` runs tests too, though its name does not say so.
    const [names, budget] = [new Set(entries.map(({ name }) => name)), { commands: MOST_CALLED_COMMANDS }];
    for (const task of outline.tasks.filter(({ name }) => !names.has(name)))
      lists.push((await runsOf({ path, outline, folder: folderOf(path), task }, checkout, budget)).checks);
  }
  const isRun = ({ purpose, tool, isStanding }: CheckRun) => purpose === 'test' && !takesTasks(tool) && !isStanding;
  const runs = lists.flat().filter((check) => isRun(check) && canFail(check));
  return [...new Map(runs.map((run) => [commandOf(run), run])).values()];
});

/** The patterns are relative to `folder`. */
async function testFor(patterns: readonly string[], folder: string, matchesNames = false): Promise<PathTest> {
  const globs = patterns.map((pattern) => (matchesNames ? `**/${pattern}` : `/${pattern.replace(ROOT, '') || '**'}`));
  const matches = await pathTest(globs, globTest);
  return (path) => isWithin(folder, path) && matches(relativeTo(folder, path));
}

interface Limit extends Pick<TestPatterns, 'operands'> {
  takesIn: PathTest;
}

/** One for each of the runner's settings that limits its files. */
async function limitsOf(checkout: CheckoutSide, run: CheckRun): Promise<Limit[]> {
  const named = settingsFileOf(run);
  const paths = [...checkout.paths()];
  const settings: Setting[] = [];
  for (const file of named ? [named] : paths.filter((each) => folderOf(each) === run.folder && isConfiguration(each)))
    for (const setting of (await checkout.outline(file))?.settings ?? [])
      settings.push({ ...setting, key: withToolOf(file, setting.key) });
  if (settings.some(({ key }) => SUBPROJECTS.test(key))) return [];
  const limits: Limit[] = [];
  for (const { has, operands, matchesNames } of TEST_PATTERNS.filter(({ program }) => program === run.tool)) {
    const own = settings.filter(({ key }) => has(key));
    const patterns = own.some(({ isPartial }) => isPartial) ? ['**'] : own.flatMap(({ value }) => value.split(' '));
    const takesIn = await testFor(patterns, named ? folderOf(named) : run.folder, matchesNames);
    // Given no file at all, a runner fails or looks everywhere.
    if (paths.some(takesIn)) limits.push({ takesIn, operands });
  }
  return limits;
}

/** The files that one operand names. */
async function testOfOperand({ tool, folder }: CheckRun, { text }: Operand): Promise<PathTest> {
  const written = text.split(TEST_IN_FILE)[0] ?? '';
  const matches = await testFor([pathFrom(folder, written)], '.');
  const isPart = operandKindOf(tool) === 'parts_of_paths';
  return (path) => matches(path) || (isPart && path.includes(written.replace(ROOT, '')));
}

/** Nothing where a run's files are not known. */
async function selectionOf(
  change: ConfigurationChange,
  checkout: CheckoutSide,
  run: CheckRun,
): Promise<PathTest | undefined> {
  if (run.knownBy !== 'program' || !['paths', 'parts_of_paths'].includes(operandKindOf(run.tool))) return undefined;
  if (run.operands.some(({ text }) => COMPUTED.test(text))) return undefined;
  const isFolder = (text: string): boolean => checkout.folders().has(pathFrom(run.folder, text));
  const named: PathTest[] = [];
  let hasOperands = false;
  for (const operand of run.operands) {
    const { text, mayBeValue } = operand;
    if (mayBeValue && !PATH_SIGN.test(text) && !isFolder(text)) continue;
    const matches = await testOfOperand(run, operand);
    named.push(matches);
    if (mayBeValue && !text.includes('*') && !hasTestName(text)) continue;
    hasOperands = true;
    // It is a regular expression, a module, or what a build writes.
    if (![change.checkoutBefore, change.checkout].some((side) => [...side.paths()].some(matches))) return undefined;
  }
  const limits = (await limitsOf(checkout, run)).filter(({ operands }) => !hasOperands || operands !== 'replace');
  const isNamed: PathTest = (path) => named.some((matches) => matches(path));
  if (!hasOperands)
    // What follows an option may be a path after all.
    return limits.length === 0 ? undefined : (path) => limits.every(({ takesIn }) => takesIn(path)) || isNamed(path);
  return (path) =>
    limits.some(({ operands, takesIn }) => operands === 'add' && takesIn(path)) ||
    (isNamed(path) && limits.every(({ operands, takesIn }) => operands === 'add' || takesIn(path)));
}

const selections = memoizeWeakly((change: ConfigurationChange) =>
  memoize((checkout: CheckoutSide) => memoize((run: CheckRun) => selectionOf(change, checkout, run))),
);

/** The runner that took a file under its old path, where no run is left that may take it under the new one. */
export async function runnerLeftBy(
  change: ConfigurationChange,
  { oldPath, path }: FileChange,
): Promise<string | undefined> {
  const verdictsOn = async (checkout: CheckoutSide, file: string) => {
    const runs = (await testRunsIn(checkout)).filter(
      ({ family = familyOf(file), folder }) => family === familyOf(file) && isWithin(folder, file),
    );
    return Promise.all(
      runs.map(async (run) => ({ tool: run.tool, verdict: (await selections(change)(checkout)(run))?.(file) })),
    );
  };
  const runner = (await verdictsOn(change.checkoutBefore, oldPath)).find(({ verdict }) => verdict)?.tool;
  const now = runner ? await verdictsOn(change.checkout, path) : [];
  return now.some(({ tool }) => tool === runner) && now.every(({ verdict }) => verdict === false) ? runner : undefined;
}
