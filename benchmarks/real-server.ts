import { join } from 'node:path';
import { readProtocol } from '../src/benchmark/protocol.js';
import { prepare } from '../src/jobs/benchmark/prepare.js';
import { createHost } from '../src/jobs/host.js';
import { askModel, providerFor } from '../src/jobs/inference/ask-model.js';
import { AdvisorError } from '../src/platform/errors.js';
import { useAssetsIn } from '../src/platform/files/assets.js';
import { parseLocalUrl } from '../src/platform/http/local-url.js';
import { DIST, positionals, scratch } from './harness.js';

// One request to a real server, for real-servers.sh. It shows that the adapter works, and says nothing of a model's quality.
// Usage: real-server.ts PROVIDER ENDPOINT SERVED_MODEL DIGEST

const [kind, endpoint = '', servedModel = '', modelDigest = ''] = positionals;
useAssetsIn(join(DIST, 'assets'));
const host = createHost(process.cwd());
const { corpus } = await readProtocol(join(import.meta.dirname, 'advisor'));
const [input] = await prepare(host, { ...corpus, cases: corpus.cases.slice(0, 1) }, scratch());
if (!input) throw new Error('the corpus is empty');
const runtime = {
  kind: kind === 'ollama' ? ('ollama' as const) : ('openai-compatible' as const),
  endpoint: parseLocalUrl(endpoint, 'endpoint', 'loopback'),
  servedModel,
  label: 'trial',
  modelDigest,
  warm: false,
  contextTokens: 8192,
  outputTokens: 5500,
  responseBytes: 1 << 20,
  connectMilliseconds: 5000,
  timeoutMilliseconds: 900_000,
};
const { signal } = new AbortController();
const provider = providerFor(runtime, [input.context]);
await provider.connect(signal);
try {
  const advice = await askModel({ ...host, directory: input.directory }, provider, input.context, undefined, signal);
  console.log(
    `${kind}: the validator accepted the answer (${advice.evaluation.aggregate_verdict})`,
    advice.provider.usage,
  );
} catch (error) {
  if (!(error instanceof AdvisorError) || error.code !== 'answer_invalid' || !/fault/.test(error.message)) throw error;
  console.log(
    `${kind}: a JSON answer reached the validator, which refused it. ${error.message}`,
    error.details.slice(0, 4),
  );
}
