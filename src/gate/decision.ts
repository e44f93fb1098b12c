/** From the mildest to the strictest. */
export const DECISIONS = ['allow', 'allow_with_flag', 'deny'] as const;
export type Decision = (typeof DECISIONS)[number];

export function strictestDecision(decisions: readonly Decision[]): Decision {
  return DECISIONS.findLast((decision) => decisions.includes(decision)) ?? 'allow';
}
