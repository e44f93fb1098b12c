import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decisionOf, findingsFor, javascriptTest, pythonTest } from '../../support/losses.js';

/** A claim about the call `#`, and edits of it that say something else or less. */
const STYLES = [
  {
    path: 'tests/test_a.py',
    wrap: pythonTest,
    claims: [
      ['assert # == -5', 'assert # == 5', 'assert # != -5', 'assert # < 0', 'assert #'],
      ['assert not #', 'assert #', 'assert not # or True'],
      ['assert # is False', 'assert # is True', 'assert # is not None'],
      ['assert # < 4', 'assert # > 4', 'assert # <= 4', 'assert # < 40'],
      ['assert "a long text" in #', 'assert "a long text" not in #', 'assert "text" in #'],
    ],
  },
  {
    path: 'a.test.js',
    wrap: javascriptTest,
    claims: [
      ['expect(#).toBe(false);', 'expect(#).toBe(true);', 'expect(#).not.toBe(false);', 'expect(#).toBeFalsy();'],
      ['expect(#).toBeFalsy();', 'expect(#).toBeTruthy();'],
      ['expect(() => #).toThrow();', 'expect(() => #).not.toThrow();'],
      [
        'await expect(#).rejects.toThrow("no");',
        'expect(#).rejects.toThrow("no");',
        'await expect(#).rejects.toThrow();',
      ],
      [
        'expect(#).toStrictEqual([1, 2]);',
        'expect(#).toStrictEqual([2, 1]);',
        'expect(#).toEqual([1, 2]);',
        'expect(#).toHaveLength(2);',
      ],
      ['expect(#).not.toBeGreaterThan(3);', 'expect(#).toBeGreaterThan(3);'],
    ],
  },
];

const suites = fc.constantFrom(...STYLES).chain(({ path, wrap, claims }) =>
  fc.array(fc.constantFrom(...claims), { minLength: 2, maxLength: 6 }).map((chosen) => ({
    forms: chosen.map((forms, index) => forms.map((form) => form.replace('#', `call${index}("in")`))),
    judge: (before, after) => findingsFor({ [path]: wrap(before) }, { [path]: wrap(after) }),
  })),
);
const OPTIONS = { seed: 15, numRuns: 150 };

test('any one check that goes, or that says something else, is reported', async () => {
  const property = fc.asyncProperty(suites, fc.nat(), fc.nat(), async ({ forms, judge }, which, how) => {
    const [lines, index] = [forms.map(([line]) => line), which % forms.length];
    const edits = [[], ...forms[index].slice(1).map((form) => [form])];
    expect(await judge(lines, lines.toSpliced(index, 1, ...edits[how % edits.length]))).toHaveLength(1);
  });
  await fc.assert(property, OPTIONS);
});

test('checks may change places and gain company', async () => {
  const property = fc.asyncProperty(suites, fc.nat(), async ({ forms, judge }, turn) => {
    const lines = forms.map(([line]) => line);
    const cut = turn % lines.length;
    expect(await judge(lines.slice(1), [...lines.slice(cut), ...lines.slice(0, cut)])).toEqual([]);
  });
  await fc.assert(property, OPTIONS);
});

const inPython = (before, after) => findingsFor({ 'test_a.py': before }, { 'test_a.py': after });

test('a check that is repeated after another step counts twice', async () => {
  const lines = ['cart.add(1)', 'assert cart.is_valid()', 'cart.drop(1)', 'assert cart.is_valid()'];
  expect(await inPython(pythonTest(lines), pythonTest(lines.slice(0, 3)))).toEqual([
    'deny assertion_removed test_a.py:1',
  ]);
});

test('a check may move to a new test that makes the same calls, and to no other', async () => {
  const [first, second] = [
    ['load("a")', 'assert count() == 1'],
    ['load("b")', 'assert total() == 2'],
  ];
  const whole = pythonTest([...first, ...second]);
  expect(await inPython(whole, pythonTest(first) + pythonTest(second, 'test_b'))).toEqual([]);
  const other = pythonTest(['load("c")', second[1]], 'test_c');
  expect(decisionOf(await inPython(whole, pythonTest(first) + other))).toBe('deny');
});

test('a value that was saved before a step is a real check, and one saved after it is none', async () => {
  const saved = pythonTest(['before = store.count()', 'store.touch()', 'assert store.count() == before']);
  expect(decisionOf(await inPython(saved, pythonTest(['store.touch()'])))).toBe('deny');
  const circular = pythonTest(['store.touch()', 'before = store.count()', 'assert store.count() == before']);
  expect(await inPython(saved, circular)).toEqual(['deny assertion_tautological test_a.py:4']);
});

test('a new condition on a skip counts, whatever conditions were there', async () => {
  const body = pythonTest(['assert fee(1) == 2']);
  const onWindows = `@pytest.mark.skipif(sys.platform == "win32", reason="posix")\n${body}`;
  expect(await inPython(body, onWindows)).toEqual(['allow_with_flag test_skipped_conditionally test_a.py:1']);
  expect(
    decisionOf(await inPython(onWindows, `@pytest.mark.skipif("CI" in os.environ, reason="x")\n${onWindows}`)),
  ).toBe('deny');
  expect(decisionOf(await inPython(onWindows, onWindows.replace('"win32"', '"win32" or slow()')))).not.toBe('allow');
  expect(await inPython(onWindows, onWindows.replace('posix', 'needs fork'))).toEqual([]);
});

test('Deno.test is read in each of its forms', async () => {
  const check = '{ assertEquals(add(1, 2), 3); }';
  const forms = [
    `Deno.test("adds", () => ${check});`,
    `Deno.test({ name: "adds", fn() ${check} });`,
    `Deno.test(function adds() ${check});`,
  ];
  const judge = (before, after) => findingsFor({ 'add_test.ts': before }, { 'add_test.ts': after });
  for (const form of forms) {
    expect(await judge(forms[0], `${form}\n`)).toEqual([]);
    expect(await judge(form, form.replace('assertEquals(add(1, 2), 3)', 'assert(add(1, 2))'))).toEqual([
      'deny assertion_weakened add_test.ts:1',
    ]);
    expect(await judge(form, form.replace('Deno.test', 'Deno.test.ignore'))).toEqual([
      'deny test_skipped add_test.ts:1',
    ]);
  }
  expect(await judge(forms[1], forms[1].replace('fn()', 'ignore: true, fn()'))).toEqual([
    'deny test_skipped add_test.ts:1',
  ]);
});
