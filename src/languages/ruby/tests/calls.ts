import { closerOf, findOutside, isName, splitAt, type Tokens } from '../../testing/tokens.js';

/** A link of a chain. Unlike the shared `Link`, it can have a block. */
export interface Call {
  name: string;
  args: Tokens[];
  /** Without its braces. */
  block?: Tokens;
  /** The index of the token after it. */
  end: number;
}

/** The pairs that end a list of arguments are one hash. */
function argumentsIn(list: Tokens): Tokens[] {
  const args = splitAt(list, [',']);
  const isPair = (argument: Tokens): boolean => findOutside(argument, [':']).length > 0 && !argument.includes('?');
  const firstPair = args.findLastIndex((argument) => !isPair(argument)) + 1;
  const pairs = args.slice(firstPair).flatMap((pair) => [',', ...pair]);
  return pairs.length === 0 ? args : [...args.slice(0, firstPair), ['{', ...pairs.slice(1), '}']];
}

/** The pairs of a hash, or else the argument alone. */
export const entriesOf = (argument: Tokens): Tokens[] =>
  argument[0] === '{' ? splitAt(argument.slice(1, -1), [',']) : [argument];

/** The chain of calls that starts at an index, as in `change { a }.from(1).to(2)`. */
export function callsFrom(tokens: Tokens, start = 0): Call[] {
  const calls: Call[] = [];
  let index = start;
  const enclosed = (opener: string): Tokens | undefined => {
    if (tokens[index] !== opener) return undefined;
    const open = index;
    index = closerOf(tokens, open) + 1;
    return tokens.slice(open + 1, index - 1);
  };
  for (let name = tokens[index]; isName(name); name = tokens[++index]) {
    index += tokens[index + 1] === '?' ? 2 : 1;
    const args = argumentsIn(enclosed('(') ?? []);
    calls.push({ name, args, block: enclosed('{'), end: index });
    if (tokens[index] !== '.' && tokens[index] !== '::') break;
  }
  return calls;
}

/** The first call of a method, outside all brackets, and what it is called on. */
export function methodCall(tokens: Tokens, name: RegExp): { receiver: Tokens; calls: Call[] } | undefined {
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] ?? '';
    if (token === '(' || token === '[' || token === '{') index = closerOf(tokens, index);
    else if ((tokens[index - 1] === '.' || tokens[index - 1] === '?.') && name.test(token))
      return { receiver: tokens.slice(0, index - 1), calls: callsFrom(tokens, index) };
  }
  return undefined;
}

/** `lambda { code }` as its code. */
export function withoutLambda(tokens: Tokens): Tokens {
  const isLambda = ['lambda', 'proc', '->'].includes(tokens[0] ?? '') && tokens[1] === '{' && tokens.at(-1) === '}';
  return isLambda ? tokens.slice(2, -1) : tokens;
}
