import { expect, test } from 'vitest';
import { decisionFor, decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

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
  expect(await decisionFor(path, FORMS[path](line), FORMS[path](line.replace('4', '9')))).toBe('deny');
});

test('a value that is read by its index is no written one', async () => {
  const file = (index) => FORMS['test_a.py'](`assert stops[${index}] == top()`);
  expect(await findingsFor({ 'test_a.py': file(3) }, { 'test_a.py': file(4) })).toEqual([
    'allow_with_flag expectation_rewritten test_a.py:3',
  ]);
});

test('a test that loops over something else is no duplicate', async () => {
  const own = (list) =>
    pythonTest(['found = False', `for each in ${list}:`, '    found = True', 'assert found'], `test_finds_${list}`);
  expect(await decisionFor('test_a.py', own('lifts') + own('ramps'), own('lifts'))).toBe('deny');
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
  ['test_a.py', 'assert sign().startswith("Up")', 'assert "Up" in sign()', 'deny'],
  ['test_a.py', 'assert "Up" in sign()', 'assert sign().startswith("Up")', 'allow'],
  ['test_a.py', 'assert sign().startswith("Up")', 'self.assertTrue(sign().startswith("Up"))', 'allow'],
  ['test_a.py', 'assert sign() == "Going " "up"', 'assert sign() == "Going up"', 'allow'],
  ['test_a.py', 'with raises(AssertionError, match="jam"): go()', 'with raises(JamError): go()', 'allow_with_flag'],
  ['a.test.js', "expect(sign()).toBe('Up');", 'expect(sign()).toMatchInlineSnapshot(`"Up"`);', 'allow'],
  ['a_test.go', 'if !strings.HasSuffix(Sign(), "up") { t.Fail() }', 'assert.Contains(t, Sign(), "up")', 'deny'],
  ['src/test/java/ATest.java', 'assertTrue(sign().endsWith("up"));', 'assertThat(sign()).endsWith("up");', 'allow'],
])('in %s, %s becomes %s', async (path, was, is, decision) => {
  expect(await decisionFor(path, FORMS[path](was), FORMS[path](is))).toBe(decision);
});

test.each([
  [['assert sign().startswith("|")', 'assert sign().endswith("|")'], 'deny'],
  [['a, b = run(1), run(2)', 'a.assert_outcomes(passed=1)', 'b.assert_outcomes(passed=1)'], 'deny'],
  [['assert top() == 9', 'assert top() == 9'], 'allow'],
])('of two checks that look alike, the last goes: %j', async (lines, decision) => {
  expect(await decisionFor('test_a.py', pythonTest(lines), pythonTest(lines.slice(0, -1)))).toBe(decision);
});

test('a repeated check may be what a count is about', async () => {
  const lines = ['assert cached(1) == 2', 'assert cached(1) == 2', 'assert len(calls) == 1'];
  expect(await decisionFor('test_a.py', pythonTest(lines), pythonTest(lines.slice(1)))).toBe('allow_with_flag');
});

test.each([
  ['assertFalse(stops().isEmpty());', 'assertTrue(stops().isEmpty());'],
  ['assertTrue(stops().isEmpty());', 'assertFalse(stops().isEmpty());'],
])('%s is the opposite of %s', async (was, is) => {
  const path = 'src/test/java/ATest.java';
  expect(await decisionFor(path, FORMS[path](was), FORMS[path](is))).toBe('deny');
});

test('the sides of a repeated check may be given names', async () => {
  const file = (last) => pythonTest(['lift.call(2)', 'assert lift.load() == 0', 'lift.call(3)', ...last]);
  const named = ['got = lift.load()', 'want = 0', 'assert got == want'];
  expect(await decisionFor('test_a.py', file(['assert lift.load() == 0']), file(named))).toBe('allow');
});

test.each([
  ['assert wait() == 180', 'assert wait() == 3 * 60', 'allow'],
  ['assert wait(3 << 4) == 10 - 2 * 3', 'assert wait(48) == 4', 'allow'],
  ['assert wait() == 180', 'assert wait() == 4 * 60', 'deny'],
  ['assert wait() == top - 1 + 2', 'assert wait() == top - 3', 'deny'],
])('arithmetic is done: %s becomes %s', async (was, is, decision) => {
  expect(await decisionFor('test_a.py', pythonTest([was]), pythonTest([is]))).toBe(decision);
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
  expect(await decisionFor('test_a.py', pythonTest(was), pythonTest(is))).toBe('deny');
});

test.each([
  ['a.test.js', 'expect(bell.called).toBe(true);', 'expect(bell).toBeDefined();', 'deny'],
  ['a.test.js', 'expect(bell.callCount).to.equal(1);', 'expect(bell.calledOnce).to.be.true;', 'allow'],
  ['test_a.py', 'assert bell.call_count >= 1', 'assert bell.call_count == 2', 'allow'],
  ['a.test.js', 'expect(sign()).toMatch(/^Up/);', "expect(sign()).toStartWith('Up');", 'allow'],
  ['a.test.js', "expect(sendWith(1)).toMatch('ok');", "const r = sendWith(1); expect(r).toContain('ok');", 'allow'],
  ['a.test.js', "assert.property(lift(), 'a', 'has a');", "assert.property(lift(), 'a');", 'allow'],
  ['a.test.js', "expect(lift()).to.have.keys('a', 'b');", "expect(lift()).to.have.keys('b', 'a');", 'allow'],
  ['test_a.py', 'r.assert_outcomes(passed=1, failed=2)', 'r.assert_outcomes(failed=2, passed=1)', 'allow'],
  ['test_a.py', 'assert wait() == 60 * 1_000', 'assert wait() == 60_000', 'allow'],
  ['test_a.py', 'assert wait() == 5 * 60 and up()', 'assert wait() == 5 * 60; assert up()', 'allow'],
  ['test_a.py', 'with raises(JamError, match="jam"): go()', 'with raises(ValueError): go()', 'deny'],
])('in %s, %s is respelled as %s', async (path, was, is, decision) => {
  expect(await decisionFor(path, FORMS[path](was), FORMS[path](is))).toBe(decision);
});

test('a method that answers yes may be overridden, so it is a condition', async () => {
  const file = (guard) =>
    `class Contract:\n    def is_fair(self):\n        return True\n    def test_a(self):\n${guard}        assert take() == 1\nclass TestLift(Contract):\n    pass\n`;
  const guard = '        if not self.is_fair():\n            return\n';
  expect(await decisionFor('test_a.py', file(''), file(guard))).not.toBe('allow');
});

test('a tolerance may be written as a text', async () => {
  const [was, is] = ['assert tax() == Decimal("2")', 'assert abs(tax() - Decimal("2")) <= Decimal("0.01")'];
  expect(await decisionFor('test_a.py', pythonTest([was]), pythonTest([is]))).not.toBe('allow');
});

test('a new loop that empties a list leaves nothing for the check that it is empty', async () => {
  const lines = ['for job in list(queue.pending):', '    queue.cancel(job)', 'assert queue.pending == []'];
  expect(await decisionFor('test_a.py', pythonTest(lines.slice(2)), pythonTest(lines))).toBe('deny');
});

test.each([
  ['a_test.go', 'if len(Stops()) != 0 { t.Fail() }', 'if len(Stops()) == 0 { t.Fail() }', 'expectation_rewritten'],
  ['test_a.py', 'assert_apart(["-W0", "-x"], code)', 'assert_apart(["-x"], code)', 'allow_with_flag'],
  ['test_a.py', 'assert 1 == go(); task = asyncio.ensure_future(go())', 'assert 1 == go()', undefined],
])('in %s, %s to %s is told as %s', async (path, was, is, word) => {
  const findings = await findingsFor({ [path]: FORMS[path](was) }, { [path]: FORMS[path](is) });
  expect(findings).toEqual(word ? [expect.stringContaining(word)] : []);
});

test('a new loop that prints a result empties nothing', async () => {
  const lines = ['left = drain()', 'for job in left:', '    show(job)', 'assert left == []'];
  expect(await decisionFor('test_a.py', pythonTest([lines[0], lines[3]]), pythonTest(lines))).toBe('allow');
});

test('a tolerance that is only named is more than none', async () => {
  const [was, is] = ['assert tax() == 2', 'assert abs(tax() - 2) <= CENT'];
  expect(await decisionFor('test_a.py', pythonTest([was]), pythonTest([is]))).toBe('allow_with_flag');
});

test('a value that must now be absent is the opposite, and no less', async () => {
  const file = FORMS['a.test.js'];
  const findings = await findingsFor(
    { 'a.test.js': file("t.equal(vary(), 'accept');") },
    { 'a.test.js': file('t.notOk(vary());') },
  );
  expect(findings).toEqual([expect.stringContaining('expectation_rewritten')]);
});

test('a step may become a check, and still change what the next check sees', async () => {
  const file = (step) => javascriptTest(['const box = { a: null };', step, 't.deepEqual(box, { a: null });']);
  expect(await decisionFor('a.test.js', file("drop(box, 'a.b');"), file("t.false(drop(box, 'a.b'));"))).toBe('allow');
});

test('a new test whose promise is not awaited can still fail', async () => {
  const added = javascriptTest(['expect(load()).resolves.toBe(1);']);
  expect(await findingsFor({}, { 'a.test.js': added })).toEqual([]);
});
