import type { Secret } from './secret.js';

const HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const FOOTER = '-----END';
const BASE64_RUN = /[A-Za-z0-9+/=]+/g;
/** No word is this long, and every full line of a key is. */
const LEAST_LINE_LENGTH = 40;
const KEY_LINE = /[A-Za-z0-9+/]{40}/;
/** An encrypted key has a few lines of settings before its body. */
const MOST_PREAMBLE_LENGTH = 300;
/** Room for the quotes, operators and indentation between two lines of a key in source code. */
const MOST_GAP_LENGTH = 80;
const MOST_KEY_LENGTH = 16_384;

/** A key with no footer ends with the short run that follows its last full line. */
function endOfBody(text: string, firstLine: number): number {
  let [end, endOfFullLine] = [firstLine, firstLine];
  BASE64_RUN.lastIndex = firstLine;
  for (
    let run = BASE64_RUN.exec(text);
    run && run.index - endOfFullLine <= MOST_GAP_LENGTH;
    run = BASE64_RUN.exec(text)
  ) {
    if (run[0].length >= LEAST_LINE_LENGTH) end = endOfFullLine = BASE64_RUN.lastIndex;
    // A run of one character is the `n` of an escaped line break, or the `+` that joins two strings.
    else if (end === endOfFullLine && run[0].length > 1) end = BASE64_RUN.lastIndex;
  }
  return end;
}

/** Covers short, encrypted, concatenated and unterminated keys, all of which secretlint's rule lets through. */
export function privateKeys(text: string): Secret[] {
  const keys: Secret[] = [];
  let footer = 0;
  for (const header of text.matchAll(HEADER)) {
    const start = header.index + header[0].length;
    if (start < (keys.at(-1)?.end ?? 0)) continue;
    const firstLine = text.slice(start, start + MOST_PREAMBLE_LENGTH).search(KEY_LINE);
    if (firstLine < 0) continue;
    if (footer >= 0 && footer < start) footer = text.indexOf(FOOTER, start);
    const isTerminated = footer >= 0 && footer - start < MOST_KEY_LENGTH;
    keys.push({ start, end: isTerminated ? footer : endOfBody(text, start + firstLine), rule: 'privatekey' });
  }
  return keys;
}
