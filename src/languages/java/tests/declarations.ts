import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../platform/collections.js';
import { bindConstant, readContainer, readFunction, shareMocks } from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { nameOf } from '../../testing/grammar.js';
import { type MarkReader, type Marks, readMarks, skipOn, tableMark } from '../../testing/marks.js';
import { throwing } from '../../testing/matchers.js';
import type { ReadingPlace, TokenizedFile } from '../../testing/scope.js';
import { splitAt, type Tokens } from '../../testing/tokens.js';

const CSV_BORDER = /[,|]/;
const CSV_QUOTES = /^'|'$/g;
const TEST = /^(ParameterizedTest|RepeatedTest|TestFactory|Theory|Property)$/;
const SKIP_IF = /^(Disabled|Enabled)\w+$/;
const TABLE = /^(ValueSource|EnumSource|MethodSource)$/;
const SWITCHED_OFF = /AssertionError|enabled = false/;
const BASE_CLASS = /^Abstract|Base/;
const SET_UP = /^set[uU]p/;
const NO_TEST = /^(Before|After)[A-Z]|^static$/;

// Any link of a mark may ask this of the whole mark.
const switchesOff = memoizeWeakly((mark: Tokens) => SWITCHED_OFF.test(mark.join(' ')));
/** JUnit 3 knows a test by its name. */
const usesTestCase = memoizeWeakly(({ tokens }: TokenizedFile) => tokens.all.includes('TestCase'));
const usesTestNg = memoizeWeakly(({ tokens }: TokenizedFile) => tokens.all.includes('testng'));

const readAnnotation: MarkReader = ({ name, args }, mark) => {
  if (name === 'Test') {
    const claims = args[0]?.[0]?.startsWith('expected') ? [throwing([], args.flat())] : [];
    return { isTest: true, collection: switchesOff(mark) ? 'skipped' : 'runs', claims };
  }
  if (name === 'Disabled' || name === 'Ignore') return { collection: 'skipped' };
  if (SKIP_IF.test(name)) return skipOn(args[0], { skipsIf: true });
  if (TABLE.test(name)) return tableMark(args[0]);
  if (name !== 'CsvSource') return { isTest: TEST.test(name) };
  const { collection, rows } = tableMark(args.flat());
  return {
    collection,
    rows: rows.map((row) =>
      row.flatMap((text) => text.split(CSV_BORDER).map((cell) => cell.trim().replace(CSV_QUOTES, ''))),
    ),
  };
};

/** An annotation may name a table, or a method that supplies one. */
function expand(mark: Tokens, { names }: ReadingPlace): Tokens {
  const supplier = mark[0] === 'MethodSource' ? names.helperOf(mark[2]?.slice(1) ?? '') : undefined;
  const body = supplier?.file.tokens.of(supplier.node.childForFieldName('body')).slice(1, -1);
  return body ? ['MethodSource', '(', ...body, ')'] : names.expand(mark, Infinity);
}

function readClass(node: Node, modifiers: Tokens, marks: Marks, place: ReadingPlace): void {
  const isPlainInner = place.suite !== '' && !modifiers.includes('Nested') && !modifiers.includes('static');
  const isNeverRun = isPlainInner || (modifiers.includes('abstract') && !BASE_CLASS.test(nameOf(node)));
  readContainer(node, isNeverRun ? { ...marks, collection: 'uncollected' } : marks, place);
}

function modifiersOf(node: Node | null | undefined, { tokens }: TokenizedFile): Tokens {
  return node?.firstNamedChild?.type === 'modifiers' ? tokens.of(node.firstNamedChild) : [];
}

/** Whether a runner takes a method for a test although it has no mark of its own. */
function isUnmarkedTest(node: Node, modifiers: Tokens, { file }: ReadingPlace): boolean {
  if (usesTestCase(file) && nameOf(node).startsWith('test'))
    return node.childForFieldName('parameters')?.namedChildCount === 0;
  // TestNG runs the public methods of a class that is marked as a test.
  return (
    usesTestNg(file) &&
    modifiers.includes('public') &&
    !modifiers.some((token) => NO_TEST.test(token)) &&
    node.childForFieldName('type')?.type === 'void_type' &&
    modifiersOf(node.parent?.parent, file).includes('Test')
  );
}

function readMethod(node: Node, modifiers: Tokens, marks: Marks, place: ReadingPlace): void {
  const name = nameOf(node);
  const isTest = marks.isTest || isUnmarkedTest(node, modifiers, place);
  const collection = modifiers.includes('private') || modifiers.includes('static') ? 'uncollected' : marks.collection;
  const test = readFunction(node, { ...marks, isTest, collection }, place);
  if (SET_UP.test(name) || modifiers.some((token) => token.startsWith('Before'))) shareMocks(test, place);
}

export const declarations: Declarations = {
  read(node, _, place) {
    const role = place.file.dialect.syntax.roleOf(node);
    if (role !== 'container' && role !== 'function') return false;
    const modifiers = modifiersOf(node, place.file);
    const annotations = modifiers.includes('@') ? splitAt(modifiers, ['@']) : [];
    const marks = readMarks(
      annotations.map((each) => expand(each, place)),
      place.marks,
      readAnnotation,
    );
    (role === 'container' ? readClass : readMethod)(node, modifiers, marks, place);
    return true;
  },
  hoist(node, place) {
    if (node.type === 'field_declaration') bindConstant(node.childForFieldName('declarator') ?? node, place);
  },
  sharesMembers: true,
  canHideImport: (suite) => suite === '',
};
