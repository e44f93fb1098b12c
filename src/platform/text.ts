import { redact } from './secrets/redact.js';

/** UTF-8 to text, without its byte order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Git counts lines by LF alone, so a lone CR ends a line only in a file that has no LF at all. */
export function endsLinesWithCr(text: string): boolean {
  return !text.includes('\n') && text.includes('\r');
}

export function splitLines(text: string): string[] {
  const lines = text.split(endsLinesWithCr(text) ? '\r' : /\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** The first characters of a text, never ending in half a surrogate pair. Redact first, or use `shorten`. */
export function head(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

/** A text is redacted before it is cut, since nothing could recognise the remaining part of a secret. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const redacted = redact(text);
  return redacted.length <= length ? redacted : `${head(redacted, length - 1)}…`;
}

export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3}){1,6}$)/g, ',');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : nouns}`;
}

export function listSome(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${grouped(rest)} more` : '');
}

/** Such as "a, b and c". */
export function allOf(words: readonly string[]): string {
  return [words.slice(0, -1).join(', '), words.at(-1)].filter(Boolean).join(' and ');
}

export const KIB = 1024;
export const MIB = 1024 * KIB;
export const GIB = 1024 * MIB;

export function byteSize(bytes: number): string {
  if (bytes >= GIB) return `${Number((bytes / GIB).toFixed(1))} GiB`;
  if (bytes >= MIB) return `${Number((bytes / MIB).toFixed(1))} MiB`;
  return bytes >= KIB ? `${Number((bytes / KIB).toFixed(1))} KiB` : plural(bytes, 'byte');
}

/** Where each line starts, and then where the text ends. */
export function lineStartsOf(lines: readonly string[]): number[] {
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length + 1);
  return starts;
}
