import { lookup as lookUpName } from 'node:dns';
import { Agent, type IncomingMessage, request } from 'node:http';
import { connect, type LookupFunction } from 'node:net';
import { decode } from '../text.js';

export type HttpFault =
  'connection' | 'timeout' | 'status' | 'too_large' | 'framing' | 'encoding' | 'not_json' | 'truncated';

/** It holds neither the address nor any of the body, since a server may echo the request. */
export class HttpError extends Error {
  constructor(
    readonly fault: HttpFault,
    readonly status = 0,
  ) {
    super(fault === 'status' ? `status ${status}` : fault);
  }
}

export interface Exchange {
  /** JSON text. Without it the request is a GET. */
  body?: string;
  mostBytes: number;
  timeoutMilliseconds: number;
  /** Its reason becomes the error. */
  signal?: AbortSignal;
}

/** `localhost` never goes to a resolver, which could answer with any address. */
const lookup: LookupFunction = (name, options, callback) => {
  if (name !== 'localhost') return lookUpName(name, options, callback);
  callback(null, [
    { address: '127.0.0.1', family: 4 },
    { address: '::1', family: 6 },
  ]);
};

function faultOfHeaders({ statusCode = 0, headers }: IncomingMessage, mostBytes: number): HttpError | undefined {
  const { 'content-length': length, 'transfer-encoding': transfer, 'content-encoding': content = 'identity' } = headers;
  if (statusCode !== 200) return new HttpError('status', statusCode);
  // A body that ends with the connection cannot be told from one that was cut.
  if ((length === undefined) === (transfer === undefined)) return new HttpError('framing');
  if ((transfer ?? 'chunked').toLowerCase() !== 'chunked' || content.toLowerCase() !== 'identity')
    return new HttpError('encoding');
  if (Number(length) > mostBytes) return new HttpError('too_large');
  return /^application\/([\w.-]+\+)?json\s*(;|$)/i.test(headers['content-type'] ?? '')
    ? undefined
    : new HttpError('not_json');
}

/** A JSON client with bounds on time and size. It follows no redirect, and its own agent knows no proxy. */
export class JsonClient {
  private readonly agent: Agent;

  constructor(keepAlive: boolean) {
    this.agent = new Agent({ keepAlive, lookup, autoSelectFamily: true } as ConstructorParameters<typeof Agent>[0]);
  }

  exchange(url: URL, { body, mostBytes, timeoutMilliseconds, signal }: Exchange): Promise<unknown> {
    signal?.throwIfAborted();
    const headers = {
      accept: 'application/json',
      ...(body === undefined ? {} : { 'content-type': 'application/json' }),
    };
    const call = request(url, {
      method: body === undefined ? 'GET' : 'POST',
      headers,
      agent: this.agent,
      insecureHTTPParser: false,
    });
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
      };
      const fail = (error: unknown): void => {
        settle();
        reject(error);
        call.destroy();
      };
      const abort = (): void => fail(signal?.reason);
      const timer = setTimeout(() => fail(new HttpError('timeout')), timeoutMilliseconds);
      signal?.addEventListener('abort', abort);
      call.on('error', (error: NodeJS.ErrnoException) =>
        fail(new HttpError(error.code?.startsWith('HPE_') ? 'framing' : 'connection')),
      );
      call.on('upgrade', () => fail(new HttpError('status', 101)));
      call.on('response', (response) => {
        const parts: Buffer[] = [];
        let size = 0;
        response.on('error', () => fail(new HttpError('truncated')));
        const fault = faultOfHeaders(response, mostBytes);
        if (fault) return fail(fault);
        response.on('data', (part: Buffer) => {
          size += part.length;
          if (size > mostBytes) fail(new HttpError('too_large'));
          else parts.push(part);
        });
        response.on('end', () => {
          settle();
          try {
            resolve(JSON.parse(decode(Buffer.concat(parts))));
          } catch (error) {
            // The parser's error quotes the body, so it is not kept as a cause.
            reject(error instanceof SyntaxError ? new HttpError('not_json') : error);
          }
        });
      });
      call.end(body);
    });
  }

  close(): void {
    this.agent.destroy();
  }
}

/** Connects and sends nothing. One deadline covers every address of the name. */
export function probe(url: URL, timeoutMilliseconds: number): Promise<void> {
  const socket = connect({
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 80),
    lookup,
    autoSelectFamily: true,
  });
  return new Promise<void>((resolve, reject) => {
    setTimeout(() => reject(new HttpError('timeout')), timeoutMilliseconds).unref();
    socket.on('connect', resolve).on('error', () => reject(new HttpError('connection')));
  }).finally(() => socket.destroy());
}
