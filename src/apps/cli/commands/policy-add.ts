import type { Host } from '../../../jobs/host.js';
import { addPack } from '../../../jobs/policy/selection.js';
import { addedPage } from '../../../output/policy-selection.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = FORMAT;

export async function run(host: Host, given: Parsed<typeof options>, [folder = '']: string[]): Promise<Outcome> {
  const { id, toCommit } = await addPack(host, { folder });
  return eitherFormat(given.format, addedPage(id, toCommit));
}
