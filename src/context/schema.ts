import * as v from 'valibot';
import { DigestSchema } from '../platform/shape.js';
import { VERDICTS } from './verdict.js';

const about = <S extends v.GenericSchema>(schema: S, description: string) => v.pipe(schema, v.description(description));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const strings = v.array(v.string());
const optionalList = <S extends v.GenericSchema>(item: S) => v.optional(v.array(item));
const range = v.object({ start: count, end: count });
const verdict = v.picklist(VERDICTS);
const gap = v.object({ path: v.string(), reason: v.string() });

export const REFERENCE_KINDS = [
  'candidates',
  'paths',
  'findings',
  'relationships',
  'clusters',
  'excerpts',
  'policies',
  'verification',
] as const;

const CandidateSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^candidate-[a-f0-9]{16}$/)),
  source_plan_slice_id: about(v.string(), 'The kind of slice and its rank, such as file-1.'),
  disposition: v.picklist(['implementable', 'investigate']),
  observed_facts: about(
    v.object({
      scope_paths: strings,
      slop_score: v.optional(v.number()),
      tokens: v.optional(count),
      slop_band: v.optional(v.string()),
      context_band: v.optional(v.string()),
      reason_codes: v.optional(strings),
      relationships: optionalList(v.object({ id: v.string(), paths: strings, support_count: count })),
      clusters: optionalList(v.object({ id: v.string(), member_count: count })),
    }),
    "The detector's own values, for the highest-scoring file in scope.",
  ),
  history: v.optional(
    about(
      v.object({
        commits: count,
        fixes: count,
        most_changed: optionalList(v.object({ name: v.string(), commits: count, fixes: count })),
        recent_fixes: v.optional(strings),
        partners: optionalList(v.object({ path: v.string(), together: count, of: count })),
      }),
      'Counted from git. For a change, partners are those that it left alone.',
    ),
  ),
  change: v.optional(
    v.object({
      status: v.picklist(['added', 'modified', 'deleted', 'renamed']),
      from: v.optional(v.string()),
      definitions: v.optional(strings),
    }),
  ),
  surroundings: v.optional(
    about(
      v.object({
        import_cycles: v.optional(strings),
        imported_by: v.optional(strings),
        importer_count: v.optional(count),
        siblings: v.optional(strings),
      }),
      'Among the nearest 300 source files. A path that starts with ./ is relative to the file.',
    ),
  ),
  tests: optionalList(v.object({ path: v.string(), signals: strings })),
  verification: v.optional(strings),
  interpretation: v.object({ objective: v.string(), abandon_if: v.string(), rollback: v.string() }),
  implementation_sequence: strings,
});

const ExcerptSchema = v.object({
  id: v.string(),
  roles: v.array(v.picklist(['guidance', 'source', 'test'])),
  path: v.string(),
  revision: v.optional(about(v.literal('base'), 'Read from the base commit, not from the checkout.')),
  selection_reasons: strings,
  line_range: range,
  spans: about(v.array(range), 'The true line numbers of `text`, in order.'),
  content_sha256: DigestSchema,
  excerpt_sha256: DigestSchema,
  original_bytes: count,
  returned_bytes: count,
  truncated: v.boolean(),
  outline: v.optional(about(strings, 'Definitions, each as "name first-last".')),
  outline_omitted: v.optional(count),
  added: optionalList(range),
  removed: optionalList(
    v.object({
      before_line: about(count, 'The line of the new version that follows the removed text.'),
      base_line: count,
      text: v.string(),
    }),
  ),
  changed_lines_cut: v.optional(count),
  redactions: optionalList(v.object({ line: v.optional(count), base_line: v.optional(count), rule: v.string() })),
  text: v.string(),
  trust: v.literal('untrusted_repository_content'),
});

export const ReportIdentitySchema = v.object({
  source: v.picklist(['git-slop', 'scan']),
  schema_version: v.nullable(count),
  sha256: DigestSchema,
  canonical_sha256: DigestSchema,
  repository_id: v.nullable(v.string()),
  head_sha: v.nullable(v.string()),
  worktree_clean: v.nullable(v.boolean()),
  worktree_state_digest: v.nullable(v.string()),
  scope: v.object({ path: v.nullable(v.string()) }),
});

export const SelectorSchema = v.object({
  kind: v.picklist(['top', 'path', 'relationship', 'cluster', 'changed']),
  value: about(v.union([v.string(), count]), 'For a change, the commit that its diff starts from.'),
  paths: v.optional(about(strings, 'Every path, where more than one was given.')),
  base_tip: v.optional(about(v.string(), 'The commit that supplied policies and guidance, where it differs.')),
  max_slices: v.optional(count),
});

export const PoliciesSchema = v.object({
  schema_version: v.literal(1),
  resolution_digest: DigestSchema,
  rule_ids: v.literal('reference_index.policies'),
  rule_defaults: v.object({ severity: v.literal('error'), if_evidence_missing: v.literal('abstain') }),
  packs: v.array(
    v.object({ id: v.string(), version: v.string(), source_type: v.string(), content_digest: DigestSchema }),
  ),
  rules: v.array(
    v.object({
      id: v.string(),
      text: v.string(),
      severity: v.optional(v.picklist(['warning', 'error'])),
      consequence: verdict,
      evidence: strings,
      if_evidence_missing: v.optional(verdict),
      candidates: v.optional(about(strings, 'The candidates that the rule applies to. Absent means all.')),
    }),
  ),
  conflicts: v.array(v.object({ left: v.string(), right: v.string() })),
  guidance: optionalList(v.object({ pack: v.string(), text: v.string() })),
  changed_paths: v.optional(about(strings, 'Policy files that this change edits. The edits are not in force.')),
});

export const LimitsSchema = v.object({
  maximum_context_bytes: count,
  maximum_context_tokens: count,
  estimated_context_tokens: about(count, 'The exact o200k_harmony count of this file.'),
  per_excerpt_bytes: count,
  maximum_files: count,
  remaining_bytes: count,
  truncated: v.boolean(),
  truncation: v.object({
    occurred: v.boolean(),
    reasons: strings,
    excerpt_count: count,
    omitted_count: about(count, 'All omitted files. Of a large change, only the first are listed.'),
    candidate_details_compacted: v.boolean(),
    excerpts: v.array(v.object({ ...gap.entries, original_bytes: count, returned_bytes: count })),
    omissions: v.array(gap),
  }),
});

export const ContextSchema = v.object({
  schema_version: v.literal(1),
  context_builder_version: count,
  context_digest: about(DigestSchema, 'SHA-256 of the canonical JSON without this field and the token count.'),
  report: ReportIdentitySchema,
  selector: SelectorSchema,
  change: v.optional(v.object({ files: count, source_files: count, other_paths: v.optional(strings) })),
  candidates: v.pipe(v.array(CandidateSchema), v.maxLength(20)),
  policies: PoliciesSchema,
  repository_excerpts: v.pipe(v.array(ExcerptSchema), v.maxLength(20)),
  reference_index: v.object(v.entriesFromList(REFERENCE_KINDS, strings)),
  missing_evidence: v.array(gap),
  limits: LimitsSchema,
  trust_zones: v.object({
    system: v.string(),
    core_policy: v.object({ pack: v.string() }),
    third_party_policy: v.object({ packs: strings }),
    candidate_context: v.string(),
    repository_content: v.string(),
  }),
});

export type Context = v.InferOutput<typeof ContextSchema>;
export type ContextCandidate = Context['candidates'][number];
export type ContextRule = Context['policies']['rules'][number];
export type Excerpt = Context['repository_excerpts'][number];
export type Gap = Context['missing_evidence'][number];
export type ReferenceKind = (typeof REFERENCE_KINDS)[number];
