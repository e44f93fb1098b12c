import { type ConfigurationChange, type Loosening, loosening } from './change.js';
import { changedChecks, newlyMuted } from './changed-checks.js';

/** A check is still there, but its failure no longer fails the run. */
export function checkCannotFail(change: ConfigurationChange): Loosening[] {
  return changedChecks(change).flatMap((checks) => {
    const muted = newlyMuted(checks);
    if (!muted) return [];
    const message = `A ${checks.purpose} check can no longer fail, because of ${muted.mutedBy}.`;
    return loosening(checks.file, { line: muted.line }, 'strong', message);
  });
}
