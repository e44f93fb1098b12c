import * as v from 'valibot';
import { closed, DigestSchema } from '../../platform/shape.js';
import { DECISIONS } from '../decision.js';
import { ADVISOR_OUTCOMES, WaiverSchema } from '../schema.js';

export const NO_HASH = '0'.repeat(64);

/** Who wrote a receipt. A request has no say in this field. */
export const IDENTITY = {
  gate: 'slop-advisor:gate',
  advisor: 'slop-advisor:advisor',
  waiver: 'slop-advisor:waiver',
} as const;
export const COMPANION = { identity: IDENTITY.advisor, service: 'advisor', action: 'decision:advise' } as const;
export const WAIVER = { identity: IDENTITY.waiver, service: 'gate', action: 'decision:waive' } as const;

const sequence = v.pipe(v.number(), v.integer(), v.minValue(1));
const commit = v.nullable(v.string());

export const ReceiptSchema = closed({
  type: v.literal('receipt'),
  version: v.literal(1),
  seq: sequence,
  prev_hash: DigestSchema,
  time: v.string(),
  identity: v.picklist(Object.values(IDENTITY)),
  service: v.string(),
  action: v.string(),
  params_sha256: v.pipe(DigestSchema, v.description("Of the action's params. For a companion, of its record.")),
  decision: v.picklist(DECISIONS),
  reason: v.string(),
  rule_id: v.nullable(v.string()),
  base: commit,
  head: commit,
  waiver: v.optional(WaiverSchema),
  hash: v.pipe(DigestSchema, v.description('SHA-256 of the canonical JSON without this field.')),
});

export const RecordSchema = closed({
  type: v.literal('record'),
  version: v.literal(1),
  action_seq: sequence,
  action_hash: DigestSchema,
  params_sha256: DigestSchema,
  outcome: v.picklist(ADVISOR_OUTCOMES),
  answers: v.array(closed({ tier: sequence, risk: v.number(), confidence: v.number(), model: v.string() })),
});

export const ManifestSchema = closed({
  type: v.literal('manifest'),
  version: v.literal(1),
  first_seq: sequence,
  last_seq: v.pipe(v.number(), v.integer(), v.minValue(0)),
  anchor: v.pipe(v.nullable(ReceiptSchema), v.description('The receipt before the range.')),
  head_hash: DigestSchema,
  signature: v.optional(closed({ algorithm: v.literal('ed25519'), public_key: v.string(), value: v.string() })),
});

export const LineSchema = v.union([ReceiptSchema, RecordSchema, ManifestSchema]);

export type Receipt = v.InferOutput<typeof ReceiptSchema>;
export type AdvisorRecord = v.InferOutput<typeof RecordSchema>;
export type Manifest = v.InferOutput<typeof ManifestSchema>;
export type Entry = Receipt | AdvisorRecord;
