import type { Capacity } from './capacity.schema.js';
import type { Sample } from './schema.js';

/** What a long run tells its operator on the way. */
export type Milestone =
  { kind: 'capacity'; capacity: Capacity } | { kind: 'sample'; sample: Sample; taken: number; total: number };
