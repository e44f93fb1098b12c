import fc from 'fast-check';
import { expect, test } from 'vitest';
import { publishFindings } from '../../src/gate/publish.js';
import { ok } from '../support/cli.js';
import { change, gate, SETTINGS, settings } from '../support/gate.js';
import { times } from '../support/repo.js';
import { githubToken, MARK } from '../support/secrets.js';

const PATH = 'tests/test_price.py';
const text = (repo) => ok(repo, 'gate', '--base', 'main', '--ephemeral');
const tests = (count, operator) =>
  times(count, (index) => `def test_${index}():\n    assert f(${index}) ${operator} 7\n`);

test('grouping loses no finding, and joins no two decisions or reasons', () => {
  const finding = fc.record({
    decision: fc.constantFrom('deny', 'allow_with_flag'),
    rule: fc.record({ id: fc.constantFrom('one', 'two'), policy: fc.constant('p') }),
    place: fc.record({ path: fc.constantFrom('a', 'b'), line: fc.integer({ min: 1, max: 5 }) }),
    message: fc.constantFrom('First.', 'Second.', 'Third.'),
  });
  fc.assert(
    fc.property(fc.array(finding, { maxLength: 60, size: 'max' }), (findings) => {
      const ungrouped = publishFindings(findings).flatMap((each) =>
        [each, ...(each.related ?? [])].map(({ file, line, message = each.message }) =>
          [each.decision, each.reason, file, line, message].join(),
        ),
      );
      const given = findings.map(({ decision, rule, place, message }) =>
        [decision, rule.id, place.path, place.line, message].join(),
      );
      expect(ungrouped.sort()).toEqual(given.sort());
    }),
  );
});

test('a sweeping edit of a file is one finding with all its places, and a few findings stay apart', async () => {
  const weakening = (count) => change({ [PATH]: tests(count, '==') }, { [PATH]: tests(count, '>=') });
  const findingsOf = async (repo) => (await gate(repo, '--base', 'main')).actions[0].findings;
  expect(await findingsOf(weakening(3))).toHaveLength(3);
  const repo = weakening(40);
  const [only, ...rest] = await findingsOf(repo);
  expect(rest).toEqual([]);
  expect(only.related).toHaveLength(39);
  expect(only.related.at(-1)).toMatchObject({
    file: PATH,
    line: 80,
    message: expect.stringContaining('test_39'),
    after: { text: 'assert f(39) >= 7' },
  });
  expect(await text(repo)).toContain('And 39 more like it in this file.');
});

test('what several files have in common is said once, while each keeps its decision', async () => {
  const frozen = settings({ deny: [{ id: 'frozen', paths: ['billing'], message: 'Billing is frozen.' }] });
  const repo = change({ [SETTINGS]: frozen }, { 'billing/a.txt': 'a\n', 'billing/b.txt': 'b\n' });
  expect((await gate(repo, '--base', 'main')).actions).toMatchObject([{ rule_id: 'frozen' }, { rule_id: 'frozen' }]);
  const page = await text(repo);
  expect(page.match(/Billing is frozen/g)).toHaveLength(1);
  expect(page).toContain('Also at `billing/b.txt`.');
  expect(page).toContain('adding the label `gate-waiver`');
});

test('a finding shows its code before and after, redacted, and the ledger holds none of it', async () => {
  const source = (check) => `def test_login():\n    assert login("${githubToken}") ${check}\n`;
  const repo = change({ [PATH]: source('== 200') }, { [PATH]: source('>= 200') });
  const json = await ok(repo, 'gate', '--base', 'main', '--format', 'json');
  expect(JSON.parse(json).actions[0].findings).toMatchObject([
    {
      before: { file: PATH, line: 2, text: expect.stringMatching(/^assert login.* == 200$/) },
      after: { file: PATH, line: 2, text: expect.stringMatching(/^assert login.* >= 200$/) },
    },
  ]);
  const page = await text(repo);
  expect(page).toMatch(/```diff\n {2}- assert login.* == 200\n {2}\+ assert login.* >= 200\n {2}```/);
  expect(json + page + (await ok(repo, 'gate', '--base', 'main', '--format', 'sarif'))).not.toContain(MARK);
  expect(await ok(repo, 'export', '--records')).not.toContain('login');
});
