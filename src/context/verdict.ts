/** From the mildest to the strictest. */
export const VERDICTS = ['approve', 'abstain', 'revise', 'reject'] as const;
export type Verdict = (typeof VERDICTS)[number];

export function strictest(verdicts: readonly Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'abstain';
}
