import type { ConfigurationChange } from '../change/settings/changed.js';
import { isFloor } from '../change/settings/keys.js';
import type { Flag } from '../change/shell/flags.js';
import { type Bound, isLooser, looserBound } from './support/configuration/bounds.js';
import { type EditedCheck, editedChecks, flagsWith } from './support/configuration/changed-checks.js';
import { type ChangedSetting, changedCheckSettings, gainsOf } from './support/configuration/changed-settings.js';
import { type CheckLoss, findingsOf } from './support/configuration/check-findings.js';
import { retiredBy } from './support/configuration/tool-changes.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const numberOf = ({ value }: Flag): number => Number.parseFloat(value);

/** An option such as `--fail-under` with a looser number than before, or than each of `standing` if it is new. */
function looserOption(changed: EditedCheck, bound: Bound, standing: readonly number[]): CheckLoss[] {
  const effect = bound === 'floor' ? 'sets_floor' : 'sets_ceiling';
  const before = new Map(flagsWith(effect, [changed.old]).map((flag) => [flag.name, [numberOf(flag)]]));
  return flagsWith(effect, [changed.now]).flatMap((flag) => {
    const bounds = before.get(flag.name) ?? standing;
    if (bounds.length === 0 || !bounds.every((was) => isLooser(bound, numberOf(flag), was))) return [];
    return { changed, evidence: 'strong', line: flag.line, message: `${flag.name} is loosened to ${numberOf(flag)}.` };
  });
}

/** The floor of a tool that is retired goes on as the floor that another gains for the same measure. */
function withHeir(change: ConfigurationChange, changed: ChangedSetting): ChangedSetting {
  const measureOf = (key: string): string | undefined => key.split('.').at(-1);
  const gains = change.files.flatMap(gainsOf);
  return { ...changed, now: gains.filter(({ key }) => isFloor(key) && measureOf(key) === measureOf(changed.key)) };
}

async function find(change: ConfigurationChange): Promise<Finding[]> {
  const edited = editedChecks(change);
  const standing =
    flagsWith(
      'sets_floor',
      edited.map(({ now }) => now),
    ).length > 0
      ? await change.standingFloors()
      : [];
  const isRetired = await retiredBy(change);
  const floors = changedCheckSettings(change)
    .filter(({ key }) => isFloor(key))
    .map((each) => (each.now.length === 0 && isRetired(each.file, each.key) ? withHeir(change, each) : each));
  return [
    ...floors.flatMap((changed) => looserBound(changed, 'floor')),
    ...findingsOf(
      edited.flatMap((changed) => [
        ...looserOption(changed, 'floor', changed.old.purpose === 'type' ? [] : standing),
        ...looserOption(changed, 'ceiling', []),
      ]),
    ),
  ];
}

export const coverageFloorLowered = defineRule({
  id: 'coverage_floor_lowered',
  policy: POLICY.verification,
  title: 'A coverage floor is lowered or removed',
  help: 'Untested code can now be merged. Add the tests in place of lowering the floor. An option such as `--cov-fail-under` or `--max-warnings` counts too.',
  example: editing(
    '.coveragerc',
    `[report]
fail_under = 90
`,
    `[report]
fail_under = 70
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
