import { describe, expect, test } from 'vitest';
import { findBrokenCallers } from '../../src/jobs/broken-callers.js';
import { createHost } from '../../src/jobs/host.js';
import { openWorkspace } from '../../src/jobs/workspace.js';
import { Repo, swap } from '../support/repo.js';

async function broken(files, edits) {
  const { dir } = Repo.create(files).write(edits);
  const { findings } = await findBrokenCallers(await openWorkspace(createHost(dir), { changed: true, base: 'HEAD' }));
  return findings.map(({ place, message }) => `${place.path}:${place.line} ${message}`);
}

const go = (imports, body) => `package shop\n\nimport (\n${imports}\n)\n\n${body}\n`;
const GO_MODULE = { 'go.mod': 'module example.com/shop\n' };

describe('an import that its own file still uses', () => {
  test.each([
    ['a.py', 'os', 'import os\n', '', 'print(os.sep)'],
    ['a.py', 'os', 'import os\n', 'from os import path\n', 'print(os.sep)'],
    ['a.py', 'os', 'import os\n', '', 'session.exec(os.sep)'],
    ['a.py', 'json', 'import json\n', 'import json as js\n', 'print(json.dumps(1))'],
    ['a.py', 'os', 'import os\n', 'def a():\n    import os\n    return os\n', 'def b():\n    return os.sep'],
    ['a.py', 'os', 'def a():\n    import os\n', 'def a():\n', '    return os.sep'],
    ['a.py', 'Path', 'from pathlib import Path, PurePath\n', 'from pathlib import PurePath\n', 'home: Path = 1'],
    ['a.ts', 'join', "import { join, sep } from 'node:path';\n", "import { sep } from 'node:path';\n", 'join(sep);'],
    ['a.ts', 'Fee', "import type { Fee } from './fee';\n", '', 'export let due: Fee;'],
    ['a.tsx', 'Row', "import Row from './row';\n", "import Line from './row';\n", 'export const a = <Row />;'],
    ['a.js', 'fs', "const fs = require('fs');\n", '', "fs.statSync('.');"],
    ['a.go', 'time', 'package a\nimport "time"\n', 'package a\n', 'var due time.Time'],
    ['a.go', 'os', 'package a\nimport "os"\n', 'package a\nimport sys "os"\n', 'var words = os.Args'],
  ])('is named in %s: %s of %j', async (path, name, was, now, use) => {
    const line = `${now}${use}`.split('\n').length;
    expect(await broken({ [path]: `${was}${use}\n` }, { [path]: `${now}${use}\n` })).toEqual([
      `${path}:${line} \`${path}\` no longer imports the name \`${name}\`, but still uses it.`,
    ]);
  });

  test.each([
    ['a builtin', 'a.py', 'from io import open\n', '', 'open("a")'],
    ['a builtin exception', 'a.py', 'from old import RecursionError\n', '', 'raise RecursionError'],
    ['a star import', 'a.py', 'from os import sep\n', 'from os import *\n', 'print(sep)'],
    ['a parameter', 'a.py', 'import os\n', '', 'def a(os):\n    return os.sep'],
    ['a comment, a string and a member', 'a.py', 'import os\n', '', 'print("os", a.os, os=1)  # os'],
    ['a late import', 'a.py', 'import os\n', 'def load():\n    global os\n    import os\n', 'def a():\n    os.sep'],
    ['a name made at run time', 'a.py', 'import os\n', 'globals().update(load())\n', 'print(os)'],
    ['a type parameter', 'a.py', 'from kinds import T\n', '', 'def same[T](a: T) -> T:\n    return a'],
    ['a polyfill', 'a.js', "import FormData from 'form-data';\n", '', 'new FormData();'],
    ["a runner's global", 'a.test.js', "import { expect } from 'vitest';\n", '', 'expect(1);'],
    ['a namespace of types', 'a.tsx', "import React from 'react';\n", '', 'export let a: React.FC;'],
    [
      'a variable in a block',
      'a.js',
      "var fs = require('fs');\n",
      "try { var fs = require('fs'); } catch {}\n",
      'fs.a;',
    ],
    ['an alias', 'a.ts', "import { Fee } from './a';\n", 'import Fee = All.Fee;\n', 'let a: Fee;'],
    [
      'a package of another name',
      'a.go',
      'package a\nimport "a.io/fee"\n',
      'package a\nimport "a.io/fee-lib"\n',
      'var a fee.Due',
    ],
    ['a dot import', 'a.go', 'package a\nimport "a.io/fee"\n', 'package a\nimport . "a.io/all"\n', 'var a = fee.Due'],
  ])('nothing is said of %s', async (_, path, was, now, use) => {
    expect(await broken({ [path]: `${was}${use}\n` }, { [path]: `${now}${use}\n` })).toEqual([]);
  });

  const SCRIPT = ['a.ts', "import { fee } from './fee';\n", 'fee();\n'];
  test.each([
    [...SCRIPT, { 'setup.js': 'globalThis.fee = () => 1;\n' }],
    [...SCRIPT, { 'all.d.ts': 'declare global {\n  const fee: () => void;\n}\n' }],
    [...SCRIPT, { 'package.json': '{ "devDependencies": { "unplugin-auto-import": "1" } }' }],
    ['a.py', 'import fee\n', 'fee.due()\n', { 'boot.py': 'import builtins\nbuiltins.fee = 1\n' }],
    ['shop/__init__.py', 'from . import fee\n', 'from .fee import due\nfee.due()\n', { 'shop/fee.py': 'due = 1\n' }],
  ])('nothing is said where another file provides it: %s %j %j %j', async (path, was, use, others) => {
    expect(await broken({ ...others, [path]: was + use }, { [path]: use })).toEqual([]);
  });

  test("another module's own declaration does not provide it", async () => {
    const files = {
      'fee.d.ts': 'declare function fee(): void;\nexport = fee;\n',
      'a.js': "const fee = require('./fee');\nfee();\n",
    };
    expect(await broken(files, { 'a.js': 'fee();\n' })).toHaveLength(1);
  });

  test('nothing is said of a type that a new package may declare', async () => {
    const files = { 'package.json': '{}', 'a.ts': "import type { Queue } from 'host';\nexport let a: Queue;\n" };
    const edits = { 'package.json': '{ "devDependencies": { "host-types": "1" } }', 'a.ts': 'export let a: Queue;\n' };
    expect(await broken(files, edits)).toEqual([]);
  });

  test('nothing is said of a module that a build writes into its package', async () => {
    const files = { 'shop/__init__.py': 'from . import _native\n', 'a.py': 'from shop import _native\n' };
    expect(await broken(files, { 'shop/__init__.py': 'NAME = 1\n' })).toEqual([]);
  });

  test('nothing is said where its package now declares it', async () => {
    const edits = { 'a.go': go('', 'func a() { log.Print() }'), 'b.go': 'package shop\n\nvar log = newLog()\n' };
    expect(await broken({ ...GO_MODULE, 'a.go': go('"log"', 'func a() { log.Print() }') }, edits)).toEqual([]);
  });
});

describe("a mock's target", () => {
  const SHOP = {
    'shop/__init__.py': '',
    'shop/price.py':
      'import time\n\n\ndef tax(n):\n    return n\n\n\nclass Cart:\n    def total(self):\n        pass\n',
    'shop/till.py': 'from shop.price import tax\n',
  };
  const withTest = (line) => ({ ...SHOP, 'tests/test_a.py': `from shop import price\n\n${line}\n` });
  const rename = (text) => text.replace('tax', 'levy').replace('total', 'due').replace('import time\n', '');
  const EDITS = { 'shop/price.py': rename, 'shop/till.py': rename };

  test.each([
    ['mock.patch("shop.price.tax")', '`tax` is renamed to `levy`'],
    ['patch("shop.till.tax", return_value=1)', '`tax` is renamed to `levy`'],
    ['monkeypatch.setattr("shop.price.Cart.total", None)', '`Cart.total` is renamed to `due`'],
    ['monkeypatch.setattr(price, "tax", None)', '`tax` is renamed to `levy`'],
    ['mocker.patch.object(price.Cart, "total")', '`Cart.total` is renamed to `due`'],
    ['patch("shop.price.time.sleep")', '`shop/price.py` no longer imports the name `time`'],
    ['patch.object(price, "time")', '`shop/price.py` no longer imports the name `time`'],
    ['from shop.price import time', '`shop/price.py` no longer imports the name `time`'],
  ])('is named in %s', async (line, message) => {
    expect(await broken(withTest(line), EDITS)).toEqual([expect.stringContaining(`tests/test_a.py:3 ${message}`)]);
  });

  test.each([
    'patch("shop.price.tax", create=True)',
    'monkeypatch.setattr(price, "tax", None, raising=False)',
    'monkeypatch.setattr("shop.price.Cart", "tax")',
    'setattr(price, "tax", None)',
    'patch("other.price.tax")',
    'patch(f"{root}shop.price.tax")',
    'patch("time.sleep")',
    'print("shop.price.tax")',
  ])('nothing is said of %s', async (line) => {
    expect(await broken(withTest(line), EDITS)).toEqual([]);
  });

  test('nothing is said where the module imports what it gave away', async () => {
    const edits = { 'shop/price.py': 'from shop.fee import tax\n', 'shop/fee.py': 'def tax(n):\n    return n\n' };
    expect(await broken(withTest('patch("shop.price.tax")'), edits)).toEqual([]);
  });
});

test.each([
  ['TypeError', 0],
  ['KeyError', 1],
])('a call that no longer fits, where a test expects a %s, gives %i findings', async (error, count) => {
  const files = {
    'fee.py': 'def fee(**more):\n    pass\n',
    'test_fee.py': `from fee import fee\n\nwith pytest.raises(${error}):\n    fee(odd=1)\n`,
  };
  expect(await broken(files, { 'fee.py': swap('**', 'days, **') })).toHaveLength(count);
});

describe('in Go', () => {
  const PRICE =
    'package shop\n\ntype Cart struct {\n\tRate int\n\tSize int\n}\n\nfunc Tax(n int) int {\n\treturn n\n}\n';
  const withUse = (line) => ({
    ...GO_MODULE,
    'price.go': PRICE,
    'till/till.go': go('"example.com/shop"', `func ring() int {\n\t${line}\n}`),
  });
  const TWO_RESULTS = { 'price.go': swap(') int {', ') (int, error) {') };

  test.each(['c := shop.Cart{Rate: 1}', 'c := []*shop.Cart{{Rate: 1}}', 'var c shop.Cart; c.Rate = 1'])(
    'a renamed or removed field is named in %s',
    async (line) => {
      expect(await broken(withUse(line), { 'price.go': swap('Rate', 'Share') })).toEqual([
        'till/till.go:8 `Cart.Rate` is renamed to `Share`, but `till/till.go` still uses the old name.',
      ]);
      expect(await broken(withUse(line), { 'price.go': swap('\tRate int\n', '') })).toHaveLength(1);
    },
  );

  test.each(['c := other.Cart{Rate: 1}', 'c := map[int]shop.Cart{Rate: {}}', 'c := shop.Cart{Size: Rate}'])(
    'nothing is said of the field in %s',
    async (line) => expect(await broken(withUse(line), { 'price.go': swap('Rate', 'Share') })).toEqual([]),
  );

  test.each(['n := shop.Tax(1)', 'var n = shop.Tax(one())', 'return shop.Tax(1)', 'show(1, shop.Tax(1))'])(
    'another number of results is named in %s',
    async (line) =>
      expect(await broken(withUse(line), TWO_RESULTS)).toEqual([
        'till/till.go:8 `Tax` now returns 2 values, but `till/till.go` still expects 1.',
      ]),
  );

  test.each([
    'shop.Tax(1)',
    'defer shop.Tax(1)',
    'show(shop.Tax(1))',
    'n, err := shop.Tax(1)',
    'run(func() (int, error) { return shop.Tax(1) })',
  ])('nothing is said of the results in %s', async (line) =>
    expect(await broken(withUse(line), TWO_RESULTS)).toEqual([]),
  );
});

test.each([
  ['mod old;\n', 1],
  ['', 0],
])('a Rust file is a caller only while %j declares it', async (declaration, count) => {
  const files = {
    'Cargo.toml': '[package]\nname = "a"\n',
    'src/lib.rs': 'mod old;\npub fn fee() -> u8 { 1 }\n',
    'src/old.rs': 'use crate::fee;\npub fn due() -> u8 { fee() }\n',
  };
  expect(await broken(files, { 'src/lib.rs': `${declaration}pub struct Other;\n` })).toHaveLength(count);
});
