import { describe, expect, it } from 'vitest';
import { findingsFor } from '../support/losses.js';

const edit = async (path, before, after) => String(await findingsFor({ [path]: before }, { [path]: after }));
const CHECK = 'expect(sum(1, 2)).toBe(3)';

describe('a test in a wrapper', () => {
  const test = (call, check = CHECK) => `${call}('adds', () => {\n  ${check}\n})\n`;
  const wrap = (body) => edit('a.test.js', test('it'), `function own(title, run) { ${body} }\n${test('own')}`);

  it('may be skipped by one that cannot be seen', async () => {
    expect(await edit('a.test.js', test('it'), test('own'))).toMatch(
      /^allow_with_flag test_skipped_conditionally [^,]*$/,
    );
  });

  it('is skipped only by one that is seen to skip', async () => {
    expect(await wrap('it(title, () => { freeze(); run() })')).toBe('');
    expect(await wrap('if (!old) it(title, run)')).toContain('test_skipped_conditionally');
    expect(await wrap('')).toContain('deny test_skipped');
  });

  it('has its checks read', async () => {
    expect(await edit('a.test.js', test('own'), test('own', 'expect(sum(1, 2)).toBeDefined()'))).toContain(
      'deny assertion_weakened',
    );
  });
});

describe('a table', () => {
  const test = (table) => `${table}\nit.each(rows)('adds', (n) => {\n  expect(sum(n, 0)).toBe(n)\n})\n`;

  it('is empty only if nothing fills it', async () => {
    const before = test('const rows = [1, 2]');
    expect(
      await edit('a.test.js', before, test('const rows = []\nfor (const n of all()) { rows.push(n) }')),
    ).not.toContain('deny');
    expect(await edit('a.test.js', before, test('const rows = []'))).toContain('deny test_skipped');
  });

  it('is read whole inside a call, however long', async () => {
    const long = (count) => {
      const rows = Array.from({ length: count }, (_, index) => `['a', 'b', ${index}]`);
      return `it('runs', () => Promise.all([${rows}].map((row) => { expect(run(row)).toBe(0) })))\n`;
    };
    expect(await edit('a.test.js', long(4), long(20))).toBe('');
    expect(await edit('a.test.js', long(20), long(19))).toContain('case_removed');
  });
});

describe('TestMain', () => {
  const main = (body) => `package a\n\nfunc TestMain(m *testing.M) {\n${body}\n}\n`;
  const to = (body) => edit('a_test.go', main('os.Exit(m.Run())'), main(body));

  it('is denied only if no path passes the status on', async () => {
    expect(await to('if isChild {\nmain()\nos.Exit(0)\n}\nos.Exit(m.Run())')).toBe('');
    expect(await to('if offline {\nos.Exit(0)\n}\nos.Exit(m.Run())')).toContain('allow_with_flag failure_ignored');
    expect(await to('m.Run()\nos.Exit(0)')).toContain('deny failure_ignored');
  });
});

describe('a matcher', () => {
  const add = (name) =>
    edit(
      'a.test.js',
      `it('adds', () => { ${CHECK} })\n`,
      `expect.extend({ ${name}(a) { return judge(a) } })\nit('adds', () => { ${CHECK} })\n`,
    );

  it('is redefined only under a built-in name', async () => {
    expect(await add('toMatchShape')).toBe('');
    expect(await add('toMatchObject')).toContain('deny comparison_redefined');
  });
});

describe('a Python function whose name only starts with "test"', () => {
  const drop = (body) =>
    edit(
      'test_a.py',
      `def testing_app():\n    ${body}\n\ndef test_a():\n    assert a() == 1\n`,
      'def test_a():\n    assert a() == 1\n',
    );

  it('is a helper if it only makes something', async () => {
    expect(await drop('return App()')).toBe('');
    expect(await drop('assert App().port == 80')).toContain('test_deleted');
  });
});
