import { DIGIT, isJumbled, isNoise } from './noise.js';
import { isPlaceholder, SEPARATED_WORDS } from './placeholders.js';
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
/** Shorter values are mostly codes and abbreviations. */
const LEAST_PASSWORD_LENGTH = 6;
const LEAST_RANDOM_LENGTH = 16;
/** A short name may be all abbreviations, as `rxBufSz` is, but it has few of them. */
const MOST_HUMPS_IN_SHORT_NAME = 3;

const ADDRESS = /^[a-z][a-z\d+]{1,20}:\/\/|^arn:|^urn:/i;
const PATH = /^(?:[.~]{0,2}\/|[A-Z]:\\)|^[\w.-]+\/[\w./-]+$|\.(?:json|ya?ml|txt|pem|key|crt|html?|[jt]sx?|py|md|env)$/;
/** Base64 has slashes too, but no dots, and no words between them. */
const FILE_PATH = /^\/[A-Z]?[a-z]{3,20}\/[A-Z]?[a-z]{3}|^[\w@-]*\/[\w@/-]*\.[\w@/.-]+$/;
const VERSION_OR_FLAG = /^--[a-z-]+$|^[\^~<>=v]{0,2}\d+\.\d[\w .,:/|<>=^~*+-]*$/;
const REGULAR_EXPRESSION = /\[\^?(?:a-[fz]|A-[FZ]|0-9|\\[dws])|\[\^.{1,8}\][+*]|\\[dws]\{\d|\(\?:|^\^.*\$$/;
/** What lies between the end of one string and the start of the next. */
const JOINED_VARIABLE = /^[+.,][\w.$]+[+.,]$/;
const BETWEEN_STRINGS = /^\s|^[,;)\]]\s|^[,;)\]+.].*[\s+.,:=([{]$/;
const LETTER_AT_DIGIT = /[A-Za-z]\d|\d[A-Za-z]/;
const SYMBOL_IN_WORD = /[A-Za-z\d](?:[!@#$%^&*+~]|[=?]\w)|[!@#$%^&*~][A-Za-z\d]/;
const CONSTANT_NAME = /^[A-Z][A-Z\d]*_[A-Z\d_]*$/;
const SENTENCE_CASE = /^[A-Z][a-z]*(?: |$)/;
const LETTERS = /^[A-Za-z]+$/;
const SPACE = /\s/;
/** Names and paths have these too, so they alone make no noise. */
const ONLY_NAME_CHARACTERS = /^[\w./:-]*$/;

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
  if (isPlaceholder(value)) return LIKENESS.none;
  if (value.length < LEAST_PASSWORD_LENGTH) return LIKENESS.label;
  if (
    [ADDRESS, VERSION_OR_FLAG, REGULAR_EXPRESSION, CONSTANT_NAME, FILE_PATH, JOINED_VARIABLE].some((shape) =>
      shape.test(value),
    )
  )
    return LIKENESS.label;
  const words = wordsOf(value);
  if (value.length >= LEAST_RANDOM_LENGTH && isJumbled(value, words)) return LIKENESS.random;
  if (!ONLY_NAME_CHARACTERS.test(value) && isNoise(value)) return LIKENESS.mixed;
  if (PATH.test(value) || BETWEEN_STRINGS.test(value)) return LIKENESS.label;
  return likenessOfChosen(value, words);
}
