import type { ConfigurationChange } from '../change/settings/changed.js';
import { isFloor } from '../change/settings/keys.js';
import { looserBound } from './support/configuration/bounds.js';
import { looserOption, survivingChecks } from './support/configuration/changed-checks.js';
import { changedCheckSettings } from './support/configuration/changed-settings.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

function find(change: ConfigurationChange): Finding[] {
  return [
    ...changedCheckSettings(change).flatMap((changed) => (isFloor(changed.key) ? looserBound(changed, 'floor') : [])),
    ...survivingChecks(change).flatMap((checks) => [
      ...looserOption(checks, 'floor', change.standingFloors),
      ...looserOption(checks, 'ceiling', []),
    ]),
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
