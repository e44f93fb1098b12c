import type { Node } from 'web-tree-sitter';
import type { Outline } from '../language.js';

const TYPE_ARGUMENTS = /<.*/s;
const ITEM_KEYWORDS = ['fn', 'struct', 'enum', 'union', 'trait', 'impl', 'mod', 'type', 'const', 'static'];
/** The nodes on the way from the root to an item. What a macro holds inside a function is no item of the file. */
const ITEM_HOLDERS = ['mod_item', 'impl_item', 'trait_item', 'declaration_list', 'expression_statement', 'block'];

/** The outermost brackets that hold items, in macros such as `cfg_if!`. */
function itemsInMacros(root: Node): Node[] {
  const found: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { type } = node;
    if (type === 'token_tree' && node.children.some((token) => ITEM_KEYWORDS.includes(token.type))) found.push(node);
    else if (node === root || type === 'macro_invocation' || type === 'token_tree' || ITEM_HOLDERS.includes(type))
      for (const child of node.namedChildren) pending.push(child);
  }
  return found.reverse().filter((brackets) => brackets.firstChild?.type === '{');
}

/** `Stack` for `&mut list::Stack<T>`. */
function typeName(type: Node): string {
  const inner = type.childForFieldName('type') ?? type.childForFieldName('name');
  return (inner?.descendantsOfType(['type_identifier', 'primitive_type'])[0] ?? type).text;
}

export const outline: Outline = {
  function: ['function_item', 'function_signature_item', 'macro_definition'],
  type: ['struct_item', 'enum_item', 'union_item', 'trait_item', 'impl_item', 'mod_item', 'type_item'],
  value: ['const_item', 'static_item'],
  nameOf(node) {
    // In `lazy_static!`, the grammar takes the `ref` of `static ref NAME` for the name.
    if (node.type === 'static_item' && node.hasError)
      return node.descendantsOfType('identifier').find(({ text }) => text !== 'ref')?.text;
    if (node.type !== 'impl_item') return node.childForFieldName('name')?.text;
    const names = ['trait', 'type'].flatMap(
      (field) => node.childForFieldName(field)?.text.replace(TYPE_ARGUMENTS, '') ?? [],
    );
    return `impl ${names.join(' for ')}`;
  },
  decorators: ['attribute_item'],
  groupOf(node) {
    if (node.type === 'mod_item') return {};
    const type = node.type === 'impl_item' && node.childForFieldName('type');
    return type ? { owner: typeName(type) } : undefined;
  },
  isPrivate({ node }, holder) {
    const isOfTrait = holder?.type === 'trait_item' || holder?.childForFieldName('trait');
    return !isOfTrait && node.firstNamedChild?.type !== 'visibility_modifier';
  },
  unparsedCode: itemsInMacros,
};
