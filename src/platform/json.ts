import { endsLinesWithCr } from './text.js';

/**
 * JSON as we print and store it, with a final newline. The Actions runner obeys `##[command]` anywhere in a log line,
 * so that marker is written with an escape, which parses to the same value.
 */
export function jsonText(value: unknown, indent = 0): string {
  return `${JSON.stringify(value, null, indent).replaceAll('##[', '##\\u005b')}\n`;
}

/** The lines that are not blank, with their numbers. One at a time, since a file may hold millions. */
export function* jsonLines(text: string): Generator<[number, string]> {
  const ending = endsLinesWithCr(text) ? '\r' : '\n';
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf(ending, start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, text[end - 1] === '\r' ? end - 1 : end);
    if (line.trim()) yield [number, line];
    start = end + 1;
  }
}
