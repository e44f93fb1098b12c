import type { Tree } from 'web-tree-sitter';
import { hasTestName, kindOfPath } from '../../languages/kind.js';
import { familyOf, grammarOf } from '../../languages/registry.js';
import { parse } from '../../languages/syntax/parser.js';
import { Budget, TooInvolved } from '../../languages/testing/budget.js';
import { inlineTestsStart } from '../../languages/testing/inline-tests.js';
import type { Test } from '../../languages/testing/model.js';
import { TestReader } from '../../languages/testing/reader.js';
import type { ParsedFile } from '../../languages/testing/scope.js';
import { droppedModules, tamperingIn, tricksIn } from '../../languages/testing/tampering.js';
import { TokenList } from '../../languages/testing/tokens.js';
import { lazy, memoizeWeakly, sum } from '../../platform/collections.js';
import { folderOf, inFolder } from '../../platform/paths.js';
import { MIB } from '../../platform/text.js';
import { type FileChange, type Finding, finding, notInspected } from '../../rules/types.js';
import { compareTests } from './compare.js';
import { readSourceChange } from './source-change.js';

const FAMILIES = ['javascript', 'python', 'go', 'rust', 'jvm'];
const MOST_BYTES_A_SIDE = 16 * MIB;
const SIDELINE = /(^|\/)_?(examples?|docs?|scripts|archived?|attic|disabled|manual|wip|skipped|quarantined?)\//;
const UNDER_TESTS = /(^|\/)tests\/./;
const RUST_FILE = /\/(\w+)\.rs$/;
const MODULE_NAME = /(?<=mod )\w+(?=;)/g;
const BUILD_CONDITION = /^\/\/\s*(go:build|\+build)\b/m;

const isReadable = (path: string): boolean => grammarOf(path) !== undefined && FAMILIES.includes(familyOf(path));
const holdsTests = (path: string, text: string | undefined): text is string =>
  text !== undefined &&
  (kindOfPath(path) === 'test' ||
    (path.endsWith('.rs') &&
      kindOfPath(path) === 'source' &&
      (text.includes('#[test]') || inlineTestsStart(text) !== undefined)));

interface Side {
  tests: Test[];
  /** Files whose syntax has errors, so that some of their tests may have gone unseen. */
  broken: Set<string>;
}

function readSide(texts: readonly (readonly [path: string, text: string])[]): Side {
  const trees: Tree[] = [];
  const broken = new Set<string>();
  const size = sum(texts.map(([, text]) => text.length));
  if (size > MOST_BYTES_A_SIDE) throw new TooInvolved();
  const budget = new Budget(size);
  try {
    const files = texts.flatMap(([path, text]): (ParsedFile & { text: string })[] => {
      const grammar = grammarOf(path);
      const tree = grammar && parse(grammar, text);
      if (!tree || tree.rootNode.hasError) broken.add(path);
      if (!tree) return [];
      trees.push(tree);
      return [
        { path, text, family: familyOf(path), root: tree.rootNode, tokens: new TokenList(tree.rootNode, text, budget) },
      ];
    });
    const reader = new TestReader(files, budget);
    const tests = files.flatMap((file) => {
      const found = reader.testsOf(file, file.family === 'go' && BUILD_CONDITION.test(file.text));
      // Outside its test module, a Rust source file's functions are not helpers.
      return kindOfPath(file.path) === 'test'
        ? found
        : found.filter(({ isHelper, fullName }) => !isHelper || /test/.test(fullName.split(' ')[0] ?? ''));
    });
    return { tests, broken };
  } finally {
    for (const tree of trees) tree.delete();
  }
}

/** JavaScript's runners go by the name, where the project uses one. */
function losesItsName({ path, oldPath }: FileChange): boolean {
  return familyOf(path) === 'javascript' && hasTestName(oldPath) && !hasTestName(path) && !path.includes('__tests__/');
}

const modulesDeclaredIn = memoizeWeakly(
  (files: readonly FileChange[]) => new Set(files.flatMap(({ after }) => after?.match(MODULE_NAME) ?? [])),
);
const touchesCargoManifest = memoizeWeakly((files: readonly FileChange[]) =>
  files.some(({ path }) => path.endsWith('Cargo.toml')),
);

/** Cargo builds each file directly under tests/. One in a subfolder needs a `mod` line somewhere. */
function leavesCargo({ path, oldPath }: FileChange, files: readonly FileChange[]): boolean {
  const name = UNDER_TESTS.test(folderOf(path)) ? RUST_FILE.exec(path)?.[1] : undefined;
  if (!name || /^(main|mod)$/.test(name) || !/(^|\/)tests\/\w+\.rs$/.test(oldPath)) return false;
  return !touchesCargoManifest(files) && !modulesDeclaredIn(files).has(name);
}

function wholeFileFindings(file: FileChange, files: readonly FileChange[]): Finding[] {
  const { path, oldPath, before, after, deleted } = file;
  if (kindOfPath(oldPath) !== 'test') return [];
  const leavesTests =
    path !== oldPath &&
    (leavesCargo(file, files) ||
      (hasTestName(oldPath) &&
        (losesItsName(file) || (SIDELINE.test(path) && !SIDELINE.test(oldPath)) || !holdsTests(path, after ?? ''))));
  if (leavesTests)
    return [finding(true, 'test_not_collected', path, 1, `${oldPath} moved to where the runner does not look.`)];
  if (isReadable(oldPath) || before === undefined) return [];
  if (deleted) return [finding(false, 'test_deleted', path, 1, 'A test file is deleted.')];
  const kept = new Set(after?.split('\n').map((line) => line.trim()));
  const onlyAdds =
    before.split('\n').every((line) => kept.has(line.trim())) && !/\b(skip|pending|ignore|xit)\b/i.test(after ?? '');
  return onlyAdds ? [] : [notInspected(path, 'tests in this language are not read')];
}

/** What the change does to the tests. The grammars of its files must be loaded. */
export function inspectTests(files: readonly FileChange[], exists: (path: string) => boolean): Finding[] {
  const wholeFile = files.flatMap((file) => wholeFileFindings(file, files));
  const settled = new Set(wholeFile.map(({ file }) => file));
  const open = files.filter(({ path }) => !settled.has(path));
  const before = open.flatMap(({ oldPath, before: text }) =>
    isReadable(oldPath) && holdsTests(oldPath, text) ? [[oldPath, text] as const] : [],
  );
  const tested = open.filter(({ path, after }) => isReadable(path) && holdsTests(path, after));
  const tricks = tricksIn(before.map(([, text]) => text));
  const moduleExists = ({ path }: FileChange, name: string): boolean =>
    [folderOf(path), path.replace(/\.rs$/, '')].some((folder) =>
      [`${name}.rs`, `${name}/mod.rs`].some((each) => exists(inFolder(folder, each))),
    );
  const findings = [
    ...wholeFile,
    ...tested.flatMap((file) => tamperingIn(file, tricks)),
    ...open.flatMap((file) => droppedModules(file, (name) => moduleExists(file, name))),
  ];
  try {
    const [old, now] = [readSide(before), readSide(tested.map(({ path, after = '' }) => [path, after]))];
    const unreadable = tested.filter(
      ({ path, oldPath, before: text }) => text !== undefined && now.broken.has(path) && !old.broken.has(oldPath),
    );
    const doubted = new Set(unreadable.map(({ path }) => path));
    const compared = compareTests(
      old.tests,
      now.tests,
      files,
      lazy(() => readSourceChange(files)),
    );
    return [
      ...findings,
      ...unreadable.map(({ path }) => notInspected(path, 'it no longer parses')),
      ...compared.filter(({ file, reason }) => !doubted.has(file ?? '') || !/deleted|removed/.test(reason)),
    ];
  } catch (error) {
    if (!(error instanceof TooInvolved || error instanceof RangeError)) throw error;
    const testedPaths = new Set(tested.map(({ path }) => path));
    return [
      ...findings,
      ...open
        .filter(({ path }) => (isReadable(path) && kindOfPath(path) === 'test') || testedPaths.has(path))
        .map(({ path }) => notInspected(path, 'the changed tests are too large or too deeply nested')),
    ];
  }
}
