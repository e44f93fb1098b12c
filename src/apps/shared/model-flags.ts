import { choice, integer, text, toggle } from './options.js';

const anyBytes = (help: string) => integer(0, Number.MAX_SAFE_INTEGER, undefined, help);

export const MODEL = {
  model: text('NAME', 'Must be openai/gpt-oss-safeguard-20b'),
  'model-size-bytes': anyBytes("The size of the model's files"),
  'estimated-peak-memory-bytes': anyBytes("A cautious estimate of the runtime's peak memory"),
  'initial-runtime-state': choice(['cold', 'warm'], undefined, 'Whether the runtime has loaded the model already'),
};

export const RUNTIME = {
  ...MODEL,
  provider: choice(['ollama', 'openai-compatible'], undefined, 'The kind of server'),
  endpoint: text('URL', 'Its chat route, on loopback'),
  'runtime-model': text('NAME', 'The name that the server gives the model'),
  'runtime-label': text('TEXT', "The server's name and version"),
  'model-digest': text('SHA256', "The digest of the model's files"),
  'confirm-dedicated-host': toggle('Confirm that nothing else needs this host'),
  'connect-timeout-seconds': integer(1, 60, 5, 'For the probe'),
  'timeout-seconds': integer(1, 3600, 600, 'For loading and generating, all candidates together'),
  'max-response-bytes': integer(4096, 4_194_304, 1_048_576, 'Limit on a reply'),
  'max-output-tokens': integer(128, 8192, 4096, 'Limit on one answer, reasoning included'),
  'runtime-context-tokens': integer(
    2048,
    49_152,
    undefined,
    "The server's window (default: what the prompt and the answer need)",
  ),
};
