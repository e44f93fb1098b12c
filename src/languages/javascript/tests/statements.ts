import type { Node } from 'web-tree-sitter';
import type { Fate, Statements } from '../../testing/dialect.js';
import { mockedBy } from '../../testing/mocks.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { readAssertion } from '../../testing/statement.js';
import { chainOf, findOutside, isName, type Link, opening, splitAt, type Tokens } from '../../testing/tokens.js';
import { isFunction } from './assertions.js';

const CATCHES_ALL = /^catch (\( \w+ (: \w+ )?\) )?\{/;
const SKIPPED_SUBTEST =
  /^(\w+ \. )?(test|it|step) (\. (skip|todo) \(|\( (.{0,300}? , )?(\{ )?(skip|todo|ignore) : (true|"))/;
const SUBTEST_WITH_SKIP = /^(\w+ \. )?(test|it|step) \( .{0,300}? , \{ (skip|todo|ignore) : (?!false)/;
const AWAITS_ALL = /^(await|return) Promise \. all \( \[/;
const MOCKS_MODULE = /^(jest|vi) \. (mock|doMock) \(/;
const DEFERRING =
  /^(resolves|rejects|poll|eventually|rejected(With)?|then|(not)?[tT]hrowsAsync|doesNotReject|assertRejects)$/;
/** A handler that hands the error to one of these fails the test. */
const PASSES_ERROR_ON = /^(done|reject|callback|cb|next|fail|ifError|expect|assert|is|equal|deepEqual)$/;
const TAKES_NOTHING = /^function \( \)|^\( \) =>/;
const STOPS_EARLY = ['every', 'some', 'find'];
const TAKES_FIRST = /^Promise \. (any|race) \(/;
const LISTENS = ['on', 'once', 'addEventListener', 'subscribe'];
const FINISHES = /^(done|end|resolve|cb|callback|next)$/;
const TIMER = /^set(Timeout|Immediate)$/;

/** A chain that ends in a `catch` whose function lets nothing through. It may only be named, as `t.fail` is. */
function catchesQuietly(links: readonly Link[]): boolean {
  const { name, args: [handler = []] = [] } = links.at(-1) ?? {};
  const body = isFunction(handler) ? handler : [...handler, '('];
  return name === 'catch' && handler.length > 1 && !body.includes('throw') && !passesErrorOn(body);
}

/** A request builder sends nothing until it is given a callback, or is waited for. */
function isUnsentRequest(links: readonly Link[]): boolean {
  const { name, args = [] } = links.at(-1) ?? {};
  return (
    links[0]?.name === 'request' &&
    name === 'expect' &&
    args.every((each) => (each.length === 1 ? !isName(each[0]) : !isFunction(each)))
  );
}

/** `await Promise.all([expect(a).resolves..., expect(b).rejects...])`. */
function readAllAwaited(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  if (!AWAITS_ALL.test(opening(tokens))) return false;
  const [list = []] = chainOf(tokens.slice(1)).at(-1)?.args ?? [];
  for (const item of splitAt(list.slice(1, -1), [','])) readAssertion(node, item, [], place);
  return false;
}

const takesFunction = ({ args = [] }: Link): boolean =>
  args.some((each) => each.includes('=>') || each.includes('function'));

function fateOfClosures(expression: Tokens, isKept: boolean): Fate {
  const links = chainOf(expression);
  if (links.length > 1 && catchesQuietly(links)) return 'swallowed';
  if (SKIPPED_SUBTEST.test(opening(expression))) return 'unreachable';
  const calls = (method: string): boolean => findOutside(expression, [method]).length > 0;
  if (SUBTEST_WITH_SKIP.test(opening(expression))) return 'conditional';
  // `forEach` drops the promises of an async callback, and so does a `map` whose list goes nowhere.
  const [loop] = findOutside(expression, isKept ? ['forEach'] : ['forEach', 'map']);
  const declaresTests = expression.some((token) => token === 'test' || token === 'it');
  if (loop && expression[loop + 2] === 'async' && !declaresTests) return 'unawaited';
  const runsOnlyOnRejection = !calls('then') && links.some((link) => link.name === 'catch' && takesFunction(link));
  const runsLater = TIMER.test(expression[0] ?? '') || LISTENS.some(calls);
  const mayOutliveTest = runsLater && !expression.some((token) => FINISHES.test(token));
  const mayStopEarly =
    (STOPS_EARLY.some(calls) && !expression.includes('return')) || TAKES_FIRST.test(opening(expression));
  return runsOnlyOnRejection || mayOutliveTest || mayStopEarly ? 'conditional' : 'runs';
}

function fateOfAssertion(links: readonly Link[]): Fate {
  const { name, args = [] } = links.at(-1) ?? {};
  // A request builder hands a failed expectation to its last callback, which then has to take it.
  const ignoresError =
    links.length > 2 && (name === 'expect' || name === 'end') && TAKES_NOTHING.test(opening(args.at(-1) ?? []));
  return catchesQuietly(links) || ignoresError ? 'swallowed' : 'runs';
}

const passesErrorOn = (body: Tokens): boolean =>
  body.some(
    (token, index) =>
      PASSES_ERROR_ON.test(token) && body[index - 2] !== 'console' && ['(', '.'].includes(body[index + 1] ?? ''),
  );

function fateUnderHandler(handler: string, body: Tokens): Fate {
  if (!CATCHES_ALL.test(handler)) return 'runs';
  // A handler that only asserts on the error takes a failed assertion for the error that it waits for.
  if (body.includes('expect') && !body.includes('done')) return 'conditional';
  return passesErrorOn(body) ? 'runs' : 'swallowed';
}

const replacedNames = mockedBy({
  hint: /mock|spy|stub|when|= (func|\()/i,
  replacements: [
    /\b(?:when|given) \( \w+ (?:\) )?\. (\w+) \(/g,
    /(?:^| \. )([\w$]+) = (?:(?:jest|vi) \. fn|\([^()]*\) =>|function)/g,
    /\b(?:jest|vi) \. (?:mock|doMock) \( "[^ ]*?(?<![\w-])([\w-]+)(?:\.\w+)? [,)]/g,
  ],
  spies: { call: /^(spyOn|stub|method)$/, fake: /^(mock[A-Z]|returns|resolves|callsFake|=>)/ },
});

/** The exports that `vi.mock(path, factory)` puts in a module's place. */
const namesOfFactory = (tokens: Tokens): string[] =>
  MOCKS_MODULE.test(opening(tokens)) ? tokens.filter((token, index) => isName(token) && tokens[index + 1] === ':') : [];

export const statements: Statements = {
  fails: /^throw\b|^(?!(log|console|logger) \.)(\w+ \. )*fail \(|^done \( new /,
  leaves: /^(return|continue|break)$/,
  skips: /^(\w+ \. )+(skip|todo) \(|^skip \(/,
  declarators: /^(const|let|var|static|export)$/,
  mockedNames: (tokens) => [...replacedNames(tokens), ...namesOfFactory(tokens)],
  iterators: ['forEach', 'map', ...STOPS_EARLY],
  fateOfCalls: (statement) => (statement.includes('allSettled') ? 'swallowed' : undefined),
  fateOfClosures,
  isDeferred: (links) => links.some(({ name }) => DEFERRING.test(name)) || isUnsentRequest(links),
  read: readAllAwaited,
  fateOfAssertion,
  fateUnderHandler,
};
