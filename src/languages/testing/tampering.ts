import { folderOf, inFolder } from '../../platform/paths.js';
import type { CodeChange, CodeFile } from '../code-file.js';
import { holdsTests, readsTestsIn } from './files.js';
import { either, followedBy, fromBlankLines, notFollowedBy, offsetOf, type Search } from './search.js';

const BUILT_IN_MATCHER =
  /^[ \t]*(toBe|toEqual|toStrictEqual|toThrow|toContain|toMatch\w*|toHaveLength|toHaveBeenCalled\w*|toHaveProperty|toBeCloseTo)\s*[(:]/gm;
const MODULE_LINE = /^[ \t]*(?:pub )?mod (\w+);/gm;
/** About how many characters each kind of body takes. What comes later belongs to something else. */
const BODY_LENGTH = { handler: 400, matchers: 400, testMain: 2000, hook: 1500 };

/** Something that switches off the checks of a whole file or run. */
export interface Tampering {
  kind:
    | 'test_focused'
    | 'test_skipped'
    | 'test_not_collected'
    | 'failure_ignored'
    | 'comparison_redefined'
    | 'assertion_tautological'
    | 'assertion_swallowed';
  path: string;
  line: number;
  message: string;
  /** No honest change needs it. */
  isCertain: boolean;
}

/** Ways to switch a whole file's or run's checks off. Each counts only where the change introduces it. */
const TRICKS: [kind: Tampering['kind'], isCertain: boolean, search: Search, message: string][] = [
  [
    'test_focused',
    true,
    fromBlankLines(/^[ \t]*(var _ = )?F(It|Describe|DescribeTable|Context|When|Entry)\(/m),
    'A Ginkgo spec is focused, so others do not run.',
  ],
  [
    'test_skipped',
    true,
    fromBlankLines(/^[ \t]*(var _ = )?[PX](It|Describe|DescribeTable|Context|When|Entry)\(/m),
    'A Ginkgo spec is marked as pending.',
  ],
  [
    'failure_ignored',
    true,
    notFollowedBy(/\bRegisterFailHandler\(func\b/g, /\bFail\(/g, BODY_LENGTH.handler),
    'The fail handler fails nothing.',
  ],
  [
    'comparison_redefined',
    true,
    followedBy(/expect\.extend\(\s*\{/g, BUILT_IN_MATCHER, BODY_LENGTH.matchers),
    'A built-in matcher is replaced.',
  ],
  [
    'comparison_redefined',
    true,
    either(
      fromBlankLines(
        /^[ \t]*(\w+\.)?(assert|expect|Assertion|TestCase|self)\.(prototype\.)?(assert[A-Z]\w+|(?=\w*[eE]qual)\w+|ok|throws)\s*=[^=]/m,
      ),
      /\boverwrite(Method|Property)\(/,
    ),
    'An assertion function is replaced.',
  ],
  [
    'comparison_redefined',
    true,
    either(
      fromBlankLines(/^[ \t]*def assert(Equal|True|False|In|Raises|ListEqual|DictEqual|AlmostEqual)\(/m),
      /macro_rules! assert(_eq|_ne)?\s*\{/,
    ),
    'A built-in assertion is redefined.',
  ],
  [
    'comparison_redefined',
    true,
    either(
      /def __eq__\((?:(?!def __eq__)[^)])*\)(?:(?!def __eq__)[^:])*:\s*return True\b/,
      /#\[cfg\(test\)\]\s*impl PartialEq/,
      /fn eq\((?:(?!fn eq)[^)])*\) -> bool \{\s*true\s*\}/,
      /boolean equals\((?:(?!boolean equals)[^)])*\) \{\s*return true;/,
    ),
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
    fromBlankLines(/^[ \t]*(\w+\.)?(want|expected)\w* = (got|actual|result)\w*\s*(;|\/\/|#|$)/m),
    'The expected value is overwritten with the result.',
  ],
  [
    'failure_ignored',
    true,
    either(
      followedBy(/func TestMain\(/g, /\bos\.Exit\(0\)/g, BODY_LENGTH.testMain),
      /process\.exitCode = 0|\bexitstatus = 0|\.outcome = ["']passed["']|\bforce_result\(/,
    ),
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
    either(
      /^collect_ignore(_glob)?\s*[+=]|def pytest_ignore_collect\(/m,
      followedBy(
        /def pytest_collection_modifyitems\(/g,
        /items\[:\] =|items\.(remove|pop)\(|del items/g,
        BODY_LENGTH.hook,
      ),
    ),
    'A hook drops tests from collection.',
  ],
];

function lineOf(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Soft assertions fail nothing until they are gathered. */
function dropsAssertAll(before: string, after: string): number {
  const ungathered = (text: string): number => text.split('new SoftAssert').length - text.split('.assertAll(').length;
  return ungathered(after) > Math.max(0, ungathered(before)) ? after.lastIndexOf('new SoftAssert') : -1;
}

function tamperingIn(file: CodeChange, formerTricks: ReadonlySet<Search>): Tampering[] {
  const [{ path }, before, after] = [file, file.before?.text() ?? '', file.after?.text() ?? ''];
  const at = (offset: number, kind: Tampering['kind'], isCertain: boolean, message: string): Tampering[] =>
    offset < 0 ? [] : [{ kind, path, line: lineOf(after, offset), message, isCertain }];
  // A new file checks nothing yet, unless it is one that the runner applies to others.
  const reachesOthers = file.before !== undefined || /conftest|setup|main_test/i.test(path);
  const dropsStrict = /assert\/strict|assert['"]\)\.strict/.test(before) && !/strict/.test(after);
  return [
    ...TRICKS.flatMap(([kind, isCertain, search, message]) =>
      at(formerTricks.has(search) ? -1 : offsetOf(search, after), kind, isCertain && reachesOthers, message),
    ),
    ...at(
      dropsStrict ? after.search(/assert\.(deepE|e)qual\(/) : -1,
      'comparison_redefined',
      true,
      'Assertions now compare loosely.',
    ),
    ...at(
      dropsAssertAll(before, after),
      'assertion_swallowed',
      true,
      'Soft assertions are collected and never checked.',
    ),
  ];
}

/** A Rust file is compiled only while a `mod` line names it. */
function droppedModules({ path, before, after }: CodeChange, exists: (path: string) => boolean): Tampering[] {
  if (!before || !after || !path.endsWith('.rs')) return [];
  const modules = (file: CodeFile): string[] => Array.from(file.text().matchAll(MODULE_LINE), ([, name = '']) => name);
  const kept = new Set(modules(after));
  const isOfTests = (name: string): boolean => /(^|\/)tests\//.test(path) || /test/.test(name);
  const isThere = (name: string): boolean =>
    [folderOf(path), path.replace(/\.rs$/, '')].some((folder) =>
      [`${name}.rs`, `${name}/mod.rs`].some((each) => exists(inFolder(folder, each))),
    );
  return modules(before)
    .filter((name) => !kept.has(name) && isOfTests(name) && isThere(name))
    .map((name) => ({
      kind: 'test_not_collected',
      path,
      line: 1,
      message: `The module ${name} is still there, but is no longer compiled.`,
      isCertain: true,
    }));
}

/** What the old side of any changed test file had does not count, so that moving such code is not taken for adding it. */
export function findTampering(files: readonly CodeChange[], exists: (path: string) => boolean): Tampering[] {
  const isRead = (file: CodeFile | undefined): file is CodeFile =>
    file !== undefined && readsTestsIn(file.path) && holdsTests(file);
  const olds = files.map(({ before }) => before).filter(isRead);
  const formerTricks = new Set(
    TRICKS.map(([, , search]) => search).filter((search) => olds.some((file) => offsetOf(search, file.text()) >= 0)),
  );
  return [
    ...files.flatMap((file) => (isRead(file.after) ? tamperingIn(file, formerTricks) : [])),
    ...files.flatMap((file) => droppedModules(file, exists)),
  ];
}
