import type { Outline } from '../language.js';
import { hasModifier } from '../syntax/modifiers.js';

const BODIES = ['function_body', 'class_body', 'enum_class_body', 'block'];
const KEYWORD_NAMES = new Map([
  ['secondary_constructor', 'constructor'],
  ['anonymous_initializer', 'init'],
]);

export const outline: Outline = {
  function: ['function_declaration', ...KEYWORD_NAMES.keys()],
  // A companion object is left out, since its members are used as those of its class.
  type: ['class_declaration', 'object_declaration', 'type_alias'],
  value: ['property_declaration'],
  nameOf(node) {
    if (node.type === 'property_declaration')
      return node.namedChildren.find(({ type }) => type === 'variable_declaration')?.firstNamedChild?.text;
    return KEYWORD_NAMES.get(node.type) ?? node.childForFieldName(node.type === 'type_alias' ? 'type' : 'name')?.text;
  },
  // At the top level, the grammar may read `@Suppress("x")` as an expression of its own.
  decorators: ['annotated_expression'],
  isPrivate: ({ node }) => hasModifier(node, 'private'),
  bodyOf: (node) => node.namedChildren.find(({ type }) => BODIES.includes(type)),
};
