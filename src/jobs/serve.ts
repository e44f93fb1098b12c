import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { loadEncoder } from '../gate/advisor/backends/encoder.js';
import shippedHead from '../gate/advisor/backends/head.json' with { type: 'json' };
import { heuristic } from '../gate/advisor/backends/heuristic.js';
import { onnxBackend } from '../gate/advisor/backends/onnx.js';
import { HeadFormat } from '../gate/advisor/backends/schema.js';
import { semanticRouter } from '../gate/advisor/backends/semantic-router.js';
import { createService, type ServiceOptions, shutDown } from '../gate/advisor/service.js';
import { AdvisorError, messageOf } from '../platform/errors.js';
import { JsonClient } from '../platform/http/client.js';
import { parseLocalUrl } from '../platform/http/local-url.js';
import { conform } from '../platform/schema/read.js';
import { type Complaint, parseJson } from '../platform/shape.js';
import { MIB } from '../platform/text.js';
import type { SERVE } from './flags.js';
import type { Outcome } from './host.js';
import type { InferenceHost } from './inference.js';
import { type Parsed, required } from './options.js';

type Options = Parsed<typeof SERVE>;

async function serviceOptions(host: InferenceHost, options: Options, client: JsonClient): Promise<ServiceOptions> {
  if (options.backend === 'heuristic') return { backend: heuristic, mostAtOnce: 256 };
  if (options.backend === 'vllm-sr') {
    return {
      backend: semanticRouter(
        client,
        parseLocalUrl(required(options['router-url'], 'router-url'), 'router URL', 'cluster'),
      ),
      mostAtOnce: 8,
    };
  }
  const complaint: Complaint = { code: 'usage', subject: 'The head', remedy: 'Train it again.' };
  const head = options.head
    ? conform(HeadFormat, parseJson(await host.files.readText(options.head, 'head', MIB), complaint), complaint)
    : shippedHead;
  const backend = onnxBackend(
    await loadEncoder(host.files.locate(required(options['model-dir'], 'model-dir')), host.directory),
    head,
  );
  // The first inference is slow, and must not be a client's.
  await backend({ service: 'repo', action: 'file.modify', params: { diff: '+warm up '.repeat(100) } });
  return { backend, mostAtOnce: 2 };
}

export async function serve(host: InferenceHost, options: Options): Promise<Outcome> {
  const client = new JsonClient(true);
  const server = createService(await serviceOptions(host, options, client));
  // Node would take an empty host to mean every interface.
  await once(server.listen(options.port, options.host || '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new AdvisorError('io_failed', messageOf(error), 'Choose another --port or --host.');
  });
  const { address, family, port } = server.address() as AddressInfo;
  host.announce(
    `The ${options.backend} advisor listens on http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
  );
  if (!host.signal.aborted) await once(host.signal, 'abort');
  await shutDown(server);
  client.close();
  return { text: '' };
}
