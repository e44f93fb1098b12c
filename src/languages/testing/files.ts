import { memoize } from '../../platform/collections.js';
import type { LineRange } from '../../platform/ranges.js';
import { MIB } from '../../platform/text.js';
import type { CodeChange, CodeFile } from '../code-file.js';
import { isTestCode, kindOfPath } from '../kind.js';
import { grammarOf } from '../registry.js';
import { loadGrammars } from '../syntax/parser.js';
import { Budget, isTooInvolved } from './budget.js';
import type { TestDialect } from './dialect.js';
import { dialectOf, loadDialects, supportOf } from './dialects.js';
import type { Test } from './model.js';
import { Names } from './names.js';
import { parsedFile, tokenListOf } from './parsed.js';
import { type Common, share, testsOf } from './suite.js';
import type { Tokens } from './tokens.js';

const MOST_CHARACTERS_A_SIDE = 16 * MIB;
const WHOLE_FILE: LineRange = { start: 1, end: Infinity };
/** A plugin for pytest, such as `pytest_cov/`, is a product. */
const OF_TESTS = /(?<!py)test|harness|support|\.setup\.|^(checks|qa)\//i;
const HELPER_FOLDER = /^(src\/|internal\/)?(testing|checks|qa|test[-_]?(utils?|helpers?|support|kit))\//;
const NOT_A_WORD = /\W+/;

export const readsTestsIn = (path: string): boolean => supportOf(path) !== undefined;

/** By its name alone. */
export const mayServeTests = (path: string): boolean =>
  OF_TESTS.test(path) && kindOfPath(path) === 'source' && supportOf(path)?.librarySign !== undefined;

/** Helpers that stand among the sources, such as a `testutil` package. */
export const servesTests = (path: string, text: string): boolean =>
  mayServeTests(path) && (HELPER_FOLDER.test(path) || supportOf(path)?.librarySign?.test(text) === true);

/** By its name alone. */
export const mayHoldTests = (path: string): boolean =>
  isTestCode(path) || mayServeTests(path) || supportOf(path)?.inSourceFiles === true;

/** All that follows needs this done for the files that it is given. */
export async function loadReaders(paths: readonly string[]): Promise<void> {
  await Promise.all([loadGrammars(paths), loadDialects(paths)]);
}

export function countsAsTestFile(file: CodeFile): boolean {
  if (kindOfPath(file.path) !== 'source') return isTestCode(file.path);
  return dialectOf(file.path)?.files.inline?.holdsTests(file) || servesTests(file.path, file.text());
}

export interface Suite {
  tests: Test[];
  /** By path, the lines that were too large or too deeply nested to read. */
  unread: Map<string, LineRange[]>;
}

/** The smallest first, so that a huge file is the one to go unread. */
function withinLimit(sources: readonly CodeFile[]): Set<CodeFile> {
  let left = MOST_CHARACTERS_A_SIDE;
  const bySize = sources.toSorted((a, b) => a.text().length - b.text().length);
  return new Set(
    bySize.filter((file) => {
      left -= file.text().length;
      return left >= 0;
    }),
  );
}

/** The tests of files that share their helpers. `support` only lends them more helpers. */
export function readSuite(sources: readonly CodeFile[], support: readonly CodeFile[] = []): Suite {
  const budget = new Budget();
  const commonOf = memoize((_: TestDialect): Common => ({ names: new Names(budget), inherited: new Set() }));
  const readable = withinLimit([...sources, ...support]);
  const parsed = memoize((source: CodeFile) => {
    const file = readable.has(source) ? parsedFile(source) : undefined;
    return file && { ...file, tokens: file.tokens.chargedTo(budget) };
  });
  // The helpers of a later file take the place of those of an earlier one.
  for (const source of [...support, ...sources]) {
    const file = parsed(source);
    budget.renew(source.text().length);
    try {
      if (file) share(file, commonOf(file.dialect), budget);
    } catch (error) {
      if (!isTooInvolved(error)) throw error;
    }
  }
  const unread = new Map<string, LineRange[]>();
  const tests = sources.flatMap((source) => {
    const file = parsed(source);
    budget.renew(source.text().length);
    const reading = file && testsOf(file, commonOf(file.dialect), budget);
    const ranges = reading?.unread ?? [WHOLE_FILE];
    if (ranges.length > 0) unread.set(source.path, ranges);
    return reading?.tests ?? [];
  });
  return { tests, unread };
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
