import { TooInvolved } from './budget.js';
import { ALL_OF, ANY_OF, FALSE, isConstant, NOTHING, TRUE } from './constants.js';
import { type Claim, relationIf, SOME_TOLERANCE, STRENGTH } from './model.js';
import {
  chainOf,
  closerOf,
  findOutside,
  isLiteral,
  isName,
  isOpener,
  lastLinkOf,
  literalsOf,
  numberOf,
  splitAt,
  type Tokens,
  unwrap,
} from './tokens.js';

/** Each level of a condition reads all that is inside it again. */
const MOST_CONDITION_DEPTH = 50;
const TO_BOOLEAN = /^(Boolean|bool)$/;
const SIZE = /^(len|length|size|count|Len)$/;
const CALL_COUNT = /^call(_c|C)ount$/;
const TYPE = /^(typeof|type|getClass|TypeOf)$/;
export const LOOSE_VALUE = /^(any[A-Z]\w*|anything|ANY|Anything|_|\w+Containing|\w+Matching)$/;
/** Elsewhere, `any` is a type. */
const BEFORE_ARGUMENT = /^[(,.]$/;
const DISORDER = /^(sorted|set|Counter|HashSet|Set)$/;
const EQUALS =
  /^(DeepEqual|Equal|EqualFunc|equals?|deepEquals?|eq|isDeepStrictEqual|isEqual|Is|similar|(is)?(Same|Equivalent)(As|To)?)$/;
const PARTIAL =
  /^(contains\w*|includes|starts_?with|ends_?with|Has(Prefix|Suffix)|MatchString|match(es)?!?|search|issubset|issuperset|As)$/i;
const EXISTS = /^(is_(ok|err|some)|isPresent|hasattr|isArray|callable)$/;
const COPYING = / \. (clone|copy|to_vec|to_owned) \( \)|& /g;
const SPREAD = /^(\. \. \.|\* \*) /;
const ABSOLUTE = /^f?abs$/i;
const EMPTY = /^is_?empty$/i;
const IS_NOTHING = /^is_?(nil|null|none)$/i;
export const SOME = /^(any|some)$/;

function isFixed(tokens: Tokens): boolean {
  const bare = unwrap(tokens);
  const inner = bare.slice(bare[0] === '-' ? 1 : 0);
  return inner.length === 1 && inner.every((token) => isLiteral(token) || TRUE.test(token) || FALSE.test(token));
}

/** A map or a list of nothing but fixed values, which no code under test has made. */
const isFixedTable = (tokens: Tokens): boolean =>
  isOpener(tokens[0]) && tokens.some(isLiteral) && !tokens.some((token) => isName(token) && !isFixed([token]));

export function claim(
  relation: string,
  strength: number,
  subject: Tokens,
  expected: Tokens = [],
  tolerance?: number,
): Claim {
  return { relation, strength, subject: unwrap(subject), expected: unwrap(expected), tolerance };
}

export const sizeOf = (value: Tokens): Tokens => ['len', '(', ...value, ')'];

const countsCalls = (side: Tokens): boolean => CALL_COUNT.test(side.at(-1) ?? '') && side.at(-2) === '.';
/** Every library's count of a fake's calls is read as the fake's size. */
const withCallsAsSize = (side: Tokens): Tokens => (countsCalls(side) ? sizeOf(side.slice(0, -2)) : side);

/** `x` of `len(x)`, `x.length` or `x.size()`. */
export function valueAskedForSize(side: Tokens): Tokens | undefined {
  if (side[0] === 'len' && side[1] === '(')
    return closerOf(side, 1) === side.length - 1 ? side.slice(2, -1) : undefined;
  const end = side.at(-2) === '(' ? -3 : -1;
  return SIZE.test(side.at(end) ?? '') && side.at(end - 1) === '.' ? side.slice(0, end - 1) : undefined;
}

/** Each library has its own word for it, and all say what `len(x) > 0` does. */
export const emptiness = (subject: Tokens, isEmpty: boolean): Claim =>
  isEmpty ? claim('empty', STRENGTH.exact, subject) : comparison(['0'], sizeOf(subject), false);

/** `x` of `type(x)` or `x.__class__`. Linters have such a comparison rewritten as `isinstance`, which says as much in a test. */
function valueAskedForClass(side: Tokens): Tokens | undefined {
  if (side.at(-1) === '__class__') return side.slice(0, -2);
  return side[0] === 'type' && side[1] === '(' && closerOf(side, 1) === side.length - 1 ? side.slice(1) : undefined;
}

function inequality(subject: Tokens, expected: Tokens): Claim {
  const only = String(expected);
  if (NOTHING.test(only)) return claim('not equal', STRENGTH.exists, subject, ['null']);
  const filled = only === '0' && valueAskedForSize(subject);
  if (filled) return emptiness(filled, false);
  return claim('not equal', only === '"' || only === '0' ? STRENGTH.exists : STRENGTH.bound, subject, expected);
}

/** A list that is only the value spread out, or an object in which that comes last and overwrites the fields before it. */
function isSpreadOf(value: Tokens, copy: Tokens): boolean {
  const items = isOpener(copy[0]) ? splitAt(copy.slice(1, -1), [',']) : [];
  const last = (copy[0] === '{' || items.length === 1 ? items.at(-1) : undefined)?.join(' ');
  return last !== undefined && SPREAD.test(last) && last.replace(SPREAD, '') === value.join(' ');
}

/** An equality, which says less when it is about a size, a type, or a value with wildcards. */
export function equality(left: Tokens, right: Tokens, holds = true, depth = 0): Claim[] {
  const isGiven = (side: Tokens): boolean => isFixed(side) || isFixedTable(side);
  const [subject, expected] =
    isGiven(left) && !isGiven(right) ? [unwrap(right), unwrap(left)] : [unwrap(left), unwrap(right)];
  const [only = ''] = expected.length === 1 ? expected : [];
  const bare = (tokens: Tokens): string => tokens.join(' ').replace(COPYING, '');
  if (holds && subject.length > 0 && (bare(subject) === bare(expected) || isSpreadOf(subject, expected)))
    return [claim('same', STRENGTH.nothing, subject, expected)];
  if (!holds && NOTHING.test(subject.join()) && isFixed(expected))
    return [claim('constant', STRENGTH.nothing, expected)];
  if (TRUE.test(only) || FALSE.test(only))
    return claimsOf(subject, TRUE.test(only) === holds, depth + 1).map((each) => ({ ...each, isOfBoolean: holds }));
  if (!holds) return [inequality(subject, expected)];
  if (expected.includes('approx')) {
    const [value = [], ...options] = chainOf(expected).find(({ name }) => name === 'approx')?.args ?? [];
    const relative = options.find(([name]) => name !== 'abs');
    const size = Math.abs(numberOf(value) ?? 1);
    const tolerances = options.map((option) => (numberOf(option) ?? 0) * (option === relative ? size : 1));
    const tolerance = options.length > 0 ? tolerances.reduce((most, each) => Math.max(most, each)) : 1e-6 * size;
    return [claim('equal', STRENGTH.exact, subject, value, tolerance)];
  }
  if (countsCalls(subject)) return equality(withCallsAsSize(subject), expected);
  const typed = valueAskedForClass(subject);
  if (typed) return [claim('type', STRENGTH.bound, typed, expected)];
  const outermost = [subject, expected].flatMap((side) => [side[0] ?? '', lastLinkOf(side)?.name ?? '']);
  const isLoose =
    outermost.some((name) => SIZE.test(name) || DISORDER.test(name)) ||
    expected.some((token, index) => token === 'any' && BEFORE_ARGUMENT.test(expected[index - 1] ?? '(')) ||
    expected.some((token) => LOOSE_VALUE.test(token));
  const strength = outermost.some((name) => TYPE.test(name))
    ? STRENGTH.bound
    : isLoose
      ? STRENGTH.partial
      : STRENGTH.exact;
  return [claim('equal', strength, subject, NOTHING.test(only) ? ['null'] : expected)];
}

export function comparison(small: Tokens, large: Tokens, orEqual: boolean): Claim {
  if (countsCalls(small) || countsCalls(large))
    return comparison(withCallsAsSize(small), withCallsAsSize(large), orEqual);
  // A difference that is held under a limit is an equality with a tolerance.
  if (small.some((token) => ABSOLUTE.test(token)))
    return claim(
      'equal',
      STRENGTH.exact,
      small,
      [],
      numberOf(large) ?? (Number(literalsOf(large)[0]) || SOME_TOLERANCE),
    );
  const isNeverNegative = orEqual && unwrap(small).join() === '0' && large.some((token) => SIZE.test(token));
  const isAlways = isNeverNegative || (orEqual && small.join() === large.join());
  const strength = isAlways ? STRENGTH.nothing : STRENGTH.bound;
  // The subject is the side that varies, so a floor is the opposite of a ceiling.
  return isFixed(small) && !isFixed(large)
    ? claim(orEqual ? 'not below' : 'not at most', strength, large, small)
    : claim(orEqual ? 'at most' : 'below', strength, small, large);
}

function relationOf(tokens: Tokens, holds: boolean, depth: number): Claim[] | undefined {
  const around = (operators: string[]): [Tokens, string, Tokens] | undefined => {
    const [place] = findOutside(tokens, operators);
    return place ? [tokens.slice(0, place), tokens[place] ?? '', tokens.slice(place + 1)] : undefined;
  };
  const equal = around(['==', '===', '!=', '!==', 'is']);
  if (equal) {
    const [left, operator, right] = equal;
    const negated = operator.startsWith('!') || right[0] === 'not';
    // An empty difference is a deep comparison.
    const compared = right.join() === '"' ? chainOf(unwrap(left)).find(({ name }) => name === 'Diff')?.args : undefined;
    return equality(
      compared?.[0] ?? left,
      compared?.[1] ?? right.slice(right[0] === 'not' ? 1 : 0),
      holds !== negated,
      depth,
    );
  }
  const member = around(['in', 'instanceof']);
  if (member) {
    const [item, operator, whole] = member;
    const negated = item.at(-1) === 'not';
    if (operator === 'instanceof') return [claim(relationIf(holds, 'type'), STRENGTH.bound, item, whole)];
    // Being one of several listed values is a wider claim than containing something.
    const isChoice = isOpener(whole[0]) && !isFixed(item);
    return [
      claim(
        relationIf(holds !== negated, 'contains'),
        isChoice ? STRENGTH.bound : STRENGTH.partial,
        whole,
        item.slice(0, negated ? -1 : undefined),
      ),
    ];
  }
  const order =
    tokens.includes('::') && tokens[tokens.indexOf('<') - 1] === '::' ? undefined : around(['<', '<=', '>', '>=']);
  if (!order) return undefined;
  const [left, operator, right] = order;
  const [small, large] = operator.startsWith('<') === holds ? [left, right] : [right, left];
  return [comparison(small, large, operator.endsWith('=') === holds)];
}

/** As in a `match`. A pattern such as `Ok(_)` asks only for a variant. */
export function matchesPattern(subject: Tokens, pattern: Tokens, holds: boolean): Claim[] {
  if (NOTHING.test(String(pattern))) return equality(subject, pattern, holds);
  const isWildcard = pattern.includes('_') && !pattern.some(isLiteral) && pattern.length <= 4;
  return [claim(relationIf(holds, 'contains'), isWildcard ? STRENGTH.exists : STRENGTH.partial, subject, pattern)];
}

function predicate(tokens: Tokens, holds: boolean, depth: number): Claim[] {
  const { name = '', args } = lastLinkOf(tokens) ?? {};
  const receiver = tokens.slice(0, Math.max(0, tokens.lastIndexOf(name) - 1));
  if (args?.[0] && EQUALS.test(name))
    return args[1] ? equality(args[0], args[1], holds, depth) : equality(receiver, args[0], holds, depth);
  if (args && IS_NOTHING.test(name)) return equality(args[0] ?? receiver, ['null'], holds, depth);
  if (args && PARTIAL.test(name)) {
    const [subject, expected] = args[1] ? [args[0] ?? [], args.slice(1).flat()] : [receiver, args.flat()];
    if (name === 'matches!') return matchesPattern(subject, expected, holds);
    return [claim(relationIf(holds, 'contains'), STRENGTH.partial, subject, expected)];
  }
  if (name === 'called' && !args && receiver.length > 0) return [emptiness(receiver, !holds)];
  if (EMPTY.test(name)) return [emptiness(args?.[0] ?? receiver, holds)];
  if (name === 'calledOnce' && !args) return equality(sizeOf(receiver), ['1'], holds, depth);
  if (countsCalls(tokens)) return [emptiness(receiver, !holds)];
  if (SIZE.test(name)) return [emptiness(valueAskedForSize(tokens) ?? tokens, !holds)];
  if (name === 'isinstance' && args?.[1])
    return [
      claim(relationIf(holds, 'type'), STRENGTH.bound, args[0] ?? [], valueAskedForClass(args[1]) ? [] : args[1]),
    ];
  if (EXISTS.test(name)) return [claim(relationIf(holds, name), STRENGTH.exists, args?.[0] ?? receiver)];
  // An item that is looked up has brackets too, and is no predicate.
  const isAsked = args && tokens.at(-1) !== ']' && !SOME.test(name);
  return [claim(relationIf(holds, 'true'), isAsked ? STRENGTH.partial : STRENGTH.bound, tokens)];
}

/** What it takes for a condition to come out as `holds`. */
export function claimsOf(condition: Tokens, holds: boolean, depth = 0): Claim[] {
  if (depth > MOST_CONDITION_DEPTH) throw new TooInvolved();
  const tokens = unwrap(condition);
  if (
    isConstant(tokens, holds) ||
    (holds &&
      (isFixed(tokens) ? !isConstant(tokens, false) : findOutside(tokens, [',']).length > 0 && !tokens.includes('<')))
  ) {
    return [claim('constant', STRENGTH.nothing, tokens)];
  }
  for (const operators of [ANY_OF, ALL_OF]) {
    const parts = splitAt(tokens, operators);
    if (parts.length < 2) continue;
    const claims = parts.flatMap((part) => claimsOf(part, holds, depth + 1));
    const needsAll = (operators === ALL_OF) === holds;
    if (needsAll) return claims;
    const isVacuous = claims.some(({ strength }) => strength === STRENGTH.nothing);
    return [claim('either', isVacuous ? STRENGTH.nothing : STRENGTH.exists, tokens)];
  }
  if (TO_BOOLEAN.test(tokens[0] ?? '') && tokens[1] === '(' && closerOf(tokens, 1) === tokens.length - 1)
    return claimsOf(tokens.slice(1), holds, depth + 1);
  if (tokens[0] === 'not') return claimsOf(tokens.slice(1), !holds, depth + 1);
  return (
    relationOf(tokens, holds, depth) ??
    (tokens[0] === '!' ? claimsOf(tokens.slice(1), !holds, depth + 1) : predicate(tokens, holds, depth))
  );
}
