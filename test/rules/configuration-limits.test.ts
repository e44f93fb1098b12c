import { describe, expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { CI, CODE, workflow } from './configuration-cases.js';

// Where an excuse for an edit to the checks ends, and where the proof against one does.

const filesOf = (...tables) =>
  new Map(Object.entries(Object.assign({}, CODE, ...tables)).filter(([, text]) => text !== null));
const saidOf = async (before, written) =>
  (await inspectFiles(filesOf(before), filesOf(before, written))).map(
    ({ decision, reason }) => `${decision === 'deny' ? 'deny' : 'flag'} ${reason}`,
  );
const json = (value) => JSON.stringify(value, null, 2);
const scripts = (table, rest = {}) => ({ 'package.json': json({ scripts: table, ...rest }) });
const ci = (...jobs) => ({ [CI]: `on: pull_request\njobs:\n${jobs.join('')}` });
const job = (name, commands, head = '') =>
  `  ${name}:\n    runs-on: ubuntu-latest\n${head}    steps:\n${commands.map((each) => `      - run: ${each}\n`).join('')}`;

describe('a test file that moves', () => {
  const SUITES = {
    js: "it('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n",
    py: 'def test_adds():\n    assert add(1, 2) == 3\n',
  };
  const move = (settings, from, to) => {
    const text = SUITES[from.slice(-2)];
    const others = { 'test/more.test.js': '\n', 'tests/unit/test_more.py': '\n' };
    return saidOf({ ...others, ...settings, [from]: text }, { [from]: null, [to]: text });
  };
  const vitest = (items) => ({
    ...scripts({ test: 'vitest run' }),
    'vitest.config.ts': `export default { test: { include: [${items}] } };`,
  });
  const mocha = scripts({ test: 'mocha test/*.js' });
  const moveJs = (settings) => move(settings, 'test/sum.test.js', 'test/slow/sum.test.js');

  test.each([
    ['a list with computed items', vitest("...defaults.include, 'test/*.js'")],
    ['a computed pattern', vitest(`'test/*.js', \`\${more}/*.js\``)],
    ['a workspace file', { ...vitest("'test/*.js'"), 'vitest.workspace.ts': "export default ['.', 'test/slow'];" }],
    [
      'the settings of another runner',
      { ...mocha, 'playwright.config.ts': "export default { testDir: 'test/slow' };" },
    ],
    ['a task that is not named for tests', scripts({ test: 'mocha test/*.js', nightly: 'mocha test/*/' })],
    ['a regular expression', scripts({ test: 'jest test/sum "test/s(low|mall)"' })],
    ['what a build writes', scripts({ test: 'mocha test/*.js out/**/*.js' })],
    ['a command that lists files', scripts({ test: 'mocha test/*.js `cat list`' })],
    ['settings that Mocha adds to its operands', { ...mocha, '.mocharc.json': json({ spec: ['test/*/*.js'] }) }],
    ['another CI service', { ...mocha, '.circleci/config.yml': 'steps:\n  - run: npx mocha test/slow\n' }],
    ['a step that is not followed', { ...mocha, [CI]: workflow('grunt slow') }],
    ['a test that loads a folder', { ...mocha, 'test/index.js': "loadAll('./slow');\n" }],
  ])('may still be run through %s', async (_, settings) => {
    expect(await moveJs(settings)).toEqual([]);
  });

  test.each([
    ['plain patterns', vitest("'test/*.js'")],
    ['a linter that names the folder', scripts({ test: 'mocha test/*.js', lint: 'eslint slow' })],
    ['a test that only has the word', { ...mocha, 'test/index.js': 'this.slow(5);\n' }],
  ])('is denied beside %s', async (_, settings) => {
    expect(await moveJs(settings)).toEqual(['deny test_not_collected']);
  });

  test.each([
    [{ [CI]: workflow('pytest tests/unit') }, 'tests/e2e/test_sum.py', ['flag test_not_collected']],
    [{ [CI]: workflow('pytest tests/unit tests/test_sum.py::test_adds') }, 'tests/test_sum.py', []],
    [
      { [CI]: workflow('pytest'), 'pytest.ini': '[pytest]\npython_files = test_*.py unit/*.py\n' },
      'tests/unit/sum_test.py',
      [],
    ],
  ])('beside %j to %s', async (settings, to, expected) => {
    expect(await move(settings, 'tests/unit/test_sum.py', to)).toEqual(expected);
  });
});

describe('a matrix', () => {
  const on = (matrix, ...commands) => ci(job('test', commands, `    strategy:\n      matrix: ${matrix}\n`));
  const when = (command, condition) => `${command}\n        if: ${condition}`;
  const COMPUTED = `"\${{ fromJSON(needs.plan.outputs.leg) }}"`;

  test.each([
    [`{ v: [1], include: [${COMPUTED}] }`, 'matrix.types'],
    [`{ v: [${COMPUTED}] }`, 'matrix.v.types'],
    ["{ v: ['3.1', '3.10'] }", "matrix.v != '3.10'"],
  ])('%s may have a leg that meets %s', async (matrix, condition) => {
    expect(await saidOf(on('{ v: [1] }', 'mypy'), on(matrix, when('mypy', condition)))).toEqual([
      'flag check_conditional',
    ]);
  });

  test('with an empty list is not expanded', async () => {
    const lists = Array.from({ length: 12 }, (_, index) => `a${index}: [1, 2, 3, 4, 5, 6, 7, 8]`);
    expect(await saidOf(on('{}', 'pytest'), on(`{ ${lists}, z: [] }`, 'pytest'))).toEqual([]);
  });

  test.each([
    ['pytest tests/test_a.py', ['flag check_conditional']],
    ['pytest tests', []],
  ])('keeps tests to one leg, and each leg runs %s', async (other, expected) => {
    const beside = (command) => on('{ v: [1, 2] }', command, other);
    expect(await saidOf(beside('pytest tests/e2e'), beside(when('pytest tests/e2e', 'matrix.v == 1')))).toEqual(
      expected,
    );
  });
});

describe('a job that goes', () => {
  const FLAG = ['flag check_removed'];
  const lint = job('lint', ['ruff check']);

  test.each([
    ['label', 'labeler', FLAG],
    ['scan', 'codeql', FLAG],
    ['test', 'python', []],
    ['shared', 'python-tests', []],
  ])('for the job %s that calls %s.yml', async (name, file, expected) => {
    const calling = `  ${name}:\n    uses: team/shared/.github/workflows/${file}.yml@v1\n`;
    expect(await saidOf(ci(job('test', ['pytest']), lint), ci(calling, lint))).toEqual(expected);
  });

  const main = job('main', ['pip install .', 'jest']);
  const FLOOR = { 'jest.config.json': json({ coverageThreshold: { global: { lines: 90 } } }) };
  test.each([
    [job('other', ['pip install .', 'jest --coverage']), {}, []],
    [job('other', ['pip install .', 'jest --coverage']), FLOOR, FLAG],
    [job('other', ['pip install .[disk]', 'jest']), {}, FLAG],
    [job('other', ['STORE=disk jest']), {}, FLAG],
    [job('other', ['jest'], '    container: alpine\n'), {}, FLAG],
  ])('was %j, beside %j', async (other, files, expected) => {
    expect(await saidOf({ ...files, ...ci(main, other) }, ci(main))).toEqual(expected);
  });

  test.each([
    ['pull_request', []],
    ['{ push: { branches: [main] } }', FLAG],
  ])('is repeated on %s', async (trigger, expected) => {
    const other = { '.github/workflows/other.yml': `on: ${trigger}\njobs:\n${main}` };
    expect(await saidOf({ ...other, ...ci(main, lint) }, ci(lint))).toEqual(expected);
  });
});

test.each([
  ['jest -u && eslint .', 'eslint .', ['deny check_removed']],
  ['jest && jest -u', 'jest', []],
  ['tox -e py -- -ktyping', 'tox -e py', []],
  ['eslint . && jest', 'eslint . && && jest', ['flag not_inspected']],
  ['eslint . && jest', 'eslint . | cat && && jest', ['deny check_cannot_fail', 'flag not_inspected']],
])('the script %j becomes %j', async (was, now, expected) => {
  expect((await saidOf(scripts({ test: was }), scripts({ test: now }))).sort()).toEqual(expected);
});

describe('a setting was in force', () => {
  const [DENY, FLAG] = [['deny strictness_lowered'], ['flag strictness_lowered']];
  const tsconfig = (compilerOptions, rest = {}) => ({ 'tsconfig.json': json({ ...rest, compilerOptions }) });
  const running = (...commands) => ({ [CI]: workflow(...commands) });
  const POE = '[tool.poe.tasks]\ntypes = "mypy ."\n';
  const MYPY = { 'mypy.ini': '[mypy]\nstrict = true\n' };
  const [ANY, BASE] = [tsconfig({ noImplicitAny: true }), tsconfig({}, { extends: './base.json' })];

  test.each([
    ['in a file that stays', { ...tsconfig({ strict: true }), ...running('jest') }, tsconfig({}), DENY],
    [
      'for a task that is not followed',
      { 'pyproject.toml': `[tool.mypy]\nstrict = true\n${POE}`, ...running('pytest', 'poe types') },
      { 'pyproject.toml': POE },
      DENY,
    ],
    [
      'for another CI service',
      { ...MYPY, ...running('pytest'), '.circleci/config.yml': 'steps:\n  - run: mypy .\n' },
      { 'mypy.ini': null },
      FLAG,
    ],
    [
      'for the run that lacks its option',
      { ...tsconfig({ strict: true }), ...running('tsc', 'tsc --strict web/a.js') },
      tsconfig({}),
      DENY,
    ],
    ['and each run has its option', { ...tsconfig({ strict: true }), ...running('tsc --strict') }, tsconfig({}), []],
    ['and a new base lacks it', { ...ANY, 'base.json': '{}' }, BASE, FLAG],
    ['and a new base has it', { ...ANY, 'base.json': json({ compilerOptions: { strict: true } }) }, BASE, []],
    [
      'as an option, and is now set for one module',
      { 'mypy.ini': '[mypy]\n', ...running('mypy --strict src') },
      { 'mypy.ini': '[mypy]\n[mypy-shop]\nstrict = true\n', ...running('mypy src') },
      FLAG,
    ],
    [
      'as a floor that code computes',
      { 'jest.config.js': 'module.exports = { coverageThreshold: limits };', ...running('jest --coverage') },
      running('jest'),
      DENY,
    ],
  ])('%s', async (_, before, written, expected) => {
    expect(await saidOf(before, written)).toEqual(expected);
  });
});
