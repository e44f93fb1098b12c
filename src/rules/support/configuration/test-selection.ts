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
import { memoizeWeakly } from '../../../platform/collections.js';
import { globTest } from '../../../platform/globs.js';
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

async function matches(patterns: readonly string[], folder: string, path: string): Promise<boolean> {
  const globs = patterns.map((pattern) => pattern.replace(ROOT, '/')).map((glob) => (glob === '/' ? '**' : glob));
  return isWithin(folder, path) && (await pathTest(globs, globTest))(relativeTo(folder, path));
}

/** Whether each of the runner's settings lets the file in. Nothing for a setting that is not there. */
async function verdictsOfSettings(checkout: CheckoutSide, run: CheckRun, path: string, hasOperands: boolean) {
  const named = settingsFileOf(run);
  const files = named
    ? [named]
    : [...checkout.paths()].filter((each) => folderOf(each) === run.folder && isConfiguration(each));
  const keyed = await Promise.all(
    files.map(async (file) =>
      ((await checkout.outline(file))?.settings ?? []).map(({ key, value }) => ({ key: withToolOf(file, key), value })),
    ),
  );
  const settings = keyed.flat();
  if (settings.some(({ key }) => SUBPROJECTS.test(key))) return [];
  const lists = TEST_PATTERNS.filter(
    ({ program, yieldsToOperands }) => program === run.tool && !(yieldsToOperands && hasOperands),
  )
    .map(({ has }) => settings.filter(({ key }) => has(key)).flatMap(({ value }) => value.split(' ')))
    .filter((patterns) => patterns.length > 0);
  return Promise.all(lists.map((patterns) => matches(patterns, named ? folderOf(named) : run.folder, path)));
}

/** Whether a run takes a file. Nothing where neither its command nor its settings say. */
async function takes(checkout: CheckoutSide, run: CheckRun, path: string): Promise<boolean | undefined> {
  const kind = operandKindOf(run.tool);
  if (run.knownBy !== 'program' || !['paths', 'parts_of_paths'].includes(kind)) return undefined;
  const isPath = (text: string): boolean => PATH_SIGN.test(text) || checkout.folders().has(pathFrom(run.folder, text));
  const operands = run.operands.filter(({ text }) => isPath(text));
  // A variable may hold any path.
  if (run.operands.some(({ text }) => text.includes('$') || text.includes('{posargs:'))) return undefined;
  const texts = operands.map(({ text }) => text);
  const isNamed =
    (await matches(
      texts.map((text) => `./${pathFrom(run.folder, text).replace(ROOT, '')}`),
      '.',
      path,
    )) ||
    (kind === 'parts_of_paths' && texts.some((text) => path.includes(text)));
  const hasOperands =
    isNamed || operands.some(({ mayBeValue, text }) => !mayBeValue || text.includes('*') || hasTestName(text));
  const verdicts = [...(hasOperands ? [isNamed] : []), ...(await verdictsOfSettings(checkout, run, path, hasOperands))];
  return verdicts.length > 0 ? verdicts.every(Boolean) : undefined;
}

/** The runner that took a file under its old path, where no run is left that may take it under the new one. */
export async function runnerLeftBy(
  change: ConfigurationChange,
  { oldPath, path }: FileChange,
): Promise<string | undefined> {
  const verdictsOn = async (checkout: CheckoutSide, file: string) => {
    const runs = (await testRunsIn(checkout)).filter(
      ({ family = familyOf(file), folder }) => family === familyOf(file) && isWithin(folder, file),
    );
    return Promise.all(runs.map(async (run) => ({ tool: run.tool, verdict: await takes(checkout, run, file) })));
  };
  const runner = (await verdictsOn(change.checkoutBefore, oldPath)).find(({ verdict }) => verdict)?.tool;
  const now = runner ? await verdictsOn(change.checkout, path) : [];
  return now.some(({ tool }) => tool === runner) && now.every(({ verdict }) => verdict === false) ? runner : undefined;
}
