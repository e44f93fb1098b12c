import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { loadEncoder } from '../gate/advisor/backends/encoder.js';
import shippedHead from '../gate/advisor/backends/head.json' with { type: 'json' };
import { heuristic } from '../gate/advisor/backends/heuristic.js';
import { onnxBackend } from '../gate/advisor/backends/onnx.js';
import { HeadFormat } from '../gate/advisor/backends/schema.js';
import { semanticRouter } from '../gate/advisor/backends/semantic-router.js';
import { createService, type ServiceOptions, shutDown } from '../gate/advisor/service.js';
import type { Complaint } from '../platform/complaint.js';
import { AdvisorError, isSystemError } from '../platform/errors.js';
import { JsonClient } from '../platform/http/client.js';
import { parseLocalUrl } from '../platform/http/local-url.js';
import { parseJson } from '../platform/parse-json.js';
import { conform } from '../platform/schema/read.js';
import { MIB } from '../platform/text.js';
import type { Host } from './host.js';

export type BackendRequest =
  | { kind: 'heuristic' }
  | { kind: 'vllm-sr'; routerUrl: string }
  | { kind: 'onnx'; modelFolder: string; headFile?: string };

export interface ServeRequest extends Pick<ServiceOptions, 'onFault'> {
  backend: BackendRequest;
  address?: string;
  port: number;
}

export interface RunningAdvisor {
  url: string;
  /** Lets the decisions that are under way finish. */
  stop(): Promise<void>;
}

async function serviceOptions(host: Host, request: BackendRequest, client: JsonClient): Promise<ServiceOptions> {
  if (request.kind === 'heuristic') return { backend: heuristic, mostAtOnce: 256 };
  if (request.kind === 'vllm-sr') {
    return {
      backend: semanticRouter(client, parseLocalUrl(request.routerUrl, 'router URL', 'cluster')),
      mostAtOnce: 8,
    };
  }
  const complaint: Complaint = { code: 'usage', subject: 'The head', remedy: 'Train it again.' };
  const head = request.headFile
    ? conform(HeadFormat, parseJson(await host.files.readText(request.headFile, 'head', MIB), complaint), complaint)
    : shippedHead;
  const backend = onnxBackend(await loadEncoder(host.files.locate(request.modelFolder), host.directory), head);
  // The first inference is slow, and must not be a client's.
  await backend({ service: 'repo', action: 'file.modify', params: { diff: '+warm up '.repeat(100) } });
  return { backend, mostAtOnce: 2 };
}

export async function startAdvisor(host: Host, request: ServeRequest): Promise<RunningAdvisor> {
  const client = new JsonClient(true);
  const server = createService({ ...(await serviceOptions(host, request.backend, client)), onFault: request.onFault });
  // Node would take an empty host to mean every interface.
  await once(server.listen(request.port, request.address || '127.0.0.1'), 'listening').catch((error: unknown) => {
    if (!isSystemError(error)) throw error;
    throw new AdvisorError('io_failed', error.message, 'Choose another --port or --host.').causedBy(error);
  });
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    async stop() {
      await shutDown(server);
      client.close();
    },
  };
}
