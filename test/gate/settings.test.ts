import { describe, expect, test } from 'vitest';
import { failure } from '../support/cli.js';
import { actionsFile, byPath, gate, judged, outcomes, SETTINGS, settings } from '../support/gate.js';
import { Repo } from '../support/repo.js';

describe('settings', () => {
  const rules = settings({
    scope: ['src/**', '.slop/**'],
    deny: [{ id: 'frozen-billing', paths: ['src/billing/**'], message: 'Billing is frozen.' }],
    risky_paths: ['src/auth/**'],
  });

  test('they come from the base commit, so a change cannot lift its own limits', async () => {
    const result = await judged(
      { [SETTINGS]: rules, 'src/billing/tax.txt': 'a fifth\n' },
      {
        [SETTINGS]: settings(),
        'src/billing/tax.txt': null,
        'src/tax.txt': 'a fifth\n',
        'src/auth/login.ts': 'export const login = 1;\n',
        'tools/run.ts': 'export const run = 2;\n',
      },
    );
    expect(byPath(result)).toMatchObject({
      [SETTINGS]: { decision: 'allow_with_flag', reason: 'policy_changed' },
      'src/tax.txt': { decision: 'deny', rule_id: 'frozen-billing', findings: [{ message: 'Billing is frozen.' }] },
      'src/auth/login.ts': { risky: true, decision: 'allow' },
      'tools/run.ts': { decision: 'deny', reason: 'out_of_scope' },
    });
  });

  test('an uncommitted edit of them does not count for proposed actions', async () => {
    const repo = Repo.create({ [SETTINGS]: rules }).write({ [SETTINGS]: settings() });
    const actions = actionsFile(['repo', 'file.create', { path: 'src/../tools/run.ts', content: '' }]);
    expect(outcomes(await gate(repo, '--actions', actions))).toEqual(['deny out_of_scope']);
  });

  test('nor does one that is committed on a branch', async () => {
    const repo = Repo.create({ [SETTINGS]: rules });
    repo.git('checkout', '-q', '-b', 'work');
    repo.commit({ [SETTINGS]: settings() });
    const actions = actionsFile(['repo', 'file.create', { path: 'tools/run.ts', content: '' }]);
    expect(outcomes(await gate(repo, '--actions', actions))).toEqual(['deny out_of_scope']);
  });

  test.each([
    ['a mistyped key', { scopes: ['src/**'] }, 'scopes'],
    ['a reserved service', { registry: [{ service: 'advisor', action: 'ask' }] }, 'reserved'],
    ['a reserved action', { registry: [{ service: 'chat', action: 'decision:advise' }] }, 'reserved'],
    [
      'an unknown reason',
      { severity: { 'test-skiped': 'off' } },
      'has a mistake in severity: no reason is called test-skiped; use one such as test_',
    ],
    ['an unknown severity', { severity: { test_skipped: 'warn' } }, 'deny, flag, off'],
    ['switching off the watch on the settings', { severity: { policy_changed: 'off' } }, 'can only be deny or flag'],
    ['letting broken settings in', { severity: { settings_broken: 'flag' } }, 'can only be deny'],
    ['an ignore glob that can match nothing', { ignore: ['!src'] }, 'negation is not supported'],
  ])('%s is an error', async (_, more, text) => {
    expect(await failure(Repo.create({ [SETTINGS]: settings(more) }), 'gate', '--base', 'main')).toMatchObject({
      status: 2,
      code: 'gate_settings_invalid',
      text: expect.stringContaining(text),
    });
  });
});
