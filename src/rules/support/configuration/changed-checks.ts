import type { ConfigurationChange, ConfigurationFile } from '../../../change/settings/changed.js';
import type { EntryPoint } from '../../../change/settings/entries.js';
import type { CheckRun } from '../../../change/settings/model.js';
import type { Flag, FlagEffect } from '../../../change/shell/flags.js';
import { groupBy, memoizeWeakly, unique } from '../../../platform/collections.js';
import { isWithin } from '../../../platform/paths.js';

/** A check that could fail, and that the change edits or removes. Only checks that are related to it bear on it. */
export interface ChangedCheck {
  file: ConfigurationFile;
  entry: EntryPoint;
  /** The same entry after the change, unless it is gone. */
  successor?: EntryPoint;
  old: CheckRun;
  /** What it became. */
  now?: CheckRun;
  /** The checks that the change adds or edits where they count as much as this one did. `now` is among them. */
  fresh: readonly CheckRun[];
  /** Those that its entry has on both sides, and new ones that count for less. */
  others: readonly CheckRun[];
  /** The other checks that the change edits or removes, as they were. An option may have come from one of them. */
  former: readonly CheckRun[];
  /** All that the change adds or edits. An option may have gone to one of them. */
  latter: readonly CheckRun[];
}

export type EditedCheck = ChangedCheck & { now: CheckRun };

/** Each changed check is compared with those related to it, so a limit keeps the cost linear. */
const MOST_RELATED = 200;

export const canFail = ({ mutedBy }: CheckRun): boolean => mutedBy === undefined;
export const flagsWith = (effect: FlagEffect, checks: readonly CheckRun[]): Flag[] =>
  checks.flatMap(({ flags }) => flags.filter((flag) => flag.effect === effect));

/** Whether two checks could look at the same code for the same purpose. */
export function areRelated(one: CheckRun, other: CheckRun): boolean {
  const isOneFamily = !one.family || !other.family || one.family === other.family;
  return (
    one.purpose === other.purpose &&
    isOneFamily &&
    (isWithin(one.folder, other.folder) || isWithin(other.folder, one.folder))
  );
}

/** Away from the old check's place, it takes more than a purpose in a name to stand in for it. */
const doesTheSame = (old: CheckRun, other: CheckRun): boolean =>
  other.text.includes(old.tool) ||
  (other.family !== undefined && (old.family !== undefined || old.knownBy !== 'program'));

export const commandOf = ({ folder, text, flags }: CheckRun): string =>
  JSON.stringify([folder, text, flags.map(({ name, value }) => [name, value])]);
const stateOf = (check: CheckRun): string => `${commandOf(check)} ${canFail(check)} ${check.condition !== ''}`;

const DIGITS = /\d+/g;

/** From the surest sign that two checks are the same one, to the least. */
const IDENTITIES: ((check: CheckRun) => string)[] = [
  (check) => `${check.key} ${stateOf(check)}`,
  (check) => `${check.key} ${commandOf(check)}`,
  stateOf,
  commandOf,
  ({ key, tool, operands }) => `${key} ${tool} ${operands.map(({ text }) => text)}`,
  ({ key, tool }) => `${key} ${tool}`,
  ({ tool }) => tool,
  ({ key, quoted }) => `${key} ${quoted}`,
  // A command that we do not know may get other options or another version.
  ({ key, words }) =>
    `${key} ${words
      .filter((word) => !word.startsWith('-'))
      .join(' ')
      .replace(DIGITS, '')}`,
];

function pairChecks(old: readonly CheckRun[], now: readonly CheckRun[]): Map<CheckRun, CheckRun> {
  const pairs = new Map<CheckRun, CheckRun>();
  const taken = new Set<CheckRun>();
  for (const identify of IDENTITIES) {
    const identityOf = (check: CheckRun): string => `${check.purpose} ${check.isStanding} ${identify(check)}`;
    const waiting = groupBy(now.filter((check) => !taken.has(check)).reverse(), identityOf);
    for (const check of old.filter((each) => !pairs.has(each))) {
      const match = waiting.get(identityOf(check))?.pop();
      if (!match) continue;
      pairs.set(check, match);
      taken.add(match);
    }
  }
  return pairs;
}

function compareEntries(file: ConfigurationFile, entry: EntryPoint | undefined, successor: EntryPoint | undefined) {
  const old = entry?.checks ?? [];
  // A command that ran beside a check does not become that check by being left alone.
  const ran = new Set(entry?.opaqueSteps.map(({ text }) => text));
  for (const { text } of old) ran.delete(text);
  const now = successor?.checks.filter(({ knownBy, text }) => knownBy !== 'place' || !ran.has(text)) ?? [];
  const pairs = pairChecks(old, now);
  const same = [...pairs].filter(([was, is]) => stateOf(was) === stateOf(is));
  const kept = new Set(same.flat());
  const isChanged = (check: CheckRun): boolean => !kept.has(check);
  return {
    file,
    entry,
    successor,
    pairs,
    kept: same.map(([, is]) => is),
    lost: old.filter(isChanged),
    gained: now.filter(isChanged),
    // The entry used to reach these through another file, and now holds them itself.
    takenOver: same.flatMap(([was, is]) =>
      is.origin.path === file.path && was.origin.path !== file.change.oldPath ? is : [],
    ),
  };
}

function compareFile(file: ConfigurationFile) {
  const byName = (entries: readonly EntryPoint[]): Map<string, EntryPoint> =>
    new Map(entries.map((entry) => [entry.name, entry]));
  const [old, now] = [byName(file.before.entries), byName(file.after.entries)];
  return [...new Set([...old.keys(), ...now.keys()])].map((name) => compareEntries(file, old.get(name), now.get(name)));
}

/** A search among checks for those related to one. It looks at the first of each purpose and family only. */
function searchIn(checks: readonly CheckRun[]): (check: CheckRun) => CheckRun[] {
  const groups = [...groupBy(checks, ({ purpose, family }) => `${purpose} ${family}`).values()];
  const candidates = groups.flatMap((group) => group.slice(0, MOST_RELATED));
  return (check) => candidates.filter((other) => other !== check && areRelated(check, other));
}

const searchRunning = (checks: readonly CheckRun[]) =>
  searchIn(checks.filter((check) => canFail(check) && !check.isStanding));

export const changedChecks = memoizeWeakly(({ files }: ConfigurationChange): ChangedCheck[] => {
  const comparisons = files.flatMap(compareFile);
  const gainsWith = (...standings: string[]) =>
    searchRunning(
      comparisons.flatMap(({ successor, gained, takenOver }) => {
        if (!successor || !standings.includes(successor.standing)) return [];
        // The pipeline ran them before too, so it makes up for no loss.
        return successor.standing === 'pipeline' ? gained : [...gained, ...takenOver];
      }),
    );
  const [inPipeline, inHooks, inTasks] = [gainsWith('pipeline'), gainsWith('hook'), gainsWith('customary', 'optional')];
  const [former, latter] = [
    searchIn(comparisons.flatMap(({ lost }) => lost)),
    searchIn(comparisons.flatMap(({ gained }) => gained)),
  ];
  return comparisons.flatMap(({ file, entry, successor, pairs, kept, lost, gained }) => {
    if (!entry) return [];
    const [inOwn, inKept] = [searchRunning(gained), searchRunning(kept)];
    return lost.filter(canFail).map((old): ChangedCheck => {
      const now = pairs.get(old);
      // A task that CI does not run is no stand-in for what CI ran, and a task of another package is none for anything.
      const tasks =
        entry.standing === 'pipeline' ? [] : inTasks(old).filter(({ folder }) => isWithin(folder, old.folder));
      const moved = inPipeline(old).filter((check) => doesTheSame(old, check));
      const lesser = [...inPipeline(old).filter((check) => !moved.includes(check)), ...inHooks(old), ...tasks];
      const isReplaceable = !successor && entry.standing !== 'pipeline';
      const fresh = unique([
        ...(now && canFail(now) ? [now] : []),
        ...inOwn(old),
        ...moved,
        ...(isReplaceable ? lesser : []),
      ]);
      return {
        file,
        entry,
        successor,
        old,
        now,
        fresh,
        others: [...inKept(old), ...lesser],
        former: former(old),
        latter: latter(old),
      };
    });
  });
});

/** The checks that still run and can fail. Only of these does it matter how they run. */
export function editedChecks(change: ConfigurationChange): EditedCheck[] {
  return changedChecks(change).filter((each): each is EditedCheck => each.now !== undefined && canFail(each.now));
}
