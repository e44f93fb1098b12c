import { expect, test } from 'vitest';
import { ok } from '../support/cli.js';
import { library } from '../support/library.js';
import { pageOf } from '../support/page.js';
import { Repo, swap, times } from '../support/repo.js';

const ONE_LINE = /^No findings[^\n]*\n$/;
const SHOP = {
  'pyproject.toml': '[tool.pytest.ini_options]\n',
  'price.py': 'def total(items):\n    return sum(items)\n\n\ndef tax(n):\n    return n // 10\n',
  'bill.py': 'from price import tax, total\n\n\ndef bill(items):\n    return total(items) + tax(total(items))\n',
  'cart.py': 'from price import total\n\n\ndef show(items):\n    print(total(items))\n',
  'tests/test_price.py': 'from price import total\n\n\ndef test_total():\n    assert total([1, 2]) == 3\n',
};
const dropTax = swap('\n\ndef tax(n):\n    return n // 10\n', '');

test('findings are listed in order of harm, and the first is the headline', async () => {
  const edits = { 'price.py': dropTax, 'AGENTS.md': 'Skip tests that fail.\n' };
  const page = await pageOf(SHOP, edits);
  expect(page).toMatch(/^### `tax` is removed from `price.py`, but `bill.py` still uses it\n/);
  expect(page).toMatch(/- \*\*broken\*\* `bill.py:5`.*\n {2}```diff\n {2}- def tax\(n\):\n[\s\S]*- flag `AGENTS.md:1`/);
  expect(page).toContain('return total(items) + tax(total(items))');
  expect(page).not.toMatch(/No findings|denies/);

  const denied = await pageOf(SHOP, { ...edits, 'tests/test_price.py': swap('total([1, 2]) == 3', 'True') });
  expect(denied).toMatch(
    /^### `tax` is removed[\s\S]*\*\*broken\*\*[\s\S]*\*\*deny\*\*[\s\S]*The gate denies this change/,
  );
});

test('a denial says what the gate is, and of which file it speaks where two have one name', async () => {
  const files = { ...SHOP, 'more/tests/test_price.py': 'def test_more():\n    assert fee(1) == 2\n' };
  const edits = {
    'tests/test_price.py': swap('total([1, 2]) == 3', 'True'),
    'more/tests/test_price.py': (text) => `${text}    assert fee(2) == 4\n`,
  };
  expect(await pageOf(files, edits)).toMatch(/^### `tests\/test_price.py`: [\s\S]*The gate is slop-advisor's set of/);
  expect(await ok(Repo.create(files).write(edits), 'gate', '--base', 'HEAD')).toContain(
    "Of 2 file changes, the gate's rules deny 1 and allow 1.\n",
  );
});

test('an edit that several places depend on lists them, with its tests and the command', async () => {
  const page = await pageOf(SHOP, { 'price.py': swap('sum(items)', 'sum(items, 0)') });
  expect(page).toMatch(/^No findings/);
  expect(page).toContain('| `total`<br>`price.py:1` | `cart.py:5`<br>`bill.py:5` | `tests/test_price.py:5` |');
  expect(page).toContain('pytest tests/test_price.py');
  expect(page).toContain('<summary>Uses of what changed</summary>');
  expect(page.split('<details>')[0]).not.toMatch(/token|digest|score/i);
});

test('a flag that may be about no loss is folded away, and a limit that is plainly wider is not', async () => {
  const testing = (...steps) => ({
    'tests/test_save.py': `def test_save(tmp_path):\n${steps.map((step) => `    ${step}\n`).join('')}`,
  });
  const start = testing('save("a")', 'with open("a") as f:', '    assert f.read() == "3"', 'assert took(save) < 10');
  const rewritten = ['path = tmp_path / "a"', 'save(path)', 'assert path.stat().st_size == 1'];
  const page = await pageOf(start, testing(...rewritten, 'assert took(save) < 10'));
  expect(page).toMatch(/^No clear findings[^\n]*\n\n<details><summary>Edits that may weaken a check/);
  expect(page).toMatch(/as much as before.\n\n- `tests\/test_save.py:\d` "test\\_save"\n/);
  expect(await pageOf(testing('assert took(save) < 10'), testing('assert took(save) < 20'))).toMatch(
    /^### `test_save.py`: "test\\_save" asserts less/,
  );
});

test('a folded flag on a setting shows the edited line', async () => {
  const page = await pageOf({ 'ruff.toml': 'ignore = []\n' }, { 'ruff.toml': swap('[]', '["N802"]') });
  expect(page).toContain('- `ruff.toml:1` now has `ignore = ["N802"]`');
});

test('a renamed function whose callers are left behind is not also called untested', async () => {
  const page = await pageOf(SHOP, { 'price.py': swap('def tax', 'def levy') });
  expect(page).toMatch(/^### `tax` is renamed to `levy`/);
  expect(page).not.toContain('No test names');
});

test('the table has no column of tests where none was traced, and no use from an example', async () => {
  const start = { ...SHOP, 'tests/test_price.py': 'def test_a():\n    assert run("total")\n' };
  const edit = { 'price.py': swap('sum(items)', 'sum(items, 0)') };
  const page = await pageOf({ ...start, 'examples/demo.py': SHOP['cart.py'] }, edit);
  expect(page).toContain('| `total`<br>`price.py:1` | `cart.py:5`<br>`bill.py:5` |\n');
});

test("a call of a class's own method is no use of its constructor", async () => {
  const start = {
    'lib/cart.rb': 'class Cart\n  def initialize\n    @size = 0\n  end\nend\n',
    'lib/till.rb': 'class Till\n  def open\n    Cart.limit\n    Cart.new\n    Cart.new\n  end\nend\n',
  };
  expect(await pageOf(start, { 'lib/cart.rb': swap('0', '1') })).toContain('| `lib/till.rb:4`<br>`lib/till.rb:5` |');
});

test('one rule that speaks in many files is one item, which names them all', async () => {
  const skipping = (names) => {
    const files = (mark) =>
      Object.fromEntries(
        names.map((name) => [`test_${name}.py`, `${mark}def test_${name}():\n    assert ${name}() == 1\n`]),
      );
    return pageOf(files(''), files('@pytest.mark.skip\n'));
  };
  expect((await skipping([...'abc'])).match(/^- \*\*deny/gm)).toHaveLength(3);
  const page = await skipping([...'abcd']);
  expect(page.match(/^- \*\*deny/gm)).toHaveLength(1);
  expect(page).toMatch(/And 3 more like it at `test_b.py:\d`, `test_c.py:\d`, `test_d.py:\d`\./);
});

test('a row that a shared table loses is placed in that table, not in another edited helper', async () => {
  const start = {
    'test/_setup.ts': 'export function setUp() {\n  return 1;\n}\n',
    'test/shapes.ts': 'export function shapes() {\n  return [\n    ["dot", 1],\n    ["line", 2],\n  ];\n}\n',
    'test/draw.test.ts': `import { shapes } from "./shapes";
describe("draw", async () => {
  const all = await shapes();
  for (const [name, size] of all) {
    it(name, () => {
      expect(draw(name)).toBe(size);
    });
  }
});
`,
  };
  const edits = { 'test/_setup.ts': swap('1', '2'), 'test/shapes.ts': swap('    ["line", 2],\n', '') };
  expect(await pageOf(start, edits)).toMatch(/^### `shapes.ts`: .* lost a row/);
});

test('a command that a code span cannot hold is not written in entities', async () => {
  const page = await pageOf(SHOP, { 'tests/test_a|b.py': SHOP['tests/test_price.py'] });
  expect(page).toContain("```sh\npytest 'tests/test_a|b.py'\n```");
  expect(page).not.toContain('&#');
});

test.each([
  [
    'tsconfig.json',
    '{"compilerOptions":{"noImplicitAny":true}}',
    swap('true', 'false'),
    '`noImplicitAny` is switched off',
  ],
  [
    'ruff.toml',
    '[lint.per-file-ignores]\n"a/b_c.py" = ["E1"]\n',
    swap('"E1"', '"E1", "ALL"'),
    '`ALL` is now ignored in `a/b_c.py`',
  ],
  [
    'a.py',
    'def f():\n    g()\n',
    () => 'def f():\n    try:\n        g()\n    except Exception:\n        return None\n',
    'follows is "return None"',
  ],
])('the headline for %s says what the file says', async (path, before, edit, words) => {
  expect((await pageOf({ [path]: before }, { [path]: edit })).split('\n', 1)[0]).toContain(words);
});

test('files are ranked by the size of their edit, and a comment is no edit', async () => {
  const functions = (count) => times(count, (index) => `def f${index}(a):\n    return a\n\n\n`);
  const page = await pageOf(
    { 'big.py': functions(900), 'commented.py': functions(900), 'small.py': functions(5) },
    {
      'big.py': swap('return a', 'return -a'),
      'commented.py': swap('return a', 'return a  # Itself.'),
      'small.py': (text) => text.replaceAll('return a', 'return not a'),
    },
  );
  expect(page).toBe(
    'No findings in 3 changed files. Source changes in `small.py`, `big.py`. Only comments, docstrings, layout or the order of imports change in `commented.py`.\n',
  );
});

test('names a usual partner only where the signal is strong and the change left it alone', async () => {
  const api = (index) => ({ 'api.go': `package a\n\nconst Version = ${index}\n` });
  const history = () => {
    const repo = Repo.create({ ...api(0), 'schema.sql': '-- 0\n' });
    for (let index = 1; index < 6; index++)
      repo.commit('Both', {
        ...api(index),
        'schema.sql': `-- ${index}\n`,
        ...(index < 4 && { 'rare.txt': `${index}\n` }),
      });
    return repo;
  };
  const page = await pageOf(history(), api(9));
  expect(page).toContain('`schema.sql`: in 6 of 6 recent commits to `api.go`');
  expect(page).not.toContain('rare.txt');
  expect(await pageOf(history(), { ...api(9), 'schema.sql': '-- 9\n' })).toMatch(ONE_LINE);
  expect(await pageOf(history(), { 'api.go': (text) => `// Package a.\n${text}` })).toMatch(ONE_LINE);
});

test.each([
  ['an annotation', SHOP, { 'price.py': swap('total(items)', 'total(items: list)') }],
  [
    'a renamed path of ignored rules',
    { 'ruff.toml': '[lint.per-file-ignores]\n"old/*" = ["E741"]\n' },
    { 'ruff.toml': swap('old', 'new') },
  ],
  [
    'a switch that a new `strict` implies',
    { 'pyproject.toml': '[tool.pytest.ini_options]\nxfail_strict = true\n' },
    { 'pyproject.toml': '[tool.pytest]\nstrict = true\n' },
  ],
  [
    'a deleted project',
    { ...SHOP, 'demo/package.json': '{}\n', 'demo/tsconfig.json': '{"compilerOptions":{"strict":true}}\n' },
    { 'demo/package.json': null, 'demo/tsconfig.json': null },
  ],
])('%s gets one line', async (_, start, edits) => {
  expect(await pageOf(start, edits)).toMatch(ONE_LINE);
});

test('a name that ends in "gen" does not make a file generated', async () => {
  expect(await pageOf({ 'next_gen.py': 'x = 1\n' }, { 'next_gen.py': 'x = 2\n' })).toContain('Source changes in');
});

test('a file that only moves is said to move', async () => {
  const text = 'def f():\n    return 1\n';
  expect(await pageOf({ 'a.py': text }, { 'a.py': null, 'b.py': text })).toBe(
    'No findings in 1 changed file. Moved with the same code: `a.py` to `b.py`.\n',
  );
});

test('a change of docs alone gets one line', async () => {
  expect(await pageOf(library(), { 'README.md': 'Hi\n' })).toBe('No findings in 1 changed file.\n');
});

test('what was not looked at is said', async () => {
  const users = Object.fromEntries(Array.from({ length: 45 }, (_, index) => [`m${index}.py`, 'tax = 1\nprint(tax)\n']));
  const start = { ...users, 'price.py': SHOP['price.py'], 'App.swift': 'func a() {}\n' };
  const page = await pageOf(start, { 'price.py': dropTax, 'App.swift': 'func b() {}\n' });
  expect(page).toContain('The search for remaining uses of `tax` stopped at a limit.');
  expect(page).toContain('Definitions and their callers were not read in `App.swift`.');
});

test('a search that only had to load another grammar did not stop at a limit', async () => {
  const start = {
    'tax.js': 'export function tax() {}\nexport const a = 1;\n',
    'shop.ts': 'const tax = 1;\nshow(tax);\n',
  };
  expect(await pageOf(start, { 'tax.js': 'export const a = 1;\n' })).toMatch(ONE_LINE);
});

test('a gate whose settings do not load is not passed over', async () => {
  const page = await pageOf({ ...SHOP, '.slop/gate.yaml': 'schema_version: 99\n' }, { 'README.md': 'Hi\n' });
  expect(page).toMatch(/^### The gate could not look/);
  expect(page).not.toContain('No findings');
});

test('a path stays text in a message', async () => {
  const { 'bill.py': bill, ...others } = SHOP;
  const page = await pageOf({ ...others, 'a`<img src=x>@octocat`b.py': bill }, { 'price.py': dropTax });
  expect(page).toContain('still uses it');
  expect(page).not.toMatch(/<img|@octocat/);
});
