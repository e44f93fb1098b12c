import { describe, expect, it } from 'vitest';
import { inspectFiles } from '../support/inspect.js';
import { findingsFor, javascriptTest } from '../support/losses.js';

const edit = (path, before, after) => findingsFor({ [path]: before }, { [path]: after });
const detailsOf = (path, before, after) => inspectFiles(new Map([[path, before]]), new Map([[path, after]]));

describe("a Go example's output", () => {
  const example = (last) =>
    `package a\n\nfunc ExampleSum() {\n\tif err := Load(); err != nil {\n\t\tfmt.Println(err)\n\t}\n\tfmt.Println(Sum(1, 2))\n${last}}\n`;

  it('is a check', async () => {
    expect(await edit('a_test.go', 'package a\n', example('\t// Output:\n\t// 3\n'))).toEqual([]);
    expect(await edit('a_test.go', example('\t// Output: 3\n'), example(''))).not.toEqual([]);
  });
});

describe('a handler that hands its error to a helper', () => {
  const test = (body) =>
    javascriptTest([
      `function finish(err) { ${body} }`,
      'try { assert.equal(sum(1, 2), 3); finish() } catch (err) { finish(err) }',
    ]);

  it('does what the helper does with it', async () => {
    expect(await edit('a.test.js', '', test('server.close(() => done(err))'))).toEqual([]);
    for (const body of ['console.log(err)', 'done()'])
      expect(await edit('a.test.js', '', test(body))).toEqual(['allow_with_flag test_cannot_fail a.test.js:1']);
  });
});

describe('a Rust macro around items', () => {
  const test = '#[test]\nfn adds() {\nassert_eq!(sum(1, 2), 3);\n}\n';
  const wrapped = (items) => `if_wide! {\n${items}}\n`;
  const file = (tests, source = '') => `${source}#[cfg(test)]\nmod tests {\n${tests}}\n`;

  it('is no test among the sources', async () => {
    const source = (body) => file(test, wrapped(`fn wide() { ${body} }\n`));
    expect(await edit('src/a.rs', source('slow()'), source('fast()'))).toEqual([]);
  });

  it('is a condition on the tests in it', async () => {
    expect(await edit('src/a.rs', file(wrapped(test)), file(test))).toEqual([]);
    expect(await edit('src/a.rs', file(test), file(wrapped(test)))).toEqual([
      'allow_with_flag test_skipped_conditionally src/a.rs:3',
    ]);
    const weaker = test.replace('assert_eq!(sum(1, 2), 3)', 'assert!(sum(1, 2) > 0)');
    expect(String(await edit('src/a.rs', file(wrapped(test)), file(wrapped(weaker))))).toContain('src/a.rs:6');
  });
});

describe('shared examples', () => {
  const group = (name, ask, verb = 'include_examples') =>
    `describe '${name}' do\n  before do\n    skip 'no ${name}' unless Key.${ask}(:${name})\n  end\n\n\n\n\n  ${verb} 'a key'\nend\n`;

  it('are reported in their own words, with the skip of their own group', async () => {
    const file = (ask) => group('sets', ask) + group('accessors', ask);
    const [first] = await detailsOf('spec/a_spec.rb', file('new.respond_to?'), file('method_defined?'));
    expect(first.message).toContain('include_examples a key');
    expect(JSON.stringify(first.after)).toContain(':sets');
  });

  it('stay the same under another verb', async () => {
    expect(await edit('spec/a_spec.rb', group('a', 'has?'), group('a', 'has?', 'it_behaves_like'))).toEqual([]);
  });
});

describe('a test of types', () => {
  const test = (...lines) => javascriptTest(lines);
  const equal = test('expectType<TypeEqual<Frozen<number[]>, readonly number[]>>(true)');
  const named = (type) => test('type A = Frozen<number[]>', `type B = ${type}`, 'expectTypeOf<A>().toEqualTypeOf<B>()');

  it('may be restated with another library', async () => {
    expect(await edit('a.test.ts', equal, named('readonly number[]'))).toEqual([]);
    const ported = test('expectTypeOf(load()).toEqualTypeOf<Row>()');
    expect(await edit('a.test.ts', test('expectType<Row>(load())'), ported)).toEqual([]);
  });

  it('may not compare a type with itself', async () => {
    expect(await edit('a.test.ts', equal, named('Frozen<number[]>'))).not.toEqual([]);
  });
});

describe("a stored function's parameter", () => {
  it('hides a helper of its name', async () => {
    const file = (calls) =>
      `class ATest {\n  void task() { assertEquals(1, other()); }\n  @Test void adds() {\n    Consumer<Job> tester = task -> { ${calls} assertEquals(3, sum(1, 2)); };\n    tester.accept(job);\n  }\n}\n`;
    expect(await edit('src/test/java/ATest.java', file('task.start();'), file(''))).toEqual([]);
  });
});

describe("the message in RSpec's raise_error", () => {
  const spec = (message) => `it 'fails' do\n  expect { load }.to raise_error(KeyError, ${message})\nend\n`;
  const shortened = async (...messages) => String(await edit('spec/a_spec.rb', ...messages.map(spec)));

  it('is compared whole, unless it is a pattern', async () => {
    expect(await shortened("'No such key.'", "'No such key'")).not.toContain('assertion_weakened');
    expect(await shortened('/No such key/', '/No such/')).toContain('assertion_weakened');
  });
});
