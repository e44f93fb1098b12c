import type { Context, ContextCandidate } from '../context/schema.js';
import { strictest } from '../context/verdict.js';
import { refuse } from '../platform/complaint.js';
import { faultsIn, readAs } from '../platform/schema/read.js';
import { plural } from '../platform/text.js';
import { ANSWER_COMPLAINT, withRange } from './answer.js';
import { type Answer, AnswerFormat, type CandidateAnswer } from './answer.schema.js';
import { type CodeVerdict, editFaults, editVerdicts, type Snapshot } from './edits.js';
import { absentEvidence } from './evidence.js';
import { outlineOf } from './outline.js';
import { referenceFaults, rulesFor } from './references.js';
import type { CandidateEvaluation, Evaluation } from './schema.js';

function checkAnswer(context: Context, value: unknown, snapshot: Snapshot): Answer {
  const answer = readAs(AnswerFormat, value);
  const outline = outlineOf(value);
  const faults = [
    ...(answer ? [] : faultsIn(AnswerFormat, value)),
    ...referenceFaults(context, outline),
    ...outline.flatMap((candidate, index) =>
      (candidate?.proposed_edits ?? []).flatMap((edit, place) =>
        (edit ? editFaults(edit, snapshot, context.reference_index.paths) : []).map(
          (fault) => `candidate_evaluations[${index}].proposed_edits[${place}].${fault}`,
        ),
      ),
    ),
  ];
  if (answer && faults.length === 0) return answer;
  throw refuse(ANSWER_COMPLAINT, `has ${plural(faults.length, 'fault')}`, faults);
}

function evaluateCandidate(
  context: Context,
  candidate: ContextCandidate,
  answer: CandidateAnswer,
  snapshot: Snapshot,
): CandidateEvaluation {
  const edits = answer.proposed_edits.map(withRange);
  const checks: CodeVerdict[] = edits.flatMap((edit) => editVerdicts(edit, candidate, snapshot));
  const rules = rulesFor(context, candidate.id).flatMap((rule) =>
    answer.rule_evaluations
      .filter(({ rule_id }) => rule_id === rule.id)
      .map((given) => {
        const absent = given.verdict === 'approve' ? absentEvidence(rule.evidence, context, candidate) : [];
        const verdict =
          absent.length > 0
            ? (rule.if_evidence_missing ?? context.policies.rule_defaults.if_evidence_missing)
            : given.verdict;
        if (verdict !== given.verdict) {
          checks.push({
            code: 'evidence_missing',
            verdict,
            message: `${rule.id} was approved, but the context has no ${absent.join(' or ')}.${absent.includes('guidance') ? ' An AGENTS.md supplies it.' : ''}`,
          });
        }
        return { ...given, verdict, reported_verdict: given.verdict };
      }),
  );
  const { verdict: reported, ...opinion } = answer;
  return {
    ...opinion,
    proposed_edits: edits,
    paths: candidate.observed_facts.scope_paths,
    reported_verdict: reported,
    aggregate_verdict: strictest([reported, ...[...rules, ...checks].map(({ verdict }) => verdict)]),
    rule_evaluations: rules,
    checks,
  };
}

/** The one validator. It throws every fault at once, or returns verdicts that it has worked out itself. */
export function evaluate(context: Context, value: unknown, snapshot: Snapshot): Evaluation {
  const answer = checkAnswer(context, value, snapshot);
  const evaluations = context.candidates.flatMap((candidate) =>
    answer.candidate_evaluations
      .filter(({ candidate_id }) => candidate_id === candidate.id)
      .map((given) => evaluateCandidate(context, candidate, given, snapshot)),
  );
  const aggregate = strictest(evaluations.map(({ aggregate_verdict }) => aggregate_verdict));
  const differences = [
    ...evaluations.map((each) => [each.candidate_id, each.reported_verdict, each.aggregate_verdict]),
    ['the whole answer', answer.aggregate_verdict, aggregate],
  ].filter(([, reported, recomputed]) => reported !== recomputed);
  return {
    schema_version: 1,
    reported_aggregate_verdict: answer.aggregate_verdict,
    aggregate_verdict: aggregate,
    summary: answer.summary,
    warnings: differences.map(
      ([subject, reported, recomputed]) => `The model gave ${reported} for ${subject}; it comes to ${recomputed}.`,
    ),
    candidate_evaluations: evaluations,
  };
}
