import type { Node } from 'web-tree-sitter';
import { isConstant } from '../../testing/constants.js';
import { readContainer, readFunction, shareMocks } from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { isChecker, mentionsChecking } from '../../testing/fakes.js';
import { nameOf } from '../../testing/grammar.js';
import { helpersIn } from '../../testing/helpers.js';
import { type MarkReader, type Marks, readMarks, skipOn, tableMark } from '../../testing/marks.js';
import type { Test } from '../../testing/model.js';
import type { Helper } from '../../testing/names.js';
import { inner } from '../../testing/place.js';
import type { ReadingPlace, TokenizedFile } from '../../testing/scope.js';
import { chainOf, closerOf, literalsOf, splitAt, type Tokens } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';
import { mockedNames, withConditionsAsCode } from './statements.js';

const SKIP = /^(skip|todo|xfail|expectedFailure)$/;
const SKIP_IF = /^(skipif|skipIf|skipUnless|importorskip)$/;
const SKIPPED_ROW = ['skip', 'xfail'];
const LONGER_WORD = /^test[a-z]/;
const SET_UP = /^(asyncS|s)et[uU]p/;

/** Whether the arguments of `xfail` start with a condition. */
const isConditional = ([first]: readonly Tokens[]): boolean => !!first && first[1] !== '=' && !isConstant(first, true);

/** A row that is skipped on a condition, or may fail on one, stays a row. Its test has that condition. */
function parametersMark(written: Tokens = []): Partial<Marks> {
  const argumentsAt = (index: number): Tokens =>
    written[index + 1] === '(' ? written.slice(index + 2, closerOf(written, index + 1)) : [];
  const table = written.map((token, index) =>
    token === 'xfail' && isConditional(splitAt(argumentsAt(index), [','])) ? 'skipif' : token,
  );
  const conditions = table.flatMap((token, index) => (token === 'skipif' ? [[token, ...argumentsAt(index)]] : []));
  return { ...tableMark(table, SKIPPED_ROW), ...(conditions.length > 0 && { collection: 'conditional', conditions }) };
}

const readDecorator: MarkReader = ({ name, args }, mark) => {
  const [first, second] = args;
  if (name === 'usefixtures') return { fixtures: literalsOf(args.flat()) };
  if (name === 'fixture') return { isHook: mark.join(' ').includes('autouse = True') };
  if (name === 'xfail' && isConditional(args)) return { collection: 'conditional' };
  if (SKIP.test(name)) return { collection: 'skipped' };
  if (SKIP_IF.test(name)) return skipOn(first, { skipsIf: name !== 'skipUnless' });
  if (name === 'parametrize') return parametersMark(second);
  if (name === 'expand') return tableMark(first, SKIPPED_ROW);
  return { isTest: name === 'test', focused: name === 'only' };
};

/** The runner also collects a `testing_server`. One that only makes something is a helper all the same. */
function isNamedAsTest(node: Node, file: TokenizedFile): boolean {
  const name = nameOf(node);
  if (!LONGER_WORD.test(name)) return name.startsWith('test');
  return (
    isChecker(name, { file, node }) || !file.tokens.of(node).some((token) => token === 'return' || token === 'yield')
  );
}

function readDefinition(node: Node, decorators: readonly Tokens[], place: ReadingPlace): void {
  const name = nameOf(node);
  const expanded = decorators.map((each) => withConditionsAsCode(place.names.expand(each, Infinity), place));
  const marks = readMarks(expanded, place.marks, readDecorator);
  // Whatever it is called, a mark of pytest's only labels a test, and makes none.
  marks.names = expanded.flatMap((each) => {
    const names = chainOf(each).map((link) => link.name);
    return names.at(-2) === 'mark' ? [] : names.slice(-1);
  });
  marks.mocks = [...marks.mocks, ...decorators.flatMap(mockedNames)];
  if (node.type === 'class_definition') {
    if (!name.startsWith('Test') && !node.childForFieldName('superclasses')) marks.collection = 'uncollected';
    readContainer(node, marks, place);
  } else if (place.test) {
    // A function inside a test is run by the code under test, as a handler or a callback.
    const around = place.file.tokens.of(place.stack.at(-1));
    const isUsed = decorators.length > 0 || around.indexOf(name) !== around.lastIndexOf(name);
    read(
      node.childForFieldName('body'),
      inner(place, {
        returns: undefined,
        isInClosure: true,
        isInFake: !mentionsChecking(name),
        defect: isUsed ? place.defect : 'unreachable',
      }),
    );
  } else {
    const isTest = marks.isTest || (isNamedAsTest(node, place.file) && !decorators.flat().includes('fixture'));
    // A function among a decorator's arguments, as in a table of cases, wraps nothing.
    const wrappers = decorators.flatMap((each) =>
      helpersIn(each, place)
        .filter((call) => !each.slice(0, each.indexOf(call.name)).includes('('))
        .slice(0, 1),
    );
    const test = readFunction(node, { ...marks, isTest }, place, wrappers);
    if (SET_UP.test(name) || marks.isHook) shareMocks(test, place);
  }
}

const decorated = (node: Node): Node | null =>
  node.type === 'decorated_definition' ? node.childForFieldName('definition') : null;

export function readDecorated(node: Node, place: ReadingPlace): void {
  const decorators = node.namedChildren
    .filter(({ type }) => type === 'decorator')
    .map((each) => place.file.tokens.of(each).slice(1));
  const definition = decorated(node);
  if (definition) readDefinition(definition, decorators, place);
}

function tableOfFixture({ file, node }: Helper): Tokens {
  const decorators =
    node.parent && decorated(node.parent) ? file.tokens.between(node.parent.startIndex, node.startIndex) : [];
  const options = chainOf(decorators.slice(1)).at(-1)?.args ?? [];
  return options.find(([label]) => label === 'params')?.slice(2) ?? [];
}

/** Only the last function or class of a name is kept. */
function uncollectShadowed({ root }: TokenizedFile, tests: readonly Test[]): void {
  const classes = root.namedChildren.filter(({ type }) => type === 'class_definition');
  const lastClass = new Map(classes.map((node) => [`${nameOf(node)} `, node.startPosition.row]));
  const last = new Map(tests.map((test) => [test.fullName, test]));
  for (const test of tests) {
    const classStart = lastClass.get(test.fullName.slice(0, -test.name.length)) ?? 0;
    if (last.get(test.fullName) !== test || test.line <= classStart) test.collection = 'uncollected';
  }
}

export const declarations: Declarations = {
  read(node, _, place) {
    const isDefinition = node.type === 'function_definition' || node.type === 'class_definition';
    if (isDefinition) readDefinition(node, [], place);
    return isDefinition;
  },
  definitionIn: decorated,
  sharesMembers: true,
  tableOfFixture,
  canHideImport: (suite) => suite === '',
  finish: uncollectShadowed,
};
