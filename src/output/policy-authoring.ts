import { EVIDENCE_KINDS } from '../advice/evidence.js';
import type { GoldenResult } from '../advice/policy/golden.js';
import type { Pack } from '../context/policy-types.js';
import { plural } from '../platform/text.js';
import type { Printable } from './printable.js';

export function packCreated(id: string, folder: string): string {
  return `Created the pack ${id} in ${folder}. Edit it, then run: slop-advisor policy add ${folder}\n`;
}

export function packCheckPage(
  { id, version, contentDigest, rules }: Pack,
  unknownEvidence: readonly string[],
): Printable {
  const warnings = unknownEvidence.map(
    (kind) =>
      `No context holds evidence of the kind "${kind}", so a rule that requires it is never approved. The kinds are ${EVIDENCE_KINDS.join(', ')}.`,
  );
  return {
    json: { id, version, content_digest: contentDigest, warnings },
    lines: [
      `${id} ${version} is valid: ${plural(rules.length, 'rule')} for advice, digest ${contentDigest}`,
      ...warnings,
    ],
  };
}

export function goldenPage(cases: readonly GoldenResult[]): Printable {
  const failed = cases.filter(({ faults }) => faults.length > 0);
  const lines = [
    ...failed.map(({ id, faults }) => `${id}: ${faults.join('; ')}`),
    `${cases.length - failed.length} of ${plural(cases.length, 'golden case')} hold.`,
  ];
  return { json: { cases }, lines };
}
