import { HttpError, JsonClient } from '../../platform/http/client.js';
import { routeOf } from '../../platform/http/local-url.js';
import { readAs } from '../../platform/schema/read.js';
import { DECIDE_ROUTE, MOST_REPLY_BYTES, type Opinion } from './protocol.js';
import { OpinionFormat } from './schema.js';

export type Reply = Opinion | 'unavailable' | 'input_rejected' | 'malformed';

/** One tier. `body` is the request's JSON. */
export type Tier = (body: string, timeoutMilliseconds: number) => Promise<Reply>;

function replyFor({ fault, status }: HttpError): Reply {
  if (fault === 'connection' || fault === 'timeout' || fault === 'truncated' || status >= 500) return 'unavailable';
  return status >= 400 ? 'input_rejected' : 'malformed';
}

function httpTier(client: JsonClient, base: URL): Tier {
  const url = routeOf(base, DECIDE_ROUTE);
  return async (body, timeoutMilliseconds) => {
    try {
      const reply = await client.exchange(url, { body, mostBytes: MOST_REPLY_BYTES, timeoutMilliseconds });
      return readAs(OpinionFormat, reply) ?? 'malformed';
    } catch (error) {
      if (error instanceof HttpError) return replyFor(error);
      throw error;
    }
  };
}

export function httpTiers(urls: readonly URL[]): { tiers: Tier[]; close(): void } {
  const client = new JsonClient(true);
  return { tiers: urls.map((url) => httpTier(client, url)), close: () => client.close() };
}
