import * as v from 'valibot';
import { REFERENCE_KINDS } from '../context/schema.js';
import { EditSchema } from './answer.js';

// What can be made out of any answer, however malformed, so that faults of form and of reference are reported together.

const MOST_ITEMS = 600;
const list = <S extends v.GenericSchema>(item: S) =>
  v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((items) => items.slice(0, MOST_ITEMS)),
      v.array(v.fallback(v.optional(item), undefined)),
    ),
    [],
  );
const id = v.fallback(v.optional(v.string()), undefined);
const citations = v.fallback(v.optional(v.object(v.entriesFromList(REFERENCE_KINDS, list(v.string())))), undefined);

const OutlineSchema = v.fallback(
  v.object({
    candidate_evaluations: list(
      v.object({
        candidate_id: id,
        citations,
        rule_evaluations: list(v.object({ rule_id: id, citations })),
        proposed_edits: list(EditSchema),
      }),
    ),
  }),
  { candidate_evaluations: [] },
);

export type CandidateOutline = NonNullable<v.InferOutput<typeof OutlineSchema>['candidate_evaluations'][number]>;

/** An item that cannot be read is undefined, which keeps the places of the others. */
export function outlineOf(answer: unknown): (CandidateOutline | undefined)[] {
  return v.parse(OutlineSchema, answer).candidate_evaluations;
}
