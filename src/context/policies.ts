import { unlessEmpty } from '../platform/collections.js';
import { redact } from '../platform/secrets/redact.js';
import { head } from '../platform/text.js';
import { CORE_ID } from './core-pack.js';
import type { Dossier } from './evidence/types.js';
import type { Policies, PolicyRule } from './policy-types.js';
import type { Context, ContextRule, Gap } from './schema.js';

function describeRule(rule: PolicyRule, dossiers: readonly Dossier[]): ContextRule[] {
  const { covers } = rule;
  const covered = dossiers.filter(({ candidate, changedFile }) =>
    [...candidate.paths, changedFile?.oldPath ?? []].flat().some((path) => covers?.(path) ?? true),
  );
  if (covers && covered.length === 0) return [];
  return [
    {
      id: rule.id,
      text: rule.id.startsWith(`${CORE_ID}.`) ? rule.text : redact(rule.text),
      severity: rule.severity === 'error' ? undefined : rule.severity,
      consequence: rule.consequence,
      evidence: [...rule.evidence],
      if_evidence_missing: rule.ifEvidenceMissing === 'abstain' ? undefined : rule.ifEvidenceMissing,
      candidates: covered.length < dossiers.length ? covered.map(({ id }) => id) : undefined,
    },
  ];
}

/** Rules are never cut. The packs' prose shares `proseLength` characters, and a cut in it is recorded. */
export function describePolicies(
  policies: Policies,
  dossiers: readonly Dossier[],
  proseLength: number,
): { policies: Context['policies']; gaps: Gap[] } {
  const rules = policies.rules.flatMap((rule) => describeRule(rule, dossiers));
  const inUse = policies.packs.filter(
    (pack) => pack.entrypoints.length > 0 && rules.some(({ id }) => id.startsWith(`${pack.id}.`)),
  );
  const prose = inUse.map((pack) => {
    const whole = redact(pack.entrypoints.map(({ text }) => text.trim()).join('\n\n'));
    const text = head(whole, Math.floor(proseLength / inUse.length));
    return { pack, text, isCut: text !== whole };
  });
  return {
    policies: {
      schema_version: 1,
      resolution_digest: policies.resolutionDigest,
      rule_ids: 'reference_index.policies',
      rule_defaults: { severity: 'error', if_evidence_missing: 'abstain' },
      packs: policies.packs.map(({ id, version, folder, contentDigest }) => ({
        id,
        version,
        source_type: folder ? 'local-directory' : 'built-in',
        content_digest: contentDigest,
      })),
      rules,
      conflicts: [...policies.conflicts],
      guidance: unlessEmpty(prose.filter(({ text }) => text).map(({ pack, text }) => ({ pack: pack.id, text }))),
      changed_paths: unlessEmpty([...policies.changedPaths]),
    },
    gaps: prose.flatMap(({ pack, isCut }) =>
      isCut ? { path: pack.folder ?? pack.id, reason: 'policy_guidance_cut' } : [],
    ),
  };
}
