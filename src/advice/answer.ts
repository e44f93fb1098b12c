import { strictest } from '../context/verdict.js';
import type { Complaint } from '../platform/complaint.js';
import { readAs } from '../platform/schema/read.js';
import { shorten } from '../platform/text.js';
import { JoinableFormat, type WrittenEdit } from './answer.schema.js';
import type { CandidateEvaluation } from './schema.js';

export type ProposedEdit = CandidateEvaluation['proposed_edits'][number];

export const ANSWER_COMPLAINT: Complaint = {
  code: 'answer_invalid',
  subject: 'The answer',
  remedy: 'Correct every fault, and give the whole answer again as one JSON object.',
};

/** The edit with its lines as `{start, end}`, however they were written. */
export function withRange(edit: WrittenEdit): ProposedEdit {
  const { lines } = edit;
  if (!lines) return edit as ProposedEdit;
  const ends = typeof lines === 'string' ? lines.split('-').map(Number) : [lines].flat();
  const [start = 1, end = start] = ends.flatMap((each) => (typeof each === 'number' ? each : [each.start, each.end]));
  return { ...edit, lines: { start, end } };
}

/** Joins the answers of one request for each candidate. A part that is no answer at all is passed on, to be refused. */
export function joinAnswers(answers: readonly unknown[]): unknown {
  const parts = answers.flatMap((answer) => readAs(JoinableFormat, answer) ?? []);
  if (parts.length < answers.length) return answers.find((answer) => !readAs(JoinableFormat, answer));
  if (parts.length === 1) return answers[0];
  return {
    ...Object.fromEntries(answers.flatMap((answer) => Object.entries(answer as object))),
    aggregate_verdict: strictest(parts.map((part) => part.aggregate_verdict)),
    summary: shorten(parts.map((part) => part.summary).join(' '), 4000),
    candidate_evaluations: parts.flatMap((part) => part.candidate_evaluations),
  };
}
