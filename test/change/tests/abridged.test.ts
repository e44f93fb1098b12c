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

beforeAll(() => loadReaders([PATH]));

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
