import { assertFunctions, type CallReader, fluent, readCall, should, verification } from '../../testing/assertions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { closeness, readMatcher, toPlaces } from '../../testing/matchers.js';
import { numberOf } from '../../testing/tokens.js';

const MOCK_ASSERTION = /^assert_(not_)?(called|any_call|awaited|has_calls)/;
const MEMBERSHIP = /^assert(Not)?In$/;
const DEFAULT_PLACES = 7;

const mockAssertion: AssertionReader = (links, tokens) => {
  const { name = '', args } = links.findLast((link) => link.args && MOCK_ASSERTION.test(link.name)) ?? {};
  return args && readMatcher(name, tokens.slice(0, tokens.indexOf(name)), args, true);
};

const readUnittest: CallReader = (name, args) => {
  const [first = [], second = [], third] = args;
  if (MEMBERSHIP.test(name)) return readMatcher(name, second, [first], true);
  if (name === 'assertAlmostEqual' && third?.[0] !== 'delta')
    return closeness(first, second, toPlaces(numberOf(third) ?? DEFAULT_PLACES));
  return readCall(name, args);
};

const chained = fluent(/^(expect|assertThat)$/);

export const assertions: readonly AssertionReader[] = [
  verification,
  // As a method, `expect` waits for a process's output.
  (links, tokens) => (links[0]?.args ? chained(links, tokens) : undefined),
  should(),
  mockAssertion,
  assertFunctions(readUnittest),
];
