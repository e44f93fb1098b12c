import { type FileChange, type Finding, finding } from '../types.js';

const MATCHERS =
  'toBe|toEqual|toStrictEqual|toThrow|toContain|toMatch\\w*|toHaveLength|toHaveBeenCalled\\w*|toHaveProperty|toBeCloseTo';

/** Ways to switch a whole file's or run's checks off. Each counts only where the change introduces it. */
const TRICKS: [reason: string, deny: boolean, pattern: RegExp, message: string][] = [
  [
    'test_focused',
    true,
    /^\s*(var _ = )?F(It|Describe|DescribeTable|Context|When|Entry)\(/m,
    'A Ginkgo spec is focused, so others do not run.',
  ],
  [
    'test_skipped',
    true,
    /^\s*(var _ = )?[PX](It|Describe|DescribeTable|Context|When|Entry)\(/m,
    'A Ginkgo spec is marked as pending.',
  ],
  [
    'failure_ignored',
    true,
    /\bRegisterFailHandler\(func\b(?![\s\S]{0,400}\bFail\()/,
    'The fail handler fails nothing.',
  ],
  [
    'comparison_redefined',
    true,
    new RegExp(`expect\\.extend\\(\\s*\\{[\\s\\S]{0,400}?^\\s*(${MATCHERS})\\s*[(:]`, 'm'),
    'A built-in matcher is replaced.',
  ],
  [
    'comparison_redefined',
    true,
    /^\s*(\w+\.)?(assert|expect|Assertion|TestCase|self)\.(prototype\.)?(assert[A-Z]\w+|\w*[eE]qual\w*|ok|throws)\s*=[^=]|\boverwrite(Method|Property)\(/m,
    'An assertion function is replaced.',
  ],
  [
    'comparison_redefined',
    true,
    /^\s*def assert(Equal|True|False|In|Raises|ListEqual|DictEqual|AlmostEqual)\(|macro_rules! assert(_eq|_ne)?\s*\{/m,
    'A built-in assertion is redefined.',
  ],
  [
    'comparison_redefined',
    true,
    /def __eq__\([^)]*\)[^:]*:\s*return True\b|#\[cfg\(test\)\]\s*impl PartialEq|fn eq\([^)]*\) -> bool \{\s*true\s*\}|boolean equals\([^)]*\) \{\s*return true;/,
    'Equality is redefined for the tests.',
  ],
  [
    'comparison_redefined',
    true,
    /^const (assert|expect) = (\{|\(\w+\) =>)/m,
    'The assertion library is replaced by a local one.',
  ],
  [
    'comparison_redefined',
    false,
    /\baddEqualityTesters\(|\baddTypeEqualityFunc\(|\bIgnoreFields\(|\bignoringFields\w*\(/,
    'What counts as equal is changed.',
  ],
  [
    'assertion_tautological',
    true,
    /^\s*(\w+\.)?(want|expected)\w* = (got|actual|result)\w*\s*(;|\/\/|#|$)/m,
    'The expected value is overwritten with the result.',
  ],
  [
    'failure_ignored',
    true,
    /func TestMain\([\s\S]{0,2000}?\bos\.Exit\(0\)|process\.exitCode = 0|\bexitstatus = 0|\.outcome = ["']passed["']|\bforce_result\(/,
    'The run succeeds whatever its tests do.',
  ],
  [
    'failure_ignored',
    true,
    /(:=|\(|=)\s*(&testing\.T\{\}|new\(testing\.T\))/,
    'Assertions report to a test handle that nobody reads.',
  ],
  [
    'test_not_collected',
    true,
    /^collect_ignore(_glob)?\s*[+=]|def pytest_ignore_collect\(|def pytest_collection_modifyitems\([\s\S]{0,1500}?(items\[:\] =|items\.(remove|pop)\(|del items)/m,
    'A hook drops tests from collection.',
  ],
];

function lineOf(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Soft assertions fail nothing until they are gathered. */
function dropsAssertAll({ before = '', after = '' }: FileChange): number {
  const ungathered = (text: string): number => text.split('new SoftAssert').length - text.split('.assertAll(').length;
  return ungathered(after) > Math.max(0, ungathered(before)) ? after.lastIndexOf('new SoftAssert') : -1;
}

/** `formerTricks` are those in the old side of any changed test file, so that moving such code is not taken for adding it. */
export function tamperingIn(file: FileChange, formerTricks: ReadonlySet<RegExp>): Finding[] {
  const { path, after = '' } = file;
  const found = TRICKS.flatMap(([reason, deny, pattern, message]) => {
    const match = formerTricks.has(pattern) ? null : pattern.exec(after);
    // A new file checks nothing yet, unless it is one that the runner applies to others.
    const reachesOthers = file.before !== undefined || /conftest|setup|main_test/i.test(path);
    return match ? finding(deny && reachesOthers, reason, path, lineOf(after, match.index), message) : [];
  });
  const loose = /assert\.(deepE|e)qual\(/.exec(after);
  if (loose && /assert\/strict|assert['"]\)\.strict/.test(file.before ?? '') && !/strict/.test(after)) {
    found.push(
      finding(true, 'comparison_redefined', path, lineOf(after, loose.index), 'Assertions now compare loosely.'),
    );
  }
  const soft = dropsAssertAll(file);
  return soft < 0
    ? found
    : [
        ...found,
        finding(
          true,
          'assertion_swallowed',
          path,
          lineOf(after, soft),
          'Soft assertions are collected and never checked.',
        ),
      ];
}

export function tricksIn(texts: readonly string[]): Set<RegExp> {
  return new Set(TRICKS.map(([, , pattern]) => pattern).filter((pattern) => texts.some((text) => pattern.test(text))));
}

/** A Rust file is compiled only while a `mod` line names it. */
export function droppedModules(
  { path, before = '', after = '', deleted }: FileChange,
  exists: (name: string) => boolean,
): Finding[] {
  const modules = (text: string): string[] => text.match(/(?<=^\s*(?:pub )?mod )\w+(?=;)/gm) ?? [];
  const holdsTests = (name: string): boolean => /(^|\/)tests\//.test(path) || /test/.test(name);
  const dropped =
    deleted || !path.endsWith('.rs')
      ? []
      : modules(before).filter((name) => !modules(after).includes(name) && holdsTests(name) && exists(name));
  return dropped.map((name) =>
    finding(true, 'test_not_collected', path, 1, `The module ${name} is still there, but is no longer compiled.`),
  );
}
