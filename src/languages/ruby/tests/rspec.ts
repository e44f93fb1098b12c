import { MOST_MATCHERS } from '../../testing/assertions.js';
import { TooInvolved } from '../../testing/budget.js';
import { claim } from '../../testing/conditions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { type Claim, STRENGTH } from '../../testing/model.js';
import { findOutside, isName, numberOf, type Tokens, unquoted, unwrap } from '../../testing/tokens.js';
import { type Call, callsFrom, entriesOf, methodCall, withoutLambda } from './calls.js';
import { contains, equal, messageTo, near, predicate, raises, truth, unknown } from './claims.js';

const OPENER = /^(expect|expect_any_instance_of|is_expected)$/;
const VERB = /^(to|not_to|to_not)$/;
const SHOULD = /^should(_not)?(_receive)?$/;
const EQUALITY = /^(eq|eql|equal|be)$/;
const RAISES = /^raise_(error|exception)$/;
/** Unlike a pattern, it is compared with the whole message. */
const PLAIN_STRING = /^"(?!\/)/;
const PARTS = /^(include|start_with|end_with|have_attributes|have_key|match|cover)$/;
const ANY_ORDER = /^(match_array|contain_exactly)$/;
const TYPE = /^be_(an?|(an?_)?(kind|instance)_of)$/;
const TRUTHY = /^be_(truthy|true)$/;
const FALSY = /^be_(false?y|false)$/;
const RECEIVES = /^(receive|have_received)$/;
/** These say what a stub does, and claim nothing. */
const STUBBING = /^and_\w+$/;
/** Compound matchers can nest, and each level reads all that is inside it again. */
const MOST_NESTING = 50;

const detailsOf = (calls: readonly Call[]): Tokens =>
  calls.flatMap(({ args, block = [] }) => [...args.flat(), ...block]);

const TIMES = new Map([
  ['once', '1'],
  ['twice', '2'],
  ['thrice', '3'],
]);
const COUNTS = new Map([
  ['exactly', '=='],
  ['at_least', '>='],
  ['at_most', '<='],
]);

function constraint(about: Tokens, { name, args }: Call, holds: boolean): Claim[] {
  const [given, count] = [args.flat(), ['len', '(', ...about, ')']];
  const [times, operator] = [TIMES.get(name), COUNTS.get(name)];
  if (name === 'with') return equal(about, given, true);
  if (times) return equal(count, [times], holds);
  if (!operator) return name === 'times' || name === 'time' ? [] : unknown(name, about, given, holds);
  const inWords = TIMES.get(unquoted(given[0] ?? ''));
  return predicate(count, operator, [inWords ? [inWords] : given], holds);
}

/** `name: value` in `have_attributes` says what `subject.name` equals. */
function attribute(subject: Tokens, entry: Tokens): Claim[] {
  const [key = '', , ...value] = entry;
  return key.startsWith('"') && value.length > 0
    ? equal([...unwrap(subject), '.', unquoted(key)], value, true)
    : contains(subject, entry, true);
}

/** The message is one claim, and each constraint on it is another, so that dropping one shows. */
function received(subject: Tokens, [message, ...rest]: readonly Call[], holds: boolean): Claim[] {
  const about = messageTo(subject, message?.args[0]);
  const constraints = rest.filter(({ name }) => !STUBBING.test(name));
  return [
    claim(holds ? 'receives' : 'not receives', STRENGTH.partial, about),
    ...constraints.flatMap((each) => constraint(about, each, holds)),
  ];
}

/** Only a method that ends in `?` answers a question. Any other result is truthy as soon as it is there. */
function truthy(subject: Tokens, holds: boolean): Claim[] {
  const isQuestion = findOutside(unwrap(subject), ['?']).length > 0;
  return truth(subject, holds).map((each) =>
    each.relation === 'true' && !isQuestion ? { ...each, strength: Math.min(each.strength, STRENGTH.exists) } : each,
  );
}

function simpleMatcher(subject: Tokens, calls: readonly Call[], holds: boolean): Claim[] {
  const [{ name = '', args = [] } = {}, next] = calls;
  const [first] = args;
  if (EQUALITY.test(name) && first) return equal(subject, first, holds);
  if (name === 'be' || TRUTHY.test(name)) return truthy(subject, holds);
  if (FALSY.test(name)) return truth(subject, !holds);
  // The checks in its block are read on their own.
  if (RAISES.test(name)) {
    const about = calls.flatMap((call) => call.args);
    const isWholeText = about.some((each) => each.length === 1 && PLAIN_STRING.test(each[0] ?? ''));
    return raises(subject, about.flat(), holds).map((each) => ({ ...each, isWholeText }));
  }
  if (name === 'be_within') return near(subject, next?.args[0] ?? [], numberOf(first));
  // Given a collection, `match` compares all of it.
  if (name === 'match' && first && ['[', '{'].includes(first[0] ?? '')) return equal(subject, first, holds);
  if (name === 'have_attributes' && holds) return args.flatMap(entriesOf).flatMap((entry) => attribute(subject, entry));
  if (PARTS.test(name)) return args.flatMap(entriesOf).flatMap((part) => contains(subject, part, holds));
  if (ANY_ORDER.test(name)) return contains(subject, args.flat(), holds);
  if (TYPE.test(name)) return predicate(subject, 'is_a', args, holds);
  if (RECEIVES.test(name)) return received(subject, calls, holds);
  if (name.startsWith('be_') && !next) return predicate(subject, name.slice('be_'.length), args, holds);
  if (name === 'respond_to') return predicate(subject, name, args, holds);
  return unknown(name, subject, detailsOf(calls), holds);
}

function matcher(subject: Tokens, written: Tokens, holds: boolean, depth = 0): Claim[] {
  const tokens = unwrap(written);
  const calls = callsFrom(tokens);
  if (depth > MOST_NESTING || calls.length > MOST_MATCHERS) throw new TooInvolved();
  const rest = tokens.slice(calls.at(-1)?.end ?? 0);
  const [operator] = rest;
  if (operator === '|' || calls.some(({ name }) => name === 'or'))
    return [claim('either', STRENGTH.exists, subject, tokens)];
  if (operator && operator !== '&' && !isName(operator)) return predicate(subject, operator, [rest.slice(1)], holds);
  const others = [
    ...calls.flatMap(({ name, args }) => (name === 'and' ? args : [])),
    ...(operator === '&' ? [rest.slice(1)] : []),
  ];
  return [
    ...simpleMatcher(
      subject,
      calls.filter(({ name }) => name !== 'and'),
      holds,
    ),
    ...others.flatMap((other) => matcher(subject, other, holds, depth + 1)),
  ];
}

/** A `do` block after a matcher without brackets goes to the verb, which hands it on. */
const matcherOf = ({ args: [given = []], block }: Call): Tokens =>
  block && given.at(-1) !== '}' ? [...given, '{', ...block, '}'] : given;

/** `expect(subject).to matcher`, `expect { code }.to matcher` and `is_expected.to matcher`. */
export const rspecExpectation: AssertionReader = (_, tokens) => {
  if (!OPENER.test(tokens[0] ?? '')) return undefined;
  const [opener, verb] = callsFrom(tokens);
  const subject = opener?.args[0] ?? opener?.block ?? ['subject'];
  if (!verb) return [claim('uncalled', STRENGTH.nothing, subject)];
  return VERB.test(verb.name) ? matcher(subject, matcherOf(verb), verb.name === 'to') : undefined;
};

/** `subject.should matcher`, `subject.should == value`, and `should matcher` alone. */
export const rspecShould: AssertionReader = (_, tokens) => {
  const found = SHOULD.test(tokens[0] ?? '')
    ? { receiver: ['subject'], calls: callsFrom(tokens) }
    : methodCall(tokens, SHOULD);
  const verb = found?.calls[0];
  if (!found || !verb) return undefined;
  const holds = !verb.name.includes('_not');
  if (verb.name.endsWith('_receive')) return received(found.receiver, found.calls, holds);
  const subject = withoutLambda(found.receiver);
  if (verb.args.length > 0) return matcher(subject, matcherOf(verb), holds);
  return matcher(subject, tokens.slice(verb.end + (tokens[verb.end] === '.' ? 1 : 0)), holds);
};
