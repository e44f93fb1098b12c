import * as v from 'valibot';
import { AdvisorError, type ErrorCode, messageOf } from './errors.js';
import { shorten } from './text.js';

/** Who is complaining about which input, and what to do about it. */
export interface Complaint {
  code: ErrorCode;
  subject: string;
  remedy: string;
}

const MOST_FAULTS = 50;
export const MOST_NESTING = 64;

export function refuse({ code, subject, remedy }: Complaint, problem: string, details: string[] = []): AdvisorError {
  return new AdvisorError(code, `${subject} ${problem}.`, remedy, details.slice(0, MOST_FAULTS));
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const where = shorten(steps.join('').replace(/^\./, ''), 200) || 'top level';
  if (issue.path?.at(-1)?.origin === 'key' && issue.type.endsWith('object')) {
    return `${where}: ${issue.expected === 'never' ? 'unknown field' : 'missing'}`;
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
