import type { HelperCall } from './helpers.js';
import type { ReadingPlace } from './scope.js';
import { closerOf, type Link, type Tokens } from './tokens.js';

// An opener is the start of an assertion, such as `expect(x)`. A helper may return one, for its caller to add the matcher.

export const FLUENT_OPENER = /^(assertThat|expect)$/;

const isOpener = (tokens: Tokens): boolean =>
  FLUENT_OPENER.test(tokens[0] ?? '') && closerOf(tokens, 1) === tokens.length - 1;

export function opensForCaller(statement: Tokens, links: readonly Link[], { helper, test }: ReadingPlace): boolean {
  const isInHelper = helper !== undefined || test?.isHelper === true;
  return isInHelper && statement[0] === 'return' && links.length === 1 && FLUENT_OPENER.test(links[0]?.name ?? '');
}

/** The expression with the opener that a helper returned in the place of its call. Undefined if it returned something else. */
export function withOpenerOf(
  call: HelperCall | undefined,
  result: Tokens | undefined,
  expression: Tokens,
): Tokens | undefined {
  const start = expression.indexOf('(');
  if (!result || !isOpener(result) || expression[start - 1] !== call?.name) return undefined;
  return [...result, ...expression.slice(closerOf(expression, start) + 1)];
}

/** The same for a name that holds an opener. Any other expression stays as it is. */
export function withSavedOpener(expression: Tokens, { names }: ReadingPlace): Tokens {
  const held = expression[1] === '.' ? names.bindingOf(expression[0] ?? '')?.tokens : undefined;
  return held && isOpener(held) ? [...held, ...expression.slice(1)] : expression;
}
