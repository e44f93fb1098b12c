import { type CallReader, readCall } from '../../testing/assertions.js';
import { claim } from '../../testing/conditions.js';
import { type Claim, STRENGTH } from '../../testing/model.js';
import { closerOf, findOutside, splitAt, type Tokens } from '../../testing/tokens.js';

export const ASSERTING_MACRO = /^assert\w*!$/;

const NAMES_EQUALITY = /^(debug_|prop_)?assert!$|_(eq|ne|equal|snapshot|none|len)/;

/** A macro that is defined elsewhere compares its arguments only if its name says so. */
export const readAssertingCall: CallReader = (name, args) => {
  const claims = readCall(name, args);
  const isGuess =
    name.endsWith('!') && !NAMES_EQUALITY.test(name) && claims.some(({ relation }) => relation === 'equal');
  return isGuess ? [claim('helper', STRENGTH.exact, [name], args.flat())] : claims;
};

const inside = (tokens: Tokens, open: number): Tokens => tokens.slice(open + 1, closerOf(tokens, open));

/** For a macro of one rule that takes a list of expressions, and only asserts. Any other is known by its name. */
export function claimsOfMacro(definition: Tokens, args: readonly Tokens[]): Claim[] | undefined {
  const rule = inside(definition, definition.indexOf('{'));
  const [arrow, ...others] = findOutside(rule, ['=>']);
  const parameters = splitAt(inside(rule, 0), [',']);
  const isPlain = parameters.length === args.length && parameters.every(({ length }) => length === 3);
  if (arrow === undefined || others.length > 0 || !isPlain) return undefined;
  const values = new Map(parameters.map(([name], index) => [name, args[index] ?? []]));
  const block = inside(rule, arrow + 1);
  const body = (block[0] === '{' ? inside(block, 0) : block).flatMap((token) => values.get(token) ?? token);
  const claims: Claim[][] = [];
  for (let index = 0; index < body.length; index = closerOf(body, index + 1) + 1) {
    const name = body[index] ?? '';
    if (!ASSERTING_MACRO.test(name)) return undefined;
    claims.push(readCall(name, splitAt(inside(body, index + 1), [','])));
  }
  return claims.flat();
}
