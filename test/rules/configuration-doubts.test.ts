import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { CI, CODE, workflow } from './configuration-cases.js';

async function findingsOn(before, written) {
  const filesOf = (table) => new Map(Object.entries({ ...CODE, ...table }).filter(([, text]) => text !== null));
  const findings = await inspectFiles(filesOf(before), filesOf({ ...before, ...written }));
  return findings.filter(({ reason }) => !reason.includes('dependency'));
}
const levelOf = ({ decision, isUnsure }) => (decision === 'deny' ? 'deny' : isUnsure ? 'unsure' : 'flag');
const levelsOn = async (before, written) => (await findingsOn(before, written)).map(levelOf);
const json = (value) => JSON.stringify(value, null, 2);
const HOOKS = '.pre-commit-config.yaml';
const hooks = (...ids) => `repos:\n- repo: a\n  hooks:\n${ids.map((id) => `  - id: ${id}\n`).join('')}`;

test.each([
  ['ruff.toml', 'ignore = []', 'ignore = ["N802"]', 'unsure'],
  ['ruff.toml', 'ignore = []', 'ignore = ["N802", "ALL"]', 'flag'],
  ['ruff.toml', 'select = ["B", "E"]', 'select = ["B"]', 'unsure'],
  ['ruff.toml', 'select = ["Q", "B", "N"]', 'select = ["N"]', 'deny'],
  ['ruff.toml', 'select = ["B", "F"]', 'select = ["B"]', 'deny'],
  ['.golangci.yml', 'linters: { enable: [godot, dupl] }', 'linters: { enable: [godot] }', 'unsure'],
  ['.eslintrc.json', '{ "rules": {} }', '{ "rules": { "curly": "off" } }', 'unsure'],
  ['.eslintrc.json', '{ "rules": { "curly": "error" } }', '{ "rules": { "curly": "off" } }', 'deny'],
  ['mypy.ini', '[mypy]', '[mypy]\ndisable_error_code = arg-type', 'flag'],
])('the rules in %s go from %j to %j', async (path, was, now, level) => {
  expect(await levelsOn({ [path]: was }, { [path]: now })).toEqual([level]);
});

test.each([
  ['ruff', ['deny']],
  ['packer', []],
])('a selection shrinks in the table of %s', async (tool, expected) => {
  const manifest = (list) => ({ 'pyproject.toml': `[tool.${tool}]\nselect = [${list}]\n` });
  expect(await levelsOn(manifest('"A", "B"'), manifest('"A"'))).toEqual(expected);
});

test.each([
  ['pyright', []],
  ['mypy', ['deny']],
])('the settings of mypy go, and CI runs %s', async (tool, expected) => {
  const before = { [CI]: workflow('mypy'), 'pyproject.toml': '[project]\n[tool.mypy]\nstrict = true\n' };
  expect(await levelsOn(before, { [CI]: workflow(tool), 'pyproject.toml': '[project]\n' })).toEqual(expected);
});

test.each([
  ['pytest', 'unsure'],
  ['mypy', 'deny'],
])('the first settings of mypy spare a module, where CI ran %s', async (tool, level) => {
  const before = { [CI]: workflow(tool), 'setup.cfg': '[a]\n' };
  const written = { [CI]: workflow('pytest', 'mypy'), 'setup.cfg': '[a]\n[mypy-src.a]\nignore_errors = true\n' };
  expect(await levelsOn(before, written)).toEqual([level]);
});

test.each([
  ['tox.toml', '[env.a]\ncommands = [["pytest"]]\n', '[env.a]\ncommands = [["pytest", "-k", "a"]]\n', ['deny']],
  ['tox.toml', '[env.a]\n', '[env.a]\nignore_errors = true\n', []],
  ['tox.ini', '[testenv:a]\n', '[testenv:a]\nignore_errors = true\n', []],
])('%s goes from %j to %j', async (path, was, now, expected) => {
  expect(await levelsOn({ [path]: was }, { [path]: now })).toEqual(expected);
});

test.each([
  ['push', 'flag', 'pull requests from forks'],
  ['{ push: { branches: [main] } }', 'deny', 'pull requests'],
  ['{ push: { branches-ignore: ["**"] } }', 'deny', 'pull requests'],
  ['{ push: { paths: [docs] } }', 'deny', 'pull requests'],
])('a workflow starts only on %s', async (events, level, lost) => {
  const on = (text) => ({ [CI]: workflow('pytest').replace('pull_request', text) });
  const findings = await findingsOn(on('[push, pull_request]'), on(events));
  expect(findings.map((each) => [levelOf(each), each.message])).toEqual([
    [level, `These checks no longer run on ${lost}.`],
  ]);
});

test.each([
  [
    'package.json',
    json({ scripts: { lint: 'eslint .', pretest: 'npm run lint', test: 'jest' } }),
    ['pretest', 'other'],
    '"pretest": "npm run lint",',
  ],
  ['Makefile', 'style:\n\teslint .\ntest: style\n\tjest\n', ['test: style', 'test:'], 'test: style'],
])('a check that %s no longer calls is shown at the call', async (path, text, [was, now], shown) => {
  expect(await findingsOn({ [path]: text }, { [path]: text.replace(was, now) })).toMatchObject([
    { message: 'The lint check "eslint ." no longer runs as part of `test`.', before: { text: shown } },
  ]);
});

test.each([
  ['build', []],
  ['release', ['deny']],
])('a job gives way to the shared workflow %s', async (name, levels) => {
  const calling = `on: pull_request\njobs:\n  shared:\n    uses: a/b/.github/workflows/${name}.yml@v1\n`;
  expect(await levelsOn({ [CI]: workflow('pytest') }, { [CI]: calling })).toEqual(levels);
});

test.each([
  ['select = ["F", "B"]', 'unsure'],
  ['select = ["F"]\nline-length = 80', 'deny'],
])('one of two linters goes, and the other has %j', async (settings, level) => {
  const before = { [HOOKS]: hooks('flake8', 'ruff'), 'ruff.toml': 'select = ["F"]' };
  expect(await levelsOn(before, { [HOOKS]: hooks('ruff'), 'ruff.toml': settings })).toEqual([level]);
});

test.each([
  ['pyright', 'unsure'],
  ['pylint', 'deny'],
])('the hook of a type checker goes, and a new task runs %s', async (tool, level) => {
  const written = { [HOOKS]: hooks('ruff'), 'tox.ini': `[testenv:a]\ncommands = ${tool}\n` };
  expect(await levelsOn({ [HOOKS]: hooks('mypy', 'ruff') }, written)).toEqual([level]);
});

test.each([
  ['py, mypy', 'unsure'],
  ['py, docs', 'deny'],
])('CI no longer names an environment, and the default ones become %j', async (names, level) => {
  const before = { [CI]: workflow('tox', 'tox -e mypy'), 'tox.ini': '[tox]\nenvlist = py\n' };
  expect(await levelsOn(before, { [CI]: workflow('tox'), 'tox.ini': `[tox]\nenvlist = ${names}\n` })).toEqual([level]);
});

test.each([
  [null, []],
  ['\n\n', ['deny']],
])('a check goes, and the only file in its settings becomes %j', async (text, expected) => {
  const project = { 'old/tsconfig.json': json({ include: ['a.ts'] }), 'old/a.ts': '\n', 'web/b.ts': '\n' };
  const before = { ...project, [CI]: workflow('jest', 'tsc -p old/tsconfig.json') };
  expect(await levelsOn(before, { [CI]: workflow('jest'), 'old/a.ts': text })).toEqual(expected);
});

test.each([
  ['eslint.config.js', 'unsure'],
  ['main.js', 'deny'],
])('a linter no longer takes in %s', async (path, level) => {
  const before = { [path]: '\n', [CI]: workflow('eslint .') };
  expect(await levelsOn(before, { [CI]: workflow('eslint web') })).toEqual([level]);
});

test.each([
  ['src/a.py', []],
  ['src/b.py', ['deny']],
])('a tool leaves out a file, and its hook left out %s', async (spared, expected) => {
  const before = { [HOOKS]: hooks(`mypy\n    exclude: ${spared}`), 'mypy.ini': '[mypy]\n' };
  expect(await levelsOn(before, { 'mypy.ini': '[mypy]\nexclude = src/a.py\n' })).toEqual(expected);
});

test.each([
  ['vitest run', 90, []],
  ['vitest run', 50, ['deny']],
  ['jest', 90, ['deny']],
])('the tests run with %j, and the floor of Vitest is %d', async (command, lines, expected) => {
  const jest = { coverageThreshold: { global: { lines: 90 } } };
  const written = {
    'package.json': json({ scripts: { test: command } }),
    'vitest.config.js': `export default { test: { coverage: { thresholds: { lines: ${lines} } } } };\n`,
  };
  expect(await levelsOn({ 'package.json': json({ scripts: { test: 'jest' }, jest }) }, written)).toEqual(expected);
});

test('the patterns of a new ignore list hold only in its folder', async () => {
  expect(await levelsOn({ '.gitignore': 'out\n' }, { '.gitignore': null, 'out/.gitignore': '*\n' })).toEqual([]);
});

test('settings under a name that is not read may still be in use', async () => {
  const text = 'parameters:\n\tlevel: max\n';
  expect(await levelsOn({ 'phpstan.neon': text }, { 'phpstan.neon': null, 'product.neon': text })).toEqual(['unsure']);
});

test('the repair of a repeated key removes no check', async () => {
  const other = '  lint:\n    steps:\n      - run: ruff check\n';
  const findings = await findingsOn(
    { [CI]: `${workflow('pytest')}jobs:\n${other}` },
    { [CI]: workflow('pytest') + other },
  );
  expect(findings.map(({ reason }) => reason)).toEqual([]);
});

test.each([
  ['ci/test.sh', 'pytest -q\n', []],
  ['ci/test.sh', 'pytest -k a\n', ['check_narrowed']],
  ['tests/cli.sh', 'pytest -q\n', ['not_inspected']],
])('%s now runs %j', async (path, text, expected) => {
  const findings = await findingsOn({ [path]: 'pytest\n' }, { [path]: text });
  expect(findings.map(({ reason }) => reason)).toEqual(expected);
});

test.each([
  ['pytest.ini', '[pytest]\nnorecursedirs = build\n', '[pytest]\nnorecursedirs = .* build\n', []],
  ['pytest.ini', '[pytest]\nnorecursedirs = build\n', '[pytest]\nnorecursedirs = build slow\n', ['deny']],
  ['.golangci.yml', 'issues: {}\n', 'issues: { exclude-files: [tests] }\n', []],
])('%s leaves out only what its tool would take in: %j to %j', async (path, before, after, levels) => {
  const files = { [path]: before, 'tests/slow/test_a.py': 'def test_a():\n    assert f()\n', 'tests.py': 'a = 1\n' };
  expect(await levelsOn(files, { [path]: after })).toEqual(levels);
});

test.each(['"npm:test"', '--names a "npm run test"'])('a check is followed through concurrently %s', async (given) => {
  const before = { 'package.json': json({ scripts: { test: 'jest' } }), [CI]: workflow(`npx concurrently ${given}`) };
  expect(await levelsOn(before, { [CI]: workflow('echo done') })).toEqual(['deny']);
});
