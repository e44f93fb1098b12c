import { describe, expect, test } from 'vitest';
import { parseLocalUrl } from '../../../src/platform/http/local-url.js';
import { comment, opinion, RISKY, SAFE } from '../../support/advisor.js';
import { failure } from '../../support/cli.js';
import {
  asking,
  judged,
  ONE_OF_EACH,
  outcomeOf,
  project,
  proposing,
  scripted,
  withStatus,
} from '../../support/consult.js';
import { MARK } from '../../support/secrets.js';
import { closedPort, serve, serveRaw } from '../../support/server.js';

describe('where it may be', () => {
  const parse = (url) => parseLocalUrl(url, 'advisor URL', 'cluster');

  test.each([
    'http://127.0.0.1:8787',
    'http://localhost:8787/tier',
    'http://[::1]:8787',
    'http://advisor.ci.svc.cluster.local',
  ])('%s is accepted', (url) => {
    expect(parse(url).href).toBe(new URL(url).href);
  });

  test.each([
    'http://advisor.example',
    'http://192.0.2.1',
    'http://0.0.0.0',
    'http://127.0.0.1.example',
    'http://localhost.example',
    'http://svc.cluster.local',
    'http://advisorsvc.cluster.local',
    'http://advisor.svc.cluster.local.example',
    'http://localhost@advisor.example',
    'http://advisor.example\\.svc.cluster.local',
    'http://advisor.example#.svc.cluster.local',
    'http://localhost?tier=1',
    'http://localhost:0',
    'http://local\thost',
    'https://localhost',
    'localhost:8787',
  ])('%j is refused', (url) => {
    expect(() => parse(url)).toThrow(expect.objectContaining({ code: 'usage' }));
  });

  test('a refused URL is a usage error that does not repeat a password', async () => {
    const url = (await closedPort()).replace('//', `//me:${MARK}@`);
    const error = await failure(project(), 'gate', ...proposing(comment('Hello')), ...asking({ url }));
    expect(error).toMatchObject({ status: 2, code: 'usage' });
    expect(error.text).not.toContain(MARK);
  });

  test('a redirect is not followed', async () => {
    const target = await serve(() => SAFE);
    expect(await outcomeOf(await serve(withStatus(307, { location: `${target.url}/v1/decide` })))).toBe('escalated');
    expect(target.requests).toEqual([]);
  });

  test('a proxy in the environment is not used', async () => {
    const [server, proxy] = [await serve(() => RISKY), await serve(() => SAFE)];
    const env = { HTTP_PROXY: proxy.url, http_proxy: proxy.url, ALL_PROXY: proxy.url, NODE_USE_ENV_PROXY: '1' };
    const result = await judged(project(), [...proposing(comment('Hello')), ...asking(server)], { env });
    expect(result.decision).toBe('deny');
    expect(proxy.sockets.size).toBe(0);
  });
});

describe('replies', () => {
  test.each([
    ['an unknown field', { ...SAFE, decision: 'allow' }],
    ['a missing field', { risk: 0.1, confidence: 0.9 }],
    ['a risk under 0', opinion(-0.1, 0.9)],
    ['a confidence over 1', opinion(0.1, 1.1)],
    ['a number as text', opinion('0.1', 0.9)],
    ['markup in the model name', { ...SAFE, model: '<img>' }],
    ['null', null],
  ])('%s escalates', async (_, reply) => {
    expect(await outcomeOf(await serve(() => reply))).toBe('escalated');
  });

  test.each(['declared', 'chunked'])('a %s body may have 64 KiB and no more', async (framing) => {
    const padded = (size) =>
      serve((_, response) => {
        response.setHeader('content-type', 'application/json');
        if (framing === 'chunked') response.flushHeaders();
        response.end(JSON.stringify(SAFE).padEnd(size));
      });
    expect(await outcomeOf(await padded(65_536))).toBe('agreed');
    expect(await outcomeOf(await padded(65_537))).toBe('escalated');
  });
});

describe('failures', () => {
  test.each([
    [500, 'unavailable'],
    [503, 'unavailable'],
    [400, 'input_rejected'],
    [413, 'input_rejected'],
    [429, 'input_rejected'],
  ])('status %i is %s', async (status, outcome) => {
    expect(await outcomeOf(await serve(withStatus(status)))).toBe(outcome);
  });

  test('a closed port, silence and a reply that stalls are outages', async () => {
    const stalled = 'HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 50\r\n\r\n{';
    expect(await outcomeOf({ url: await closedPort() })).toBe('unavailable');
    for (const server of [await serve(() => {}), await serveRaw(stalled)])
      expect(await outcomeOf(server, comment('Hello'), { timeout_ms: 50 })).toBe('unavailable');
  });

  test('a reply that is not HTTP escalates', async () => {
    expect(await outcomeOf(await serveRaw('fine\r\n\r\n'))).toBe('escalated');
  });

  test('each outcome has its decision and reason', async () => {
    const result = await judged(project(), [...proposing(...ONE_OF_EACH), ...asking(await scripted())]);
    expect(result).toMatchObject({ decision: 'deny', deterministic_decision: 'allow' });
    expect(result.actions.map(({ decision, reason }) => [decision, reason])).toEqual([
      ['allow', 'checks_passed'],
      ['deny', 'advisor_escalated'],
      ['allow_with_flag', 'advisor_unavailable'],
      ['deny', 'advisor_input_rejected'],
    ]);
  });

  test('an outage can be set to deny', async () => {
    const args = ['--enforce', ...proposing(comment('down')), ...asking(await scripted())];
    const { actions } = await judged(project({ advisor_unavailable: 'deny' }), args, { status: 1 });
    expect(actions).toMatchObject([{ decision: 'deny', reason: 'advisor_unavailable' }]);
  });
});
