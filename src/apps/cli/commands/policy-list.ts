import type { Host } from '../../../jobs/host.js';
import { listPolicies } from '../../../jobs/policy/in-force.js';
import { packsPage } from '../../../output/policies.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = FORMAT;

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  return eitherFormat(given.format, packsPage(await listPolicies(host)));
}
