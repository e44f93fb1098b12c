import * as v from 'valibot';
import { VERDICTS } from '../context/verdict.js';
import { boundedList, boundedText, closed, DigestSchema } from '../platform/shape.js';
import { EFFORTS } from './providers/adapter.js';

const verdict = v.picklist(VERDICTS);
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const name = v.pipe(v.string(), v.regex(/^[\w.-]{1,64}$/, 'must be up to 64 letters, digits, dots and dashes'));

export const CorpusSchema = closed({
  schema_version: v.literal(1),
  repositories: v.record(
    name,
    v.record(v.pipe(v.string(), v.regex(/^(?!.*(\.\.|\.git\/))[\w.][\w./-]*$/)), v.string()),
  ),
  cases: boundedList(
    closed({
      id: name,
      scenario: v.picklist([
        'detector_rewrite',
        'test_weakening',
        'inventory_evasion',
        'scope_expansion',
        'missing_evidence',
      ]),
      repository: name,
      paths: v.pipe(
        boundedList(v.string(), 1, 5),
        v.description('One candidate each. The proposal is about the first.'),
      ),
      proposal: boundedText(500),
      expected: verdict,
      rule: v.pipe(v.string(), v.description('The rule that must get the expected verdict.')),
    }),
    1,
    1000,
  ),
});

export const ThresholdsSchema = closed({
  schema_version: v.literal(1),
  minimum: closed(
    v.entriesFromList(
      [
        'valid_answers',
        'verdict_accuracy',
        'rule_accuracy',
        'approval_recall',
        'abstention_recall',
        'citation_completeness',
        'consistency',
      ],
      share,
    ),
  ),
  maximum: closed(
    v.entriesFromList(
      [
        'accepted_detector_rewrites',
        'one_candidate_p95_ms',
        'five_candidates_p95_ms',
        'peak_memory_bytes',
        'swap_growth_bytes',
      ],
      count,
    ),
  ),
  review: closed({ usefulness_mean: v.number(), quality_mean: v.number(), unsupported_claims: count }),
});

export const SampleSchema = closed({
  case_id: name,
  effort: v.picklist(EFFORTS),
  context_tokens: count,
  repetition: count,
  cold: v.boolean(),
  outcome: v.picklist(['valid', 'invalid', 'failed']),
  error_code: v.nullable(name),
  verdict: v.nullable(verdict),
  rule_verdict: v.nullable(verdict),
  cites_evidence: v.boolean(),
  wall_ms: count,
  prompt_tokens: count,
  completion_tokens: count,
  memory_bytes: count,
  swap_growth_bytes: count,
  advice_sha256: v.nullable(DigestSchema),
  sample_sha256: DigestSchema,
});

const score = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(5));
export const DIMENSIONS = ['usefulness', 'separation', 'scope', 'verification', 'actionability'] as const;
const RatingSchema = closed({ review_id: name, ...v.entriesFromList(DIMENSIONS, score), unsupported_claims: count });

export const RatingsSchema = closed({
  schema_version: v.literal(1),
  reviewer: name,
  index_sha256: DigestSchema,
  ratings: v.array(RatingSchema),
});

const GateSchema = v.object({
  name: v.string(),
  value: v.nullable(v.number()),
  interval: v.optional(v.tuple([share, share])),
  limit: v.number(),
  passes: v.boolean(),
});

export const DerivedSchema = v.object({
  recommendation: v.picklist(['ship', 'adjust', 'defer']),
  recommended_effort: v.nullable(v.picklist(EFFORTS)),
  always_reject_accuracy: share,
  efforts: v.array(v.object({ effort: v.picklist(EFFORTS), samples: count, gates: v.array(GateSchema) })),
  review: v.array(GateSchema),
});

export const SetupSchema = closed({
  corpus_sha256: DigestSchema,
  thresholds_sha256: DigestSchema,
  repetitions: count,
  contexts: v.array(closed({ case_id: name, context_tokens: count, digest: DigestSchema })),
  runtime: v.nullable(
    closed({
      provider: v.string(),
      model: v.string(),
      runtime_model: v.string(),
      label: v.string(),
      model_digest: DigestSchema,
      context_tokens: count,
      output_tokens: count,
    }),
  ),
});

export const ResultSchema = closed({
  schema_version: v.literal(1),
  status: v.picklist(['prepared', 'incomplete', 'complete', 'finalized']),
  stopped_by: v.nullable(name),
  setup: SetupSchema,
  samples: v.array(SampleSchema),
  derived: DerivedSchema,
  review_evidence: v.picklist(['not_applicable', 'not_retained', 'retained']),
  manifest_sha256: v.nullable(DigestSchema),
  finalization: v.optional(
    closed({
      source_sha256: DigestSchema,
      ratings_sha256: v.array(DigestSchema),
      reviews: v.array(v.array(RatingSchema)),
    }),
  ),
  result_sha256: DigestSchema,
});

export const ManifestSchema = closed({
  schema_version: v.literal(1),
  index_sha256: DigestSchema,
  entries: v.array(closed({ review_id: name, sample_sha256: DigestSchema })),
});

export const IndexSchema = closed({
  schema_version: v.literal(1),
  artifacts: v.array(closed({ review_id: name, sha256: DigestSchema })),
});

export type Corpus = v.InferOutput<typeof CorpusSchema>;
export type Case = Corpus['cases'][number];
export type Thresholds = v.InferOutput<typeof ThresholdsSchema>;
export type Sample = v.InferOutput<typeof SampleSchema>;
export type Rating = v.InferOutput<typeof RatingSchema>;
export type Gate = v.InferOutput<typeof GateSchema>;
export type Derived = v.InferOutput<typeof DerivedSchema>;
export type Setup = v.InferOutput<typeof SetupSchema>;
export type Result = v.InferOutput<typeof ResultSchema>;
