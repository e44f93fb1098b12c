import type { Outline } from '../language.js';

const TYPE_ARGUMENTS = /<.*/s;

export const outline: Outline = {
  function: ['function_item', 'function_signature_item', 'macro_definition'],
  type: ['struct_item', 'enum_item', 'union_item', 'trait_item', 'impl_item', 'mod_item', 'type_item'],
  value: ['const_item', 'static_item'],
  nameOf(node) {
    if (node.type !== 'impl_item') return node.childForFieldName('name')?.text;
    const names = ['trait', 'type'].flatMap(
      (field) => node.childForFieldName(field)?.text.replace(TYPE_ARGUMENTS, '') ?? [],
    );
    return `impl ${names.join(' for ')}`;
  },
};
