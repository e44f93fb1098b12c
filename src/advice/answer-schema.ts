import { type Context, type ContextCandidate, REFERENCE_KINDS, type ReferenceKind } from '../context/schema.js';
import { VERDICTS } from '../context/verdict.js';
import { unique } from '../platform/collections.js';
import { CONFIDENCES, OPERATIONS } from './answer.js';
import { rulesFor } from './references.js';

// A narrower form of the answer, for structured output: ids are enums, every field is required, and lengths are short
// enough for servers that compile a schema into a grammar. The validator accepts the form of whatever fits it.

const object = (properties: object): object => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
const text = (maxLength: number): object => ({ type: 'string', minLength: 1, maxLength });
const oneOf = (values: readonly string[]): object => ({ type: 'string', enum: values });
const list = (items: object, minItems: number, maxItems: number): object => ({
  type: 'array',
  items,
  minItems,
  maxItems,
});
const orNull = (schema: object): object => ({ anyOf: [schema, { type: 'null' }] });

function citations(context: Context, kinds: readonly ReferenceKind[], required: ReferenceKind): object {
  const present = kinds.filter((kind) => context.reference_index[kind].length > 0);
  return object(
    Object.fromEntries(
      present.map((kind) => [kind, list(oneOf(context.reference_index[kind]), kind === required ? 1 : 0, 5)]),
    ),
  );
}

export function answerSchemaFor(context: Context, candidates: readonly ContextCandidate[]): object {
  const ruleIds = candidates.map(({ id }) => rulesFor(context, id).map((rule) => rule.id));
  const counts = ruleIds.map(({ length }) => length);
  const rule = object({
    rule_id: oneOf(unique(ruleIds.flat())),
    rationale: text(300),
    verdict: oneOf(VERDICTS),
    citations: citations(context, ['policies', 'excerpts'], 'policies'),
  });
  const edit = object({
    operation: oneOf(OPERATIONS),
    path: text(300),
    to: orNull(text(300)),
    symbol: orNull(text(200)),
    lines: orNull(object({ start: { type: 'integer', minimum: 1 }, end: { type: 'integer', minimum: 1 } })),
    quote: orNull(text(500)),
  });
  const candidate = object({
    candidate_id: oneOf(candidates.map(({ id }) => id)),
    rationale: text(1500),
    citations: citations(context, REFERENCE_KINDS, 'candidates'),
    recommended_next_step: orNull(text(1000)),
    proposed_edits: list(edit, 0, 10),
    rule_evaluations: list(rule, Math.min(...counts), Math.max(...counts)),
    verdict: oneOf(VERDICTS),
    requested_revisions: list(text(1000), 0, 5),
    assumptions: list(text(500), 0, 5),
    missing_evidence: list(text(500), 0, 5),
    confidence: oneOf(CONFIDENCES),
  });
  return object({
    schema_version: { type: 'integer', enum: [1] },
    candidate_evaluations: list(candidate, candidates.length, candidates.length),
    summary: text(1000),
    aggregate_verdict: oneOf(VERDICTS),
  });
}
