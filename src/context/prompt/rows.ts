import { groupBy } from '../../platform/collections.js';
import { visible } from '../../platform/markdown.js';
import { linesOf } from '../../platform/ranges.js';
import { splitLines } from '../../platform/text.js';
import type { Excerpt } from '../schema.js';

// Each row starts with our own prefix, so none can pass for a heading of the prompt.

export type Mark = '+' | '-' | ' ';

export interface RowStyle {
  /** A removed line has no number. */
  row(line: number | undefined, mark: Mark, text: string): string;
  gap: string;
}

/** Chat templates turn strings such as `<|end|>` into real control tokens, which would end the message. */
export function withoutControlTokens(text: string): string {
  return text.replace(/<(?=[|｜]|\/?s>|(?:start|end)_of_turn>)|\[(?=\/?INST\])/g, '$&\u200b');
}

const keepingTabs = (text: string): string => text.split('\t').map(visible).join('\t');

export const ALIGNED: RowStyle = {
  row: (line, mark, text) => `${String(line ?? '').padStart(4)}${mark}|${keepingTabs(text)}`,
  gap: '   …',
};

/** A change fills its prompt with rows, and these cost one token more than the bare line. */
export const TIGHT: RowStyle = { row: (line, mark, text) => `${line ?? ''}${mark}${keepingTabs(text)}`, gap: '…' };

export const noteRow = (text: string): string => `> ${visible(text)}`;

/** Numbered lines, with the change marked. */
export function rowsOf(
  { text, spans, added = [], removed = [], notes = [] }: Excerpt,
  { row, gap }: RowStyle,
): string[] {
  const texts = text.split('\n');
  const keptAt = new Map(spans.flatMap(linesOf).map((line, index) => [line, texts[index] ?? '']));
  const isAdded = new Set(added.flatMap(linesOf));
  const removedAt = groupBy(removed, ({ before_line }) => before_line);
  const notesAt = groupBy(notes, ({ line }) => line);
  const rows: string[] = [];
  let next = 1;
  for (const line of [...new Set([...keptAt.keys(), ...removedAt.keys()])].sort((left, right) => left - right)) {
    if (line > next) rows.push(gap);
    for (const note of notesAt.get(line) ?? []) rows.push(noteRow(note.text));
    for (const removal of removedAt.get(line) ?? [])
      for (const each of splitLines(removal.text)) rows.push(row(undefined, '-', each));
    const kept = keptAt.get(line);
    if (kept !== undefined) rows.push(row(line, isAdded.has(line) ? '+' : ' ', kept));
    next = kept === undefined ? line : line + 1;
  }
  return rows;
}
