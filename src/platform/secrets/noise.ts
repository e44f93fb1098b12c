import { STAND_INS, TECHNICAL, wordsOf } from './vocabulary.js';

/** Names and sentences are nearly all pronounceable; generated keys are less than half so. */
const MOST_PRONOUNCEABLE_SHARE = 0.6;
/** A name holds a version or a size, but seldom more numbers than that. */
const MOST_NUMBERS_IN_NAME = 2;
/** Random characters make an odd pair at about every second place, and code at fewer than one in ten. */
const MOST_LENGTH_PER_ODD_PAIR = 6;
/** Where they are this dense, the short words that the letters happen to make do not count. */
const MOST_LENGTH_PER_ODD_PAIR_AMONG_WORDS = 4;
const LEAST_ODD_PAIRS = 3;

const HEXADECIMAL = /^[\da-f-]+$/i;
const VOWEL = /[aeiouy]/;
const CONSONANT_RUN = /[^aeiouy]{5}/;
export const DIGIT = /\d/;
const NOT_IN_TYPE_OR_LIST = /[\d@#$%^~{}=]/;
const LONG_WORD = /[A-Z][a-z]{3}|[a-z]{5}/;
const ONE_ASCII_WORD = /^[!-@[-`{-~]*[A-Za-z][!-~]*$/;
/**
 * Neighbours that code seldom has: a digit by a letter, a capital that starts no word, a symbol inside a word or
 * after another symbol, and a closing bracket that a word follows.
 */
const ODD_PAIR =
  /[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z](?![a-z]{2}))|[A-Z](?=[a-z](?![a-z]))|[A-Z](?=[A-Z][a-z])|[^\w\s](?=[A-Z](?![A-Za-z_]{2}))|\w(?=["'][\w=]|[}\]]\w|[!#$%&*+;<=>?@\\^`{|~])|[!#%&)*+;>?@\\\]^`|}~](?=\w)|[!-/:-@[-^`{-~](?=[!#%*+<@\\^`~])|[!#%*+@^~](?=[!-/:-@[-^`{-~])/g;

/** Whether the letters and digits of a value make no words. */
export function isJumbled(value: string, words: readonly string[]): boolean {
  if (!ONE_ASCII_WORD.test(value)) return false;
  if (HEXADECIMAL.test(value) || words.filter((word) => DIGIT.test(word)).length > MOST_NUMBERS_IN_NAME) return true;
  const spoken = words.filter(
    (word) =>
      TECHNICAL.has(word) || STAND_INS.has(word) || (word.length > 2 && VOWEL.test(word) && !CONSONANT_RUN.test(word)),
  );
  return spoken.join('').length < words.join('').length * MOST_PRONOUNCEABLE_SHARE;
}

/** Whether a value is characters drawn at random, whatever call, path or template its punctuation may suggest. */
export function isNoise(value: string): boolean {
  if (!ONE_ASCII_WORD.test(value)) return false;
  const oddPairs = value.match(ODD_PAIR)?.length ?? 0;
  if (oddPairs < LEAST_ODD_PAIRS || oddPairs * MOST_LENGTH_PER_ODD_PAIR < value.length) return false;
  const isDense = oddPairs * MOST_LENGTH_PER_ODD_PAIR_AMONG_WORDS >= value.length;
  return (isDense && (NOT_IN_TYPE_OR_LIST.test(value) || !LONG_WORD.test(value))) || isJumbled(value, wordsOf(value));
}
