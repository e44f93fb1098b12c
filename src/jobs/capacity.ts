import type { ModelLoad } from '../benchmark/capacity.js';
import { assessCapacity, requireCapacity } from '../benchmark/capacity.js';
import type { Capacity } from '../benchmark/capacity.schema.js';
import { RELEASE_GATE } from '../benchmark/release-gate.js';
import type { InferenceHost } from './host.js';

export function checkCapacity(host: Pick<InferenceHost, 'readMemory'>, load: ModelLoad): Capacity {
  return assessCapacity(load, host.readMemory(), RELEASE_GATE);
}

/** Announces the reading, and throws unless the host has room. */
export function admit(host: InferenceHost, load: ModelLoad): Capacity {
  const capacity = checkCapacity(host, load);
  host.announce({ kind: 'capacity', capacity });
  requireCapacity(capacity);
  return capacity;
}
