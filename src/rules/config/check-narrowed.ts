import type { Flag } from '../../change/shell/flags.js';
import { groupBy } from '../../platform/collections.js';
import { type ConfigurationChange, type Loosening, loosening } from './change.js';
import { evidenceOfFlags, flagsWith, lineOfFlag, survivingChecks } from './changed-checks.js';

const byName = (flags: readonly Flag[]): Map<string, Flag[]> => groupBy(flags, ({ name }) => name);

/** A check gains an option that makes it look at less. */
export function checkNarrowed(change: ConfigurationChange): Loosening[] {
  return survivingChecks(change).flatMap((checks) => {
    const before = byName(flagsWith('narrows', checks.old));
    for (const [name, flags] of byName(flagsWith('narrows', [...checks.now, ...checks.elsewhere]))) {
      const former = before.get(name) ?? [];
      if (flags.length <= former.length) continue;
      const known = new Set(former.map(({ value }) => value));
      const line = lineOfFlag(checks, flags.find(({ value }) => !known.has(value)) ?? flags.at(-1));
      return loosening(checks.file, { line }, evidenceOfFlags(checks), `A check gains ${name}.`);
    }
    return [];
  });
}
