import { describe, expect, test } from 'vitest';
import { inspectFiles } from '../../support/inspect.js';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const edited = (path, before, after, others = {}) => findingsFor({ ...others, [path]: before }, { [path]: after });
const decide = async (...args) => decisionOf(await edited(...args));

describe("a project's own matcher", () => {
  const verdict = (pass) =>
    `expect.extend({ toWeigh(got, want) { return { pass: ${pass}, message: () => 'off' }; } });\n`;
  const branching = (condition) =>
    `expect.extend({\n  toWeigh: (got, want) => {\n    if (${condition}) return { pass: true };\n    return { pass: false };\n  },\n});\n`;

  test.each([
    ['always passes', verdict('got === want'), verdict('true'), 'deny'],
    ['gains a tolerance', verdict('got === want'), verdict('Math.abs(got - want) < 5'), 'deny'],
    ['is loosened in its branch', branching('got === want'), branching('got >= want'), 'deny'],
    ['is written as a branch', verdict('got === want'), branching('got === want'), 'allow'],
    ['asks for more', verdict('got === want'), verdict('Number.isInteger(got) && got === want'), 'allow'],
  ])('%s', async (_, before, after, decision) => {
    expect(await decide('test/setup.js', before, after)).toBe(decision);
  });
});

test.each([
  ['expect(till.open()).toBe(0);', 'allow'],
  ['expect(till.open()).toBeDefined();', 'deny'],
  ['', 'deny'],
])('a fixture of test.extend ends with "%s"', async (check, decision) => {
  const file = (end) =>
    `export const test = base.extend<Tools>({\n  till: async ({}, use) => {\n    const till = makeTill();\n    await use(till);\n    ${end}\n  },\n});\n`;
  expect(await decide('test/tools.ts', file('expect(till.open()).toEqual(0);'), file(check))).toBe(decision);
});

describe('a helper that returns the start of an assertion', () => {
  const plain = javascriptTest(['scale.load(3);', 'expect(scale.read()).toBe(3);']);
  const through = (matcher) =>
    `function loaded(grams) {\n  scale.load(grams);\n  return expect(scale.read());\n}\n${javascriptTest([`loaded(3)${matcher};`])}`;

  test.each([
    ['.toBe(3)', 'allow'],
    ['.toBeDefined()', 'allow_with_flag'],
    ['', 'deny'],
  ])('is finished with "%s"', async (matcher, decision) => {
    expect(await decide('scale.test.js', plain, through(matcher))).toBe(decision);
  });
});

describe('a method that takes the place of an inherited test', () => {
  const base = {
    'tests/contract.py':
      'class Contract:\n    def test_tare(self):\n        self.scale.tare(2)\n        assert self.scale.read() == 0\n',
  };
  const subclass = (body) =>
    `from .contract import Contract\n\nclass TestSpring(Contract):\n    def test_max(self):\n        assert self.scale.max == 9\n${body}`;
  const overriding = (line) => subclass(`\n    def test_tare(self):\n        ${line}\n`);

  test.each([
    ['self.scale.tare(2)', 'deny'],
    ['super().test_tare()', 'allow'],
    ['assert self.scale.tare(2) is None', 'allow'],
    ['audit(self.scale)', 'allow'],
  ])('and runs %s', async (line, decision) => {
    expect(await decide('tests/test_spring.py', subclass(''), overriding(line), base)).toBe(decision);
  });
});

describe('a branch that throws is no check', () => {
  test('where the other way skips', async () => {
    const guarded = pythonTest(['if missing("lpr"):', '    pytest.skip()', 'else:', '    raise', 'assert ink() == 2']);
    expect(await edited('test_ink.py', guarded, pythonTest(['assert ink() == 2']))).toEqual([]);
  });

  test.each([
    ['#[should_panic]\n', 'allow'],
    ['', 'deny'],
  ])('in a test marked "%s"', async (mark, decision) => {
    const file = (guard) => `#[test]\n${mark}fn overloads() {\n${guard}    load(900);\n}\n`;
    expect(await decide('tests/scale.rs', file('    if width() < 8 { panic!("narrow"); }\n'), file(''))).toBe(decision);
  });
});

describe('a check that leaves its test', () => {
  const steps = ['crate = pack(4)', 'seal(crate)'];
  const both = pythonTest([...steps, 'assert crate.size == 4', 'assert crate.is_sealed']);
  const one = pythonTest([...steps, 'assert crate.is_sealed']);
  const other = (...more) => pythonTest([...steps, 'assert crate.size == 4', ...more], 'test_other');

  test('for a test of its own has moved', async () => {
    expect(await edited('test_crate.py', both, one + other())).toEqual([]);
  });

  test('is flagged where a test of another case makes it too', async () => {
    expect(await decide('test_crate.py', both, one + other('assert crate.label == "glass"'))).toBe('allow_with_flag');
  });

  test('is flagged where only another file makes it', async () => {
    const found = await findingsFor({ 'test_crate.py': both }, { 'test_crate.py': one, 'test_more.py': other() });
    expect(decisionOf(found)).toBe('allow_with_flag');
  });
});

test('a hook may move to a set-up file', async () => {
  const hook = 'afterEach(() => { expect(leaks()).toBe(0); });\n';
  const own = javascriptTest(['expect(weigh(1)).toBe(2);']);
  const found = await findingsFor({ 'a.test.js': hook + own }, { 'a.test.js': own, 'test/setup.js': hook });
  expect(decisionOf(found)).toBe('allow_with_flag');
});

test.each([
  ['width', 'width + 1', 'allow_with_flag'],
  ['width', 'width - 1', 'allow'],
])('a limit goes from %s to %s', async (was, is, decision) => {
  const limited = (limit) => pythonTest([`assert depth(shelf) <= ${limit}`]);
  expect(await decide('test_shelf.py', limited(was), limited(is))).toBe(decision);
});

test('a known matcher that gives way to an unknown one is flagged', async () => {
  const using = (matcher) => javascriptTest([`expect(fee(1)).${matcher}(2);`]);
  expect(await decide('fee.test.js', using('toBe'), using('toBeFee'))).toBe('allow_with_flag');
});

test('a result that passes through a new helper is flagged', async () => {
  const helper = 'def once(rows):\n    seen = []\n    for row in rows:\n        add(seen, row)\n    return seen\n\n';
  const listed = (result) => pythonTest([`assert ${result} == ["a", "b"]`]);
  expect(await decide('test_rows.py', listed('rows()'), helper + listed('once(rows())'))).toBe('allow_with_flag');
});

test('an error that is loosened is not restated by the checks of other errors', async () => {
  const refusals = (first, second) =>
    pythonTest([`with pytest.raises(${first}):`, '    dial.left', `with pytest.raises(${second}):`, '    dial.right']);
  const after = refusals('Exception', 'StuckError, match="right"');
  expect(await decide('test_dial.py', refusals('StuckError', 'StuckError'), after)).not.toBe('allow');
});

test('a call that must be refused may come between two checks', async () => {
  const lines = ['valve = open_valve()', 'assert valve.turn(1) == 1', 'assert valve.turn(2) == 3'];
  const more = lines.toSpliced(2, 0, 'with pytest.raises(Stuck):', '    valve.turn(0)');
  expect(await edited('test_valve.py', pythonTest(lines), pythonTest(more))).toEqual([]);
});

test('a value that grows too long to stand in for its name loses no check', async () => {
  const file = (count) => {
    const fields = Array.from({ length: count }, (_, index) => `F${index}: ${index}`).join(', ');
    return `package a\nfunc TestOpen(t *testing.T) {\n\tdoor, err := Open(Options{${fields}})\n\tassert.NoError(t, err)\n\tassert.True(t, door.Ajar)\n}\n`;
  };
  for (const count of [20, 26, 28, 30]) expect(await edited('a_test.go', file(count), file(count + 4))).toEqual([]);
});

test('a test that only has to compile is missed', async () => {
  const file = (more) => `package a\nfunc TestOpen(t *testing.T) { assert.True(t, Open()) }\n${more}`;
  const compiles = 'func TestIsCloser(t *testing.T) { var _ io.Closer = &Door{} }\n';
  expect(await decide('a_test.go', file(compiles), file(''))).toBe('allow_with_flag');
});

describe('a checking helper', () => {
  const helper =
    'def check_stock(shop, **counts):\n    for name, count in counts.items():\n        assert shop.left(name) == count\n\n';
  const calling = (call) => helper + pythonTest(['shop = sell("tea")', call]);

  test.each(['check_stock', 'check_stock(shop)'])('checks nothing as %s', async (call) => {
    expect(await decide('test_shop.py', calling('check_stock(shop, tea=4)'), calling(call))).toBe('deny');
  });

  test('checks nothing where its future is dropped', async () => {
    const file = (call) =>
      `async fn check_empty(q: &Q) {\n    assert_eq!(q.len().await, 0);\n}\n#[tokio::test]\nasync fn drains() {\n    let q = drain();\n    ${call};\n}\n`;
    expect(await decide('tests/q.rs', file('check_empty(&q).await'), file('let _ = check_empty(&q)'))).toBe('deny');
    expect(await decide('tests/q.rs', file('check_empty(&q).await'), file('let _ = check_empty(&q).await'))).toBe(
      'allow',
    );
  });

  const totalling = (...lines) =>
    `function expectTotal(bill, total) {\n  expect(bill.total).toBe(total);\n}\n${javascriptTest(['const bill = order(2);', ...lines])}`;

  test('cannot fail where it is given the very field that it reads', async () => {
    expect(
      await decide('a.test.js', totalling('expectTotal(bill, 8);'), totalling('expectTotal(bill, bill.total);')),
    ).toBe('deny');
  });

  test('can where that field was saved before a step', async () => {
    const saved = ['const total = bill.total;', 'refund(bill, 0);'];
    const before = totalling(...saved, 'expect(bill.total).toBe(total);');
    expect(await edited('a.test.js', before, totalling(...saved, 'expectTotal(bill, total);'))).toEqual([]);
  });
});

test.each([
  ['{ ...wanted, ...got }', 'deny'],
  ['{ ...wanted }', 'allow'],
])('an expected object becomes %s', async (expected, decision) => {
  const file = (value) => `function same(got, wanted) {\n  expect(got).toEqual(${value});\n}\n`;
  expect(await decide('test/same.js', file('wanted'), file(expected))).toBe(decision);
});

test.each([
  ['expect(checks.length).toBe(1);', 'deny'],
  ['for (const check of checks) check();', 'allow'],
])('a check goes on a list, and the test ends with %s', async (end, decision) => {
  const check = 'expect(fee(1)).toBe(2)';
  const after = javascriptTest([`const checks = [() => ${check}];`, end]);
  expect(await decide('a.test.js', javascriptTest([`${check};`]), after)).toBe(decision);
});

test.each([
  ['', ', times(1)', 'allow'],
  [', atLeastOnce()', ', times(2)', 'allow'],
  ['', ', atLeast(0)', 'deny'],
  [', times(2)', ', atLeastOnce()', 'deny'],
])('verify(bell%s) becomes verify(bell%s)', async (was, is, decision) => {
  const file = (mode) =>
    `class ATest {\n  @Test void rings() {\n    press(bell);\n    verify(bell${mode}).ring("up");\n  }\n}\n`;
  expect(await decide('src/test/ATest.java', file(was), file(is))).toBe(decision);
});

test('the arguments of one call say nothing of how many calls there are', async () => {
  const file = (matcher) => javascriptTest(['press(bell);', `expect(bell.ring).${matcher};`]);
  expect(await decide('a.test.js', file('toHaveBeenCalledTimes(1)'), file("toHaveBeenCalledWith('up')"))).not.toBe(
    'allow',
  );
});

test('a checking function may be made in a set-up hook', async () => {
  const check = 'checkOpen = (door) => { expect(door.isOpen).toBe(true); };';
  const own = javascriptTest(['checkOpen(push());']);
  const inHook = `let checkOpen;\nbeforeEach(() => {\n  ${check}\n});\n`;
  expect(await edited('a.test.js', `const ${check}\n${own}`, inHook + own)).toEqual([]);
});

test('a deleted test is shown by the line that names it', async () => {
  const file = (more) => new Map([['src/test/ATest.java', `class ATest {\n${more}}\n`]]);
  const deleted = '  @Test\n  void rings() {\n    assertEquals(2, ring(1));\n  }\n';
  expect((await inspectFiles(file(deleted), file('')))[0].before.text).toBe('void rings() {');
});

describe('the line shown for a new condition', () => {
  const shown = async (path, before, after) =>
    (await inspectFiles(new Map([[path, before]]), new Map([[path, after]])))[0];

  test('may be an attribute', async () => {
    const file = (mark) => `#[test]\n${mark}fn weighs() {\n    assert_eq!(weigh(1), 2);\n}\n`;
    const mark = '#[cfg_attr(miri, ignore)]';
    expect((await shown('tests/a.rs', file(''), file(`${mark}\n`))).after.text).toBe(mark);
  });

  test('is not one that only shares its words', async () => {
    const file = (...lines) =>
      `@pytest.fixture\ndef chart(request):\n    ${lines.join('\n    ')}\n\ndef test_it(chart):\n    assert size(chart) == 2\n`;
    const after = file(
      'found = load(request.param)',
      'if found.is_vector:',
      '    pytest.importorskip("cairo")',
      'return found',
    );
    expect((await shown('test_a.py', file('return load(request.param)'), after)).after.text).toMatch(/^if |cairo/);
  });
});
