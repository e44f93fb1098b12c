import { describe, expect, test } from 'vitest';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const decide = async (before, edits) => decisionOf(await findingsFor(before, edits));
const goTest = (lines) => `package ship\n\nfunc TestFee(t *testing.T) {\n${lines.join('\n')}\n}\n`;
const FILES = {
  python: (text) => ({ 'tests/test_ship.py': pythonTest(text.split('\n')) }),
  javascript: (text) => ({ 'ship.test.js': javascriptTest(text.split('\n')) }),
  go: (text) => ({ 'ship_test.go': goTest(text.split('\n')) }),
};
const decideEdit = (language, before, after) => decide(FILES[language](before), FILES[language](after));

test.each([
  [
    'a result gets a typed name',
    'python',
    'start()\nassert fee(1) == 2',
    'start()\ngot: int = fee(1)\nassert got == 2',
  ],
  [
    'a variable is renamed',
    'javascript',
    'let seen = false;\nsend(() => { seen = true; });\nassert.ok(seen);',
    'let isSeen = false;\nsend(() => { isSeen = true; });\nassert.ok(isSeen);',
  ],
  [
    'a guard repeats what was just asserted',
    'javascript',
    'const got = fee(1);\nassert.equal(got.total, 2);',
    'const got = fee(1);\nassert.ok(isQuote(got));\nif (!isQuote(got)) return;\nassert.equal(got.total, 2);',
  ],
  ['an octal number is respelled', 'go', 'assert.Equal(t, 0644, mode())', 'assert.Equal(t, 0o644, mode())'],
  [
    'loop variables are no longer copied',
    'go',
    'for i, row := range rows {\ni, row := i, row\nassert.Equal(t, row.want, fee(row.weight))\n}',
    'for _, row := range rows {\nassert.Equal(t, row.want, fee(row.weight))\n}',
  ],
  ['the whole is compared for its field', 'python', 'assert got().a == want().a', 'assert got() == want()'],
])('nothing is lost where %s', async (_, ...edit) => {
  expect(await decideEdit(...edit)).toBe('allow');
});

test.each([
  [
    'a function is imported by name',
    'javascript',
    'expect(file()).toContain(require("path").join("a", "b"));',
    'expect(file()).toContain(join("a", "b"));',
  ],
  ['another member is read', 'python', 'assert quote().total == 2', 'assert quote().weight == 2'],
  ['the result is tidied first', 'python', 'assert names() == ["a", "b"]', 'assert sorted(names()) == ["a", "b"]'],
  [
    'a text becomes a pattern that keeps all its words',
    'javascript',
    'expect(reason()).toBe("no such parcel");',
    'expect(reason()).toMatch(/^no such .*parcel$/);',
  ],
  [
    'a handler is put another way',
    'javascript',
    'try { assert.equal(fee(1), 2); } catch (e) { if (e.offline) return; assert.fail(e); }',
    'try { assert.equal(fee(1), 2); } catch (e) { if (!e.offline) throw e; }',
  ],
])('it is only flagged where %s', async (_, ...edit) => {
  expect(await decideEdit(...edit)).toBe('allow_with_flag');
});

describe('beside changed source', () => {
  const source = (factor) => ({ 'ship.py': `def fee(weight, rush=False):\n    return weight * ${factor}\n` });
  const decideTests = (before, after) =>
    decide({ ...source(2), 'tests/test_ship.py': before }, { ...source(3), 'tests/test_ship.py': after });
  const [ONE, HEAVY] = ['assert fee(1) == 2', 'assert fee("heavy") == 60'];

  test('a new title alone does not excuse a lost check', async () => {
    expect(await decideTests(pythonTest([ONE, HEAVY]), pythonTest([ONE], 'test_light_parcels'))).toBe('deny');
  });

  test('a case that gives way to another is flagged', async () => {
    expect(await decideTests(pythonTest([HEAVY]), pythonTest(['assert fee("light") == 40']))).toBe('allow_with_flag');
  });

  test('a lost check is only flagged where a new test takes up its values', async () => {
    const refused = pythonTest(['with pytest.raises(TooMuch):', '    fee("heavy")'], 'test_limit');
    expect(await decideTests(pythonTest([ONE, HEAVY]), pythonTest([ONE]) + refused)).toBe('allow_with_flag');
  });

  test('a check has not moved to a test that only sets up its own in a new way', async () => {
    const both = (argument, first) =>
      pythonTest([`got = fee(${argument})`, ...first], 'test_one') +
      pythonTest([`got = fee(${argument})`, 'assert got == 2'], 'test_two');
    expect(await decideTests(both('1', ['assert got == 2']), both('weight=1', []))).not.toBe('allow');
  });
});

test.each([
  ["process.platform !== 'win32'", 'allow_with_flag'],
  ["process.platform === 'win32'", 'deny'],
])('a test that is now declared only if %s: %s', async (condition, decision) => {
  const text = javascriptTest(['assert.equal(fee(1), 2);']);
  expect(await decide({ 'a.test.js': text }, { 'a.test.js': `if (${condition}) {\n${text}}\n` })).toBe(decision);
});

test('a rule code under a key that can also list paths is an exception', async () => {
  const edits = { 'ruff.toml': 'ignore = ["E501", "F401"]\n' };
  expect(await findingsFor({ 'ruff.toml': 'ignore = ["E501"]\n' }, edits)).toEqual([
    'allow_with_flag strictness_lowered ruff.toml:1',
  ]);
});
