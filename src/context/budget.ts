import { countTokens } from '../platform/files/assets.js';

export interface Limits {
  tokens: number;
  bytes: number;
  excerptBytes: number;
}

/** Both limits on one scale, in tokens: a text fits exactly when its cost is within `limits.tokens`. */
export function costOf(text: string, limits: Limits): number {
  return Math.max(countTokens(text), (Buffer.byteLength(text) * limits.tokens) / limits.bytes);
}

export function bindingReason(text: string, limits: Limits): 'context_token_budget' | 'context_byte_budget' {
  return costOf(text, limits) > countTokens(text) ? 'context_byte_budget' : 'context_token_budget';
}
