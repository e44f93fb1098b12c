import { expect, test } from 'vitest';
import { decisionOf, findingsFor } from '../../support/losses.js';

const decide = async (path, before, after) => decisionOf(await findingsFor({ [path]: before }, { [path]: after }));

const CLOSED = 'assert.equal(gate.isOpen, false);';
const PASSES = 'assert.equal(gate.pass(1), 2);';
const HOOKED = `afterEach(() => { ${CLOSED} });\ntest('passes', () => { ${PASSES} });\n`;
const wrapped = (check) =>
  `const guarded = (body) => () => { body(); ${check} };\ntest('passes', guarded(() => { ${PASSES} }));\n`;

test.each([
  ['a wrapper of the tests', wrapped(CLOSED), false],
  ['a wrapper that checks something else', wrapped('assert.equal(clock.ticks, 3);'), true],
  ['a function that nothing calls', `function tidy() { ${CLOSED} }\ntest('passes', () => { ${PASSES} });\n`, true],
])('a hook gives way to %s', async (_, after, isDenied) => {
  expect((await decide('gate.test.js', HOOKED, after)) === 'deny').toBe(isDenied);
});

test.each([
  ['the same thing', 'gate.log', 'allow_with_flag'],
  ['another thing', 'clock.ticks', 'deny'],
])('a check leaves its test, and a new hook checks %s', async (_, subject, decision) => {
  const before = "test('logs', () => { gate.pass(1); assert.deepEqual(gate.log, ['in']); });\n";
  const after = `let wanted;\nafterEach(() => { assert.deepEqual(${subject}, wanted); });\ntest('logs', () => { gate.pass(1); wanted = ['in']; });\n`;
  expect(await decide('gate.test.js', before, after)).toBe(decision);
});

const collecting = (mark) => `@${mark} void report() { assertEquals(List.of(), problems); }
  @Test void fee() { if (fee(1) != 2) { problems.add("fee"); } }`;
const javaClass = (body) => `class FeeTest {\n  List<String> problems = new ArrayList<>();\n  ${body}\n}\n`;

test.each([
  ['are asserted at once', '@Test void fee() { assertEquals(2, fee(1)); }', 'allow_with_flag'],
  ['are no longer reported', '@Test void fee() { if (fee(1) != 2) { problems.add("fee"); } }', 'deny'],
  ['are reported before the test', collecting('BeforeEach'), 'deny'],
])('collected failures %s', async (_, after, decision) => {
  expect(await decide('src/test/FeeTest.java', javaClass(collecting('AfterEach')), javaClass(after))).toBe(decision);
});

const ROWS = 'ROWS = [(1, 20), (3, 40), (5, 60)]\n';
const over = (name, rows) =>
  `@pytest.mark.parametrize("row", ${rows})\ndef ${name}(row):\n    assert fee(row[0]) == row[1]\n`;

test.each([
  ['a new test takes another part', over('test_heavy', 'ROWS[1:]'), false],
  ['a new test has its own table', over('test_heavy', '[(7, 80), (9, 90)]'), true],
])('a test keeps a part of its table, and %s', async (_, added, isDenied) => {
  const after = ROWS + over('test_fee', 'ROWS[:1]') + added;
  expect((await decide('tests/test_fee.py', ROWS + over('test_fee', 'ROWS'), after)) === 'deny').toBe(isDenied);
});

test('two values that are only compared as a sum are reported', async () => {
  const before = 'def test_it():\n    assert box.width == wide\n    assert box.height == high\n';
  const after = 'def test_it():\n    assert box.width + box.height == wide + high\n';
  expect(await decide('tests/test_box.py', before, after)).not.toBe('allow');
});
