import type { ConfigurationChange } from '../../../change/settings/changed.js';
import { pipelineOf } from '../../../change/settings/entries.js';
import type { CheckRun } from '../../../change/settings/model.js';
import { partsOf } from '../../../change/shell/purposes.js';
import { memoizeWeakly } from '../../../platform/collections.js';
import { type ChangedCheck, canFail, flagsWith } from './changed-checks.js';
import { hadCoverageFloor } from './in-force.js';
import { systemsOf } from './legs.js';
import { asThorough } from './scope.js';

// A job's check may go if other jobs do just the same.

const MEASURES_COVERAGE = /^-.*cover/;
const SPACE = /\s+/;
const STARTS_WITH_DIGIT = /^\d/;

const isNoMeasuring = (word: string): boolean => !MEASURES_COVERAGE.test(word);
const floorsOf = (check: CheckRun): string => String(flagsWith('sets_floor', [check]).map(({ value }) => value));

/** The words by which a job installs and sets what a check finds, apart from versions. */
const preparedWith = memoizeWeakly(({ legs }: CheckRun): Set<string> => {
  const words = (legs?.preparation() ?? []).flatMap((text) => text.split(SPACE)).filter(isNoMeasuring);
  return new Set(words.flatMap(partsOf).filter((word) => !STARTS_WITH_DIGIT.test(word)));
});

/** Whether its command still runs on each proposed change, on its systems, and with all that its job set up. */
export async function isRepeatedElsewhere(
  change: ConfigurationChange,
  { old, successor }: ChangedCheck,
): Promise<boolean> {
  const { legs } = old;
  if (!legs || [old.text, ...legs.setup].some((text) => text.includes('matrix.'))) return false;
  const pipeline = (await pipelineOf(change.checkout)).filter((each) => each.seesProposals && !each.missesChanges);
  const checks = [...(successor?.standing === 'pipeline' ? [successor] : []), ...pipeline].flatMap(
    (each) => each.checks,
  );
  // Without a floor, a run that measures coverage fails no more often than one that does not.
  const needsCoverage = !old.words.every(isNoMeasuring) && (await hadCoverageFloor(change));
  const gist = ({ words }: CheckRun): string => words.filter((word) => needsCoverage || isNoMeasuring(word)).join(' ');
  const twins = asThorough(
    old,
    checks.filter((check) => check.tool === old.tool),
  ).filter(
    (check) =>
      canFail(check) &&
      check.condition === '' &&
      check.folder === old.folder &&
      gist(check) === gist(old) &&
      floorsOf(check) === floorsOf(old) &&
      legs.setup.every((each) => check.legs?.setup.includes(each)) &&
      [...preparedWith(old)].every((word) => preparedWith(check).has(word)),
  );
  return systemsOf([old]).every((system) => system && systemsOf(twins).includes(system));
}
