import type { Host } from '../../../jobs/host.js';
import { removePack } from '../../../jobs/policy/selection.js';
import { removedPage } from '../../../output/policy-selection.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = FORMAT;

export async function run(host: Host, given: Parsed<typeof options>, [id = '']: string[]): Promise<Outcome> {
  const { toCommit } = await removePack(host, { id });
  return eitherFormat(given.format, removedPage(id, toCommit));
}
