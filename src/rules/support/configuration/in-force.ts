import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import { pathFrom } from '../../../change/settings/checkout.js';
import { checksIn, usualChecksOf } from '../../../change/settings/entries.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { excludesPaths, isFloor, isPerFileIgnore, keysFor, nameOf, tableOf } from '../../../change/settings/keys.js';
import type { CheckRun, Setting } from '../../../change/settings/model.js';
import { partsOf } from '../../../change/shell/purposes.js';
import { isBesideProduct, kindOfPath } from '../../../languages/kind.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { memoizeWeakly } from '../../../platform/collections.js';
import { folderOf } from '../../../platform/paths.js';
import { type ChangedSetting, gainsOf, without } from './changed-settings.js';
import { successorsOf } from './renamed-rules.js';
import { addsPreset, renewsTool, toolOf } from './tool-changes.js';

// An exception loosens a check only if what it spares was checked before.

const isOnByDefault = keysFor('onByDefault');
const isImpliedByStrict = keysFor('impliedByStrict');
const NEVER_RUN = fromAllLanguages(({ tools }) => tools?.neverRun);
const MODULE_SECTIONS = fromAllLanguages(({ tools }) => tools?.moduleSections);
const HERE = /^\.\//;
/** A part of a regular expression: an escaped sign, something that is no plain text, or a plain character. */
const PART_OF_PATTERN = /\\(?<sign>[^a-zA-Z])|\\.|\[[^\]]{0,40}\]|[\^$.*+?(){}]|(?<plain>.)/g;

const namesOnIn = memoizeWeakly(
  ({ before }: ConfigurationFile) =>
    new Set(
      before.settings.flatMap(({ key, value }) =>
        value.toLowerCase() === 'true' || key === 'extends' ? nameOf(key) : [],
      ),
    ),
);

/** Whether a switch was on where the file did not set it. */
export function wasOnUnset({ file, key }: ChangedSetting): boolean {
  const sources = [nameOf(key), 'strict', 'extends'];
  return isOnByDefault(key) || (isImpliedByStrict(key) && sources.some((name) => namesOnIn(file).has(name)));
}

/** Each tool with each of its options, spelled as a key would be. */
const optionsOf = (checks: readonly CheckRun[]): string[] =>
  checks.flatMap(({ tool, words }) =>
    words.filter((word) => word.startsWith('--')).map((word) => `${tool} ${partsOf(word).join('')}`),
  );
const optionsIn = memoizeWeakly(
  async (checkout: ConfigurationChange['checkout']) => new Set(optionsOf(await usualChecksOf(checkout))),
);

const keysOnIn = memoizeWeakly(
  ({ after }: ConfigurationFile) =>
    new Set(after.settings.flatMap(({ key, value }) => (value.toLowerCase() === 'true' ? key : []))),
);
const runsBesideFile = memoizeWeakly(({ after }: ConfigurationFile) => checksIn(after.entries));

/** Whether a base that the file newly extends has one of these switches on, or cannot be read to its end. */
async function mayInheritAny(
  { checkout }: ConfigurationChange,
  { path, before, after }: ConfigurationFile,
  names: readonly string[],
): Promise<boolean> {
  const basesIn = (settings: readonly Setting[]): Setting[] => settings.filter(({ key }) => key.endsWith('extends'));
  for (const { value } of without(basesIn(after.settings), basesIn(before.settings))) {
    const base = pathFrom(folderOf(path), value);
    const settings = ((await checkout.outline(base)) ?? (await checkout.outline(`${base}.json`)))?.settings;
    if (!settings || basesIn(settings).length > 0) return true;
    if (settings.some((each) => names.includes(nameOf(each.key)) && each.value.toLowerCase() === 'true')) return true;
  }
  return false;
}

/** Whether a switch that is no longer set stays on: through `strict`, its successor, a new base or its tool's options. */
export async function isStillImplied(change: ConfigurationChange, { file, key }: ChangedSetting): Promise<boolean> {
  const implying = [...(successorsOf(nameOf(key)) ?? []), ...(isImpliedByStrict(key) ? ['strict'] : [])];
  if (implying.some((name) => keysOnIn(file).has(tableOf(key) + name))) return true;
  const [tool, names] = [toolOf(file.path, key), [nameOf(key), ...implying]];
  if (nameOf(key) !== 'strict' && (await mayInheritAny(change, file, names))) return true;
  const runs = [...(await usualChecksOf(change.checkout)), ...runsBesideFile(file)].filter((run) => run.tool === tool);
  const turnsOn = (run: CheckRun): boolean => names.some((name) => optionsOf([run]).includes(`${tool} ${name}`));
  // One run's option does nothing for the files of another.
  const [standing, own] = [runs.filter((run) => run.isStanding), runs.filter((run) => !run.isStanding)];
  return standing.some(turnsOn) || (own.length > 0 && own.every(turnsOn));
}

/** Whether any settings or command gave coverage a floor. Without one, measuring it fails nothing. */
export const hadCoverageFloor = memoizeWeakly(async ({ checkoutBefore }: ConfigurationChange): Promise<boolean> => {
  const checks = await usualChecksOf(checkoutBefore);
  if (checks.some(({ flags }) => flags.some(({ effect }) => effect === 'sets_floor'))) return true;
  for (const path of [...checkoutBefore.paths()].filter(isConfiguration)) {
    // A floor that code computes, or that a task passes as an option, is no number among the settings.
    if (checkoutBefore.file(path)?.text().toLowerCase().includes('threshold')) return true;
    const outline = await checkoutBefore.outline(path);
    if (outline?.settings.some(({ key }) => isFloor(key))) return true;
  }
  return false;
});

/** Whether a command turned a switch on, by its name or by `--strict`. */
export async function wasOnByOption(
  { checkoutBefore }: ConfigurationChange,
  { file, key }: ChangedSetting,
): Promise<boolean> {
  const options = await optionsIn(checkoutBefore);
  return [nameOf(key), 'strict'].some((name) => options.has(`${toolOf(file.path, key)} ${name}`));
}

/** The words of each pattern of paths that a file no longer excludes. */
const readmittedBy = memoizeWeakly(({ before, after }: ConfigurationFile): string[][] => {
  const [was = [], now = []] = [before, after].map(({ settings }) => settings.filter(({ key }) => excludesPaths(key)));
  return without(was, now).map(({ value }) => partsOf(value));
});

/** Whether a setting stands in a table for code that the tool used to pass over. */
export function isForReadmittedCode({ file, key }: ChangedSetting): boolean {
  const table = partsOf(key).slice(0, -1);
  return readmittedBy(file).some(
    (words) => words.length > 0 && words.every((word) => table.some((level) => level.endsWith(word))),
  );
}

/** Tests, documentation, examples and the code of others. */
export const isNoProduct = (path: string): boolean =>
  isBesideProduct(path) || ['test', 'fixture', 'docs', 'vendored'].includes(kindOfPath(path));

/** A pattern may name files, a folder or a module. */
const namesNoProduct = (pattern: string): boolean =>
  !pattern.startsWith('!') && [pattern, `${pattern.replaceAll('.', '/')}/`].some(isNoProduct);

/** The patterns of the files or modules that a setting is for. None if it is for all. */
export const limitedTo = ({ key, spelled, scope }: Setting): readonly string[] =>
  isPerFileIgnore(key)
    ? spelled.slice(-1)
    : (scope ?? MODULE_SECTIONS.flatMap((section) => section.exec(spelled[0] ?? '')?.slice(1) ?? []));

/** New exceptions that leave the product's checks alone. A setting that the file had chosen by name still counts. */
export function sparesNoProduct({ key, was, now }: ChangedSetting): boolean {
  const isAside = (setting: Setting): boolean => {
    const patterns = limitedTo(setting).flatMap((each) => each.split(','));
    return patterns.length > 0 && patterns.every((each) => namesNoProduct(each.trim().replace(HERE, '')));
  };
  return (was.length === 0 || isPerFileIgnore(key)) && now.length > 0 && now.every(isAside);
}

/** Whether a file builds on settings that are not in the repository, and that may set what it no longer does. */
export const extendsUnread = ({ checkout }: ConfigurationChange, { path, after }: ConfigurationFile): boolean =>
  after.settings.some(({ key, value }) => {
    const base = pathFrom(folderOf(path), value);
    return key === 'extends' && ![base, `${base}.json`].some((each) => checkout.paths().has(each));
  });

/** A new version or preset brings rules that nobody had chosen. */
export const mayBringNewRules = (change: ConfigurationChange, { file, key }: ChangedSetting): boolean =>
  addsPreset(file) || renewsTool(change, file, key);

const rulesTurnedOnBy = memoizeWeakly(
  (file: ConfigurationFile) =>
    new Set(
      gainsOf(file).flatMap(({ key, value }) =>
        ['error', '2'].includes(value) && key.includes('/') ? key.split('/').slice(-1) : [],
      ),
    ),
);

/** A plugin's rule of the same name takes over. */
export const givesWayToNamesake = ({ file, key }: ChangedSetting): boolean =>
  !key.includes('/') && rulesTurnedOnBy(file).has(key.split('.').at(-1) ?? '');

/** A repository's expression is never run. A line is taken to match if it has the plain text of one alternative. */
const lineTestOf = ({ value }: Setting): ((line: string) => boolean) => {
  const alternatives = value.split('|').map((each) => {
    const text = Array.from(each.matchAll(PART_OF_PATTERN), ({ groups }) => groups?.sign ?? groups?.plain ?? '\n');
    const parts = text.join('').split('\n');
    return { parts, ending: each.endsWith('$') ? (parts.at(-2) ?? '') : '' };
  });
  return (line) =>
    alternatives.some(({ parts, ending }) => line.endsWith(ending) && parts.every((part) => line.includes(part)));
};

/** Whether a new exclusion from coverage takes in a line of the product that can run, and that was measured. */
export function hidesRunningCode({ checkout }: ConfigurationChange, added: Setting, old: readonly Setting[]): boolean {
  const [matches, oldTests] = [lineTestOf(added), old.map(lineTestOf)];
  const isHidden = (line: string): boolean =>
    matches(line) && !oldTests.some((test) => test(line)) && !NEVER_RUN.some((sign) => sign.test(line));
  return [...checkout.paths()].some(
    (path) => kindOfPath(path) === 'source' && checkout.file(path)?.lines.some(isHidden),
  );
}
