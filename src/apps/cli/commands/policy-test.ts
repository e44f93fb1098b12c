import type { Host } from '../../../jobs/host.js';
import { testPack } from '../../../jobs/policy/authoring.js';
import { goldenPage } from '../../../output/policy-authoring.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = FORMAT;

export async function run(host: Host, given: Parsed<typeof options>, [folder = '']: string[]): Promise<Outcome> {
  const cases = await testPack(host, { folder });
  return { ...eitherFormat(given.format, goldenPage(cases)), failed: cases.some(({ faults }) => faults.length > 0) };
}
