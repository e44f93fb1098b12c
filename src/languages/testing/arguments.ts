import { ANY_OF, FALSE, NOTHING, outcomeOf, TRUE } from './constants.js';
import type { Names } from './names.js';
import { closerOf, isLiteral, isName, isOpener, splitAt, type Tokens, unquoted, unwrap } from './tokens.js';

// What a call passes, or leaves out, decides which of a helper's checks run.

const ASKS_FOR_NOTHING = /^(is|===?) (null|nil|None|undefined)$|^\. nil \?( \( \))?$/;
const ASKS_FOR_SOMETHING = /^(is not|!==?) (null|nil|None|undefined)$/;

/** A field of an object that is written out. One that it lacks is nothing. */
export function fieldOf(object: Tokens, field: string): Tokens | undefined {
  if (object[0] !== '{' || closerOf(object, 0) !== object.length - 1) return undefined;
  const entries = splitAt(object.slice(1, -1), [',']);
  const entry = entries.find(([key = '']) => unquoted(key) === field);
  if (entry) return entry.length > 2 ? entry.slice(2) : entry;
  return entries.some(([key]) => key === '.' || key === '*') ? undefined : ['null'];
}

/** The value of the argument, or of the field of one, that an expression starts with, and what follows it. */
function argumentAt([name = '', ...rest]: Tokens, names: Names): { value: Tokens; rest: Tokens } | undefined {
  const { isArgument, tokens: value = ['null'] } = names.bindingOf(name) ?? {};
  if (!isArgument) return undefined;
  const [sign, field = ''] = rest;
  const isField = (sign === '.' || sign === '?.') && isName(field) && rest[2] !== '(';
  const held = isField || (sign === '[' && isLiteral(field)) ? fieldOf(value, unquoted(field)) : undefined;
  return held ? { value: held, rest: rest.slice(isField ? 2 : 3) } : { value, rest };
}

const isNothing = (value: Tokens): boolean => value.length === 1 && NOTHING.test(value[0] ?? '');

/** Undefined for what is worked out, and for an empty value, on which languages differ. */
function truthOf(value: Tokens): boolean | undefined {
  const [first = ''] = value;
  if (isOpener(first) && first !== '(')
    return value.length > 2 && closerOf(value, 0) === value.length - 1 ? true : undefined;
  if (value.length > 1) return undefined;
  if (isNothing(value) || FALSE.test(first)) return false;
  return TRUE.test(first) || (isLiteral(first) && first !== '0' && first !== '"') ? true : undefined;
}

/** `presumes` takes an argument that is worked out to be there, as nearly all that a test passes are. */
export function outcomeByArguments(
  written: Tokens,
  names: Names,
  presumes: boolean,
  isEmptyFalse = false,
): boolean | undefined {
  return outcomeOf(written, (part) => {
    const { value, rest = [] } = argumentAt(part, names) ?? {};
    if (!value) return undefined;
    if (rest.length === 0 && isEmptyFalse && value.length === 2 && isOpener(value[0])) return false;
    if (rest.length === 0) return truthOf(value) ?? (presumes && value.length > 1 ? true : undefined);
    const isKnown = presumes || isNothing(value) || value.every(isLiteral) || truthOf(value) !== undefined;
    if (ASKS_FOR_NOTHING.test(rest.join(' '))) return isKnown ? isNothing(value) : undefined;
    return isKnown && ASKS_FOR_SOMETHING.test(rest.join(' ')) ? !isNothing(value) : undefined;
  });
}

/** `only || ALL` as the side that the arguments choose. */
export function chosenBy(written: Tokens, names: Names): Tokens {
  const expression = unwrap(written.at(-1) === ')' && !written.includes('(') ? written.slice(0, -1) : written);
  const [first = [], second, third] = splitAt(expression, [...ANY_OF, '?']);
  const outcome = second && !third ? outcomeByArguments(first, names, false) : undefined;
  if (outcome === undefined || second?.includes(':')) return written;
  return outcome ? (argumentAt(first, names)?.value ?? first) : (second ?? written);
}
