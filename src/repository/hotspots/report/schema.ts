import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { format } from '../../../platform/schema/compile.js';
import { ifAbsent, ifNullish, nullable, nullish, text } from '../../../platform/schema/parts.js';

// Only the fields that we read. The rest of a report may hold anything.

const list = <S extends TSchema>(item: S) => ifNullish(Type.Array(item), []);
const textList = list(text);
const textOrEmpty = ifNullish(text, '');
const numberOrZero = ifNullish(Type.Number(), 0);
const textOrNull = ifAbsent(nullable(text), null);
const paths = Type.Array(Type.Object({ path: text }));

const edges = list(
  Type.Object({
    id: text,
    kind: text,
    source_path: text,
    target_path: text,
    evidence_score: numberOrZero,
    confidence: textOrEmpty,
    support_count: numberOrZero,
  }),
);
const groups = list(Type.Object({ id: text, kind: text, member_paths: textList, evidence_score: numberOrZero }));

const ReportSchema = Type.Object({
  schema_version: Type.Literal(5, { $comment: 'must be 5, which git-slop 0.16 writes' }),
  generated_at: textOrEmpty,
  scope: Type.Object({ path: textOrNull, selected_path_digest: text }),
  repo: Type.Object({
    repository_id: textOrNull,
    head_sha: nullable(text),
    worktree_clean: ifAbsent(nullable(Type.Boolean()), null),
    worktree_state_digest: textOrNull,
    analyzed_content_digest: textOrNull,
    staged_change_count: numberOrZero,
    modified_tracked_file_count: numberOrZero,
  }),
  diagnostics: nullish(Type.Object({ analysis: nullish(Type.Object({ degraded_omitted_path_count: numberOrZero })) })),
  files: Type.Array(
    Type.Object({
      path: text,
      slop_score: numberOrZero,
      slop_band: textOrEmpty,
      context_band: textOrEmpty,
      classification: textOrEmpty,
      tokens: numberOrZero,
      reason_codes: textList,
      generated_from: textList,
      content_sha256: textOrEmpty,
    }),
  ),
  action_queue: paths,
  health: Type.Object({ refactor_candidates: paths }),
  overlays: nullish(
    Type.Object({
      organization_health: nullish(
        Type.Object({
          relationships: nullish(
            Type.Object({
              duplicate_neighborhoods: edges,
              near_duplicate_neighborhoods: edges,
              temporal_coupling_edges: edges,
              lexical_affinity_edges: edges,
              boundary_leakage_edges: edges,
            }),
          ),
          clusters: nullish(
            Type.Object({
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
  config: nullish(
    Type.Object({
      verification: nullish(
        Type.Object({ commands: textList, path_commands: list(Type.Object({ path_glob: text, command: text })) }),
      ),
    }),
  ),
});

export const ReportFormat = format(ReportSchema);

export type Report = Static<typeof ReportSchema>;
