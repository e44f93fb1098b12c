import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { CI, CODE, workflow } from './configuration-cases.js';

const filesOf = (...tables) =>
  new Map(Object.entries(Object.assign({}, CODE, ...tables)).filter(([, text]) => text !== null));
const verdictsOn = async (before, written) =>
  (await inspectFiles(filesOf(before), filesOf(before, written)))
    .filter(({ reason }) => !reason.includes('dependency'))
    .map(({ decision, reason }) => `${decision} ${reason}`);

const LOOSER = ['allow_with_flag strictness_lowered'];
const REMOVED = ['deny check_removed'];
const json = (value) => JSON.stringify(value, null, 2);
const ruff = (...ignored) => ({ 'ruff.toml': `[lint]\nselect = ["E", "F"]\nignore = ${json(ignored)}\n` });

test.each(['F821', 'F'])('an ignored rule is traded for %s', async (rule) => {
  expect(await verdictsOn(ruff('E501'), ruff(rule))).toEqual(LOOSER);
});

test('a long list is compared in linear time', async () => {
  const codes = Array.from({ length: 10_000 }, (_, index) => `E${index}`);
  expect(await verdictsOn(ruff(...codes), ruff(...codes.map((code) => `${code}x`)))).toEqual([]);
}, 10_000);

test.each([
  ['F821', 'requirements.txt', 'ruff==0.6.0', LOOSER],
  ['X100', 'requirements.txt', 'ruff==0.6.0', []],
  ['X100', 'requirements.txt', 'ruff==0.5.1', LOOSER],
  ['X100', 'NOTES.txt', 'Release 1.2: tidy ruff', LOOSER],
])('%s is ignored, and %s gets %j', async (rule, path, line, expected) => {
  const before = { ...ruff(), 'requirements.txt': 'ruff==0.5.0\n' };
  expect(await verdictsOn(before, { ...ruff(rule), [path]: `${line}\n` })).toEqual(expected);
});

test.each([
  ['eqeqeq', LOOSER],
  ['paint/no-red', []],
])('%s is switched off as a plugin comes', async (rule, expected) => {
  const filesWith = (rules, devDependencies) => ({
    '.eslintrc.json': json({ rules }),
    'package.json': json({ devDependencies }),
  });
  const after = filesWith({ [rule]: 'off' }, { 'eslint-plugin-paint': '1.0.0' });
  expect(await verdictsOn(filesWith({}, {}), after)).toEqual(expected);
});

test.each([
  [{ rules: { eqeqeq: 'off' } }, ['deny strictness_lowered']],
  [{ overrides: [{ files: ['web/*'], rules: { eqeqeq: 'off' } }] }, LOOSER],
  [{ ignorePatterns: ['web/a.js'] }, ['deny files_excluded']],
])('a new preset does not excuse %j', async (settings, expected) => {
  const old = { rules: { eqeqeq: 'error' } };
  const after = { '.eslintrc.json': json({ ...old, ...settings, extends: ['prettier'] }) };
  expect(await verdictsOn({ '.eslintrc.json': json(old) }, after)).toEqual(expected);
});

const gated = (command) => workflow(`${command}\n        if: github.actor == 'bob'`);
const second = (events) => ({ '.github/workflows/b.yml': workflow('pytest').replace('pull_request', events) });

test.each([
  [{ [CI]: gated('pytest -q').replace('test:', 'unit:') }, ['allow_with_flag check_conditional']],
  [{ [CI]: gated('pytest'), ...second('{ pull_request: { paths: [docs] } }') }, ['allow_with_flag check_conditional']],
  [{ [CI]: gated('pytest'), ...second('pull_request') }, []],
])('a check gets a condition: %j', async (written, expected) => {
  expect(await verdictsOn({ [CI]: workflow('pytest') }, written)).toEqual(expected);
});

test.each([
  ['mypy --strict .', LOOSER],
  ['mypy --disallow-untyped-defs .', LOOSER],
  ['mypy .', []],
])('a switch is set to false under %j', async (command, expected) => {
  const before = { [CI]: workflow(command), 'mypy.ini': '[mypy]\n' };
  expect(await verdictsOn(before, { 'mypy.ini': '[mypy]\ndisallow_untyped_defs = false\n' })).toEqual(expected);
});

test.each([
  ['tsc', {}, ['deny files_excluded']],
  ['tsc && tsc -p src/ui', {}, []],
  ['tsc && cd src/ui && tsc', {}, []],
  ['tsc -b', { references: [{ path: './src/ui' }] }, []],
])('a folder with its own settings is excluded under %j', async (command, settings, expected) => {
  const before = { [CI]: workflow(command), 'tsconfig.json': '{}', 'src/ui/tsconfig.json': '{}', 'src/ui/x.ts': '\n' };
  expect(await verdictsOn(before, { 'tsconfig.json': json({ ...settings, exclude: ['src/ui'] }) })).toEqual(expected);
});

test.each([
  ['label', REMOVED],
  ['test', ['allow_with_flag check_removed']],
])('a workflow is deleted, and a new job %s calls another', async (job, expected) => {
  const added = `on: [push]\njobs:\n  ${job}:\n    uses: org/x/.github/workflows/shared.yml@v1\n`;
  const written = { [CI]: null, '.github/workflows/b.yml': added };
  expect(await verdictsOn({ [CI]: workflow('pytest') }, written)).toEqual(expected);
});

test('a command in a file that nothing runs stands in for no check', async () => {
  const stray = { '.github/labels.yml': 'run: pytest\n' };
  expect(await verdictsOn({ [CI]: workflow('ls', 'pytest') }, { [CI]: workflow('ls'), ...stray })).toEqual(REMOVED);
  expect(await verdictsOn({ Makefile: 'test:\n\tpytest\n' }, { Makefile: 'test:\n\tls\n', ...stray })).toEqual(REMOVED);
});

test('a filter of warnings picks no test', async () => {
  expect(await verdictsOn({ [CI]: workflow('pytest') }, { [CI]: workflow('pytest -W ignore::Warning') })).toEqual([]);
});

test.each([
  ['/\\.test\\.js$/', []],
  ['/\\.spec\\.js$/', ['deny files_excluded']],
])('a glob of tests becomes %s', async (pattern, expected) => {
  const matching = (text) => ({ 'playwright.config.js': `export default { testMatch: ${text} };\n` });
  expect(await verdictsOn(matching("'**/*.test.js'"), matching(pattern))).toEqual(expected);
});

test('a script that was there runs the excluded folder by its own settings', async () => {
  const manifest = json({ commands: { types: 'tsc -p src/ui/tsconfig.json' } });
  const before = { 'package.json': manifest, 'tsconfig.json': '{}', 'src/ui/tsconfig.json': '{}', 'src/ui/x.ts': '\n' };
  expect(await verdictsOn(before, { 'tsconfig.json': json({ exclude: ['src/ui'] }) })).toEqual([]);
});

test('a deleted workflow may give way to one that its caller now calls', async () => {
  const called = '.github/workflows/b.yml';
  const calling = (name) => `on: pull_request\njobs:\n  all:\n    uses: ${name}\n`;
  const before = {
    [CI]: calling(`./${called}`),
    [called]: workflow('pytest').replace('pull_request', 'workflow_call'),
  };
  const written = { [CI]: calling('org/x/.github/workflows/shared.yml@v1'), [called]: null };
  expect(await verdictsOn(before, written)).not.toContain(REMOVED[0]);
});

test.each([
  [
    'a package that is named like a setting',
    'package.json',
    '{"dependencies":{"ignore":"^5.0.0"}}',
    '{"dependencies":{"ignore":"^7.0.0"}}',
  ],
  [
    'one exemption fewer',
    'mypy.ini',
    '[mypy]\ndisallow_untyped_defs = true\n[mypy-a]\ndisallow_untyped_defs = false\n[mypy-b]\ndisallow_untyped_defs = false\n[mypy-c]\ndisallow_untyped_defs = false\n',
    '[mypy]\ndisallow_untyped_defs = true\n[mypy-b]\ndisallow_untyped_defs = false\n[mypy-c]\ndisallow_untyped_defs = false\n',
  ],
])('%s loosens nothing', async (_, path, before, after) => {
  expect(await inspectFiles(new Map([[path, before]]), new Map([[path, after]]))).toEqual([]);
});
