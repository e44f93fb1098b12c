import { type Static, Type } from '@sinclair/typebox';
import { REFERENCE_KINDS } from '../context/schema.js';
import { VERDICTS } from '../context/verdict.js';
import { format } from '../platform/schema/compile.js';
import {
  boundedList,
  boundedText,
  closed,
  ifAbsent,
  matching,
  nullable,
  nullish,
  oneOf,
  pairOf,
  sameFor,
  text,
} from '../platform/schema/parts.js';

// The one definition of an answer. A model that is held to a schema writes the fields in this order, so reasons come
// before the verdicts that rest on them.

const verdict = oneOf(VERDICTS);
const notes = ifAbsent(boundedList(boundedText(1000), 0, 20), []);
const citations = closed(sameFor(REFERENCE_KINDS, ifAbsent(boundedList(boundedText(4096), 0, 50), [])));
const line = Type.Integer({ minimum: 1 });

export const RangeSchema = closed({ start: line, end: line });

/** Agents write a range in several ways, and none of them is ambiguous. A prompt asks for the first. */
const lines = Type.Union(
  [RangeSchema, line, pairOf(line), matching(/^[1-9]\d{0,8}(-[1-9]\d{0,8})?$/, 'must be as in 1-2')],
  { $comment: 'must be {"start": 1, "end": 2}, with whole line numbers from 1' },
);

export const EditSchema = closed({
  operation: oneOf(['create', 'modify', 'delete', 'move']),
  path: boundedText(4096),
  to: nullish(boundedText(4096)),
  symbol: nullish(boundedText(200)),
  lines: nullish(lines),
  quote: nullish(boundedText(2000)),
});

export const RuleAnswerSchema = closed({ rule_id: boundedText(160), rationale: boundedText(2000), verdict, citations });

export const CandidateAnswerSchema = closed({
  candidate_id: boundedText(160),
  rationale: boundedText(4000),
  citations,
  recommended_next_step: ifAbsent(nullable(boundedText(2000)), null),
  proposed_edits: ifAbsent(boundedList(EditSchema, 0, 20), []),
  rule_evaluations: boundedList(RuleAnswerSchema, 1, 512),
  verdict,
  requested_revisions: notes,
  assumptions: notes,
  missing_evidence: notes,
  confidence: oneOf(['low', 'medium', 'high']),
});

const AnswerSchema = closed({
  schema_version: Type.Literal(1),
  candidate_evaluations: boundedList(CandidateAnswerSchema, 1, 100),
  summary: boundedText(4000),
  aggregate_verdict: verdict,
});

export const AnswerFormat = format(AnswerSchema);
export const EditFormat = format(EditSchema);
/** What an answer needs in order to be joined with others. */
export const JoinableFormat = format(
  Type.Object({ candidate_evaluations: Type.Array(Type.Unknown()), summary: text, aggregate_verdict: verdict }),
);

export type Answer = Static<typeof AnswerSchema>;
export type CandidateAnswer = Answer['candidate_evaluations'][number];
export type WrittenEdit = Static<typeof EditSchema>;
