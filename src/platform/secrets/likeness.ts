import { ORDINARY, STAND_INS, TECHNICAL, wordsOf } from './vocabulary.js';

/**
 * How much a value looks like a credential. A name and a place each ask for some likeness, and the value must meet
 * both: the less they tell, the more the value has to.
 */
export const LIKENESS = {
  /** A template or a stand-in. */
  none: 0,
  /** A message, a path or another name. */
  label: 1,
  /** Plain words or a number, which a person may have chosen as a password. */
  words: 2,
  /** Letters mixed with digits or symbols. */
  mixed: 3,
  /** Long, and made by a machine. */
  random: 4,
} as const;
export type Likeness = (typeof LIKENESS)[keyof typeof LIKENESS];

export function stricter(one: Likeness, other: Likeness): Likeness {
  return one > other ? one : other;
}

/** The start of a value tells enough, and judging only that keeps the time linear. */
export const MOST_JUDGED_LENGTH = 256;
const LEAST_LENGTH = 4;
/** Shorter values are mostly codes and abbreviations. */
const LEAST_PASSWORD_LENGTH = 6;
const LEAST_RANDOM_LENGTH = 16;
/** Names and sentences are nearly all pronounceable; generated keys are less than half so. */
const MOST_PRONOUNCEABLE_SHARE = 0.6;
/** A name holds a version or a size, but seldom more numbers than that. */
const MOST_NUMBERS_IN_NAME = 2;
/** A short name may be all abbreviations, as `rxBufSz` is, but it has few of them. */
const MOST_HUMPS_IN_SHORT_NAME = 3;

const INTERPOLATION =
  /\$\{|\{\{|\{%|<%|[$#%\\][({][\w.]{1,40}[)} ]|\{[\w.]{0,40}\}|<[a-z_-]{3,40}>|\[REDAC|\*\*\*|\.\.\.|…|xxxx/i;
const VARIABLE = /^(?:\$[A-Za-z_][\w:]*|%\w+%|@\w+@|<[^<>]+>|\{[^{}]+\}|\[[^[\]]+\])$/;
const FORMAT = /^%[sdvq]|[ :=]%[sdvq]|[ :=/_-]\$[A-Za-z_]{3}|^\$[A-Za-z_]+[ :/.-]/;
const ONE_CHARACTER = /^(?:x+|X+|0+|[^\p{L}\d]+)$/u;
const ADDRESS = /^[a-z][a-z\d+]{1,20}:\/\/|^arn:|^urn:/i;
const PATH = /^(?:[.~]{0,2}\/|[A-Z]:\\)|^[\w.-]+\/[\w./-]+$|\.(?:json|ya?ml|txt|pem|key|crt|html?|[jt]sx?|py|md|env)$/;
/** Base64 has slashes too, but no dots, and no words between them. */
const FILE_PATH = /^\/[A-Z]?[a-z]{3,20}\/[A-Z]?[a-z]{3}|^[\w@-]*\/[\w@/-]*\.[\w@/.-]+$/;
const VERSION_OR_FLAG = /^--[a-z-]+$|^[\^~<>=v]{0,2}\d+\.\d/;
const REGULAR_EXPRESSION = /^\^|\[(?:a-z|A-Z|0-9|\^)|\\[dws][+*{]|\(\?[:=]|\.[*+][?)$]/;
/** What lies between the end of one string and the start of the next. */
const BETWEEN_STRINGS = /^[\s,;)\]]|^[+.].*[+.(]$/;
const SEPARATED_WORDS = /^[A-Za-z\d]+(?:[ _.-][A-Za-z\d]+)*$/;
const LETTER_AT_DIGIT = /[A-Za-z]\d|\d[A-Za-z]/;
const SYMBOL_IN_WORD = /[A-Za-z\d](?:[!@#$%^&*+~]|[=?]\w)|[!@#$%^&*~][A-Za-z\d]/;
const CONSTANT_NAME = /^[A-Z][A-Z\d]*_[A-Z\d_]*$/;
const SENTENCE_CASE = /^[A-Z][a-z]*(?: |$)/;
const HEXADECIMAL = /^[\da-f-]+$/i;
const VOWEL = /[aeiouy]/;
const CONSONANT_RUN = /[^aeiouy]{5}/;
const DIGIT = /\d/;
const LETTER = /[a-z]/i;
const LETTERS = /^[A-Za-z]+$/;
const SPACE = /\s/;
const BEYOND_ASCII = /[^\t-~]/;

export function isJumbled(value: string, words: readonly string[]): boolean {
  if (SPACE.test(value) || BEYOND_ASCII.test(value) || !LETTER.test(value)) return false;
  if (HEXADECIMAL.test(value) || words.filter((word) => DIGIT.test(word)).length > MOST_NUMBERS_IN_NAME) return true;
  const spoken = words.filter(
    (word) =>
      TECHNICAL.has(word) || STAND_INS.has(word) || (word.length > 2 && VOWEL.test(word) && !CONSONANT_RUN.test(word)),
  );
  return spoken.join('').length < words.join('').length * MOST_PRONOUNCEABLE_SHARE;
}

function isPlaceholder(value: string, words: readonly string[]): boolean {
  return (
    value.length < LEAST_LENGTH ||
    [INTERPOLATION, VARIABLE, FORMAT, ONE_CHARACTER].some((pattern) => pattern.test(value)) ||
    (SEPARATED_WORDS.test(value) && words.every((word) => STAND_INS.has(word)))
  );
}

function likenessOfChosen(value: string, words: readonly string[]): Likeness {
  const isOrdinary = (word: string): boolean => ORDINARY.has(word) || STAND_INS.has(word) || TECHNICAL.has(word);
  const hasDigit = DIGIT.test(value);
  if (SPACE.test(value)) {
    const plainWords = value.toLowerCase().split(' ').filter(isOrdinary);
    if (plainWords.length > 0 && !LETTER_AT_DIGIT.test(value)) return LIKENESS.label;
    if (plainWords.length > 1) return LIKENESS.label;
  }
  const isTechnical = words.some((word) => TECHNICAL.has(word)) && !SYMBOL_IN_WORD.test(value);
  if (hasDigit && isTechnical && !isJumbled(value, words)) return LIKENESS.label;
  if (LETTER_AT_DIGIT.test(value) || SYMBOL_IN_WORD.test(value)) return LIKENESS.mixed;
  if (hasDigit) return LIKENESS.words;
  if (LETTERS.test(value) && words.length > MOST_HUMPS_IN_SHORT_NAME && isJumbled(value, words)) return LIKENESS.mixed;
  const isLabel = !SEPARATED_WORDS.test(value) || SENTENCE_CASE.test(value) || words.some(isOrdinary);
  return isLabel ? LIKENESS.label : LIKENESS.words;
}

export function likenessOf(whole: string): Likeness {
  const value = whole.slice(0, MOST_JUDGED_LENGTH);
  const words = wordsOf(value);
  if (isPlaceholder(value, words)) return LIKENESS.none;
  if (value.length < LEAST_PASSWORD_LENGTH || ADDRESS.test(value) || VERSION_OR_FLAG.test(value)) return LIKENESS.label;
  if (REGULAR_EXPRESSION.test(value) && value.includes('[')) return LIKENESS.label;
  if (CONSTANT_NAME.test(value) || FILE_PATH.test(value)) return LIKENESS.label;
  if (value.length >= LEAST_RANDOM_LENGTH && isJumbled(value, words)) return LIKENESS.random;
  if (PATH.test(value) || BETWEEN_STRINGS.test(value)) return LIKENESS.label;
  return likenessOfChosen(value, words);
}
