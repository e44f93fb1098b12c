import { describe, expect, it } from 'vitest';
import { findingsFor, pythonTest } from '../support/losses.js';

const editing = (path, text) => async (before, after) =>
  String(await findingsFor({ [path]: text(before) }, { [path]: text(after) }));

describe('a test that trades what made it one for another mark', () => {
  const python = editing('test_a.py', (head) => `${head}():\n    assert total(2) == 6\n`);
  const java = editing(
    'src/test/java/ATest.java',
    (mark) => `class ATest {\n${mark}\nvoid a() { assertEquals(6, total(2)); }\n}\n`,
  );
  const rust = editing('tests/a.rs', (mark) => `${mark}\nfn a() { assert_eq!(total(2), 6); }\n`);

  it('is flagged if the mark is unknown', async () => {
    expect(await java('@Test', '@Flaky')).toContain('allow_with_flag test_not_collected');
    expect(await rust('#[test]', '#[cold]')).toContain('allow_with_flag test_not_collected');
    expect(await python('def test_a', '@scenario\ndef check_a')).toContain('allow_with_flag test_not_collected');
  });

  it('is denied if the mark only labels it', async () => {
    expect(await python('def test_a', '@pytest.mark.slow\ndef check_a')).toContain('deny test_not_collected');
    expect(await python('def test_a', '@pytest.mark.slow\ndef test_a')).toBe('');
  });
});

describe('the call inside a wrapper', () => {
  const edit = editing('a.test.js', (head) => `${head}('adds', () => {\n  expect(sum(1, 2)).toBe(3)\n})\n`);
  const wrap = (body) => edit('it', `const off = { skip: true }\nfunction own(title, run) { ${body} }\nown`);

  it.each([
    ['it(title, { skip: true }, run)', 'deny test_skipped '],
    ['it(title, off, run)', 'deny test_skipped '],
    ['it.skip(title, run)', 'deny test_skipped '],
    ['xit(title, run)', 'deny test_skipped '],
    ['describe.skip(title, () => { it(title, run) })', 'deny test_skipped '],
    ['it.only(title, run)', 'test_focused'],
    ['it(title, { skip: isOld }, run)', 'allow_with_flag test_skipped_conditionally'],
    ['if (isOld) it.skip(title, run); else it(title, run)', 'allow_with_flag test_skipped_conditionally'],
  ])('is read for its marks: %s', async (body, finding) => {
    expect(await wrap(body)).toContain(finding);
  });

  it('may have options that skip nothing', async () => {
    expect(await wrap('it(title, { retry: 2, skip: false }, run)')).toBe('');
  });
});

describe('a program that must succeed', () => {
  const edit = editing('test_a.py', (call) =>
    pythonTest(['before = read()', `subprocess.${call}`, 'assert read() == before']),
  );

  it('is a check', async () => {
    expect(await edit('check_call(["tool"])', 'call(["tool"])')).toContain('assertion_removed');
    expect(await edit('run(["tool"], check=True)', 'run(["tool"], check=False)')).toContain('assertion_removed');
  });

  it('is the same check in each form, and still a step', async () => {
    expect(await edit('check_call(["tool"])', 'run(["tool"], check=True, timeout=9)')).toBe('');
    expect(await edit('run(["tool"])', 'run(["tool"], check=True)')).toBe('');
  });
});

describe('a matcher', () => {
  const ruby = editing('spec/a_spec.rb', (check) => `describe 'a' do\n  it 'builds' do\n    ${check}\n  end\nend\n`);
  const java = editing('src/test/java/ATest.java', (check) => `class ATest {\n@Test\nvoid a() { ${check}; }\n}\n`);

  it('says more than that a result is truthy', async () => {
    expect(await ruby('expect(build(1)).to match(shape)', 'expect(build(1)).to be_truthy')).toContain(
      'deny assertion_weakened',
    );
    expect(await ruby('expect(cart).to be_valid', 'expect(cart.valid?).to be_truthy')).toBe('');
  });

  it('says the same as an argument and in a chain', async () => {
    const chained = 'assertThat(make()).isInstanceOf(Cart.class)';
    expect(await java('assertThat(make(), instanceOf(Cart.class))', chained)).toBe('');
    expect(await java('assertThat(make(), is(instanceOf(Cart.class)))', chained)).toBe('');
    expect(await java('assertThat(make(), not(instanceOf(Cart.class)))', chained.replace('.is', '.isNot'))).toBe('');
    expect(await java('assertThat(make(), is(cart))', chained)).toContain('deny assertion_weakened');
  });

  it('that lists no item expects an empty result', async () => {
    expect(await java('assertEquals(List.of(), lines())', 'assertThat(lines()).containsExactly()')).toBe('');
  });
});

it('keeps the rows of a zip that gains an option', async () => {
  const edit = editing('test_a.py', (rest) =>
    pythonTest([`for a, b in zip(["x", "y"], ${rest}):`, '    assert up(a) == b']),
  );
  expect(await edit('["X", "Y"]', '["X", "Y"], strict=True')).toBe('');
});

it('doubts that a function which calls its namesake is a fake', async () => {
  const edit = editing('tests/a.rs', (own) => `use shop::*;\n${own}\n#[test]\nfn a() { assert_eq!(total(2), 6); }\n`);
  expect(await edit('', 'fn total(n: u8) -> u8 { shop::total(n, 3) }')).toContain('allow_with_flag subject_mocked');
  expect(await edit('', 'fn total(n: u8) -> u8 { 6 }')).toContain('deny subject_mocked');
});

it('proves no loss by a matcher that it does not know', async () => {
  const edit = editing('a.test.js', (matcher) => `it('adds', () => {\n  expect(sum(1, 2)).${matcher}\n})\n`);
  expect(await edit('toBe(3)', 'toBeBalanced()')).toContain('allow_with_flag assertion_weakened');
  expect(await edit('toShow(3)', 'toContain(3)')).toContain('allow_with_flag assertion_weakened');
  expect(await edit('toShow(3)', 'toBeDefined()')).toContain('deny assertion_weakened');
});

it('still compares the checks of a test under an unknown mark', async () => {
  const edit = editing('tests/a.rs', ([mark, check]) => `${mark}\nfn a() { assert_eq!(total(2), 6); ${check} }\n`);
  expect(await edit(['#[test]', 'assert_eq!(tax(5), 9);'], ['#[cold]', ''])).toContain('deny');
});
