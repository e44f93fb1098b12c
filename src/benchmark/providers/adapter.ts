import { AdvisorError } from '../../platform/errors.js';
import type { Format } from '../../platform/schema/format.js';
import { readAs } from '../../platform/schema/read.js';
import { TokenCountFormat } from './schema.js';

export const EFFORTS = ['low', 'medium', 'high'] as const;
export type Effort = (typeof EFFORTS)[number];

/** Safe to store and to print. */
export const SAFE_IDENTIFIER = /^[A-Za-z0-9][\w.:/+ -]{0,127}$/;

export interface Runtime {
  kind: 'ollama' | 'openai-compatible';
  /** The chat route. It is never stored. */
  endpoint: URL;
  /** The name that the server gives the model. */
  servedModel: string;
  label: string;
  modelDigest: string;
  warm: boolean;
  contextTokens: number;
  outputTokens: number;
  responseBytes: number;
  connectMilliseconds: number;
  timeoutMilliseconds: number;
}

export interface Chat {
  messages: readonly { role: string; content: string }[];
  schema: object;
  /** Left out for a model that does not reason, since Ollama refuses it there. */
  effort?: Effort;
}

export interface Completion {
  model: string | undefined;
  stopped: boolean;
  content: string;
  promptTokens: number;
  completionTokens: number;
  fingerprint?: string;
}

export interface Adapter {
  /** Checks what the server can say about the model, before any repository text is sent. */
  verify?(runtime: Runtime, get: (route: string) => Promise<unknown>): Promise<void>;
  request(runtime: Runtime, chat: Chat): object;
  completion(reply: unknown): Completion;
}

/** Zero where the server gives no usable count. */
export function tokenCount(given: unknown): number {
  return readAs(TokenCountFormat, given) ?? 0;
}

export function readEnvelope<T>(format: Format<T>, reply: unknown): T {
  const envelope = readAs(format, reply);
  if (envelope) return envelope;
  throw new AdvisorError(
    'provider_malformed',
    "The reply is not in this provider's form.",
    'Check --provider and --endpoint.',
  );
}

export function wrongModel(problem: string): AdvisorError {
  return new AdvisorError(
    'provider_wrong_model',
    problem,
    'Give --runtime-model, --model-digest and the runtime state as the server reports them.',
  );
}
