import type { FileChange } from '../../../change/file-change.js';
import type { ConfigurationChange, ConfigurationFile, ConfigurationSide } from '../../../change/settings/changed.js';
import { usualChecksOf } from '../../../change/settings/entries.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { tableOf } from '../../../change/settings/keys.js';
import { isCheckingProgram, partsOf, purposeOfTask, roleOfCommand } from '../../../change/shell/purposes.js';
import { isManifest } from '../../../languages/kind.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { textOfPieces } from '../../../languages/settings/lines.js';
import { memoize, memoizeWeakly } from '../../../platform/collections.js';
import { baseName, folderOf, isWithin } from '../../../platform/paths.js';
import { areaOf } from '../../../repository/areas.js';
import { addedLinesOf, bare } from './added-lines.js';

export const SETTINGS_NAMES = fromAllLanguages(({ tools }) => tools?.settingsNames);
const SHARED_FILES = ['setup.cfg', 'tox.ini'];
const TAKES_ARGUMENT = /\w [\w./-]/;
const RC = /rc$/;
const VERSION = /\d\.\d/;
/** Such a line gives the version of what one of the lines just above it names. */
const ONLY_A_VERSION = /^"?(rev|version)"?\s*[:=]/;
const LINES_ABOVE = 3;
const PATCH = /(\d\.\d+)\.\d+/g;
const MANIFESTS = fromAllLanguages(({ idioms }) => idioms?.manifests);
const PRESET = /\bconfigs\.\w/;

const isShared = (path: string): boolean => isManifest(path) || SHARED_FILES.includes(baseName(path));

/** The tool that a setting is for, by its table in a shared file, and otherwise by the file's name. */
export function toolOf(path: string, key: string): string {
  const name = partsOf(isShared(path) ? key : baseName(path)).find((part) => part !== 'tool') ?? '';
  return SETTINGS_NAMES.find((each) => each.name === name)?.program ?? name.replace(RC, '').replace('ignore', '');
}

/** A program such as `golangci-lint` has settings that lack the last word of its name. */
export const programOf = (tool: string): string => (isCheckingProgram(`${tool}-lint`) ? `${tool}-lint` : tool);

export const isLinter = (tool: string): boolean =>
  purposeOfTask(tool) === 'lint' || roleOfCommand([programOf(tool)]).purposes.includes('lint');

/** Files in hidden folders at the root, such as workflows, bear on every folder. */
export const governs = (path: string, folder: string): boolean =>
  path.startsWith('.') || isWithin(folderOf(path), folder);

const withoutPatch = (line: string): string => line.replace(PATCH, '$1');

/** The words of each new version in a manifest, a hook or a workflow. A patch release brings no rules. */
const versionedIn = memoizeWeakly((file: FileChange): string[][] => {
  if (!isConfiguration(file.path) && !MANIFESTS.some(({ path }) => path.test(file.path))) return [];
  const known = new Set(file.before?.lines.map((line) => withoutPatch(bare(line))));
  return addedLinesOf(file)
    .filter(({ text }) => VERSION.test(text) && !known.has(withoutPatch(text)))
    .map(({ text, row }) =>
      ONLY_A_VERSION.test(text) ? (file.after?.lines.slice(Math.max(0, row - LINES_ABOVE), row) ?? []) : [text],
    )
    .map((lines) => lines.flatMap(partsOf));
});

const renewals = memoizeWeakly(({ changes, files }: ConfigurationChange) =>
  memoize((folder: string) => {
    const toolsOn = (side: (file: ConfigurationFile) => ConfigurationSide): string[] =>
      files
        .filter(({ path, status }) => governs(path, folder) && status !== 'added')
        .flatMap((file) => side(file).entries.flatMap(({ checks }) => checks))
        .flatMap(({ tool, knownBy }) => (knownBy === 'program' ? partsOf(tool).slice(0, 1) : []));
    const [ran, runs] = [new Set(toolsOn(({ before }) => before)), new Set(toolsOn(({ after }) => after))];
    const versions = changes.flatMap((file) => (governs(file.path, folder) ? versionedIn(file) : []));
    return {
      started: new Set([...runs].filter((tool) => !ran.has(tool))),
      stopped: new Set([...ran].filter((tool) => !runs.has(tool))),
      versioned: new Set(versions.filter((words) => !words.includes('plugin')).flat()),
      versionedWithPlugins: new Set(versions.flat()),
    };
  }),
);

/** Whether the change gives a setting's tool a version, or a run that the edited tasks and pipelines lacked. */
export function renewsTool(change: ConfigurationChange, { path }: ConfigurationFile, key: string): boolean {
  const { started, versioned, versionedWithPlugins } = renewals(change)(folderOf(path));
  const tool = toolOf(path, key);
  // A plugin brings only rules that bear its name.
  return started.has(tool) || (key.includes('/') ? versionedWithPlugins : versioned).has(tool);
}

/** The words of all the commands that a checkout's settings, tasks and workflows hold. */
const commandWordsIn = memoizeWeakly(async (checkout: ConfigurationChange['checkout']): Promise<Set<string>> => {
  const texts = (await usualChecksOf(checkout)).map(({ text }) => text);
  for (const path of [...checkout.paths()].filter(isConfiguration)) {
    const { scripts = [], tasks = [], actions = [], settings = [] } = (await checkout.outline(path)) ?? {};
    for (const { pieces, isStanding } of [...scripts, ...tasks.flatMap((task) => task.scripts)])
      if (!isStanding) texts.push(textOfPieces(pieces));
    for (const { name } of actions) texts.push(name);
    // A runner whose tasks we do not follow keeps its commands among the settings.
    for (const { value } of settings) if (TAKES_ARGUMENT.test(value)) texts.push(value);
  }
  for (const path of [...checkout.paths()].filter((each) => areaOf(each) === 'workflows' && !isConfiguration(each)))
    texts.push(checkout.file(path)?.text() ?? '');
  return new Set(texts.flatMap(partsOf));
});

/** Whether a checkout runs checks, and none of its commands names this one. */
async function isIdleIn(checkout: ConfigurationChange['checkout'], tool: string): Promise<boolean> {
  if (!roleOfCommand([programOf(tool)]).tool) return false;
  const isKnown = (await usualChecksOf(checkout)).some(({ knownBy }) => knownBy === 'program');
  return isKnown && !(await commandWordsIn(checkout)).has(tool);
}

const hasSettingsOf = (tool: string, path: string, { settings }: ConfigurationSide): boolean =>
  settings.some(({ key }) => toolOf(path, key) === tool);

/** Whether a file gets a tool's first settings, and the tool did not run before. */
export async function setsUpTool(change: ConfigurationChange, file: ConfigurationFile, key: string): Promise<boolean> {
  const tool = toolOf(file.path, key);
  return !hasSettingsOf(tool, file.path, file.before) && (await isIdleIn(change.checkoutBefore, tool));
}

/** Whether a setting is for some modules, and the change writes its tool's first settings and first run. */
export async function sparesFromNewTool(
  change: ConfigurationChange,
  { path, before }: ConfigurationFile,
  key: string,
): Promise<boolean> {
  // A section for one module, such as `[mypy-app]`, only starts with its tool's name.
  const tool = [...renewals(change)(folderOf(path)).started].find((name) => toolOf(path, key).startsWith(name));
  return (
    tool !== undefined &&
    !tableOf(key).endsWith(`${tool}.`) &&
    !before.settings.some((each) => toolOf(path, each.key).startsWith(tool)) &&
    !(await usualChecksOf(change.checkoutBefore)).some((check) => check.tool.startsWith(tool))
  );
}

/** A test of whether a setting's tool loses all its settings and runs. `check_removed` asks whether another takes its place. */
export async function retiredBy(
  change: ConfigurationChange,
): Promise<(file: ConfigurationFile, key: string) => boolean> {
  const stoppedFor = ({ path }: ConfigurationFile): Set<string> => renewals(change)(folderOf(path)).stopped;
  const left = change.files.some((file) => stoppedFor(file).size > 0) ? await usualChecksOf(change.checkout) : [];
  return (file, key) => {
    const tool = toolOf(file.path, key);
    return (
      stoppedFor(file).has(tool) &&
      !left.some((check) => check.tool === tool) &&
      !hasSettingsOf(tool, file.path, file.after)
    );
  };
}

/** Whether a file loses all its settings for a tool that no command starts. */
export async function isLeftOver(change: ConfigurationChange, file: ConfigurationFile, key: string): Promise<boolean> {
  // A tool's own file that stays is still read by something, as `tsconfig.json` is by a bundler.
  if (file.status !== 'deleted' && !isShared(file.path)) return false;
  const tool = toolOf(file.path, key);
  return !hasSettingsOf(tool, file.path, file.after) && (await isIdleIn(change.checkout, tool));
}

/** A preset is named under `extends`, or taken from a plugin's `configs` in settings that are code. */
export const addsPreset = memoizeWeakly(({ change, before, after }: ConfigurationFile): boolean => {
  const presetsOf = ({ settings }: ConfigurationSide): string[] =>
    settings.filter(({ key }) => key.endsWith('extends')).map(({ value }) => value);
  const known = new Set(presetsOf(before));
  return (
    presetsOf(after).some((each) => !known.has(each)) || addedLinesOf(change).some(({ text }) => PRESET.test(text))
  );
});
