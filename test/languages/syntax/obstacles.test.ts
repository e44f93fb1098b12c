import { expect, test } from 'vitest';
import { loadGrammars, withSyntaxTree } from '../../../src/languages/syntax/parser.js';

const inGo = (value) => ['a.go', `package a\nvar b = ${value}`];

test.each([
  ['a.ts', "const real = await importOriginal<typeof import('./shop')>();"],
  ['a.ts', "export type * from './shop';"],
  ['a.ts', "export { default } from './shop.json' with { type: 'json' };"],
  ['a.ts', 'interface Pipe<in Given, out Made extends object> {}'],
  ['a.js', "import defer * as shop from './shop.js';"],
  ['a.js', "import source from './source.js';"],
  ...['new("tea")', 'new(int32(2))', 'new(5 * time.Minute)', 'new(Cup{Size: 2})', 'new([]int{1})'].map(inGo),
  ...['new(cups[0].Size)', 'new(a == b)', 'new(Cup)', 'new(struct{})', 'new(map[string]interface{})'].map(inGo),
  ...['new(chan *Cup)', 'new(func(int))', 'new([]*Cup)'].map(inGo),
])('%s may say %j', async (path, code) => {
  await loadGrammars([path]);
  expect(withSyntaxTree(path, `${code}\n`, (root) => root.hasError)).toBe(false);
});
