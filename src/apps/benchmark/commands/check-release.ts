import { checkRelease } from '../../../jobs/benchmark/check-release.js';
import type { Host } from '../../../jobs/host.js';
import { releaseText } from '../../../output/benchmark-receipts.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { DEFAULT_PROTOCOL, PROTOCOL } from '../flags.js';

export const options = PROTOCOL;

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  return { text: releaseText(await checkRelease(host, { protocolFolder: given.protocol ?? DEFAULT_PROTOCOL })) };
}
