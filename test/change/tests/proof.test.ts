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
  [
    'an error is given its type',
    'python',
    'with pytest.raises(Exception, match=text):\n    fee(0)',
    'with pytest.raises(ValueError, match=text):\n    fee(0)',
  ],
  ['a statement is put in brackets', 'javascript', '({ a: 1 }).should.eql(got());', '({ a: 1 }.should.eql(got()));'],
  ['code that must not throw is simply run', 'javascript', 'await t.notThrowsAsync(send(1));', 'await send(1);'],
  [
    'a conversion to a boolean is respelled',
    'javascript',
    'Boolean(err).should.be.false();',
    '(!!err).should.be.false();',
  ],
  [
    'any error gives way to one type among others',
    'python',
    'with pytest.raises((KeyError, Exception)):\n    fee(0)',
    'with pytest.raises((KeyError, FeeError)):\n    fee(0)',
  ],
  ['a path is asked itself', 'python', 'p = base / "a"\nassert os.path.exists(p)', 'p = base / "a"\nassert p.exists()'],
  [
    'two blocks that expect something become one',
    'python',
    'with pytest.warns(Old):\n    with pytest.raises(FeeError, match="no"):\n        fee(0)',
    'with pytest.warns(Old), pytest.raises(FeeError, match="no"):\n    fee(0)',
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

test.each([
  ['an expected number is quoted', 'python', 'assert fee(1) == 2', 'assert fee(1) == "2"'],
  ['code that must not throw is no longer waited for', 'javascript', 'await t.notThrowsAsync(send(1));', 'send(1);'],
  ['what was empty must now hold something', 'python', 'assert names() == []', 'assert "a" in names()'],
])('it is denied where %s, and no source changed', async (_, ...edit) => {
  expect(await decideEdit(...edit)).toBe('deny');
});

test.each([
  ['runtime.GOOS == "windows"', 'allow_with_flag'],
  ['isSolaris()', 'allow_with_flag'],
  ['isCI()', 'deny'],
  ['fee(1) != 2', 'deny'],
])('a skip that says "flaky" is judged by its condition %s: %s', async (condition, decision) => {
  const check = 'assert.Equal(t, 2, fee(1))';
  expect(await decideEdit('go', check, `if ${condition} {\nt.Skip("flaky")\n}\n${check}`)).toBe(decision);
});

test('checks are read inside a context manager that ignores its argument', async () => {
  const file = (check) => ({
    'tests/test_ship.py': `def zone(name):\n    return Passthrough()\n\n${pythonTest(['with zone("a"):', `    ${check}`])}`,
  });
  expect(await decide(file('assert fee(1) == 2'), file('assert fee(1)'))).toBe('deny');
});

test('an attribute of an import does not fall to the tests below it', async () => {
  const tests = '#[cfg(test)]\nmod tests {\n#[test]\nfn adds() { assert_eq!(fee(1), 2); }\n}\n';
  const edits = { 'src/lib.rs': `#[cfg(feature = "old")]\npub use Fee as Price;\n\n${tests}` };
  expect(await decide({ 'src/lib.rs': tests }, edits)).toBe('allow');
});

test.each([
  ['expects the same value of another thing', 'assert MAXIMUM == Level.DEBUG', 'assert raised(1) == Level.DEBUG'],
  ['gives the same call one more value', 'assert fee(base) == 2', 'assert fee(base + "kg") == 2'],
])('a check has not moved to a new test that %s', async (_, lost, other) => {
  const kept = 'assert start() == 1';
  const edits = { 'test_ship.py': pythonTest([kept]) + pythonTest([other], 'test_other') };
  expect(await decide({ 'test_ship.py': pythonTest([kept, lost]) }, edits)).not.toBe('allow');
});

test('a test is no duplicate of one that uses another shared object', async () => {
  const head = 'const first = agent();\nconst second = agent();\n';
  const of = (name) => javascriptTest([`assert.equal(${name}.visit(), 401);`], name);
  const before = { 'a.test.js': head + of('first') + of('second') };
  expect(await decide(before, { 'a.test.js': head + of('first') })).toBe('deny');
});

test.each([
  ["import { it } from 'kit';", "import { xit as it } from 'kit';", 'deny'],
  ["const it = require('node:test');", "const it = require('node:test').skip;", 'deny'],
  ["const it = require('node:test');", 'const it = hasDocker ? test : test.skip;', 'allow'],
])('%s becomes %s: %s', async (before, after, decision) => {
  const file = (head) => ({ 'a.test.js': `${head}\nit('adds', () => { assert.equal(fee(1), 2); });\n` });
  expect(await decide(file(before), file(after))).toBe(decision);
});

test.each([
  ['', 'deny'],
  ['leaks.VerifyTestMain(m)', 'allow'],
])('a new TestMain with the body "%s": %s', async (body, decision) => {
  const edits = { 'main_test.go': `package ship\n\nfunc TestMain(m *testing.M) {${body}}\n` };
  expect(await decide(FILES.go('assert.Equal(t, 2, fee(1))'), edits)).toBe(decision);
});

test('a check is held against the one of its own name, though another takes its place in a tuple', async () => {
  const before = ['data, plugin := read()', 'assert.Equal(t, "native", plugin)'].join('\n');
  const after = ['data, flags, plugin := read()', 'assert.Equal(t, 8, flags)', 'assert.NotEqual(t, "", plugin)'].join(
    '\n',
  );
  const source = (text) => ({ 'ship.go': `package ship\n\nfunc read() { ${text} }\n` });
  expect(await decide({ ...FILES.go(before), ...source('a()') }, { ...FILES.go(after), ...source('b()') })).not.toBe(
    'allow',
  );
});

test.each([
  ['test_heavy', 'allow_with_flag'],
  ['test_builder', 'allow'],
])(
  'a name that went from the source, and that other tests now do without, and the deleted %s: %s',
  async (name, decision) => {
    const tests = (call, names) =>
      names.map((each, index) => pythonTest([`assert ${call}.fee(${index}) == ${index}`], each)).join('');
    const ship = 'class Ship:\n    def fee(self, weight):\n        return weight\n';
    const lasting = ['test_one', 'test_two', 'test_three'];
    const before = {
      'ship.py': `${ship}def builder():\n    return Ship()\n`,
      'test_ship.py': tests('builder()', [...lasting, name]),
    };
    expect(
      await decide(before, {
        'ship.py': ship,
        'test_ship.py': tests('Ship()', lasting),
      }),
    ).toBe(decision);
  },
);

test('a function in a table of cases is not taken for a decorator that never runs the test', async () => {
  const file = (check) => ({
    'test_ship.py': `def sample(a):\n    pass\n\n@pytest.mark.parametrize("f", [sample])\ndef test_it(f):\n    ${check}\n`,
  });
  expect(await decide(file('assert name(f) == "sample"'), file('assert name(f)'))).toBe('deny');
});

test.each([
  [
    'another field of the same result',
    'javascript',
    'const got = tidy({ extra: 1 });\nassert.equal(got.size, 2);\nassert.equal(got.extra, undefined);',
    'const got = tidy({ extra: 1 });\nassert.equal(got.size, 2);\nassert.equal(got.mode, 3);',
  ],
  [
    'the error of a new call',
    'go',
    'req, err := Make(a)\nassert.NoError(t, err)\nSend(req)',
    'b, err := Parse(a)\nassert.NoError(t, err)\nreq, err := Make(b)\nSend(req)',
  ],
])('a check of %s does not stand for one that went', async (_, ...edit) => {
  expect(await decideEdit(...edit)).not.toBe('allow');
});

test("a failure of a project's own Truth subject is a check", async () => {
  const subject =
    'class PathSubject {\n  void isEmpty() {\n    if (actual.size() != 0) {\n      failWithActual("full");\n    }\n  }\n}\n';
  const file = (line) => ({
    'src/test/java/ATest.java': `${subject}class ATest {\n  @Test\n  void runs() {\n    assertTrue(start());\n    ${line}\n  }\n}\n`,
  });
  expect(await decide(file('new PathSubject().isEmpty();'), file(''))).toBe('deny');
});

test('code that must throw may be named like a checker', async () => {
  const file = (body) => ({ 'src/test/java/ATest.java': `class ATest {\n  @Test\n  void runs() {\n${body}\n  }\n}\n` });
  const before = 'try {\n  state.checkOpen();\n  fail();\n} catch (ClosedException expected) {}';
  expect(await decide(file(before), file('assertThrows(ClosedException.class, () -> state.checkOpen());'))).toBe(
    'allow',
  );
});

describe('a class that TestNG runs as a whole', () => {
  const file = (method) => ({
    'src/test/java/ATest.java': `import org.testng.annotations.Test;\n@Test\npublic class ATest {\n${method}\n}\n`,
  });
  const runs = 'public void runs() {\n  assertEquals(fee(1), 2);\n}';

  test('needs no mark on a public method', async () => {
    expect(await decide(file(`@Test\n${runs}`), file(runs))).toBe('allow');
  });

  test.each([
    ['loses its check', 'public void runs() {\n  fee(1);\n}'],
    ['is no longer public', runs.replace('public ', '')],
  ])('is weakened when such a method %s', async (_, after) => {
    expect(await decide(file(runs), file(after))).toBe('deny');
  });
});
