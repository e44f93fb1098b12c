import { digestOf } from '../platform/digest.js';
import { countTokens } from '../platform/files/assets.js';
import { jsonText } from '../platform/json.js';
import type { Context } from './schema.js';

/** Takes a token for every character, which no real digest exceeds. */
export const COSTLIEST_DIGEST = 'a1'.repeat(32);
const COSTLIEST_SCORE = 100.1;

/** Works on parsed JSON too, so that fields added by a later release still count. */
export function contextDigest(context: { limits: object }): string {
  return digestOf({
    ...context,
    context_digest: undefined,
    limits: { ...context.limits, estimated_context_tokens: undefined },
  });
}

/**
 * The text that the budget is checked against. What a new report of the same commit would change is at its costliest,
 * so the same excerpts are chosen again and advice about them stays valid.
 */
export function costliestText(context: Context): string {
  const { report } = context;
  return jsonText({
    ...context,
    context_digest: COSTLIEST_DIGEST,
    report: {
      ...report,
      sha256: COSTLIEST_DIGEST,
      canonical_sha256: COSTLIEST_DIGEST,
      worktree_clean: false,
      worktree_state_digest: report.worktree_state_digest && COSTLIEST_DIGEST,
    },
    candidates: context.candidates.map((candidate) => ({
      ...candidate,
      observed_facts: {
        ...candidate.observed_facts,
        slop_score: Math.max(COSTLIEST_SCORE, candidate.observed_facts.slop_score ?? 0),
      },
    })),
  });
}

export interface SealedContext {
  context: Context;
  /** The bytes to deliver. */
  text: string;
}

export function seal(draft: Context): SealedContext {
  const most = draft.limits.maximum_context_bytes;
  const remaining = most === null ? null : most - Buffer.byteLength(costliestText(draft));
  const measured = { ...draft, limits: { ...draft.limits, remaining_bytes: remaining } };
  const digested = { ...measured, context_digest: contextDigest(measured) };
  const counted = (count: number): Context => ({
    ...digested,
    limits: { ...measured.limits, estimated_context_tokens: count },
  });
  // Any count from 1,000 to 999,999 is two tokens, as its stand-in is. A larger one is three.
  const count = countTokens(jsonText(digested));
  const context = counted(count < 1_000_000 ? count : count + 1);
  return { context, text: jsonText(context) };
}
