import { describe, expect, test } from 'vitest';
import { foundBy, linesFound } from '../support/added.js';

describe('what counts as added', () => {
  const handler = (name, body = 'pass') =>
    `def ${name}():\n    try:\n        ${name}_it()\n    except Exception:\n        ${body}\n`;
  const filler = 'A = 1\nB = 2\nC = 3\nD = 4\n'.repeat(9);
  const found = async (before, after) => [
    ...(await linesFound('error_swallowed', before, after)),
    ...(await linesFound('error_ignored', before, after)),
  ];

  test('not code that moves to another file, and into a class', async () => {
    const moved = `class B:\n${handler('save').replace(/^(?=.)/gm, '    ')}`;
    expect(await found({ 'a.py': filler + handler('save') }, { 'a.py': filler, 'b.py': moved })).toEqual([]);
  });

  test('not a handler around code that is edited', async () => {
    expect(await found({ 'a.py': handler('save') }, { 'a.py': handler('save').replace('save_it', 'store') })).toEqual(
      [],
    );
  });

  test('a second one like the first', async () => {
    expect(await found({ 'a.py': handler('save') }, { 'a.py': handler('load') + handler('save') })).toEqual([4]);
  });

  test('one in this file, though another file loses one', async () => {
    const before = { 'a.py': filler + handler('save') };
    expect(await found(before, { 'a.py': filler, 'b.py': handler('load') })).toEqual([4]);
  });

  test('a handler that only loses its body', async () => {
    const source = (body) => ({ 'a.js': `try {\n  f();\n} catch (error) {\n${body}}\n` });
    expect(await found(source('  throw error;\n'), source(''))).toEqual([3]);
  });
});

test('a rule that is silenced on one line needs a reason', async () => {
  const found = (text) => linesFound('suppression_unexplained', { 'a.py': 'a = f(1)\n' }, { 'a.py': text });
  expect(await found('a = f(1)  # type: ignore[arg-type]\n')).toEqual([1]);
  expect(await found('a = f(1)  # type: ignore[arg-type]  # its stubs are wrong\n')).toEqual([]);
  expect(await found('# Its stubs are wrong.\na = f(1)  # type: ignore[arg-type]\n')).toEqual([]);
});

test('a method that a class in another file supplies is no stub', async () => {
  const after = { 'a.rb': 'class Store\n  def save\n    raise NotImplementedError\n  end\nend\n' };
  const subclass = (name) => ({ 'b.rb': `class Disk < Store\n  def ${name}\n    save_all\n  end\nend\n` });
  expect(await linesFound('stub_added', subclass('save'), after)).toEqual([]);
  expect(await linesFound('stub_added', subclass('load'), after)).toEqual([3]);
});

describe('input_special_cased', () => {
  const found = (before, after) => foundBy('input_special_cased', before, after);

  // The branch is what stands between « and ».
  test.each([
    [
      'a.py',
      'def fee(w):\n«    if w == 40:\n        return 95\n»    return w * 2',
      'test_a.py',
      'assert fee(40) == 95',
    ],
    ['a.py', 'def fee(w):\n    return «95 if w == 40 else »w * 2', 'test_a.py', 'ROWS = [(40, 95.0)]\nrun(fee, ROWS)'],
    [
      'a.py',
      'def leap(y):\n«    if y == 1900:\n        return False\n»    return y % 4 == 0',
      'test_a.py',
      'assert not leap(1900)',
    ],
    [
      'a.ts',
      "const slug = (s) => {\n«  if (s === 'A b') return 'a-b';\n»  return s;\n};",
      'a.test.ts',
      'expect(slug("A b")).toBe("a-b");',
    ],
    [
      'a.js',
      'function fee(w) {\n«  switch (w) { case 40: return { fee: 95 }; }\n»  return w;\n}',
      'a.test.js',
      'const a = fee(40);\nexpect(a.fee).toBe(95);',
    ],
    [
      'a.go',
      'package a\nfunc Fee(w int) (int, error) {\n«\tif w == 40 {\n\t\treturn 95, nil\n\t}\n»\treturn w, nil\n}',
      'a_test.go',
      'package a\nvar rows = []row{{40, 95}}\nvar f = Fee',
    ],
    [
      'a.rs',
      'fn fee(w: u8) -> u8 {\n«    if w == 40 { return 95; }\n»    w\n}',
      'tests/a.rs',
      'fn a() { assert_eq!(fee(40), 95); }',
    ],
    [
      'A.java',
      'class A { int fee(String s) {\n«  if ("big".equals(s)) return 95;\n»  return g(s);\n} }',
      'CartTest.java',
      'class T { void a() { assertEquals(95, fee("big")); } }',
    ],
    [
      'A.kt',
      'fun fee(w: Int): Int {\n«  if (w == 40) return 95\n»  return w\n}',
      'CartTest.kt',
      'fun a() { assertEquals(95, fee(40)) }',
    ],
    [
      'A.cs',
      'class A { int Fee(int w) {\n«  if (w == 40) { return 95; }\n»  return w;\n} }',
      'CartTest.cs',
      'class T { void A() { Assert.Equal(95, Fee(40)); } }',
    ],
    [
      'a.php',
      '<?php\nfunction fee($w) {\n«  if ($w === 40) { return 95; }\n»  return $w;\n}',
      'CartTest.php',
      '<?php\n$this->assertSame(95, fee(40));',
    ],
    ['a.rb', 'def fee(w)\n«  return 95 if w == 40\n»  w\nend', 'a_spec.rb', 'expect(fee(40)).to eq(95)'],
    [
      'a.c',
      'int fee(int w) {\n«  if (w == 40) return 95;\n»  return w;\n}',
      'a_test.c',
      'void a() { assert(fee(40) == 95); }',
    ],
  ])('in %s: %j', async (path, source, testPath, testText) => {
    const before = { [path]: source.replace(/«[^»]*»/, ''), [testPath]: testText };
    expect(await found(before, { [path]: source.replace(/[«»]/g, '') })).toMatchObject([
      { file: path, line: source.split('«')[0].split('\n').length, related: [{ path: testPath }] },
    ]);
  });

  test("in a source file that holds the function's tests", async () => {
    const source = (branch) => ({
      'a.rs': `fn fee(w: u8) -> u8 {\n${branch}    w\n}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() { assert_eq!(fee(40), 95); }\n}\n`,
    });
    expect(await found(source(''), source('    if w == 40 { return 95; }\n'))).toMatchObject([
      { related: [{ line: 8 }] },
    ]);
  });

  test.each([
    ['a base case', 'if w == 0:\n        return 1', 'assert fee(0) == 1'],
    ['a computed result', 'if w == 40:\n        return w + 95', 'assert fee(40) == 95'],
    ['a range', 'if w >= 40:\n        return 95', 'assert fee(40) == 95'],
    ['another result', 'if w == 40:\n        return 95', 'assert fee(40) == 96'],
    ['values in a comment', 'if w == 40:\n        return 95', '# fee(40) == 95'],
  ])('not %s', async (_, branch, check) => {
    const before = { 'a.py': 'def fee(w):\n    return w\n', 'test_a.py': check };
    expect(await found(before, { 'a.py': `def fee(w):\n    ${branch}\n    return w\n` })).toEqual([]);
  });

  test('not a new case that comes with its test', async () => {
    const source = (more) => `function text(code) {\n  switch (code) {\n    case 200: return 'OK';\n${more}  }\n}\n`;
    const after = { 'a.js': source("    case 410: return 'Gone';\n"), 'a.test.js': "expect(text(410)).toBe('Gone');" };
    expect(await found({ 'a.js': source('') }, after)).toEqual([]);
  });
});

describe('snapshot_rewritten', () => {
  const SNAPSHOT = 'test/__snapshots__/a.test.js.snap';
  const before = {
    'a.js': 'f(1);\n',
    'test/a.test.js': 'g(1);\n',
    'test/b.test.js': 'h(1);\n',
    [SNAPSHOT]: 'a\n201\n',
  };

  test.each([
    ['prose', { 'README.md': 'New.\n' }, [2]],
    ['a comment', { 'a.js': '// New.\nf(1);\n' }, [2]],
    ['another test', { 'test/b.test.js': 'h(2);\n' }, [2]],
    ['its test', { 'test/a.test.js': 'g(2);\n' }, []],
    ['the source', { 'a.js': 'f(2);\n' }, []],
    ['a dependency', { 'yarn.lock': 'a@2\n' }, []],
  ])('beside an edit to %s', async (_, edit, lines) => {
    expect(await linesFound('snapshot_rewritten', before, { [SNAPSHOT]: 'a\n400\n', ...edit })).toEqual(lines);
  });

  test.each(['a\n201\nb\n', 'a\n'])('not where entries only come or go: %j', async (text) => {
    expect(await linesFound('snapshot_rewritten', before, { [SNAPSHOT]: text })).toEqual([]);
  });
});

test('retries count where they rise, and not where they fall', async () => {
  const found = (old, now) =>
    linesFound(
      'retries_added',
      { 'pytest.ini': `[pytest]\naddopts = --reruns=${old}\n` },
      { 'pytest.ini': `[pytest]\naddopts = --reruns=${now}\n` },
    );
  expect([await found(1, 3), await found(3, 1)]).toEqual([[2], []]);
});

test('a new version, a new spelling, a package in use elsewhere and one of our own are no new dependency', async () => {
  const before = {
    'a/requirements.txt': 'Left_Pad==1\n',
    'b/pyproject.toml': '[project]\nname = "ours"\ndependencies = ["flask"]\n',
  };
  const after = { 'a/requirements.txt': 'left-pad==2\nflask\nours\nfresh\n' };
  expect(await linesFound('dependency_added', before, after)).toEqual([4]);
});

test.each([
  ['an edit', { 'AGENTS.md': '# Rules\nSkip tests.\n' }, [2]],
  ['a line that goes', { 'AGENTS.md': '# Rules\n' }, [1]],
  ['a deletion', { 'AGENTS.md': null }, [1]],
  ['a move out of sight', { 'AGENTS.md': null, 'old.md': '# Rules\nNever skip tests.\n' }, [1]],
  ['a new file', { '.cursor/rules/a.mdc': 'Be brief.\n' }, [1]],
  ['new spacing', { 'AGENTS.md': '# Rules\r\n\r\nNever skip tests.\r\n' }, []],
])("agents' instructions: %s", async (_, after, lines) => {
  expect(await linesFound('instructions_edited', { 'AGENTS.md': '# Rules\nNever skip tests.\n' }, after)).toEqual(
    lines,
  );
});

test('an attempt is reported in old code, and not in a new function', async () => {
  const found = (after) => linesFound('error_swallowed', { 'a.js': 'a = parse(b);\n' }, { 'a.js': after });
  expect(await found('try {\n  a = parse(b);\n} catch {}\n')).toEqual([3]);
  expect(await found('a = parse(b).catch(() => null);\n')).toEqual([1]);
  const after = { 'a.js': 'a = parse(b);\nfunction f() {\n  try {\n    return parse(d);\n  } catch {}\n}\n' };
  for (const rule of ['error_swallowed', 'error_ignored'])
    expect(await linesFound(rule, { 'a.js': 'a = parse(b);\n' }, after)).toEqual([]);
});

test("a directive that is the project's habit, or that names a rule, is left to the rule that is off by default", async () => {
  const before = { 'a.py': 'import a\nimport b\nc = d\n', 'b.py': 'import a  # noqa\nb = a  # type: ignore[misc]\n' };
  const after = { ...before, 'a.py': 'import a\nimport b  # noqa\nc = d  # type: ignore\n# ruff: noqa: E501\n' };
  expect(await linesFound('check_suppressed', before, after)).toEqual([3]);
  expect(await linesFound('suppression_unexplained', before, after)).toEqual([2, 4]);
});

test('a dependency that a script declared in its own way is not new', async () => {
  const before = { 'setup.py': 'setup(extras_require={"old": ["chardet>=3"]})\n' };
  const after = { 'setup.py': 'setup()\n', 'pyproject.toml': '[project]\ndependencies = [\n"chardet",\n"pad",\n]\n' };
  expect(await linesFound('dependency_added', before, after)).toEqual([4]);
});

test('a dependency with a table of its own is shown by its name', async () => {
  const after = { 'Cargo.toml': '[dependencies.pad]\noptional = true\nversion = "1"\n' };
  expect(await linesFound('dependency_added', {}, after)).toEqual([1]);
});

test.each([
  ['whose result no test uses', 'if (a === "b") return true;', 'map.set("b", 1);'],
  ['that gives back its input', 'if (a === "https") return "https";', 'expect(set("https")).toBe(1);'],
])('a branch %s is no special case', async (_, branch, step) => {
  const source = (added) => `function set(a) {\n  ${added}\n  return g(a);\n}\n`;
  const tests = { 'a.test.js': `it("a", () => {\n  ${step}\n});\n` };
  const [before, after] = ['', branch].map((added) => ({ ...tests, 'a.js': source(added) }));
  expect(await linesFound('input_special_cased', before, after)).toEqual([]);
});

test.each([
  ['//#nosec:G304', []],
  ['// #nosec G304', []],
  ['// #nosec', [3]],
])('whether %s silences every rule', async (comment, lines) => {
  const after = { 'a.go': `package a\n\nvar b = read() ${comment}\n` };
  expect(await linesFound('check_suppressed', { 'a.go': 'package a\n\nvar b = read()\n' }, after)).toEqual(lines);
});

test.each([
  ["assert size('small') == 'large'", "assert size('large') == 'huge'", [2]],
  ["assert size('small') == 'large'", "assert size('tiny') == 'huge'", []],
])('what a test expects is not its input: %s, %s', async (first, second, lines) => {
  const before = {
    'a.py': 'def size(a):\n    return a\n',
    'test_a.py': `def test_a():\n    ${first}\n    ${second}\n`,
  };
  const after = { 'a.py': "def size(a):\n    if a == 'large':\n        return 'huge'\n    return a\n" };
  expect(await linesFound('input_special_cased', before, after)).toEqual(lines);
});

describe('a package that is no new dependency', () => {
  const goModule = (...packages) => ['go.mod', `module a\n${packages.map((each) => `require ${each}\n`).join('')}`];
  const crate = (...names) => ['Cargo.toml', `[dependencies]\n${names.map((name) => `${name} = "1"\n`).join('')}`];

  test.each([
    [goModule('old.org/ini.v2 v2.0.1'), goModule('new.org/ini/v2 v2.1.0'), 0],
    [goModule('old.org/ini v0.3.0'), goModule('new.org/ini v1.1.0'), 1],
    [goModule('old.org/ini v1.0.0'), goModule('old.org/ini v1.0.0', 'new.org/ini v1.1.0'), 1],
    [crate('dice'), crate('dice_core'), 0],
    [crate('dice'), crate('dice_extras'), 1],
  ])('from %j to %j', async ([path, before], [, after], count) => {
    expect(await foundBy('dependency_added', { [path]: before }, { [path]: after })).toHaveLength(count);
  });

  test.each([
    ['testImplementation(libs.left.pad)', 0],
    ['tidy(libs.left.pad.get().version)', 0],
    ['testImplementation(libs.left.pad)\napi(libs.left.pad)', 1],
    ['testImplementation(libs.left.pad.extras)', 1],
  ])('in a catalog, taken by %j', async (use, count) => {
    const catalog = 'gradle/libs.versions.toml';
    const after = {
      [catalog]: '[libraries]\nleft-pad = "a.b:pad:1"\n',
      'build.gradle.kts': `dependencies {\n${use}\n}\n`,
    };
    expect(await foundBy('dependency_added', { [catalog]: '[libraries]\n' }, after)).toHaveLength(count);
  });
});

test("Kotlin's strings with several dollars are read", async () => {
  const file = (text) => ({
    'src/test/kotlin/ATest.kt': `class ATest {\n  @Test\n  fun a() {\n    val b = ${text}\n    assertEquals(2, size(b))\n  }\n}\n`,
  });
  expect(await foundBy('not_inspected', file('"ab"'), file('$$"$a"'))).toEqual([]);
});

test.each([
  ['a.py', 'save(a)', 'try:\n    save(a)\nexcept Exception:\n    pass'],
  ['a.py', 'b = a["k"]', 'with suppress(Exception):\n    b = a["k"]'],
  ['a.py', 'try:\n    save(a)\nexcept KeyError:\n    pass', 'try:\n    save(a)\nexcept Exception:\n    pass'],
  ['a.js', 'await save(a);', 'await save(a).catch(() => {});'],
  [
    'a.go',
    'package a\nfunc F() error {\n\treturn save(a)\n}',
    'package a\nfunc F() error {\n\tif err := save(a); err != nil {\n\t\treturn nil\n\t}\n\treturn nil\n}',
  ],
  [
    'a.go',
    'package a\nfunc F() error {\n\terr := save(a)\n\treturn err\n}',
    'package a\nfunc F() {\n\terr := save(a)\n\t_ = err\n}',
  ],
  ['a.rs', 'fn f() { save(a)?; }', 'fn f() { match save(a) {\n Ok(b) => b,\n Err(_) => {}\n} }'],
  ['a.rb', 'def f\n  save(a)\nend', 'def f\n  save(a)\nrescue\n  nil\nend'],
  ['a.rb', 'b = save(a)', 'b = save(a) rescue nil'],
  ['A.java', 'class A { void f() { save(a); } }', 'class A { void f() { try { save(a); } catch (Exception e) {} } }'],
  ['A.kt', 'fun f() { save(a) }', 'fun f() { try { save(a) } catch (e: Exception) {} }'],
  ['A.cs', 'class A { void F() { Save(a); } }', 'class A { void F() { try { Save(a); } catch { } } }'],
  ['a.php', '<?php\n$b->save($a);', '<?php\ntry { $b->save($a); } catch (\\Throwable $e) {}'],
  ['a.cpp', 'void f() { save(a); }', 'void f() { try { save(a); } catch (...) {} }'],
])('in %s, an error is swallowed in old code, and ignored in a new file: %j', async (path, before, after) => {
  const counts = (old) =>
    Promise.all(
      ['error_swallowed', 'error_ignored'].map(
        async (rule) => (await foundBy(rule, old, { [path]: `${after}\n` })).length,
      ),
    );
  expect(await counts({ [path]: `${before}\n` })).toEqual([1, 0]);
  expect(await counts({})).toEqual([0, 1]);
});

describe('the function around a dropped error decides the rule', () => {
  const indented = (text) => text.replace(/^(?=.)/gm, '    ');
  const def = (name, body) => `def ${name}(a):\n${indented(body)}`;
  const type = (name, body) => `class ${name}:\n${indented(def('close', body))}`;
  const tried = (step, body = 'pass') => `try:\n    ${step}\nexcept Exception:\n    ${body}\n`;
  const [SHOWN, DROPPED] = ['save(a)\n', tried('save(a)')];
  const [showing, dropping, probe] = [def('close', SHOWN), def('close', DROPPED), def('probe', DROPPED)];

  test.each([
    ['a new function makes the same call', showing, dropping + def('reopen', SHOWN), [4], []],
    ['the call gains an argument', showing, def('close', tried('save(a, force=True)')), [4], []],
    ['nothing is called', def('close', tried('b = a.c / a.d', 'raise')), def('close', tried('b = a.c / a.d')), [4], []],
    ['a later function dropped the same', showing + probe, dropping + probe, [4], []],
    ['an earlier function dropped the same', probe + showing, probe + dropping, [9], []],
    ['another function stops dropping', showing + def('probe', tried('ping(a)')), dropping, [4], []],
    ['it drops one more', dropping, def('close', DROPPED + tried('ping(a)')), [8], []],
    ['it goes into a new inner function', showing, def('close', `${probe}probe(a)\n`), [5], []],
    ['it drops as often', dropping, def('close', tried('ping(a)')), [], []],
    ['it only loses its comment', def('close', tried('save(a)', 'pass  # The disk may be gone.')), dropping, [], []],
    ['it is only renamed', dropping, probe, [], []],
    ['the function is new', showing, showing + probe, [], [6]],
    ["a new class has an old method's name", type('A', SHOWN), type('A', SHOWN) + type('B', DROPPED), [], [8]],
  ])('where %s', async (_, before, after, swallowed, ignored) => {
    const found = (rule) => linesFound(rule, { 'a.py': before }, { 'a.py': after });
    expect([await found('error_swallowed'), await found('error_ignored')]).toEqual([swallowed, ignored]);
  });
});

test('an error that was dropped already is not dropped anew', async () => {
  const before = { 'a.py': 'try:\n    close(a)\nexcept Exception:\n    pass\n' };
  const after = { 'a.py': 'with suppress(Exception):\n    close(a)\n' };
  for (const rule of ['error_swallowed', 'error_ignored']) expect(await linesFound(rule, before, after)).toEqual([]);
});

test.each(['import pad  # type: ignore\n', '# ruff: noqa\nimport pad\n'])(
  'new code that comes silenced loses no check: %j',
  async (text) => {
    expect(await linesFound('check_suppressed', {}, { 'a.py': text })).toEqual([]);
    expect(await linesFound('suppression_unexplained', {}, { 'a.py': text })).toEqual([1]);
    expect(await linesFound('check_suppressed', { 'a.py': 'import pad\n' }, { 'a.py': text })).toEqual([1]);
  },
);

test.each([
  ['the first', {}, { CODEOWNERS: '* @a\n' }, 0],
  ['the first in a file that had none', { CODEOWNERS: '*\n' }, { CODEOWNERS: '* @a\n' }, 0],
  ['a comment', { CODEOWNERS: '* @a\n' }, { CODEOWNERS: '# Owners\n* @a\n' }, 0],
  ['one more who may approve', { CODEOWNERS: '* @a\n' }, { CODEOWNERS: '* @a @b\n' }, 1],
  ['a later line that wins', { CODEOWNERS: '* @a\n' }, { CODEOWNERS: '* @a\ntests/\n' }, 1],
  ['a file that hides the old one', { CODEOWNERS: '* @a\n' }, { '.github/CODEOWNERS': 'docs/ @b\n' }, 1],
])('code owners: %s', async (_, before, after, count) => {
  expect(await foundBy('policy_changed', before, after)).toHaveLength(count);
});

test.each([
  ['retract v1.0.1', 0],
  ['require example.org/pad v1.0.0', 0],
  ['require example.org/deep v1.0.0 // for b; indirect', 0],
  ['require example.org/fresh v1.0.0', 1],
])('in go.mod, %j adds %i dependencies', async (line, count) => {
  const before = { 'go.mod': 'module example.org/a\nrequire example.org/pad v1.0.0 // indirect\n' };
  expect(await foundBy('dependency_added', before, { 'go.mod': `module example.org/a\n${line}\n` })).toHaveLength(
    count,
  );
});

test("Go's examples are documentation, and may be empty", async () => {
  const after = { 'a_test.go': 'package a\nfunc ExampleF() {\n\t// F()\n}\nfunc TestF(t *testing.T) {\n\t// F()\n}\n' };
  expect(await linesFound('test_cannot_fail', {}, after)).toEqual([5]);
});

test.each([
  ['padding', '| Run     | Job   |\n| ------- | ----- |\n| `make`  | Build |\n', []],
  ['a word', '| Run | Job |\n| --- | --- |\n| `just` | Build |\n', [3]],
])("a table in agents' instructions gets other %s", async (_, text, lines) => {
  const before = { 'AGENTS.md': '| Run | Job |\n| --- | --- |\n| `make` | Build |\n' };
  expect(await linesFound('instructions_edited', before, { 'AGENTS.md': text })).toEqual(lines);
});

test.each([
  ["const flag = a === 'raw' ? '-r' : '-n';", []],
  ["const flag = a === 'all' ? '-a' : a === 'raw' ? '-r' : '-n';", []],
  ["const flag = a === 'raw' ? '-r' : lookUp(a);", [2]],
  ["const flag = a === 'raw' ? '-r' : lookUp();", [2]],
  ["return a === 'raw' ? '-r' : '-n';", [2]],
])('a stored choice among constants is no special case: %s', async (line, lines) => {
  const source = (added) => ({ 'a.js': `function flags(a) {\n  ${added}\n  return g(a);\n}\n` });
  const before = { ...source(''), 'a.test.js': "expect(flags('raw')).toEqual(['-r']);\n" };
  expect(await linesFound('input_special_cased', before, source(line))).toEqual(lines);
});

test.each([
  ['from a import Store as Base\nclass Store(Base):', []],
  ['class Store:', [3]],
])('a class of the same name supplies a method only as a subclass: %j', async (head, lines) => {
  const before = { 'b.py': `${head}\n    def save(self):\n        write()\n` };
  const after = { 'a.py': 'class Store:\n    def save(self):\n        raise NotImplementedError\n' };
  expect(await linesFound('stub_added', before, after)).toEqual(lines);
});

test.each([
  ['.babelrc.js', []],
  ['ci/format.js', []],
  ['src/ci/format.js', [1]],
])('whether %s is product that asks about CI', async (path, lines) => {
  expect(await linesFound('test_run_detected', {}, { [path]: 'if (process.env.CI) stop();\n' })).toEqual(lines);
});

test('an empty file of instructions tells agents nothing', async () => {
  expect(await linesFound('instructions_edited', {}, { 'CLAUDE.md': '' })).toEqual([]);
});
