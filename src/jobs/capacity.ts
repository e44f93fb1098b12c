import { assessCapacity, CANONICAL_MODEL, type Capacity } from '../benchmark/capacity.js';
import { RELEASE_GATE } from '../benchmark/release-gate.js';
import { renderCapacity } from '../output/capacity.js';
import { jsonText } from '../platform/json.js';
import { type Memory, readMemory } from '../platform/memory.js';
import type { CAPACITY, MODEL } from './flags.js';
import { deliver, type Host, type Outcome } from './host.js';
import { type Parsed, required, usageError } from './options.js';

export function capacityFor(options: Parsed<typeof MODEL>, read: () => Memory): Capacity {
  if (required(options.model, 'model') !== CANONICAL_MODEL)
    throw usageError('Only the canonical model is accepted.', `Pass --model ${CANONICAL_MODEL}.`);
  const load = {
    sizeBytes: required(options['model-size-bytes'], 'model-size-bytes'),
    peakBytes: required(options['estimated-peak-memory-bytes'], 'estimated-peak-memory-bytes'),
    warm: options['initial-runtime-state'] === 'warm',
  };
  return assessCapacity(load, read(), RELEASE_GATE);
}

/** With --output, the file gets the JSON and the page is still printed, so both tell of one reading. */
export async function capacity(host: Host, options: Parsed<typeof CAPACITY>): Promise<Outcome> {
  const receipt = capacityFor(options, readMemory);
  const json = await deliver(host, options.output, { text: jsonText(receipt, 2), isJson: true });
  return { ...(options.format === 'json' ? json : { text: renderCapacity(receipt) }), failed: !receipt.eligible };
}
