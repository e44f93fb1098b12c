import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';

const placesOf = async (before, after) =>
  (await inspectFiles(new Map(Object.entries(before)), new Map(Object.entries(after))))
    .filter(({ reason }) => reason === 'strictness_lowered')
    .map(({ file, line }) => `${file}:${line}`);

test.each([
  ['exclude_also = if DEBUG:', 'if DEBUG:', []],
  ['exclude_also = raise', 'raise Failure', ['.coveragerc:2']],
  ['exclude_also = raise', 'if DEBUG:', []],
  ['exclude_also = if TYPE_CHECKING:', 'if TYPE_CHECKING:', []],
  ['exclude_lines = if DEBUG', 'if DEBUG or ready:', ['.coveragerc:2']],
])('an exclusion becomes %j, and the code has %j', async (setting, line, expected) => {
  const filesWith = (text) => ({ '.coveragerc': `[report]\n${text}\n`, 'a.py': `${line}\n    run()\n` });
  expect(await placesOf(filesWith('exclude_lines = if DEBUG:'), filesWith(setting))).toEqual(expected);
});

test.each([[{}], [{ 'pyproject.toml': '[project]\n' }]])(
  'an exception is shown where it is written: %j',
  async (old) => {
    const after = { 'pyproject.toml': '[project]\n[tool.ruff.lint]\nextend-ignore = [\n"E203",\n"E221",\n]\n' };
    expect(await placesOf({ ...old, '.flake8': '[flake8]\nextend-ignore = E203\n' }, after)).toEqual([
      'pyproject.toml:5',
    ]);
  },
);

test('a per-file ignore that is removed widens no other', async () => {
  const kept = '[lint.per-file-ignores]\n"tests/*.py" = ["D", "FBT"]\n';
  expect(await placesOf({ 'ruff.toml': `${kept}"tasks/*.py" = ["D"]\n` }, { 'ruff.toml': kept })).toEqual([]);
});

test.each([
  ['testifylint', 'enable: [revive]', []],
  ['testifylint', 'enable: [testifylint]', ['.golangci.yml:5']],
  ['testifylint', 'default: all', ['.golangci.yml:5']],
  ['govet', 'enable: [revive]', ['.golangci.yml:5']],
])('%s is enabled with an exception, after %j', async (linter, old, expected) => {
  const after = `linters:\n  enable: [revive, ${linter}]\n  settings:\n    ${linter}:\n      disable: [one]\n`;
  expect(await placesOf({ '.golangci.yml': `linters:\n  ${old}\n` }, { '.golangci.yml': after })).toEqual(expected);
});
