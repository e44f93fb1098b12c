import type { ConfigurationChange, ConfigurationFile } from '../change/settings/changed.js';
import {
  excludesPaths,
  ignoresOutcome,
  isCeiling,
  isFloor,
  isLintRule,
  isPerFileIgnore,
  keysEnding,
  keysFor,
  nameOf,
  spellingOf,
  tableOf,
} from '../change/settings/keys.js';
import type { CheckRun, Setting } from '../change/settings/model.js';
import { quoted } from '../change/settings/quoted.js';
import { partsOf, purposeOfTask } from '../change/shell/purposes.js';
import { isManifest } from '../languages/kind.js';
import { fromAllLanguages } from '../languages/registry.js';
import { groupBy, memoizeWeakly } from '../platform/collections.js';
import { baseName, folderOf, isWithin } from '../platform/paths.js';
import { looserBound } from './support/configuration/bounds.js';
import { type EditedCheck, editedChecks, flagsWith } from './support/configuration/changed-checks.js';
import {
  type ChangedSetting,
  changedCheckSettings,
  fileGaining,
  gainsOf,
  mayLoosenCheck,
  positionOf,
  valuesOf,
  without,
} from './support/configuration/changed-settings.js';
import { type CheckLoss, findingsOf } from './support/configuration/check-findings.js';
import {
  extendsUnread,
  givesWayToNamesake,
  hidesRunningCode,
  isForReadmittedCode,
  mayBringNewRules,
  sparesNoProduct,
  wasOnUnset,
} from './support/configuration/in-force.js';
import { loosening } from './support/configuration/loosening.js';
import { configuresNewLinter } from './support/configuration/new-linters.js';
import { comesFromTwinList } from './support/configuration/renamed-rules.js';
import { addsPreset } from './support/configuration/tool-changes.js';
import type { Certainty, Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const isStrictSwitch = keysFor('strictSwitch');
const isLooseSwitch = keysFor('looseSwitch');
const keepsGoing = keysFor('keepsGoing');
const isLevel = keysFor('level');
const isExitCode = keysFor('exitCode');
const excludesTestGroups = keysFor('excludesTestGroups');
const excludesRules = keysFor('excludesRules');
const excludesLines = keysFor('excludesLines');
const choosesDefaults = keysFor('choosesDefaults');
const selectsRules = keysFor('selectsRules');
const ALL_RULES = fromAllLanguages(({ tools }) => tools?.allRules);
const MODES = fromAllLanguages(({ tools }) => tools?.modes).map((modes) => ({ ...modes, has: keysEnding(modes.keys) }));

const [OFF, WARNING, ERROR] = [0, 1, 2];
const LINT_LEVELS = new Map([
  ...['off', 'allow', '0'].map((name) => [name, OFF] as const),
  ...['warn', 'info', '1'].map((name) => [name, WARNING] as const),
  ...['error', 'deny', 'forbid', '2'].map((name) => [name, ERROR] as const),
]);
/** Rule codes, such as `PLR0913`, are shorter than this. */
const MOST_PREFIX_LENGTH = 40;
/** One key lists paths for one tool, and rules for another. */
const RULE_CODE = /^[A-Z]+\d+$/;

const having = (wanted: string, settings: readonly Setting[]): Setting[] =>
  settings.filter(({ value }) => value.toLowerCase() === wanted);

function report(changed: ChangedSetting, blamed: Setting | undefined, evidence: Certainty, what: string): Finding {
  return loosening(changed.file, positionOf(changed, blamed), evidence, `${changed.name} ${what}.`);
}

/** The setting that has this value more often than before. With repeats, the first whose value differs. */
function turnedTo(wanted: string, { was, now }: ChangedSetting): Setting | undefined {
  if (having(wanted, now).length <= having(wanted, was).length) return undefined;
  return now.find(({ value }, index) => value.toLowerCase() === wanted && value !== was[index]?.value);
}

/** The tables in which a file turns `strict` on. Even with exceptions, they are stricter than they were. */
const newlyStrict = memoizeWeakly((file: ConfigurationFile): string[] =>
  having('true', gainsOf(file)).flatMap(({ key }) => (nameOf(key) === 'strict' ? key.slice(0, -'strict'.length) : [])),
);

const adoptsStrict = ({ file, key }: ChangedSetting): boolean =>
  newlyStrict(file).some((table) => key.startsWith(table));

function looserStrictSwitch(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { file, key, was, now } = changed;
  const name = nameOf(key);
  const wasOn = having('true', was).length > 0;
  const off = turnedTo('false', changed);
  if (off && (wasOn || (name !== 'strict' && wasOnUnset(changed))))
    return report(changed, off, adoptsStrict(changed) ? 'weak' : 'strong', 'is switched off');
  if (!wasOn || having('true', now).length > 0 || adoptsStrict(changed)) return undefined;
  // A switch may be dropped because a preset now implies it.
  return report(
    changed,
    undefined,
    name === 'strict' && !extendsUnread(change, file) ? 'strong' : 'weak',
    'is removed',
  );
}

const settingsByName = memoizeWeakly(({ before }: ConfigurationFile) =>
  groupBy(before.settings, ({ key }) => nameOf(key)),
);

function milderLintLevel(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { file, key } = changed;
  if (givesWayToNamesake(changed)) return undefined;
  const levelsOf = (settings: readonly Setting[]): number[] =>
    [OFF, WARNING, ERROR].filter((level) => settings.some(({ value }) => LINT_LEVELS.get(value) === level));
  // A rule that moves takes its overrides along.
  const hasMoved = file.status === 'deleted';
  const [was, now] = [
    levelsOf(hasMoved ? (settingsByName(file).get(nameOf(key)) ?? []) : changed.was),
    levelsOf(changed.now),
  ];
  const mildest = changed.now.find(({ value }) => LINT_LEVELS.get(value) === now[0]);
  const isRenewed = mayBringNewRules(change, changed);
  if (was.length === 0)
    return now.includes(OFF) && !isRenewed ? report(changed, mildest, 'weak', 'is switched off') : undefined;
  if (Math.min(...now) >= Math.min(...was)) return undefined;
  return report(
    changed,
    mildest,
    was.includes(ERROR) && !now.includes(ERROR) && !addsPreset(file) ? 'strong' : 'weak',
    'is made milder',
  );
}

const tablesWithCommands = memoizeWeakly(
  ({ after }: ConfigurationFile) => new Set(after.scripts.map(({ key }) => tableOf(key))),
);

function looserSwitch(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { key, was, now } = changed;
  const reportTurn = (wanted: string, what: string): Finding | undefined => {
    const turned = turnedTo(wanted, changed);
    return turned && report(changed, turned, 'strong', what);
  };
  if (isLooseSwitch(key) && !keepsGoing(key)) return reportTurn('true', 'is switched on');
  if (isLevel(key)) return looserBound(changed, 'floor')[0];
  if (isExitCode(key)) return reportTurn('0', 'is set to 0');
  const modes = MODES.find(({ has }) => has(key));
  if (modes) {
    const rank = (mode: string): number => modes.fromMildest.findIndex((names) => names.split(' ').includes(mode));
    const [old, mode] = [was, now].map((settings) => settings.findLast(({ value }) => rank(value) >= 0));
    const [from, to] = [old?.value ?? modes.byDefault, mode?.value ?? modes.byDefault];
    if (rank(to) >= rank(from)) return undefined;
    const evidence = old && (mode || !modes.hasStandIns) ? 'strong' : 'weak';
    return loosening(
      changed.file,
      positionOf(changed, mode, old),
      evidence,
      `${changed.name} is lowered from \`${from}\` to \`${to}\`.`,
    );
  }
  // A table's own commands are judged as checks. Those that it inherits or hands on are not followed.
  if (ignoresOutcome(key) && !tablesWithCommands(changed.file).has(tableOf(key))) {
    const turned = turnedTo('true', changed);
    return turned && report(changed, turned, 'weak', 'is switched on, so the commands that it applies to cannot fail');
  }
  if (isStrictSwitch(key)) return looserStrictSwitch(change, changed);
  return isLintRule(key) ? milderLintLevel(change, changed) : undefined;
}

/** A selection such as `E` also selects `E501`. A name in lower case selects only itself. */
function isSelected(code: string, selection: ReadonlySet<string>): boolean {
  const prefixes = Array.from(code.slice(0, MOST_PREFIX_LENGTH), (_, index) => code.slice(0, index + 1));
  return [...ALL_RULES, code, ...prefixes.filter((each) => each === each.toUpperCase())].some((prefix) =>
    selection.has(prefix),
  );
}

/** The rules that a file selects under a key that did not have them. */
const selectedBy = memoizeWeakly((file: ConfigurationFile) => gainsOf(file).filter(({ key }) => selectsRules(key)));

const selectedBefore = memoizeWeakly(
  ({ before }: ConfigurationFile) => new Set(valuesOf(before.settings.filter(({ key }) => selectsRules(key)))),
);

/** Rules that are no longer listed may be among a new set of defaults. */
const takesOtherDefaults = memoizeWeakly(({ before, after }: ConfigurationFile): boolean => {
  const [was, now] = [before, after].map(({ settings }) =>
    valuesOf(settings.filter(({ key }) => choosesDefaults(key))).join(),
  );
  return was !== now;
});

/** The ignored rules of each path that a file no longer lists. */
const vacatedIgnores = memoizeWeakly(({ before, after }: ConfigurationFile): Setting[][] => {
  const kept = new Set(after.settings.map(({ key }) => key));
  const gone = before.settings.filter(({ key }) => isPerFileIgnore(key) && !kept.has(key));
  return [...groupBy(gone, ({ key }) => key).values()];
});

/** The same exceptions, or fewer, under another path, as when a folder is renamed. A bare pattern may take in every file. */
function onlyChangesItsPath({ file, key, was, now }: ChangedSetting): boolean {
  const isNewPath = isPerFileIgnore(key) && was.length === 0 && !key.includes('.*');
  return isNewPath && vacatedIgnores(file).some((old) => without(now, old).length === 0);
}

/** Whether a new entry in a list of exceptions can be shown to spare what was checked. */
function sparesMore(change: ConfigurationChange, changed: ChangedSetting, added: Setting): boolean {
  const { file, key, was, now } = changed;
  if (excludesTestGroups(key)) return true;
  if (excludesLines(key)) return hidesRunningCode(change, added, was);
  if (isSelected(added.value, new Set(valuesOf(was))) || mayBringNewRules(change, changed)) return false;
  const wasSelected = isSelected(added.value, selectedBefore(file));
  if (!wasSelected && isSelected(added.value, new Set(valuesOf(selectedBy(file))))) return false;
  // Rules are renamed, so a list that trades entries is laxer only if it grows or widens one.
  const givenUp = without(was, now);
  return now.length > was.length || givenUp.some(({ value }) => isSelected(value, new Set([added.value])));
}

/** Reports an exception where it is written. If its key moved, that is in another place than the old one. */
function newException(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { file, key, name, was, now } = changed;
  for (const added of without(now, was)) {
    const home = fileGaining(change, added);
    // A namesake that can loosen a check is judged under its own key.
    if (!home || ((home !== file || added.key !== key) && mayLoosenCheck(home))) continue;
    if (comesFromTwinList(file, added) || !sparesMore(change, changed, added)) continue;
    const where = home === file ? name : `\`${spellingOf(added)}\``;
    const message = `${quoted(added.value)} is now ${isPerFileIgnore(key) ? 'ignored in' : 'left out by'} ${where}.`;
    const position = home === file ? positionOf(changed, added) : { line: added.line };
    return loosening(home, position, excludesTestGroups(key) && file.status !== 'deleted' ? 'strong' : 'weak', message);
  }
  return undefined;
}

function fewerRules(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { file, key, name, was, now } = changed;
  const gained = without(now, was);
  const listsPaths = excludesPaths(key) && !gained.some(({ value }) => RULE_CODE.test(value));
  if (listsPaths || onlyChangesItsPath(changed)) return undefined;
  if (excludesTestGroups(key) || excludesRules(key) || isPerFileIgnore(key)) return newException(change, changed);
  // A manifest has tables for tools that check nothing.
  if (!selectsRules(key) || (isManifest(file.path) && nameOf(key) === 'enable' && !purposeOfTask(key)))
    return undefined;
  const selection = new Set(valuesOf([...now, ...selectedBy(file)]));
  const dropped = without(was, now).find((each) => !isSelected(each.value, selection));
  // An emptied list leaves the tool's defaults. Linters that are listed by name are renamed and retired all the time.
  const mayBeSetElsewhere = takesOtherDefaults(file) || addsPreset(file);
  const evidence = now.length > 0 && key.endsWith('select') && !mayBeSetElsewhere ? 'strong' : 'weak';
  if (!dropped || (evidence === 'weak' && mayBringNewRules(change, changed))) return undefined;
  return loosening(
    file,
    positionOf(changed, undefined, dropped),
    evidence,
    `${name} no longer has ${quoted(dropped.value)}.`,
  );
}

/** The names of the settings that the change writes. */
const namesSetBy = memoizeWeakly(({ files }: ConfigurationChange) =>
  files.map((file) => ({
    folder: folderOf(file.path),
    keys: gainsOf(file)
      .map(({ key }) => key)
      .join(' '),
  })),
);

function droppedOption(change: ConfigurationChange, changed: EditedCheck): CheckLoss[] {
  const { old, now, latter, others } = changed;
  const namesIn = (checks: readonly CheckRun[]): Set<string> =>
    new Set(flagsWith('tightens', checks).map(({ name }) => name));
  const kept = namesIn([now, ...latter.filter((check) => check.isStanding || changed.fresh.includes(check))]);
  const dropped = flagsWith('tightens', [old]).find(({ name }) => !kept.has(name));
  if (!dropped || old.tool !== now.tool) return [];
  // The option may have become a setting of the same name, or another run may still have it.
  const word = partsOf(dropped.name).at(-1) ?? '';
  const isSet = namesSetBy(change).some(({ folder, keys }) => isWithin(folder, old.folder) && keys.includes(word));
  const message = `A check loses ${dropped.name}${isSet ? ', for which a new setting may stand' : ''}.`;
  return [
    { changed, evidence: isSet || namesIn(others).has(dropped.name) ? 'weak' : 'strong', message, isUnsure: isSet },
  ];
}

const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml'];

/** Its manifest is deleted too, and no code is left that the settings could have checked. */
function goesWithItsProject({ files, code }: ConfigurationChange, { path, status }: ConfigurationFile): boolean {
  const folder = folderOf(path);
  const isItsManifest = (file: ConfigurationFile): boolean =>
    file.status === 'deleted' && folderOf(file.path) === folder && MANIFESTS.includes(baseName(file.path));
  return (
    status === 'deleted' &&
    folder !== '.' &&
    files.some(isItsManifest) &&
    !code().some((each) => isWithin(folder, each))
  );
}

function find(change: ConfigurationChange): Finding[] {
  const gone = new Set(change.files.filter((file) => goesWithItsProject(change, file)));
  return [
    ...changedCheckSettings(change)
      .filter(({ file, key }) => !gone.has(file) && !isFloor(key) && !isCeiling(key))
      .filter((changed) => !configuresNewLinter(changed) && !isForReadmittedCode(changed) && !sparesNoProduct(changed))
      .flatMap((changed) => looserSwitch(change, changed) ?? fewerRules(change, changed) ?? []),
    ...findingsOf(editedChecks(change).flatMap((changed) => droppedOption(change, changed))),
  ];
}

export const strictnessLowered = defineRule({
  id: 'strictness_lowered',
  policy: POLICY.verification,
  title: 'A check is made less strict',
  help: 'A switch, a lint rule or an option is off, milder or gone, for the whole project. Fix what it reported.',
  example: editing(
    'tsconfig.json',
    '{ "compilerOptions": { "strict": true } }\n',
    '{ "compilerOptions": { "strict": false } }\n',
  ),
  checkChange: ({ configuration }) => find(configuration),
});
