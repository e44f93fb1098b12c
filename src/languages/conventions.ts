import type { Node } from 'web-tree-sitter';
import type { LineShapes, Named, TestStyle } from './language.js';

// Habits that many languages share. Packs pick from them, and code of which no pack knows better is read by them all.

/** `UserTest.java`: a file that is named after its class of tests. */
export const TEST_CLASS_FILE = /([A-Za-z\d](Tests?|TestCase)|[a-z\d]IT)\.\w+$/;

/** `it('works', ...)` */
export const TITLED_CALLS: TestStyle = {
  sign: /\b(it|test|describe|specify|should|scenario)(\.\w+){0,5}(\s*\(|\s+['"]|`)/,
  opener: /^\s*(it|test|specify|should|scenario)(\.\w+)*\s*[('"`]/,
};
const SUITE_CALLEE = /^[fx]?(describe|context|suite)\b/;
const TEST_CALLEE = /^[fx]?(it|test|specify|should|scenario)\b/;
const OUTER_QUOTES = /^['"`]|['"`]$/g;

/** The test or the suite that such a call defines with `body`, under its title. */
export function titledCall(call: Node, callee: string, body: Node): Named | undefined {
  const kind = SUITE_CALLEE.test(callee) ? 'suite' : TEST_CALLEE.test(callee) ? 'function' : undefined;
  const title = kind && call.childForFieldName('arguments')?.firstNamedChild;
  if (!kind || !title || title.equals(body)) return undefined;
  return { node: call, name: title.text.replace(OUTER_QUOTES, ''), kind };
}

/** `def test_works` */
export const NAMED_FUNCTIONS: TestStyle = {
  sign: /\b(def|func|fn|function|void|class|sub) [tT]est/,
  opener: /^\s*(\w+ )*(def|func|function) [tT]est/,
  support: /^\s*@(\w+\.)*fixture\b|^func (test|TestMain\b)/,
};

/** `@Test` */
export const ANNOTATIONS: TestStyle = { sign: /@\w*[tT]est/, opener: /^\s*@\w*Test\b/, support: /^\s*@(Before|After)/ };

/** `[Test]`, `#[test]` */
export const ATTRIBUTES: TestStyle = {
  sign: /\[(\w+::)?\w*[tT]est/,
  opener: /^\s*#?\[(\w+::)?\w*[tT]est/,
  support: /^\s*\[Test(Initialize|Cleanup|Fixture)/,
};

/** `TEST(Suite, Works)` */
export const MACROS: TestStyle = { sign: /\bTEST\w*\(/, opener: /^\s*TEST\w*\(/ };

/** `assert works()`, in a script that is itself the test. */
export const BARE_ASSERTS: TestStyle = { sign: /^[ \t]*assert /m, isSharedWithHelpers: true };

export const ANY_TEST_STYLE = [TITLED_CALLS, NAMED_FUNCTIONS, ANNOTATIONS, ATTRIBUTES, MACROS, BARE_ASSERTS];

export const ANY_LINES = {
  imports:
    /^[ \t]*(?:import|from|use|using|require\w*|#include)\b[^\n]{1,300}|\b(?:from|require\(|import\()\s*['"][^'"\n]{1,300}/gm,
  preamble: /^\s*(import\b|from \S+ import|use\b|using\b|package\b|require|(const|var|let) .*require\()/,
  decorator: /^\s*(@|#?\[)/,
  directive: /^\s*#(include|endif)/,
} satisfies LineShapes;
