import { looserBound } from './bounds.js';
import type { ConfigurationChange, Loosening } from './change.js';
import { changedCheckSettings } from './changed-settings.js';
import { isCeiling } from './keys.js';

/** A setting that limits warnings, violations or complexity is raised or removed. */
export function limitRaised(change: ConfigurationChange): Loosening[] {
  return changedCheckSettings(change).flatMap((changed) =>
    isCeiling(changed.key) ? looserBound(changed, 'ceiling') : [],
  );
}
