import type { Node } from 'web-tree-sitter';
import type { Lexicon, Spelling } from '../../testing/token-list.js';

const spelled = (start: number, end: number, ...tokens: string[]): Spelling => ({ start, end, tokens });
const dropped = (start: number, end: number): Spelling => spelled(start, end);

const TYPE_EQUALITY = /^(Type|Is)?Equals?$/;
const BETWEEN_SIDES = [')', '.', 'toEqualTypeOf', '('];

/** `expectType<T>(x)` and `expectType<TypeEqual<A, B>>(true)`, as the same is said with `expectTypeOf`. */
function asExpectTypeOf(call: Node, types: Node, args: Node): Spelling[] {
  const type = types.firstNamedChild;
  const [left, right] = type?.childForFieldName('type_arguments')?.namedChildren ?? [];
  const isEquality = TYPE_EQUALITY.test(type?.childForFieldName('name')?.text ?? '');
  if (left && right && isEquality && args.firstNamedChild?.type === 'true')
    return [
      spelled(call.startIndex, left.startIndex, 'expectTypeOf', '('),
      spelled(left.endIndex, right.startIndex, ...BETWEEN_SIDES),
      spelled(right.endIndex, call.endIndex, ')'),
    ];
  return [
    spelled(call.startIndex, types.startIndex + 1, 'expectTypeOf', '('),
    spelled(types.endIndex - 1, args.startIndex + 1, ...BETWEEN_SIDES),
  ];
}

/** Types change no result, and their angle brackets would end a chain of calls. */
function withoutTypes(root: Node): Spelling[] {
  if (!root.tree.language.idForNodeType('type_arguments', true)) return [];
  let endOfType = 0;
  return root.descendantsOfType(['type_arguments', 'type_alias_declaration', 'non_null_expression']).flatMap((node) => {
    const { startIndex, endIndex } = node;
    if (node.type === 'non_null_expression') return dropped(endIndex - 1, endIndex);
    // Inside a type that may be under test, they tell one type from another.
    if (startIndex < endOfType) return [spelled(startIndex, startIndex + 1, '['), spelled(endIndex - 1, endIndex, ']')];
    endOfType = endIndex;
    if (node.type === 'type_alias_declaration') return [];
    const [call, args] = [node.parent, node.nextSibling];
    if (args?.namedChildCount === 1 && call?.childForFieldName('function')?.text === 'expectType')
      return asExpectTypeOf(call, node, args);
    // In a test of types, as in `toEqualTypeOf<T>()`, the type is the argument.
    if (args?.type !== 'arguments' || args.namedChildCount > 0 || call?.type !== 'call_expression')
      return dropped(startIndex, endIndex);
    return [spelled(startIndex, startIndex + 1, '('), dropped(endIndex - 1, args.endIndex - 1)];
  });
}

/** `{ total }` as `{ total: total }`, so that the key stays where the name is replaced by what it holds. */
const withKeys = (root: Node): Spelling[] =>
  root
    .descendantsOfType('shorthand_property_identifier')
    .map(({ startIndex: start, endIndex: end, text }) => ({ start, end, tokens: [text, ':', text] }));

export const lexicon: Lexicon = {
  strings: ['string', 'template_string', 'regex'],
  comments: ['comment'],
  prose: ['jsx_text'],
  respell: (root) => [...withoutTypes(root), ...withKeys(root)],
};
