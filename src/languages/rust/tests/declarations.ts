import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../platform/collections.js';
import { readCall } from '../../testing/assertions.js';
import { bindConstant, declareOpaqueTest, openTest, readContainer, readFunction } from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { nameOf } from '../../testing/grammar.js';
import { type MarkReader, type Marks, readMarks } from '../../testing/marks.js';
import { throwing } from '../../testing/matchers.js';
import { record } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { closersOf, isName, literalsOf, splitAt, type Tokens } from '../../testing/tokens.js';
import { ASSERTING_MACRO } from './macros.js';

const TEST = /^(test|rstest|wasm_bindgen_test)$/;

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
    const [macro, , name] = tokens;
    if (role === 'container') readContainer(node, marks(), place);
    else if (node.type === 'macro_definition' && !place.test) readMacro(node, tokens, marks(), place);
    else if (role === 'function') readFunction(node, marks(), place);
    else if (!place.test && macro?.endsWith('!') && isName(name))
      declareOpaqueTest({ name, node, marks: marks() }, tokens.slice(3), place);
    else return false;
    return true;
  },
  hoist(node, place) {
    if (node.type === 'const_item' || node.type === 'static_item') bindConstant(node, place);
  },
  sharesMembers: false,
  // A function of a test module comes before one from `use super::*`.
  canHideImport: () => true,
};
