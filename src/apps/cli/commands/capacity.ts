import { checkCapacity } from '../../../jobs/capacity.js';
import type { Host } from '../../../jobs/host.js';
import { renderCapacity } from '../../../output/capacity.js';
import { readMemory } from '../../../platform/memory.js';
import { FORMAT, OUTPUT } from '../../shared/flags.js';
import { MODEL } from '../../shared/model-flags.js';
import { loadOf } from '../../shared/model-request.js';
import type { Parsed } from '../../shared/options.js';
import type { Outcome } from '../../shared/outcome.js';
import { deliver, jsonOutcome } from '../../shared/outcome.js';

export const options = { ...MODEL, ...FORMAT, ...OUTPUT };

/** With --output, the file gets the JSON and the page is still printed, so both tell of one reading. */
export async function run(host: Host, given: Parsed<typeof options>): Promise<Outcome> {
  const capacity = checkCapacity({ readMemory }, loadOf(given));
  const json = await deliver(host, given.output, jsonOutcome(capacity));
  return { ...(given.format === 'json' ? json : { text: renderCapacity(capacity) }), failed: !capacity.eligible };
}
