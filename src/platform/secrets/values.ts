import { LIKENESS, type Likeness, likenessOf, MOST_JUDGED_LENGTH, stricter } from './likeness.js';
import type { Link } from './links.js';
import { bareAt, endOfBare, isBetweenStrings, likenessOfBare, quotedAt } from './literals.js';
import { matchAt, type Span } from './secret.js';

/** Enough for a generic type and a lookup with a default. The bound keeps the time linear. */
const MOST_STEPS = 32;

const SCHEME = /(?:Bearer|Basic|Token|Bot|ApiKey|Api-Key|Negotiate|NTLM|OAuth|SSWS) {1,4}(?=\S)/iy;
const SPACES = /[ \t]*/y;
/** A value may stand, indented, on the next line: after nothing, a backslash or the mark of a YAML block or heredoc. */
const LINE_BREAK = /(?:[|>][+-]?|<<[~-]?[A-Z]{1,20}|\\)?\r?\n[ \t]+/y;
const SHELL_DEFAULT = /["']?\$\{[\w.]{1,80}:[-=]?/y;
const ELEMENT_TEXT = /^(\s*(?:<!\[CDATA\[)?)([^<\s][^<]*)/;
const STEP = /\r?\n|\|_\||[\w$]{1,80}|\|\||\?[?:]|::|[=!]==?|=>|[^ \t]/y;
const FALLBACK = /^(?:\|\||\?\??|\?:|\|_\||or|else)$/;
/** Calls that hand their argument on as the value. */
const WRAPPER = /^(?:Some|from|of|String|Secret\w*|str|bytes?|unwrap_or\w*|orElse|getOrElse|default|=|)$/;
/** Calls whose second argument is a default. */
const LOOKUP = /env|fetch|default|property|config|^get$/i;
/** Joining, continuing a line and dereferencing. */
const LEAVES_VALUE = /^[+\\*&]$/;
const OWN_FIELD = /^(?:default|defaultValue|value|fallback)$/;
const CONTINUES_LINE = /^(?:[=(,[+\\?]|\|\||\?\?)$/;
const NEXT_LINE_CONTINUES = /\s{0,80}(?:\|\||\?\?|\.(?:unwrap_or|orElse)|\+ ?["'])/y;
/** An operand, then punctuation that ends it: code without spaces, which would pass for one random value. */
const MINIFIED_CODE = /^[!@]{0,2}[\w$]+(?:\??\.[\w$]+)*(?:[,;)}\]([{]|=[^=]|\?\?|&&|\|\|)/;
const WORD_START = /^[\w$]/;

/** In `Bearer abc` the scheme stays, and it tells that a credential follows. */
export function secretIn(text: string, { start, end }: Span, asked: Likeness): Span | undefined {
  const scheme = matchAt(SCHEME, text, start);
  const value = text.slice(start + scheme.length, end);
  const isCredential = scheme !== '' && !value.includes(' ');
  if (isCredential) return likenessOf(value) >= LIKENESS.words ? { start: start + scheme.length, end } : undefined;
  return likenessOf(text.slice(start, end)) >= asked ? { start, end } : undefined;
}

function elementText(text: string, offset: number, asked: Likeness): Span | undefined {
  const [, opening = '', content = ''] = ELEMENT_TEXT.exec(text.slice(offset, offset + MOST_JUDGED_LENGTH)) ?? [];
  const start = offset + opening.length;
  const end = start + content.length;
  if (end === offset + MOST_JUDGED_LENGTH && !content.includes(' ')) return bareValue(text, start, LIKENESS.random);
  // Without a closing tag, the `>` closed a generic type or compared two numbers.
  if (!text.startsWith('</', end) && !content.endsWith(']]>')) return undefined;
  return secretIn(text, { start, end: start + content.replace(']]>', '').trimEnd().length }, asked);
}

function bareValue(text: string, offset: number, asked: Likeness): Span | undefined {
  const start = offset + matchAt(SCHEME, text, offset).length;
  const literal = bareAt(text, start);
  const isInSettings = asked === LIKENESS.words;
  if (!isInSettings && MINIFIED_CODE.test(text.slice(start, literal.end))) return undefined;
  const likeness = likenessOfBare(text, literal);
  if (likeness < (start > offset ? LIKENESS.mixed : asked)) return undefined;
  // A plain word that others follow begins a sentence.
  const beginsSentence = text[literal.end] === ' ' && WORD_START.test(text.charAt(literal.end + 1));
  if (beginsSentence && likeness < LIKENESS.mixed) return undefined;
  return { start, end: endOfBare(text, literal) };
}

/**
 * Walks the expression that a name is given. A string is the value where it stands alone, in a wrapper or as a
 * fallback. Anywhere else it is some call's argument, and counts only if it is random.
 */
function quotedValues(text: string, offset: number, link: Link, byName: Likeness): Span[] {
  const direct = stricter(byName, link.quoted);
  const indirect = byName < LIKENESS.random ? LIKENESS.random : undefined;
  const found: Span[] = [];
  /** What each open bracket asks of the strings after a comma. */
  const brackets: (Likeness | undefined)[] = link.within ? [stricter(direct, LIKENESS.mixed)] : [];
  let asked: Likeness | undefined = direct;
  let mayBeType = text[link.end - 1] === ':' && !text.slice(link.end, offset).includes('\n');
  let previous = text.charAt(link.end - 1) === '=' ? '=' : '(';
  let at = offset;
  for (let count = 0; count < MOST_STEPS; count++) {
    at += matchAt(SPACES, text, at).length;
    const literal = quotedAt(text, at);
    if (literal) {
      if (isBetweenStrings(text, literal)) break;
      const isKey = text[literal.next] === ':';
      const secret: Span | undefined = asked === undefined || isKey ? undefined : secretIn(text, literal, asked);
      // The strings that are joined to a secret are part of it, however many they are.
      if (secret) {
        found.push(secret);
        count = 0;
      }
      const isScheme = literal.start + matchAt(SCHEME, text, literal.start).length === literal.end;
      asked = secret || (isScheme && literal.end > literal.start) ? LIKENESS.words : indirect;
      [at, previous, mayBeType] = [literal.next, '"', false];
      continue;
    }
    const step = matchAt(STEP, text, at);
    at += step.length;
    if (step === '' || (step === ';' && brackets.length === 0)) break;
    if (step.endsWith('\n')) {
      const goesOn = brackets.length > 0 || CONTINUES_LINE.test(previous) || matchAt(NEXT_LINE_CONTINUES, text, at);
      if (!goesOn) break;
      mayBeType = false;
      continue;
    }
    if (step === '(' || step === '[' || step === '{') {
      const isWrapper: boolean = step !== '{' && WRAPPER.test(previous);
      brackets.push(LOOKUP.test(previous) ? direct : isWrapper ? stricter(direct, LIKENESS.mixed) : indirect);
      asked = isWrapper ? direct : indirect;
    } else if (step === ')' || step === ']' || step === '}') {
      if (brackets.length === 0 || (link.within && brackets.length === 1)) break;
      brackets.pop();
      asked = indirect;
    } else if (step === ',') {
      if (brackets.length === 0) break;
      asked = brackets.at(-1);
    } else if (step === '=' || step === ':' || step === '=>') {
      if (OWN_FIELD.test(previous) || (mayBeType && step === '=' && brackets.length === 0)) asked = direct;
      else if (step === ':' && previous === '"' && brackets.length === 0) asked = stricter(direct, LIKENESS.mixed);
      else if (brackets.length === 0) break;
      else asked = undefined;
    } else if (FALLBACK.test(step)) {
      asked = step === '?' || step === 'else' ? stricter(direct, LIKENESS.mixed) : direct;
    } else if (!LEAVES_VALUE.test(step) && asked !== undefined) {
      asked = indirect;
    }
    previous = step;
  }
  return found;
}

/** The secrets that a link leads to. */
export function valuesAfter(text: string, link: Link, byName: Likeness): Span[] {
  if (link.within === 'element') {
    const value = elementText(text, link.end, stricter(byName, link.quoted));
    return value ? [value] : [];
  }
  let at = link.end + matchAt(SPACES, text, link.end).length;
  const lineBreak = matchAt(LINE_BREAK, text, at);
  at += lineBreak.length;
  const shellDefault = matchAt(SHELL_DEFAULT, text, at);
  if (link.bare !== undefined && (shellDefault || !quotedAt(text, at))) {
    const value = bareValue(
      text,
      at + shellDefault.length,
      stricter(byName, lineBreak ? stricter(link.bare, LIKENESS.mixed) : link.bare),
    );
    if (value) return [{ ...value, end: value.end + (link.rest ? matchAt(link.rest, text, value.end).length : 0) }];
  }
  // Where a mere space is the link, nothing but the very next string is given to the name.
  const isAdjacent = text[link.end - 1] === ' ' || text[link.end - 1] === '\t';
  return isAdjacent && !quotedAt(text, at) ? [] : quotedValues(text, at, link, byName);
}
