import { assertFunctions, type CallReader, fluent, readCall, should, verification } from '../../testing/assertions.js';
import { claim } from '../../testing/conditions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { closeness, readMatcher, toPlaces } from '../../testing/matchers.js';
import { STRENGTH } from '../../testing/model.js';
import { numberOf } from '../../testing/tokens.js';

const MOCK_ASSERTION = /^assert_(not_)?(called|any_call|awaited|has_calls)/;
const MEMBERSHIP = /^assert(Not)?In$/;
const CHECKS_STATUS = /^check_(call|output)$/;
const DEFAULT_PLACES = 7;

const mockAssertion: AssertionReader = (links, tokens) => {
  const { name = '', args } = links.findLast((link) => link.args && MOCK_ASSERTION.test(link.name)) ?? {};
  return args && readMatcher(name, tokens.slice(0, tokens.indexOf(name) - 1), args, true);
};

const readUnittest: CallReader = (name, args) => {
  const [first = [], second = [], third] = args;
  if (MEMBERSHIP.test(name)) return readMatcher(name, second, [first], true);
  if (name === 'assertAlmostEqual' && third?.[0] !== 'delta')
    return closeness(first, second, toPlaces(numberOf(third) ?? DEFAULT_PLACES));
  return readCall(name, args);
};

/** Each way to run a program that raises if the program fails is the same check. */
const checkedProgram: AssertionReader = (links) => {
  const [{ name = '', args } = {}, next] = links.slice(links[0]?.name === 'subprocess' ? 1 : 0);
  const asksForCheck = args?.some((each) => each.join('') === 'check=True') || next?.name === 'check_returncode';
  if (!args || !(CHECKS_STATUS.test(name) || (name === 'run' && asksForCheck))) return undefined;
  return [{ ...claim('helper', STRENGTH.exact, ['check_call'], args[0]), isAlsoStep: true }];
};

const chained = fluent(/^(expect|assertThat)$/);

export const assertions: readonly AssertionReader[] = [
  verification,
  // As a method, `expect` waits for a process's output.
  (links, tokens) => (links[0]?.args ? chained(links, tokens) : undefined),
  should(),
  mockAssertion,
  checkedProgram,
  assertFunctions(readUnittest),
];
