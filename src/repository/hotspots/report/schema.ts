import * as v from 'valibot';
import type { Wanted } from './skim.js';

// Only the fields that we read. The rest of a report may hold anything.

const list = <S extends v.GenericSchema>(item: S) => v.nullish(v.array(item), []);
const strings = list(v.string());
const text = v.nullish(v.string(), '');
const count = v.nullish(v.number(), 0);
const nullableText = v.nullish(v.string(), null);
const paths = v.array(v.object({ path: v.string() }));

const edges = list(
  v.object({
    id: v.string(),
    kind: v.string(),
    source_path: v.string(),
    target_path: v.string(),
    evidence_score: count,
    confidence: text,
    support_count: count,
  }),
);
const groups = list(v.object({ id: v.string(), kind: v.string(), member_paths: strings, evidence_score: count }));

export const ReportSchema = v.object({
  schema_version: v.literal(5, 'must be 5, which git-slop 0.16 writes'),
  generated_at: text,
  scope: v.object({ path: nullableText, selected_path_digest: v.string() }),
  repo: v.object({
    repository_id: nullableText,
    head_sha: v.nullable(v.string()),
    worktree_clean: v.nullish(v.boolean(), null),
    worktree_state_digest: nullableText,
    analyzed_content_digest: nullableText,
    staged_change_count: count,
    modified_tracked_file_count: count,
  }),
  diagnostics: v.nullish(v.object({ analysis: v.nullish(v.object({ degraded_omitted_path_count: count })) })),
  files: v.array(
    v.object({
      path: v.string(),
      slop_score: count,
      slop_band: text,
      context_band: text,
      classification: text,
      tokens: count,
      reason_codes: strings,
      generated_from: strings,
      content_sha256: text,
    }),
  ),
  action_queue: paths,
  health: v.object({ refactor_candidates: paths }),
  overlays: v.nullish(
    v.object({
      organization_health: v.nullish(
        v.object({
          relationships: v.nullish(
            v.object({
              duplicate_neighborhoods: edges,
              near_duplicate_neighborhoods: edges,
              temporal_coupling_edges: edges,
              lexical_affinity_edges: edges,
              boundary_leakage_edges: edges,
            }),
          ),
          clusters: v.nullish(
            v.object({
              duplicate_sets: groups,
              scattered_concepts: groups,
              boundary_leakage_clusters: groups,
              consolidation_candidates: groups,
            }),
          ),
        }),
      ),
    }),
  ),
  config: v.nullish(
    v.object({
      verification: v.nullish(
        v.object({ commands: strings, path_commands: list(v.object({ path_glob: v.string(), command: v.string() })) }),
      ),
    }),
  ),
});

export type Report = v.InferOutput<typeof ReportSchema>;

/** The members that a schema names, which are all that the skimmer has to keep. */
export function wantedBy(schema: object): Wanted {
  if ('wrapped' in schema) return wantedBy(schema.wrapped as object);
  if ('item' in schema) return wantedBy(schema.item as object);
  if (!('entries' in schema)) return true;
  return Object.fromEntries(Object.entries(schema.entries as object).map(([key, entry]) => [key, wantedBy(entry)]));
}
