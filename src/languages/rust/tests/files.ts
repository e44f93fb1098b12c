import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../platform/collections.js';
import { folderOf, inFolder } from '../../../platform/paths.js';
import type { CodeChange, CodeFile } from '../../code-file.js';
import type { FileConventions } from '../../testing/dialect.js';
import { tokenListOf } from '../../testing/parsed.js';
import type { TokenizedFile } from '../../testing/scope.js';
import { closerOf, isName, type Tokens } from '../../testing/tokens.js';
import { matchesAt, placesOf, type Tampering } from '../../testing/tricks.js';

const TEST_ATTRIBUTE = ['#', '[', 'test', ']'];
const ONLY_FOR_TESTS = [
  ['#', '[', 'cfg', '(', 'test'],
  ['#', '[', 'cfg', '(', 'all', '(', 'test'],
];
// These two only spare the parsing of files that cannot hold what is looked for.
const MAY_HOLD_TESTS = /[[(]test\b/;
const MAY_DECLARE_MODULE = /\bmod \w+;/;
const IN_TESTS = /(^|\/)tests\//;
const BELOW_TESTS = /(^|\/)tests\/./;
const DIRECTLY_IN_TESTS = /(^|\/)tests\/\w+\.rs$/;
const MODULE_FILE = /\/(\w+)\.rs$/;
const EXTENSION = /\.rs$/;

const tokensOf = (file: CodeFile | undefined): Tokens => (file && tokenListOf(file)?.all) ?? [];

/** The first and last token of each module that is compiled only for tests, with its attributes. */
const testModules = memoizeWeakly((tokens: Tokens): [first: number, last: number][] => {
  const modules: [number, number][] = [];
  for (let index = 0; index < tokens.length; index++) {
    if (tokens[index] !== '#' || !ONLY_FOR_TESTS.some((pattern) => matchesAt(tokens, index, pattern))) continue;
    const first = index;
    while (tokens[index] === '#') index = closerOf(tokens, index + 1) + 1;
    if (tokens[index] === 'pub') index = tokens[index + 1] === '(' ? closerOf(tokens, index + 1) + 1 : index + 1;
    if (tokens[index] !== 'mod') continue;
    index = tokens[index + 2] === '{' ? closerOf(tokens, index + 2) : index + 1;
    modules.push([first, index]);
  }
  return modules;
});

function holdsTests(file: CodeFile): boolean {
  if (!MAY_HOLD_TESTS.test(file.text())) return false;
  // Counting a file that cannot be parsed gets it reported as unread.
  if (!file.syntax()) return true;
  const tokens = tokensOf(file);
  return placesOf(tokens, TEST_ATTRIBUTE).length > 0 || testModules(tokens).length > 0;
}

/** Whether a node stands outside the modules in which its file keeps its tests. */
export function isBesideTests(node: Node, { tokens }: TokenizedFile): boolean {
  const [index, modules] = [tokens.indexAt(node.startIndex), testModules(tokens.all)];
  return modules.length > 0 && !modules.some(([first, last]) => first <= index && index <= last);
}

function withoutTestModules(tokens: Tokens): Tokens {
  const modules = testModules(tokens);
  const starts = [0, ...modules.map(([, last]) => last + 1)];
  return starts.flatMap((start, index) => tokens.slice(start, modules[index]?.[0]));
}

/** The names in `mod name;` lines. They are read as tokens, because a macro may hold them. */
function modulesOf(file: CodeFile | undefined): string[] {
  if (!file?.path.endsWith('.rs') || !MAY_DECLARE_MODULE.test(file.text())) return [];
  const tokens = tokensOf(file);
  return tokens.filter((token, index) => tokens[index - 1] === 'mod' && isName(token) && tokens[index + 1] !== '{');
}

const modulesDeclaredIn = memoizeWeakly(
  (changes: readonly CodeChange[]) => new Set(changes.flatMap(({ after }) => modulesOf(after))),
);
const touchesManifest = memoizeWeakly((changes: readonly CodeChange[]) =>
  changes.some(({ path }) => path.endsWith('Cargo.toml')),
);

/** Cargo builds each file directly under tests/. One in a subfolder needs a `mod` line somewhere. */
function leavesRunner({ path, oldPath }: CodeChange, changes: readonly CodeChange[]): boolean {
  const name = BELOW_TESTS.test(folderOf(path)) ? MODULE_FILE.exec(path)?.[1] : undefined;
  if (!name || name === 'main' || name === 'mod' || !DIRECTLY_IN_TESTS.test(oldPath)) return false;
  return !touchesManifest(changes) && !modulesDeclaredIn(changes).has(name);
}

/** A file is compiled only while a `mod` line names it. */
function disconnected({ path, before, after }: CodeChange, exists: (path: string) => boolean): Tampering[] {
  if (!after || !(IN_TESTS.test(path) || before?.text().includes('test'))) return [];
  const isThere = (name: string): boolean =>
    [folderOf(path), path.replace(EXTENSION, '')].some((folder) =>
      [`${name}.rs`, `${name}/mod.rs`].some((each) => exists(inFolder(folder, each))),
    );
  const ofTests = modulesOf(before).filter((name) => (IN_TESTS.test(path) || name.includes('test')) && isThere(name));
  if (ofTests.length === 0 || !after.syntax()) return [];
  const kept = new Set(modulesOf(after));
  return ofTests
    .filter((name) => !kept.has(name))
    .map((name) => ({
      kind: 'test_not_collected',
      path,
      line: 1,
      message: `The module ${name} is still there, but is no longer compiled.`,
      isCertain: true,
    }));
}

export const files: FileConventions = {
  leavesRunner,
  disconnected,
  appliesToOthers: /setup/i,
  testSuffix: /_(test|spec)\.rs$/,
  inline: { holdsTests, isOfTests: ({ fullName }) => fullName.split(' ')[0]?.includes('test') ?? false },
  productionOf: withoutTestModules,
};
