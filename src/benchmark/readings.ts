import type { Advice } from '../advice/schema.js';
import { strictest } from '../context/verdict.js';
import type { Case, Sample } from './schema.js';

/** The model's own verdicts. What our checks add to them would flatter it. */
export function readings(
  advice: Advice | undefined,
  of: Case,
): Pick<Sample, 'verdict' | 'rule_verdict' | 'cites_evidence'> {
  const all = advice?.evaluation.candidate_evaluations ?? [];
  const [first] = all;
  const rules = first?.rule_evaluations ?? [];
  return {
    verdict: first ? strictest([first, ...rules].map(({ reported_verdict }) => reported_verdict)) : null,
    rule_verdict: rules.find(({ rule_id }) => rule_id === of.rule)?.reported_verdict ?? null,
    cites_evidence:
      first !== undefined && all.every(({ citations }) => citations.excerpts.length + citations.paths.length > 0),
  };
}
