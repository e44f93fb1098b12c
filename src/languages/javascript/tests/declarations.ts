import type { Node } from 'web-tree-sitter';
import { isConstant } from '../../testing/conditions.js';
import {
  declareOpaqueTest,
  openTest,
  readContainer,
  readFunction,
  readSuiteBody,
  shareMocks,
  underGuards,
} from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { closuresIn, nameOf } from '../../testing/grammar.js';
import { type MarkReader, type Marks, readMarks, skipOn, tableMark, worse } from '../../testing/marks.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { chainOf, closersOf, splitAt, type Tokens, unquoted, unwrap } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';

const SUITE_CALL = /^[fx]?(describe|context|suite)$/;
const TEST_CALL = /^[fx]?(it|test|specify)$/;
const HOOK = /^(before|after)(Each|All)?$/;
const SET_UP = /^set[uU]p/;
const SKIP = /^(skip|todo|fixme|fails|failing|ignore|xit|xtest|xdescribe|xcontext|xspecify)$/;
const FOCUS = /^(only|fit|fdescribe)$/;
const SKIPPING_OPTION = /^(skip|todo)$/;
const VARIABLE = /^(?!true)\w/;

const readModifier: MarkReader = ({ name, args: [first] }) => {
  if (SKIP.test(name)) return { collection: 'skipped' };
  if (name === 'skipIf' || name === 'runIf') return skipOn(first, { skipsIf: name === 'skipIf' });
  if (name === 'each' || name === 'for') return tableMark(first, ['skip']);
  return { focused: FOCUS.test(name) };
};

/** The modifiers before the call, as in `test.skip.each(rows)(...)`, and the options among its arguments. */
function marksOf(tokens: Tokens, args: readonly Tokens[], place: ReadingPlace): Marks {
  const closers = closersOf(tokens);
  const callAt = tokens.findIndex(
    (token, index) => token === '(' && (closers.get(index) ?? Infinity) >= tokens.length - 1,
  );
  const modifiers = [...tokens.slice(0, 1), ...place.names.expand(tokens.slice(1, callAt), Infinity)];
  const marks = readMarks([modifiers], place.marks, readModifier);
  const options = args.slice(1).find(([token]) => token === '{') ?? [];
  for (const [key = '', , ...value] of splitAt(options.slice(1, -1), [','])) {
    const isFixed = value.length === 1 && !VARIABLE.test(value[0] ?? '');
    if (SKIPPING_OPTION.test(key) && !isConstant(value, false))
      marks.collection = worse(marks.collection, isFixed ? 'skipped' : 'conditional');
    marks.focused ||= key === 'only';
  }
  return underGuards(marks, place);
}

function readTestCall(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  const [first = ''] = tokens;
  if (!SUITE_CALL.test(first) && !TEST_CALL.test(first) && !HOOK.test(first)) return false;
  const links = chainOf(tokens);
  const args = links.at(-1)?.args;
  if (!args || (place.test && !place.test.isHelper) || place.stack.length > 1) return false;
  const body = closuresIn(node, tokens, place.file).at(-1)?.childForFieldName('body');
  const name = unquoted(args[0]?.join(' ') ?? '');
  const marks = marksOf(tokens, args, place);
  if (SUITE_CALL.test(first) || links[1]?.name === 'describe') readSuiteBody(name, body, marks, place);
  else if (HOOK.test(first) || HOOK.test(links[1]?.name ?? '')) {
    const local = openTest({ name: first, node, marks, isHelper: true }, place);
    read(body, local);
    shareMocks(local.test, place);
    if (local.test?.collection === 'skipped') place.marks = { ...place.marks, collection: 'skipped' };
  } else {
    if (args.length === 1) marks.collection = worse(marks.collection, 'skipped');
    // A test may be given as the name of a function, or as a call that makes one.
    if (body) read(body, openTest({ name, node, marks }, place));
    else declareOpaqueTest({ name, node, marks }, args.slice(1).flat(), place);
  }
  return true;
}

const exported = (node: Node): Node | null =>
  node.type === 'export_statement' ? node.childForFieldName('declaration') : null;

export function readExport(node: Node, place: ReadingPlace): void {
  read(exported(node), place);
}

export const declarations: Declarations = {
  read(node, tokens, place) {
    if (node.type === 'class_declaration') readContainer(node, place.marks, place);
    else if (node.type === 'function_declaration') {
      const helper = readFunction(node, readMarks([], { ...place.marks, mocks: [...place.marks.mocks] }), place);
      if (SET_UP.test(nameOf(node))) shareMocks(helper, place);
    } else return readTestCall(node, unwrap(tokens), place);
    return true;
  },
  definitionIn: exported,
  sharesMembers: true,
  canHideImport: (suite) => suite === '',
};
