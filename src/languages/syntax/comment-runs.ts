import type { Point, Range } from 'web-tree-sitter';
import { type Grammar, parsingOf } from '../registry.js';

// To decide where a statement ends, some grammars look past all the comments that follow it, and do so again after each
// comment. A run of comment lines then costs its square, unless the parser is told to leave out the middle of the run.

/** This much of a run is parsed as it is. Gaps must be few, since the parser searches them one by one. */
const KEPT_CHARACTERS = 1024;

interface TextPoint {
  index: number;
  position: Point;
}

/** The parts of a text to parse. The end of each long run of comment lines reads as one comment. */
export function rangesToParse(grammar: Grammar, text: string): Range[] | undefined {
  const comments = parsingOf(grammar).parsing.commentRuns;
  if (!comments) return undefined;
  const ranges: Range[] = [];
  let from: TextPoint = { index: 0, position: { row: 0, column: 0 } };
  const includeUpTo = ({ index, position }: TextPoint): void => {
    ranges.push({ startIndex: from.index, startPosition: from.position, endIndex: index, endPosition: position });
  };
  let run: { start: number; gapStart?: TextPoint; isCut: boolean } | undefined;
  let offset = 0;
  const lines = text.split('\n');
  for (const [row, line] of lines.entries()) {
    const code = line.trimStart();
    if (code.startsWith(comments.mark) && !comments.mayEndLiteral.test(code)) {
      run ??= { start: offset, isCut: false };
      if (offset - run.start > KEPT_CHARACTERS) {
        const at = (column: number): TextPoint => ({ index: offset + column, position: { row, column } });
        const indent = line.length - code.length;
        // The gap lies inside a comment: from just after one line's mark to just before the last line's.
        if (run.gapStart && !run.isCut) includeUpTo(run.gapStart);
        if (run.gapStart) [run.isCut, from] = [true, at(indent)];
        else run.gapStart = at(indent + comments.mark.length);
      }
    } else if (code !== '') run = undefined;
    offset += line.length + 1;
  }
  if (ranges.length === 0) return undefined;
  includeUpTo({ index: text.length, position: { row: lines.length - 1, column: lines.at(-1)?.length ?? 0 } });
  return ranges;
}
