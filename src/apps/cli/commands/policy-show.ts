import type { Host } from '../../../jobs/host.js';
import { findRules } from '../../../jobs/policy/in-force.js';
import { rulesPage } from '../../../output/policies.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = FORMAT;

export async function run(host: Host, given: Parsed<typeof options>, [id = '']: string[]): Promise<Outcome> {
  return eitherFormat(given.format, rulesPage(await findRules(host, { id })));
}
