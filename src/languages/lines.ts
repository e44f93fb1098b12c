import { ANY_LINES } from './conventions.js';
import type { LineShapes } from './language.js';
import { languageOf } from './registry.js';

/** The comment marks of all languages. It only weighs lines, so a `*p = 0` that passes for a comment does no harm. */
const COMMENT = /^\s*(\/\/|\/?\*|#(?!!?\[))/;

export function lineShapesOf(path: string): LineShapes {
  return languageOf(path)?.lines ?? ANY_LINES;
}

export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

export function isDecorator({ decorator }: LineShapes, line: string): boolean {
  return decorator?.test(line) ?? false;
}

/** Whether a line belongs to the definition below it. */
export function leadsDefinition(shapes: LineShapes, line: string): boolean {
  return isDecorator(shapes, line) || (isComment(line) && !shapes.directive?.test(line));
}

/** Whether a line says nothing of what its file does. */
export function isPreamble({ preamble }: LineShapes, line: string): boolean {
  return line.trim() === '' || isComment(line) || preamble.test(line);
}
