import { REFERENCE_KINDS, type ReferenceKind } from '../context/schema.js';
import { readAs } from '../platform/schema/read.js';
import { type ProposedEdit, withRange } from './answer.js';
import { type Answer, type CandidateAnswer, EditFormat } from './answer.schema.js';

// What can be made out of any answer, however malformed, so that faults of form and of reference are reported together.

/** More than any list of a valid answer holds. */
const MOST_ITEMS = 600;

/** An item that cannot be read is undefined, which keeps the places of the others. */
type Items<T> = (T | undefined)[];
type Citations = Record<ReferenceKind, Items<string>>;

interface RuleOutline {
  rule_id: string | undefined;
  citations: Citations | undefined;
}

export interface CandidateOutline {
  candidate_id: string | undefined;
  citations: Citations | undefined;
  rule_evaluations: Items<RuleOutline>;
  proposed_edits: Items<ProposedEdit>;
}

/** Has the field names of `T`, and promises nothing of their values. */
function fieldsOf<T>(value: unknown): Partial<Record<keyof T, unknown>> | undefined {
  return typeof value === 'object' && value !== null ? value : undefined;
}

function itemsOf<T>(value: unknown, read: (item: unknown) => T | undefined): Items<T> {
  return Array.isArray(value) ? value.slice(0, MOST_ITEMS).map(read) : [];
}

function idOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function citationsOf(value: unknown): Citations | undefined {
  const cited = fieldsOf<Citations>(value);
  return cited && (Object.fromEntries(REFERENCE_KINDS.map((kind) => [kind, itemsOf(cited[kind], idOf)])) as Citations);
}

function ruleOf(value: unknown): RuleOutline | undefined {
  const rule = fieldsOf<CandidateAnswer['rule_evaluations'][number]>(value);
  return rule && { rule_id: idOf(rule.rule_id), citations: citationsOf(rule.citations) };
}

function editOf(value: unknown): ProposedEdit | undefined {
  const edit = readAs(EditFormat, value);
  return edit && withRange(edit);
}

function candidateOf(value: unknown): CandidateOutline | undefined {
  const candidate = fieldsOf<CandidateAnswer>(value);
  if (!candidate) return undefined;
  return {
    candidate_id: idOf(candidate.candidate_id),
    citations: citationsOf(candidate.citations),
    rule_evaluations: itemsOf(candidate.rule_evaluations, ruleOf),
    proposed_edits: itemsOf(candidate.proposed_edits, editOf),
  };
}

export function outlineOf(answer: unknown): Items<CandidateOutline> {
  return itemsOf(fieldsOf<Answer>(answer)?.candidate_evaluations, candidateOf);
}
