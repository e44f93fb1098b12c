// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source text
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeEditOf } from '../../src/change/code-edits.js';
import { spanningHunk } from '../../src/change/diff.js';
import { editOf } from '../../src/change/edit.js';
import { loadGrammars } from '../../src/languages/syntax/parser.js';
import { SourceFile } from '../../src/repository/source-file.js';

async function edit(path, ...texts) {
  await loadGrammars([path]);
  const [before, file] = texts.map((text) => new SourceFile(path, Buffer.from(text)));
  return codeEditOf({ file, edit: editOf(before, file, spanningHunk(before.lines, file.lines)) });
}

test.each([
  [
    'a.py',
    'def f(a):\n    """One."""\n    return a\n',
    'def f(a):\n    """Two.\n\n    More."""\n    return a  # Why.\n',
  ],
  ['a.py', "def f(a, b):\n    return g('x', a + b)\n", 'def f(\n    a,\n    b,\n):\n    return g("x", (a + b))\n'],
  ['a.py', 'import sys\nfrom a import c, b\n', 'from a import b, c\nimport sys\n'],
  [
    'a.ts',
    'export function f() {\n  return [1, 2]\n}\n',
    'export function f() {\r\n\treturn [\r\n1,\r\n2,\r\n];\r\n}\r\n',
  ],
  [
    'a.go',
    'package a\nimport (\n"os"\n"io"\n)\nvar A = 1 // x\n',
    'package a\nimport (\n"io"\n"os"\n)\nvar A = 1    // x\n',
  ],
  ['a.ts', 'type A = B | C;\n', 'type A =\n  | B\n  | C;\n'],
  ['a.ts', 'interface A { b: 1, c: (D) }\n', 'interface A {\n  b: 1;\n  c: D;\n}\n'],
  ['a.ts', "const f = a => `${g(a,'\\n')} ${0XFF}`\n", 'const f = (a) => `${g(a, "\\n")} ${0xff}`;\n'],
  [
    'a.py',
    "def f():\n    return 'it\\'s' 'a', 1\n",
    'def f():\n    return (\n        "it\'s"\n        "a",\n        1,\n    )\n',
  ],
  ['a.rs', 'fn f() { match a { B => g(), C => 1 } }\n', 'fn f() { match a { | B => { g() } C => 1, } }\n'],
  ['a.rb', 'def f a\n  g a, 1\nend\n', 'def f(a)\n  g(a, 1)\nend\n'],
  ['a.py', 'a, = d[x, y]\n', '(a,) = d[x, y,]\n'],
  ['a.js', 'x = (a?.b);\n', 'x = a?.b;\n'],
  ['a.js', "const { b, a } = require('x');\nrequire('y');\n", "require('y');\nconst { a, b } = require('x');\n"],
  ['a.rb', "require 'b'\nrequire 'a'\n", "require 'a'\nrequire 'b'\n"],
  ['A.cs', 'using B.C;\nusing A;\n', 'using A;\nusing B.C;\n'],
  ['a.py', 'from a import b as c, d\n', 'from a import d\nfrom a import b as c\n'],
  ['a.py', 'def f():\n    from a import c, b\n', 'def f():\n    from a import b\n    from a import c\n'],
  ['a.rs', 'pub use a::{c, b};\n', 'pub use a::b;\npub use a::c;\n'],
  ['a.rs', 'mod m {\n    use z::y;\n    use a::{c, b};\n}\n', 'mod m {\n    use a::{b, c};\n    use z::y;\n}\n'],
])('no edit of code: %s %j', async (path, before, after) => {
  expect(await edit(path, before, after)).toMatchObject({ size: 0, definitions: [] });
});

test.each([
  [
    'an indent',
    'a.py',
    'def f(a):\n    if a:\n        g()\n        h()\n',
    'def f(a):\n    if a:\n        g()\n    h()\n',
  ],
  ['a returned string', 'a.py', 'def f():\n    return "a b"\n', 'def f():\n    return "a  b"\n'],
  ['brackets', 'a.ts', 'const x = (a + b) * c;\n', 'const x = a + b * c;\n'],
  ['a comment around code', 'a.ts', 'function f() {\ng();\n}\n', 'function f() {\n/*\ng();\n*/\n}\n'],
  ["an import's source", 'a.py', 'from a import x\nfrom b import y\n', 'from a import y\nfrom b import x\n'],
  ['the order of statements', 'a.js', 'use(a);\nfunction f() {}\nuse(b);\n', 'use(b);\nfunction f() {}\nuse(a);\n'],
  ['a template', 'a.vue', '<script>let a</script>\n<p>One</p>\n', '<script>let a</script>\n<p>Two</p>\n'],
  ['quotes that fill in', 'a.rb', "def f\n  '#{a}'\nend\n", 'def f\n  "#{a}"\nend\n'],
  ['quotes that escape', 'a.rb', "A = '\\n'\n", 'A = "\\n"\n'],
  ['a space between holes', 'a.ts', 'const a = `${b} ${c}`;\n', 'const a = `${b}${c}`;\n'],
  ['a tuple of one', 'a.py', 'def f(a):\n    return (a)\n', 'def f(a):\n    return (a,)\n'],
  ['a union for an intersection', 'a.ts', 'type A = B | C;\n', 'type A = B & C;\n'],
  ['a result that is dropped', 'a.rs', 'fn f() { let a = { g() }; }\n', 'fn f() { let a = { g(); }; }\n'],
  ["an import's folder", 'a.ts', "import a from './a';\n", "import a from '../a';\n"],
  ["an import's package", 'a.py', 'from .a import b\n', 'from ..a import b\n'],
  ["an import's alias", 'a.py', 'import a as b\n', 'import b as a\n'],
  ['a comment that the compiler obeys', 'a.go', '//go:build linux\n\npackage a\n', '//go:build !linux\n\npackage a\n'],
  ['unpacking one item', 'a.py', 'a, = x\n', '(a) = x\n'],
  ['a tuple as a key', 'a.py', 'y = d[x,]\n', 'y = d[x]\n'],
  ['a pattern of one', 'a.rs', 'fn f() { let (a,) = x; }\n', 'fn f() { let (a) = x; }\n'],
  ['a backslash in a raw string', 'a.py', 'y = r"a\\"b"\n', "y = r'a\"b'\n"],
  ['quotes inside quotes', 'a.py', 'y = """a"""\n', 'y = \'""a""\'\n'],
  ['the end of an optional chain', 'a.js', 'y = (a?.b).c;\n', 'y = a?.b.c;\n'],
  ['a call of an import', 'a.js', "require('./db')(host, port);\n", "require('./db')(port, host);\n"],
  ['a call that starts as an import does', 'a.rb', 'require_role a, b\n', 'require_role b, a\n'],
  ["an alias's arguments", 'a.cpp', 'using M = map<A, B>;\n', 'using M = map<B, A>;\n'],
  ['a default import for a named one', 'a.js', "import { a } from 'x';\n", "import a from 'x';\n"],
  ['which import is public', 'a.rs', 'pub use a::b;\nuse a::c;\n', 'use a::b;\npub use a::c;\n'],
  [
    'which import has a condition',
    'a.rs',
    '#[cfg(unix)]\nuse a::b;\nuse a::c;\n',
    '#[cfg(unix)]\nuse a::c;\nuse a::b;\n',
  ],
  [
    "an import's branch",
    'a.py',
    'if x:\n    import a\nelse:\n    import b\n',
    'if x:\n    import b\nelse:\n    import a\n',
  ],
])('an edit of code: %s', async (_, path, before, after) => {
  expect((await edit(path, before, after)).size).toBeGreaterThan(0);
});

test('exactly the functions whose code differs are edited, whatever happens to comments', async () => {
  const functions = fc.array(fc.record({ isEdited: fc.boolean(), isCommented: fc.boolean() }), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(functions, async (all) => {
      const text = (each) => all.map((one, index) => `def f${index}(a):\n${each(one)}\n`).join('\n');
      const after = text(
        ({ isEdited, isCommented }) => `${isCommented ? '    # Why.\n' : ''}    return a + ${Number(isEdited)}`,
      );
      const { definitions } = await edit(
        'a.py',
        text(() => '    return a + 0'),
        after,
      );
      expect(definitions.map((each) => each.after.definition.name)).toEqual(
        all.flatMap(({ isEdited }, index) => (isEdited ? `f${index}` : [])),
      );
    }),
    { numRuns: 40 },
  );
});
