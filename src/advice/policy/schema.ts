import * as v from 'valibot';
import { VERDICTS } from '../../context/verdict.js';
import { boundedList, boundedText, closed, DigestSchema } from '../../platform/shape.js';

export const MANIFEST_NAME = 'git-slop-policy.yaml';
export const SELECTION_PATH = '.slop/policies.yaml';
export const LOCK_PATH = '.slop/policy-lock.json';

const SEGMENT = '[a-z0-9](?:[a-z0-9-]{0,62}[a-z0-9])?';
const id = v.pipe(
  v.string(),
  v.maxLength(160),
  v.regex(new RegExp(`^${SEGMENT}(?:\\.${SEGMENT})+$`), 'must be lower case with dots, as in com.example.rules'),
);
const version = v.pipe(v.string(), v.regex(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}$/, 'must be three numbers, as in 1.0.0'));
const verdict = v.picklist(VERDICTS);
const applicability = boundedList(v.picklist(['advise', 'plan']), 1, 2);
const fileIn = (folder: string, extension: string) =>
  v.pipe(
    v.string(),
    v.regex(
      new RegExp(`^${folder}(/(?!\\.\\.?/)[\\w.-]+)+\\.${extension}$`),
      `must be a .${extension} file under ${folder}/`,
    ),
  );

export const ManifestSchema = closed({
  schema_version: v.literal(1),
  id,
  name: boundedText(160),
  description: boundedText(2000),
  version,
  license: boundedText(80),
  min_git_slop_version: version,
  entrypoints: boundedList(fileIn('policies', 'md'), 1, 16),
  applicability,
  tests: v.optional(boundedList(fileIn('tests', 'ya?ml'), 0, 32), []),
  rules: boundedList(
    closed({
      id,
      text: boundedText(4000),
      applicability,
      severity: v.picklist(['warning', 'error']),
      consequence: verdict,
      required_evidence: boundedList(boundedText(160), 1, 32),
      insufficient_evidence: verdict,
      remediation: v.nullish(v.pipe(v.string(), v.maxLength(2000))),
      conflicts_with: v.optional(boundedList(id, 0, 32), []),
      paths: v.optional(boundedList(boundedText(256), 1, 32)),
    }),
    1,
    64,
  ),
});

export const GoldenSchema = closed({
  schema_version: v.literal(1),
  cases: boundedList(
    closed({
      id: boundedText(160),
      evaluations: v.array(closed({ rule_id: v.string(), verdict })),
      expected_aggregate: verdict,
    }),
    1,
    1000,
  ),
});

export const SelectionSchema = closed({ schema_version: v.literal(1), packs: v.nullish(boundedList(id, 0, 64), []) });

/** The order of the fields is part of the resolution digest. */
const LockEntrySchema = closed({
  id: v.string(),
  version: v.string(),
  schema_version: v.literal(1),
  source_type: v.string(),
  source_revision: DigestSchema,
  content_digest: DigestSchema,
  entrypoints: v.array(closed({ path: v.string(), sha256: DigestSchema })),
});

export const LockSchema = closed({
  schema_version: v.literal(1),
  resolution_digest: DigestSchema,
  packs: boundedList(LockEntrySchema, 1, 65),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
export type LockEntry = v.InferOutput<typeof LockEntrySchema>;

export function isPackId(text: string): boolean {
  return v.is(id, text);
}
