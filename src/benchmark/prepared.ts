import type { Context } from '../context/schema.js';
import { CANONICAL_MODEL } from './capacity.js';
import type { Protocol } from './protocol.js';
import type { Runtime } from './providers/adapter.js';
import type { Case, Setup } from './schema.js';

/** A case of the corpus, with its context at one budget. */
export interface Prepared {
  of: Case;
  tokens: number;
  directory: string;
  context: Context;
}

export function setupOf(
  protocol: Protocol,
  prepared: readonly Prepared[],
  repetitions: number,
  runtime?: Runtime,
): Setup {
  return {
    ...protocol.digests,
    repetitions,
    contexts: prepared.map(({ of, tokens, context }) => ({
      case_id: of.id,
      context_tokens: tokens,
      digest: context.context_digest,
    })),
    runtime: runtime
      ? {
          provider: runtime.kind,
          model: CANONICAL_MODEL,
          runtime_model: runtime.servedModel,
          label: runtime.label,
          model_digest: runtime.modelDigest,
          context_tokens: runtime.contextTokens,
          output_tokens: runtime.outputTokens,
        }
      : null,
  };
}
