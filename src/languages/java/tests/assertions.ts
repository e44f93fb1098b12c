import {
  assertFunctions,
  assertMethods,
  type CallReader,
  firstCall,
  type LinkReader,
  readCall,
  readChain,
  should,
  verification,
} from '../../testing/assertions.js';
import { claim, equality } from '../../testing/conditions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { readMatcher, throwing } from '../../testing/matchers.js';
import { type Claim, kindOfClaim, STRENGTH } from '../../testing/model.js';
import { chainOf, numberOf, type Tokens } from '../../testing/tokens.js';

const OPENER = /^(assertThat\w*|assertWithMessage)$/;
/** As methods, these belong to promises and request builders. */
const BARE_OPENER = /^(then|expect)$/;
const OPENING_WORDS = /^assertThat/;
const ABOUT_ERROR = /Thrown|Exception/;
const OWN_COMPARATOR = /^using\w*Comparator/;
const PASSED_OVER = /^(describedAs|withFailMessage|using\w+)$/;
const OF_TWO = /Equals|Same/;
const OF_ONE = /^assert(True|False|(Not)?Null)$/;

/** AssertJ and Truth. */
const readLink: LinkReader = ({ name, args = [] }, { subject }) => {
  if (name === 'extracting') return { change: { subject: [...subject, ...args.flat()] } };
  if (OWN_COMPARATOR.test(name) && args.flat().at(-1) === '0')
    return { endsAs: [claim('same', STRENGTH.nothing, subject)] };
  return PASSED_OVER.test(name) ? { change: {} } : undefined;
};

/** A matcher with a shared name says what it says in a chain. Any other is taken for the expected value. */
function readHamcrest(subject: Tokens, matcher: Tokens): Claim[] {
  const [outer] = chainOf(matcher);
  const holds = outer?.name !== 'not';
  const [{ name = '', args } = {}, next] = chainOf(outer?.name === 'is' || !holds ? (outer?.args?.[0] ?? []) : matcher);
  const claims = args?.length && !next && name !== 'not' ? readMatcher(name, subject, args, holds) : [];
  return claims.some((each) => kindOfClaim(each) !== 'equal' && !each.isGuessed) ? claims : equality(subject, matcher);
}

const assertThat: AssertionReader = (links) => {
  const start = firstCall(links);
  const { name = '', args: [subject = [], matcher] = [] } = links[start] ?? {};
  if (!OPENER.test(name) && !(start === 0 && BARE_OPENER.test(name))) return undefined;
  const thrownBy = links.findIndex((link) => link.name === 'isThrownBy');
  if (thrownBy > start) {
    const code = links[thrownBy]?.args?.flat() ?? [];
    const details = links.slice(thrownBy + 1);
    const type = subject.length > 0 ? subject : [name.replace(OPENING_WORDS, '')];
    return [throwing(code, type), ...(details.length > 0 ? readChain(details, { subject: code }, readLink) : [])];
  }
  // Hamcrest passes its matcher as an argument.
  if (name === 'assertThat' && matcher) return readHamcrest(subject, matcher);
  return readChain(links.slice(start + 1), { subject, throws: ABOUT_ERROR.test(name) }, readLink);
};

const isString = (argument: Tokens | undefined): boolean => argument?.[0]?.startsWith('"') ?? false;

/** JUnit 4 takes a message first, and every version takes a tolerance as a third operand of its equality. */
const readJUnit: CallReader = (name, given) => {
  const operandCount = OF_TWO.test(name) ? 2 : OF_ONE.test(name) ? 1 : undefined;
  const args = given.slice(given.length - 1 === operandCount && isString(given[0]) && !isString(given.at(-1)) ? 1 : 0);
  const [first = [], second, third] = args;
  const takesTolerance = name === 'assertEquals' && !third?.some((token) => token.startsWith('"'));
  const tolerance = takesTolerance ? numberOf(third) : undefined;
  return tolerance === undefined ? readCall(name, args) : [claim('equal', STRENGTH.exact, first, second, tolerance)];
};

export const assertions: readonly AssertionReader[] = [
  verification,
  assertThat,
  should(readLink),
  assertFunctions(readJUnit),
  assertMethods({ libraries: /^(Assert|Assertions)$/ }, readJUnit),
];
