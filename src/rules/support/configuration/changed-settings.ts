import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import {
  excludesPaths,
  isCeiling,
  isFloor,
  nameOf,
  selectsPaths,
  spellingOf,
  tableOf,
} from '../../../change/settings/keys.js';
import type { Setting } from '../../../change/settings/model.js';
import { isCheckingProgram } from '../../../change/shell/purposes.js';
import { groupBy, memoize, memoizeWeakly } from '../../../platform/collections.js';
import { baseName, folderOf, isWithin } from '../../../platform/paths.js';
import { areaOf } from '../../../repository/areas.js';
import { type LoosenedLine, positionOfRemoved } from './loosening.js';

/** The values of one key on both sides, where they differ. If the key moved, one side's are from its other place. */
export interface ChangedSetting {
  file: ConfigurationFile;
  key: string;
  /** For messages. */
  name: string;
  was: readonly Setting[];
  now: readonly Setting[];
}

/** Each moved key is compared with all values of its name. No real list is this long, and the cost stays linear. */
const MOST_NAMESAKES = 500;

/** The keys of such a table are packages, which may be called `ignore` or `strict`. */
const OF_PACKAGES = /dependencies\.?$/i;

/** A tool that builds or packs may use a checker's words, such as `select` and `exclude`, for other things. */
const OF_ONE_TOOL = /^tool\.([^.]+)\./;

function mayConfigureCheck(key: string): boolean {
  const tool = OF_ONE_TOOL.exec(key)?.[1];
  return tool ? isCheckingProgram(tool) || isFloor(key) || isCeiling(key) : !OF_PACKAGES.test(tableOf(key));
}

export const valuesOf = (settings: readonly Setting[]): string[] => settings.map(({ value }) => value);

/** The settings whose values the others lack. */
export function without(settings: readonly Setting[], others: readonly Setting[]): Setting[] {
  const known = new Set(valuesOf(others));
  return settings.filter(({ value }) => !known.has(value));
}

const sidesOf = memoizeWeakly(({ before, after }: ConfigurationFile) => ({
  old: groupBy(before.settings, ({ key }) => key),
  current: groupBy(after.settings, ({ key }) => key),
  own: new Set(after.settings),
}));

/** The values that a file has under a key that did not have them. */
export function gainsOf(file: ConfigurationFile): Setting[] {
  const { old, current } = sidesOf(file);
  return [...current].flatMap(([key, settings]) => without(settings, old.get(key) ?? []));
}

function vanishedFrom(file: ConfigurationFile): Setting[] {
  return file.before.settings.filter(({ key }) => !sidesOf(file).current.has(key));
}

interface SettingInFile {
  file: ConfigurationFile;
  setting: Setting;
}

const namesMentionedBy = memoizeWeakly(
  ({ after }: ConfigurationFile) => new Set(valuesOf(after.settings).map(baseName)),
);

/** Whether a setting that leaves a file may go on to hold from another: one beside it, above it or named by it. */
function mayInherit(file: ConfigurationFile, other: ConfigurationFile): boolean {
  if (other === file) return false;
  return (
    file.status === 'deleted' ||
    isWithin(folderOf(other.path), file.path) ||
    namesMentionedBy(file).has(baseName(other.path))
  );
}

/** A plain name, such as XML's `directory`, lists what is taken in under one key and what is left out under another. */
const areOpposites = (one: string, other: string): boolean =>
  [
    [one, other],
    [other, one],
  ].some(([taking = '', leaving = '']) => selectsPaths(taking) && !excludesPaths(taking) && excludesPaths(leaving));

function changedIn(
  file: ConfigurationFile,
  gains: ReadonlyMap<string, SettingInFile[]>,
  losses: ReadonlyMap<string, SettingInFile[]>,
): ChangedSetting[] {
  const { old, current } = sidesOf(file);
  const byName = memoize((settings: readonly Setting[]) => groupBy(settings, ({ key }) => nameOf(key)));
  const vanished = vanishedFrom(file);
  const namesakes = <T>(groups: ReadonlyMap<string, T[]>, name: string): T[] =>
    groups.get(name)?.slice(0, MOST_NAMESAKES) ?? [];
  const isSame = (was: readonly Setting[] = [], now: readonly Setting[] = []): boolean =>
    was.length === now.length && was.every(({ value }, index) => value === now[index]?.value);
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((key) => {
    if (isSame(old.get(key), current.get(key))) return [];
    const name = nameOf(key);
    const alike = (settings: Setting[]): Setting[] => settings.filter((each) => !areOpposites(key, each.key));
    const was =
      old.get(key) ??
      alike([
        ...namesakes(byName(vanished), name),
        ...namesakes(losses, name)
          .filter((loss) => loss.file !== file && folderOf(loss.file.path) === folderOf(file.path))
          .map(({ setting }) => setting),
      ]);
    const now =
      current.get(key) ??
      alike([
        ...namesakes(byName(file.after.settings), name),
        ...namesakes(gains, name)
          .filter((gain) => mayInherit(file, gain.file))
          .map(({ setting }) => setting),
      ]);
    const [own] = current.get(key) ?? old.get(key) ?? [];
    return !own || isSame(was, now) ? [] : { file, key, name: `\`${spellingOf(own)}\``, was, now };
  });
}

const allChangedSettings = memoizeWeakly(({ files }: ConfigurationChange): ChangedSetting[] => {
  const byName = (pick: (file: ConfigurationFile) => Setting[]): Map<string, SettingInFile[]> =>
    groupBy(
      files.flatMap((file) => pick(file).map((setting) => ({ file, setting }))),
      ({ setting }) => nameOf(setting.key),
    );
  const [gains, losses] = [byName(gainsOf), byName(vanishedFrom)];
  return files.flatMap((file) => changedIn(file, gains, losses));
});

/** A new file sets a check up, and so loosens none. */
export const mayLoosenCheck = ({ change, status }: ConfigurationFile): boolean =>
  areaOf(change.oldPath) === 'check_config' && status !== 'added';

const filesOfGains = memoizeWeakly(
  ({ files }: ConfigurationChange) =>
    new Map(files.flatMap((file) => gainsOf(file).map((gain) => [gain, file] as const))),
);

/** The file in which the change writes a value. None for one that was there already. */
export const fileGaining = (change: ConfigurationChange, setting: Setting): ConfigurationFile | undefined =>
  filesOfGains(change).get(setting);

/** Of the files that configure a check. */
export function changedCheckSettings(change: ConfigurationChange): ChangedSetting[] {
  return allChangedSettings(change).filter(({ file, key }) => mayLoosenCheck(file) && mayConfigureCheck(key));
}

export function changedIgnoreLists(change: ConfigurationChange): ChangedSetting[] {
  return allChangedSettings(change).filter(({ file }) => file.area === 'ignore_lists');
}

/** The line of the new value that is to blame, if it is in this file. Otherwise, where the old one was. */
export function positionOf(
  { file, was }: Pick<ChangedSetting, 'file' | 'was'>,
  blamed: Setting | undefined,
  gone = was[0],
): LoosenedLine {
  const { own, current } = sidesOf(file);
  if (!blamed || !own.has(blamed)) return gone ? positionOfRemoved(file, gone) : { line: 1 };
  // A value that is still there, on a line of its own, was not replaced by the new one.
  const staysElsewhere = current
    .get(blamed.key)
    ?.some(({ value, line }) => value === gone?.value && line !== blamed.line);
  const isReplaced = (was.length === 1 || gone !== was[0]) && !staysElsewhere;
  return { line: blamed.line, oldLine: isReplaced ? gone?.line : undefined };
}
