import { isJumbled, LIKENESS, type Likeness, likenessOf, MOST_JUDGED_LENGTH } from './likeness.js';
import { matchAt, type Span } from './secret.js';
import { STAND_INS, wordsOf } from './vocabulary.js';

/** A value, without its quotes. The text goes on at `next`. */
export interface Literal extends Span {
  next: number;
}

/** Any prefix (`b`, `u8`, `r#`, `@`, `$@`), then the quote, which is escaped when the string lies in another. */
const OPENING = /(?:[bBrRuUfFLNE]{1,2}8?#{0,3}|[@$#]{1,2})?(?:"""|'''|\\?["'`])/y;
const PREFIX = /^[^"'`\\]*/;
const WORD_CHARACTER = /\w/;

export function quotedAt(text: string, offset: number): Literal | undefined {
  const opening = matchAt(OPENING, text, offset);
  if (!opening) return undefined;
  const quote = opening.replace(PREFIX, '');
  const start = offset + opening.length;
  const spansLines = quote.length === 3;
  for (let end = start; end < text.length && (spansLines || text[end] !== '\n'); end++) {
    if (text.startsWith(quote, end)) {
      const next = end + quote.length;
      const content = text.slice(start, end);
      if (!spansLines) return { start, end, next };
      return { start: end - content.trimStart().length, end: start + content.trimEnd().length, next };
    }
    if (text[end] === '\\') end++;
  }
  return undefined;
}

/** A quote that a word follows opens a string, so the one before it closed one, and what lies between is code. */
export function isBetweenStrings(text: string, literal: Literal): boolean {
  return WORD_CHARACTER.test(text[literal.next] ?? '') && !text.startsWith('u8', literal.next);
}

/** Where a value without quotes ends: at a space, a quote, a closing tag, or the next `name=` of a list. */
const BARE_END = /[\s"'`]|<\/|\\[nr"']|[;&,][A-Za-z_][\w .-]{0,30}=|\]\]>/;
const CLOSING_PUNCTUATION = ',;)}].\\';

export function bareAt(text: string, start: number): Literal {
  const judged = text.slice(start, start + MOST_JUDGED_LENGTH);
  let end = start + (BARE_END.exec(judged)?.index ?? judged.length);
  while (end > start && CLOSING_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return { start, end, next: end };
}

/** The end of a value that is longer than the part that was judged. */
export function endOfBare(text: string, { start, end }: Span): number {
  const rest = text.slice(start);
  const runsOn = rest.length > MOST_JUDGED_LENGTH && !BARE_END.test(rest.slice(0, MOST_JUDGED_LENGTH));
  return runsOn ? start + (BARE_END.exec(rest)?.index ?? rest.length) : end;
}

const CALL_OR_TYPE = /^[([{</\\]|^[#$%][({]|^[&*!@$:+-]{0,2}[A-Za-z_][\w$.?!]*(?:[([<{]|::|->)|^[\w.-]+[:=]$|^0x/;
const REFERENCE =
  /^[&*!@$:+-]{0,2}[A-Za-z_][\w$]*(?:[?!]?\.[\w$#]+)+[?!]?$|^[&*!@$:+-]{1,2}[A-Za-z_]\w*$|^[a-z]+[?!*]$/i;
const NEXT_SETTING = /^[a-z_-]{2,}=|^[A-Z_]{2,}=/;
const ENCODED = /^[\w+/.-]+=*$/;
const IDENTIFIER = /^[A-Za-z_][A-Za-z_$]*\d?$/;
const CODE_FOLLOWS = /[,;)]| [-+*|&?{=]/y;

/** Without quotes, only its shape tells a value from a variable or a call. */
export function likenessOfBare(text: string, { start, end }: Span): Likeness {
  const value = text.slice(start, end);
  const isCode = CALL_OR_TYPE.test(value) || REFERENCE.test(value) || NEXT_SETTING.test(value);
  if (isCode && !ENCODED.test(value)) return LIKENESS.none;
  const likeness = likenessOf(value);
  if (likeness === LIKENESS.random) return likeness;
  if (isCode) return LIKENESS.none;
  if (!IDENTIFIER.test(value)) return likeness;
  const words = wordsOf(value).filter((word) => Number.isNaN(Number(word)));
  const isCompound = words.length > 1 && !isJumbled(value, words);
  const isVariable = isCompound || STAND_INS.has(words[0] ?? '') || matchAt(CODE_FOLLOWS, text, end) !== '';
  return isVariable ? LIKENESS.none : likeness;
}
