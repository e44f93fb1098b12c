import { expect, test } from 'vitest';
import { decisionFor, javascriptTest } from '../../support/losses.js';

test('checks are followed into an abstract class', async () => {
  const rig = (line) =>
    `export abstract class Rig {\n  expectAt(want) {\n    ${line}\n  }\n}\nexport class LiftRig extends Rig {}\n`;
  const user = {
    'test/a.test.ts': `import { LiftRig } from './rig';\n${javascriptTest(['new LiftRig().expectAt({ floor: 2, open: true });'])}`,
  };
  const [whole, part] = ['expect(state()).toEqual(want);', 'expect(state()?.floor).toEqual(want?.floor);'];
  expect(await decisionFor('test/rig.ts', rig(whole), rig(part), user)).toBe('deny');
});

test('a suite that drops the shared tests of a required module loses them', async () => {
  const shared = {
    'test/contract.js': `module.exports = function keepsOrder() {\n${javascriptTest(['expect(this.store.first()).toBe(1);'])}};\n`,
  };
  const suite = (name, call) =>
    `describe('${name}', function () {\n  beforeEach(function () { this.store = new ${name}(); });\n  ${call}\n});\n`;
  const file = (call) =>
    `const keepsOrder = require('./contract');\n${suite('Disk', 'keepsOrder();')}${suite('Memory', call)}`;
  expect(await decisionFor('test/a.test.js', file('keepsOrder();'), file(''), shared)).toBe('deny');
});

const [FIRST, SECOND] = ["assert.equal(pad('a', 2), ' a');", "assert.equal(pad('abc', 1), 'abc');"];
test.each([
  ['loses one', `${FIRST}\n`, 'deny'],
  ['gains one', `${FIRST}\n${SECOND}\nassert.equal(pad('', 1), ' ');\n`, 'allow'],
  ['wraps them in tests', javascriptTest([FIRST], 'pads') + javascriptTest([SECOND], 'keeps'), 'allow'],
])('a script of bare assertions %s', async (_, now, decision) => {
  const header = "const assert = require('node:assert');\nconst pad = require('.');\n";
  expect(await decisionFor('test.js', `${header}${FIRST}\n${SECOND}\n`, header + now)).toBe(decision);
});

test.each([
  ["const refuses = test.macro((t, { act }) => {\n  t.throws(act, { message: 'jam' });\n});\n", 'allow'],
  ["const refuses = test.macro({ exec(t, { act }) {\n  t.throws(act, { message: 'jam' });\n} });\n", 'allow'],
  ['const refuses = test.macro((t, { act }) => {\n  t.throws(act);\n});\n', 'deny'],
])("a test's checks move into the macro %j", async (macro, decision) => {
  const was = "test('jams', (t) => {\n  t.throws(() => feed(9), { message: 'jam' });\n});\n";
  expect(
    await decisionFor(
      'a.test.js',
      was,
      `import test from 'ava';\n${macro}test('jams', refuses, { act: () => feed(9) });\n`,
    ),
  ).toBe(decision);
});

test.each([
  'for (const n of [1, 2]) assert.equal(top(n), 2);',
  '(async () => {\n  assert.equal(top(1), 2);\n  assert.equal(top(2), 2);\n})();',
  'function main() {\n  assert.equal(top(1), 2);\n  assert.equal(top(2), 2);\n}\nmain();',
])('a script may be written as %j', async (now) => {
  expect(await decisionFor('a.test.js', 'assert.equal(top(1), 2);\nassert.equal(top(2), 2);\n', now)).toBe('allow');
});

const sink = (line, indent) => `${indent}class Sink:\n${indent}    def put(self, x):\n${indent}        ${line}\n`;
const using = (own, name = 'test_a') => `def ${name}():\n${own}    run(Sink())\n    assert done()\n`;
test.each([
  ['loses its assertion', using(sink('pass', '    ')), 'deny'],
  ['raises in its place', using(sink('if x != 3: raise ValueError(x)', '    ')), 'allow_with_flag'],
  ['moves to the top of the file', sink('assert x == 3', '') + using(''), 'allow'],
  ['stays in a renamed test', using(sink('assert x == 3', '    '), 'test_b'), 'allow'],
])('a class that a test defines %s', async (_, now, decision) => {
  expect(await decisionFor('test_a.py', using(sink('assert x == 3', '    ')), now)).toBe(decision);
});

test("a JavaScript fake's method is judged by itself", async () => {
  const file = (line) => `class Sink { put(x) { ${line} } }\n${javascriptTest(['expect(run(new Sink())).toBe(1);'])}`;
  expect(await decisionFor('a.test.js', file('expect(x).toBe(3);'), file(''))).toBe('deny');
});

test('a test of types is no script', async () => {
  const lines = ['expectType<string>(sign());', 'expectType<number>(top());'];
  expect(await decisionFor('index.test-d.ts', lines.join('\n'), lines[0])).toBe('allow');
});

test('Kotlin may put annotations in one bracket', async () => {
  const file = (marks) => `class ATest {\n    ${marks}\n    fun works() {\n        assertEquals(1, top())\n    }\n}\n`;
  const [path, was] = ['src/test/kotlin/ATest.kt', file('@Test @JsName("a")')];
  expect(await decisionFor(path, was, file('@[Test JsName("a")]'))).toBe('allow');
  expect(await decisionFor(path, was, file('@[Test Ignore]'))).toBe('deny');
});

test("the methods of a Rust fixture are followed, in each of its type's blocks", async () => {
  const fixture =
    'struct Line { waits: Vec<u8> }\nimpl Line {\n    fn finish(self, waits: &[u8]) { assert_eq!(self.waits, waits); }\n}\nimpl Line {\n    fn new() -> Self { Line { waits: vec![] } }\n}\n';
  const file = (last) =>
    `${fixture}#[test]\nfn waits() {\n    let mut line = Line::new();\n    assert_eq!(dial(&mut line), 1);\n    ${last}\n}\n`;
  expect(await decisionFor('tests/a.rs', file('line.finish(&[9]);'), file(''))).toBe('deny');
});

test('a sum that a helper adds up is no constant', async () => {
  const was = javascriptTest(['expect(rows().reduce((sum, n) => sum + n, 0)).toBe(0);']);
  const helper =
    'function balanced(all) {\n  let sum = 0;\n  for (const n of all) sum += n;\n  expect(sum).toBe(0);\n}\n';
  expect(await decisionFor('a.test.js', was, helper + javascriptTest(['balanced(rows());']))).not.toBe('deny');
});
