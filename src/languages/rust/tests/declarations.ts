import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../platform/collections.js';
import { parse } from '../../syntax/parser.js';
import { readCall } from '../../testing/assertions.js';
import { bindConstant, declareOpaqueTest, openTest, readContainer, readFunction } from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { holdsSource, nameOf } from '../../testing/grammar.js';
import { type MarkReader, type Marks, readMarks, worse } from '../../testing/marks.js';
import { throwing } from '../../testing/matchers.js';
import { inner } from '../../testing/place.js';
import { record } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { closersOf, isName, literalsOf, opening, splitAt, type Tokens } from '../../testing/tokens.js';
import { readBlock } from '../../testing/walk.js';
import { isBesideTests } from './files.js';
import { ASSERTING_MACRO } from './macros.js';

const TEST = /^(test|rstest|wasm_bindgen_test)$/;
const OF_TESTS = /test|assert|quickcheck/;
/** A macro that holds such an item, as `thread_local!` does, makes no test. */
const DECLARES_DATA = /^(pub (\( \w+ \) )?)?(static|const|struct|enum|type) (?!fn)\w/;
const CHARACTERS_PER_TOKEN = 100;

// Any link of a mark may ask this of the whole mark.
const saysIgnore = memoizeWeakly((mark: Tokens) => mark.includes('ignore'));

const readMark: MarkReader = ({ name, args }, mark) => {
  if (name === 'ignore') return { collection: 'skipped' };
  if (name === 'cfg_attr') return { collection: saysIgnore(mark) ? 'conditional' : 'runs' };
  if (name === 'cfg') return { collection: args.flat().join() === 'test' ? 'runs' : 'conditional' };
  if (name === 'case' || name === 'test_case') return { isTest: name === 'test_case', rows: [literalsOf(args.flat())] };
  if (name === 'should_panic') return { claims: [throwing([], args.flat())] };
  return { isTest: TEST.test(name) };
};

/** A template only lends its cases, and a function that applies one is a test. */
function withTemplates(marks: Marks, { file, suite }: ReadingPlace): Marks {
  if (marks.names?.includes('template')) return { ...marks, isTest: false };
  const isAmongTests = !holdsSource(file) || OF_TESTS.test(suite);
  return isAmongTests && marks.names?.includes('apply') ? { ...marks, isTest: true } : marks;
}

function markIn(attribute: Node, place: ReadingPlace): Tokens {
  const tokens = place.file.tokens.of(attribute);
  return tokens.slice(tokens.indexOf('[') + 1, -1);
}

export function readAttribute(node: Node, place: ReadingPlace): void {
  place.reading.pendingMarks.push(markIn(node, place));
}

/** An item that holds no test still takes the attributes above it, which would otherwise fall to the next item. */
export function passOverItem(_: Node, place: ReadingPlace): void {
  place.reading.pendingMarks.length = 0;
}

export function readInnerAttribute(node: Node, place: ReadingPlace): void {
  place.marks = readMarks([markIn(node, place)], place.marks, readMark);
}

/** A macro has no statements, so its assertions are picked from its tokens. */
function readMacro(node: Node, tokens: Tokens, marks: Marks, place: ReadingPlace): void {
  const local = openTest({ name: nameOf(node), node, marks, isHelper: true }, place);
  const closers = closersOf(tokens);
  tokens.forEach((name, index) => {
    if (!ASSERTING_MACRO.test(name)) return;
    const args = splitAt(tokens.slice(index + 2, closers.get(index + 1)), [',']);
    record(readCall(name, args), node, local);
  });
}

/** Reads the tests that a macro wraps. False unless it holds plain items, of which one is marked as a test. */
function readWrapped(node: Node, tokens: Tokens, marks: Marks, place: ReadingPlace): boolean {
  const isMarked = tokens.some((token, index) => TEST.test(token) && tokens[index + 1] === ']');
  const body = isMarked ? node.descendantsOfType('token_tree')[0] : undefined;
  if (!body) return false;
  // The grammar leaves a macro's body as tokens. The padding keeps each offset and line where it is in the file.
  const { row } = body.startPosition;
  place.reading.budget.spendTokens(Math.ceil(body.endIndex / CHARACTERS_PER_TOKEN));
  const tree = parse('rust', '\n'.repeat(row).padEnd(body.startIndex + 1) + body.text.slice(1, -1));
  try {
    if (!tree || tree.rootNode.hasError) return false;
    // Only the macro knows whether it keeps its items, so it stands as an open question.
    const conditions = [...marks.conditions, [tokens[0]?.slice(0, -1) ?? '', '?']];
    const own = { ...marks, collection: worse(marks.collection, 'conditional'), conditions };
    // The names of an inner place end with it, so none outlives the tree.
    readBlock(tree.rootNode.namedChildren, inner(place, { marks: own }));
    return true;
  } finally {
    tree?.delete();
  }
}

export const declarations: Declarations = {
  read(node, tokens, place) {
    const attributes = place.reading.pendingMarks.splice(0);
    const marks = (): Marks =>
      readMarks(
        attributes.map((mark) => place.names.expand(mark, Infinity)),
        place.marks,
        readMark,
      );
    const role = place.file.dialect.syntax.roleOf(node);
    const [macro = '', , name] = tokens;
    if (role === 'container') readContainer(node, marks(), place);
    else if (node.type === 'macro_definition' && !place.test) readMacro(node, tokens, marks(), place);
    else if (role === 'function') readFunction(node, withTemplates(marks(), place), place);
    else if (place.test || !macro.endsWith('!')) return false;
    else if (!readWrapped(node, tokens, marks(), place)) {
      if (!isName(name) || DECLARES_DATA.test(opening(tokens, 2))) return false;
      const isOfTests = [macro, place.suite, ...attributes.flat()].some((word) => OF_TESTS.test(word));
      if (isOfTests || !holdsSource(place.file) || !isBesideTests(node, place.file))
        declareOpaqueTest({ name, node, marks: marks() }, tokens.slice(3), place);
    }
    return true;
  },
  hoist(node, place) {
    if (node.type === 'const_item' || node.type === 'static_item') bindConstant(node, place);
  },
  sharesMembers: false,
  // A function of a test module comes before one from `use super::*`.
  canHideImport: () => true,
};
