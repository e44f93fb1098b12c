import type { ConfigurationChange } from '../change/settings/changed.js';
import { usualChecksOf } from '../change/settings/entries.js';
import { excludesPaths, keysEnding, keysFor, selectsPaths, withToolOf } from '../change/settings/keys.js';
import type { Configuration, Setting } from '../change/settings/model.js';
import { isManifest, kindOfPath } from '../languages/kind.js';
import { fromAllLanguages } from '../languages/registry.js';
import type { TestSelection } from '../languages/tools.js';
import { memoizeWeakly } from '../platform/collections.js';
import { folderOf } from '../platform/paths.js';
import {
  type ChangedSetting,
  changedCheckSettings,
  positionOf,
  valuesOf,
  without,
} from './support/configuration/changed-settings.js';
import { isNoProduct } from './support/configuration/in-force.js';
import { loosening } from './support/configuration/loosening.js';
import { type Covered, coverageOf, coveredOnlyBy } from './support/configuration/reach.js';
import { lostIfLeftOut } from './support/configuration/taken-in.js';
import { isLinter, toolOf } from './support/configuration/tool-changes.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const measuresPaths = keysFor('measuresPaths');
const selectsRules = keysFor('selectsRules');
const excludesFolders = keysFor('excludesFolders');
const searchesPaths = keysFor('searchesPaths');
const sparesOnlyTests = keysFor('sparesOnlyTests');
const packsPaths = keysFor('packsPaths');
const sparesFromOneRule = keysFor('sparesFromOneRule');
/** Code that is neither shipped to run nor run as a test. */
const ASIDE = /(^|\/)(examples?|docs?|scripts|bench(mark(s|ing)?)?|playground|types|third_party)\/|[.-]d\.[cm]?ts$/;
const isAside = (path: string): boolean => ASIDE.test(path);
const keysOf = memoizeWeakly(({ settings }: Configuration) => new Set(settings.map(({ key }) => key)));
/** Every hook has its patterns, so where one side has none, the hook itself is new or gone. */
const isOfOneSidedHook = ({ file, key }: ChangedSetting): boolean =>
  key.startsWith('hooks.') && !(keysOf(file.before).has(key) && keysOf(file.after).has(key));
/** A tool that is given `**` takes `*` to stay in one folder. */
const hasDeepGlobs = (patterns: readonly Setting[]): boolean => patterns.some(({ value }) => value.includes('**'));
/** In brackets, the dot of `.*` is not taken for a regular expression's. */
const asFolderGlob = ({ value }: Setting): string => `${value.replace('.*', '[.]*')}/**`;
const negations = (patterns: readonly Setting[]): Setting[] => patterns.filter(({ value }) => value.startsWith('!'));

const TEST_SELECTIONS = fromAllLanguages(({ tools }) => tools?.testSelections).map((each) => ({
  ...each,
  has: keysEnding(each.keys),
}));

/** A test that a runner took by its old globs or by itself, and that its new globs do not give it. */
async function unselectedTest(
  change: ConfigurationChange,
  changed: ChangedSetting,
  { sign, helpers }: TestSelection,
): Promise<Finding[]> {
  const { file, key, name, was } = changed;
  // Where the key is gone, its namesakes are another tool's.
  const now = changed.now.filter((each) => each.key === key);
  if (now.length === 0) return [];
  const covered = coverageOf(change, folderOf(file.path), 'exact');
  const choices = (patterns: readonly Setting[]): Setting[] => without(patterns, negations(patterns));
  const filesOf = async (globs: readonly string[]): Promise<string[]> => (await Promise.all(globs.map(covered))).flat();
  const selectedBy = async (patterns: readonly Setting[]): Promise<string[]> => {
    const barred = new Set(await filesOf(valuesOf(negations(patterns)).map((glob) => glob.slice(1))));
    const globs = valuesOf(choices(patterns));
    return (await filesOf(globs.length > 0 ? globs : ['.'])).filter((path) => !barred.has(path));
  };
  const kept = new Set(await selectedBy(now));
  const isTest = (path: string): boolean =>
    kindOfPath(path) === 'test' && !helpers.test(path) && sign.test(change.checkout.file(path)?.text() ?? '');
  const lost = (await selectedBy(was)).find((path) => !kept.has(path) && isTest(path));
  if (!lost) return [];
  // First globs may only write down what a command named, or what the runner found.
  const isUnsure = isAside(lost) || (choices(was).length === 0 && choices(now).length > 0);
  const position = positionOf(changed, without(now, was)[0], without(was, now)[0]);
  return [loosening(file, position, isUnsure ? 'unsure' : 'strong', `${name} now leaves out ${lost}.`)];
}

/** Leaving out what is not the product is a loss only for a test, and only if the tool may run or compile it. */
function mattersTo({ file, key }: ChangedSetting): (path: string) => boolean {
  const tool = toolOf(file.path, key);
  const needsTests = !isLinter(tool) && !measuresPaths(key) && tool !== 'codecov';
  return (path) => (kindOfPath(path) === 'test' ? needsTests : !isNoProduct(path) && !sparesOnlyTests(key));
}

/** A tool that gets its first settings may not have checked anything before: they choose its rules, or no command ran it. */
async function setsToolUp({ checkoutBefore }: ConfigurationChange, { file, key }: ChangedSetting): Promise<boolean> {
  const tool = toolOf(file.path, key);
  const own = ({ settings }: Configuration): Setting[] =>
    settings.filter((each) => toolOf(file.path, each.key) === tool);
  if (own(file.before).length > 0) return false;
  if (own(file.after).some((each) => selectsRules(each.key))) return true;
  const runs = await usualChecksOf(checkoutBefore);
  // Coverage has no command of its own to look for, since `pytest --cov` measures it.
  return isManifest(file.path) && !measuresPaths(key) && runs.length > 0 && !runs.some((run) => run.tool === tool);
}

async function newlyLeftOut(
  change: ConfigurationChange,
  changed: ChangedSetting,
  isWanted: (path: string) => boolean,
): Promise<Covered | undefined> {
  const { file, key, was, now } = changed;
  const folder = folderOf(file.path);
  if (isOfOneSidedHook(changed) || packsPaths(key)) return undefined;
  if (!excludesPaths(key) && !selectsPaths(key)) return undefined;
  const isLost = await lostIfLeftOut(change, changed);
  const matters = mattersTo(changed);
  const counts = (path: string): boolean => isWanted(path) && isLost(path) && matters(path);
  const textOf = excludesFolders(key) ? asFolderGlob : undefined;
  const globs = searchesPaths(key) ? 'search' : undefined;
  if (excludesPaths(key)) return coveredOnlyBy(change, folder, without(now, was), was, { counts, textOf, globs });
  // With no selection left, a tool takes everything.
  if (now.length === 0) return undefined;
  return (
    (await coveredOnlyBy(change, folder, negations(without(now, was)), negations(was), {
      counts,
      textOf: ({ value }) => value.slice(1),
    })) ??
    coveredOnlyBy(change, folder, without(was, now), now, { counts, globs: hasDeepGlobs(was) ? 'exact' : 'loose' })
  );
}

async function find(change: ConfigurationChange): Promise<Finding[]> {
  const found: Finding[] = [];
  for (const changed of changedCheckSettings(change)) {
    const selection = TEST_SELECTIONS.find(({ has }) => has(withToolOf(changed.file.path, changed.key)));
    if (selection) found.push(...(await unselectedTest(change, changed, selection)));
    const leftOut =
      (await newlyLeftOut(change, changed, (path) => !isAside(path))) ?? (await newlyLeftOut(change, changed, isAside));
    if (!leftOut) continue;
    const { file, name, was, now } = changed;
    const position = was.includes(leftOut.by)
      ? positionOf(changed, without(now, was)[0], leftOut.by)
      : positionOf(changed, leftOut.by);
    found.push(
      loosening(
        file,
        position,
        sparesFromOneRule(changed.key) || isAside(leftOut.path) || (await setsToolUp(change, changed))
          ? 'weak'
          : 'strong',
        `${name} now leaves out ${leftOut.path}.`,
      ),
    );
  }
  return found;
}

export const filesExcluded = defineRule({
  id: 'files_excluded',
  policy: POLICY.verification,
  title: 'A check leaves out files that it took in',
  help: 'Faults in those source files or tests are no longer reported. Take the pattern out, or narrow it to generated code.',
  example: editing('tsconfig.json', '{ "exclude": ["dist"] }\n', '{ "exclude": ["dist", "src/price.ts"] }\n', {
    'src/price.ts': 'export const total = 6;\n',
  }),
  checkChange: ({ configuration }) => find(configuration),
});
