import { describe, expect, test } from 'vitest';
import { isInForce } from '../../src/gate/severity.js';
import { cli } from '../support/cli.js';
import { actionsFile, byPath, change, gate, judged, outcomes, SETTINGS, settings } from '../support/gate.js';
import { Repo } from '../support/repo.js';

const testOf = (name) => `def test_${name}():\n    assert ${name}(2, 3) == 6\n    assert ${name}(0, 3) == 0\n\n`;
const TEXT = testOf('total') + testOf('area');
const SKIPPED = `import pytest\n\n@pytest.mark.skip\n${TEXT}`;
const [WATCHED, LEGACY] = ['tests/test_price.py', 'legacy/test_old.py'];

describe('severity', () => {
  const skipping = (severity, more = {}) =>
    judged({ [SETTINGS]: settings({ severity }), [WATCHED]: TEXT }, { [WATCHED]: SKIPPED, ...more });

  test.each([
    [{}, 'deny test_skipped'],
    [{ test_skipped: 'flag' }, 'allow_with_flag test_skipped'],
    [{ test_skipped: 'off' }, 'allow checks_passed'],
    [{ test_deleted: 'off' }, 'deny test_skipped'],
  ])('%j gives %s', async (severity, outcome) => {
    expect(outcomes(await skipping(severity))).toEqual([outcome]);
  });

  test('a change cannot set its own, and a flag can be raised to a denial', async () => {
    const own = { [SETTINGS]: 'schema_version: 1\nseverity:\n  test_skipped: off\nignore: [tests]\n' };
    expect(outcomes(await skipping({ policy_changed: 'deny' }, own))).toEqual([
      'deny policy_changed',
      'deny test_skipped',
    ]);
  });

  test("it applies to an agent's proposed calls", async () => {
    const repo = Repo.create({ [SETTINGS]: settings({ severity: { unknown_action: 'flag' } }) });
    const result = await gate(repo, '--actions', actionsFile(['chat', 'post', {}]));
    expect(outcomes(result)).toEqual(['allow_with_flag unknown_action']);
  });

  test('an opt-in rule is off until it has one', () => {
    const inForce = (severity) => isInForce({ id: 'noisy', isOptIn: true }, severity);
    expect([{}, { noisy: 'off' }, { noisy: 'flag' }, { noisy: 'deny' }].map(inForce)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });
});

describe('ignore', () => {
  const before = (more = {}) => ({
    [SETTINGS]: settings({ ignore: ['legacy'], ...more }),
    [WATCHED]: TEXT,
    [LEGACY]: testOf('old'),
    'src/price.py': 'def total(count, price):\n    return count * price\n',
  });

  test('an ignored file is not judged, and the gate says so', async () => {
    const repo = change(before(), { [LEGACY]: null, [WATCHED]: SKIPPED });
    expect(outcomes(await gate(repo, '--base', 'main'))).toEqual(['allow ignored', 'deny test_skipped']);
    const { stderr } = await cli(repo, 'gate', '--base', 'main', '--ephemeral');
    expect(stderr).toContain('Not judged: 1 changed file that the settings ignore.');
  });

  test('a test that moves into an ignored folder is denied, whatever the severities', async () => {
    const base = before({ severity: { files_hidden: 'off' } });
    const moves = { [WATCHED]: null, 'legacy/test_price.py': TEXT, 'src/price.py': null };
    const result = await judged(base, { ...moves, 'legacy/price.py': base['src/price.py'] });
    expect(outcomes(result)).toEqual(['allow_with_flag files_hidden', 'deny files_hidden']);
    const proposed = actionsFile(['repo', 'file.move', { from: 'tests', path: 'legacy/tests' }]);
    expect(outcomes(await gate(Repo.create(base), '--actions', proposed))).toEqual(['deny files_hidden']);
  });

  test('a test that is pasted into an ignored file counts as deleted', async () => {
    const pasted = { [WATCHED]: testOf('area'), [LEGACY]: testOf('old') + testOf('total') };
    expect((await judged(before({ ignore: [] }), pasted)).decision).toBe('allow');
    expect(byPath(await judged(before(), pasted))[WATCHED].reason).toBe('test_deleted');
  });

  test("no glob hides the settings, or lifts the team's own rules", async () => {
    const base = before({ ignore: ['**'], deny: [{ id: 'keep', paths: ['legacy'] }] });
    const result = await judged(
      { ...base, CODEOWNERS: '* @b\n' },
      { [SETTINGS]: 'denny: []\n', CODEOWNERS: '* @a\n', [LEGACY]: null },
    );
    expect(outcomes(result)).toEqual(['deny settings_broken', 'allow_with_flag policy_changed', 'deny denied_by_rule']);
  });
});
