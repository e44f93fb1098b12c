import { claim, claimsOf, equality } from '../../testing/conditions.js';
import { closeness, readMatcher, throwing } from '../../testing/matchers.js';
import { type Claim, STRENGTH } from '../../testing/model.js';
import { findOutside, isName, type Tokens, unquoted, unwrap } from '../../testing/tokens.js';
import { callsFrom } from './calls.js';

// RSpec and Minitest say the same things in other words. Both are read into these, so a port loses nothing.

const TYPE_TEST = /^(is_a|kind_of|instance_of)$/;
const CONTAINS = /^(include|match|start_with|end_with|key|has_key|cover)$/;
const CONNECTIVES = ['||', 'or', '&&', 'and'];
const COMPARISONS = ['==', '!=', '=~', '<', '>', '<=', '>='];

/** `a.b?` as `a.b()`: the shared reader knows a call by its brackets. */
function asCall(written: Tokens): Tokens {
  const tokens = unwrap(written).filter(
    (token, index, all) => token !== '?' || !isName(all[index - 1]) || (all[index + 1] ?? '(') !== '(',
  );
  return tokens.at(-2) === '.' && isName(tokens.at(-1)) ? [...tokens, '(', ')'] : tokens;
}

export const equal = (subject: Tokens, expected: Tokens, holds: boolean): Claim[] =>
  ['true', 'false'].includes(expected.join())
    ? truth(subject, (expected[0] === 'true') === holds)
    : equality(asCall(subject), asCall(expected), holds);

export const near = (subject: Tokens, expected: Tokens, tolerance: number | undefined): Claim[] =>
  closeness(asCall(subject), asCall(expected), tolerance);

export const contains = (subject: Tokens, part: Tokens, holds: boolean): Claim[] =>
  readMatcher('contains', asCall(subject), [asCall(part)], holds);

export const raises = (block: Tokens, about: Tokens, holds: boolean): Claim[] => [
  holds
    ? throwing(
        block,
        about.filter((token) => token !== 'StandardError'),
      )
    : claim('not throws', STRENGTH.exists, block),
];

/** `subject.name?(args)`, or an operator between the subject and one argument. */
export function predicate(subject: Tokens, name: string, args: readonly Tokens[], holds: boolean): Claim[] {
  const [first = []] = args;
  if (name === '==' || name === '!=') return equal(subject, first, (name === '==') === holds);
  if (name === '=~' || CONTAINS.test(name)) return contains(subject, first, holds);
  if (!isName(name)) return claimsOf([...asCall(subject), name, ...asCall(first)], holds);
  if (name === 'nil') return equal(subject, ['nil'], holds);
  if (name === 'empty') return readMatcher('empty', asCall(subject), [], holds);
  if (TYPE_TEST.test(name)) return readMatcher('type', asCall(subject), [first], holds);
  return claimsOf([...unwrap(subject), '.', name, '(', ...args.flatMap((each) => [',', ...each]).slice(1), ')'], holds);
}

/** A condition without operators, which may end in a predicate. */
function truthOfChain(condition: Tokens, holds: boolean): Claim[] {
  const negations = condition.findIndex((token) => token !== '!');
  const dot = findOutside(condition, ['.']).at(-1);
  const [last] = dot ? callsFrom(condition, dot + 1) : [];
  if (!last || last.block || last.end < condition.length) return claimsOf(condition, holds);
  return predicate(condition.slice(negations, dot), last.name, last.args, (negations % 2 === 0) === holds);
}

/** What it takes for a condition to come out as `holds`. */
export function truth(written: Tokens, holds: boolean): Claim[] {
  const condition = asCall(written);
  const [place, ...more] = findOutside(condition, [...COMPARISONS, ...CONNECTIVES]);
  if (place === undefined) return truthOfChain(condition, holds);
  const operator = condition[place] ?? '';
  if (more.length > 0 || CONNECTIVES.includes(operator)) return claimsOf(condition, holds);
  return predicate(condition.slice(0, place), operator, [condition.slice(place + 1)], holds);
}

/** The method that a symbol such as `:empty?` names. */
export function methodNamed(symbol: Tokens | undefined): string {
  const name = unquoted(symbol?.[0] ?? '');
  return name.endsWith('?') ? name.slice(0, -1) : name;
}

/** The message that an object must receive is a name, and no input of the test. */
export const messageTo = (receiver: Tokens, symbol: Tokens | undefined): Tokens => [
  ...asCall(receiver),
  '::',
  methodNamed(symbol),
];

/** A matcher or an assertion that we do not know is taken at its name. */
export const unknown = (name: string, subject: Tokens, details: Tokens, holds: boolean): Claim[] => [
  {
    ...claim(
      holds ? name : `not ${name}`,
      details.length > 0 ? STRENGTH.exact : STRENGTH.partial,
      asCall(subject),
      details,
    ),
    isGuessed: true,
  },
];
