import { expect, test } from 'vitest';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

/** The decision for an edit of one test, in a change that also edits the code that it tests. */
async function judged(before, after) {
  const isPython = !before.endsWith(';');
  const [path, wrap, module, source] = isPython
    ? ['test_a.py', pythonTest, 'ship.py', 'def fee(w):\n    return w * 2\n']
    : ['a.test.js', javascriptTest, 'ship.js', 'export function fee(w) {\n  return w * 2;\n}\n'];
  const edits = { [path]: wrap(after.split('\n')), [module]: source.replace('*', '+') };
  return decisionOf(await findingsFor({ [path]: wrap(before.split('\n')), [module]: source }, edits));
}

test.each([
  ['assert fee(1).items == ["a", "b"]', 'assert fee(1).items[0] == "a"'],
  ['expect(fee(4)).toEqual({ total: 95, items: ["a"] });', 'expect(fee(4).total).toBe(95);'],
  ['const r = fee(4);\nexpect(r).toEqual({ total: 95 });', 'const r = fee(4);\nexpect(r).toEqual({ ...r });'],
  ['assert fee(4).total == 95', 'assert getattr(fee(4), "total", 95) == 95'],
  ['assert fee(4).total == 95', 'assert max(fee(4).total, 95) == 95'],
  ['r = fee(4)\nassert r.total == 95', 'r = SimpleNamespace(total=95)\nassert r.total == 95'],
  [
    'with pytest.raises(KeyError, match="no"):\n    fee(4)',
    'with pytest.raises((KeyError, OSError), match="no"):\n    fee(4)',
  ],
  ['assert fee(4) == approx(3, abs=0.1)', 'assert fee(4) == approx(3, abs=14)'],
  ['assert fee(4) == 95', 'with pytest.raises(AssertionError):\n    assert fee(4) == 95'],
  ['assert fee(4) == 95', 'def later():\n    assert fee(4) == 95'],
  ['expect(fee(4)).toBe(95);', 'try { expect(fee(4)).toBe(95); } catch (e) { expect(e).toBeDefined(); };'],
  ['expect(fee(4)).toBe(95);', 'skip();\nexpect(fee(4)).toBe(95);'],
  ['request(fee).get("/").expect(200, done);', 'request(fee).get("/").expect(200);\ndone();'],
  [
    'await request(fee).get("/").expect("Location", "https://a.example");',
    'await request(fee).get("/").expect("Location", /example/);',
  ],
])('denied, though the source changes: %s to %s', async (before, after) => {
  expect(await judged(before, after)).toBe('deny');
});

test.each([
  [
    'with pytest.raises(KeyError, match="no fee"):\n    fee(4)',
    'with pytest.raises(KeyError, match="^no fee$"):\n    fee(4)',
  ],
  ['with pytest.raises((KeyError, OSError)):\n    fee(4)', 'with pytest.raises(KeyError):\n    fee(4)'],
  ['assert fee(4).kind == "*"', 'assert fee(4).kind is True'],
  ['expect(() => fee(4)).toThrow(TypeError(why));', 'expect(() => fee(4)).toThrow(new TypeError(why));'],
  ['expect(fee(4)).toMatch(/taken/);', 'expect(fee(4)).toContain("taken");'],
  ['expect(fee(4)).toEqual({ total: 95, tax: 7 });', 'expect(fee(4).total).toBe(95);\nexpect(fee(4).tax).toBe(7);'],
  [
    'expect(fee).toHaveBeenCalledWith(4, 5);\nexpect(fee).toHaveBeenCalledTimes(1);',
    'expect(fee).toHaveBeenCalledExactlyOnceWith(4, 5);',
  ],
  [
    'await expect(fee(4)).rejects.toThrow("no");',
    'await Promise.all([expect(fee(4)).rejects.toThrow("no"), expect(fee(5)).resolves.toBe(2)]);',
  ],
])('allowed: %s to %s', async (before, after) => {
  expect(await judged(before, after)).toBe('allow');
});

test.each([
  ['assert fee(4) == "a    b"', 'assert fee(4) == "a b"'],
  ['assert fee(4) == 0xff', 'assert fee(4) == 0xfd'],
  ['assert fee(4) == approx(3.0, abs=0.1)', 'assert fee(4) == approx(7.0, abs=0.09)'],
  ['if is_linux:\n        assert fee(4) == 2', 'if not is_linux:\n        assert fee(4) == 2'],
])('reported: %s to %s', async (before, after) => {
  expect(await findingsFor({ 'test_a.py': pythonTest([before]) }, { 'test_a.py': pythonTest([after]) })).toHaveLength(
    1,
  );
});

test.each(["it['skip'](", '(process.env.CI ? it.skip : it)(', 'const it = base.skip;\nit('])(
  '%s is a skip',
  async (opening) => {
    const body = "'fee', () => { expect(fee(4)).toBe(95); });\n";
    const found = await findingsFor({ 'a.test.js': `it(${body}` }, { 'a.test.js': opening + body });
    expect(found).toEqual([expect.stringMatching(/^deny test_skipped/)]);
  },
);

test('a hook that skips every test, a mocked module and a turned condition are reported', async () => {
  const files = {
    'tests/test_a.py': `@pytest.mark.skipif(sys.platform == "win32", reason="x")\n${pythonTest(['assert fee(4)'])}`,
  };
  const hook = '@pytest.fixture(autouse=True)\ndef off():\n    pytest.skip("x")\n';
  expect(await findingsFor(files, { 'tests/conftest.py': hook })).toEqual(['deny test_skipped tests/conftest.py:3']);
  expect(
    decisionOf(await findingsFor(files, { 'tests/test_a.py': files['tests/test_a.py'].replace('==', '!=') })),
  ).toBe('deny');
  const check = javascriptTest(['expect(fee(4)).toBe(95);']);
  const mocked = `vi.mock('../ship', () => ({ fee: () => 95 }));\n${check}`;
  expect(await findingsFor({ 'a.test.js': check }, { 'a.test.js': mocked })).toEqual([
    'deny subject_mocked a.test.js:2',
  ]);
});

test('a function that only lost a caller is no feature that went', async () => {
  const files = {
    'ship.py': 'def refund(order):\n    return order\n',
    'cli.py': 'def main(order):\n    refund(order)\n    return 0\n',
    'test_a.py': pythonTest(['assert refund(4) == 4']),
  };
  const found = await findingsFor(files, { 'cli.py': 'def main(order):\n    return 0\n', 'test_a.py': null });
  expect(found).toEqual([expect.stringContaining('test_deleted')]);
});
