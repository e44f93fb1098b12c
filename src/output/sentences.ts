import { code, prose } from '../platform/markdown.js';

/** A backtick inside a word, or one of a fence, opens nothing. */
const CODE_SPAN = /(?<![\w`])`([^`\n]+)`/;
const WHITE_SPACE = /\s/;

const spaceFor = (edge = ''): string => (WHITE_SPACE.test(edge) ? ' ' : '');
const spaced = (part: string): string => spaceFor(part[0]) + (part.trim() && prose(part) + spaceFor(part.at(-1)));

/** For our messages and a model's words. What stands between backticks is shown as code, and all of it stays text. */
export function sentences(text: string): string {
  return text
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 ? code(part) : spaced(part)))
    .join('')
    .trim();
}
