import type { ConfigurationChange } from '../change/settings/changed.js';
import { keysFor, withToolOf } from '../change/settings/keys.js';
import type { CheckRun } from '../change/settings/model.js';
import { quoted } from '../change/settings/quoted.js';
import type { Flag, FlagEffect } from '../change/shell/flags.js';
import { groupBy } from '../platform/collections.js';
import { areaOf } from '../repository/areas.js';
import {
  changedChecks,
  commandOf,
  type EditedCheck,
  editedChecks,
  flagsWith,
} from './support/configuration/changed-checks.js';
import { changedCheckSettings, positionOf, without } from './support/configuration/changed-settings.js';
import { type CheckLoss, findingsOf } from './support/configuration/check-findings.js';
import { isNoProduct } from './support/configuration/in-force.js';
import { lostLegs } from './support/configuration/legs.js';
import { loosening } from './support/configuration/loosening.js';
import { asThorough, filesLost, isCoveredBy, scopeOf, settingsFileOf } from './support/configuration/scope.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

type Narrowing = Omit<CheckLoss, 'changed'> | undefined;

const topFolderOf = (path: string): string => path.slice(0, path.indexOf('/') + 1);

/** Options move between a program's commands and its standing options. */
const optionSources = ({ now, former }: EditedCheck): CheckRun[] =>
  former.filter(({ isStanding, tool }) => tool === now.tool && (isStanding || now.isStanding));

/** The options of an effect that the check has more of, or with another value. One that moved here is not new. */
function newOptions(changed: EditedCheck, effect: FlagEffect): { flag: Flag; isAdded: boolean }[] {
  const { old, now } = changed;
  const identify = ({ name, value }: Flag): string => (effect === 'filters' ? `${name} ${value}` : name);
  const known = new Set(flagsWith(effect, [old, ...optionSources(changed)]).map(identify));
  const before = groupBy(flagsWith(effect, [old]), ({ name }) => name);
  return [...groupBy(flagsWith(effect, [now]), ({ name }) => name)].flatMap(([name, flags]) => {
    const flag = flags.find((each) => !known.has(identify(each)));
    return flag ? { flag, isAdded: flags.length > (before.get(name)?.length ?? 0) } : [];
  });
}

function updatesSnapshots(changed: EditedCheck): Narrowing {
  const flag = changed.old.purpose === 'test' ? newOptions(changed, 'rewrites')[0]?.flag : undefined;
  return (
    flag && {
      evidence: 'strong',
      line: flag.line,
      message: `A check gains ${flag.name}, so it rewrites its snapshots in place of comparing them.`,
    }
  );
}

async function runsFewerFiles(change: ConfigurationChange, changed: EditedCheck): Promise<Narrowing> {
  const { old, now, fresh, others } = changed;
  if (now.isStanding && now.folder !== old.folder) return undefined;
  const leftOutBefore = optionSources(changed).filter((check) => flagsWith('leaves_out', [check]).length > 0);
  const scopes = await Promise.all(leftOutBefore.map((check) => scopeOf(change, check, 'before')));
  const counts = (path: string): boolean => scopes.every(({ files }) => files.has(path)) && !change.isGenerated(path);
  const lost = (await filesLost(change, old, [now, ...asThorough(old, fresh)])).find(counts);
  if (!lost) return undefined;
  const [was, is] = [await scopeOf(change, old, 'before'), await scopeOf(change, now, 'after')];
  const named = settingsFileOf(old);
  // Nothing shows what another tool took in by itself, or by settings that we cannot find.
  if (was.basis === 'assumed' && (old.tool !== now.tool || named?.includes('$'))) return undefined;
  // Where nothing said what the old command took in, a file in a far folder may never have been among it.
  const folders = new Set([...is.files].map(topFolderOf));
  const isSure = (path: string): boolean =>
    was.basis === 'named' || is.basis === 'assumed' || folders.has(topFolderOf(path));
  const guardsBehaviour = (path: string): boolean =>
    old.purpose === 'test' || (!isNoProduct(path) && areaOf(path) !== 'check_config');
  const unrun = (await filesLost(change, old, [...fresh, ...others])).find(
    (path) => isSure(path) && counts(path) && guardsBehaviour(path),
  );
  return {
    evidence: unrun && old.tool === now.tool ? 'strong' : 'weak',
    message: `A ${old.purpose} check no longer takes in ${unrun ?? lost}.`,
  };
}

async function gainsFilter(change: ConfigurationChange, changed: EditedCheck): Promise<Narrowing> {
  const { file, old, now, fresh, others } = changed;
  const options = [...newOptions(changed, 'filters'), ...newOptions(changed, 'narrows')];
  const option = options.find(({ isAdded }) => isAdded) ?? options[0];
  if (!option || (await isCoveredBy(change, old, asThorough(old, fresh)))) return undefined;
  if (file.status === 'added' && (await scopeOf(change, old, 'before')).files.size === 0) return undefined;
  const { flag, isAdded } = option;
  // A second run of the tool may take what the first now passes over.
  const isSplit = [
    ...fresh,
    ...others.filter((other) => flagsWith('filters', [other]).some(({ name }) => name === flag.name)),
  ].some((check) => check !== now && check.tool === now.tool);
  const what = old.purpose === 'test' ? 'tests' : 'rules or files';
  const effect = flag.effect === 'filters' ? `filters its ${what} by ${quoted(flag.value)}` : 'lets it pass on less';
  const message = isAdded
    ? `A ${old.purpose} check gains ${flag.name}, which ${effect}.`
    : `A ${old.purpose} check's ${flag.name} now ${effect}.`;
  return { evidence: isAdded && !isSplit && old.tool === now.tool ? 'strong' : 'weak', line: flag.line, message };
}

/** What the new settings leave out is found by `runsFewerFiles`. They may be milder in other ways, too. */
function takesOtherSettings({ checkout, files }: ConfigurationChange, { old, now, fresh }: EditedCheck): Narrowing {
  const [was, is] = [settingsFileOf(old), settingsFileOf(now)];
  if (old.tool !== now.tool || is === undefined || was === is) return undefined;
  if (fresh.some((check) => check.tool === old.tool && settingsFileOf(check) === was)) return undefined;
  // Settings that were only moved leave no file in their old place.
  const isMove = was
    ? !checkout.file(was)
    : files.some(({ path, change }) => path === is && change.status === 'renamed');
  return isMove
    ? undefined
    : { evidence: 'weak', message: `A ${old.purpose} check now takes its settings from another file.` };
}

const filtersTests = keysFor('filtersTests');

function filtersInSettings(change: ConfigurationChange): Finding[] {
  // The filter may have come from a command.
  const mayHaveMoved = changedChecks(change).some(({ old }) => flagsWith('filters', [old]).length > 0);
  return changedCheckSettings(change).flatMap((changed) => {
    const { file, key, name, was, now } = changed;
    const added =
      filtersTests(withToolOf(file.path, key)) &&
      without(now, was).find((each) => each.key === key && each.value !== '');
    if (!added) return [];
    const evidence = was.length > 0 || mayHaveMoved ? 'weak' : 'strong';
    return loosening(
      file,
      positionOf(changed, added),
      evidence,
      `${name} now filters the tests by ${quoted(added.value)}.`,
    );
  });
}

async function find(change: ConfigurationChange): Promise<Finding[]> {
  const losses: CheckLoss[] = [];
  for (const changed of editedChecks(change)) {
    if (commandOf(changed.old) === commandOf(changed.now)) continue;
    const found = [
      updatesSnapshots(changed),
      await gainsFilter(change, changed),
      await runsFewerFiles(change, changed),
      takesOtherSettings(change, changed),
    ];
    const loss = found.find((each) => each?.evidence === 'strong') ?? found.find(Boolean);
    if (loss) losses.push({ changed, ...loss });
  }
  return [...findingsOf(losses), ...filtersInSettings(change), ...(await lostLegs(change))];
}

export const checkNarrowed = defineRule({
  id: 'check_narrowed',
  policy: POLICY.verification,
  title: 'A check looks at less, or updates its snapshots',
  help: 'A narrower path, a filter, other settings or a smaller matrix pass over tests, files or systems, though nothing in them says so. Put the command back as it was.',
  example: editing(
    '.github/workflows/ci.yml',
    `on: pull_request
jobs:
  test:
    steps:
      - run: pytest
`,
    `on: pull_request
jobs:
  test:
    steps:
      - run: pytest --deselect tests/test_price.py
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
