import { isNegated, namesOf, plainly, STRENGTH, type Test, type TestCheck } from '../../languages/testing/model.js';
import { literalsOf } from '../../languages/testing/tokens.js';
import { asksOne, ROUNDING, sidesOf, soleNumber, textOf, topicOf } from './claims.js';
import { isOfStyle, lacking, wordsOfClaim } from './words.js';

// A check that is only made easier asks for nothing new. One that follows a new behaviour does.

/** Limits on time, size and precision are tuned all the time, and seldom by as much as this. */
const BEYOND_TUNING = 10;
/** A text that keeps this share of its length has lost punctuation or a word, and is as hard to match by chance. */
const NEARLY_WHOLE = 0.8;
const NO_PART_OF_WORDS = /\\.|\[[^[\]]*\]/g;
/** Each takes a coarser view of a value. */
const COARSENS = /^(typeof|type|set|sorted|bool|keys|is_\w+|for|in|not|or|and|is|call_count|called)$/;
/** A pattern for a whole text. */
const ANCHORED = /^\/?(\^|\\A).*(\$|\\[zZ])\/?[a-z]*$/;
const WORD = /\p{L}{3,}/gu;

export const isText = (value: string): boolean => Number.isNaN(Number(value)) && !isOfStyle(value);

const wordsIn = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => text.replace(NO_PART_OF_WORDS, ' ').toLowerCase().match(WORD) ?? []);

/** Whether the texts have a word that is no part of anything known. */
export function hasOtherWords(texts: readonly string[], known: Iterable<string>): boolean {
  const all = [...known].join(' ').toLowerCase();
  return wordsIn(texts).some((word) => !all.includes(word));
}

/** It expects a text that the old check would have refused, and no longer the old one. */
export function expectsOtherText(old: TestCheck, now: TestCheck): boolean {
  const [was, is] = [literalsOf(sidesOf(old).wanted), literalsOf(sidesOf(now).wanted)];
  const keepsOld = was.length > 0 && was.every((value) => is.some((each) => each.includes(value)));
  const knowsOld = was.length > 0 || sidesOf(old).wanted.every(isOfStyle);
  const isAboutText = now.strength >= STRENGTH.partial && !isNegated(now);
  return knowsOld && isAboutText && !keepsOld && hasOtherWords(is, wordsOfClaim(old));
}

/** It has all of the old check in it, with a way round. */
export const wrapsWhole = (old: TestCheck, now: TestCheck): boolean =>
  (now.relation === 'either' || asksOne(now)) &&
  lacking(namesOf(old), wordsOfClaim(now)).every((name) => isOfStyle(name) || name === 'all' || name === 'every');

/** Texts are reworded, and snapshots taken again, far more often than a number or a truth turns out wrong. */
export const isRewording = (dropped: readonly string[], introduced: readonly string[]): boolean =>
  [...dropped, ...introduced].some(isText) || (dropped.length === 0) !== (introduced.length === 0);

/** It has each name and value of the old check, in a form that may say as much. */
export function keepsAllTerms(old: TestCheck, now: TestCheck, { locals, rows }: Test): boolean {
  const isKept = (word: string): boolean =>
    isOfStyle(word) || locals.has(word) || rows.some((row) => row.includes(word));
  return now.strength >= STRENGTH.partial && lacking(wordsOfClaim(old), wordsOfClaim(now)).every(isKept);
}

/** It reads something that the old check did not. */
export function readsOtherThing(old: TestCheck, now: TestCheck, locals: ReadonlySet<string>): boolean {
  const isNew = (name: string): boolean => !isOfStyle(name) && !locals.has(name) && !COARSENS.test(name);
  return lacking(namesOf(now), wordsOfClaim(old)).some(isNew);
}

const isWithinTuning = (one: number, other: number): boolean =>
  one / other > 1 / BEYOND_TUNING && one / other < BEYOND_TUNING;

/** The same kind of limit, or nearly the same text, set a little wider. */
export function isRetuned(old: TestCheck, now: TestCheck): boolean {
  if (old.tolerance && now.tolerance && now.tolerance > old.tolerance)
    return isWithinTuning(old.tolerance, now.tolerance * ROUNDING);
  if (topicOf(old) === 'order' && topicOf(now) === 'order') {
    const [was, is] = [soleNumber(old.expected), soleNumber(now.expected)];
    if (plainly(old.expected) === plainly(now.expected)) return false;
    return Number.isNaN(was + is) ? old.strength === now.strength : isWithinTuning(was, is);
  }
  const [[was = '', ...more], [is = '']] = [literalsOf(old.expected), literalsOf(now.expected)];
  const [whole, kept] = [textOf(old.expected), textOf(now.expected)];
  const words = wordsIn([was]);
  const keptByPattern = new Set(ANCHORED.test(is) ? wordsIn([is]) : []);
  if (words.length > 1 && lacking(words, keptByPattern).length === 0) return true;
  const isTrimmed = kept.length < whole.length && kept.length >= whole.length * NEARLY_WHOLE && whole.includes(kept);
  return old.relation === now.relation && old.strength === now.strength && more.length === 0 && isTrimmed;
}
