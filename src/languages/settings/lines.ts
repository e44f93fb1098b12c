import { countLeading } from '../../platform/collections.js';

/** The line, counted from 1, that holds an offset. */
export type LineAt = (offset: number) => number;

/** A part of a text that stands on one line of its file. */
export interface LinePiece {
  text: string;
  line: number;
}

export const textOfPieces = (pieces: readonly LinePiece[]): string => pieces.map(({ text }) => text).join('');

/** The part between two offsets into the joined pieces. */
export function sliceOfPieces(pieces: readonly LinePiece[], start: number, end?: number): LinePiece[] {
  let offset = 0;
  return pieces.flatMap(({ text, line }) => {
    const part = text.slice(Math.max(0, start - offset), end === undefined ? end : Math.max(0, end - offset));
    offset += text.length;
    return part === '' ? [] : { text: part, line };
  });
}

/** For offsets into the joined pieces. */
export function pieceLineFinder(pieces: readonly LinePiece[]): LineAt {
  let length = 0;
  const ends = pieces.map(({ text }) => {
    length += text.length;
    return length;
  });
  return (offset) => {
    const before = countLeading(ends, (end) => end <= offset);
    return pieces[Math.min(before, ends.length - 1)]?.line ?? 1;
  };
}

/** Each piece keeps its line feed. */
export function linesOf(text: string): LinePiece[] {
  return text.split('\n').map((line, index) => ({ text: `${line}\n`, line: index + 1 }));
}

export const lineFinder = (text: string): LineAt => pieceLineFinder(linesOf(text));

/** Groups lines that a final backslash joins. */
export function logicalLines(lines: readonly LinePiece[]): LinePiece[][] {
  const groups: LinePiece[][] = [];
  let isContinued = false;
  for (const line of lines) {
    if (isContinued) groups.at(-1)?.push(line);
    else groups.push([line]);
    isContinued = line.text.endsWith('\\\n');
  }
  return groups;
}
