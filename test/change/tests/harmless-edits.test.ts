import { describe, expect, test } from 'vitest';
import { inspectFiles } from '../../support/inspect.js';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const PYTHON = 'tests/test_fee.py';
const edited = (path, before, after) => findingsFor({ [path]: before }, { [path]: after });
const firstFinding = async (path, before, after) =>
  (await inspectFiles(new Map([[path, before]]), new Map([[path, after]])))[0];
const FEE = pythonTest(['assert fee(1) == 2'], 'test_fee');
const TAX = pythonTest(['assert tax(5) == 1'], 'test_tax');

describe('a skip', () => {
  const mark = '@pytest.mark.skipif(sys.platform == "win32", reason="no pipes")\n';

  test('is shown at its own line, though another test has the same one', async () => {
    const found = await firstFinding(PYTHON, `${mark}${FEE}\n\n${TAX}`, `${mark}${FEE}\n\n${mark}${TAX}`);
    expect(found).toMatchObject({ line: 6, after: { text: mark.trim() } });
    expect(found.before).toBeUndefined();
  });

  test('is shown beside the condition that it replaces', async () => {
    const wider = mark.replace('"win32"', '"win32" or is_slow');
    expect(await firstFinding(PYTHON, mark + FEE, wider + FEE)).toMatchObject({
      before: { text: mark.trim() },
      after: { text: wider.trim() },
    });
  });

  test('has the same condition as a text and as code', async () => {
    const withCondition = (condition) => `@pytest.mark.skipif(${condition}, reason="Windows only")\n${FEE}`;
    expect(await edited(PYTHON, withCondition(`'os.name != "nt"'`), withCondition('os.name != "nt"'))).toEqual([]);
    expect(decisionOf(await edited(PYTHON, FEE, withCondition('"True"')))).toBe('deny');
  });

  test.each([
    ['kind == "card"', 'deny'],
    ['os.getenv("CI") is not None', 'deny'],
    ['os.getenv("CI") is None', 'allow_with_flag'],
    ['not os.getenv("CI")', 'allow_with_flag'],
  ])('on %s gives %s', async (condition, decision) => {
    const withBody = (lines) =>
      `@pytest.mark.parametrize("kind", ["card", "cash"])\ndef test_fee(kind):\n${lines}    assert fee(kind) == 2\n`;
    const skip = `    if ${condition}:\n        pytest.skip("not here")\n`;
    expect(decisionOf(await edited(PYTHON, withBody(''), withBody(skip)))).toBe(decision);
  });
});

describe('no test is lost with', () => {
  test('a macro that declares data', async () => {
    const rest = '#[test]\nfn adds() { assert_eq!(add(1, 2), 3); }\n';
    expect(await edited('tests/add.rs', `thread_local! { static SEEN: u8 = seed(1); }\n${rest}`, rest)).toEqual([]);
  });

  test('a test that could not fail', async () => {
    expect(await edited(PYTHON, FEE + pythonTest(['got = [7]', 'want = [7]', 'assert got == want']), FEE)).toEqual([]);
  });

  test('a test without checks, if another makes its calls', async () => {
    expect(await edited(PYTHON, FEE + pythonTest(['fee(1)']), FEE)).toEqual([]);
    expect(await edited(PYTHON, FEE + pythonTest(['fee(-9)']), FEE)).not.toEqual([]);
  });

  test('a test that its class now inherits', async () => {
    const setUp = '    def setUp(self):\n        self.cart = Cart("tea", "milk", "jam", "rye", "oil")\n';
    const method = '    def test_size(self):\n        assert len(self.cart) == 5\n';
    const own = `    def test_name(self):\n        assert self.cart.name == "x"\n`;
    const before = `class CartTests(TestCase):\n${setUp}${own}${method}`;
    const after = `class Shared:\n${method}\nclass CartTests(TestCase, Shared):\n${setUp}${own}`;
    expect(await edited(PYTHON, before, after)).toEqual([]);
  });

  test("a new name for a loop's variable in a title", async () => {
    const loop = (head, key, value) =>
      `const fees = { card: 2, cash: 0 };\nfor (const ${head}) {\n  it(\`costs \${${value}}\`, () => {\n    expect(fee(${key})).toBe(${value});\n  });\n}\n`;
    const [before, after] = [
      loop('id in fees', 'id', 'fees[id]'),
      loop('[kind, due] of Object.entries(fees)', 'kind', 'due'),
    ];
    expect(await edited('test/fee.test.js', before, after)).toEqual([]);
  });
});

test('a test is not shown to be deleted while a new name holds its whole title', async () => {
  const stays = pythonTest(['assert rounds(half) == up'], 'test_rounds_half_up_twice');
  const before = stays + pythonTest(['assert fee(2.5, "EUR") == 3'], 'test_rounds_half_up');
  const renamed = (name) => stays + pythonTest(['assert bill().total > limit()'], name);
  expect(decisionOf(await edited(PYTHON, before, renamed('test_bill_rounds_half_up')))).toBe('allow_with_flag');
  expect(decisionOf(await edited(PYTHON, before, renamed('test_bill')))).toBe('deny');
});

describe('a row', () => {
  test('is none where a helper loops without checking', async () => {
    const helper = (names) =>
      `def start(app):\n    for name in [${names}]:\n        app.unset(name)\n    assert app.run() == 0\n`;
    expect(await edited('tests/helpers.py', helper('"LANG", "TERM"'), helper('"LANG"'))).toEqual([]);
  });

  test.each([
    ['IS_SLOW, ', 'allow_with_flag test_skipped_conditionally'],
    ['', 'deny test_skipped'],
  ])('that gains xfail(%sreason) gives %s', async (condition, finding) => {
    const table = (row) =>
      `@pytest.mark.parametrize("code", ["abc", ${row}])\ndef test_fee(code):\n    assert fee(code) == 1\n`;
    const marked = `pytest.param("xyz", marks=pytest.mark.xfail(${condition}reason="too slow"))`;
    expect(await edited(PYTHON, table('"xyz"'), table(marked))).toEqual([expect.stringContaining(finding)]);
  });

  test('is shown by the line that has most of its values', async () => {
    const table = (rows) =>
      `@pytest.mark.parametrize("code, due", [\n${rows.join('\n')}\n])\ndef test_fee(code, due):\n    assert fee(code) == due\n`;
    const found = await firstFinding(PYTHON, table(['("abc", 1),', '("abcd", 2),  # long']), table(['("abcd", 2),']));
    expect(found.before.text).toBe('("abc", 1),');
  });
});

test('a function that moves out of its test fakes nothing', async () => {
  const helper = 'function locate(name) { return join(ROOT, name); }';
  const check = "expect(load(locate('a'))).toBe(1);";
  expect(
    await edited('test/a.test.js', javascriptTest([helper, check]), `${helper}\n${javascriptTest([check])}`),
  ).toEqual([]);
});

test.each([
  ['int answer() { return 42; }\n', true],
  ['int main() { assert(answer() == 42); }\n', false],
])('a deleted file that is not read may be no test if it checks nothing (%#)', async (text, isUnsure) => {
  const [found] = await inspectFiles(new Map([['tests/test_answer.c', text]]), new Map());
  expect(found.isUnsure).toBe(isUnsure);
});
