import { AdvisorError, type ErrorCode } from './errors.js';

/** Who is complaining about which input, and what to do about it. */
export interface Complaint {
  code: ErrorCode;
  subject: string;
  remedy: string;
}

export const MOST_FAULTS = 300;

export function refuse({ code, subject, remedy }: Complaint, problem: string, details: string[] = []): AdvisorError {
  return new AdvisorError(code, `${subject} ${problem}.`, remedy, details.slice(0, MOST_FAULTS));
}
