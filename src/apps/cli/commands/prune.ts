import type { Host } from '../../../jobs/host.js';
import { prune } from '../../../jobs/prune.js';
import { prunePage } from '../../../output/prune.js';
import { usageError } from '../../../platform/errors.js';
import { FORMAT } from '../../shared/flags.js';
import type { Parsed } from '../../shared/options.js';
import { integer, toggle } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { eitherFormat } from '../../shared/outcome.js';

export const options = {
  'dry-run': toggle('Only list what would go (the default)'),
  yes: toggle('Remove it'),
  keep: integer(0, 100_000, 20, 'Runs to keep, and cached contexts to keep'),
  'max-bytes': integer(0, Number.MAX_SAFE_INTEGER, 268_435_456, 'Bytes to keep in all'),
  ...FORMAT,
};

export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  if (given.yes && given['dry-run']) throw usageError('--yes and --dry-run exclude each other.', 'Give one of them.');
  const pruned = await prune(host, { keep: given.keep, mostBytes: given['max-bytes'], apply: given.yes });
  return eitherFormat(given.format, prunePage(pruned));
}
