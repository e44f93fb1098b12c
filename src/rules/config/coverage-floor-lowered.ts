import { looserBound } from './bounds.js';
import type { ConfigurationChange, Loosening } from './change.js';
import { looserOption, survivingChecks } from './changed-checks.js';
import { changedCheckSettings } from './changed-settings.js';
import { isFloor } from './keys.js';

/** A coverage floor is lowered or removed, or an option such as `--cov-fail-under` or `--max-warnings` is loosened. */
export function coverageFloorLowered(change: ConfigurationChange): Loosening[] {
  return [
    ...changedCheckSettings(change).flatMap((changed) => (isFloor(changed.key) ? looserBound(changed, 'floor') : [])),
    ...survivingChecks(change).flatMap((checks) => [
      ...looserOption(checks, 'floor', change.standingFloors),
      ...looserOption(checks, 'ceiling', []),
    ]),
  ];
}
