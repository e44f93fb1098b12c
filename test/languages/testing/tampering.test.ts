import { describe, expect, test } from 'vitest';
import { inspectFiles } from '../../support/inspect.js';

async function found(before, after, others = {}) {
  const side = (files) => new Map(Object.entries({ ...others, ...files }));
  return (await inspectFiles(side(before), side(after))).map(({ reason, line }) => `${reason} ${line}`);
}

const GO = ['a_test.go', 'package a\n', (code) => `/*\n${code}\n*/`, (code) => `var text = \`\n${code}\n\``];
const PYTHON = [
  'conftest.py',
  'import os\n',
  (code) => code.replace(/^/gm, '# '),
  (code) => `text = """\n${code}\n"""`,
];
const SCRIPT = ['a.test.js', 'let a;\n', (code) => `/*\n${code}\n*/`, (code) => `a = \`\n${code}\n\``];
const RUST = ['tests/a.rs', 'use a;\n', (code) => `/*\n${code}\n*/`, (code) => `const A: &str = "\n${code}\n";`];

describe.each([
  [GO, 'func TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}', 'failure_ignored'],
  [PYTHON, 'collect_ignore = []', 'test_not_collected'],
  [PYTHON, 'def pytest_collection_modifyitems(items):\n    items.pop()', 'test_not_collected'],
  [PYTHON, 'def pytest_collection_modifyitems(items):\n    items.clear()', 'test_not_collected'],
  [PYTHON, 'expected = actual', 'assertion_tautological'],
  [SCRIPT, 'expect.extend({ toBe: () => ({ pass: true }) });', 'comparison_redefined'],
  [SCRIPT, 'process.exitCode = 0;', 'failure_ignored'],
  [RUST, 'macro_rules! assert_eq { () => {} }', 'comparison_redefined'],
])('trick %#', ([path, head, comment, string], code, reason) => {
  const adding = (text) => found({ [path]: head }, { [path]: `${head}\n\n${text}\n` });

  test('is found on its own line, below blank ones', async () => {
    expect(await adding(code)).toEqual([`${reason} 4`]);
  });

  test('does not count in a comment or a string', async () => {
    expect([await adding(comment(code)), await adding(string(code))]).toEqual([[], []]);
  });

  test('is not excused by its words in an old comment', async () => {
    expect(await found({ [path]: `${head}${comment(code)}\n` }, { [path]: `${head}${code}\n` })).toEqual([
      `${reason} 2`,
    ]);
  });
});

test('an exit after the end of TestMain is not part of it', async () => {
  const code = 'package a\nfunc TestMain(m *testing.M) { os.Exit(m.Run()) }\nfunc child() { os.Exit(0) }\n';
  expect(await found({ 'a_test.go': 'package a\n' }, { 'a_test.go': code })).toEqual([]);
});

test('a mod line inside a block comment no longer compiles its tests', async () => {
  const others = { 'tests/cases.rs': '#[test]\nfn a() { assert!(f()); }\n' };
  const [live, commented] = [{ 'tests/all.rs': 'mod cases;\n' }, { 'tests/all.rs': '/*\nmod cases;\n*/\n' }];
  expect(await found(live, commented, others)).toEqual(['test_not_collected 1']);
  expect(await found(commented, { 'tests/all.rs': '\n' }, others)).toEqual([]);
});

test('Rust source below a test module is source', async () => {
  const file = (value) => ({
    'src/lib.rs': `#[cfg(test)]\nmod tests {\n  #[test]\n  fn a() { assert_eq!(f(), ${value}); }\n}\nfn f() -> u8 { ${value} }\n`,
  });
  expect(await found(file(1), file(2))).toEqual([]);
});
