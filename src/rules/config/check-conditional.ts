import type { Check } from '../../change/settings/model.js';
import { type ConfigurationChange, type Loosening, loosening } from './change.js';
import { survivingChecks, textsOf } from './changed-checks.js';

const alwaysRun = (checks: readonly Check[]): Set<string> =>
  textsOf(checks.filter(({ condition }) => condition === ''));

/** A check that always ran now runs only under a condition. */
export function checkConditional(change: ConfigurationChange): Loosening[] {
  return survivingChecks(change).flatMap(({ file, purpose, old, now }) => {
    const [before, after] = [alwaysRun(old), alwaysRun(now)];
    const check = now.find(({ text }) => before.has(text) && !after.has(text));
    if (!check) return [];
    return loosening(file, { line: check.line }, 'weak', `A ${purpose} check now runs only under a condition.`);
  });
}
