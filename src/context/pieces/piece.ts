import { leadsDefinition, lineShapesOf } from '../../languages/lines.js';
import type { Definition } from '../../languages/syntax/definitions.js';
import { type LineRange, linesBetween } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';

/** Something that an excerpt takes whole or not at all. Pieces may overlap; nothing is paid for twice. */
export interface Piece {
  lines?: readonly number[];
  outline?: readonly Definition[];
}

/** For sizing pieces only. What is taken is counted exactly. */
export const CHARACTERS_PER_TOKEN = 3.6;
const WINDOW = { fewest: 8, most: 24 };
const MOST_COUNTED_LENGTH = 1000;

export function roughTokens(file: SourceFile, lines: readonly number[]): number {
  let characters = 0;
  for (const line of lines) characters += Math.min(MOST_COUNTED_LENGTH, file.lines[line - 1]?.length ?? 0) + 2;
  return characters / CHARACTERS_PER_TOKEN;
}

export function textOf(file: SourceFile, { start, end }: LineRange): string {
  return file.lines.slice(start - 1, end).join('\n');
}

export function indentOf(text: string): number {
  let width = 0;
  for (let index = 0; index < 200 && (text[index] === ' ' || text[index] === '\t'); index++)
    width += text[index] === ' ' ? 1 : 4;
  return width;
}

/** Cuts a range into windows, at blank lines where it can. */
export function windowsOf(file: SourceFile, { start, end }: LineRange): LineRange[] {
  const windows: LineRange[] = [];
  for (let first = start, line = start; line <= end; line++) {
    const length = line - first + 1;
    if (line === end || length >= WINDOW.most || (length >= WINDOW.fewest && !file.lines[line - 1]?.trim())) {
      windows.push({ start: first, end: line });
      first = line + 1;
    }
  }
  return windows;
}

const MOST_LEADING_LINES = 6;
const MOST_DOCSTRING_LINES = 6;

/** A definition with its decorators and comment. Long documentation is left for later, since code says more. */
export function wholeLines(file: SourceFile, { start, end, docstring }: Definition): number[] {
  const shapes = lineShapesOf(file.path);
  let first = start;
  while (start - first <= MOST_LEADING_LINES && leadsDefinition(shapes, file.lines[first - 2] ?? '')) first--;
  const lines = linesBetween(start - first > MOST_LEADING_LINES ? start : first, end);
  if (!docstring || docstring.end - docstring.start < MOST_DOCSTRING_LINES) return lines;
  return lines.filter((line) => line <= docstring.start || line >= docstring.end);
}

export function signatureLines({ start, nameLine, signatureEnd }: Definition): number[] {
  return linesBetween(Math.max(start, nameLine - 4), Math.min(signatureEnd, nameLine + 11));
}

/** Keeps pieces under a size, so that a tight budget still gets the first lines of one. */
export function splitToFit(file: SourceFile, lines: readonly number[], tokens: number): Piece[] {
  const pieces: number[][] = [[]];
  let size = 0;
  for (const line of lines) {
    const cost = roughTokens(file, [line]);
    if (size > 0 && size + cost > tokens) {
      pieces.push([]);
      size = 0;
    }
    pieces.at(-1)?.push(line);
    size += cost;
  }
  return pieces.map((each) => ({ lines: each }));
}
