import { memoizeWeakly, sum } from '../../platform/collections.js';
import { folderOf } from '../../platform/paths.js';
import { MIB } from '../../platform/text.js';
import type { CodeChange, CodeFile } from '../code-file.js';
import { hasTestName, kindOfPath } from '../kind.js';
import { familyOf, grammarOf } from '../registry.js';
import { Budget, TooInvolved } from './budget.js';
import { inlineTestsStart } from './inline-tests.js';
import type { Test } from './model.js';
import { TestReader } from './reader.js';
import type { ParsedFile } from './scope.js';
import { isName, TokenList, type Tokens } from './tokens.js';

const FAMILIES = ['javascript', 'python', 'go', 'rust', 'jvm'];
const MOST_BYTES_A_SIDE = 16 * MIB;
const UNDER_TESTS = /(^|\/)tests\/./;
const RUST_FILE = /\/(\w+)\.rs$/;
const MODULE_NAME = /(?<=mod )\w+(?=;)/g;
const BUILD_CONDITION = /^\/\/\s*(go:build|\+build)\b/m;

export const readsTestsIn = (path: string): boolean =>
  grammarOf(path) !== undefined && FAMILIES.includes(familyOf(path));

/** By its name alone. */
export const mayHoldTests = (path: string): boolean => kindOfPath(path) === 'test' || path.endsWith('.rs');

export function holdsTests(file: CodeFile): boolean {
  const kind = kindOfPath(file.path);
  if (kind === 'test' || kind !== 'source' || !file.path.endsWith('.rs')) return kind === 'test';
  return file.text().includes('#[test]') || inlineTestsStart(file.text()) !== undefined;
}

export interface Suite {
  tests: Test[];
  /** Files whose syntax has errors, so that some of their tests may have gone unseen. */
  broken: Set<string>;
}

/** The tests of files that share their helpers. Throws `TooInvolved` where reading them would take too long. */
export function readSuite(sources: readonly CodeFile[]): Suite {
  const broken = new Set<string>();
  const size = sum(sources.map((file) => file.text().length));
  if (size > MOST_BYTES_A_SIDE) throw new TooInvolved();
  const budget = new Budget(size);
  const files = sources.flatMap((file): (ParsedFile & { text: string })[] => {
    const [{ path }, text, root] = [file, file.text(), file.syntax()];
    if (!root || root.hasError) broken.add(path);
    return root ? [{ path, text, family: familyOf(path), root, tokens: new TokenList(root, text, budget) }] : [];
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
}

const modulesDeclaredIn = memoizeWeakly(
  (files: readonly CodeChange[]) => new Set(files.flatMap(({ after }) => after?.text().match(MODULE_NAME) ?? [])),
);
const touchesCargoManifest = memoizeWeakly((files: readonly CodeChange[]) =>
  files.some(({ path }) => path.endsWith('Cargo.toml')),
);

/** Whether a moved test file has left what its language's runner picks up. */
export function leavesRunner({ path, oldPath }: CodeChange, files: readonly CodeChange[]): boolean {
  // JavaScript's runners go by the name, where the project uses one.
  if (familyOf(path) === 'javascript')
    return hasTestName(oldPath) && !hasTestName(path) && !path.includes('__tests__/');
  // Cargo builds each file directly under tests/. One in a subfolder needs a `mod` line somewhere.
  const name = UNDER_TESTS.test(folderOf(path)) ? RUST_FILE.exec(path)?.[1] : undefined;
  if (!name || /^(main|mod)$/.test(name) || !/(^|\/)tests\/\w+\.rs$/.test(oldPath)) return false;
  return !touchesCargoManifest(files) && !modulesDeclaredIn(files).has(name);
}

/** The tokens of a source file, without its inline tests and documentation. */
export function productionTokens(file: CodeFile): Tokens {
  const [text, root] = [file.text(), file.syntax()];
  if (!root) return text.split(/\W+/).map((word) => `"${word}`);
  const end = (file.path.endsWith('.rs') ? inlineTestsStart(text) : undefined) ?? text.length;
  const tokens = new TokenList(root, text).between(0, end);
  // A docstring is the only string that stands first in a block.
  const isDocstring = (index: number): boolean =>
    /^"/.test(tokens[index] ?? '') && (index === 0 || tokens[index - 1] === ':') && isName(tokens[index + 1]);
  return file.path.endsWith('.py') ? tokens.filter((_, index) => !isDocstring(index)) : tokens;
}
