import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editFaults } from '../../src/advice/edits.js';
import { outlinePieces } from '../../src/context/pieces/source.js';
import { outlineEntry } from '../../src/context/selection.js';
import { macrosInDeclarations } from '../../src/languages/cpp/macros.js';
import { blank } from '../../src/languages/syntax/blank.js';
import { listedName, qualifiedName } from '../../src/languages/syntax/definitions.js';
import { loadGrammars } from '../../src/languages/syntax/parser.js';
import { SourceFile } from '../../src/repository/source-file.js';

async function fileOf(path: string, text: string) {
  await loadGrammars([path]);
  return new SourceFile(path, Buffer.from(text));
}

async function outlineOf(path: string, text: string) {
  const outline = (await fileOf(path, text)).definitions().map(outlineEntry).join();
  const parsedFirst = await fileOf(path, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(parsedFirst.syntax()).toBeDefined();
  expect(parsedFirst.definitions().map(outlineEntry).join()).toBe(outline);
  return outline;
}

test('outlines Kotlin, without its locals', async () => {
  const text = `class A {
  val size: Int
    get() {
      val local = 1
      return local
    }
  init {
  }
  companion object {
    fun make() = A()
  }
}
typealias B = A`;
  expect(await outlineOf('a.kt', text)).toBe('A 1-12,size 2-6,init 7-8,make 10,B 13');
});

test.each([
  [
    'a.vue',
    '<script>\nfunction a() {}\n</script>\n<template>é😀 function no() {}</template>\n<script setup lang="ts" generic="T extends A<B>">\nconst b = <T>(c: T) => c\n</script>',
    'a 2,b 6',
  ],
  ['a.vue', "<script lang='tsx'>\nconst a = () => <p>it's</p>\nfunction b() {}\n</script>", 'a 2,b 3'],
  ['a.vue', '<script src="a.js" />\n<script lang="coffee">\nfunction no() {}\n</script>', ''],
  [
    'a.svelte',
    '<!-- <script>function no() {}</script> -->\n<script module>function a() {} // b</script>\n<script>\nfunction c() {}\n</script>',
    'a 2,c 4',
  ],
  [
    'a.astro',
    '---\ninterface Props {}\nconst s = "<script>"\n---\n<script>\nfunction a() {}\n</script>',
    'Props 2,s 3,a 6',
  ],
])('outlines the scripts of %s at their true lines (%#)', async (path, text, expected) => {
  expect(await outlineOf(path, text)).toBe(expected);
});

test.each([
  ['a.py', '@a\n# why\n@b(1)\ndef f():\n    pass', 'f 1-5'],
  ['a.ts', '@A({\n  g: () => 1,\n})\nexport class C {\n  @B()\n  f() {}\n}', 'C 1-7,g 2,f 5-6'],
  ['a.js', 'class C {\n  @b\n  f() {}\n}', 'C 1-4,f 2-3'],
  ['a.rs', '#[a]\n/// Why.\n#[b]\nfn f() {}\n#[c]\nuse d;\nfn g() {}', 'f 1-4,g 7'],
  ['a.kt', '@A("b")\nfun f() = 1\n@B\nfun g() = 1', 'f 1-2,g 3-4'],
  ['a.java', '@A\nclass C {}', 'C 1-2'],
  ['a.cs', '[A]\nclass C {}', 'C 1-2'],
  ['a.php', '<?php\n#[A]\nfunction f() {}', 'f 2-3'],
  ['a.cpp', 'template <class T>\n[[nodiscard]]\nT f() {}', 'f 1-3'],
])('in %s, a definition starts with its decorators', async (path, text, expected) => {
  expect(await outlineOf(path, text)).toBe(expected);
});

test.each([
  ['a.cpp', 'class LIGHT_API Lamp final : public Device {\n  int dim() { return 1; }\n};', 'Lamp 1-3,dim 2'],
  [
    'a.cpp',
    'QT_BEGIN_NAMESPACE\nclass A {\n  Q_OBJECT\n  Q_PROPERTY(int a READ a)\npublic slots:\n  void f() {}\nsignals:\n  void g();\n};',
    'A 2-9,f 6',
  ],
  [
    'a.c',
    'API int a(void) {}\nAPI(int) b(void) {}\nBOOL WINAPI c(void) {}\nstatic FILE *d(void) REQUIRES(lock) {}',
    'a 1,b 2,c 3,d 4',
  ],
  ['a.cpp', 'TEST(A, B)\n{\n}\nstruct POINT {};', 'TEST 1-3,POINT 4'],
  [
    'a.rs',
    'cfg_if! {\n  if #[cfg(a)] {\n    fn a() {}\n  } else {\n    struct B;\n    inner! { fn c() {} }\n  }\n}\nfn d() { quote! { fn no() {} } }',
    'a 3,B 5,c 6,d 9',
  ],
  ['a.rs', 'lazy_static! {\n  static ref A: u8 = 1;\n}', 'A 2'],
])('in %s, macros hide no definition (%#)', async (path, text, expected) => {
  expect(await outlineOf(path, text)).toBe(expected);
});

test('leaving macros out moves no other character', () => {
  const words = fc.constantFrom(...'API class enum int f ( ) { } ; : public slots < > :: \n " /*'.split(' '));
  const keepsPlaces = fc.property(fc.array(words, { maxLength: 30, size: 'max' }), (parts) => {
    const text = parts.join(' ');
    const spans = macrosInDeclarations(text);
    expect(spans.filter((span, index) => span.startIndex < (spans[index - 1]?.endIndex ?? 0))).toEqual([]);
    expect([...blank(text, spans)].map((each, index) => (each === ' ' ? text[index] : each)).join('')).toBe(text);
  });
  fc.assert(keepsPlaces, { seed: 1, numRuns: 2000 });
});

test.each([
  ['a.py', 'class A:\n  def f(s): pass\n  def g(s): pass\nclass B:\n  def f(s): pass', 'A,A.f,g,B,B.f', 'B.f'],
  ['a.go', 'package a\nfunc (s *Set[T]) Add() {}', 'Set.Add', 'Set.Add'],
  ['a.rs', 'mod m {\n fn f() {}\n}\nimpl<T> A for &b::S<T> {\n fn f() {}\n}', 'm,f,impl A for &b::S,S.f', 'S.f'],
  ['a.java', 'class A {\n A() {}\n void f() {}\n void f(int a) {}\n}', 'A,A,f,f', 'A.f'],
  ['a.cpp', 'int A::f() {}', 'A::f', 'A::f'],
])('in %s, a method has its owner, and an edit may use each name', async (path, text, listed, last) => {
  const file = await fileOf(path, text);
  const definitions = file.definitions();
  expect([definitions.map(listedName).join(), definitions.map(qualifiedName).at(-1)]).toEqual([listed, last]);
  const snapshot = { has: () => true, files: new Map([[path, file]]) };
  const faultsOf = (symbol: string) => editFaults({ path, operation: 'modify', symbol } as never, snapshot, []);
  expect([...definitions.map(listedName), last].flatMap(faultsOf)).toEqual([]);
  expect(faultsOf(`Other.${definitions.at(-1)?.name.split('::').at(-1)}`)).toHaveLength(1);
});

test.each([
  [
    'a.ts',
    'export class A {\n f() {}\n private g() {}\n}\ntype B = 1\ntype C = 1\nexport type { C }\nexport const d = 1',
    'A,f,C,d',
  ],
  ['a.js', 'class A {}\nclass B {}\nmodule.exports = { A }', 'A'],
  ['a.py', 'class A: pass\nclass _B:\n  def f(s): pass', 'A'],
  ['a.go', 'package a\ntype A int\ntype b int', 'A'],
  ['a.rs', 'pub struct A;\nstruct B;\nimpl A {\n pub fn f() {}\n fn g() {}\n}', 'A,f'],
  ['a.java', 'class A {\n private class B {}\n}', 'A'],
  ['a.kt', 'class A\nprivate class B', 'A'],
])('knows what %s exports', async (path, text, expected) => {
  const exported = (await fileOf(path, text)).definitions().filter(({ isExported }) => isExported);
  expect(exported.map(({ name }) => name).join()).toBe(expected);
});

test('no piece of an outline has a private type without all exported ones', async () => {
  const lines = Array.from({ length: 60 }, (_, index) => `${index < 50 ? '' : 'export '}type T${index} = 1`);
  const definitions = (await fileOf('a.ts', lines.join('\n'))).definitions();
  const outlines = outlinePieces(definitions, 100)
    .flat()
    .map(({ outline = [] }) => outline);
  const withPrivate = outlines.filter((outline) => outline.some(({ isExported }) => !isExported));
  expect(new Set(withPrivate.map((outline) => outline.filter(({ isExported }) => isExported).length))).toEqual(
    new Set([10]),
  );
  expect(new Set(outlines.flat()).size).toBe(60);
});
