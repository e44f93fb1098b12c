import type { Tokens } from './tokens.js';

const LEADING_NAME = /^"([\w$]+)/;

/** How a language's libraries replace a function with a fake. */
export interface Mocking {
  /** A statement without this replaces nothing. */
  hint: RegExp;
  /** Global expressions over tokens that are joined by spaces. The first group is what is replaced. */
  replacements: readonly RegExp[];
  /** Calls such as `spyOn(owner, 'name')`, and the words that give one a fake. A spy alone replaces nothing. */
  spies?: { call: RegExp; fake: RegExp };
}

function fakedMembers(tokens: Tokens, { call, fake }: NonNullable<Mocking['spies']>): string[] {
  const names: string[] = [];
  const lastFake = tokens.findLastIndex((token) => fake.test(token));
  let inOwner = false;
  for (let index = 0; index < lastFake; index++) {
    if (tokens[index] === '(') inOwner ||= call.test(tokens[index - 1] ?? '');
    if (tokens[index] !== ',') continue;
    const name = inOwner && LEADING_NAME.exec(tokens[index + 1] ?? '')?.[1];
    if (name) names.push(name);
    inOwner = false;
  }
  return names;
}

/** A dialect's `mockedNames`. */
export function mockedBy({ hint, replacements, spies }: Mocking): (tokens: Tokens) => string[] {
  return (tokens) => {
    const text = tokens.join(' ');
    if (!hint.test(text)) return [];
    const replaced = replacements.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, name = '']) => name));
    return [...(spies ? fakedMembers(tokens, spies) : []), ...replaced];
  };
}
