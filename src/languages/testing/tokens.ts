// Statements are read from the syntax tree, and expressions as tokens. Assertions look much the same in every language
// at that level, and macros have no other structure.

/** A string literal is one token, which starts with a double quote whatever its own quotes were. */
export type Tokens = readonly string[];

const NAME = /^[\p{L}_$]/u;
const LITERAL = /^["\d]/;
const NUMBER = /^\d/;
const NUMBER_SUFFIX = /(f32|f64|[fFdDLn])$/;
const HEXADECIMAL = /^0x/i;
const OCTAL_PREFIX = /^0(?=[0-7]+$)/;
/** Enough to tell what kind of statement they start. */
const OPENING_TOKENS = 12;
const MOST_CHAIN_TOKENS = 60;
/** The opening of a statement that only tells of something. */
export const LOGS = /^(\w+ \. )*(Logf?|log|warn|warning|diagnostic|e?[pP]rint(ln|f)?!?|puts) \(/;
/** It keeps a function's place among the arguments of a call. */
export const CLOSURE = '…';
export const JOINS = ['.', '::'];

export const opening = (tokens: Tokens, start = 0): string => tokens.slice(start, start + OPENING_TOKENS).join(' ');
export const unquoted = (token: string): string => (token.startsWith('"') ? token.slice(1) : token);
export const isOpener = (token: string | undefined): boolean => token === '(' || token === '[' || token === '{';
export const isCloser = (token: string | undefined): boolean => token === ')' || token === ']' || token === '}';
export const isName = (token: string | undefined): token is string => NAME.test(token ?? '');
export const isLiteral = (token: string): boolean => LITERAL.test(token);

/** The index of the bracket that closes the one at `open`. */
export function closerOf(tokens: Tokens, open: number): number {
  for (let depth = 0, index = open; index < tokens.length; index++) {
    if (isOpener(tokens[index])) depth++;
    else if (isCloser(tokens[index]) && --depth === 0) return index;
  }
  return tokens.length;
}

/** The places of these tokens outside all brackets. */
export function findOutside(tokens: Tokens, wanted: readonly string[]): number[] {
  const places: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    if (isOpener(tokens[index])) index = closerOf(tokens, index);
    else if (wanted.includes(tokens[index] ?? '')) places.push(index);
  }
  return places;
}

export function splitAt(tokens: Tokens, separators: readonly string[]): Tokens[] {
  const places = findOutside(tokens, separators);
  return [-1, ...places]
    .map((place, index) => tokens.slice(place + 1, places[index]))
    .filter(({ length }) => length > 0);
}

/** `closerOf` for every opening bracket, in one pass. One that is never closed has no entry. */
export function closersOf(tokens: Tokens): Map<number, number> {
  const closers = new Map<number, number>();
  const open: number[] = [];
  tokens.forEach((token, index) => {
    if (isOpener(token)) open.push(index);
    else if (isCloser(token)) closers.set(open.pop() ?? -1, index);
  });
  return closers;
}

export function unwrap(tokens: Tokens): Tokens {
  let closers: Map<number, number> | undefined;
  let [first, last] = [0, tokens.length - 1];
  for (; first <= last; first++) {
    if (tokens[first] === 'await' || tokens[first] === '&') continue;
    if (tokens[first] !== '(') break;
    closers ??= closersOf(tokens);
    if (closers.get(first) !== last) break;
    last--;
  }
  return first === 0 ? tokens : tokens.slice(first, last + 1);
}

export interface Link {
  name: string;
  /** Undefined for a property. A call of a call, as in `each(rows)(title)`, is a link without a name. */
  args?: Tokens[];
}

/** `a.b(c).d` as its links, up to the first thing that is not part of such a chain. */
export function chainOf(tokens: Tokens): Link[] {
  const links: Link[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const last = links.at(-1);
    const follows = index === 0 || ['.', '?.', '::'].includes(tokens[index - 1] ?? '');
    if (isName(token) && follows) links.push({ name: token });
    else if (token === '(' || token === '[' || (token === '{' && (index === 0 || last?.name.endsWith('!')))) {
      const end = closerOf(tokens, index);
      const args = splitAt(tokens.slice(index + 1, end), [',']);
      if (last && !last.args && (token === '(' || last.name.endsWith('!'))) last.args = args;
      else links.push({ name: '', args });
      index = end;
    } else if (token?.startsWith('"') && last?.name === 'each') last.args = [[token]];
    else if (!['.', '?.', '::', '?', '!'].includes(token ?? '')) break;
  }
  return links;
}

/** The last link of a chain, whatever it starts with, such as `new`, `&mut` or a cast. */
export function lastLinkOf(tokens: Tokens): Link | undefined {
  const joint = findOutside(tokens, ['.', '?.', '::']).at(-1) ?? -1;
  return chainOf(tokens.slice(joint + 1)).at(-1);
}

/** The index at which the chain that ends at `end` starts. It gives up on a long one, so that no chain is read for each link. */
export function startOfChain(tokens: Tokens, end: number, most = MOST_CHAIN_TOKENS): number {
  const first = Math.max(0, end - most);
  let depth = 0;
  for (let index = end; index > first; index--) {
    if (isCloser(tokens[index])) depth++;
    else if (isOpener(tokens[index])) depth--;
    else if (depth === 0 && !isName(tokens[index]) && !JOINS.includes(tokens[index] ?? '')) return index + 1;
    else if (depth === 0 && !JOINS.includes(tokens[index] ?? '') && !JOINS.includes(tokens[index - 1] ?? ''))
      return index;
    if (depth < 0) return index + 1;
  }
  return first;
}

export function numberOf(tokens: Tokens | undefined): number | undefined {
  const literal = tokens?.findLast((token) => NUMBER.test(token));
  const digits = literal?.replaceAll('_', '').replace(HEXADECIMAL.test(literal) ? '' : NUMBER_SUFFIX, '');
  const value = Number(digits?.replace(OCTAL_PREFIX, '0o'));
  return Number.isNaN(value) ? undefined : value;
}

/** The values written in an expression, in a form that survives a change of style. */
export function literalsOf(tokens: Tokens): string[] {
  return tokens.flatMap((token, index) => {
    if (!isLiteral(token)) return [];
    if (token.startsWith('"')) return token.slice(1).trim();
    return `${isSign(tokens, index - 1) ? '-' : ''}${numberOf([token]) ?? token}`;
  });
}

/** A minus that subtracts from nothing. */
function isSign(tokens: Tokens, index: number): boolean {
  const before = tokens[index - 1] ?? '(';
  return tokens[index] === '-' && !isName(before) && !isLiteral(before) && !isCloser(before);
}

/** The names and values of an expression. */
export function wordsOf(tokens: Tokens): string[] {
  return [...tokens.filter((token) => isName(token)), ...literalsOf(tokens)];
}

export function calledNames(tokens: Tokens): string[] {
  return tokens.filter((token, index) => tokens[index + 1] === '(' && isName(token));
}
