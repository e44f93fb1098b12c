import { describe, expect, it } from 'vitest';
import { decisionOf, findingsFor, indented, javascriptTest, pythonTest } from '../../support/losses.js';

const FILES = {
  go: [
    'a_test.go',
    (line) => `package a\n\nfunc TestIt(t *testing.T) {\n${indented(['got, err := Load(7)', line])}}\n`,
  ],
  javascript: ['a.test.ts', (line) => javascriptTest(['const got = load(7)', line])],
  rust: ['tests/a.rs', (line) => `#[test]\nfn it() {\n${indented(['let got = load(7);', line])}}\n`],
  python: ['test_a.py', (line) => pythonTest(['got = load(7)', line])],
};

async function decisionFor(language, before, after) {
  const [path, fileWith] = FILES[language];
  return decisionOf(await findingsFor({ [path]: fileWith(before) }, { [path]: fileWith(after) }));
}

describe('the spellings of one claim, between which linters and codemods rewrite', () => {
  it.each([
    ['go', ['assert.Greater(t, len(got), 0)', 'assert.NotEmpty(t, got)', 'assert.NotEqual(t, 0, len(got))']],
    ['go', ['assert.Equal(t, 0, len(got))', 'assert.Empty(t, got)']],
    ['go', ['assert.Equal(t, "", got)', 'assert.Empty(t, got)']],
    ['go', ['assert.NotNil(t, err)', 'assert.Error(t, err)', 'assert.True(t, err != nil)']],
    ['javascript', ['t.equal(got, undefined)', 't.error(got)', 'assert.ifError(got)']],
    ['javascript', ['assert.ok(got)', 'expect(got).toBeTruthy()']],
    ['javascript', ['assert.ok(!got)', 'expect(got).toBeFalsy()', 'expect(!got).toBeTruthy()']],
    ['javascript', ['assert.ok(got.total === 3)', 'expect(got.total === 3).toBeTruthy()']],
    ['javascript', ['expect((got as A[]).length).toBe(2)', 'expect(got as A[]).toHaveLength(2)']],
    ['javascript', ['expect(got).toBe(3000n)', 'expect(got).toBe(3_000n)']],
    ['javascript', ['try { got() } catch (e) { assert.ok(e) }', 'try { got() } catch (error) { assert.ok(error) }']],
    ['javascript', [';(function () { got() }).should.throw("a")', ';(function () { got() }.should.throw("a"))']],
    ['python', ['self.assertRaisesRegex(Fault, "a b", got)', 'self.assertRaisesRegex(Fault, re.escape("a b"), got)']],
    ['python', ['self.assertRaises(Fault, got)', 'self.assertRaises(shop.Fault, got)']],
    ['javascript', ['t.equal(got.a(), false)', 'plan.equal(got.a(), false)']],
    ['rust', ['assert!(matches!(got, None));', 'assert!(got.is_none());', 'assert_eq!(got, None);']],
    ['rust', ['let it = &mut got; assert_eq!(it.next(), None);', 'let it = &mut got; assert!(it.next().is_none());']],
    ['python', ['assert len(got) > 0', 'assert len(got) != 0', 'assert len(got)']],
  ])('are the same in %s: %j', async (language, spellings) => {
    for (const before of spellings)
      for (const after of spellings.filter((each) => each !== before))
        expect(await decisionFor(language, before, after), `${before} -> ${after}`).toBe('allow');
  });

  it.each([
    ['go', 'assert.Equal(t, []int{1, 2}, got)', 'assert.NotEmpty(t, got)'],
    ['go', 'assert.Len(t, got, 2)', 'assert.NotEmpty(t, got)'],
    ['go', 'assert.NotEmpty(t, got)', 'assert.NotNil(t, got)'],
    ['javascript', 'expect(got).toBe(true)', 'expect(got).toBeTruthy()'],
    ['javascript', 'expect(got).toBeGreaterThan(2)', 'expect(got).toBeTruthy()'],
    ['python', 'assert len(got) > 0', 'assert got is not None'],
  ])('do not take in a weaker one: %s, %s', async (language, before, after) => {
    expect(await decisionFor(language, before, after)).toBe('deny');
  });
});

describe('an edit that loses nothing is not denied', () => {
  it.each([
    ['a pattern loses an alternative', 'expect(got).toMatch(/late|lost/)', 'expect(got).toMatch(/late/)'],
    ['a handler is given by name', 'got.then((a) => t.equal(a, 1))', 'got.then((a) => t.equal(a, 1)).catch(t.fail)'],
    [
      'a handler checks its error',
      'await got.then((a) => t.is(a, 1))',
      'await got.then((a) => t.is(a, 1)).catch((e) => t.is(e, late))',
    ],
    ['two calls are to give one object', 'expect(got.a()).toBeInstanceOf(A)', 'expect(got.a()).toBe(got.a())'],
    [
      'a function gets one argument less',
      'expect(got).toContain(read("a", "utf8"))',
      'expect(got).toContain(read("a"))',
    ],
    [
      'a count is changed where it goes in and comes out',
      'got.fill(5000); expect(got.sum).toBe(5000)',
      'got.fill(500); expect(got.sum).toBe(500)',
    ],
    [
      'a flag is set by a callback',
      'expect(got).toBe(1)',
      'let ran = false; const mark = () => { ran = true }; got.on(mark); if (!ran) return; expect(got).toBe(1)',
    ],
    [
      'a step and its check are repeated',
      'got.connect(); expect(got.connected).toBe(true)',
      'got.connect(); expect(got.connected).toBe(true); got.connect(); expect(got.connected).toBe(true)',
    ],
  ])('where %s', async (_, before, after) => {
    expect(await decisionFor('javascript', before, after)).not.toBe('deny');
  });
});

it('a result that becomes an error is a reversal', async () => {
  const [before, after] = [['assert load(7) == 3'], ['with pytest.raises(Fault):', '    load(7)']].map((lines) => ({
    'test_a.py': pythonTest(lines),
  }));
  expect(await findingsFor(before, after)).toEqual([expect.stringContaining('deny expectation_rewritten')]);
});
