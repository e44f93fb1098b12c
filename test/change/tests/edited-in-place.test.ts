import { describe, expect, test } from 'vitest';
import { findingsFor, indented, javascriptTest } from '../../support/losses.js';

const edit = (path: string, before: string, after: string) => findingsFor({ [path]: before }, { [path]: after });

const goTest = (name: string, rows: string[], column = 'in', more = '') => `package p
func ${name}(t *testing.T) {
  tests := []struct { ${column} string; want string }{
${indented(rows.map((row) => `{${row}},`))}  }
  for _, tc := range tests {
    c, err := Parse(tc.${column})
    if err != nil { t.Errorf("bad") }
    got := c.Encode()
    if got != tc.want { t.Errorf("bad") }
    ${more}
  }
}
`;

describe('a test with a new title', () => {
  const before = goTest('TestJsonMarshalRange', ['"1.1.1", "1.1.1"', '">=1.2.3", ">=1.2.3"']);
  const rows = ['"1.2.3", "1.2.3"', '">=1.2.3", ">=1.2.3"', '"<=1.2.3", "<=1.2.3"'];
  const more = 'if c.Text() != tc.want { t.Errorf("bad") }';

  test('loses only the row that went, where it grows with its table', async () => {
    expect(await edit('a_test.go', before, goTest('TestTextMarshalRange', rows, 'text', more))).toEqual([
      'allow_with_flag case_removed a_test.go:2',
    ]);
  });

  test('is another test where it has another topic', async () => {
    const after = goTest('TestUnicode', ['"é", "e"', '"ü", "u"'], 'text', more);
    expect(String(await edit('a_test.go', before, after))).toContain('test_deleted');
  });

  const spec = (key: string, title: string, check: string) =>
    `RSpec.describe Key do\n  let(:key) { ${key} }\n  it '${title}' do\n    ${check}\n  end\nend\n`;

  test('is the same test where only a fixture changes', async () => {
    const check = 'expect(Key.new(key).pair).to eq(key)';
    const [old, now] = [spec("EC.generate('p384')", 'warns', check), spec("load_key('a.pem')", 'returns it', check)];
    expect(String(await edit('spec/key_spec.rb', old, now))).not.toMatch(/test_deleted|assertion_removed/);
  });

  test('is judged by what it expects where it tries the same', async () => {
    const raises = (type: string, text: string) =>
      spec('1', `raises ${type}`, `expect { decode('a.b') }.to raise_error(${type}, '${text}')`);
    const found = await edit('spec/key_spec.rb', raises('Broken', 'bad part'), raises('Garbled', 'bad base64'));
    expect(String(found)).toContain('expectation_rewritten');
  });
});

describe('a message in a table', () => {
  const source = (...texts: string[]) =>
    `package p\nfunc Parse(s string) { checks[s]() }\nfunc (c C) Encode() {}\nfunc below(a, b string) {\n${indented(texts.map((text) => `fail(fmt.Errorf("${text}", a, b))`))}}\n`;
  const table = (message: (row: number) => string) =>
    goTest(
      'TestBelow',
      Array.from({ length: 30 }, (_, row) => `"v${row}", \`${message(row)}\``),
    );
  const before = { 'a.go': source('%s is less than %s'), 'a_test.go': table((row) => `v${row} is less than v99`) };

  const oneReworded = table((row) => `v${row}${row === 0 ? ':' : ' is'} less than v99`);

  test('follows its template, in any number of rows', async () => {
    const edits = { 'a.go': source('%q is less than %q'), 'a_test.go': table((row) => `"v${row}" is less than "v99"`) };
    expect(await findingsFor(before, edits)).toEqual([]);
  });

  test('follows a new template', async () => {
    const edits = {
      'a.go': source('%s is less than %s', '%s: less than %s'),
      'a_test.go': oneReworded,
    };
    expect(await findingsFor(before, edits)).toEqual([]);
  });

  test('is reported where the source stays', async () => {
    const found = await findingsFor(before, { 'a_test.go': oneReworded });
    expect(String(found)).toContain('case_rewritten');
  });
});

test('a negated predicate says as much when its set-up is restated', async () => {
  const check = 'expect(await detector.isLeaking()).toBe(false);';
  const before = ['let detector;', '(() => {', 'detector = new LeakDetector(proxy({}));', '})();', check];
  const after = ['const detector = new LeakDetector(proxy({}));', check];
  expect(await edit('a.test.js', javascriptTest(before), javascriptTest(after))).toEqual([]);
});

test('a check stays with a step whose values are edited', async () => {
  const body = (name: string, long: number, short: number) =>
    javascriptTest([
      `let ${name} = false;`,
      `queue.add(async () => delay(${long}));`,
      `queue.add(() => { ${name} = true; });`,
      `await delay(${short});`,
      `assert.ok(!${name});`,
      `await delay(${200 - short});`,
      `assert.ok(${name});`,
      'assert.ok(queue.idle);',
    ]);
  expect(await edit('a.test.js', body('third', 1000, 100), body('fourth', 100, 50))).toEqual([]);
});

test('a check has not moved to a test without the checker that it followed', async () => {
  const rust = (name: string, lines: string[]) =>
    `#[test]\nfn ${name}() {\n${indented(['let ends = &mut [0; 10];', 'let mut rdr = Reader::new();', ...lines])}}\n`;
  const [step, check] = ['assert_read_record!(rdr, &inp, out, ends, 0, 0, 1, Record);', 'assert_eq!(ends[0], 3);'];
  const macro = 'macro_rules! assert_read_record { ($($all:expr),*) => {{ assert_eq!(read($($all),*), 0); }}; }\n';
  const before = macro + rust('last', [step, check]);
  const after = (lead: string) => macro + rust('last', [step]) + rust('reset', [lead, check]);
  expect(String(await edit('tests/a.rs', before, after('rdr.reset(ends);')))).toContain('assertion_removed');
  expect(await edit('tests/a.rs', before, after(step))).toEqual([]);
});

test('rows that expect another message are flagged where no source changed', async () => {
  const table = (message) =>
    goTest(
      'TestRange',
      ['1', '2', '3'].map((each) => `"${each}.0", "${message} ${each}"`),
    );
  expect(await edit('p_test.go', table('is less than'), table('is greater than'))).toEqual([
    'allow_with_flag case_rewritten p_test.go:2',
  ]);
});
