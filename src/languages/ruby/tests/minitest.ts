import { claim } from '../../testing/conditions.js';
import type { AssertionReader } from '../../testing/dialect.js';
import { type Claim, STRENGTH } from '../../testing/model.js';
import { numberOf, type Tokens } from '../../testing/tokens.js';
import { callsFrom, methodCall, withoutLambda } from './calls.js';
import { contains, equal, messageTo, methodNamed, near, predicate, raises, truth, unknown } from './claims.js';

const ASSERTION = /^(assert_not?|assert|refute)(?:_(\w+))?$/;
const EXPECTATION = /^(must|wont)_(?:be_)?(\w+)$/;
const WRAPPER = /^(_|value|expect)$/;
const EXPECTED_FIRST = /^(equal|same|match|kind_of|instance_of|in_delta|in_epsilon)$/;
const RAISES = /^raises?(_with_message)?$/;
const MOCHA = /^expects$/;
const STUBBING = /^(returns|raises|yields)$/;
const DEFAULT_DELTA = 0.001;
/** The words of `must_...` that differ from those of `assert_...`. */
const SYNONYMS = new Map([
  ['include', 'includes'],
  ['same_as', 'same'],
  ['close_to', 'in_delta'],
  ['within_delta', 'in_delta'],
  ['within_epsilon', 'in_epsilon'],
  ['be', 'operator'],
]);

/** Undefined for a verb that is not Minitest's own. Arguments past those that a verb takes are its message. */
function claimsOfVerb(verb: string, subject: Tokens, args: readonly Tokens[], holds: boolean): Claim[] | undefined {
  const [first = [], second] = args;
  switch (verb) {
    case '':
    case 'true':
    case 'false':
      return truth(subject, (verb !== 'false') === holds);
    case 'equal':
    case 'same':
      return equal(subject, first, holds);
    case 'includes':
    case 'match':
      return contains(subject, first, holds);
    case 'in_delta':
    case 'in_epsilon':
      return near(subject, first, numberOf(second) ?? DEFAULT_DELTA);
    case 'nil':
    case 'empty':
      return predicate(subject, verb, [], holds);
    case 'kind_of':
    case 'instance_of':
    case 'respond_to':
      return predicate(subject, verb, [first], holds);
    case 'predicate':
      return predicate(subject, methodNamed(first), [], holds);
    case 'operator':
      return predicate(subject, methodNamed(first), second ? [second] : [], holds);
    default:
      return undefined;
  }
}

/** `assert_equal expected, actual`, and its kin in Minitest, Test::Unit and Rails. */
export const minitestAssertion: AssertionReader = (_, tokens) => {
  const [name, prefix, verb = ''] = ASSERTION.exec(tokens[0] ?? '') ?? [];
  const [call] = name ? callsFrom(tokens) : [];
  if (!call) return undefined;
  const { args, block = [] } = call;
  const holds = prefix === 'assert';
  if (RAISES.test(verb)) return raises(block, args.flat(), holds);
  // Any error fails a test, with this or without.
  if (verb === 'nothing_raised') return [];
  const [first = block, second = [], ...rest] = args;
  const claims = EXPECTED_FIRST.test(verb)
    ? claimsOfVerb(verb, second, [first, ...rest], holds)
    : claimsOfVerb(verb, first, args.slice(1), holds);
  return claims ?? [claim('helper', STRENGTH.exact, [`${holds ? 'assert' : 'refute'}_${verb}`], args.flat())];
};

/** `_(actual).must_equal expected`. */
export const minitestExpectation: AssertionReader = (_, tokens) => {
  const { receiver = [], calls: [call] = [] } = methodCall(tokens, EXPECTATION) ?? {};
  if (!call) return undefined;
  const [, prefix, word = ''] = EXPECTATION.exec(call.name) ?? [];
  const isWrapped =
    WRAPPER.test(receiver[0] ?? '') && callsFrom(receiver)[0]?.end === receiver.length && receiver.length > 1;
  const subject = withoutLambda(isWrapped ? receiver.slice(2, -1) : receiver);
  const holds = prefix === 'must';
  if (RAISES.test(word)) return raises(subject, call.args.flat(), holds);
  return (
    claimsOfVerb(SYNONYMS.get(word) ?? word, subject, call.args, holds) ??
    unknown(word, subject, call.args.flat(), holds)
  );
};

/** `object.expects(:message).with(arguments)`. */
export const mochaExpectation: AssertionReader = (_, tokens) => {
  const { receiver = [], calls: [message, ...rest] = [] } = methodCall(tokens, MOCHA) ?? {};
  if (!message) return undefined;
  const constraints = rest
    .filter(({ name }) => !STUBBING.test(name))
    .flatMap(({ name, args }) => [name, ...args.flat()]);
  return unknown('receives', messageTo(receiver, message.args[0]), constraints, true);
};
