import type { SourceFile } from '../../code/source-file.js';
import { increment, rankBy, sum, unique } from '../../core/collections.js';
import { type LineRange, lengthOf } from '../../core/ranges.js';
import { wordsOf } from '../evidence/test-names.js';
import { linesOf, type Piece, roughTokens, splitToFit, textOf, wholeLines, windowsOf } from './piece.js';

const MOST_TESTS = 12;
/** Short tests are preferred, but not so much that a one-liner always wins. */
const TYPICAL_LINES = 15;

/** The test functions that name the source's symbols. `focus` holds the changed and the most often changed of them. */
export function* testPieces(
  file: SourceFile,
  mentioned: readonly string[],
  focus: readonly string[],
  allowance: number,
): Generator<Piece> {
  const all = { start: 1, end: file.lines.length };
  if (roughTokens(file, linesOf(all)) <= allowance) yield { lines: linesOf(all) };
  const functions = file.definitions().filter(({ kind, parent }) => kind === 'function' && parent?.kind !== 'function');
  const blocks: (LineRange & { name?: string })[] = functions.length > 0 ? functions : windowsOf(file, all);
  const symbols = new Set(mentioned);
  const named = blocks.map((block) =>
    unique(
      textOf(file, block)
        .match(/[\w$]{3,}/g)
        ?.filter((word) => symbols.has(word)) ?? [],
    ),
  );
  const spread = new Map<string, number>();
  for (const name of named.flat()) increment(spread, name);
  const focusWords = focus.map((name) => wordsOf(name).join(''));
  const ranked = rankBy(blocks.entries(), ([index, block]) => {
    const title = wordsOf(block.name ?? '').join('');
    const inBody = sum(
      (named[index] ?? []).map((name) => (focus.includes(name) ? 6 : 1) / Math.sqrt(spread.get(name) ?? 1)),
    );
    const inTitle = focusWords.some((words) => words.length > 3 && title.includes(words)) ? 4 : 0;
    return (inBody + inTitle) / Math.sqrt(Math.max(TYPICAL_LINES, lengthOf(block)));
  });
  for (const [index, block] of ranked.slice(0, MOST_TESTS)) {
    const definition = functions[index];
    yield* splitToFit(file, definition ? wholeLines(file, definition) : linesOf(block), allowance).slice(0, 1);
  }
}
