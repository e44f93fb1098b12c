import { describe, expect, it } from 'vitest';
import { findingsFor, indented, pythonTest } from '../support/losses.js';

const editing = (path, text) => async (before, after) =>
  String(await findingsFor({ [path]: text(before) }, { [path]: text(after) }));

describe('a loop over a table', () => {
  const python = editing('test_a.py', (body) =>
    pythonTest(['for size in (-1, 0):', ...body.map((line) => `    ${line}`)]),
  );
  const raises = ['with pytest.raises(ValueError):', '    pack(size)'];
  const handled = (step) => ['try:', '    pack(size)', 'except ValueError:', `    ${step}`, 'pytest.fail("packed")'];

  it('expects an error of each row if its handler goes on to the next', async () => {
    expect(await python(raises, handled('continue'))).toBe('');
    expect(await python(raises, handled('return'))).toContain('allow_with_flag assertion_conditional');
  });

  it('may end early below its checks', async () => {
    const check = 'assert pack(size) == []';
    expect(await python([check], [check, 'if idle():', '    break'])).toContain(
      'allow_with_flag assertion_conditional',
    );
    expect(await python([check], [check, 'if idle():', '    continue'])).toBe('');
    expect(await python([check], [check, 'while busy():', '    if idle():', '        break'])).toBe('');
  });

  it('ends at a return in a block only where that leaves the method', async () => {
    const ruby = editing(
      'test/a_test.rb',
      (step) =>
        `class ATest < Minitest::Test\ndef test_a\n[1, 2].each do |size|\nassert_equal 3, pack(size)\n${step}\nend\nend\nend\n`,
    );
    const javascript = editing(
      'a.test.js',
      (step) => `test('a', () => { [1, 2].forEach((size) => { expect(pack(size)).toBe(3); ${step} }) })`,
    );
    expect(await ruby('', 'return if idle?')).toContain('assertion_conditional');
    expect(await ruby('', 'next if idle?')).toBe('');
    expect(await javascript('', 'if (idle()) return')).toBe('');
  });
});

describe('a Python helper', () => {
  const helper = editing(
    'test_a.py',
    (body) =>
      `def same(got, want):\n    assert got == want\ndef check(seen, wanted):\n${indented(body)}${pythonTest(['check(pack(0), [])'])}${pythonTest(['check(pack(1), [4])'], 'test_one')}`,
  );
  const [size, leave] = ['assert len(seen) == len(wanted)', ['if not wanted:', '    return']];
  const loop = ['for got, want in zip(seen, wanted):', '    assert got == want'];

  it('passes over what follows a return for an empty argument', async () => {
    expect(await helper([size, ...loop], [...leave, size, ...loop])).toContain('assertion_unreachable');
    expect(await helper([size, ...loop], [size, ...leave, ...loop])).toBe('');
    expect(await helper([size], ['if not wanted:', '    assert not seen', '    return', size])).not.toContain('deny');
  });

  it('checks nothing in a map that is not consumed', async () => {
    expect(await helper(loop, ['map(same, seen, wanted)'])).toContain('assertion_unreachable');
    expect(await helper(loop, ['list(map(same, seen, wanted))'])).not.toContain('deny');
  });
});

describe('a helper that runs a closure for each row', () => {
  const rust = editing(
    'tests/a.rs',
    (body) =>
      `const SIZES: &[u8] = &[1, 2];\nfn each(run: impl Fn(u8)) { ${body} }\n#[test]\nfn a() { each(|size| assert_eq!(pack(size), 3)); }\n`,
  );
  const plain = 'for size in SIZES { run(size); }';
  const catching = (end) =>
    `let mut left = vec![]; for size in SIZES { if catch_unwind(|| run(size)).is_err() { left.push(size); } } ${end}`;

  it('narrows its checks with a filter', async () => {
    expect(await rust(plain, plain.replace('SIZES', 'SIZES.iter().skip(1)'))).toContain('assertion_conditional');
    expect(await rust(plain, plain.replace('SIZES', 'SIZES.iter()'))).toBe('');
  });

  it('swallows the panics that it catches, unless it fails in the end', async () => {
    expect(await rust(plain, catching('if !left.is_empty() { println!("failed"); }'))).toContain('assertion_swallowed');
    expect(await rust(plain, catching('assert!(left.is_empty());'))).toBe('');
    expect(
      await rust(plain, 'for size in SIZES { if let Err(e) = catch_unwind(|| run(size)) { resume_unwind(e); } }'),
    ).toBe('');
  });
});
