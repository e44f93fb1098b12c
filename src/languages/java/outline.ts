import type { Node } from 'web-tree-sitter';
import type { Outline } from '../language.js';
import { hasModifier } from '../syntax/modifiers.js';

const FUNCTIONS = ['method_declaration', 'constructor_declaration'];
const TYPES = [
  'class_declaration',
  'interface_declaration',
  'enum_declaration',
  'record_declaration',
  'annotation_type_declaration',
];
const FIELDS = ['variable_declarator', 'enum_constant'];

/** A method of a class without a name goes by the field or the enum constant that holds the class: `Adapters.URI`. */
function receiverOf(node: Node): string | undefined {
  let field: string | undefined;
  for (let above = node.parent; above && !FUNCTIONS.includes(above.type); above = above.parent) {
    if (TYPES.includes(above.type)) return field && `${above.childForFieldName('name')?.text}.${field}`;
    if (FIELDS.includes(above.type)) field = above.childForFieldName('name')?.text;
  }
  return undefined;
}

export const outline: Outline = {
  function: FUNCTIONS,
  type: TYPES,
  receiverOf,
  isPrivate: ({ node }) => hasModifier(node, 'private'),
};
