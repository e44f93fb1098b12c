import {
  assertFunctions,
  assertMethods,
  type CallReader,
  fluent,
  type LinkReader,
  readCall,
} from '../../testing/assertions.js';
import { claimsOf, equality } from '../../testing/conditions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { readMatcher } from '../../testing/matchers.js';
import type { Claim } from '../../testing/model.js';
import { chainOf, type Tokens, unquoted } from '../../testing/tokens.js';

const GOMEGA_VERB = /^(To|ToNot|NotTo|Should|ShouldNot)$/;
const GOMEGA_PREFIX = /^(Be|Have)/;
/** What most other libraries call these matchers. */
const COMMON_NAMES = new Map([
  ['HavePrefix', 'startsWith'],
  ['HaveSuffix', 'endsWith'],
  ['MatchRegexp', 'matches'],
  ['ConsistOf', 'members'],
  ['BeEquivalentTo', 'equal'],
  ['BeIdenticalTo', 'equal'],
  ['BeComparableTo', 'equal'],
  ['BeAssignableToTypeOf', 'type'],
]);
const MOST_NEGATIONS = 3;
const TEST_HANDLE = /(^|\.)(t|tb|T\(\))$|^(b|tt)$/;
const EXPORTED = /^[A-Z]/;
const CHECKS_NOTHING = /^(New|ObjectsAre\w+)$/;

function claimsOfMatcher(matcher: Tokens, subject: Tokens, holds: boolean, depth = 0): Claim[] {
  const { name = '', args = [] } = chainOf(matcher).at(-1) ?? {};
  const [first = [], second = []] = args;
  if (name === 'Not' && depth < MOST_NEGATIONS) return claimsOfMatcher(first, subject, !holds, depth + 1);
  if (name === 'Succeed' || name === 'HaveOccurred') return equality(subject, ['null'], holds === (name === 'Succeed'));
  const operator = name === 'BeNumerically' ? unquoted(first[0] ?? '') : '~';
  if (operator !== '~') return claimsOf([...subject, operator, ...second], holds);
  return readMatcher(COMMON_NAMES.get(name) ?? name.replace(GOMEGA_PREFIX, ''), subject, args, holds);
}

/** Gomega passes its matcher as an argument. */
const readGomega: LinkReader = ({ name: verb, args: [matcher] = [] }, { subject }) => {
  // The other links set a timeout, an offset or the like.
  if (!GOMEGA_VERB.test(verb) || !matcher) return { change: {} };
  return { claims: claimsOfMatcher(matcher, subject, !verb.includes('Not')) };
};

/** A leading test handle is not an operand. */
const withoutHandle: CallReader = (name, args) =>
  readCall(name, args.slice(EXPORTED.test(name) && TEST_HANDLE.test(args[0]?.join('') ?? '') ? 1 : 0));

const testify = assertMethods(
  {
    libraries: /^(assert|require|Assert|Require|Assertions)$/,
    locals: {
      names: /^(t|_?(assert|require|is|a|r|req|must|s|suite))$/,
      methods:
        /^((Not|No)?(Equal\w*|Nil|Error\w*|Contains|Empty|Zero|Panics)|True|False|Len|InDelta|ElementsMatch|Greater\w*|Less\w*)$/,
    },
  },
  withoutHandle,
);

export const assertions: readonly AssertionReader[] = [
  fluent(/^(Expect|Eventually|Consistently|Ω)$/, readGomega),
  assertFunctions(withoutHandle),
  (links, tokens) => (CHECKS_NOTHING.test(links.at(-1)?.name ?? '') ? undefined : testify(links, tokens)),
];
