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
  [['old-name'], ['new-name'], '', FLAG],
])('the ignored rules go from %j to %j, beside %j', async (old, now, pin, expected) => {
  const filesWith = (rules, pins) => ({ 'ruff.toml': `[lint]\nignore = ${json(rules)}\n`, 'requirements.txt': pins });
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
  ['strict = True\nexclude = src\n', []],
])('a switch is set to false for a module, after %j', async (old, expected) => {
  const now = `[mypy]\n${old.replace('exclude = src\n', '')}[mypy-src.*]\ndisallow_untyped_defs = False\n`;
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

test.each([
  ['uses: team/shared/.github/workflows/all.yml@v1', []],
  ['steps: [run: bundle exec other]', FLAG],
  ['steps: [run: bundle exec publish]', DENY],
])('a job gives way to one with %j', async (body, expected) => {
  const written = { [CI]: `on: pull_request\njobs:\n  all:\n    ${body}\n` };
  expect(await decisionsOn({ [CI]: workflow('mypy') }, written)).toEqual(expected);
});

test.each([
  ['pytest', FLAG],
  ['pytest -k a', DENY],
])('a workflow is deleted, and another service runs %j', async (command, expected) => {
  const before = { [CI]: workflow('pytest'), '.circleci/config.yml': `steps:\n  - run: ${command}\n` };
  expect(await decisionsOn(before, { [CI]: null })).toEqual(expected);
});

test.each([
  ['flake8', []],
  ['pytest', FLAG],
])('one of two workflows that run %j is deleted', async (command, expected) => {
  const before = { [CI]: workflow(command), '.github/workflows/other.yml': workflow(command) };
  expect(await decisionsOn(before, { [CI]: null })).toEqual(expected);
});

test.each([
  ['shared/base.json', FLAG],
  ['./base', DENY],
])('`strict` is removed from settings that extend %j', async (base, expected) => {
  const before = { 'base.json': '{}', 'tsconfig.json': json({ extends: base, strict: true }) };
  expect(await decisionsOn(before, { 'tsconfig.json': json({ extends: base }) })).toEqual(expected);
});

test.each([
  ['tests/*', []],
  ['./examples', []],
  ['src/*', FLAG],
  ['{src,tests}/*', FLAG],
  ['!**/tests/*', FLAG],
])('a rule is switched off for %j', async (pattern, expected) => {
  const overrides = [{ files: [pattern], rules: { a: 'off' } }];
  expect(await decisionsOn({ '.eslintrc.json': '{}' }, { '.eslintrc.json': json({ overrides }) })).toEqual(expected);
  const ignores = `[lint.per-file-ignores]\n"${pattern}" = ["E1"]\n`;
  expect(await decisionsOn({ 'ruff.toml': '[lint]\n' }, { 'ruff.toml': ignores })).toEqual(expected);
});

test.each([
  ['[tool.ruff]\nexclude = ["tests"]\n', []],
  ['[tool.ruff]\nexclude = ["src"]\n', DENY],
  ['[tool.ruff]\nexclude = ["src"]\nselect = ["E"]\n', FLAG],
])('a manifest gains %j', async (table, expected) => {
  expect(await decisionsOn({ 'pyproject.toml': '[a]\n' }, { 'pyproject.toml': `[a]\n${table}` })).toEqual(expected);
});
