import type { Host } from '../../../jobs/host.js';
import { checkPack } from '../../../jobs/policy/authoring.js';
import { packCheckPage } from '../../../output/policy-authoring.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = FORMAT;

export async function run(host: Host, given: Parsed<typeof options>, [folder = '']: string[]): Promise<Outcome> {
  const { pack, unknownEvidence } = await checkPack(host, { folder });
  return eitherFormat(given.format, packCheckPage(pack, unknownEvidence));
}
