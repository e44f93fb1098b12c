import { joinAnswers } from '../advice/answer.js';
import { type Prompt, renderPrompt } from '../advice/prompt.js';
import { parseAnswerText } from '../advice/reply.js';
import type { Advice } from '../advice/schema.js';
import { CANONICAL_MODEL, type Capacity, requireCapacity } from '../benchmark/capacity.js';
import { type Completion, type Effort, type Runtime, SAFE_IDENTIFIER } from '../benchmark/providers/adapter.js';
import { Provider, promptTokens, requireRoom } from '../benchmark/providers/provider.js';
import { watchMemory } from '../benchmark/watchdog.js';
import type { Context } from '../context/schema.js';
import { renderCapacity } from '../output/capacity.js';
import { sum } from '../platform/collections.js';
import { parseLocalUrl } from '../platform/http/local-url.js';
import type { Memory } from '../platform/memory.js';
import { capacityFor } from './capacity.js';
import type { RUNTIME } from './flags.js';
import type { Host } from './host.js';
import { type Parsed, required, usageError } from './options.js';
import { judgeAnswer } from './validate.js';

export interface InferenceHost extends Host {
  readMemory(): Memory;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
  /** For lines that must stay on the screen. */
  announce(text: string): void;
}

type Options = Parsed<typeof RUNTIME>;

function identifier(options: Options, name: 'runtime-model' | 'runtime-label'): string {
  const value = required(options[name], name);
  if (SAFE_IDENTIFIER.test(value) && !value.includes('//')) return value;
  throw usageError(
    `--${name} is stored, so it must be a short plain name.`,
    'Use up to 128 letters, digits and . : / + - _, and no path or address.',
  );
}

/** Nothing has a default that could point at the wrong server or model. */
export function runtimeOf(options: Options): Runtime {
  if (!options['confirm-dedicated-host'])
    throw usageError('--confirm-dedicated-host is required.', 'The model can exhaust a shared machine.');
  const modelDigest = required(options['model-digest'], 'model-digest').replace(/^sha256:/, '');
  if (!/^[a-f0-9]{64}$/.test(modelDigest))
    throw usageError('--model-digest must be 64 hex digits.', 'A tag can move, so it will not do.');
  return {
    kind: required(options.provider, 'provider'),
    endpoint: parseLocalUrl(required(options.endpoint, 'endpoint'), 'endpoint', 'loopback'),
    servedModel: identifier(options, 'runtime-model'),
    label: identifier(options, 'runtime-label'),
    modelDigest,
    warm: required(options['initial-runtime-state'], 'initial-runtime-state') === 'warm',
    contextTokens: options['runtime-context-tokens'] ?? 0,
    outputTokens: options['max-output-tokens'],
    responseBytes: options['max-response-bytes'],
    connectMilliseconds: options['connect-timeout-seconds'] * 1000,
    timeoutMilliseconds: options['timeout-seconds'] * 1000,
  };
}

export function admit(host: InferenceHost, options: Options): Capacity {
  const capacity = capacityFor(options, host.readMemory);
  host.announce(renderCapacity(capacity));
  requireCapacity(capacity);
  return capacity;
}

function promptsOf(context: Context): Prompt[] {
  return context.candidates.map((candidate) => renderPrompt(context, [candidate]));
}

/** One window for every request, so that the runtime never reloads the model. */
export function providerFor(runtime: Runtime, contexts: readonly Context[]): Provider {
  const prompts = contexts.flatMap(promptsOf);
  const contextTokens = runtime.contextTokens || Math.max(...prompts.map(promptTokens)) + runtime.outputTokens;
  for (const prompt of prompts) requireRoom({ ...runtime, contextTokens }, prompt);
  return new Provider({ ...runtime, contextTokens });
}

/** One request for each candidate, since an answer for several would not fit the output limit. */
export async function askModel(
  host: Host,
  provider: Provider,
  context: Context,
  effort: Effort | undefined,
  signal: AbortSignal,
): Promise<Advice> {
  const { runtime } = provider;
  const start = host.now();
  const completions: Completion[] = [];
  for (const { messages, answer_schema } of promptsOf(context)) {
    const left = start + runtime.timeoutMilliseconds - host.now();
    host.progress(
      `Loading and generating: candidate ${completions.length + 1} of ${context.candidates.length}, ${Math.round(left / 1000)} s left`,
    );
    completions.push(await provider.complete({ messages, schema: answer_schema, effort }, Math.max(1, left), signal));
  }
  const provider_ms = host.now() - start;
  host.progress('Validating');
  const [prompt_tokens, completion_tokens] = [
    sum(completions.map((each) => each.promptTokens)),
    sum(completions.map((each) => each.completionTokens)),
  ];
  return judgeAnswer(host, context, joinAnswers(completions.map(({ content }) => parseAnswerText(content))), {
    provider_ms,
    provider: {
      kind: runtime.kind,
      identity: 'served',
      model: CANONICAL_MODEL,
      runtime_model: runtime.servedModel,
      runtime_label: runtime.label,
      model_digest: runtime.modelDigest,
      endpoint_class: 'loopback',
      reasoning: effort,
      limits: {
        context_tokens: runtime.contextTokens,
        output_tokens: runtime.outputTokens,
        response_bytes: runtime.responseBytes,
      },
      usage: { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens },
      system_fingerprint: completions[0]?.fingerprint,
    },
  });
}

/** Runs work under the memory watchdog and Ctrl-C. */
export async function guarded<T>(
  host: InferenceHost,
  capacity: Capacity,
  work: (signal: AbortSignal, worst: ReturnType<typeof watchMemory>['worst']) => Promise<T>,
): Promise<T> {
  const watchdog = watchMemory(host.readMemory, capacity);
  try {
    return await work(AbortSignal.any([host.signal, watchdog.signal]), watchdog.worst);
  } finally {
    watchdog.stop();
  }
}
