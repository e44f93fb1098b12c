import type { ModelLoad } from '../../benchmark/capacity.js';
import { CANONICAL_MODEL } from '../../benchmark/capacity.js';
import type { Runtime } from '../../benchmark/providers/adapter.js';
import { SAFE_IDENTIFIER } from '../../benchmark/providers/adapter.js';
import type { ModelRequest } from '../../jobs/inference/ask-model.js';
import { usageError } from '../../platform/errors.js';
import { parseLocalUrl } from '../../platform/http/local-url.js';
import { SHA256_HEX } from './flags.js';
import type { MODEL, RUNTIME } from './model-flags.js';
import type { Parsed } from './options.js';
import { required } from './options.js';

type Options = Parsed<typeof RUNTIME>;

export function loadOf(options: Parsed<typeof MODEL>): ModelLoad {
  if (required(options.model, 'model') !== CANONICAL_MODEL)
    throw usageError('Only the canonical model is accepted.', `Pass --model ${CANONICAL_MODEL}.`);
  return {
    sizeBytes: required(options['model-size-bytes'], 'model-size-bytes'),
    peakBytes: required(options['estimated-peak-memory-bytes'], 'estimated-peak-memory-bytes'),
    warm: options['initial-runtime-state'] === 'warm',
  };
}

function identifier(options: Options, name: 'runtime-model' | 'runtime-label'): string {
  const value = required(options[name], name);
  if (SAFE_IDENTIFIER.test(value) && !value.includes('//')) return value;
  throw usageError(
    `--${name} is stored, so it must be a short plain name.`,
    'Use up to 128 letters, digits and . : / + - _, and no path or address.',
  );
}

/** Nothing has a default that could point at the wrong server or model. */
function runtimeOf(options: Options): Runtime {
  if (!options['confirm-dedicated-host'])
    throw usageError('--confirm-dedicated-host is required.', 'The model can exhaust a shared machine.');
  const modelDigest = required(options['model-digest'], 'model-digest').replace(/^sha256:/, '');
  if (!SHA256_HEX.test(modelDigest))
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

export function modelRequest(options: Options): ModelRequest {
  return { runtime: runtimeOf(options), load: loadOf(options) };
}
