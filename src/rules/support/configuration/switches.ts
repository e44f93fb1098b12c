import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import { ignoresOutcome, isLintRule, keysEnding, keysFor, nameOf, tableOf } from '../../../change/settings/keys.js';
import type { Setting } from '../../../change/settings/model.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { groupBy, memoizeWeakly } from '../../../platform/collections.js';
import type { Finding } from '../finding.js';
import { looserBound } from './bounds.js';
import { type ChangedSetting, gainsOf, positionOf, without } from './changed-settings.js';
import {
  extendsUnread,
  givesWayToNamesake,
  hadCoverageFloor,
  isStillImplied,
  mayBringNewRules,
  wasOnByOption,
  wasOnUnset,
} from './in-force.js';
import { type Confidence, loosening } from './loosening.js';
import { setsUpTool, sparesFromNewTool } from './tool-changes.js';

// Settings whose one value says how strict a check is: switches, levels and modes.

const isStrictSwitch = keysFor('strictSwitch');
const measuresCoverage = keysFor('measuresCoverage');
const isLooseSwitch = keysFor('looseSwitch');
const keepsGoing = keysFor('keepsGoing');
const isLevel = keysFor('level');
const isExitCode = keysFor('exitCode');
const MODES = fromAllLanguages(({ tools }) => tools?.modes).map((modes) => ({ ...modes, has: keysEnding(modes.keys) }));

const [OFF, WARNING, ERROR] = [0, 1, 2];
const LINT_LEVELS = new Map([
  ...['off', 'allow', '0'].map((name) => [name, OFF] as const),
  ...['warn', 'info', '1'].map((name) => [name, WARNING] as const),
  ...['error', 'deny', 'forbid', '2'].map((name) => [name, ERROR] as const),
]);

const having = (wanted: string, settings: readonly Setting[]): Setting[] =>
  settings.filter(({ value }) => value.toLowerCase() === wanted);

function report(changed: ChangedSetting, blamed: Setting | undefined, evidence: Confidence, what: string): Finding {
  return loosening(changed.file, positionOf(changed, blamed), evidence, `${changed.name} ${what}.`);
}

/** The setting that has this value more often than before. With repeats, the first whose value differs. */
function turnedTo(wanted: string, { key, was, now }: ChangedSetting): Setting | undefined {
  // A key that left its table is held against all its namesakes, of which the others have places of their own.
  const livesOn = now.every((each) => each.key !== key) && without(was, now).length === 0;
  if (livesOn) return undefined;
  if (having(wanted, now).length <= having(wanted, was).length) return undefined;
  return now.find(({ value }, index) => value.toLowerCase() === wanted && value !== was[index]?.value);
}

/** The tables in which a file turns `strict` on. Even with exceptions, they are stricter than they were. */
const newlyStrict = memoizeWeakly((file: ConfigurationFile): string[] =>
  having('true', gainsOf(file)).flatMap(({ key }) => (nameOf(key) === 'strict' ? key.slice(0, -'strict'.length) : [])),
);

const adoptsStrict = ({ file, key }: ChangedSetting): boolean =>
  newlyStrict(file).some((table) => key.startsWith(table));

async function looserStrictSwitch(change: ConfigurationChange, changed: ChangedSetting): Promise<Finding | undefined> {
  const { file, key, was, now } = changed;
  if (measuresCoverage(key) && !(await hadCoverageFloor(change))) return undefined;
  const name = nameOf(key);
  const wasOn = having('true', was).length > 0;
  const off = turnedTo('false', changed);
  if (off && (wasOn || (name !== 'strict' && wasOnUnset(changed))))
    return report(changed, off, adoptsStrict(changed) ? 'weak' : 'strong', 'is switched off');
  // Tools differ in whether an option or a setting wins.
  if (off && (await wasOnByOption(change, changed))) return report(changed, off, 'weak', 'is switched off');
  const wasHere = was.some((each) => each.key === key);
  if (!wasOn || !wasHere || having('true', now).length > 0 || adoptsStrict(changed)) return undefined;
  if (await isStillImplied(change, changed)) return undefined;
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
  const namesakes = settingsByName(file).get(nameOf(key)) ?? [];
  // A rule that moves takes its overrides along.
  const hasMoved = file.status === 'deleted';
  const [was, now] = [levelsOf(hasMoved ? namesakes : changed.was), levelsOf(changed.now)];
  const mildest = changed.now.find(({ value }) => LINT_LEVELS.get(value) === now[0]);
  const mayBeNew = levelsOf(namesakes).every((level) => level === OFF) && mayBringNewRules(change, changed);
  if (was.length === 0)
    return now.includes(OFF) && !mayBeNew ? report(changed, mildest, 'unsure', 'is switched off') : undefined;
  if (Math.min(...now) >= Math.min(...was)) return undefined;
  return report(changed, mildest, was.includes(ERROR) && !now.includes(ERROR) ? 'strong' : 'unsure', 'is made milder');
}

const tablesWithCommands = memoizeWeakly(
  ({ after }: ConfigurationFile) => new Set(after.scripts.map(({ key }) => tableOf(key))),
);

export async function looserSwitch(change: ConfigurationChange, changed: ChangedSetting): Promise<Finding | undefined> {
  const { file, key, was, now } = changed;
  const reportTurn = async (wanted: string, what: string): Promise<Finding | undefined> => {
    const turned = turnedTo(wanted, changed);
    return turned && report(changed, turned, (await sparesFromNewTool(change, file, key)) ? 'unsure' : 'strong', what);
  };
  if (isLooseSwitch(key) && !keepsGoing(key)) return reportTurn('true', 'is switched on');
  if (isLevel(key)) return looserBound(changed, 'floor')[0];
  if (isExitCode(key)) return reportTurn('0', 'is set to 0');
  const modes = MODES.find(({ has }) => has(key));
  if (modes) {
    const rank = (mode: string): number => modes.fromMildest.findIndex((names) => names.split(' ').includes(mode));
    const [old, mode] = [was, now].map((settings) => settings.findLast(({ value }) => rank(value) >= 0));
    const [from, to] = [old?.value ?? modes.byDefault, mode?.value ?? modes.byDefault];
    if (rank(to) >= rank(from) || (!old && (await setsUpTool(change, file, key)))) return undefined;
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
