import { expect, test } from 'vitest';
import { assertionWeakened } from '../../src/rules/assertion-weakened.js';
import { cli } from '../support/cli.js';
import { actionsFile, change } from '../support/gate.js';
import { Repo, times } from '../support/repo.js';

async function sarif(repo, ...args) {
  const { stdout, status } = await cli(repo, 'gate', '--format', 'sarif', '--ephemeral', ...args);
  const log = JSON.parse(stdout);
  return { status, log, ...log.runs[0] };
}

test("a finding is a result at its line, under its rule's own text", async () => {
  const path = 'my app/#1.test.ts';
  const source = (matcher) => `test('{0} [a](b)', () => {\n  expect(f()).${matcher};\n});\n`;
  const repo = change(
    { [path]: source('toBe(1)'), CODEOWNERS: '* @b\n' },
    { [path]: source('toBeDefined()'), CODEOWNERS: '* @a\n' },
  );
  const { status, log, tool, results } = await sarif(repo, '--base', 'main', '--enforce');
  expect([status, log.version]).toEqual([1, '2.1.0']);
  expect(results).toMatchObject([
    { ruleId: 'policy_changed', level: 'warning' },
    {
      ruleId: 'assertion_weakened',
      level: 'error',
      message: { text: expect.stringContaining('"{{0}} [a] (b)"') },
      locations: [
        { physicalLocation: { artifactLocation: { uri: 'my%20app/%231.test.ts' }, region: { startLine: 2 } } },
      ],
    },
  ]);
  const { id, title, help } = assertionWeakened;
  expect(tool.driver.rules[1]).toMatchObject({ id, shortDescription: { text: `${title}.` }, help: { text: help } });
});

test('repeats are related locations, as many as GitHub shows, and the rest are counted', async () => {
  const tests = (operator) => times(120, (index) => `def test_${index}():\n    assert f(${index}) ${operator} 7\n`);
  const repo = change({ 'test_a.py': tests('==') }, { 'test_a.py': tests('>=') });
  const { results } = await sarif(repo, '--base', 'main');
  expect(results).toMatchObject([{ message: { text: expect.stringContaining('19 more places') } }]);
  expect(results[0].relatedLocations).toHaveLength(100);
});

test('an allowed change has an empty list of results, and a call without a file is named', async () => {
  const repo = Repo.create({ 'README.md': '# A\n' });
  expect((await sarif(repo, '--base', 'main')).results).toEqual([]);
  expect((await sarif(repo, '--actions', actionsFile(['chat', 'post', {}]))).results).toMatchObject([
    { ruleId: 'unknown_action', locations: [{ logicalLocations: [{ fullyQualifiedName: 'chat post' }] }] },
  ]);
});
