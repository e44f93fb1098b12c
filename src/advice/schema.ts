import * as v from 'valibot';
import {
  ContextSchema,
  LimitsSchema,
  PoliciesSchema,
  ReportIdentitySchema,
  SelectorSchema,
} from '../context/schema.js';
import { VERDICTS } from '../context/verdict.js';
import { NAME } from '../platform/product.js';
import { DigestSchema } from '../platform/shape.js';
import { CandidateAnswerSchema, RuleAnswerSchema } from './answer.js';

const verdict = v.picklist(VERDICTS);
const strings = v.array(v.string());
const { verdict: _, rule_evaluations: __, ...opinion } = CandidateAnswerSchema.entries;

const CandidateEvaluationSchema = v.object({
  ...opinion,
  paths: strings,
  reported_verdict: verdict,
  aggregate_verdict: verdict,
  rule_evaluations: v.array(v.object({ ...RuleAnswerSchema.entries, reported_verdict: verdict })),
  checks: v.pipe(
    v.array(v.object({ code: v.string(), verdict, message: v.string() })),
    v.description("What code found. Everything else about a candidate is the model's opinion."),
  ),
});

const EvaluationSchema = v.object({
  schema_version: v.literal(1),
  reported_aggregate_verdict: verdict,
  aggregate_verdict: verdict,
  summary: v.string(),
  warnings: strings,
  candidate_evaluations: v.array(CandidateEvaluationSchema),
});

export const ProviderSchema = v.object({
  kind: v.picklist(['external', 'ollama', 'openai-compatible']),
  identity: v.pipe(
    v.picklist(['claimed', 'served']),
    v.description('A claimed identity is what the user said, and nothing checked it.'),
  ),
  model: v.nullable(v.string()),
  runtime_model: v.optional(v.string()),
  runtime_label: v.optional(v.string()),
  model_digest: v.optional(v.string()),
  endpoint_class: v.optional(v.literal('loopback')),
  reasoning: v.optional(v.string()),
  limits: v.optional(v.record(v.string(), v.number())),
  usage: v.optional(v.record(v.string(), v.number())),
  system_fingerprint: v.optional(v.string()),
});

const milliseconds = v.nullable(v.number());

export const AdviceSchema = v.object({
  schema_version: v.literal(1),
  command: v.literal('advise'),
  generator: v.object({ name: v.literal(NAME), version: v.string() }),
  generated_at: v.string(),
  report: ReportIdentitySchema,
  selector: SelectorSchema,
  candidate_ids: strings,
  context: v.object({
    builder_version: v.number(),
    digest: DigestSchema,
    limits: LimitsSchema,
    ...v.pick(ContextSchema, ['missing_evidence', 'reference_index']).entries,
  }),
  policies: v.pick(PoliciesSchema, ['resolution_digest', 'packs', 'conflicts']),
  provider: ProviderSchema,
  timing: v.object({ context_ms: milliseconds, provider_ms: milliseconds, validation_ms: milliseconds }),
  response: v.pipe(v.unknown(), v.description('The answer as it was given, with secrets redacted.')),
  response_sha256: DigestSchema,
  evaluation: EvaluationSchema,
  validation: v.object({
    status: v.literal('valid'),
    aggregate_recomputed: v.literal(true),
    references_validated: v.literal(true),
    warnings: strings,
  }),
  boundary: v.string(),
  artifact_sha256: v.pipe(DigestSchema, v.description('SHA-256 of the canonical JSON without this field.')),
});

export type Advice = v.InferOutput<typeof AdviceSchema>;
export type Evaluation = Advice['evaluation'];
export type CandidateEvaluation = Evaluation['candidate_evaluations'][number];
