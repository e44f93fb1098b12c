import type { Host } from '../../../jobs/host.js';
import { checkLock } from '../../../jobs/policy/in-force.js';
import { lockPacks } from '../../../jobs/policy/selection.js';
import { lockCheckPage, lockedPage } from '../../../output/policy-selection.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import { toggle } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = { check: toggle('Write nothing, and exit 1 if the lock is not current'), ...FORMAT };

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  if (given.check) {
    const { fault } = await checkLock(host);
    return { ...eitherFormat(given.format, lockCheckPage(fault)), failed: fault !== undefined };
  }
  const { ids, toCommit } = await lockPacks(host);
  return eitherFormat(given.format, lockedPage(ids, toCommit));
}
