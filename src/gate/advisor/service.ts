import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Complaint } from '../../platform/complaint.js';
import { AdvisorError } from '../../platform/errors.js';
import { parseJson } from '../../platform/parse-json.js';
import { conform } from '../../platform/schema/read.js';
import type { Action } from '../../rules/support/action.js';
import { ActionFormat } from '../schema.js';
import { type Backend, BackendRefusal } from './backends/backend.js';
import { Metrics } from './metrics.js';
import { DECIDE_ROUTE, MOST_REQUEST_BYTES, withoutTaskClaim } from './protocol.js';

const SLOW_CLIENT_MILLISECONDS = 2000;
const DRAIN_MILLISECONDS = 5000;
const MOST_CONNECTIONS = 1024;
const COMPLAINT: Complaint = { code: 'usage', subject: 'The body', remedy: '' };

export interface ServiceOptions {
  backend: Backend;
  /** Past this many decisions at once it answers 429. A client escalates on that, where a queue would time out and pass. */
  mostAtOnce: number;
  /** Told of each error that is no refusal. The client sees only a status. */
  onFault?(error: unknown): void;
}

function send(response: ServerResponse, status: number, body: string, type = 'application/json'): void {
  response.writeHead(status, { 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
}

function toAction(body: string): Action {
  try {
    return conform(ActionFormat, parseJson(body, COMPLAINT), COMPLAINT);
  } catch (error) {
    if (!(error instanceof AdvisorError)) throw error;
    throw new BackendRefusal(400, 'The body must be a JSON object with service, action and params.');
  }
}

/** It calls back at most once. An oversized body is read to its end, so that the client gets the status and not a reset. */
function readBody(request: IncomingMessage, done: (body: string | undefined) => void): void {
  const parts: Buffer[] = [];
  let size = 0;
  request.on('data', (part: Buffer) => {
    size += part.length;
    if (size <= MOST_REQUEST_BYTES) parts.push(part);
  });
  request.on('end', () => done(size <= MOST_REQUEST_BYTES ? Buffer.concat(parts).toString() : undefined));
}

export function createService({ backend, mostAtOnce, onFault }: ServiceOptions): Server {
  const metrics = new Metrics();
  let deciding = 0;
  const decide = async (body: string | undefined): Promise<[number, object]> => {
    deciding++;
    try {
      if (body === undefined) throw new BackendRefusal(413, `The body is over ${MOST_REQUEST_BYTES} bytes.`);
      if (deciding > mostAtOnce) throw new BackendRefusal(429, 'Too many decisions are under way.');
      return [200, await backend(withoutTaskClaim(toAction(body)))];
    } catch (error) {
      if (error instanceof BackendRefusal) return [error.status, { error: error.message }];
      onFault?.(error);
      // A fault that an input can cause must not count as an outage, or that input would get through.
      return [422, { error: 'The back end could not read this action.' }];
    } finally {
      deciding--;
    }
  };
  const timeouts = {
    requestTimeout: SLOW_CLIENT_MILLISECONDS,
    headersTimeout: SLOW_CLIENT_MILLISECONDS,
    connectionsCheckingInterval: 250,
  };
  const server = createServer(timeouts, (request, response) => {
    const { method, url } = request;
    if (method === 'POST' && url === DECIDE_ROUTE) {
      readBody(request, async (body) => {
        const start = performance.now();
        const [status, reply] = await decide(body);
        if (!server.listening) response.setHeader('connection', 'close');
        send(response, status, JSON.stringify(reply));
        metrics.record(status, (performance.now() - start) / 1000);
      });
    } else if (method === 'GET' && url === '/healthz') send(response, 200, '{"status":"ok"}');
    else if (method === 'GET' && url === '/metrics') send(response, 200, metrics.text(), 'text/plain; version=0.0.4');
    else send(response, url === DECIDE_ROUTE ? 405 : 404, '{"error":"There is no such route."}');
  });
  server.maxConnections = MOST_CONNECTIONS;
  return server;
}

/** Takes no new connections, and lets the requests under way finish. */
export async function shutDown(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MILLISECONDS);
  await once(server.close(), 'close');
  clearTimeout(deadline);
}
