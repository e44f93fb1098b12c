import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';

const decisionsOn = async (before, after) =>
  (await inspectFiles(new Map(Object.entries(before)), new Map(Object.entries(after))))
    .filter(({ reason }) => reason === 'check_removed')
    .map(({ decision }) => decision);

const tox = (...commands) => ({
  'tox.ini': `[testenv]\ncommands =\n${commands.map((each) => `  ${each}\n`).join('')}`,
});

test.each([
  ['coverage report', '', []],
  ['coverage report --fail-under=90', '', ['deny']],
  ['coverage report', '[report]\nfail_under = 90\n', ['deny']],
  ['coverage report', '[run]\nplugins = covdefaults\n', ['deny']],
])('%j is removed, with the settings %j', async (command, settings, expected) => {
  const rest = { '.coveragerc': settings, 'a.py': 'a = 1\n' };
  expect(await decisionsOn({ ...rest, ...tox('pytest', command) }, { ...rest, ...tox('pytest') })).toEqual(expected);
});

test('a hook that moves to a file which used to run the hooks is not removed', async () => {
  const hooks = (ids) => ({ 'a.py': 'a = 1\n', '.pre-commit-config.yaml': `repos:\n- hooks: [${ids}]\n` });
  const before = { ...hooks('id: ruff, id: mypy'), ...tox('pre-commit run') };
  expect(await decisionsOn(before, { ...hooks('id: ruff'), ...tox('pre-commit run', 'mypy') })).toEqual([]);
  expect(await decisionsOn(before, { ...hooks('id: ruff'), ...tox('pre-commit run') })).toEqual(['deny']);
});
