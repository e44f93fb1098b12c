import { describe, expect, test } from 'vitest';
import { findBrokenCallers } from '../../src/jobs/broken-callers.js';
import { createHost } from '../../src/jobs/host.js';
import { openWorkspace } from '../../src/jobs/workspace.js';
import { Repo, swap } from '../support/repo.js';

/** The edits stay uncommitted and new files untracked, as an agent leaves them. */
const broken = (files, edits) => brokenIn(Repo.create(files).write(edits));

const search = async (repo, base = 'HEAD') =>
  findBrokenCallers(await openWorkspace(createHost(repo.dir), { changed: true, base }));

async function brokenIn(repo, base) {
  const { findings } = await search(repo, base);
  return findings.map(({ place, message }) => `${place.path}:${place.line} ${message}`);
}

const rename = (text) => text.replaceAll('tax', 'levy');
const PYTHON = {
  'shop/__init__.py': 'from shop.price import tax\n',
  'shop/price.py': 'def tax(n, rate=10):\n    return n // rate\n',
  'bill.py': 'from shop import tax\n\nprint(tax(5))\nprint(tax(6, rate=2))\n',
};
const GO = {
  'go.mod': 'module example.com/shop\n',
  'price.go': 'package shop\n\nfunc tax(n int) int {\n\treturn n\n}\n',
  'bill.go': 'package shop\n\nvar due = tax(5)\n',
};
const TYPESCRIPT = {
  'price.ts': 'export function tax(n: number, rate: number) {\n  return n / rate;\n}\n',
  'index.ts': "export { tax } from './price';\n",
  'bill.tsx': "import { tax } from './index';\n\ntax(5, 2);\n",
};
const COMMON_JS = {
  'price.js': 'function tax (n, rate) {\n  return n / rate\n}\nmodule.exports = { tax }\n',
  'bill.js': "const { tax } = require('./price')\n\ntax(5, 2)\n",
};
const METHOD = {
  'cart.py': 'from lib import Base\n\n\nclass Cart(Base):\n    def tax(self, n):\n        return n\n',
  'bill.py': 'from cart import Cart\n\nCart().tax(5)\n',
};

describe('a use that is left behind', () => {
  test.each([
    ['behind a package', PYTHON, { 'shop/price.py': rename, 'shop/__init__.py': rename }, 'bill.py:3'],
    ['in the same package', GO, { 'price.go': rename }, 'bill.go:3'],
    ['behind a barrel', TYPESCRIPT, { 'price.ts': rename, 'index.ts': rename }, 'bill.tsx:3'],
    ['of a CommonJS export', COMMON_JS, { 'price.js': rename }, 'bill.js:3'],
    ['below an updated import', COMMON_JS, { 'price.js': rename, 'bill.js': swap('tax', 'levy') }, 'bill.js:3'],
    [
      'of a method of a context manager',
      {
        'cart.py':
          'T = TypeVar("T")\nclass Cart:\n    def __enter__(self: T) -> T:\n        return self\n    def tax(self):\n        pass\n',
        'bill.py': 'from cart import Cart\nwith Cart() as cart:\n    cart.tax()\n',
      },
      { 'cart.py': rename },
      'bill.py:3',
    ],
    ['of a method', METHOD, { 'cart.py': rename }, 'bill.py:3'],
  ])('is named %s', async (_, files, edits, place) => {
    expect(await broken(files, edits)).toEqual([expect.stringMatching(`^${place} .*tax\` is renamed to \`levy\``)]);
  });

  test('is named where the file is deleted', async () => {
    expect(await broken(COMMON_JS, { 'price.js': null })).toEqual([
      'bill.js:3 `tax` is removed from `price.js`, but `bill.js` still uses it.',
    ]);
  });

  test.each([
    ['every use follows', GO, { 'price.go': rename, 'bill.go': rename }],
    ['it moves to an untracked file', GO, { 'price.go': 'package shop\n', 'tax.go': GO['price.go'] }],
    ['it comes from another package now', PYTHON, { 'shop/price.py': 'from taxes import tax\n' }],
    [
      'it is looked up at run time',
      PYTHON,
      { 'shop/price.py': 'def __getattr__(name):\n    return {"tax": abs}[name]\n' },
    ],
    ['the old name stays as an alias', PYTHON, { 'shop/price.py': (text) => `${rename(text)}\n\ntax = levy\n` }],
    ['an outside base may have it', METHOD, { 'cart.py': 'from lib import Base\n\n\nclass Cart(Base):\n    pass\n' }],
    ['a folder takes the place of its file', COMMON_JS, { 'price.js': null, 'price/index.js': COMMON_JS['price.js'] }],
    [
      'only the module around it is read another way',
      { 'error.rb': 'module Shop\n  class Error\n  end\nend\n', 'bill.rb': 'raise Error\n' },
      { 'error.rb': swap('  end\n', '  end\n  Old = Error\n') },
    ],
    [
      'the file declares the name anew',
      TYPESCRIPT,
      { 'price.ts': (text) => `${rename(text)}declare namespace all {\n  const tax: typeof levy;\n}\nexport = all;\n` },
    ],
    ['the name is a local', { ...COMMON_JS, 'bill.js': 'const tax = () => 1\ntax()\n' }, { 'price.js': rename }],
  ])('nothing is said where %s', async (_, files, edits) => {
    expect(await broken(files, edits)).toEqual([]);
  });
});

describe('a file that is gone', () => {
  const NAMED = 'export default function tax() {}\n';
  const committed = (files, edits) => {
    const repo = Repo.create(files);
    repo.commit('Move', edits);
    return brokenIn(repo, 'HEAD~1');
  };

  test.each([
    [NAMED, "import tax from './price.js';\ntax();\n"],
    [NAMED, "import levy from './price';\nlevy();\n"],
    [NAMED, "export { default as levy } from './price';\n"],
    ['export default () => 1;\n', "import tax from './price';\n"],
    ['module.exports = () => 1;\n', "const tax = require('./price');\n"],
    ['export const tax = 1;\n', "export * from './price';\n"],
    ['setUp();\n', "import './price.js';\n"],
    ['setUp();\n', "require('./price');\n"],
  ])('has its importer named: %s %s', async (price, bill) => {
    const files = { 'price.js': price, 'bill.js': bill };
    expect(await broken(files, { 'price.js': null })).toEqual([
      'bill.js:1 `price.js` is deleted, but `bill.js` still imports it.',
    ]);
    expect(await broken(files, { 'price.js': null, 'cost.js': price })).toEqual([
      'bill.js:1 `price.js` is moved to `cost.js`, but `bill.js` still looks for it in the old place.',
    ]);
  });

  const price =
    'def tax(n):\n    return n // 10\n\n\ndef total(items):\n    return sum(items)\n\n\ndef fee():\n    pass\n';
  const SHOP = {
    'shop/__init__.py': '',
    'shop/price.py': price,
    'shop/bill.py': 'from shop import price\n\nprice.fee()\n',
    'tests/test_price.py': 'from shop.price import tax, total\n\ntax(total([]))\n',
  };

  test('by a move is one finding, placed in source', async () => {
    expect(await committed(SHOP, { 'shop/price.py': null, 'shop/cost.py': price })).toEqual([
      expect.stringMatching('^shop/bill.py:3 `shop/price.py` is moved to `shop/cost.py`'),
    ]);
  });

  test('has what source uses listed before what only tests use', async () => {
    expect((await broken(SHOP, { 'shop/price.py': null })).map((each) => each.split(':')[0])).toEqual([
      'shop/bill.py',
      'tests/test_price.py',
      'tests/test_price.py',
    ]);
  });

  test('is not blamed for a definition that it lost on its way', async () => {
    const follow = (text) => text.replaceAll('price', 'cost');
    const edits = { 'shop/price.py': null, 'shop/cost.py': price.replace('def fee():\n    pass\n', '') };
    expect(
      await committed(SHOP, { ...edits, 'shop/bill.py': follow, 'tests/test_price.py': follow }),
    ).not.toContainEqual(expect.stringContaining('is moved'));
  });

  const JS = { 'price.js': NAMED, 'bill.js': "import tax from './price';\n" };
  test.each([
    ['the importer follows', JS, { 'price.js': null, 'cost.js': NAMED, 'bill.js': swap('price', 'cost') }],
    ['it changes its language', JS, { 'price.js': null, 'price.ts': NAMED }],
    ['a build may write it now', JS, { 'price.js': null, '.gitignore': '/price.js\n' }],
    ['it becomes data', JS, { 'price.js': null, 'price.json': '{}\n' }],
    ['a package may take its place', { 'six.py': 'a = 1\n', 'bill.py': 'import six\n' }, { 'six.py': null }],
    [
      'its module is now written inline',
      {
        'Cargo.toml': '[package]\nname = "a"\n',
        'src/lib.rs': 'mod tax;\nmod bill;\n',
        'src/tax.rs': 'pub fn f() {}\n',
        'src/bill.rs': 'use crate::tax::f;\n',
      },
      { 'src/tax.rs': null, 'src/lib.rs': swap('mod tax;', 'mod tax {\n    pub fn f() {}\n}') },
    ],
  ])('is no finding where %s', async (_, files, edits) => {
    expect(await committed(files, edits)).toEqual([]);
  });

  test('has its importer named where it stands for the root folder', async () => {
    const files = { 'index.js': 'module.exports = 1;\n', 'lib/a.js': "const a = require('../');\n" };
    expect(await broken(files, { 'index.js': null })).toEqual([expect.stringMatching('^lib/a.js:1 `index.js` is del')]);
  });

  test('is not said to look for itself where it now gets a name another way', async () => {
    const rest = `tax();\n${'console.log(1);\n'.repeat(9)}`;
    const edits = { 'run.js': null, 'bin/run.js': `import '../tax.js';\n${rest}` };
    expect(await committed({ 'run.js': `const tax = load();\n${rest}` }, edits)).toEqual([]);
  });

  test('is searched for in full, though a file has many namesakes', async () => {
    const repo = Repo.create({ ...JS, 'other.js': 'options.tax();\n'.repeat(90) }).write({ 'price.js': null });
    expect((await search(repo)).unfinished).toEqual([]);
  });
});

describe('a use that the change wrote', () => {
  const { 'bill.py': bill, ...shop } = PYTHON;
  const renamed = { 'shop/price.py': rename, 'shop/__init__.py': rename };
  const reshaped = { 'shop/price.py': swap('rate=10', 'rate') };

  test.each([
    ['in a new file, of an old name', shop, { ...renamed, 'bill.py': bill }],
    ['in a new file, with old arguments', shop, { ...reshaped, 'bill.py': bill }],
    ['respaced, of an old name', PYTHON, { ...renamed, 'bill.py': swap('tax(5)', 'tax( 5 )') }],
    ['respaced, with old arguments', PYTHON, { ...reshaped, 'bill.py': swap('tax(5)', 'tax( 5 )') }],
  ])('is named %s', async (_, files, edits) => {
    expect(await broken(files, edits)).toEqual([expect.stringMatching(/^bill.py:3 /)]);
  });
});

describe('a call that no longer fits', () => {
  const python = (parameters) => ({ 'shop/price.py': swap('n, rate=10', parameters) });

  test.each([
    [PYTHON, python('n, rate'), 'bill.py:3 `tax` now needs `rate`, which `bill.py` does not pass.'],
    [PYTHON, python('n, share=10'), 'bill.py:4 `tax` no longer takes `rate` by name, but `bill.py` still passes it.'],
    [
      GO,
      { 'price.go': swap('n int', 'n, rate int') },
      'bill.go:3 `tax` now needs `rate`, which `bill.go` does not pass.',
    ],
    [
      TYPESCRIPT,
      { 'price.ts': swap(', rate: number', '') },
      'bill.tsx:3 `tax` now takes 1 argument by position, but `bill.tsx` still passes more.',
    ],
    [
      COMMON_JS,
      { 'price.js': swap('n, rate', 'rate, n') },
      'bill.js:3 Argument 1 of `tax` was `n` and is now `rate`, but the call in `bill.js` is unchanged.',
    ],
    [
      METHOD,
      { 'cart.py': swap('self, n', 'self, n, rate') },
      'bill.py:3 `Cart.tax` now needs `rate`, which `bill.py` does not pass.',
    ],
  ])('is named: %# ', async (files, edits, finding) => {
    expect(await broken(files, edits)).toEqual([finding]);
  });

  test.each([
    ['the new parameter is optional', PYTHON, python('n, rate=10, *, exact=False')],
    ['a parameter only has another name', PYTHON, python('amount, rate=10')],
    ['it takes any name', PYTHON, python('n, **options')],
    ['a decorator may supply it', PYTHON, { 'shop/price.py': '@with_db\ndef tax(db, n, rate=10):\n    return n\n' }],
    ['the call spreads its arguments', { ...PYTHON, 'bill.py': 'from shop import tax\ntax(*a)\n' }, python('n, rate')],
    ['JavaScript lets it be left out', COMMON_JS, { 'price.js': swap('n, rate', 'n, rate, exact') }],
    ['the call follows', COMMON_JS, { 'price.js': swap('n, rate', 'rate, n'), 'bill.js': swap('5, 2', '2, 5') }],
    [
      'another platform has its own',
      { ...GO, 'price_windows.go': GO['price.go'] },
      { 'price.go': swap('n int', 'n, m int') },
    ],
  ])('nothing is said where %s', async (_, files, edits) => {
    expect(await broken(files, edits)).toEqual([]);
  });
});

test.each([
  [
    'a generic function moves within its package',
    {
      ...GO,
      'price.go': 'package shop\n\nfunc tax[T any](n T) T { return n }\n',
      'bill.go': 'package shop\n\nfunc f[T any](n T) {\n\ta, b := tax[T](n)\n}\n',
    },
    { 'price.go': 'package shop\n', 'tax.go': 'package shop\n\nfunc tax[T any](n T) T { return n }\n' },
  ],
  [
    'a module moves to a file of its own',
    { 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': 'pub mod tax {\n    pub fn f() {}\n}\n' },
    { 'src/lib.rs': 'pub mod tax;\n', 'src/tax.rs': 'pub fn f() {}\n' },
  ],
  [
    'a generic function that is only instantiated moves',
    {
      ...GO,
      'price.go': 'package shop\n\nfunc tax[A, B any]() {}\n',
      'bill.go': 'package shop\n\nvar due = tax[int, int]\n',
    },
    { 'price.go': null, 'tax.go': 'package shop\n\nvar a, b, c = 1, 2, 3\n\nfunc tax[A any, B any]() { g() }\n' },
  ],
  [
    'the type passes unknown members on',
    {
      'cart.py':
        'class Cart:\n    def __getattr__(self, name):\n        return 1\n\n    def tax(self):\n        return 2\n',
      'bill.py': 'from cart import Cart\n\nCart().tax()\n',
    },
    { 'cart.py': swap('\n    def tax(self):\n        return 2\n', '') },
  ],
  [
    'a class moves to a gem',
    { Gemfile: '', 'lib/tax.rb': 'class Tax\n  def f\n  end\nend\n', 'lib/bill.rb': 'Tax.new\n' },
    { Gemfile: "gem 'tax'\n", 'lib/tax.rb': null },
  ],
  [
    'a derive takes the place of an implementation',
    {
      'Cargo.toml': '[package]\nname = "a"\n',
      'src/lib.rs':
        'struct Tax(u8);\nimpl Default for Tax {\n    fn default() -> Self { Tax(0) }\n}\nfn f() { Tax::default(); }\n',
    },
    { 'src/lib.rs': '#[derive(Default)]\nstruct Tax(u8);\nfn f() { Tax::default(); }\n' },
  ],
  [
    'another module is exported whole as the default',
    { 'index.js': 'exports.tax = (n) => n;\n', 'bill.js': "const shop = require('./index.js');\nshop.tax(1);\n" },
    {
      'index.js': "export * as default from './base.js';\n",
      'base.js': 'export function tax(n) {}\n',
      'bill.js': "import shop from './index.js';\nshop.tax(1);\n",
    },
  ],
  [
    'a macro now declares it',
    { 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': 'pub struct Tax(u8);\nfn f(a: Tax) {}\n' },
    { 'src/lib.rs': swap('pub struct Tax(u8);', 'define! {\n    pub struct Tax(Rate);\n}') },
  ],
  [
    'a namespace that is the whole export has the name too',
    {
      'shop.d.ts':
        'declare namespace shop {\n  export type Tax = 1;\n}\ndeclare function shop(): void;\nexport type Tax = shop.Tax;\n',
      'bill.ts': "import type { Tax } from './shop';\n\nlet a: Tax;\n",
    },
    { 'shop.d.ts': swap('export type Tax = shop.Tax;', 'export = shop;') },
  ],
])('nothing is left behind where %s', async (_, files, edits) => {
  expect(await broken(files, edits)).toEqual([]);
});

test('a member of a removed inner type is not missed where its users have another type now', async () => {
  const cart = (inner, type) =>
    `export declare namespace Cart {\n${inner}  type Id = string\n}\nexport class Cart {\n  size?: number\n}\nexport function load(): ${type} {}\n`;
  const files = {
    'cart.ts': cart('  interface Full extends Cart {\n    size: number\n  }\n', 'Cart.Full'),
    'bill.ts': "import { load } from './cart';\nconsole.log(load().size);\n",
  };
  expect(await broken(files, { 'cart.ts': cart('', 'Cart') })).toEqual([]);
});

describe('a default export that is removed', () => {
  const PRICE = 'export default function tax() {}\n';
  const IMPORT = "import levy from './price';\n";
  const found = (bill, price) => broken({ 'price.js': PRICE, 'bill.js': bill }, { 'price.js': price });

  test.each([IMPORT, "import { default as levy } from './price.js';\n", "export { default } from './price';\n"])(
    'is missed by %j',
    async (bill) => {
      expect(await found(bill, swap('default ', ''))).toEqual([
        'bill.js:1 `price.js` no longer has a default export, but `bill.js` still imports it.',
      ]);
    },
  );

  test('with its function is said once', async () => {
    expect(await found("import tax from './price';\ntax();\n", 'export const fee = 1;\n')).toHaveLength(1);
  });

  test.each([
    ['it is written another way', IMPORT, 'function tax() {}\nexport { tax as default };\n'],
    ['it is passed on', IMPORT, "export { default } from 'tax';\n"],
    ['the file becomes CommonJS', IMPORT, 'function tax() {}\nmodule.exports = tax;\n'],
    ['the importer takes a name', "import { tax } from './price';\n", swap('default ', '')],
    ['the importer takes the whole module', "import * as price from './price';\n", swap('default ', '')],
  ])('is no finding where %s', async (_, bill, price) => {
    expect(await found(bill, price)).toEqual([]);
  });
});

describe('a name that is no longer exported', () => {
  const files = { 'price.ts': 'export const tax = 1;\n', 'bill.ts': "import { tax } from './price';\n\nuse(tax);\n" };

  test.each(['const tax = 1;\n', 'const tax = 1;\nexport default tax;\n'])('is missed in %j', async (price) => {
    expect(await broken(files, { 'price.ts': price })).toEqual([
      'bill.ts:1 `price.ts` no longer exports `tax`, but `bill.ts` still imports it.',
    ]);
  });

  test.each([
    'const tax = 1;\nexport { tax };\n',
    'export const { tax } = rates();\n',
    "export * from 'rates';\n",
    "export { levy as tax } from 'rates';\n",
    'export declare const tax: number;\n',
    'export enum tax {}\n',
    'export namespace tax {}\n',
  ])('is still there in %j', async (price) => {
    expect(await broken(files, { 'price.ts': price })).toEqual([]);
  });
});

describe("a moved file's own import", () => {
  const BILL =
    "import { tax } from './price.js';\nimport './built.js';\n\nconsole.log(tax, 'is due by the end of the month');\n";
  const PRICE = 'export const tax = 1;\n';
  const JS = { 'price.js': PRICE, 'bill.js': BILL };
  const MOVE = { 'bill.js': null, 'shop/bill.js': BILL };

  test('is named where it led to a file only from the old place', async () => {
    expect(await broken(JS, MOVE)).toEqual([
      'shop/bill.js:1 `bill.js` is moved to `shop/bill.js`, from where its import of `./price.js` leads to no file.',
    ]);
    const bill = 'from .price import tax\n';
    const python = { 'shop/__init__.py': '', 'shop/price.py': 'tax = 1\n', 'shop/bill.py': bill };
    expect(await broken(python, { 'shop/bill.py': null, 'shop/post/bill.py': bill })).toEqual([
      expect.stringContaining('its import of `.price` leads to no file'),
    ]);
  });

  test.each([
    ['its target moves along', { 'price.js': null, 'shop/price.js': PRICE }],
    ['it is mended', { 'shop/bill.js': BILL.replace('./price', '../price') }],
    ['a build may write its target', { '.gitignore': '/shop/price.js\n' }],
  ])('is no finding where %s', async (_, more) => {
    const repo = Repo.create(JS);
    repo.commit('Move', { ...MOVE, ...more });
    expect(await brokenIn(repo, 'HEAD~1')).toEqual([]);
  });
});

test.each([
  ['bill.js', 'n, rate', 'n: number, rate: number', '5', 0],
  ['bill.ts', 'n, rate', 'n: number, rate: number', '5', 1],
  ['bill.ts', 'n, options', 'options', '{}', 0],
  ['bill.ts', 'n, options', 'options', '5, {}', 1],
])('a call in %s, when (%s) becomes (%s) and it passes (%s)', async (path, took, takes, passed, count) => {
  const price = (parameters) => ({ 'price.ts': `export function tax(${parameters}) {\n  return 1;\n}\n` });
  const bill = { [path]: `import { tax } from './price';\ntax(${passed});\n` };
  expect(await broken({ ...price(took), ...bill }, price(takes))).toHaveLength(count);
});
