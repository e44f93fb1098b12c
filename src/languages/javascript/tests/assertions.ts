import {
  assertFunctions,
  assertMethods,
  type CallReader,
  firstCall,
  type LinkReader,
  MOST_MATCHERS,
  readCall,
  readChain,
  should,
  verification,
} from '../../testing/assertions.js';
import { TooInvolved } from '../../testing/budget.js';
import { claim, equality } from '../../testing/conditions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { closeness, readMatcher, throwing, toPlaces } from '../../testing/matchers.js';
import { type Claim, STRENGTH } from '../../testing/model.js';
import { findOutside, numberOf, type Tokens } from '../../testing/tokens.js';

const OPENER = /^(expect|expectTypeOf|assertThat)$/;
const OWNS_EXPECT = /^(chai|t|ctx|context)$/;
const EXPECT_VARIANT = /^(soft|poll|element)$/;
const PASSED_OVER = /^(resolves|soft|poll)$/;
/** As properties, these are Chai's modifiers. */
const INCLUSION = /^(include|contain)s?$/;
const JEST_MATCHER = /^to[A-Z]/;
const NODE_ASSERTION = /^((not)?([dD]eep)?([sS]trict)?[eE]qual|ok|throws|rejects)$/;
const DENO_THROWS = /^assert(Throws|Rejects)$/;
const AVA_THROWS = /^throws(Async)?$/;
const AVA_RUNS = /^(notThrows(Async)?|doesNotThrow)$/;
const REGULAR_EXPRESSION = /^"\/.+\/[a-z]{0,3}$/;
const QUOTED_SNAPSHOT = /^""(.*)"$/;
const HTTP_METHOD = /^(get|post|put|patch|delete|del|head|options)$/;
const DEFAULT_PLACES = 2;

/** Jest, Vitest and Chai. */
const readLink: LinkReader = ({ name, args }, { subject, holds, isOrdered, isPartial }) => {
  if (name === 'catch' || name === 'then') return { endsAs: [] };
  if (name === 'rejects') return { change: { throws: true } };
  if (name === 'ordered') return { change: { isOrdered: true } };
  if (INCLUSION.test(name) && !args) return { change: { isPartial: true } };
  if (name === 'members' && isOrdered && !isPartial) return { claims: equality(subject, args?.[0] ?? [], holds) };
  if (PASSED_OVER.test(name)) return { change: {} };
  if (!args) {
    if (name === 'type') return { endsAs: [claim('type', STRENGTH.exact, subject)] };
    return JEST_MATCHER.test(name) ? { endsAs: [claim('uncalled', STRENGTH.nothing, subject)] } : undefined;
  }
  const [expected = [], places] = args;
  if (name === 'toBeCloseTo')
    return { claims: closeness(subject, expected, toPlaces(numberOf(places) ?? DEFAULT_PLACES)) };
  // A snapshot shows a string in quotes of its own.
  const [, shown] = (name === 'toMatchInlineSnapshot' && QUOTED_SNAPSHOT.exec(expected.join(' '))) || [];
  if (shown !== undefined) return { claims: equality(subject, [`"${shown}`], holds) };
  return name === 'toBe' ? { claims: equality(subject, expected, holds) } : undefined;
};

const expectation: AssertionReader = (links) => {
  const start = firstCall(links);
  const { name = '', args: [subject = [], matcher] = [] } = links[start] ?? {};
  // A request builder's `expect` takes the expected value.
  const isMethod = name === 'expect' && start > 0 && !OWNS_EXPECT.test(links[0]?.name ?? '');
  if (name === 'assertThat' && matcher) return equality(subject, matcher);
  if (OPENER.test(name) && !isMethod) return readChain(links.slice(start + 1), { subject }, readLink);
  if (links[0]?.name !== 'expect' || !EXPECT_VARIANT.test(links[1]?.name ?? '')) return undefined;
  const given = links[1]?.args?.[0] ?? [];
  return readChain(links.slice(2), { subject: given.slice((findOutside(given, ['=>'])[0] ?? -1) + 1) }, readLink);
};

const importedFromNode: AssertionReader = ([only, ...more]) =>
  only?.args && more.length === 0 && NODE_ASSERTION.test(only.name) ? readCall(only.name, only.args) : undefined;

/** In tap and tape, `error` says that there is none. */
const readMethod: CallReader = (name, args) =>
  name === 'is' ? equality(args[0] ?? [], args[1] ?? []) : readCall(name === 'error' ? 'ifError' : name, args);

/** Deno's library takes the code first, and then the error. */
const readFunction: CallReader = (name, args) =>
  DENO_THROWS.test(name) ? [throwing(args[0] ?? [], args.slice(1).flat())] : readCall(name, args);

export const isFunction = (argument: Tokens): boolean =>
  argument[0] === 'function' || findOutside(argument, ['=>']).length > 0;

const matching = (subject: Tokens, value: Tokens): Claim[] =>
  REGULAR_EXPRESSION.test(value.join(' ')) ? readMatcher('matches', subject, [value], true) : equality(subject, value);

const supertest: AssertionReader = (links, tokens) => {
  const expectations = links.filter(({ name, args }, index) => name === 'expect' && args && index > 1);
  const sends = tokens.includes('request') || links.some(({ name, args }) => args && HTTP_METHOD.test(name));
  if (expectations.length === 0 || !sends) return undefined;
  if (expectations.length > MOST_MATCHERS) throw new TooInvolved();
  const subject = tokens.slice(0, tokens.indexOf('expect') - 1);
  const isValue = (argument: Tokens): boolean => argument.join() !== 'done' && !isFunction(argument);
  return expectations.flatMap(({ args = [] }) => {
    const values = args.filter(isValue);
    // A header is named by the argument before its value. A status and a body are two claims.
    const isHeader = values.length === 2 && values[0]?.[0]?.startsWith('"');
    if (isHeader) return matching([...subject, '.', ...(values[0] ?? [])], values[1] ?? []);
    return values.flatMap((value) => matching(subject, value));
  });
};

/** AVA takes what it expects of an error as an object. */
const ava: AssertionReader = ([owner, { name = '', args: [code = [], about = []] = [] } = {}, ...more]) => {
  if (owner?.name !== 't' || more.length > 0) return undefined;
  if (AVA_THROWS.test(name)) return [throwing(code, about)];
  return AVA_RUNS.test(name) ? [claim('not throws', STRENGTH.exists, code)] : undefined;
};

export const assertions: readonly AssertionReader[] = [
  verification,
  expectation,
  ava,
  should(readLink),
  assertFunctions(readFunction),
  importedFromNode,
  assertMethods(
    {
      libraries: /^(assert|Assert|strict)$/,
      locals: {
        names: /^(t|plan|_?(assert|is|a|r|req|must|s|suite))$/,
        methods:
          /^(is|not|ok|notOk|true|false|truthy|falsy|same|match|throws|rejects|(strict|deep|not)?[eE]qual|deepStrictEqual|strictSame|notDeepEqual|regex|notRegex|like|(matchS|s)napshot|error|has|type|notSame)$/,
      },
    },
    readMethod,
  ),
  supertest,
];
