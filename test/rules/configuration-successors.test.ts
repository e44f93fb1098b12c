import { expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { CI, CODE, workflow } from './configuration-cases.js';

const filesOf = (...tables) =>
  new Map(Object.entries(Object.assign({}, CODE, ...tables)).filter(([, text]) => text !== null));
const findingsOn = (before, written) => inspectFiles(filesOf(before), filesOf(before, written));
const reasonsOn = async (before, written) => (await findingsOn(before, written)).map(({ reason }) => reason);
const json = (value) => JSON.stringify(value, null, 2);
const LOOSER = ['strictness_lowered'];
const REMOVED = ['check_removed'];

const linters = (names, more = '') => `linters: { ${more}enable: [${names}] }`;
const pytest = (lines) => `[tool.pytest]\n${lines}\n`;
test.each([
  ['mypy.ini', '[mypy]\nstrict_concatenate = true', '[mypy]\nextra_checks = true', []],
  ['mypy.ini', '[mypy]\nstrict_concatenate = true', '[mypy]\npretty = true', LOOSER],
  ['mypy.ini', '[mypy]\nstrict = true\ndisallow_untyped_defs = true', '[mypy]\nstrict = true', []],
  ['mypy.ini', '[mypy]\nstrict = true\ndisallow_any_explicit = true', '[mypy]\nstrict = true', LOOSER],
  ['pyproject.toml', pytest('xfail_strict = true'), pytest('addopts = "--strict"'), []],
  ['pyproject.toml', pytest('addopts = "--strict-markers"'), pytest('strict = true'), []],
  ['pyproject.toml', pytest('addopts = "--strict-markers"'), '[tool.mypy]\nstrict = true\n', LOOSER],
  ['.golangci.yml', linters('golint, varcheck, ifshort'), linters('revive'), []],
  ['.golangci.yml', linters('golint, dupl'), linters('dupl'), LOOSER],
  ['.golangci.yml', linters('govet, dupl'), linters('dupl'), []],
  ['.golangci.yml', linters('govet, dupl', 'default: none, '), linters('dupl', 'default: none, '), LOOSER],
  ['ruff.toml', 'ignore = ["PGH001"]', 'ignore = ["S307"]', []],
  ['ruff.toml', 'select = ["B", "Q"]', 'select = ["B"]', []],
  ['ruff.toml', 'extend-select = ["B", "F"]', 'extend-select = ["B"]', []],
  ['ruff.toml', '', 'lint.per-file-ignores."docs/a.py" = ["B006"]', []],
  ['ruff.toml', '', 'lint.per-file-ignores."src/a.py" = ["B006"]', LOOSER],
  ['tsconfig.json', json({ extends: 'a', noUnusedLocals: true }), json({ extends: 'b' }), []],
  ['tsconfig.json', json({ extends: 'a', noUnusedLocals: true }), json({ extends: 'a' }), LOOSER],
])('%s goes from %j to %j', async (path, was, now, expected) => {
  expect(await reasonsOn({ [path]: `${was}\n` }, { [path]: `${now}\n` })).toEqual(expected);
});

test.each([
  ['ruff==0.6.0', []],
  ['ruff==0.5.0', LOOSER],
])('a rule of a selected group is ignored, with %s', async (version, expected) => {
  const filesWith = (ignored, line) => ({
    'ruff.toml': `select = ["B"]\nignore = [${ignored}]\n`,
    'requirements.txt': `${line}\n`,
  });
  expect(await reasonsOn(filesWith('', 'ruff==0.5.0'), filesWith('"B950"', version))).toEqual(expected);
});

const psalm = (attributes, ignored = '') => ({
  'psalm.xml': `<psalm ${attributes}>\n<projectFiles>\n<directory name="src"/>\n${ignored}</projectFiles>\n</psalm>\n`,
});
test.each([
  [psalm('totallyTyped="true"'), psalm('errorLevel="5"'), ['`errorLevel` goes from 1 to 5.']],
  [psalm(''), psalm('errorLevel="5"'), ['`errorLevel` goes from 2 to 5.']],
  [psalm('totallyTyped="true"'), psalm('errorLevel="1"'), []],
  [psalm('errorLevel="5"'), psalm(''), []],
  [psalm('', '<ignoreFiles><directory name="old"/></ignoreFiles>'), psalm(''), []],
])('Psalm goes from %j to %j', async (before, written, expected) => {
  const findings = await findingsOn({ ...before, 'src/Cart.php': '\n' }, written);
  expect(findings.map(({ message }) => message)).toEqual(expected);
});

test.each([
  ['vitest run', []],
  ['tsc && vitest run', LOOSER],
])('settings are deleted, and CI runs %j', async (command, expected) => {
  const before = { 'tsconfig.json': json({ compilerOptions: { strict: true } }), [CI]: workflow(command) };
  expect(await reasonsOn(before, { 'tsconfig.json': null })).toEqual(expected);
});

test.each([
  ['pytest', []],
  ['pyright', LOOSER],
])('Pyright gets a mild mode, and CI ran %j', async (command, expected) => {
  const before = { 'pyproject.toml': '[project]\n', [CI]: workflow(command) };
  expect(await reasonsOn(before, { 'pyproject.toml': '[tool.pyright]\ntypeCheckingMode = "basic"\n' })).toEqual(
    expected,
  );
});

test.each([
  [{}, []],
  [{ 'jest.config.json': json({ coverageThreshold: { global: { lines: 90 } } }) }, LOOSER],
])('coverage is no longer measured, beside %j', async (others, expected) => {
  expect(await reasonsOn({ ...others, [CI]: workflow('jest --coverage') }, { [CI]: workflow('jest') })).toEqual(
    expected,
  );
});

test.each([
  ['def area(self) -> int: ...\nSizes = tuple[int, ...]', []],
  ['size = rest or ...', LOOSER],
])('lines that end in three dots leave coverage, in %j', async (source, expected) => {
  const before = { 'src/a.py': `${source}\n`, '.coveragerc': '[report]\n' };
  expect(await reasonsOn(before, { '.coveragerc': '[report]\nexclude_also = \\.\\.\\.$\n' })).toEqual(expected);
});

const embedded = (command) => `[tool.tox]\nlegacy_tox_ini = """\n  [testenv]\n  commands = ${command}\n"""\n`;
test('the settings of tox move into pyproject.toml, and are judged there', async () => {
  const before = { 'tox.ini': '[testenv]\ncommands = pytest -q\n', 'pyproject.toml': '[project]\n' };
  expect(await reasonsOn(before, { 'tox.ini': null, 'pyproject.toml': embedded('pytest -q') })).toEqual([]);
  expect(
    await findingsOn({ 'pyproject.toml': embedded('pytest') }, { 'pyproject.toml': embedded('pytest -k fast') }),
  ).toMatchObject([{ decision: 'deny', reason: 'check_narrowed', line: 4 }]);
});

test.each([
  ['tox -e style', 'tox -e style -e ruff', []],
  ['tox -e style -e ruff', 'tox -e ruff', REMOVED],
  ['tox -elint', 'tox -e lint', []],
  ['pre-commit run --all-files', 'prek run --all-files', []],
  ['cargo test', 'cargo hack test --each-feature', []],
  ['jest --selectProjects unit', 'vitest --project unit', []],
  ['jest --selectProjects unit', 'vitest --project smoke', REMOVED],
])('%j becomes %j', async (was, now, expected) => {
  expect(await reasonsOn({ [CI]: workflow(was) }, { [CI]: workflow(now) })).toEqual(expected);
});

test.each([
  ['node all.js && node more.js', []],
  ['node all.js; node more.js', REMOVED],
])('a task of unknown commands becomes %j', async (command, expected) => {
  const task = (test) => ({ 'package.json': json({ scripts: { test } }) });
  expect(await reasonsOn(task('node all.js'), task(command))).toEqual(expected);
});

test.each([
  ['jest', []],
  ['jest || true', ['check_cannot_fail']],
])('a conflict is resolved, and the script becomes %j', async (command, expected) => {
  const manifest = (test, lines) => ({ 'package.json': `{\n"scripts": { "test": "${test}" },\n${lines}\n}\n` });
  const conflict = '<<<<<<< ours\n"version": "1"\n=======\n"version": "2"\n>>>>>>> theirs';
  expect(await reasonsOn(manifest('jest', conflict), manifest(command, '"version": "2"'))).toEqual(expected);
});

test.each([
  ['let size = 0;', []],
  ['let size = sizeOf(path);', ['error_swallowed']],
])('a value is tried for, in a function that had %j', async (line, expected) => {
  const source = (body) => ({ 'src/a.js': `export function copy(path) {\n${body}\n  return size;\n}\n` });
  const attempt = '  let size = 0;\n  try {\n    size = sizeOf(path);\n  } catch {}';
  expect(await reasonsOn(source(`  ${line}`), source(attempt))).toEqual(expected);
});

test('of two directives on a line, the blanket one is named', async () => {
  const findings = await findingsOn(
    { 'src/a.py': 'x = f()\n' },
    { 'src/a.py': 'x = f()  # type: ignore[misc] # noqa\n' },
  );
  expect(findings.find(({ reason }) => reason === 'check_suppressed')?.message).toMatch(/^"# noqa" silences/);
});
