import type { Span } from '../language.js';

const LINE_TEXT = /[^\n]+/g;

/** The text with spaces in place of these spans, which are in source order. Every position stays where it was. */
export function blank(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const { startIndex, endIndex } of spans) {
    result += text.slice(result.length, startIndex);
    result += text.slice(startIndex, endIndex).replace(LINE_TEXT, (line) => ' '.repeat(line.length));
  }
  return result + text.slice(result.length);
}

/** The text up to the last of these spans, with spaces in place of all that is outside them. */
export function keepOnly(text: string, spans: readonly Span[]): string {
  const gaps = spans.map(({ startIndex }, index) => ({
    startIndex: spans[index - 1]?.endIndex ?? 0,
    endIndex: startIndex,
  }));
  return blank(text.slice(0, spans.at(-1)?.endIndex ?? 0), gaps);
}

/** Finds what these global patterns match, for a grammar's `obstacles`. Their matches must not overlap. */
export function spansMatching(...patterns: readonly RegExp[]): (text: string) => Span[] {
  return (text) =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(({ index, 0: found }) => ({ startIndex: index, endIndex: index + found.length }))
      .sort((left, right) => left.startIndex - right.startIndex);
}
