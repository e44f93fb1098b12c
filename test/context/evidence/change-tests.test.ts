import { expect, test } from 'vitest';
import { context } from '../../support/cli.js';
import { runBlock } from '../../support/commands.js';
import { Repo, swap, times } from '../../support/repo.js';

const PRICES = 'shop/prices.py';
const SHOP = {
  'pytest.ini': '',
  'shop/__init__.py': '',
  [PRICES]: 'def net_price(item):\n    return item + 1\n\n\ndef list_price(item):\n    return item + 2\n',
  'shop/till.py': 'from shop.prices import net_price\n\n\ndef ring_up(item):\n    return net_price(item)\n',
  'tests/test_sale.py': 'from shop.till import ring_up\n\n\ndef test_sale():\n    assert ring_up(1)\n',
  'tests/test_door.py': '# As net_price does\ndef test_door():\n    assert True\n',
  'tests/test_sign.py': 'def test_sign():\n    assert True\n',
};
const touched = (text) => `${text}# Tidied\n`;
const edited = swap('True', 'not False');
const NET_PRICE = { [PRICES]: swap('+ 1', '+ 10') };
const LIST_PRICE = { [PRICES]: swap('+ 2', '+ 20') };

async function candidateOf(repo, path) {
  const { candidates } = await context(repo, '--changed', '--base', 'HEAD');
  return candidates.find(({ observed_facts }) => observed_facts.scope_paths[0] === path);
}

test('a test that reaches the change is named, and a changed one that names it in a comment is only run', async () => {
  const repo = Repo.create(SHOP).write({ ...NET_PRICE, 'tests/test_door.py': touched });
  const { tests, verification } = await candidateOf(repo, PRICES);
  expect(tests).toEqual([{ path: 'tests/test_sale.py', signals: ['reaches'] }]);
  expect(verification).toEqual(['pytest tests/test_door.py tests/test_sale.py']);
});

test('a match by name comes before a guess', async () => {
  const files = {
    ...SHOP,
    [PRICES]: 'class Cart:\n    def list_price(self, item):\n        return item + 2\n',
    'tests/test_cart.py': 'def check(cart):\n    assert cart.list_price(1)\n\n\ndef test_cart():\n    check(CART)\n',
    'tests/test_prices.py': 'def test_prices():\n    assert True\n',
  };
  expect((await candidateOf(Repo.create(files).write(LIST_PRICE), PRICES)).tests).toEqual([
    { path: 'tests/test_cart.py', signals: ['reaches_by_name'] },
    { path: 'tests/test_prices.py', signals: ['stem'] },
  ]);
});

test('a function that no known test gets to takes the whole suite, unless the change edits a test', async () => {
  const repo = Repo.create(SHOP).write({ ...LIST_PRICE, 'tests/test_door.py': touched });
  expect((await candidateOf(repo, PRICES)).verification).toEqual(['pytest']);
  repo.write({ 'tests/test_door.py': swap('True', 'not False') });
  expect((await candidateOf(repo, PRICES)).verification).toEqual(['pytest tests/test_door.py']);
});

test('a change of tests alone runs those that still exist and hold tests', async () => {
  const change = { 'tests/test_door.py': edited, 'tests/test_sign.py': null, 'tests/helpers.py': 'LIMIT = 1\n' };
  expect(await runBlock(Repo.create(SHOP).write(change))).toEqual(['pytest tests/test_door.py']);
});

test.each([
  ['only asserts', 'def check(item):\n    assert item\n'],
  ['holds cases for others to inherit', 'class Cases:\n    def test_it(self):\n        assert self.item\n'],
])('a helper that %s is not run', async (_, text) => {
  const repo = Repo.create(SHOP).write({ 'tests/base.py': text, 'tests/test_door.py': edited });
  expect(await runBlock(repo)).toEqual(['pytest tests/test_door.py']);
});

test('a helper that holds the word "test" in a string is not run', async () => {
  const start = { 'package.json': '{"scripts":{"test":"mocha"}}', 'test/a.js': "it('a', () => f(1));\n" };
  const change = { 'test/a.js': swap('1', '2'), 'test/server.js': "write('test');\n" };
  expect(await runBlock(Repo.create(start).write(change))).toEqual(['npm test -- test/a.js']);
});

test('a test that only imports the file is run only while no test is known to reach the edit', async () => {
  const importing = `import shop.prices\n${SHOP['tests/test_sign.py']}`;
  const start = { ...SHOP, [PRICES]: `LIMIT = 5\n${SHOP[PRICES]}`, 'tests/test_sign.py': importing };
  expect(await runBlock(Repo.create(start).write(NET_PRICE))).toEqual(['pytest tests/test_sale.py']);
  expect(await runBlock(Repo.create(start).write({ [PRICES]: swap('5', '6') }))).toEqual(['pytest tests/test_sign.py']);
});

test("an example gets none of the product's tests, whatever its name", async () => {
  const repo = Repo.create({ ...SHOP, 'examples/sale.py': 'print(1)\n' }).write({ 'examples/sale.py': 'print(2)\n' });
  expect((await candidateOf(repo, 'examples/sale.py')).verification).toBeUndefined();
});

test('an edited Go package is tested, though the edited test is in another', async () => {
  const testing = (name) => `package ${name}\n\nfunc TestA(t *testing.T) { t.Log(1) }\n`;
  const start = {
    'go.mod': 'module a.example/a\n',
    'a_test.go': testing('a'),
    'b/serve.go': 'package b\n\nfunc Serve() int { return 1 }\n',
    'b/other_test.go': testing('b'),
  };
  const repo = Repo.create(start).write({ 'a_test.go': swap('1', '2'), 'b/serve.go': swap('1', '2') });
  expect(await runBlock(repo)).toEqual(['go test . ./b']);
});

test('a changed conftest.py runs the tests beneath it', async () => {
  const repo = Repo.create({ ...SHOP, 'tests/web/test_page.py': SHOP['tests/test_sign.py'] });
  expect(await runBlock(repo.write({ 'tests/web/conftest.py': 'LIMIT = 1\n' }))).toEqual([
    'pytest tests/web/test_page.py',
  ]);
});

test('a configured command comes before ours, unless the change wrote it', async () => {
  const configuration = { '.slop/config.yaml': 'verification:\n  commands: [just check]\n' };
  const change = { 'tests/test_door.py': edited };
  expect(await runBlock(Repo.create({ ...SHOP, ...configuration }).write(change))).toEqual(['just check']);
  expect(await runBlock(Repo.create(SHOP).write({ ...change, ...configuration }))).toEqual([
    'pytest tests/test_door.py',
  ]);
});

test.each([
  ['@acme/sdk/server/index.js', undefined],
  ['server', undefined],
  ['@/server', [{ path: 'test/a.test.js', signals: ['imports'] }]],
  ['../src/server/index.js', [{ path: 'test/a.test.js', signals: ['imports'] }]],
])('an import of %s gives %j', async (specifier, tests) => {
  const path = 'src/server/index.js';
  const repo = Repo.create({
    [path]: 'start(1);\n',
    'test/a.test.js': `import '${specifier}';\ntest('a', () => {});\n`,
  });
  expect((await candidateOf(repo.write({ [path]: 'start(2);\n' }), path)).tests).toEqual(tests);
});

test('the command runs the test that reaches the change, and the one that is named after its file', async () => {
  const repo = Repo.create({ ...SHOP, 'tests/test_prices.py': SHOP['tests/test_sign.py'] }).write(NET_PRICE);
  expect(await runBlock(repo)).toEqual(['pytest tests/test_sale.py tests/test_prices.py']);
});

test.each([
  ['requests.auth', undefined],
  ['shop.auth', [{ path: 'tests/test_a.py', signals: ['imports'] }]],
])('an import of the module %s gives %j', async (module, tests) => {
  const path = 'shop/auth.py';
  const repo = Repo.create({
    [path]: 'start(1)\n',
    'tests/test_a.py': `import ${module}\n${SHOP['tests/test_sign.py']}`,
  });
  expect((await candidateOf(repo.write({ [path]: 'start(2)\n' }), path)).tests).toEqual(tests);
});

test('a method of an anonymous class is named after the field that holds it', async () => {
  const bulk = times(900, (index) => `  int price${index}(int item) {\n    return item + ${index};\n  }\n`);
  const adapter = '  static Adapter URI = new Adapter() {\n    int write() {\n      return -1;\n    }\n  };\n';
  const repo = Repo.create({ 'All.java': `class All {\n${adapter}${bulk}}\n` }).write({ 'All.java': swap('-1', '-2') });
  expect(JSON.stringify(await context(repo, '--changed', '--base', 'HEAD'))).toContain('All.URI.write');
});

const goTest = (name, body) => `package ${name}\n\nimport "testing"\n\nfunc TestIt(t *testing.T) {\n\t${body}\n}\n`;
const GO_SHOP = {
  'go.mod': 'module example.com/shop\n',
  'price/price.go': 'package price\n\nfunc Tax(n int) int {\n\treturn n\n}\n',
  'price/price_test.go': goTest('price', 'Tax(1)'),
};
const LEVY = { 'price/price.go': swap('Tax', 'Levy'), 'price/price_test.go': swap('Tax', 'Levy') };

test('a broken caller in another package is built, even without tests of its own', async () => {
  const till = 'package till\n\nimport "example.com/shop/price"\n\nvar due = price.Tax(1)\n';
  expect(await runBlock(Repo.create({ ...GO_SHOP, 'till/till.go': till }).write(LEVY))).toEqual(['go test ./...']);
  expect(await runBlock(Repo.create(GO_SHOP).write(LEVY))).toEqual(['go test ./price']);
});

test('a broken test is run', async () => {
  const patches = 'def test_clock(mocker):\n    mocker.patch("shop.till.net_price")\n';
  const repo = Repo.create({ ...SHOP, 'tests/test_clock.py': patches }).write({
    'shop/till.py': 'def ring_up(item):\n    return item\n',
  });
  expect(await runBlock(repo)).toEqual(['pytest tests/test_sale.py tests/test_clock.py']);
});

test('a new file among the tests that holds none asks for no command', async () => {
  const repo = Repo.create({ 'Cargo.toml': '[package]\n', 'src/lib.rs': '', 'tests/all.rs': '#[test]\nfn a() {}\n' });
  expect(await runBlock(repo.write({ 'tests/output/copy.rs': 'pub fn copy() {}\n' }))).toEqual([]);
});

test.each([
  ['', []],
  ['mod output;\n', ['cargo test']],
])('a folder of tests is run only if cargo may build it: %j', async (line, commands) => {
  const files = { 'Cargo.toml': '[package]\n', 'src/lib.rs': '', 'tests/all.rs': `${line}#[test]\nfn a() {}\n` };
  const repo = Repo.create(files).write({ 'tests/output/mod.rs': '#[test]\nfn b() {}\n' });
  expect(await runBlock(repo)).toEqual(commands);
});

test('a changed test of types takes the whole script', async () => {
  const repo = Repo.create({
    'package.json': '{ "scripts": { "test": "node --test && tsd" } }',
    'fee.js': 'export const fee = 1;\n',
    'test/fee.test.js': "import { fee } from '../fee.js';\ntest('fee', () => fee);\n",
    'fee.test-d.ts': 'expectType<number>(1);\n',
  });
  const edits = { 'fee.js': swap('1', '2'), 'fee.test-d.ts': swap('1', '2') };
  expect(await runBlock(repo.write(edits))).toEqual(['npm test']);
});
