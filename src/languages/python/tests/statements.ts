import type { Node } from 'web-tree-sitter';
import { parse } from '../../syntax/parser.js';
import { isConstant } from '../../testing/constants.js';
import type { Assignment, Statements } from '../../testing/dialect.js';
import { bodyOf, statementsIn } from '../../testing/grammar.js';
import { type HelperCall, helpersIn, methodOf, readCall } from '../../testing/helpers.js';
import { throwing } from '../../testing/matchers.js';
import { mockedBy } from '../../testing/mocks.js';
import type { Claim } from '../../testing/model.js';
import { inner, noteStep, noteWords, skip } from '../../testing/place.js';
import { recordFrom } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { readAssertStatement } from '../../testing/statement.js';
import { TokenList } from '../../testing/token-list.js';
import { calledNames, chainOf, closerOf, opening, splitAt, type Tokens } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';
import { wrappedBy } from '../../testing/wrappers.js';

const TAKES_CONDITION = /^(skipif|xfail)$/;
const CATCHES_FAILURE = /^except (:|Exception\b|.{0,60}\b(Assertion\w*Error|Error|BaseException)\b)/;
const EXPECTS_ERROR = /^(raises|warns|deprecated_call|assertRaises\w*|assertWarns\w*)$/;
const COVERS_FAILURE = /^(AssertionError|(Base)?Exception)$/;
const ENTERING = ['__enter__', '__aenter__'];
const EXITING = ['__exit__', '__aexit__'];
const ASSERTION = /^(assert|self \. assert)/;

export const mockedNames = mockedBy({
  hint: /mock|patch|setattr|when|= lambda/i,
  replacements: [
    /\b(?:patch|setattr) \( "(?:[\w.]*\.)?(\w+) [,)]/g,
    /\bwhen \( \w+ (?:\) )?\. (\w+) \(/g,
    /(?:^| \. )(\w+) :?= (?:lambda|(?:Magic)?Mock \()/g,
  ],
  spies: { call: /^(object|setattr)$/, fake: /^(mock[A-Z]|returns|return_value|side_effect|lambda)/ },
});

/** The calls of these methods that a `with` statement makes, on classes of the tests. */
function protocolCallsIn(header: Tokens, methods: readonly string[], { names }: ReadingPlace): HelperCall[] {
  return calledNames(header).flatMap((name) =>
    methods.flatMap((method) => {
      const helper = methodOf(name, method, names);
      return helper ? { name, helper, args: [] } : [];
    }),
  );
}

/** A class of the tests is made and entered before the block, and most often gives itself as the name after `as`. */
function enterClasses(node: Node, header: Tokens, constructors: readonly HelperCall[], place: ReadingPlace): void {
  for (const call of [...constructors, ...protocolCallsIn(header, ENTERING, place)]) readCall(call, node, place);
  for (const item of splitAt(header.slice(header.indexOf('with') + 1, -1), [','])) {
    const [word, name] = item.slice(-2);
    if (word === 'as' && name && place.names.classOf(item[0] ?? '')) place.names.bind(name, item.slice(0, -2));
  }
}

/** A `with` statement can fake a function, suppress a failure or expect an error. */
export function readWith(node: Node, place: ReadingPlace): void {
  const { tokens } = place.file;
  const body = node.childForFieldName('body');
  const written = tokens.between(node.startIndex, body?.startIndex ?? 0);
  const header = place.names.expand(written);
  for (const name of mockedNames(header)) place.test?.mocks.push(name);
  noteWords(header, place);
  const expectations = header.flatMap((token, index) =>
    EXPECTS_ERROR.test(token) && !place.names.helperOf(token) ? index : [],
  );
  if (expectations.length === 0) {
    const swallows = header.includes('suppress') && header.some((token) => COVERS_FAILURE.test(token));
    const calls = helpersIn(written, place).filter(({ args }) => args);
    const constructors = calls.filter(({ name }) => place.names.classOf(name));
    const managers = calls.filter((call) => !constructors.includes(call));
    noteStep(written.slice(1, -1), place);
    enterClasses(node, header, constructors, place);
    const wrapped = managers.reduce((outer, { helper }) => wrappedBy(helper, outer, 'block'), place);
    read(body, swallows ? inner(place, { defect: 'swallowed' }) : wrapped);
    for (const manager of [...managers, ...protocolCallsIn(header, EXITING, place)]) readCall(manager, node, place);
    return;
  }
  const inside = body?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
  const last = inside.findLastIndex((each) => !ASSERTION.test(opening(tokens.of(each))));
  // Of several calls of one function, the first is taken to raise, and the block ends there.
  const calleeOf = (each: Node | undefined): string => opening(tokens.of(each)).split('(')[0] ?? '';
  const tries = inside.filter((each) => last >= 0 && calleeOf(each) === calleeOf(inside[last]));
  const raising = tries[0] ? inside.indexOf(tries[0]) : last;
  const errors = expectations.map((index) => header.slice(index + 1, closerOf(header, index + 1)));
  const claimsAbout = (subject: Tokens): Claim[] => errors.map((error) => throwing(subject, error));
  recordFrom(tokens.of(inside[raising]), claimsAbout, node, place);
  for (const each of tries.slice(1))
    recordFrom(tokens.of(each), claimsAbout, each, { ...place, defect: 'unreachable' });
  const endsThere = raising >= 0 && expectations.some((index) => header[index]?.toLowerCase().includes('raises'));
  const expectsFailure =
    errors.flat().includes('AssertionError') && (raising < 0 || tokens.of(inside[raising]).includes('assert'));
  const local = inner(place, { names: place.names, defect: expectsFailure ? 'swallowed' : place.defect });
  inside.forEach((each, index) => {
    if (endsThere && index > raising) local.defect = 'unreachable';
    read(each, local);
  });
}

/** pytest also takes a mark's condition as a text, which it runs as code. */
export function withConditionsAsCode(marks: Tokens, { file }: ReadingPlace): Tokens {
  return marks.flatMap((token, index) => {
    const isText = token.startsWith('"') && marks[index - 1] === '(' && TAKES_CONDITION.test(marks[index - 2] ?? '');
    const code = token.slice(1);
    const tree = isText ? parse('python', code) : undefined;
    try {
      return tree && !tree.rootNode.hasError ? TokenList.read(tree.rootNode, code, file.dialect.lexicon).all : token;
    } finally {
      tree?.delete();
    }
  });
}

/** pytest reads these two names of a module or a class. */
function readRunnerVariable({ targets: [name], held }: Assignment, place: ReadingPlace): void {
  if (name === '__test__' && isConstant(held, false)) skip(place, 'skipped');
  if (name !== 'pytestmark') return;
  if (held.includes('skip')) {
    skip(place, 'skipped');
    return;
  }
  const marks = held[0] === '[' ? splitAt(held.slice(1, -1), [',']) : [held];
  for (const mark of marks.filter((each) => each.some((token) => TAKES_CONDITION.test(token)))) {
    const code = withConditionsAsCode(mark, place);
    const { name = '', args } = chainOf(code).at(-1) ?? {};
    skip(place, 'conditional', args && TAKES_CONDITION.test(name) ? [name, ...args.flat()] : code);
  }
}

export const statements: Statements = {
  fails: /^raise\b|^(\w+ \. )*fail \(/,
  leaves: /^(return|continue|break)$/,
  isEmptyFalse: true,
  skips: /^(\w+ \. )+(skip|skipTest|xfail) \(|^raise (\w+ \. )?SkipTest/,
  skipsIf: /^(\w+ = )?(\w+ \. )*importorskip \(/,
  read: (node, tokens, place) => readAssertStatement(node, tokens, place),
  afterAssignment: readRunnerVariable,
  mockedNames,
  fateOfCalls(statement) {
    // `map` runs nothing until it is consumed.
    if (statement[0] === 'map' && statement[1] === '(' && closerOf(statement, 1) === statement.length - 1)
      return 'unreachable';
    return statement.includes('return_exceptions') ? 'swallowed' : undefined;
  },
  iterators: ['map'],
  // A coroutine that nobody awaits never runs. Only a helper is known to be one.
  isDeferred: () => false,
  isLazy: ({ node, file }) =>
    statementsIn(bodyOf(node), file).some(
      (each) => !each.type.endsWith('definition') && file.tokens.of(each).includes('yield'),
    ),
  fateUnderHandler: (handler) => (CATCHES_FAILURE.test(handler) ? 'swallowed' : 'runs'),
};
