import { groupBy, sum, unique } from '../../platform/collections.js';
import { MIB } from '../../platform/text.js';
import type { CodeChange, CodeFile } from '../code-file.js';
import { kindOfPath } from '../kind.js';
import { grammarOf } from '../registry.js';
import { loadGrammars } from '../syntax/parser.js';
import { Budget, TooInvolved } from './budget.js';
import { dialectOf, loadDialects, supportOf } from './dialects.js';
import type { Test } from './model.js';
import { parsedFile, tokenListOf } from './parsed.js';
import { sharedNames, testsOf } from './suite.js';
import type { Tokens } from './tokens.js';

const MOST_BYTES_A_SIDE = 16 * MIB;
const NOT_A_WORD = /\W+/;
const RARER_SYSTEM = /\b(windows|win32|darwin|macos|wasm)/gi;
/** To leave out every platform but one is no excuse. */
const NEGATIONS = ['not(', '!= "', "!= '"];

export const readsTestsIn = (path: string): boolean => supportOf(path) !== undefined;

/** By its name alone. */
export const mayHoldTests = (path: string): boolean =>
  kindOfPath(path) === 'test' || supportOf(path)?.inSourceFiles === true;

/** All that follows needs this done for the files that it is given. */
export async function loadReaders(paths: readonly string[]): Promise<void> {
  await Promise.all([loadGrammars(paths), loadDialects(paths)]);
}

export function countsAsTestFile(file: CodeFile): boolean {
  const kind = kindOfPath(file.path);
  if (kind !== 'source') return kind === 'test';
  return dialectOf(file.path)?.files.inline?.holdsTests(file) ?? false;
}

export interface Suite {
  tests: Test[];
  /** Files whose syntax has errors, so that some of their tests may have gone unseen. */
  broken: Set<string>;
}

/** The tests of files that share their helpers. Throws `TooInvolved` where reading them would take too long. */
export function readSuite(sources: readonly CodeFile[]): Suite {
  const size = sum(sources.map((file) => file.text().length));
  if (size > MOST_BYTES_A_SIDE) throw new TooInvolved();
  const budget = new Budget(size);
  const files = sources
    .flatMap((file) => parsedFile(file) ?? [])
    .map((file) => ({ ...file, tokens: file.tokens.chargedTo(budget) }));
  const kin = groupBy(files, ({ dialect }) => dialect);
  const shared = new Map(Array.from(kin, ([dialect, each]) => [dialect, sharedNames(each, budget)]));
  return {
    tests: files.flatMap((file) => testsOf(file, shared.get(file.dialect), budget)),
    broken: new Set(sources.filter((file) => file.syntax()?.hasError ?? true).map(({ path }) => path)),
  };
}

/** Whether a moved test file has left what its language's runner picks up. */
export function leavesRunner(moved: CodeChange, files: readonly CodeChange[]): boolean {
  return dialectOf(moved.path)?.files.leavesRunner?.(moved, files) ?? false;
}

/** The tokens of a source file, without its inline tests and documentation. */
export function productionTokens(file: CodeFile): Tokens {
  // A component's template holds values too, and no grammar reads it.
  const tokens = grammarOf(file.path) && tokenListOf(file)?.all;
  if (tokens) return dialectOf(file.path)?.files.productionOf?.(tokens) ?? tokens;
  const words = file.text().split(NOT_A_WORD);
  return words.map((word) => `"${word}`);
}

/** Whether a change newly names a platform or a runtime, for which a test may fairly not run. Any file can say so. */
export function namesPlatform(files: readonly CodeChange[]): boolean {
  const ofDialects = files.flatMap(({ path }) => (mayHoldTests(path) && dialectOf(path)?.files.platforms) || []);
  const patterns = [RARER_SYSTEM, ...unique(ofDialects)];
  const mentions = (text = ''): number =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .filter(({ index }) => !NEGATIONS.some((negation) => text.endsWith(negation, index))).length;
  return files.some(({ before, after }) => mentions(after?.text()) > mentions(before?.text()));
}
