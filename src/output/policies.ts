import type { Policies, PolicyRule } from '../context/policy-types.js';
import { plural } from '../platform/text.js';
import type { Printable } from './printable.js';

export function packsPage({ packs, conflicts, resolutionDigest }: Policies): Printable {
  const rows = packs.map(({ id, version, folder, rules, contentDigest }) => ({
    id,
    version,
    folder: folder ?? null,
    rules: rules.length,
    content_digest: contentDigest,
  }));
  const lines = [
    ...rows.map(
      ({ id, version, folder, rules }) => `${id} ${version}: ${plural(rules, 'rule')}, ${folder ?? 'built in'}`,
    ),
    ...conflicts.map(({ left, right }) => `Conflict: ${left} and ${right}`),
  ];
  return { json: { resolution_digest: resolutionDigest, packs: rows, conflicts }, lines };
}

export function rulesPage(rules: readonly PolicyRule[]): Printable {
  const rows = rules.map(({ id, text, severity, consequence, evidence, ifEvidenceMissing }) => ({
    id,
    text,
    severity,
    consequence,
    evidence,
    if_evidence_missing: ifEvidenceMissing,
  }));
  const lines = rules.map(
    (rule) =>
      `${rule.id}\n  ${rule.text}\n  If broken: ${rule.consequence}. Without ${rule.evidence.join(', ')}: ${rule.ifEvidenceMissing}.`,
  );
  return { json: { rules: rows }, lines };
}
