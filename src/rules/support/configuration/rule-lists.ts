import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import { excludesPaths, isPerFileIgnore, keysFor, nameOf, spellingOf } from '../../../change/settings/keys.js';
import type { Setting } from '../../../change/settings/model.js';
import { quoted } from '../../../change/settings/quoted.js';
import { purposeOfTask } from '../../../change/shell/purposes.js';
import { isManifest } from '../../../languages/kind.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { groupBy, memoizeWeakly, rankBy, unique } from '../../../platform/collections.js';
import { listSome } from '../../../platform/text.js';
import type { Finding } from '../finding.js';
import {
  type ChangedSetting,
  fileGaining,
  gainsOf,
  mayLoosenCheck,
  positionOf,
  valuesOf,
  without,
} from './changed-settings.js';
import { hidesRunningCode, mayBringNewRules } from './in-force.js';
import { loosening } from './loosening.js';
import { lintersOnByDefault } from './new-linters.js';
import { comesFromTwinList, successorsOf } from './renamed-rules.js';
import { isLinter, toolOf } from './tool-changes.js';

// Settings that list the rules which a check applies, or those which it spares.

const excludesTestGroups = keysFor('excludesTestGroups');
const excludesRules = keysFor('excludesRules');
const excludesLines = keysFor('excludesLines');
const choosesDefaults = keysFor('choosesDefaults');
const selectsRules = keysFor('selectsRules');
const ALL_RULES = fromAllLanguages(({ tools }) => tools?.allRules);
const LAYOUT_RULES = fromAllLanguages(({ tools }) => tools?.layoutRules);
const DEFAULT_RULES = fromAllLanguages(({ tools }) => tools?.defaultRules);
const ON_BY_DEFAULT = fromAllLanguages(({ tools }) => tools?.optInLinters).flatMap(({ onByDefault }) => onByDefault);
/** Rule codes, such as `PLR0913`, are shorter than this. */
const MOST_PREFIX_LENGTH = 40;
/** One key lists paths for one tool, and rules for another. */
const RULE_CODE = /^[A-Z]+\d+$/;
const MOST_NAMED = 5;
const FINAL_DIGITS = /\d{1,9}$/;

/** A selection such as `E` also selects `E501`. A name in lower case selects only itself. */
function isSelected(code: string, selection: ReadonlySet<string>): boolean {
  const prefixes = Array.from(code.slice(0, MOST_PREFIX_LENGTH), (_, index) => code.slice(0, index + 1));
  return [...ALL_RULES, code, ...prefixes.filter((each) => each === each.toUpperCase())].some((prefix) =>
    selection.has(prefix),
  );
}

export const isLayoutRule = (code: string): boolean => LAYOUT_RULES.some((pattern) => pattern.test(code));

/** Maintainers tune a linter's rules all the time. A type checker's, or all rules at once, are news. */
const isLintTuning = ({ file, key }: ChangedSetting, { value }: Setting): boolean =>
  isLinter(toolOf(file.path, key)) && !ALL_RULES.includes(value);

const isAmongDefaults = (code: string): boolean => DEFAULT_RULES.includes(code.replace(FINAL_DIGITS, ''));
const keepsDefaults = memoizeWeakly(
  ({ after }: ConfigurationFile) => !after.settings.some(({ key }) => nameOf(key) === 'select'),
);

/** Whether the list, the linter's defaults or a successor still enforces a rule. Layout is left to formatters. */
function stillHolds(file: ConfigurationFile, selection: ReadonlySet<string>, code: string): boolean {
  const isOn = (rule: string): boolean => isSelected(rule, selection) || lintersOnByDefault(file.after).includes(rule);
  const successors = successorsOf(code);
  if (isOn(code) || successors?.length === 0 || successors?.some(isOn)) return true;
  return (isLayoutRule(code) && !DEFAULT_RULES.includes(code)) || (keepsDefaults(file) && isAmongDefaults(code));
}

const valuesIn = memoizeWeakly((settings: readonly Setting[]) => new Set(valuesOf(settings)));

/** The rules of a list of exceptions, under their old names and their new ones. */
const sparedBy = memoizeWeakly(
  (settings: readonly Setting[]) =>
    new Set(valuesOf(settings).flatMap((code) => [code, ...(successorsOf(code) ?? [])])),
);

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

/** Whether a new entry in a list of exceptions may spare what was checked. */
function sparesMore(change: ConfigurationChange, changed: ChangedSetting, added: Setting): boolean {
  const { file, key, was } = changed;
  if (excludesTestGroups(key)) return true;
  if (excludesLines(key)) return hidesRunningCode(change, added, was);
  const code = added.value;
  if (isSelected(code, sparedBy(was)) || successorsOf(code)?.length === 0) return false;
  const wasSelected = isSelected(code, selectedBefore(file));
  // A new version adds rules to the groups that were selected, though hardly to the oldest, which are its defaults.
  if (selectedBefore(file).has(code) || ON_BY_DEFAULT.includes(code) || (wasSelected && isAmongDefaults(code)))
    return true;
  return (wasSelected || !isSelected(code, valuesIn(selectedBy(file)))) && !mayBringNewRules(change, changed);
}

/** Reports an exception where it is written. If its key moved, that is in another place than the old one. */
function newException(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { file, key, name, was, now } = changed;
  for (const added of rankBy(without(now, was), (each) => Number(!isLintTuning(changed, each)))) {
    const home = fileGaining(change, added);
    // A namesake that can loosen a check is judged under its own key.
    if (!home || ((home !== file || added.key !== key) && mayLoosenCheck(home))) continue;
    if (comesFromTwinList(file, added) || !sparesMore(change, changed, added)) continue;
    const where = home === file ? name : `\`${spellingOf(added)}\``;
    const message = `${quoted(added.value)} is now ${isPerFileIgnore(key) ? 'ignored in' : 'left out by'} ${where}.`;
    const position = home === file ? positionOf(changed, added) : { line: added.line };
    const evidence = excludesTestGroups(key) && file.status !== 'deleted' ? 'strong' : 'weak';
    return loosening(home, position, isLintTuning(changed, added) ? 'unsure' : evidence, message);
  }
  return undefined;
}

export function fewerRules(change: ConfigurationChange, changed: ChangedSetting): Finding | undefined {
  const { file, key, name, was, now } = changed;
  const gained = without(now, was);
  const listsPaths = excludesPaths(key) && !gained.some(({ value }) => RULE_CODE.test(value));
  if (listsPaths || onlyChangesItsPath(changed)) return undefined;
  if (excludesTestGroups(key) || excludesRules(key) || isPerFileIgnore(key)) return newException(change, changed);
  // A manifest has tables for tools that check nothing.
  if (!selectsRules(key) || (isManifest(file.path) && nameOf(key) === 'enable' && !purposeOfTask(key)))
    return undefined;
  const selection = new Set(valuesOf([...now, ...selectedBy(file)]));
  const lost = without(was, now).filter((each) => !stillHolds(file, selection, each.value));
  const dropped = lost.find(({ value }) => !isLayoutRule(value)) ?? lost[0];
  if (!dropped) return undefined;
  // An emptied list leaves the tool's defaults. Linters that are listed by name are renamed and retired all the time.
  const isProven =
    now.length > 0 && key.endsWith('select') && !takesOtherDefaults(file) && !isLayoutRule(dropped.value);
  const evidence = isProven ? 'strong' : lost.every((each) => isLintTuning(changed, each)) ? 'unsure' : 'weak';
  return loosening(
    file,
    positionOf(changed, undefined, dropped),
    evidence,
    `${name} no longer has ${listSome(unique(valuesOf([dropped, ...lost])).map(quoted), MOST_NAMED)}.`,
  );
}
