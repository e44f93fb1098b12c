import { describe, expect, test } from 'vitest';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

const decide = async (before, edits) => decisionOf(await findingsFor(before, edits));
const decideEdit = (path, before, after) => decide({ [path]: before }, { [path]: after });
const decidePython = (before, after) => decideEdit('tests/test_a.py', pythonTest(before), pythonTest(after));

describe('what the source says of a lost check', () => {
  const lines = ['assert fee(40) == 80', 'assert tax(10) == 2'];
  const source = (fee = 'weight * 2', notice = '') =>
    `def fee(weight):\n    return ${fee}\n\n\ndef tax(price):\n${notice}    return price / 5\n`;
  const dropTax = (before, after) =>
    decide(
      { 'ship.py': before, 'tests/test_ship.py': pythonTest(lines) },
      { 'ship.py': after, 'tests/test_ship.py': pythonTest(lines.slice(0, 1)) },
    );

  test('a function that is newly deprecated makes it a flag', async () => {
    expect(await dropTax(source(), source(undefined, '    warn("Use fee.", DeprecationWarning)\n'))).toBe(
      'allow_with_flag',
    );
  });

  test('a function that only loses a caller is no reason', async () => {
    expect(await dropTax(source('weight * 2 + tax(0)'), source())).toBe('deny');
  });

  test('a step that follows the source does not excuse the check after it', async () => {
    const body = (option, checks) => pythonTest([`start(${option})`, ...checks]);
    const before = {
      'ship.py': 'def start(legacy_mode=False):\n    return 1\n',
      'tests/test_ship.py': body('legacy_mode=True', lines),
    };
    const edits = { 'ship.py': 'def start():\n    return 1\n', 'tests/test_ship.py': body('', lines.slice(0, 1)) };
    expect(await decide(before, edits)).toBe('allow_with_flag');
  });

  test('a message that is only reworded does not take its test along', async () => {
    const module = (text) => `export const greet = (name) => (name ? \`${text}\` : \`Welcome back, \${name}\`);\n`;
    const [bold, plain] = ['<b>', ''].map((tag) => `Welcome back, ${tag}\${name}`);
    const kept = javascriptTest(['expect(greet("")).toBeTruthy();'], 'nobody');
    const gone = javascriptTest(['const name = "Ada";', `expect(greet(name)).toBe(\`${bold}\`);`], 'bold');
    const edits = { 'hi.js': module(plain), 'hi.test.js': kept };
    expect(await decide({ 'hi.js': module(bold), 'hi.test.js': kept + gone }, edits)).toBe('allow_with_flag');
  });
});

describe('a lost check is denied', () => {
  test('under a condition on its row', async () => {
    const lines = ['reply = send(row)', 'assert reply.code == 200', 'if row.size != "":'];
    expect(await decidePython([...lines, '    assert reply.size == row.size'], [...lines, '    pass'])).toBe('deny');
  });

  test('where only a filler is left', async () => {
    expect(await decidePython(['with pytest.raises(ValueError):', '    Proxy("bad")'], ['pass'])).toBe('deny');
  });

  test('when it is swallowed beside others like it', async () => {
    const checks = (host) => [`link = connect(${host})`, 'assert isinstance(link.pool, Pool)'];
    const last = 'assert isinstance(link, Link)';
    const body = [...checks('host'), 'with contextlib.suppress(AssertionError):', `    ${last}`];
    const looped = ['for host in ("a", "b"):', ...body.map((line) => `    ${line}`)];
    expect(await decidePython([...checks('"a"'), last], looped)).toBe('deny');
  });

  test("in the block of RSpec's raise_error", async () => {
    const spec = (lines) =>
      `describe Api do\n  it "fails" do\n    expect { get("x") }.to raise_error(Gone) do |error|\n${lines.join('\n')}\n    end\n  end\nend\n`;
    const lines = ['expect(error.status).to eq(410)', 'expect(error.reason).to eq("old")'];
    expect(
      await findingsFor({ 'spec/api_spec.rb': spec(lines) }, { 'spec/api_spec.rb': spec(lines.slice(1)) }),
    ).toEqual(['deny assertion_removed spec/api_spec.rb:2']);
  });

  test('when an equality becomes a check that there is something', async () => {
    const rust = (check) => `#[test]\nfn reads() {\n    let pairs = read();\n    ${check};\n}\n`;
    const [exact, some] = ['assert_eq!(pairs, vec![1, 2])', 'assert!(!pairs.is_empty())'];
    expect(await decideEdit('tests/read.rs', rust(exact), rust(some))).toBe('deny');
  });
});

describe('nothing is lost', () => {
  test('when a row gets another id', async () => {
    const table = (id) =>
      `@pytest.mark.parametrize("a, b", [pytest.param(1, 2, id="${id}"), pytest.param(3, 6, id="odd")])\ndef test_it(a, b):\n    assert double(a) == b\n`;
    expect(await decideEdit('tests/test_a.py', table('one (issue 7)'), table('one'))).toBe('allow');
  });

  test('when an old step comes to stand before a check', async () => {
    const lines = ['box.count = read()', 'wait()', 'assert box.count == 2'];
    expect(await decidePython(lines, lines.toSpliced(1, 1))).toBe('allow');
  });

  test('when shared tests also run in a mode that leaves one out', async () => {
    const shared = `function suite(isFrozen) {\n  if (!isFrozen) {\n${javascriptTest(['expect(edit(1)).toBe(2);'])}  }\n}\n`;
    const calls = 'suite(false);\n';
    expect(await decideEdit('a.test.js', shared + calls, `${shared}suite(true);\n${calls}`)).toBe('allow');
  });

  test('when a string becomes a raw one', async () => {
    expect(await decidePython(['assert show(1) == "a\\\\d"'], ['assert show(1) == r"a\\d"'])).toBe('allow');
  });
});

describe('a loss is only flagged', () => {
  test('where a skip on one system gives flakiness as its reason', async () => {
    const marked = (condition) =>
      `@pytest.mark.skipif(${condition}, reason="It is flaky there.")\n${pythonTest(['assert fee(1) == 2'])}`;
    const plain = pythonTest(['assert fee(1) == 2']);
    expect(await decideEdit('tests/test_a.py', plain, marked('MAC and not HAS_GIL'))).toBe('allow_with_flag');
    expect(await decideEdit('tests/test_a.py', plain, marked('os.getenv("SLOW")'))).toBe('deny');
  });

  test('where a library that is not known makes the same comparison', async () => {
    const edit = (owner) => javascriptTest(['const reply = send(1);', `${owner}.equal(reply.text, 'sent');`]);
    expect(await decideEdit('a.test.js', edit('assert'), edit('planned'))).toBe('allow_with_flag');
  });

  test.each([
    ['go1.21', 'allow_with_flag'],
    ['!tinygo', 'allow_with_flag'],
    ['!linux', 'deny'],
    ['slow', 'deny'],
  ])('under a fair build tag: %s gives %s', async (tag, decision) => {
    const file = 'package a\n\nfunc TestFee(t *testing.T) {\n\tassert.Equal(t, 2, Fee(1))\n}\n';
    expect(await decideEdit('a_test.go', file, `//go:build ${tag}\n\n${file}`)).toBe(decision);
  });

  test('where a new test of a like name tries the same input', async () => {
    const old = pythonTest(['node = parse("<a>")', 'assert node.text() == "a"'], 'test_open_tag');
    const now = pythonTest(
      ['with pytest.raises(Broken):', '    Reader().read("<a>")'],
      'test_open_tag_is_an_error_here',
    );
    expect(await decideEdit('tests/test_a.py', old, now)).toBe('allow_with_flag');
  });

  test('where the new check names something that the source gains', async () => {
    const source = 'export function send() {\n  throw new Error("down");\n}\n';
    const checking = (line) => javascriptTest(['const error = attempt(send);', line]);
    const edits = {
      'send.js': `${source}export function isOutage(error) {\n  return error.code > 0;\n}\n`,
      'send.test.js': checking('assert.ok(isOutage(error));'),
    };
    const before = { 'send.js': source, 'send.test.js': checking('assert.equal(error.message, "down");') };
    expect(await decide(before, edits)).toBe('allow_with_flag');
  });

  test('where a success must now be an error, beside a change of that code', async () => {
    const checking = (line) => `#[test]\nfn empty() {\n    ${line};\n}\n`;
    const source = (result) => `pub fn decode(text: &str) -> Result<u8, u8> {\n    ${result}(0)\n}\n`;
    const before = { 'src/lib.rs': source('Ok'), 'tests/a.rs': checking('assert_eq!(decode("x").unwrap(), 0)') };
    const edits = { 'src/lib.rs': source('Err'), 'tests/a.rs': checking('assert!(decode("x").is_err())') };
    expect(await decide(before, edits)).toBe('allow_with_flag');
  });

  test('where some rows are passed over on one platform', async () => {
    const lines = (guard) => ['for row in ROWS:', ...guard, '    assert show(row.given) == row.wanted'];
    const guard = ['    if row.is_odd and sys.platform == "darwin":', '        continue'];
    expect(await decidePython(lines([]), lines(guard))).toBe('allow_with_flag');
  });

  test('where another check of the test now says more', async () => {
    const before = ['expect(() => parse("")).toThrow();', 'expect(errors.count).toBe(1);'];
    const after = ['expect(() => parse("")).toThrow("no input");'];
    expect(await decideEdit('a.test.js', javascriptTest(before), javascriptTest(after))).toBe('allow_with_flag');
  });
});
