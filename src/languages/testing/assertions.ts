import { TooInvolved } from './budget.js';
import { claim, comparison, equality, sizeOf } from './conditions.js';
import type { AssertionReader } from './dialect.js';
import { inOneOrder, LISTS_PARTS, readMatcher, throwing } from './matchers.js';
import { type Claim, STRENGTH } from './model.js';
import { chainOf, closerOf, findOutside, type Link, type Tokens } from './tokens.js';

// The shapes that assertions take in many languages. A dialect fills them with the names of its libraries.

/** Each matcher of a chain reads the whole subject again. */
export const MOST_MATCHERS = 500;
const CONNECTIVE =
  /^(to|be|been|is|that|which|and|has|have|with|at|of|same|does|deep|own|nested|ordered|all|any|eventually|as|message|should)$/;
const MATCHER_TOO = /^(be|is)$/;
const ASSERT_NAME = /^(debug_|prop_)?(assert|Assert)(?!ion)\w*!?$/;
/** The test itself, or a library or a module of assertions. */
const ASSERTING_OWNER = /^(self|this|cls|s|t|tm)$|^[A-Z]|[tT]est|[aA]ssert|[hH]elper|[uU]til/;
/** It only gathers other assertions. */
const GATHERER = 'assertAll';
const TAKES_ERROR_FIRST = /^assert(Throws|Raises)/;
const STARTS_AS_CHECK =
  /^_?([aA]ssert|[cC]heck|[eE]xpect|[vV]erify|[eE]nsure(?!_future)|[mM]ust|[sS]hould|[wW]ant|[rR]equire)[A-Z_]|^validate_?\w*[rR]esult\w|^(eqnice|expects$)/;
const COUNTING_MODE = /^(times|never|only|timeout|after|at(Least|Most)(Once)?)$/;
/** What a runner hands to each test, for it to report through. */
const TEST_HANDLE = 't';

/** How far a chain such as `expect(x).not.toBe(y)` has been read. */
export interface Chain {
  subject: Tokens;
  holds: boolean;
  /** It is about an error that the subject throws. */
  throws: boolean;
  /** An earlier link asks for the same order, or for only some of the items. */
  isOrdered?: boolean;
  isPartial?: boolean;
}

/**
 * What a link means in one library: claims, a change to the chain, or the end of the chain, with claims that stand for
 * the whole of it if there are any. Undefined leaves the link to the shared vocabulary.
 */
export type LinkReader = (
  link: Link,
  chain: Chain,
) => { claims: Claim[] } | { change: Partial<Chain> } | { endsAs: Claim[] } | undefined;

const commonLink = ({ name, args }: Link, { subject, holds, throws }: Chain): NonNullable<ReturnType<LinkReader>> => {
  if (name === 'not') return { change: { holds: false } };
  if (name === 'that') return { change: { subject: [...subject, ...(args?.flat() ?? [])] } };
  if (CONNECTIVE.test(name) && !(args && MATCHER_TOO.test(name))) return { change: {} };
  if (throws && name.toLowerCase().includes('instanceof')) return { claims: [throwing(subject, args?.flat() ?? [])] };
  if (name === 'is') return { claims: equality(subject, args?.[0] ?? [], holds) };
  return { claims: readMatcher(name, subject, args ?? [], holds) };
};

/** The claims of the links that follow a subject. */
export function readChain(links: readonly Link[], start: Partial<Chain>, ownLink?: LinkReader): Claim[] {
  if (links.length >= MOST_MATCHERS) throw new TooInvolved();
  const chain: Chain = { subject: [], holds: true, throws: false, ...start };
  const claims: Claim[][] = [];
  for (const link of links) {
    const step = ownLink?.(link, chain) ?? commonLink(link, chain);
    if ('change' in step) Object.assign(chain, step.change);
    else if ('claims' in step) claims.push(step.claims);
    else if (step.endsAs.length > 0) return step.endsAs;
    else break;
  }
  if (claims.length > 0) return claims.flat();
  return [chain.throws ? throwing(chain.subject, []) : claim('uncalled', STRENGTH.nothing, chain.subject)];
}

export const firstCall = (links: readonly Link[]): number => links.findIndex(({ args }) => args);

/** `opener(subject).matcher(expected)`. */
export function fluent(opener: RegExp, ownLink?: LinkReader): AssertionReader {
  return (links) => {
    const start = firstCall(links);
    const { name = '', args = [] } = links[start] ?? {};
    return opener.test(name) ? readChain(links.slice(start + 1), { subject: args[0] ?? [] }, ownLink) : undefined;
  };
}

/** `subject.should.matcher(expected)`. */
export function should(ownLink?: LinkReader): AssertionReader {
  return (_, tokens) => {
    const [start] = findOutside(tokens, ['should']);
    if (!start || tokens[start - 1] !== '.' || findOutside(tokens.slice(0, start), ['=>']).length > 0) return undefined;
    return readChain(chainOf(tokens.slice(start)).slice(1), { subject: tokens.slice(0, start - 1) }, ownLink);
  };
}

/** What a mode such as `atLeast(2)` says of the number of calls. With none, there must be exactly one. */
function claimsOfMode(calls: Tokens, mode: Tokens = ['only']): Claim[] {
  const { name, args: [count = ['1']] = [] } = chainOf(mode).findLast((link) => COUNTING_MODE.test(link.name)) ?? {};
  if (name === undefined) return [{ ...claim('equal', STRENGTH.partial, sizeOf(calls), mode), isGuessed: true }];
  if (name.startsWith('atLeast')) return [comparison(count, sizeOf(calls), true)];
  if (name.startsWith('atMost')) return [comparison(sizeOf(calls), count, true)];
  return equality(sizeOf(calls), name === 'never' ? ['0'] : name === 'times' ? count : ['1']);
}

/** `verify(mock, mode).method(arguments)`. */
export const verification: AssertionReader = (links, tokens) => {
  const start = firstCall(links);
  const [{ name, args: [mock = [], mode] = [] } = {}, call] = links.slice(start);
  if (name !== 'verify' || !call) return undefined;
  const method = [...mock, '.', call.name];
  const rest = tokens.slice(closerOf(tokens, tokens.indexOf('(')) + 1);
  return [...equality(['verify', '(', ...mock], rest), ...claimsOfMode(method, mode)];
};

/** The claims of one call, such as `assertEqual(a, b)`. */
export type CallReader = (name: string, args: Tokens[]) => Claim[];

export const readCall: CallReader = (name, [first = [], ...rest]) => {
  // In a call, a message follows the one part that is looked for.
  if (!TAKES_ERROR_FIRST.test(name))
    return readMatcher(name, first, LISTS_PARTS.test(name) ? rest.slice(0, 1) : rest, true);
  const subject = rest.filter(([token]) => !token?.startsWith('"')).flat();
  return [throwing(subject, name.includes('Regex') ? [...first, ...(rest[0] ?? [])] : first)];
};

/** A call whose name starts with `assert`. */
export function assertFunctions(read: CallReader = readCall): AssertionReader {
  return (links, tokens) => {
    const { name = '', args } = links.at(-1) ?? {};
    if (!args || !ASSERT_NAME.test(name) || name === GATHERER) return undefined;
    const claims = read(name, args);
    // A method of a result, as in `run.assert_outcomes(passed=1)`, speaks of that result.
    const isOfResult = links.length > 1 && claims[0]?.isGuessed && !ASSERTING_OWNER.test(links.at(-2)?.name ?? '');
    if (!isOfResult) return claims;
    const given = args.every(([, sign]) => sign === '=') ? inOneOrder(args) : args;
    return [
      {
        ...claim('equal', STRENGTH.exact, tokens.slice(0, tokens.lastIndexOf(name) + 1), given.flat()),
        isGuessed: true,
      },
    ];
  };
}

export interface AssertObjects {
  /** Every method of these is an assertion. */
  libraries: RegExp;
  /** Names that an asserting object often has, and the methods that show it to be one. */
  locals?: { names: RegExp; methods: RegExp };
}

/** `assert.equal(a, b)`. */
export function assertMethods({ libraries, locals }: AssertObjects, read: CallReader = readCall): AssertionReader {
  return (links) => {
    const { name = '', args } = links.at(-1) ?? {};
    const owner = links.at(-2)?.name ?? '';
    const isLocal = links.length === 2 && locals?.names.test(owner) && locals.methods.test(name);
    return args && (libraries.test(owner) || isLocal) ? read(name, args) : undefined;
  };
}

/** A helper from a file that the change does not touch is taken at its name, or by the test handle that it is given. */
export function opaqueAssertion(links: readonly Link[]): Claim[] | undefined {
  const { name = '', args } = links.at(-1) ?? {};
  if (!args || links.length > 2 || name === GATHERER) return undefined;
  // A count of the other checks says nothing of any value.
  if (name === 'assertions') return [claim('counted', STRENGTH.exists, [name])];
  const isChecking =
    STARTS_AS_CHECK.test(name) || (args.length > 2 && args.some((each) => String(each) === TEST_HANDLE));
  return isChecking ? [claim('helper', STRENGTH.exact, [name], args.flat())] : undefined;
}
