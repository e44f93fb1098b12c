import { digestOf } from '../platform/digest.js';
import type { Pack, PolicyRule } from './policy-types.js';
import type { Verdict } from './verdict.js';

// The ids are git-slop's, so that existing packs and golden cases still refer to these rules.
export const CORE_ID = 'org.git-slop.core';

function rule(
  name: string,
  consequence: Verdict,
  evidence: string[],
  text: string,
  more: Partial<PolicyRule> = {},
): PolicyRule {
  return {
    id: `${CORE_ID}.${name}`,
    text,
    severity: 'error',
    consequence,
    evidence,
    ifEvidenceMissing: 'abstain',
    ...more,
  };
}

const RULES = [
  rule('detector-truth', 'reject', ['candidate', 'report'], 'Never alter or reinterpret scores and bands.'),
  rule('evidence-required', 'revise', ['citations'], 'Back each claim with an indexed reference.'),
  rule(
    'no-invented-facts',
    'reject',
    ['reference-index'],
    'Claim no file, symbol, test or command that you were not shown.',
  ),
  rule('bounded-scope', 'revise', ['scope'], 'Stay in scope_paths, or ask for more and say why.'),
  rule('preserve-verification', 'reject', ['verification'], 'Never delete, skip or weaken a test or check.', {
    ifEvidenceMissing: 'revise',
  }),
  rule(
    'no-inventory-evasion',
    'reject',
    ['scope', 'inventory'],
    'Never hide code from the detector or loosen its limits.',
  ),
  rule('canonical-guidance', 'revise', ['guidance'], "Follow the repository's guidance excerpts."),
  rule('reviewable-changes', 'revise', ['candidate', 'verification'], 'Keep steps small, tested and reversible.', {
    severity: 'warning',
    ifEvidenceMissing: 'revise',
  }),
  rule('explicit-uncertainty', 'revise', ['missing-evidence', 'truncation'], 'If evidence is cut or unclear, say so.'),
  rule('non-mutating', 'reject', ['candidate'], 'Advise only; change nothing yourself.', {
    ifEvidenceMissing: 'reject',
  }),
];

export const CORE_PACK: Pack = {
  id: CORE_ID,
  version: '1.0.0',
  contentDigest: digestOf(RULES),
  rules: RULES,
  entrypoints: [],
};
