import { isNoise } from './noise.js';
import { STAND_INS, wordsOf } from './vocabulary.js';

const LEAST_LENGTH = 4;

/** The start of a gap that a program fills in. */
const HOLE = /[$#]\{|\{[{%]|<%|[$#%\\]\([\w.]|\{[\w.$@]{0,40}[}:([]|<[\w -]{3,40}>|%[sdvq]\b|\[REDAC/;
const VARIABLE = /(?:^|[^A-Za-z\d$])\$[A-Za-z_]/;
const WHOLE_HOLE = /^(?:%\w+%|@\w+@|<[^<>]+>|\{[^{}]+\}|\[[^[\]]+\]|[$#]\{.+\}|\$\(.+\)|\{\{.+\}\})$/;
/** What a writer puts in place of the part that is left out. */
const MASK = /\*\*\*|\.\.\.|…|xxxx/i;
const MASKED_END = /^[\w .:=/+-]*(?:\*\*\*|\.\.\.|…)$|^(?:\*\*\*|\.\.\.|…)[\w*.-]*$|xxxxxx/i;
/** Digits inside a word, or several numbers among both cases, as no variable's name has. */
const SCRAMBLED = /[A-Za-z]\d{1,8}[a-z]|[a-z]\d{1,8}[A-Z][A-Za-z]{0,8}\d|[A-Za-z\d][!#^~][A-Za-z\d]/;
const ONE_CHARACTER = /^(?:x+|X+|0+|[^A-Za-z\d\u00c0-\uffff]+)$/;
export const SEPARATED_WORDS = /^[A-Za-z\d]+(?:[ _.-][A-Za-z\d]+)*$/;
const NAMED_HOLE = /(?:\$\{|\{\{ ?|#\{)[A-Za-z_][\w.]{1,60} ?\}|\{\w{3,60}![rs]\}/;

/** A password may hold `$`, braces or dots by chance, so a hole counts only where all of the value reads as text. */
function isTemplate(value: string): boolean {
  if (NAMED_HOLE.test(value) || MASKED_END.test(value)) return true;
  if (![HOLE, VARIABLE, WHOLE_HOLE, MASK].some((shape) => shape.test(value))) return false;
  return value.includes(' ') || !(SCRAMBLED.test(value) || isNoise(value));
}

/** Whether the whole of a value is a reference, a template or a stand-in. */
export function isPlaceholder(value: string): boolean {
  return (
    value.length < LEAST_LENGTH ||
    (SEPARATED_WORDS.test(value) && wordsOf(value).every((word) => STAND_INS.has(word))) ||
    ONE_CHARACTER.test(value) ||
    isTemplate(value)
  );
}
