import * as v from 'valibot';
import { AdvisorError, type ErrorCode, messageOf } from './errors.js';
import { shorten } from './text.js';

/** Who is complaining about which input, and what to do about it. */
export interface Complaint {
  code: ErrorCode;
  subject: string;
  remedy: string;
}

const MOST_FAULTS = 300;
export const MOST_NESTING = 64;

export function refuse({ code, subject, remedy }: Complaint, problem: string, details: string[] = []): AdvisorError {
  return new AdvisorError(code, `${subject} ${problem}.`, remedy, details.slice(0, MOST_FAULTS));
}

/** An object that allows no other fields, and reports each one that it finds. */
export function closed<E extends v.ObjectEntries>(entries: E): v.StrictObjectSchema<E, undefined> {
  const rest = v.never(`unknown field; the fields are ${Object.keys(entries).join(', ')}`);
  return v.objectWithRest(entries, rest) as unknown as v.StrictObjectSchema<E, undefined>;
}

export function boundedText(most: number) {
  return v.pipe(
    v.string(),
    v.regex(/\S/, 'must not be blank'),
    v.maxLength(most, `must have at most ${most} characters`),
  );
}

export function boundedList<S extends v.GenericSchema>(item: S, fewest: number, most: number) {
  const message = `must have ${fewest} to ${most} items`;
  return v.pipe(v.array(item), v.minLength(fewest, message), v.maxLength(most, message));
}

export const DigestSchema = v.pipe(v.string(), v.regex(/^[a-f0-9]{64}$/, 'must be 64 hex digits'));

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const where = shorten(steps.join('').replace(/^\./, ''), 200) || 'top level';
  if (issue.path?.at(-1)?.origin === 'key' && issue.type.includes('object')) {
    return `${where}: missing`;
  }
  return `${where}: ${shorten(issue.message, 300)}`;
}

export function conform<S extends v.GenericSchema>(schema: S, value: unknown, complaint: Complaint): v.InferOutput<S> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw refuse(complaint, 'does not have the expected form', result.issues.slice(0, MOST_FAULTS).map(describeIssue));
}

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (value === null || typeof value !== 'object') return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(member, levels - 1));
}

/** Everything downstream recurses, so depth is bounded where data comes in. */
export function boundNesting(value: unknown, complaint: Complaint): unknown {
  if (nestsDeeperThan(value, MOST_NESTING)) throw refuse(complaint, `nests deeper than ${MOST_NESTING} levels`);
  return value;
}

export function parseJson(text: string, complaint: Complaint): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The parser quotes the text around the fault, which may be part of a secret.
    throw refuse(complaint, 'is not valid JSON', [messageOf(error).replace(/, (\.\.\.)?".*$/s, '')]);
  }
  return boundNesting(value, complaint);
}
