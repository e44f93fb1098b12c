import { type Complaint, refuse } from './complaint.js';

export const MOST_NESTING = 64;
export const TOO_DEEP = `nests deeper than ${MOST_NESTING} levels`;

function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (value === null || typeof value !== 'object') return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(member, levels - 1));
}

/** Everything downstream recurses, so depth is bounded where data comes in. */
export function boundNesting(value: unknown, complaint: Complaint): unknown {
  if (nestsDeeperThan(value, MOST_NESTING)) throw refuse(complaint, TOO_DEEP);
  return value;
}
