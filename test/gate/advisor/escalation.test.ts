import { describe, expect, test } from 'vitest';
import { comment, RISKY, SAFE, UNSURE } from '../../support/advisor.js';
import { cli, ok } from '../../support/cli.js';
import {
  asking,
  gate,
  judged,
  ONE_OF_EACH,
  PATIENT,
  project,
  proposing,
  scripted,
  settingsFile,
  WORKFLOW,
} from '../../support/consult.js';
import { scratchFile } from '../../support/repo.js';
import { githubToken, MARK } from '../../support/secrets.js';
import { closedPort, serve } from '../../support/server.js';

describe('when the advisor is asked', () => {
  test('it is off unless a URL is given', async () => {
    expect(await gate(project(), proposing(comment('Hello')))).toBe(
      "The gate allows this. Of 1 proposed call, the gate's rules allow 1.\n",
    );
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

describe('when no tier is sure', () => {
  test.each([
    [{}, 'deny', 'advisor_escalated', 'advisor_escalated'],
    [{ when_unsure: 'flag' }, 'allow_with_flag', 'advisor_unsure', 'advisor_unavailable'],
  ])('%j gives %s, with or without a second tier that is down', async (setting, decision, alone, withOutage) => {
    const [repo, actions] = [project({ advisor: { ...PATIENT, ...setting } }), proposing(comment('Hello'))];
    const [first, second] = [await serve(() => UNSURE), { url: await closedPort() }];
    expect((await judged(repo, [...actions, ...asking(first)])).actions).toMatchObject([{ decision, reason: alone }]);
    expect((await judged(repo, [...actions, ...asking(first, second)])).actions).toMatchObject([
      { decision, reason: withOutage },
    ]);
    const ledger = scratchFile(await ok(repo, 'export', '--records'));
    expect((await cli(repo, 'verify', ledger, '--require-advisor-records')).status).toBe(0);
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
      "Of 4 proposed calls, the gate's rules allow 4. Second opinion from the advisor: 1 agreed, 1 escalated, 1 unavailable, 1 input rejected.",
    );
    const harmless = proposing({ service: 'github', action: 'repos.get' });
    expect(await gate(repo, [...harmless, ...advisor])).toContain('advisor: not needed.');
  });

  test("the action's receipt holds the final decision, and a companion follows it", async () => {
    const [repo, actions] = [project(), proposing(comment('risky', { task: 'Tidy up.', key: githubToken }))];
    await gate(repo, actions);
    await gate(repo, [...actions, ...asking(await scripted())]);
    const withRecords = await ledgerOf(repo, '--records');
    const [, alone, advised, companion, record] = linesOf(withRecords);
    expect(alone.decision).toBe('allow');
    expect(advised).toMatchObject({
      identity: 'slop-advisor:gate',
      params_sha256: alone.params_sha256,
      decision: 'deny',
      reason: 'advisor_escalated',
      rule_id: 'gate.advisor',
    });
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
