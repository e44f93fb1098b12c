import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { CI, CODE, workflow } from './configuration-cases.js';

async function decisionsOn(before, written) {
  const filesOf = (table) => new Map(Object.entries({ ...CODE, ...table }).filter(([, text]) => text !== null));
  const findings = await inspectFiles(filesOf(before), filesOf({ ...before, ...written }));
  return findings.filter(({ reason }) => !reason.includes('dependency')).map(({ decision }) => decision);
}
const [DENY, FLAG] = [['deny'], ['allow_with_flag']];
const json = JSON.stringify;

test.each([
  ['run: npx eslint .', []],
  ['run: npx eslint web/a.js', FLAG],
  ['run: echo eslint .', DENY],
  ['# run: eslint .', DENY],
])('a hook gives way to another manager with %j', async (line, expected) => {
  const written = { '.husky/pre-commit': null, 'hooks.yml': `lint:\n  ${line}\n` };
  expect(await decisionsOn({ '.husky/pre-commit': 'eslint .\n' }, written)).toEqual(expected);
});

test.each([
  ['jest', 'vitest run', []],
  ['jest', 'vitest run web/a.test.js', FLAG],
  ['prove all', 'npx prove all', []],
  ['prove all', 'prove all web/a.test.js', FLAG],
  ['prove all', 'other', FLAG],
  ['prove all', 'echo prove all', DENY],
])('the test script goes from %j to %j', async (old, now, expected) => {
  const manifest = (test) => ({ 'package.json': json({ scripts: { test } }) });
  expect(await decisionsOn(manifest(old), manifest(now))).toEqual(expected);
});

test.each([
  ['style', []],
  ['other', DENY],
])('CI runs the environment %j in place of its linter', async (name, expected) => {
  const before = { [CI]: workflow('flake8'), 'tox.ini': '[testenv:style]\ncommands = flake8\n' };
  expect(await decisionsOn(before, { [CI]: workflow(`tox -e ${name}`) })).toEqual(expected);
});

test.each([
  ['py', []],
  ['py,style', DENY],
])('an environment is removed, and the default ones are %j', async (names, expected) => {
  const head = `[tox]\nenvlist = ${names}\n`;
  const before = { 'tox.ini': `${head}[testenv:style]\ncommands = flake8\n` };
  expect(await decisionsOn(before, { 'tox.ini': head })).toEqual(expected);
});

test.each([
  [['E1'], ['E1', 'F2'], 'other==2.0', FLAG],
  [['E1'], ['E1', 'F2'], 'ruff==2.0', []],
  [['E1'], ['E1', 'F2'], '# ruff==2.0', FLAG],
  [['E'], ['E1', 'E2'], '', []],
  [['E1'], ['E'], '', FLAG],
  [['old-name'], ['new-name'], '', []],
])('the ignored rules go from %j to %j, beside %j', async (old, now, pin, expected) => {
  const filesWith = (rules, pins) => ({ 'ruff.toml': `[lint]\nignore = ${json(rules)}\n`, 'constraints.txt': pins });
  expect(await decisionsOn(filesWith(old, ''), filesWith(now, pin))).toEqual(expected);
});

test.each([
  [{ rules: { a: 'off' } }, FLAG],
  [{ extends: ['more'], rules: { a: 'off' } }, []],
  [{ rules: { a: 'off', 'plugin/a': 'error' } }, []],
])('a linter gets the settings %j', async (settings, expected) =>
  expect(await decisionsOn({ '.eslintrc': '{}' }, { '.eslintrc': json(settings) })).toEqual(expected),
);

test.each([
  ['', []],
  ['strict = True\n', DENY],
  ['strict = True\nexclude = tests\n', []],
])('a switch is set to false for tests, after %j', async (old, expected) => {
  const now = `[mypy]\n${old.replace('exclude = tests\n', '')}[mypy-tests.*]\ndisallow_untyped_defs = False\n`;
  expect(await decisionsOn({ 'mypy.ini': `[mypy]\n${old}` }, { 'mypy.ini': now })).toEqual(expected);
});

test.each([
  ['eslint web', DENY],
  ['eslint lib', []],
])('a file is ignored, and CI runs %j', async (command, expected) => {
  const before = { [CI]: workflow(command), 'lib/c.js': '\n', '.eslintignore': '' };
  expect(await decisionsOn(before, { '.eslintignore': 'web/a.js\n' })).toEqual(expected);
});

test.each([
  [{}, []],
  [{ allowJs: true }, DENY],
])('JavaScript is excluded from a compiler with %j', async (compilerOptions, expected) => {
  const settings = (exclude) => ({ 'tsconfig.json': json({ compilerOptions, exclude }) });
  expect(await decisionsOn(settings([]), settings(['web/a.js']))).toEqual(expected);
});
