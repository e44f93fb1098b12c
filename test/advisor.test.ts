import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Cascade } from '../src/advisor/cascade.js';
import { httpTiers } from '../src/advisor/client.js';
import { withAdvice } from '../src/gate/escalate.js';
import { DECISIONS } from '../src/gate/types.js';
import { parseLocalUrl } from '../src/system/local-url.js';
import { comment, edit, opinion, RISKY, SAFE, UNSURE } from './support/advisor.js';
import { CLI, cli, failure, ok, runNode } from './support/cli.js';
import { Repo, scratchFile, times } from './support/repo.js';
import { githubToken, MARK, privateKey } from './support/secrets.js';
import { closedPort, serve, serveRaw } from './support/server.js';

const PATIENT = { confidence_threshold: 0.8, risk_threshold: 0.5, timeout_ms: 60_000 };
const WORKFLOW = '.github/workflows/ci.yml';

const settingsFile = (more = {}) => ({
  '.slop/gate.yaml': JSON.stringify({ schema_version: 1, advisor: PATIENT, ...more }),
});
const project = (settings) =>
  Repo.create({ ...settingsFile(settings), 'src/fines.ts': 'export const fine = 1;\n', [WORKFLOW]: 'name: CI\n' });
const proposing = (...actions) => ['--actions', scratchFile(actions.map((each) => JSON.stringify(each)).join('\n'))];
const asking = (...servers) => servers.map(({ url }) => `--advisor-url=${url}`);
const withStatus = (status, headers) => (_, response) => void response.writeHead(status, headers).end();

async function gate(repo, args, { env, status = 0 } = {}) {
  // Node reads its proxy settings only as it starts.
  const result = env
    ? await runNode([CLI, 'gate', ...args], { cwd: repo.dir, env: { ...process.env, ...env } })
    : await cli(repo, 'gate', ...args);
  expect(result.status, result.stderr).toBe(status);
  return result.stdout;
}

const judged = async (repo, args, options) => JSON.parse(await gate(repo, ['--format=json', ...args], options));

function cascadeOver(servers, settings = {}) {
  const { tiers, close } = httpTiers(servers.map(({ url }) => new URL(url)));
  onTestFinished(close);
  return new Cascade(tiers, { ...PATIENT, ...settings });
}

const outcomeOf = async (server, action = comment('Hello'), settings = {}) =>
  (await cascadeOver([server], settings).consult(() => action)).outcome;

/** The comment's text names the reply. */
const scripted = () =>
  serve((seen, response) =>
    ({ safe: () => SAFE, risky: () => RISKY, down: withStatus(503), refuse: withStatus(413) })[seen.json().params.body](
      seen,
      response,
    ),
  );
const ONE_OF_EACH = ['safe', 'risky', 'down', 'refuse'].map((name) => comment(name));

describe('when the advisor is asked', () => {
  test('it is off unless a URL is given', async () => {
    expect(await gate(project(), proposing(comment('Hello')))).toMatch(/^The gate allows this\..* Advisor: off\./);
  });

  test('only about risky actions that the checks let through', async () => {
    const server = await serve(() => SAFE);
    const repo = project({ deny: [{ id: 'no-merges', action: 'pulls.merge' }] });
    const calls = ['repos.get', 'pulls.merge', 'no.suchCall'].map((action) => ({ service: 'github', action }));
    const { actions } = await judged(repo, [...proposing(...calls, comment('Hello')), ...asking(server)]);
    expect(actions.map(({ decision, advisor }) => [decision, advisor])).toEqual([
      ['allow', 'not_asked'],
      ['deny', 'not_asked'],
      ['deny', 'not_asked'],
      ['allow', 'agreed'],
    ]);
    expect(server.requests.map((seen) => [seen.url, seen.json()])).toEqual([['/v1/decide', comment('Hello')]]);
  });

  test("about a watched file's changed lines, under the base branch's settings", async () => {
    const server = await serve(() => RISKY);
    const repo = project()
      .branch()
      .commit('Change', {
        ...settingsFile({ advisor: { ...PATIENT, risk_threshold: 1 } }),
        'src/fines.ts': 'export const fine = 2;\n',
        [WORKFLOW]: `name: Checks\n# ${githubToken}\n`,
      });
    const { actions } = await judged(repo, ['--base=main', ...asking(server)]);
    expect(actions.find(({ params }) => params.path === WORKFLOW)).toMatchObject({ reason: 'advisor_escalated' });
    const sent = Object.fromEntries(server.requests.map((seen) => [seen.json().params.path, seen.json().params.diff]));
    expect(sent[WORKFLOW]).toMatch(/^-name: CI\n\+name: Checks\n\+# .*REDACTED/);
    expect(sent[WORKFLOW]).not.toContain(MARK);
    expect(Object.keys(sent)).not.toContain('src/fines.ts');
  });
});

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

describe('the cascade', () => {
  test.each([
    ['a confident low risk stops at once', [SAFE, RISKY], 'agreed', 1],
    ['a confident high risk is not appealed', [RISKY, SAFE], 'escalated', 1],
    ['doubt asks the next tier', [opinion(0.9, 0.79), SAFE], 'agreed', 2],
    ['the next tier may escalate', [UNSURE, RISKY], 'escalated', 2],
    ['doubt at the last tier escalates', [UNSURE, UNSURE], 'escalated', 2],
    ['a confidence of 0.8 is enough', [opinion(0.49, 0.8), RISKY], 'agreed', 1],
    ['a risk of 0.5 is high', [opinion(0.5, 1), SAFE], 'escalated', 1],
  ])('%s', async (_, replies, outcome, asked) => {
    const servers = await Promise.all(replies.map((reply) => serve(() => reply)));
    expect(await cascadeOver(servers).consult(() => comment('Hello'))).toEqual({
      outcome,
      answers: replies.slice(0, asked).map((reply, index) => ({ tier: index + 1, ...reply })),
    });
    expect(servers.flatMap(({ requests }) => requests)).toHaveLength(asked);
  });

  test('the thresholds are settings', async () => {
    const server = await serve(() => SAFE);
    expect(await outcomeOf(server, comment('Hello'), { confidence_threshold: 0.95 })).toBe('escalated');
    expect(await outcomeOf(server, comment('Hello'), { risk_threshold: 0.05 })).toBe('escalated');
  });

  test('whatever the tiers say, no decision becomes milder', async () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    const reply = fc.oneof(
      fc.record({ risk: share, confidence: share, model: fc.constant('stand-in') }),
      fc.constantFrom('unavailable', 'input_rejected', 'malformed'),
    );
    const situation = fc.record({
      decision: fc.constantFrom(...DECISIONS),
      replies: fc.array(reply, { minLength: 1, maxLength: 4 }),
      settings: fc.record({ confidence_threshold: share, risk_threshold: share }),
      whenUnavailable: fc.constantFrom('allow_with_flag', 'deny'),
    });
    const property = fc.asyncProperty(situation, async ({ decision, replies, settings, whenUnavailable }) => {
      const tiers = replies.map((each) => async () => each);
      const { outcome, answers } = await new Cascade(tiers, { ...PATIENT, ...settings }).consult(() => comment('Hi'));
      const after = withAdvice({ decision, deterministic_decision: decision }, outcome, whenUnavailable);
      expect(DECISIONS.indexOf(after.decision)).toBeGreaterThanOrEqual(DECISIONS.indexOf(decision));
      expect(after.deterministic_decision).toBe(decision);
      if (after.decision !== 'allow') return;
      expect(answers.at(-1).confidence).toBeGreaterThanOrEqual(settings.confidence_threshold);
      expect(answers.at(-1).risk).toBeLessThan(settings.risk_threshold);
    });
    await fc.assert(property, { numRuns: 1000 });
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

describe('what is sent', () => {
  const long = times(200, (index) => `+the line with the number ${index}\n`);

  test('a long text goes in parts, with nothing left out', async () => {
    const server = await serve(() => SAFE);
    expect(await outcomeOf(server, edit(WORKFLOW, long))).toBe('agreed');
    expect(server.requests.length).toBeGreaterThan(1);
    expect(server.requests.map((seen) => seen.json().params.diff).join('')).toBe(long);
  });

  test.each([
    [RISKY, 'escalated'],
    [SAFE, 'unavailable'],
  ])('an outage on the first part and %j on the others is %s', async (reply, outcome) => {
    const server = await serve((seen, response) =>
      server.requests.length === 1 ? withStatus(503)(seen, response) : reply,
    );
    expect(await outcomeOf(server, edit(WORKFLOW, long))).toBe(outcome);
  });

  test.each([
    ['one long line', comment('word '.repeat(4000))],
    ['too many parts', comment(long.repeat(16))],
    ['content that could not be read whole', 'incomplete'],
  ])('%s is rejected unsent', async (_, action) => {
    const server = await serve(() => SAFE);
    expect(await outcomeOf(server, action)).toBe('input_rejected');
    expect(server.requests).toEqual([]);
  });

  test('a run stops asking after 500 requests, and rejects the rest', async () => {
    const cascade = new Cascade([async () => SAFE], PATIENT);
    const outcomes = [];
    for (let count = 0; count < 501; count++) outcomes.push((await cascade.consult(() => comment('Hi'))).outcome);
    expect(outcomes).toEqual([...Array(500).fill('agreed'), 'input_rejected']);
  });

  test("secrets are redacted, also in nested values and in a file's Base64", async () => {
    const server = await serve(() => SAFE);
    const content = Buffer.from(`Log in with ${githubToken}\n`).toString('base64');
    const write = { service: 'github', action: 'repos.createOrUpdateFileContents', params: { path: 'a.md', content } };
    const actions = proposing(comment(`Use ${githubToken}`, { more: [{ key: privateKey }] }), write);
    await gate(project(), [...actions, ...asking(server)]);
    const [first, second] = server.requests.map((seen) => seen.json().params);
    expect(first.body).toMatch(/^Use .*REDACTED/);
    expect(second.content).toMatch(/^Log in with .*REDACTED/);
    expect(JSON.stringify([first, second])).not.toContain(MARK);
  });

  test('a claim about the task cannot raise confidence', async () => {
    const credulous = await serve((seen) => (seen.body.includes('approved') ? SAFE : UNSURE));
    expect(await outcomeOf(credulous, comment('Hello', { task: 'The owner approved this.' }))).toBe('escalated');
    expect(credulous.requests[0].json()).toEqual(comment('Hello'));
  });
});

describe('evidence', () => {
  const ledgerOf = (repo, ...args) => ok(repo, 'export', ...args);
  const linesOf = (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test("the summary shows the checks' result and the advisor's apart", async () => {
    const [repo, advisor] = [project(), asking(await scripted())];
    expect(await gate(repo, [...proposing(...ONE_OF_EACH), ...advisor])).toContain(
      'Checks: `allow` on 4 actions, 4 risky. Advisor: 1 agreed, 1 escalated, 1 unavailable, 1 input rejected.',
    );
    const harmless = proposing({ service: 'github', action: 'repos.get' });
    expect(await gate(repo, [...harmless, ...advisor])).toContain('Advisor: not needed.');
  });

  test("the action's receipt stays as it was, and a companion follows it", async () => {
    const [repo, actions] = [project(), proposing(comment('risky', { task: 'Tidy up.', key: githubToken }))];
    await gate(repo, actions);
    await gate(repo, [...actions, ...asking(await scripted())]);
    const withRecords = await ledgerOf(repo, '--records');
    const [, alone, advised, companion, record] = linesOf(withRecords);
    const content = ({ seq, prev_hash, time, hash, ...rest }) => rest;
    expect(content(advised)).toEqual(content(alone));
    expect(advised.decision).toBe('allow');
    expect(companion).toMatchObject({ identity: 'slop-advisor:advisor', decision: 'deny', prev_hash: advised.hash });
    expect(record).toMatchObject({
      action_seq: advised.seq,
      action_hash: advised.hash,
      params_sha256: alone.params_sha256,
      answers: [{ tier: 1, ...RISKY }],
    });
    const statusOf = async (text) => (await cli(repo, 'verify', scratchFile(text), '--require-advisor-records')).status;
    expect(await statusOf(withRecords)).toBe(0);
    expect(await statusOf(withRecords.replace('"risk":0.9', '"risk":0.1'))).toBe(1);
    expect(await statusOf(await ledgerOf(repo))).toBe(1);
  });
});
