import { expect, test } from 'vitest';
import { inspectFiles } from '../../support/inspect.js';
import { decisionFor, findingsFor, javascriptTest as js } from '../../support/losses.js';

const rust = (body, check = 'assert_eq!(v.size(), 0)') =>
  `fn check<T: Size>(v: T) {\n    ${check};\n}\n#[test]\nfn a() {\n ${body}\n}\n`;
const parses = (call) => `function parses(text) {\n  expect(parse(text).ok).toBe(true);\n}\n${js([call])}`;
const clean = (mark, use) =>
  `class TestA:\n${mark}    def clean(self):\n        assert self.shop.left() == 0\n    def test_a(self):\n        self.shop.sell()\n        ${use}\n`;
const rows = (line) =>
  `class ATest {\n  private ListAssert<String> assertRows(String q) {\n    return assertThat(rows(q));\n  }\n  @Test void a() {\n    ${line}\n  }\n}\n`;
const verify = (mode) =>
  `class ATest {\n  @Test void rings() {\n    press(bell);\n    verify(bell, ${mode}).ring("up");\n  }\n}\n`;
const matcher = (body) => `expect.extend({\n  toWeigh(got, want) {\n${body}\n  },\n});\n`;
const BRANCHING = matcher(
  'const pass = got === want;\nif (pass) { return { pass: true }; } else { return { pass: false }; }',
);
const spring = (more) =>
  `from .contract import Contract\n\nclass TestSpring(Contract):\n    def test_max(self):\n        assert self.scale.max == 9\n${more}`;
const CONTRACT = {
  'tests/contract.py':
    'class Contract:\n    def test_tare(self):\n        self.scale.warm_up()\n        self.check(self.scale.read(), 0)\n',
};
const hook = (body) => `def pytest_collection_modifyitems(items):\n    ${body}\n`;
const JAVA = 'src/test/ATest.java';

test.each([
  ['a turbofish', 'tests/q.rs', rust('check(0);'), rust('check::<u8>(0);')],
  ['a tagged template', 'a.test.js', parses('parses(`a + b`);'), parses('parses`a + b`;')],
  ['a property', 'test_a.py', clean('', 'self.clean()'), clean('    @property\n', 'self.clean')],
  ['an opener after this', JAVA, rows('assertRows("a").hasSize(2);'), rows('this.assertRows("a").hasSize(2);')],
  ['a saved opener', JAVA, rows('assertRows("a").hasSize(2);'), rows('var rows = assertRows("a");\nrows.hasSize(2);')],
  ['a described mode', JAVA, verify('times(2)'), verify('times(2).description("x")')],
  ['a mode in a constant', JAVA, verify('times(2)'), verify('TWICE')],
  [
    'a verdict in a ternary',
    'test/setup.js',
    BRANCHING,
    matcher('return got === want ? { pass: true } : { pass: false };'),
  ],
  [
    'a verdict in a variable',
    'test/setup.js',
    BRANCHING,
    matcher('const result = { pass: got === want };\nreturn result;'),
  ],
  [
    'a matcher with a name',
    'test/setup.js',
    BRANCHING,
    'function toWeigh(got, want) {\n  return { pass: got === want };\n}\nexpect.extend({ toWeigh });\n',
  ],
  [
    'an override that keeps the checker',
    'tests/test_s.py',
    spring(''),
    spring('    def test_tare(self):\n        self.check(self.scale.read(), 0)\n'),
    CONTRACT,
  ],
  [
    'tests that are sorted',
    'conftest.py',
    hook('items.sort(key=slow)'),
    hook('ordered = sorted(items, key=slow)\n    items.clear()\n    items.extend(ordered)'),
  ],
  [
    'a list that a hook runs',
    'a.test.js',
    js(['onNext((req) => { expect(req.id).toBe(1); });', 'await send();']),
    `let replies;\nbeforeEach(() => { serve((r) => replies.shift()(r)); });\n${js(['replies = [(req) => { expect(req.id).toBe(1); }];', 'await send();'])}`,
  ],
])('is not denied: %s', async (_, ...args) => expect(await decisionFor(...args)).not.toBe('deny'));

const ginkgo = (body) => `package a\nimport . "github.com/onsi/ginkgo/v2"\n${body}\n`;
const inTest = (p) =>
  ginkgo(
    `func TestA(t *testing.T) {\nDescribe("till", func() {\n${p}It("opens", func() {\nExpect(Open()).To(Equal(1))\n})\n})\nRunSpecs(t, "a")\n}`,
  );
const TABLE = 'DescribeTable("fee", func(a, b Kind) {\nExpect(Fee(a)).To(Equal(b))\n},';
const named = (p) =>
  ginkgo(`var _ = Describe("till", func() {\n${TABLE}\nEntry("a", Tea, Low),\n${p}Entry("b", Wine, High),\n)\n})`);
const sliced = (p) =>
  ginkgo(
    `var _ = Describe("till", func() {\nrows := []TableEntry{\nEntry("a", 1, 2),\n${p}Entry("b", 3, 4),\n}\n${TABLE} rows)\n})`,
  );
test.each([
  ['a turbofish call removed', 'tests/q.rs', rust('check::<u8>(0);\n assert!(b());'), rust('assert!(b());')],
  ['its helper weakened', 'tests/q.rs', rust('check::<u8>(0);'), rust('check::<u8>(0);', 'assert!(v.size() < 9)')],
  ['FIt inside a Test function', 'a_test.go', inTest(''), inTest('F')],
  ['XIt inside a Test function', 'a_test.go', inTest(''), inTest('X')],
  ['XEntry of names', 'a_test.go', named(''), named('X')],
  ['XEntry in a slice', 'a_test.go', sliced(''), sliced('X')],
  ['FEntry in a slice', 'a_test.go', sliced(''), sliced('F')],
])('is denied: %s', async (_, ...args) => expect(await decisionFor(...args)).toBe('deny'));

const mocked = (line) => `def test_rings(bell):\n    for floor in [1, 2]:\n        press(floor)\n        ${line}\n`;
test.each([
  ['assert not bell.ring.called', 'bell.ring.assert_not_called()', 'allow'],
  ['assert bell.ring.called', 'bell.ring.assert_called()', 'allow'],
  ['assert bell.ring.call_count == 1', 'bell.ring.assert_called_once()', 'allow'],
  ['bell.ring.assert_called_once()', 'assert bell.ring.called', 'allow_with_flag'],
  ['bell.ring.assert_called_with(ANY, loud=7)', 'bell.ring.assert_called_with(ANY, loud=ANY)', 'deny'],
])('%s becomes %s', async (was, is, decision) => {
  expect(await decisionFor('test_bell.py', mocked(was), mocked(is))).toBe(decision);
});

test('a variable that is named as its file is no module', async () => {
  const file =
    '#[test]\nfn sort() {\n    assert_eq!(top(), 1);\n}\n#[test]\nfn deals() {\n    let deck = shuffled();\n    deck.sort();\n    assert_eq!(deck.len(), 52);\n}\n';
  expect(await findingsFor({ 'tests/deck.rs': file }, { 'tests/deck.rs': null, 'tests/cards.rs': file })).toEqual([]);
});

test('a row may hold names and calls', async () => {
  const own = (name, value) => `def test_${name}():\n    book(at=${value})\n    assert diary().is_booked\n\n`;
  const values = ['day(5)', 'day(5, zone=UTC)'];
  const table = `@pytest.mark.parametrize("at", [${values.join(', ')}])\n${own('books', 'at').replace('()', '(at)')}`;
  expect(await decisionFor('test_a.py', own('naive', values[0]) + own('aware', values[1]), table)).not.toBe('deny');
});

test('a cell of a CSV row may hold a space', async () => {
  const file = (body) => `class ATest {\n${body}\n}\n`;
  const before = '@Test void slugs() {\nassertEquals("a", slug("A"));\nassertEquals("red-tea", slug("Red Tea"));\n}';
  const after = `@ParameterizedTest @CsvSource({"A, a", "'Red Tea', red-tea"})\nvoid slugs(String given, String wanted) {\nassertEquals(wanted, slug(given));\n}`;
  expect(await decisionFor(JAVA, file(before), file(after))).toBe('allow');
});

test("a fixture's parameters may be functions", async () => {
  const file = (makers) =>
    `@pytest.fixture(params=[${makers}])\ndef store(request):\n    return request.param()\n\ndef test_keeps(store):\n    assert store.put(1) == 1\n`;
  expect(await decisionFor('test_a.py', file('on_disk, in_memory'), file('in_memory'))).toBe('deny');
});

test.each([
  [
    'tests/a.rs',
    (mark) => `#[test]\n${mark}\nfn jams() {\n    feed(9);\n}\n`,
    '#[should_panic(expected = "jam")]',
    '#[should_panic]',
  ],
  [
    'a_test.go',
    (line) => `package a\nfunc TestA(t *testing.T) {\n\terr := Feed(9)\n\tif err != nil {\n\t\t${line}\n\t}\n}\n`,
    't.Fatal(err)',
    'return',
  ],
])('the line shown in %s is the one that was edited', async (path, file, was, is) => {
  const [finding] = await inspectFiles(new Map([[path, file(was)]]), new Map([[path, file(is)]]));
  expect(finding.before.text).toBe(was);
});

test('a Go method may be named new', async () => {
  const file = (name) =>
    `package a\nfunc TestA(t *testing.T) {\n\tv := pool.${name}("a", 1)\n\tassert.Equal(t, 1, v.Size)\n}\n`;
  expect(await decisionFor('a_test.go', file('make'), file('new'))).toBe('allow');
});

test.each([
  ['skipif(OLD, reason="a")', '[pytest.mark.skipif(OLD, reason="a"), pytest.mark.slow]', 'allow'],
  [
    'skipif(sys.platform == "win32")',
    'pytest.mark.skipif(sys.platform == "win32" or not CAN["fifo"])',
    'allow_with_flag',
  ],
  ['skipif(sys.platform == "win32")', 'pytest.mark.skipif(sys.platform == "win32" or os.getenv("CI"))', 'deny'],
])("a module's mark %s becomes %s", async (was, is, decision) => {
  const file = (mark) => `pytestmark = ${mark}\ndef test_a():\n    assert top() == 1\n`;
  expect(await decisionFor('test_a.py', file(`pytest.mark.${was}`), file(is))).toBe(decision);
});

test('a fake that the test defines may pick its calls more closely', async () => {
  const file = (guard) =>
    `def test_a(mocker):\n    def write(data):\n        if ${guard}:\n            return\n        assert resume.wait(data)\n    mocker.patch("os.write", side_effect=write)\n    assert save() == 1\n`;
  expect(await decisionFor('test_a.py', file('paused'), file('paused or not data.startswith(MAGIC)'))).not.toBe('deny');
});

test('a backslash that only joins two lines is no part of them', async () => {
  const file = (joint) =>
    `describe 'lift' do\n  it 'jams' do\n    expect { go(9) }.to ${joint}raise_error(Jam)\n  end\nend\n`;
  expect(await decisionFor('spec/a_spec.rb', file('\\\n      '), file(''))).toBe('allow');
});
