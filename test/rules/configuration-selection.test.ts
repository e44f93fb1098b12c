import { describe, expect, test } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { CI, CODE, workflow } from './configuration-cases.js';

const filesOf = (...tables) =>
  new Map(Object.entries(Object.assign({}, CODE, ...tables)).filter(([, text]) => text !== null));
const saidOf = async (before, written) =>
  (await inspectFiles(filesOf(before), filesOf(before, written)))
    .filter(({ reason }) => !reason.includes('dependency'))
    .map(({ decision, message }) => `${decision === 'deny' ? 'deny' : 'flag'}: ${message}`);
const json = (value) => JSON.stringify(value, null, 2);
const running = (test, rest = {}) => ({ 'package.json': json({ scripts: { test }, ...rest }) });

describe('a test file that moves', () => {
  const SUITES = {
    js: "it('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n",
    py: 'def test_adds():\n    assert add(1, 2) == 3\n',
  };
  const OTHERS = { 'test/unit/more.test.js': '\n', 'tests/unit/test_more.py': '\n' };
  const move = (settings, from, to, written = {}, text = SUITES[from.slice(-2)]) =>
    saidOf({ ...OTHERS, ...settings, [from]: text }, { [from]: null, [to]: text, ...written });
  const pytest = (lines) => ({ 'pytest.ini': `[pytest]\n${lines}\n`, [CI]: workflow('pytest') });
  const vitest = (settings) => ({
    ...running('vitest run'),
    'vite.config.ts': `export default { test: ${settings} };`,
  });
  const jest = running('jest', { jest: { testMatch: ['<rootDir>/test/unit/**/*.js'] } });
  const mocha = running('mocha --bail test/*.js');

  test.each([
    ['mocha', mocha, 'test/sum.js', 'test/slow/sum.js'],
    ['node', running('node --test test/sum.test.js'), 'test/sum.test.js', 'test/add.test.js'],
    ['jest', jest, 'test/unit/sum.js', 'test/sum.js'],
    ['vitest', vitest("{ include: ['test/**/*.test.js'] }"), 'test/sum.test.js', 'test/sum.spec.js'],
    ['pytest', pytest('testpaths = tests'), 'tests/test_sum.py', 'more/tests/test_sum.py'],
    ['pytest', pytest('testpaths = tests/unit'), 'tests/unit/test_sum.py', 'tests/more/test_sum.py'],
    ['pytest', pytest('testpaths = tests\npython_files = test_*.py'), 'tests/test_sum.py', 'tests/sum_test.py'],
  ])('out of what %s is given is denied', async (runner, settings, from, to) => {
    expect(await move(settings, from, to)).toEqual([`deny: ${from} moved out of the paths that ${runner} is given.`]);
  });

  test.each([
    ['stays inside the glob', mocha, {}, 'test/add.js'],
    ['takes the glob along', mocha, running('mocha --bail test/*.js test/slow/*.js')],
    [
      'goes to another task',
      { 'package.json': json({ scripts: { test: 'mocha test/*.js', 'test:slow': 'mocha test/slow' } }) },
    ],
    ['may go to a runner that finds tests by itself', running('mocha test/*.js && jest')],
    ['is loaded by another test', mocha, { 'test/all.js': "require('./slow/sum');\n" }],
    ['was not taken before', running('mocha test/unit/*.js')],
    ['has a variable for its paths', running('mocha test/*.js $MORE')],
    ['is one of several projects', vitest("{ include: ['test/*.js'], projects: ['test/slow'] }")],
  ])('is allowed where it %s', async (_, settings, written = {}, to = 'test/slow/sum.js') => {
    expect(await move(settings, 'test/sum.js', to, written)).toEqual([]);
  });

  test('is allowed where the paths are left with no file, so that pytest looks everywhere', async () => {
    expect(
      await move(pytest('testpaths = test'), 'test/test_sum.py', 'tests/test_sum.py', {
        'test/unit/more.test.js': null,
      }),
    ).toEqual([]);
  });

  test('is allowed where it holds only helpers', async () => {
    expect(await move(mocha, 'test/sum.js', 'test/lib/sum.js', {}, 'exports.sum = (a, b) => a + b;\n')).toEqual([]);
  });
});

describe('a preset', () => {
  const legacy = (presets, rest = {}) => ({ '.eslintrc.json': json({ extends: presets, ...rest }) });
  const flat = (items, head = '') => ({ 'eslint.config.js': `${head}export default [\n${items.join(',\n')}\n];\n` });
  const lost = (name) => [`flag: The preset \`${name}\` is removed, and nothing takes its place.`];
  const [CORE, TYPED] = ['eslint:recommended', 'plugin:paint/strict'];

  test.each([
    [legacy([CORE, TYPED]), legacy([CORE]), lost(TYPED)],
    [legacy(['plugin:paint/recommended', TYPED]), legacy(['plugin:paint/recommended']), lost(TYPED)],
    [flat(['js.configs.all', '...paint.configs.strict']), flat(['js.configs.all']), lost('paint.configs.strict')],
    [
      running('eslint .', { eslintConfig: { extends: [CORE, TYPED] } }),
      running('eslint .', { eslintConfig: { extends: [CORE] } }),
      lost(TYPED),
    ],
    [legacy([CORE, TYPED]), legacy([CORE, 'prettier']), lost(TYPED)],
    [legacy([CORE, TYPED]), legacy([CORE, 'house-style']), []],
    [legacy([CORE, 'prettier']), legacy([CORE]), []],
    [legacy(['plugin:paint/recommended', TYPED]), legacy([TYPED]), []],
    [legacy([CORE, TYPED]), legacy([CORE], { rules: { 'paint/no-red': 'error' } }), []],
    [legacy([CORE, TYPED]), legacy([CORE], { rules: { 'other/no-red': 'error' } }), lost(TYPED)],
    [flat(['js.configs.all']), flat(['house'], "import house from 'house';\n"), []],
    [legacy([CORE]), { '.eslintrc.json': null, ...flat(['js.configs.recommended']) }, []],
    [
      { ...legacy([CORE, TYPED]), 'package.json': json({ dependencies: { paint: '1' } }) },
      { ...legacy([CORE]), 'package.json': '{}' },
      [],
    ],
  ])('in %j becomes %j', async (before, written, expected) => {
    expect(await saidOf(before, written)).toEqual(expected);
  });
});

describe('a matrix', () => {
  const job = (name, matrix, steps, runner = 'ubuntu-latest') =>
    `  ${name}:\n    runs-on: ${runner}\n    strategy:\n      matrix: ${matrix}\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;
  const ci = (...jobs) => ({ [CI]: `on: pull_request\njobs:\n${jobs.join('')}` });
  const expression = (name) => `\${{ matrix.${name} }}`;
  const on = (matrix, steps = ['run: pytest']) => job('test', matrix, steps, expression('os'));
  const tasks = (names) => job('test', `{ task: [${names}] }`, [`run: tox -e ${expression('task')}`]);
  const when = (command, condition) => `run: ${command}\n        if: ${condition}`;
  const [BOTH, ONE] = ['{ os: [ubuntu-22.04, windows-2022] }', '{ os: [ubuntu-22.04] }'];
  const NO_WINDOWS = ['flag: No test runs on Windows any more.'];
  const versions = (list, steps) => job('test', `{ v: [${list}] }`, steps);

  test.each([
    ['loses a system', [on(BOTH)], [on(ONE)], NO_WINDOWS],
    [
      'excludes a system',
      [on(BOTH)],
      [on('{ os: [ubuntu-22.04, windows-2022], exclude: [{ os: windows-2022 }] }')],
      NO_WINDOWS,
    ],
    [
      'loses an included system',
      [on('{ os: [ubuntu-22.04], include: [{ os: windows-2022 }] }')],
      [on(ONE)],
      NO_WINDOWS,
    ],
    ['trades its one system', [on('{ os: [macos-14] }')], [on(ONE)], []],
    ['renews a system', [on(BOTH)], [on('{ os: [ubuntu-24.04, windows-2025] }')], []],
    ['hands a system to another job', [on(BOTH)], [on(ONE), job('other', '{}', ['run: pytest'], 'windows-latest')], []],
    ['becomes computed', [on(BOTH)], [on(expression('plan'))], []],
    ['only linted on that system', [on(BOTH, ['run: ruff check'])], [on(ONE, ['run: ruff check'])], []],
    [
      'loses a task',
      [tasks('py312, typing')],
      [tasks('py312')],
      ['flag: The matrix no longer runs its test check for `typing`.'],
    ],
    ['loses versions', [tasks('py38, pypy, nightly, py312')], [tasks('py312')], []],
    ['renames a task', [tasks('py312, typing')], [tasks('py312, types')], []],
    [
      'hands a task to another job',
      [tasks('py312, typing')],
      [tasks('py312'), job('other', '{}', ['run: tox -e typing'])],
      [],
    ],
    [
      'lints on one system only',
      [on(BOTH, ['run: ruff check'])],
      [on(BOTH, [when('ruff check', "runner.os != 'Windows'")])],
      [],
    ],
    ['spares a new leg', [versions('1', ['run: pytest'])], [versions('1, 2', [when('pytest', 'matrix.v != 2')])], []],
    [
      'spares an old leg',
      [versions('1, 2', ['run: pytest'])],
      [versions('1, 2', [when('pytest', 'matrix.v != 2')])],
      ['flag: A test check will now run only when `matrix.v != 2` is true.'],
    ],
    [
      'drops the one version that ran a check',
      [versions('1, 2', ['run: pytest', when('mypy', "matrix.v == '1'")])],
      [versions('2', ['run: pytest', when('mypy', "matrix.v == '1'")])],
      ['flag: A type check can no longer fail, because of a condition that no run of its job meets.'],
    ],
    [
      'drops a version that had a command of its own',
      [versions('1, 2', [when('pytest', 'matrix.v != 1'), when('pytest -x', 'matrix.v == 1')])],
      [versions('2', [when('pytest', 'matrix.v != 1'), when('pytest -x', 'matrix.v == 1')])],
      [],
    ],
  ])('%s', async (_, was, now, expected) => {
    expect(await saidOf(ci(...was), ci(...now))).toEqual(expected);
  });

  test('a leg goes with the task that it was for', async () => {
    const before = { ...ci(tasks('py312, typing')), 'tox.ini': '[testenv:typing]\n' };
    expect(await saidOf(before, { ...ci(tasks('py312')), 'tox.ini': '[tox]\n' })).toEqual([]);
  });

  test('the tasks that a matrix names are followed', async () => {
    const Makefile = 'test-unit:\n\tpytest tests/test_a.py\ntest-e2e:\n\tpytest tests/e2e\n';
    const each = (names) => ci(job('test', `{ kind: [${names}] }`, [`run: make test-${expression('kind')}`]));
    const before = { Makefile, ...ci(job('test', '{}', ['run: make test-unit', 'run: make test-e2e'])) };
    expect(await saidOf(before, each('unit, e2e'))).toEqual([]);
    expect(await saidOf({ Makefile, ...each('unit, e2e') }, each('unit'))).toEqual([expect.stringMatching(/^deny/)]);
  });

  const main = job('test', '{}', ['run: pytest']);
  test.each([
    [job('other', '{}', ['run: pytest --coverage']), 0],
    [job('other', '{}', ['run: pytest'], 'macos-14'), 1],
    [job('other', '{}', ['run: pytest\n        env: { STORE: disk }']), 1],
    [job('other', '{}', ['run: pytest --cov-fail-under=90']), 1],
  ])('a second job goes: %j', async (other, count) => {
    expect(await saidOf(ci(main, other), ci(main))).toHaveLength(count);
  });
});
