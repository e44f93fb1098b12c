import { isCloser, isOpener, numberOf, splitAt, type Tokens } from './tokens.js';

// `3 * 60` and `180` are one value, so a test may trade one for the other, or give its parts names.

const WHOLE_NUMBER = /^(0|[1-9][\d_]*)L?$/;
const MARKS = /[_L]/g;
const SIGNS = ['+', '-', '*', '<'];
/** Each binds less tightly than arithmetic. */
const BORDER = /^(,|:|:?=|[!=]==?|=>|return|assert)$/;
const SUM = /^n( [-+*] n)+$/;
const SHIFT = 'n < < n';

/** `5_000L` as `5000`. */
const withoutMarks = (token: string): string => (WHOLE_NUMBER.test(token) ? token.replace(MARKS, '') : token);

const isDigit = (character: string): boolean => character >= '0' && character <= '9';

function resultOf(run: Tokens): number {
  const form = run.map((token) => (SIGNS.includes(token) ? token : 'n')).join(' ');
  const numberAt = (index: number): number => numberOf(run.slice(index, index + 1)) ?? Number.NaN;
  if (form === SHIFT) return numberAt(0) * 2 ** numberAt(3);
  if (!SUM.test(form)) return Number.NaN;
  const signs = ['+', ...run.filter((token) => token === '+' || token === '-')];
  const productOf = (term: Tokens): number =>
    term.reduce((product, token) => product * (token === '*' ? 1 : (numberOf([token]) ?? Number.NaN)), 1);
  return splitAt(run, ['+', '-']).reduce(
    (sum, term, index) => sum + (signs[index] === '-' ? -1 : 1) * productOf(term),
    0,
  );
}

/** With each sum, product or shift of whole numbers that stands by itself replaced by its value. */
export function withArithmeticDone(tokens: Tokens): Tokens {
  const mayChange = (token: string, index: number): boolean =>
    isDigit(token.charAt(0)) && (SIGNS.includes(tokens[index + 1] ?? '') || withoutMarks(token) !== token);
  if (!tokens.some(mayChange)) return tokens;
  const done: string[] = [];
  for (let start = 0; start < tokens.length; start++) {
    const [before = ',', token = ''] = [tokens[start - 1], tokens[start]];
    let end = start;
    if (
      SIGNS.includes(tokens[start + 1] ?? '') &&
      WHOLE_NUMBER.test(token) &&
      (isOpener(before) || BORDER.test(before))
    )
      while (SIGNS.includes(tokens[end] ?? '') || WHOLE_NUMBER.test(tokens[end] ?? '')) end++;
    const after = tokens[end] ?? ',';
    const value = end > start && (isCloser(after) || BORDER.test(after)) ? resultOf(tokens.slice(start, end)) : -1;
    const isDone = Number.isSafeInteger(value) && value >= 0;
    done.push(isDone ? String(value) : withoutMarks(token));
    if (isDone) start = end - 1;
  }
  return done;
}
