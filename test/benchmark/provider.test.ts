import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { options } from '../../src/apps/cli/commands/advise.js';
import { inferOutcome } from '../../src/apps/cli/commands/advise-infer.js';
import { AdvisorError } from '../../src/platform/errors.js';
import { HOT, library } from '../support/library.js';
import { GIB, hostIn, modelServer, optionsOf, ROOMY, runtimeFlags } from '../support/model-server.js';
import { Repo } from '../support/repo.js';
import { closedPort, serveRaw } from '../support/server.js';

let repo = new Repo('');
beforeAll(() => {
  repo = library();
});

async function ask(provider, url, flags = {}, host = {}) {
  const all = { ...runtimeFlags(provider, url), path: 'src/book.ts', ephemeral: true, format: 'json', ...flags };
  return JSON.parse((await inferOutcome(hostIn(repo.dir, host), optionsOf(options, all))).text);
}
const refusal = (...args) =>
  ask(...args).then(
    () => undefined,
    (error) => error,
  );
const never = { respond: () => undefined };

test.each(['ollama', 'openai-compatible'])(
  '%s gets one request for each candidate, and only safe facts are kept',
  async (provider) => {
    const server = await modelServer({ envelope: { system_fingerprint: 'UNSAFE\nvalue', extra: 'METADATA' } });
    const advice = await ask(provider, server.url.replace('127.0.0.1', 'localhost'), {
      path: [HOT, 'src/book.ts'],
      reasoning: 'high',
    });
    expect(advice.provider.usage).toEqual({ prompt_tokens: 14, completion_tokens: 10, total_tokens: 24 });
    expect(JSON.stringify(advice)).not.toMatch(/localhost|METADATA|UNSAFE/);
    const chats = server.requests.filter(({ body }) => body.length > 0).map((request) => request.json());
    expect(chats.map(({ messages }) => messages.map(({ role }) => role).join())).toEqual([
      'system,user',
      'system,user',
    ]);
    const native = {
      think: 'high',
      truncate: false,
      shift: false,
      options: { num_ctx: advice.provider.limits.context_tokens },
    };
    expect(chats[0]).toMatchObject(
      provider === 'ollama' ? native : { reasoning_effort: 'high', response_format: { type: 'json_schema' } },
    );
  },
);

test.each([
  ...[
    'https://127.0.0.1/',
    'http://model.example.invalid/',
    'http://127.0.0.1.example.invalid/',
    'http://a.svc.cluster.local/',
    'http://u:p@127.0.0.1/',
    'http://127.0.0.1/?a',
    'http://127.0.0.1/#a',
    'http://127.0.0.1/\r\nX: y',
    'http://127.0.0.1:0/',
    'http://127.0.0.1:70000/',
  ].map((endpoint) => ({ endpoint })),
  ...[
    'provider',
    'endpoint',
    'model',
    'model-digest',
    'model-size-bytes',
    'initial-runtime-state',
    'confirm-dedicated-host',
  ].map((name) => ({ [name]: undefined })),
  { 'model-digest': 'latest' },
  { 'runtime-label': '/home/someone/bin' },
  { path: 'missing.ts' },
  { 'runtime-context-tokens': 2048 },
])('%j is refused before any connection', async (flags) => {
  const server = await modelServer();
  expect((await refusal('ollama', server.url, flags)).code).toMatch(/^(usage|file_missing|budget_too_small)$/);
  expect(server.sockets.size).toBe(0);
});

test.each([
  ['ollama', { tag: { remote_host: 'https://cloud.example.invalid' } }, {}, 'provider_not_local', 0],
  ['ollama', { tag: { digest: 'e'.repeat(64) } }, {}, 'provider_wrong_model', 0],
  ['ollama', {}, { 'initial-runtime-state': 'warm' }, 'provider_wrong_model', 0],
  ['ollama', { envelope: { remote_model: 'x' } }, {}, 'provider_not_local', 1],
  ['ollama', { envelope: { done_reason: undefined } }, {}, 'provider_unfinished', 1],
  ['openai-compatible', { envelope: { model: 'guard:120b' } }, {}, 'provider_wrong_model', 1],
  [
    'openai-compatible',
    { envelope: { choices: [{ finish_reason: 'length', message: { content: null } }] } },
    {},
    'provider_unfinished',
    1,
  ],
  ['openai-compatible', { envelope: { choices: [] } }, {}, 'provider_malformed', 1],
  ['openai-compatible', never, { 'timeout-seconds': 1 }, 'provider_timeout', 1],
])('%s with %j and %j gives %s', async (provider, behaviour, flags, code, chats) => {
  const server = await modelServer(behaviour);
  expect((await refusal(provider, server.url, flags)).code).toBe(code);
  expect(server.requests.filter(({ body }) => body.length > 0)).toHaveLength(chats);
});

const reply = (headers, body = '{}', status = '200 OK') =>
  `HTTP/1.1 ${status}\r\ncontent-type: application/json\r\n${headers.map((line) => `${line}\r\n`).join('')}\r\n${body}`;
const CHUNKED = 'transfer-encoding: chunked';

test.each([
  ['a length and chunks', reply(['content-length: 2', CHUNKED]), 'ambiguous framing'],
  ['two lengths', reply(['content-length: 2', 'content-length: 3']), 'ambiguous framing'],
  ['no framing', reply([]), 'ambiguous framing'],
  ['bytes after the last chunk', reply([CHUNKED], '2\r\n{}\r\n0\r\n\r\nextra'), 'ambiguous framing'],
  ['a transfer encoding', reply(['transfer-encoding: gzip, chunked'], '2\r\n{}\r\n0\r\n\r\n'), 'encoded'],
  ['a content encoding', reply(['content-encoding: gzip', `content-length: ${gzipSync('{}').length}`]), 'encoded'],
  ['a huge declared length', reply(['content-length: 99999999']), 'more than 4 KiB'],
  ['endless chunks', reply([CHUNKED], `2000\r\n${' '.repeat(0x2000)}\r\n`), 'more than 4 KiB'],
  ['text for a body', reply(['content-length: 4'], 'ECHO'), 'other than JSON'],
  ['HTML', reply(['content-length: 2']).replace('application/json', 'text/html'), 'other than JSON'],
  ['an error that echoes the prompt', reply(['content-length: 4'], 'ECHO', '500 ECHO'), 'status 500'],
  ['a redirect', reply(['location: /elsewhere', 'content-length: 0'], '', '307 Moved'), 'status 307'],
])('%s is refused without waiting for the connection to close', async (_, bytes, text) => {
  const { message, details } = await refusal('openai-compatible', (await serveRaw(bytes)).url, {
    'max-response-bytes': 4096,
  });
  expect(message).toContain(text);
  expect(message + details).not.toMatch(/ECHO|127/);
});

test('a reply that breaks off, and a closed port', async () => {
  const { url } = await serveRaw(reply(['content-length: 9']), { close: true });
  expect((await refusal('openai-compatible', url)).message).toContain('broke off');
  expect((await refusal('ollama', await closedPort())).code).toBe('provider_unreachable');
});

test.each([
  ['fell to 7 GiB', () => ({ ...ROOMY, available_memory_bytes: 7 * GIB })],
  ['swap grew', () => ({ ...ROOMY, swap_used_bytes: GIB })],
  [
    'could not be measured',
    () => {
      throw new AdvisorError('memory_unreadable', 'No reading.', '');
    },
  ],
])('the watchdog closes the request: %s', async (text, later) => {
  const server = await modelServer(never);
  const error = await refusal(
    'openai-compatible',
    server.url,
    {},
    { readMemory: () => (server.requests.length > 0 ? later() : ROOMY) },
  );
  expect(error).toMatchObject({ code: 'memory_guard', message: expect.stringContaining(text) });
  await expect.poll(() => [...server.sockets].every(({ destroyed }) => destroyed)).toBe(true);
});

test('cancelling closes the request', async () => {
  const controller = new AbortController();
  const server = await modelServer({ respond: () => controller.abort(new AdvisorError('cancelled', '', '')) });
  expect((await refusal('openai-compatible', server.url, {}, { signal: controller.signal })).code).toBe('cancelled');
});
