import { expect, test } from 'vitest';
import { findBrokenCallers } from '../../src/jobs/broken-callers.js';
import { createHost } from '../../src/jobs/host.js';
import { openWorkspace } from '../../src/jobs/workspace.js';
import { Repo } from '../support/repo.js';

async function broken(files, edits) {
  const { dir } = Repo.create(files).write(edits);
  const { findings } = await findBrokenCallers(await openWorkspace(createHost(dir), { changed: true, base: 'HEAD' }));
  return findings.map(({ message }) => message);
}

const SHOP = {
  'go.mod': 'module shop\n',
  'api/v1/a.go': 'package v1\ntype Due int\n',
  'pb/a.go': 'package shoppb\ntype Due int\n',
};
const [PATH, KEY] = ["import path from 'path';\n", "import type { Key } from './k';\n"];
test.each(
  [
    ['a.go', 'package a\nimport v1 "shop/api/v1"\n', 'package a\nimport "shop/api/v1"\n', 'var a v1.Due', SHOP],
    ['a.go', 'package a\nimport shoppb "shop/pb"\n', 'package a\nimport "shop/pb"\n', 'var a shoppb.Due', SHOP],
    [
      'a.go',
      'package a\nimport "time"\n',
      'package a\n',
      'func B() { switch time := v.(type) { case int: time.x() } }',
    ],
    ['a.ts', KEY, '', 'export type A<T> = { [Key in keyof T]: T[Key] };'],
    ['a.ts', KEY, '', 'export type B<T> = T extends Array<infer Key> ? Key : never;'],
    ['a.ts', KEY, '', 'export const F = class Key { a?: Key };'],
    ['a.ts', PATH, '', 'export const q = function path() { return path; };'],
    ['a.ts', PATH, '', 'export abstract class A { abstract m(path: string): void; }'],
    ['a.ts', PATH, '', 'export enum E { path, b = path }'],
    [
      'a.js',
      "import { CountQueuingStrategy } from 'node:stream/web';\n",
      '',
      'export const a = new CountQueuingStrategy({});',
    ],
    ['a.ts', "import type { PromiseSettledResult } from './shims';\n", '', 'export let a: PromiseSettledResult<1>;'],
    ['a.ts', "import type { Queue } from 'host';\n", '/// <reference types="host" />\n', 'export let a: Queue;'],
    [
      'a.js',
      "import fee from './fee';\n",
      '',
      'export const a = fee();',
      { 'setup.js': "import fee from './fee';\nObject.assign(globalThis, { fee });\n" },
    ],
    [
      'a.js',
      "import _ from 'lodash';\n",
      '',
      'export const a = _.map([]);',
      { 'webpack.config.js': "module.exports = { plugins: [new webpack.ProvidePlugin({ _: 'lodash' })] };\n" },
    ],
  ].map(([path, was, now, use, others = {}]) => ({ path, was, now, use, others })),
)('is not broken: $use', async ({ path, was, now, use, others }) => {
  expect(await broken({ ...others, [path]: `${was}${use}\n` }, { [path]: `${now}${use}\n` })).toEqual([]);
});

test.each([
  'try:\n    from shop.fee import os\nexcept ImportError:\n    os = None\n',
  'from shop import fee\nif hasattr(fee, "os"):\n    print(fee.os)\n',
  'import pytest\ndef test_a():\n    with pytest.raises(ImportError):\n        from shop.fee import os\n',
  'from shop import fee\ndef test_a(monkeypatch):\n    monkeypatch.setattr(fee, "os", 1, False)\n',
])('a guarded use is not broken: %j', async (user) => {
  const files = { 'shop/__init__.py': '', 'shop/fee.py': 'import os\nX = 1\n', 'test_u.py': user };
  expect(await broken(files, { 'shop/fee.py': 'X = 1\n' })).toEqual([]);
});

test('patch needs no definition of a builtin', async () => {
  const rest = 'def a():\n    return input(1)\n';
  const files = {
    'shop/__init__.py': '',
    'shop/fee.py': `def input(p):\n    return 1\n${rest}`,
    'test_u.py': 'from unittest.mock import patch\ndef test_a():\n    with patch("shop.fee.input"):\n        pass\n',
  };
  expect(await broken(files, { 'shop/fee.py': rest })).toEqual([]);
});
