import { isDecorator, lineShapesOf } from '../../languages/lines.js';
import { opensTest, testStylesOf } from '../../languages/test-forms.js';
import { increment, rankBy, sum, unique } from '../../platform/collections.js';
import { type LineRange, lengthOf, linesOf } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';
import { wordsOf } from '../evidence/test-names.js';
import { indentOf, type Piece, roughTokens, splitToFit, textOf, windowsOf } from './piece.js';

const MOST_TESTS = 12;
const MOST_NAMES = 200;
const WORD = /\w+/g;
/** Short tests are preferred, but not so much that a one-liner always wins. */
const TYPICAL_LINES = 15;
/** Where a block ends, in any language: at its closing word, or else at the next definition. */
const CLOSES = /^\s*(\}|end\b)(?!.*[({]\s*$)/;
const OPENS_OTHER = /^\s*(def|class|async def)\b|^\s*@/;

/**
 * Test functions, found by their first line and their indentation. That spares parsing test files, which are often the
 * largest, and covers languages that have no grammar here.
 */
function testBlocks({ path, lines }: SourceFile): LineRange[] {
  const [styles, shapes] = [testStylesOf(path), lineShapesOf(path)];
  const blocks: LineRange[] = [];
  let open: { block: LineRange; indent: number; inHeader: boolean } | undefined;
  lines.forEach((text, index) => {
    const isOutside = open !== undefined && text !== '' && indentOf(text) <= open.indent;
    if (open?.inHeader) open.inHeader = isDecorator(shapes, text) || !isOutside || /^\s*[)\]]/.test(text);
    else if ((isOutside || !open) && opensTest(styles, text)) {
      open = {
        block: { start: index + 1, end: index + 1 },
        indent: indentOf(text),
        inHeader: isDecorator(shapes, text),
      };
      blocks.push(open.block);
    } else if (isOutside && OPENS_OTHER.test(text)) open = undefined;
    if (open && text !== '') open.block.end = index + 1;
    if (isOutside && CLOSES.test(text)) open = undefined;
  });
  return blocks;
}

/** The test functions that name the source's symbols. `focus` holds the changed or the most often changed of them. */
export function relevantTests(
  file: SourceFile,
  symbols: readonly string[],
  focus: readonly string[],
  allowance: number,
): Piece[] {
  const tests = testBlocks(file);
  const blocks = tests.length > 0 ? tests : windowsOf(file, { start: 1, end: file.lines.length });
  const names = unique([...focus, ...symbols]).filter((name) => /^\w+$/.test(name));
  const wanted = new Set(names.slice(0, MOST_NAMES));
  const named = blocks.map((block) =>
    unique(
      textOf(file, block)
        .match(WORD)
        ?.filter((word) => wanted.has(word)) ?? [],
    ),
  );
  const spread = new Map<string, number>();
  for (const name of named.flat()) increment(spread, name);
  const focusWords = focus.map((name) => wordsOf(name).join('')).filter((words) => words.length > 3);
  const ranked = rankBy(blocks.entries(), ([index, block]) => {
    const title = textOf(file, { start: block.start, end: block.start + 1 })
      .toLowerCase()
      .replace(/[^a-z\d]/g, '');
    const inBody = sum(
      (named[index] ?? []).map((name) => (focus.includes(name) ? 6 : 1) / Math.sqrt(spread.get(name) ?? 1)),
    );
    const inTitle = focusWords.some((words) => title.includes(words)) ? 4 : 0;
    return (inBody + inTitle) / Math.sqrt(Math.max(TYPICAL_LINES, lengthOf(block)));
  });
  return ranked.slice(0, MOST_TESTS).flatMap(([, block]) => splitToFit(file, linesOf(block), allowance).slice(0, 1));
}

export function* testPieces(
  file: SourceFile,
  symbols: readonly string[],
  focus: readonly string[],
  allowance: number,
): Generator<Piece> {
  const all = linesOf({ start: 1, end: file.lines.length });
  if (roughTokens(file, all) <= allowance) yield { lines: all };
  yield* relevantTests(file, symbols, focus, allowance);
}
