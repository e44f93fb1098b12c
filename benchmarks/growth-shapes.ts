// Changes that are large in one direction, for growth.ts.

export type Files = Record<string, string>;

export interface Shape {
  name: string;
  size: number;
  files(size: number): [before: Files, after: Files];
}

interface Language {
  source: string;
  comment: string;
  file(body: string): string;
  define(name: string, value: string): string;
  testing?: Testing;
}

interface Testing {
  path(index: number): string;
  test(name: string, body: string): string;
  check(left: string, operator: string, right: string): string;
  overRows(rows: string, body: string): string;
}

const asIs = (body: string): string => body;
const inClass = (body: string): string => `class Big {\n${body}}\n`;
const script = (extension: string): Language => ({
  source: `src/big.${extension}`,
  comment: '//',
  file: asIs,
  define: (name, value) => `export const ${name} = () => { return ${value}; };`,
});
const method = (name: string, value: string): string => `int ${name}() { return ${value}; }`;

const LANGUAGES: Record<string, Language> = {
  python: {
    source: 'src/big.py',
    comment: '#',
    file: asIs,
    define: (name, value) => `def ${name}(): return ${value}`,
    testing: {
      path: (index) => `tests/test_big${index || ''}.py`,
      test: (name, body) => `def test_${name}():\n${body}`,
      check: (left, operator, right) => `    assert ${left} ${operator} ${right}\n`,
      overRows: (rows, body) => `    for row in [${rows}]:\n    ${body}`,
    },
  },
  javascript: {
    ...script('js'),
    testing: {
      path: (index) => `test/big${index || ''}.test.js`,
      test: (name, body) => `it('${name}', () => {\n${body}});\n`,
      check: (left, operator, right) => `  assert(${left} ${operator} ${right});\n`,
      overRows: (rows, body) => `  for (const row of [${rows}]) {\n${body}}\n`,
    },
  },
  go: {
    source: 'big.go',
    comment: '//',
    file: (body) => `package big\n${body}`,
    define: (name, value) => `func ${name}() int { return ${value} };`,
    testing: {
      path: (index) => `big${index || ''}_test.go`,
      test: (name, body) => `func Test_${name}(t *testing.T) {\n${body}}\n`,
      check: (left, operator, right) => `  if !(${left} ${operator} ${right}) { t.Fatal("no") }\n`,
      overRows: (rows, body) => `  for _, row := range []int{${rows}} {\n${body}}\n`,
    },
  },
  rust: {
    source: 'src/big.rs',
    comment: '//',
    file: asIs,
    define: (name, value) => `fn ${name}() -> i32 { ${value} }`,
    testing: {
      path: (index) => `tests/big${index || ''}.rs`,
      test: (name, body) => `#[test]\nfn ${name}() {\n${body}}\n`,
      check: (left, operator, right) => `  assert!(${left} ${operator} ${right});\n`,
      overRows: (rows, body) => `  for row in [${rows}] {\n${body}}\n`,
    },
  },
  java: {
    source: 'src/main/Big.java',
    comment: '//',
    file: inClass,
    define: method,
    testing: {
      path: (index) => `src/test/Big${index || ''}Test.java`,
      test: (name, body) => `@Test void test_${name}() {\n${body}}\n`,
      check: (left, operator, right) => `  assertTrue(${left} ${operator} ${right});\n`,
      overRows: (rows, body) => `  for (int row : List.of(${rows})) {\n${body}}\n`,
    },
  },
  typescript: script('ts'),
  tsx: script('tsx'),
  ruby: { source: 'lib/big.rb', comment: '#', file: asIs, define: (name, value) => `def ${name}; ${value}; end;` },
  php: {
    source: 'src/big.php',
    comment: '//',
    file: (body) => `<?php\n${body}`,
    define: (name, value) => `function ${name}() { return ${value}; }`,
  },
  'c-sharp': { source: 'src/Big.cs', comment: '//', file: inClass, define: method },
  cpp: { source: 'src/big.cc', comment: '//', file: asIs, define: method },
};

const times = (count: number, item: (index: number) => string, separator = ''): string =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);

/** A name, a size, and a text of that size. `side` is 0 before the change and 1 after it. */
type Row = [name: string, size: number, text: (count: number, side: number) => string];

const EXPRESSIONS: Row[] = [
  ['long argument list', 10_000, (count, side) => `call(${times(count, (index) => `${2 * index + side}`, ', ')})`],
  ['long chain', 3000, (count, side) => `start${times(count, (index) => `.step${index}(${side})`)}`],
  ['long sum', 5000, (count, side) => times(count, (index) => `term${index}(${side})`, ' + ')],
  ['nested calls', 2000, (count, side) => `${'call('.repeat(count)}${side}${')'.repeat(count)}`],
  ['nested brackets', 2000, (count, side) => `${'('.repeat(count)}${side}${')'.repeat(count)}`],
  ['huge string', 200_000, (count, side) => `"${side}${'word '.repeat(count / 5)}"`],
  ['huge name', 50_000, (count, side) => `${'a'.repeat(count)}(${side})`],
];

function paddings({ comment }: Language): [name: string, size: number, line: string][] {
  return [
    ['comment lines', 2000, `${comment} a plain comment line that says nothing of note\n`],
    ['blank lines', 20_000, '\n'],
    ['spaces', 20_000, ' '],
  ];
}

function sourceRows(language: Language): Row[] {
  const { define } = language;
  const definitions = (count: number, side: number, separator: string): string =>
    times(count, (index) => define(`name${index}`, `${side}`), separator);
  return [
    ['many definitions', 3000, (count, side) => definitions(count, side, '\n')],
    ['definitions on one line', 3000, (count, side) => definitions(count, side, ' ')],
    ['many hunks', 2000, (count, side) => times(count, (index) => `${define(`name${index}`, `${side}`)}\n\n`)],
    [
      'many removals',
      2000,
      (count, side) => times(count, (index) => (side && index % 2 ? '' : `${define(`name${index}`, '0')}\n`)),
    ],
    [
      'hunks in one definition',
      2000,
      (count, side) => define('big', `call(${times(count, (index) => `${side},\nkept${index}`, ',\n')})`),
    ],
    ...paddings(language).map(
      ([name, size, line]): Row => [
        name,
        size,
        (count, side) => `${define('first', `${side}`)}\n${line.repeat(count)}\n${define('last', '0')}`,
      ],
    ),
    ...EXPRESSIONS.map(([name, size, text]): Row => [name, size, (count, side) => define('big', text(count, side))]),
  ];
}

function testRows(language: Language, { test, check, overRows }: Testing): Row[] {
  const weakened = (index: number, side: number): string => check(`add(${index}, ${side})`, side ? '>=' : '==', '1');
  const rewritten = (index: number, side: number): string => check(`add(${index})`, '==', `"${side} ${index}"`);
  const inOneTest = (line: typeof weakened) => (count: number, side: number) =>
    test(
      'one',
      times(count, (index) => line(index, side)),
    );
  return [
    ['weakened assertions', 600, inOneTest(weakened)],
    ['rewritten assertions', 600, inOneTest(rewritten)],
    ['repeated assertions', 1000, inOneTest((_, side) => check('add(1)', '==', `${side}`))],
    ['many edited tests', 600, (count, side) => times(count, (index) => test(`case${index}`, weakened(index, side)))],
    [
      'many replaced tests',
      600,
      (count, side) => times(count, (index) => test(`case${side}_${index}`, rewritten(index, side))),
    ],
    [
      'many rows',
      5000,
      (count, side) =>
        test(
          'one',
          overRows(
            times(count, (index) => `${2 * index + side}`, ',\n'),
            check('add(row)', '==', '1'),
          ),
        ),
    ],
    ...paddings(language).map(
      ([name, size, line]): Row => [
        `${name} in a test`,
        size,
        (count, side) => test('one', `${weakened(0, side)}${line.repeat(count)}\n${weakened(1, 0)}`),
      ],
    ),
    ...EXPRESSIONS.map(
      ([name, size, text]): Row => [
        `${name} in a test`,
        size,
        (count, side) => test('one', check(text(count, side), '==', text(count, side + 2))),
      ],
    ),
  ];
}

/** A file of only a few long lines would be taken for generated, and not be read. */
const MARGIN = '\n'.repeat(30);

function shape(name: string, size: number, files: (count: number, side: number) => Files): Shape {
  return { name, size, files: (count) => [files(count, 0), files(count, 1)] };
}

export const SOURCE_SHAPES: Shape[] = Object.entries(LANGUAGES).flatMap(([id, language]) =>
  sourceRows(language).map(([name, size, text]) =>
    shape(`${id}, ${name}`, size, (count, side) => ({
      [language.source]: language.file(`${MARGIN}${text(count, side)}\n`),
    })),
  ),
);

export const TEST_SHAPES: Shape[] = Object.entries(LANGUAGES).flatMap(([id, language]) => {
  const { testing, file, source, define } = language;
  if (!testing) return [];
  const { path, test, check } = testing;
  const withSource = (side: number, tests: Files): Files => ({
    [source]: file(`${define('add', `${side}`)}\n`),
    ...tests,
  });
  const small = (index: number, side: number): [string, string] => [
    path(index),
    file(test(`case${index}`, check(`add(${index})`, side ? '>=' : '==', '1'))),
  ];
  return [
    ...testRows(language, testing).map(([name, size, text]) =>
      shape(`${id}, ${name}`, size, (count, side) => withSource(side, { [path(0)]: file(MARGIN + text(count, side)) })),
    ),
    shape(`${id}, many changed files`, 400, (count, side) =>
      withSource(side, Object.fromEntries(Array.from({ length: count }, (_, index) => small(index, side)))),
    ),
  ];
});
