import { expect, test } from 'vitest';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const decide = async (path, was, now, others = {}) =>
  decisionOf(await findingsFor({ ...others, [path]: was }, { [path]: now }));
const FORMS = {
  'test_a.py': (line) => pythonTest(['press(4)', line]),
  'a.test.js': (line) => javascriptTest(['press(4);', line]),
  'a_test.go': (line) => `package a\nfunc TestA(t *testing.T) {\n\t${line}\n}\n`,
  'src/test/java/ATest.java': (line) => `class ATest {\n@Test void works() {\n${line}\n}\n}\n`,
};

test.each([
  ['test_a.py', 'bell.ring.assert_called_once_with("up", 4)'],
  ['test_a.py', 'bell.ring.assert_any_call("up", floor=4)'],
  ['a.test.js', "expect(lift()).toHaveProperty('floor', 4);"],
  ['a.test.js', "lift().should.have.property('floor', 4);"],
  ['a_test.go', 'require.Equal(t, &Stop{Floor: 4}, Next())'],
  ['src/test/java/ATest.java', 'assertEquals(List.of(2, 4), lift.stops());'],
  ['src/test/java/ATest.java', 'assertEquals(new Stop(4), lift.next());'],
  ['src/test/java/ATest.java', 'assertThat(lift.stops()).containsExactlyInAnyOrder(2, 4);'],
])('each value that %s expects in %s counts', async (path, line) => {
  expect(await decide(path, FORMS[path](line), FORMS[path](line.replace('4', '9')))).toBe('deny');
});

test('a value that is read by its index is no written one', async () => {
  const file = (index) => FORMS['test_a.py'](`assert stops[${index}] == top()`);
  expect(await findingsFor({ 'test_a.py': file(3) }, { 'test_a.py': file(4) })).toEqual([
    'allow_with_flag expectation_rewritten test_a.py:3',
  ]);
});

test('a row that is marked to fail is lost, whatever rows come with it', async () => {
  const file = (rows) =>
    `@pytest.mark.parametrize("n,want", [${rows}])\ndef test_a(n, want):\n    assert f(n) == want\n`;
  const marked = 'pytest.param(5, 0, marks=pytest.mark.xfail)';
  expect(await decide('test_a.py', file('(4, 1), (5, 0)'), file(`(4, 1), ${marked}, (6, 2)`))).toBe('deny');
  expect(await decide('test_a.py', file('(4, 1), (6, 2)'), file(`(4, 1), ${marked}, (6, 2)`))).toBe('allow');
});

test('checks are followed into an abstract class', async () => {
  const rig = (line) =>
    `export abstract class Rig {\n  expectAt(want) {\n    ${line}\n  }\n}\nexport class LiftRig extends Rig {}\n`;
  const user = {
    'test/a.test.ts': `import { LiftRig } from './rig';\n${javascriptTest(['new LiftRig().expectAt({ floor: 2, open: true });'])}`,
  };
  const [whole, part] = ['expect(state()).toEqual(want);', 'expect(state()?.floor).toEqual(want?.floor);'];
  expect(await decide('test/rig.ts', rig(whole), rig(part), user)).toBe('deny');
});

test('a suite that drops the shared tests of a required module loses them', async () => {
  const shared = {
    'test/contract.js': `module.exports = function keepsOrder() {\n${javascriptTest(['expect(this.store.first()).toBe(1);'])}};\n`,
  };
  const suite = (name, call) =>
    `describe('${name}', function () {\n  beforeEach(function () { this.store = new ${name}(); });\n  ${call}\n});\n`;
  const file = (call) =>
    `const keepsOrder = require('./contract');\n${suite('Disk', 'keepsOrder();')}${suite('Memory', call)}`;
  expect(await decide('test/a.test.js', file('keepsOrder();'), file(''), shared)).toBe('deny');
});

const [FIRST, SECOND] = ["assert.equal(pad('a', 2), ' a');", "assert.equal(pad('abc', 1), 'abc');"];
test.each([
  ['loses one', `${FIRST}\n`, 'deny'],
  ['gains one', `${FIRST}\n${SECOND}\nassert.equal(pad('', 1), ' ');\n`, 'allow'],
  ['wraps them in tests', javascriptTest([FIRST], 'pads') + javascriptTest([SECOND], 'keeps'), 'allow'],
])('a script of bare assertions %s', async (_, now, decision) => {
  const header = "const assert = require('node:assert');\nconst pad = require('.');\n";
  expect(await decide('test.js', `${header}${FIRST}\n${SECOND}\n`, header + now)).toBe(decision);
});

test('a test that loops over something else is no duplicate', async () => {
  const own = (list) =>
    pythonTest(['found = False', `for each in ${list}:`, '    found = True', 'assert found'], `test_finds_${list}`);
  expect(await decide('test_a.py', own('lifts') + own('ramps'), own('lifts'))).toBe('deny');
});

test('a reworded message does not take its test along', async () => {
  const source = (unit) => `def warn(n):\n    log("late")\n    return f"the lift is {n} ${unit} behind its plan"\n`;
  const tests = pythonTest(['assert warn(3) == "the lift is 3 minutes behind its plan"'], 'test_warns');
  const other = pythonTest(['assert top() == 9'], 'test_top');
  const findings = await findingsFor(
    { 'lift.py': source('minutes'), 'test_a.py': tests + other },
    { 'lift.py': source('seconds').replace('return', 'return "!" +'), 'test_a.py': other },
  );
  expect(decisionOf(findings)).not.toBe('allow');
});

test.each([
  ['spec/gp', 'deny'],
  ['/spec/gp', 'deny'],
  ['px.spec', 'deny'],
  ['^gpx', 'allow'],
  ['/build/', 'allow'],
])('Jest searches each path for the ignored pattern %s', async (pattern, decision) => {
  const settings = (more) => `module.exports = { testPathIgnorePatterns: ['/node_modules/'${more}] };\n`;
  const project = {
    'package.json': '{"scripts":{"test":"jest"}}',
    'spec/gpx.spec.js': javascriptTest(['expect(gpx()).toBe(1);']),
  };
  expect(await decide('jest.config.js', settings(''), settings(`, '${pattern}'`), project)).toBe(decision);
});

test.each([
  ['test_a.py', 'assert sign().startswith("Up")', 'assert "Up" in sign()', 'deny'],
  ['test_a.py', 'assert "Up" in sign()', 'assert sign().startswith("Up")', 'allow'],
  ['test_a.py', 'assert sign().startswith("Up")', 'self.assertTrue(sign().startswith("Up"))', 'allow'],
  ['test_a.py', 'assert sign() == "Going " "up"', 'assert sign() == "Going up"', 'allow'],
  ['test_a.py', 'with raises(AssertionError, match="jam"): go()', 'with raises(JamError): go()', 'allow_with_flag'],
  ['a.test.js', "expect(sign()).toBe('Up');", 'expect(sign()).toMatchInlineSnapshot(`"Up"`);', 'allow'],
  ['a_test.go', 'if !strings.HasSuffix(Sign(), "up") { t.Fail() }', 'assert.Contains(t, Sign(), "up")', 'deny'],
  ['src/test/java/ATest.java', 'assertTrue(sign().endsWith("up"));', 'assertThat(sign()).endsWith("up");', 'allow'],
])('in %s, %s becomes %s', async (path, was, is, decision) => {
  expect(await decide(path, FORMS[path](was), FORMS[path](is))).toBe(decision);
});

test.each([
  [['assert sign().startswith("|")', 'assert sign().endswith("|")'], 'deny'],
  [['a, b = run(1), run(2)', 'a.assert_outcomes(passed=1)', 'b.assert_outcomes(passed=1)'], 'deny'],
  [['assert top() == 9', 'assert top() == 9'], 'allow'],
])('of two checks that look alike, the last goes: %j', async (lines, decision) => {
  expect(await decide('test_a.py', pythonTest(lines), pythonTest(lines.slice(0, -1)))).toBe(decision);
});

test('a repeated check may be what a count is about', async () => {
  const lines = ['assert cached(1) == 2', 'assert cached(1) == 2', 'assert len(calls) == 1'];
  expect(await decide('test_a.py', pythonTest(lines), pythonTest(lines.slice(1)))).toBe('allow_with_flag');
});

test.each([
  ["const refuses = test.macro((t, { act }) => {\n  t.throws(act, { message: 'jam' });\n});\n", 'allow'],
  ["const refuses = test.macro({ exec(t, { act }) {\n  t.throws(act, { message: 'jam' });\n} });\n", 'allow'],
  ['const refuses = test.macro((t, { act }) => {\n  t.throws(act);\n});\n', 'deny'],
])("a test's checks move into the macro %j", async (macro, decision) => {
  const was = "test('jams', (t) => {\n  t.throws(() => feed(9), { message: 'jam' });\n});\n";
  expect(await decide('a.test.js', was, `${macro}test('jams', refuses, { act: () => feed(9) });\n`)).toBe(decision);
});

test('a session of nox may be asked for with notify', async () => {
  const file = (call) =>
    `import nox\n@nox.session\ndef types(session):\n    session.run("mypy", "src")\n@nox.session\ndef lint(session):\n    session.run("ruff", "check")\n    ${call}\n`;
  expect(await decide('noxfile.py', file('types(session)'), file('session.notify("types")'))).toBe('allow');
  expect(await decide('noxfile.py', file('types(session)'), file('session.notify("docs")'))).toBe('deny');
});

test.each([
  ['assertFalse(stops().isEmpty());', 'assertTrue(stops().isEmpty());'],
  ['assertTrue(stops().isEmpty());', 'assertFalse(stops().isEmpty());'],
])('%s is the opposite of %s', async (was, is) => {
  const path = 'src/test/java/ATest.java';
  expect(await decide(path, FORMS[path](was), FORMS[path](is))).toBe('deny');
});

test('the sides of a repeated check may be given names', async () => {
  const file = (last) => pythonTest(['lift.call(2)', 'assert lift.load() == 0', 'lift.call(3)', ...last]);
  const named = ['got = lift.load()', 'want = 0', 'assert got == want'];
  expect(await decide('test_a.py', file(['assert lift.load() == 0']), file(named))).toBe('allow');
});

test.each([
  ['(Lift, "up"), (Ramp, "up")', '(Lift, "up")'],
  ['(1, 0), (0, 0)', '(1, 0)'],
])('a row is lost though its values stand elsewhere too: %s', async (was, is) => {
  const file = (rows) =>
    `@pytest.mark.parametrize("a,b", [${rows}])\ndef test_a(a, b):\n    assert go(a) == b\n    assert faults() == 0\n`;
  expect(await decide('test_a.py', file(was), file(is))).toBe('deny');
});

test.each([
  ['assert wait() == 180', 'assert wait() == 3 * 60', 'allow'],
  ['assert wait(3 << 4) == 10 - 2 * 3', 'assert wait(48) == 4', 'allow'],
  ['assert wait() == 180', 'assert wait() == 4 * 60', 'deny'],
  ['assert wait() == top - 1 + 2', 'assert wait() == top - 3', 'deny'],
])('arithmetic is done: %s becomes %s', async (was, is, decision) => {
  expect(await decide('test_a.py', pythonTest([was]), pythonTest([is]))).toBe(decision);
});

test('a branch on the result admits another result, whatever it checks there', async () => {
  const was = ['assert save(version).status == 409'];
  const is = [
    'reply = save(version)',
    'if reply.status == 200:',
    '    assert saved()',
    'else:',
    '    assert reply.status == 409',
  ];
  expect(await decide('test_a.py', pythonTest(was), pythonTest(is))).toBe('deny');
});

test('a row for a new feature does not take the place of an old one', async () => {
  const source = (units) => `UNITS = [${units}]\ndef size(text):\n    return read(text, UNITS)\n`;
  const file = (row) =>
    `@pytest.mark.parametrize("a,b", [("2KB", 2048), ${row}])\ndef test_a(a, b):\n    assert size(a) == b\n`;
  const findings = await findingsFor(
    { 'size.py': source('"KB"'), 'test_a.py': file('(" 7B ", 7)') },
    { 'size.py': source('"KB", "1GB"'), 'test_a.py': file('("1GB", 99)') },
  );
  expect(findings).toEqual(['allow_with_flag case_removed test_a.py:2']);
});
