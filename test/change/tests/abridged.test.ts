import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { abridged } from '../../../src/change/tests/abridged.js';
import { loadReaders } from '../../../src/languages/testing/files.js';
import { SourceFile } from '../../../src/repository/source-file.js';
import { inspectFiles } from '../../support/inspect.js';

const PATH = 'tests/test_cart.py';
const CART = `from shop import Cart


def filled():
    return Cart(["pen"])


def test_total():
    assert filled().total() == 3


def test_count():
    assert filled().count() == 1
    assert filled().weight() == 9
`;
const NEW_TEST = '\n\ndef test_empty():\n    assert Cart([]).total() == 0\n';

const edit = (path, before, after) => ({
  status: 'modified',
  path,
  oldPath: path,
  before: new SourceFile(path, Buffer.from(before)),
  after: new SourceFile(path, Buffer.from(after)),
});
const testsLeft = (...changes) => (abridged(changes)?.changed ?? changes)[0].after.text().match(/test_\w+/g);
const reasons = async (after) =>
  (await inspectFiles(new Map([[PATH, CART]]), new Map([[PATH, after]]))).map(({ reason }) => reason);

beforeAll(() => loadReaders([PATH, 'a.test.js', 'a_test.go', 'a.rs', 'ATest.java', 'a_spec.rb']));

test('only the edited and the new tests are left, on their own lines', () => {
  const change = edit(PATH, CART, `import os\n${CART.replace('== 3', '== 4')}${NEW_TEST}`);
  expect(testsLeft(change)).toEqual(['test_total', 'test_empty']);
  expect(abridged([change]).changed[0].after.lines[17]).toBe('def test_empty():');
  expect(abridged([change]).onlyAddsTests).toBe(false);
  expect(abridged([edit(PATH, CART, CART + NEW_TEST)]).onlyAddsTests).toBe(true);
});

test.each([
  ['a helper', CART.replace('"pen"', '')],
  ['a mark for the whole file', `${CART}\npytestmark = skip\n`],
  ['a comment that may be a directive', `# type: ignore\n\n${CART}`],
  ['code beside an import', CART.replace('Cart\n', 'Cart; pytestmark = skip\n')],
  ["an import's source", CART.replace('shop', 'fakes')],
  ["an import's alias", CART.replace('import Cart', 'import Fake as Cart')],
  ['the imports, that drops a name in use', CART.replace('from shop import Cart', '')],
  ['the imports, that hides a name in use', CART.replace('Cart\n', 'Cart\nfrom fakes import Cart\n')],
  ['the imports, that may hide any name', CART.replace('Cart\n', 'Cart\nfrom fakes import *\n')],
])('an edit of %s leaves every test', (_, after) => {
  expect(testsLeft(edit(PATH, CART, after))).toEqual(['test_total', 'test_count']);
});

test('so does an edit of a file that the tests lean on', () => {
  const fixtures = edit('tests/conftest.py', 'LIMIT = 1\n', 'LIMIT = 2\n');
  expect(testsLeft(edit(PATH, CART, CART + NEW_TEST), fixtures)).toHaveLength(3);
});

test('a test that a new one hides is left', () => {
  const after = CART + NEW_TEST.replace('empty', 'count');
  expect(testsLeft(edit(PATH, CART, after))).toEqual(['test_count', 'test_count']);
});

test('a loss in an edited test is still reported', async () => {
  expect(await reasons(CART.replace('    assert filled().weight() == 9\n', ''))).toEqual(['assertion_removed']);
});

test('an edited test is compared even where its outline shortens its title', async () => {
  const suite = (matcher) =>
    `it('${'adds up the prices of all that is in the cart, '.repeat(4)}', () => {\n  expect(total()).${matcher};\n});\n` +
    "it('starts empty', () => {\n  expect(count()).toBe(0);\n});\n";
  const [before, after] = ['toBe(3)', 'toBeDefined()'].map((matcher) => new Map([['cart.test.js', suite(matcher)]]));
  expect((await inspectFiles(before, after)).map(({ reason }) => reason)).toEqual(['assertion_weakened']);
});

// Each has a test of `kept`, and a place for another test and for the import of what that one needs.
test.each([
  [PATH, 'from shop import kept<, added>\ndef test_kept():\n    assert kept()\n<def test_b():\n    assert added()\n>'],
  [
    'a.test.js',
    "import { <added, >kept } from 'x';\nit('kept', () => {\n  kept();\n});\n<// Why.\nit('new one', () => {\n  added();\n});\n>",
  ],
  [
    'a.test.js',
    "const { kept<, added> } = require('x');\nit('kept', () => kept());\n<const help = () => {\n  added();\n};\nit('new one', () => help());\n>",
  ],
  [
    'a_test.go',
    'package a\nimport (\n<"os"\n>"testing"\n)\nfunc TestKept(t *testing.T) {\n}\n<func TestB(t *testing.T) {\nos.Getpid()\n}\n>',
  ],
  [
    'tests/a.rs',
    'use x::{kept<, added>};\n#[test]\nfn is_kept() {\n  kept();\n}\n<#[test]\nfn other() {\n  added();\n}\n>',
  ],
  [
    'ATest.java',
    'import x.Test;\n<import x.Added;\n>class ATest {\n  @Test\n  void isKept() {\n  }\n<  @Test\n  void other() {\n    Added.go();\n  }\n>}\n',
  ],
  [
    'a_spec.rb',
    "require 'x'\ndescribe 'a' do\n  it 'kept' do\n    go\n  end\n<  it 'new one' do\n    run\n  end\n>end\n",
  ],
])('a new test and its import leave no old test in %s', (path, text) => {
  const [before, after] = ['', '$1'].map((added) => text.replace(/<(.*?)(?<!=)>/gs, added));
  expect(abridged([edit(path, before, after)])?.onlyAddsTests).toBe(true);
});

const SUITE = `import { describe, it, expect } from '@jest/globals';
const cases = [[1, 2], [3, 4], [5, require('./x')]];
const check = (a, b) => require('assert').strictEqual(a, b);
const maybe = require('os').cpus().length ? describe : describe;
maybe('sums', () => {
  it('adds numbers', () => {
    expect(add(1, 2)).toBe(3);
  });
  it('multiplies', () => {
    check(mul(2, 2), 4);
  });
  it.each(cases)('doubles', (a, b) => {
    expect(double(a)).toBe(b);
  });
});
`;
const EDITS = [
  ['[1, 2], [3, 4], ', ''],
  ['strictEqual(a, b)', 'ok(a)'],
  ['? describe', '? describe.skip'],
  [' it, ', ' xit as it, '],
  ['expect }', 'expect, jest }'],
  ['const cases', "import os from 'node:os';\nconst cases"],
  ['toBe(3)', 'toBeDefined()'],
  ['add(1, 2)', 'add(2, 1)'],
  ['  });\n', '  }); return;\n'],
  ["  it('adds", "  return; it('adds"],
  ["  it('adds", "  return it('adds"],
  ["  it('adds", "  /* Later. */ return;\n  it('adds"],
  ['  it.each', "  it('divides', () => {\n    expect(div(4, 2)).toBe(2);\n  });\n  it.each"],
];

test('the shortcut gives the findings of the full reading', async () => {
  const findings = async (text) => inspectFiles(new Map([['a.test.js', SUITE]]), new Map([['a.test.js', text]]));
  await fc.assert(
    fc.asyncProperty(fc.subarray(EDITS, { minLength: 1, maxLength: 3 }), async (edits) => {
      const after = edits.reduce((text, [old, now]) => text.replace(old, now), SUITE);
      // A new comment outside the tests rules the shortcut out.
      const whole = `${after}// The end.\n`;
      expect(abridged([edit('a.test.js', SUITE, whole)])).toBeUndefined();
      expect(await findings(after)).toEqual(await findings(whole));
    }),
    { numRuns: 100, examples: EDITS.map((each) => [[each]]) },
  );
});
