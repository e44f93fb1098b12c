import * as v from 'valibot';
import { REFERENCE_KINDS } from '../context/schema.js';
import { strictest, VERDICTS } from '../context/verdict.js';
import { boundedList, boundedText, type Complaint, closed } from '../platform/shape.js';
import { shorten } from '../platform/text.js';

export const OPERATIONS = ['create', 'modify', 'delete', 'move'] as const;
export const CONFIDENCES = ['low', 'medium', 'high'] as const;

const verdict = v.picklist(VERDICTS, `must be one of ${VERDICTS.join(', ')}`);
const notes = v.optional(boundedList(boundedText(1000), 0, 20), []);
const citations = closed(v.entriesFromList(REFERENCE_KINDS, v.optional(boundedList(boundedText(4096), 0, 50), [])));
const line = v.pipe(v.number(), v.integer(), v.minValue(1));

/** Agents write a range in several ways, and none of them is ambiguous. */
const lines = v.union(
  [
    closed({ start: line, end: line }),
    v.pipe(
      v.union([line, v.strictTuple([line, line]), v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}(-[1-9]\d{0,8})?$/))]),
      v.transform((given) => {
        const [start = 1, end = start] = String(given).split(/[-,]/).map(Number);
        return { start, end };
      }),
    ),
  ],
  'must be {"start": 1, "end": 2}',
);

export const EditSchema = closed({
  operation: v.picklist(OPERATIONS, `must be one of ${OPERATIONS.join(', ')}`),
  path: boundedText(4096),
  to: v.nullish(boundedText(4096)),
  symbol: v.nullish(boundedText(200)),
  lines: v.nullish(lines),
  quote: v.nullish(boundedText(2000)),
});

export const RuleAnswerSchema = closed({ rule_id: boundedText(160), verdict, rationale: boundedText(2000), citations });

export const CandidateAnswerSchema = closed({
  candidate_id: boundedText(160),
  verdict,
  rationale: boundedText(4000),
  rule_evaluations: boundedList(RuleAnswerSchema, 1, 512),
  citations,
  requested_revisions: notes,
  recommended_next_step: v.nullish(boundedText(2000), null),
  assumptions: notes,
  missing_evidence: notes,
  confidence: v.picklist(CONFIDENCES, `must be one of ${CONFIDENCES.join(', ')}`),
  proposed_edits: v.optional(boundedList(EditSchema, 0, 20), []),
});

export const AnswerSchema = closed({
  schema_version: v.literal(1, 'must be 1'),
  aggregate_verdict: verdict,
  summary: boundedText(4000),
  candidate_evaluations: boundedList(CandidateAnswerSchema, 1, 20),
});

export type Answer = v.InferOutput<typeof AnswerSchema>;
export type CandidateAnswer = Answer['candidate_evaluations'][number];
export type ProposedEdit = v.InferOutput<typeof EditSchema>;

export const ANSWER_COMPLAINT: Complaint = {
  code: 'answer_invalid',
  subject: 'The answer',
  remedy: 'Correct every fault, and give the whole answer again as one JSON object.',
};

const PartSchema = v.looseObject({
  aggregate_verdict: verdict,
  summary: v.string(),
  candidate_evaluations: v.array(v.unknown()),
});

/** Joins the answers of one request for each candidate. A part that is no answer at all is passed on, to be refused. */
export function joinAnswers(answers: readonly unknown[]): unknown {
  const parts = answers.filter((answer) => v.is(PartSchema, answer));
  if (parts.length < answers.length) return answers.find((answer) => !v.is(PartSchema, answer));
  if (parts.length === 1) return parts[0];
  return {
    ...Object.fromEntries(parts.flatMap(Object.entries)),
    aggregate_verdict: strictest(parts.map((part) => part.aggregate_verdict)),
    summary: shorten(parts.map((part) => part.summary).join(' '), 4000),
    candidate_evaluations: parts.flatMap((part) => part.candidate_evaluations),
  };
}
