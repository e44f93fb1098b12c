import type { FileChange } from '../../../change/file-change.js';
import type { ConfigurationChange } from '../../../change/settings/changed.js';
import { type CheckoutSide, pathFrom } from '../../../change/settings/checkout.js';
import { entriesOf, usualChecksOf } from '../../../change/settings/entries.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { keysEnding, withToolOf } from '../../../change/settings/keys.js';
import type { CheckRun } from '../../../change/settings/model.js';
import { pathTest } from '../../../change/settings/patterns.js';
import { operandKindOf } from '../../../change/shell/operands.js';
import { takesTasks } from '../../../change/shell/purposes.js';
import { hasTestName } from '../../../languages/kind.js';
import { familyOf, fromAllLanguages } from '../../../languages/registry.js';
import { memoize, memoizeWeakly } from '../../../platform/collections.js';
import { globTest, type PathTest } from '../../../platform/globs.js';
import { folderOf, isWithin, relativeTo } from '../../../platform/paths.js';
import { canFail } from './changed-checks.js';
import { settingsFileOf } from './scope.js';

// Which test files a project's runners take, as far as their commands and settings say so.

const TEST_PATTERNS = fromAllLanguages(({ tools }) => tools?.testPatterns).map((each) => ({
  ...each,
  has: keysEnding(each.keys),
}));
const ROOT = /^(<rootDir>|\.)(\/|$)/;
const PATH_SIGN = /[/*]|\.[a-z]/;
/** Each has patterns and a root of its own. */
const SUBPROJECTS = /\.(projects|test\.workspace)(\.|$)/;

/** The runs of tests in the pipeline, the hooks and every task. Those that a runner of tasks starts stand for it. */
const testRunsIn = memoizeWeakly(async (checkout: CheckoutSide): Promise<CheckRun[]> => {
  const lists = [await usualChecksOf(checkout)];
  for (const path of [...checkout.paths()].filter(isConfiguration)) {
    const outline = await checkout.outline(path);
    if (outline) lists.push((await entriesOf(path, outline, checkout)).flatMap(({ checks }) => checks));
  }
  const isRun = ({ purpose, tool, isStanding }: CheckRun) => purpose === 'test' && !takesTasks(tool) && !isStanding;
  return lists.flat().filter((check) => isRun(check) && canFail(check));
});

/** The patterns are relative to `folder`. */
async function testFor(patterns: readonly string[], folder: string, matchesNames = false): Promise<PathTest> {
  const globs = patterns.map((pattern) => (matchesNames ? pattern : `/${pattern.replace(ROOT, '') || '**'}`));
  const matches = await pathTest(globs, globTest);
  return (path) => isWithin(folder, path) && matches(relativeTo(folder, path));
}

/** A test for each of the runner's settings that limits its files. */
async function limitsOf(checkout: CheckoutSide, run: CheckRun, hasOperands: boolean): Promise<PathTest[]> {
  const named = settingsFileOf(run);
  const paths = [...checkout.paths()];
  const settings: { key: string; value: string }[] = [];
  for (const file of named ? [named] : paths.filter((each) => folderOf(each) === run.folder && isConfiguration(each)))
    for (const { key, value } of (await checkout.outline(file))?.settings ?? [])
      settings.push({ key: withToolOf(file, key), value });
  if (settings.some(({ key }) => SUBPROJECTS.test(key))) return [];
  const limits: PathTest[] = [];
  for (const { program, has, yieldsToOperands, matchesNames } of TEST_PATTERNS) {
    if (program !== run.tool || (yieldsToOperands && hasOperands)) continue;
    const patterns = settings.filter(({ key }) => has(key)).flatMap(({ value }) => value.split(' '));
    const takesIn = await testFor(patterns, named ? folderOf(named) : run.folder, matchesNames);
    // Given no file at all, a runner fails or looks everywhere.
    if (paths.some(takesIn)) limits.push(takesIn);
  }
  return limits;
}

/** Nothing where a run's files are not known. */
const selections = memoizeWeakly((checkout: CheckoutSide) =>
  memoize(async (run: CheckRun): Promise<PathTest | undefined> => {
    const kind = operandKindOf(run.tool);
    if (run.knownBy !== 'program' || !['paths', 'parts_of_paths'].includes(kind)) return undefined;
    // A variable may hold any path.
    if (run.operands.some(({ text }) => text.includes('$') || text.includes('{posargs:'))) return undefined;
    const isFolder = (text: string): boolean => checkout.folders().has(pathFrom(run.folder, text));
    const operands = run.operands.filter(({ text }) => PATH_SIGN.test(text) || isFolder(text));
    const texts = operands.map(({ text }) => text);
    const matches = await testFor(
      texts.map((text) => pathFrom(run.folder, text)),
      '.',
    );
    const isNamed: PathTest = (path) =>
      matches(path) || (kind === 'parts_of_paths' && texts.some((text) => path.includes(text)));
    const hasOperands = operands.some(({ mayBeValue, text }) => !mayBeValue || text.includes('*') || hasTestName(text));
    const limits = [...(hasOperands ? [isNamed] : []), ...(await limitsOf(checkout, run, hasOperands))];
    if (limits.length === 0) return undefined;
    // What follows an option may be a path after all.
    return (path) => limits.every((takesIn) => takesIn(path)) || (!hasOperands && isNamed(path));
  }),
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
      runs.map(async (run) => ({ tool: run.tool, verdict: (await selections(checkout)(run))?.(file) })),
    );
  };
  const runner = (await verdictsOn(change.checkoutBefore, oldPath)).find(({ verdict }) => verdict)?.tool;
  const now = runner ? await verdictsOn(change.checkout, path) : [];
  return now.some(({ tool }) => tool === runner) && now.every(({ verdict }) => verdict === false) ? runner : undefined;
}
