import type { Node } from 'web-tree-sitter';
import { readContainer, readFunction, readSuiteBody, shareMocks } from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { closuresIn, nameOf } from '../../testing/grammar.js';
import { type MarkReader, type Marks, readMarks, tableMark } from '../../testing/marks.js';
import { throwing } from '../../testing/matchers.js';
import { skip } from '../../testing/place.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { readStatement } from '../../testing/statement.js';
import { CELL_BORDER } from '../../testing/tables.js';
import { findOutside, splitAt, type Tokens, unquoted } from '../../testing/tokens.js';
import { defineFunction, read } from '../../testing/walk.js';
import { withFields } from './fields.js';
import { readKotestCall } from './kotest.js';

const TEST = /^(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory)$/;
const SKIP = /^(Disabled|Ignored?)$/;
const SKIP_IF = /^(Disabled|Enabled|Ignore)[A-Z]\w*$/;
const SET_UP = /@Before(Each|All|Test|Class)?\b/;

const childOf = (node: Node, type: string): Node | undefined => node.namedChildren.find((each) => each.type === type);

const isSetUp = (member: Node): boolean =>
  member.type === 'function_declaration' && SET_UP.test(childOf(member, 'modifiers')?.text ?? '');

const annotationReader =
  ({ names }: ReadingPlace): MarkReader =>
  ({ name, args }) => {
    const [first = []] = args;
    if (name === 'Test' && first[0] === 'expected') {
      const isFailure = first.includes('AssertionError');
      return { isTest: true, collection: isFailure ? 'skipped' : 'runs', claims: [throwing([], first)] };
    }
    if (SKIP.test(name)) return { collection: 'skipped' };
    if (SKIP_IF.test(name)) return { collection: 'conditional' };
    if (name === 'ValueSource' || name === 'EnumSource') return tableMark(names.expand(args.flat()));
    if (name === 'CsvSource') {
      const lines = args.flat().filter((token) => token.startsWith('"'));
      return { rows: lines.map((line) => unquoted(line).split(CELL_BORDER).filter(Boolean)) };
    }
    if (name !== 'MethodSource') return { isTest: TEST.test(name) };
    const supplier = names.helperOf(unquoted(first.at(-1) ?? ''));
    const body = supplier?.file.tokens.of(supplier.node.childForFieldName('body')) ?? [];
    return tableMark(body[0] === '{' ? body.slice(1, -1) : body);
  };

function marksOf(node: Node, place: ReadingPlace): Marks {
  const annotations = childOf(node, 'modifiers')?.namedChildren.filter(({ type }) => type === 'annotation') ?? [];
  const marks = annotations.flatMap((each) => {
    const tokens = place.file.tokens.of(each).slice(1);
    // `@[Test Slow]` holds several.
    return tokens[0] === '[' ? each.namedChildren.map((inner) => place.file.tokens.of(inner)) : [tokens];
  });
  return readMarks([...place.reading.pendingMarks.splice(0), ...marks], place.marks, annotationReader(place));
}

const modifiersOf = (node: Node, { file }: ReadingPlace): Tokens => file.tokens.of(childOf(node, 'modifiers'));

function readClass(node: Node, place: ReadingPlace): void {
  const modifiers = modifiersOf(node, place);
  const own = marksOf(node, place);
  const isNeverRun = modifiers.includes('inner') && !modifiers.includes('Nested');
  const marks: Marks = isNeverRun ? { ...own, collection: 'uncollected' } : own;
  // A spec of Kotest's may hand its tests to the constructor that it calls.
  const [lambda] = childOf(node, 'delegation_specifiers')?.descendantsOfType('lambda_literal') ?? [];
  if (lambda && !place.test) readSuiteBody(nameOf(node), lambda, marks, place);
  readContainer(node, marks, place);
}

function readMethod(node: Node, place: ReadingPlace): void {
  const marks = marksOf(node, place);
  const isHidden = marks.isTest && modifiersOf(node, place).includes('private');
  const test = readFunction(node, isHidden ? { ...marks, collection: 'uncollected' } : marks, place);
  if (!test || !isSetUp(node)) return;
  shareMocks(test, place);
  skip(place, test.collection, test.conditions.flat());
}

/**
 * Outside a class, the grammar may take annotations for an expression of their own, or take them and the whole class
 * that follows for one.
 */
function readAnnotated(node: Node, place: ReadingPlace): void {
  let annotated = node;
  while (annotated.type === 'annotated_expression' && annotated.lastNamedChild) annotated = annotated.lastNamedChild;
  const isDetached = annotated.type === 'parenthesized_expression';
  const { tokens } = place.file;
  const annotations = tokens.between(node.startIndex, isDetached ? node.endIndex : annotated.startIndex);
  const own = tokens.of(annotated);
  const [keyword] = findOutside(own, ['class']).filter((index) => own[index - 1] !== '::');
  if (place.test || (!isDetached && keyword === undefined)) {
    read(annotated, place);
    return;
  }
  for (const each of splitAt(annotations, ['@'])) place.reading.pendingMarks.push(each);
  if (keyword === undefined || isDetached) return;
  const marks = marksOf(node, place);
  for (const body of closuresIn(annotated, own, place.file)) readSuiteBody(own[keyword + 1] ?? '', body, marks, place);
}

/** What a companion holds is in reach in its class. */
function hoist(node: Node, place: ReadingPlace): void {
  if (place.test) return;
  for (const member of node.type === 'companion_object' ? (childOf(node, 'class_body')?.namedChildren ?? []) : []) {
    defineFunction(withFields(member), place);
    hoist(member, place);
  }
  const tokens = node.type === 'property_declaration' ? place.file.tokens.of(node) : [];
  const [[keyword = -1], [equals = -1]] = [findOutside(tokens, ['val']), findOutside(tokens, ['='])];
  if (keyword >= 0 && equals > keyword)
    place.names.bind(tokens[keyword + 1] ?? '', place.names.expand(tokens.slice(equals + 1)));
}

export const declarations: Declarations = {
  read(plain, tokens, place) {
    const node = withFields(plain);
    const role = place.file.dialect.syntax.roleOf(node);
    if (role === 'container') readClass(node, place);
    else if (role === 'function') readMethod(node, place);
    else if (node.type === 'annotated_expression') readAnnotated(node, place);
    else if (!readKotestCall(node, tokens, place)) readStatement(node, tokens, place);
    return true;
  },
  definitionIn: withFields,
  hoist,
  sharesMembers: true,
  canHideImport: () => false,
};
