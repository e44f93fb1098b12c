import type { Node } from 'web-tree-sitter';
import type { Lexicon, Spelling } from '../../testing/token-list.js';

const dropped = (start: number, end: number): Spelling => ({ start, end, tokens: [] });

/** Types change no result, and their angle brackets would end a chain of calls. */
function withoutTypes(root: Node): Spelling[] {
  if (!root.tree.language.idForNodeType('type_arguments', true)) return [];
  return root.descendantsOfType(['type_arguments', 'non_null_expression']).flatMap((node) => {
    const { startIndex, endIndex } = node;
    if (node.type === 'non_null_expression') return dropped(endIndex - 1, endIndex);
    const args = node.nextSibling;
    // In a test of types, as in `toEqualTypeOf<T>()`, the type is the argument.
    if (args?.type !== 'arguments' || args.namedChildCount > 0 || node.parent?.type !== 'call_expression')
      return dropped(startIndex, endIndex);
    return [{ start: startIndex, end: startIndex + 1, tokens: ['('] }, dropped(endIndex - 1, args.endIndex - 1)];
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
