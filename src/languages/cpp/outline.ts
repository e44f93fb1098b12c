import type { Node } from 'web-tree-sitter';
import type { Outline } from '../language.js';

const REFERENCE_OR_PARAMETERS = /^&+\s*|(?<=\w)\(.*/gs;
const TEMPLATE_ARGUMENTS = /<.*/s;

function nameOf(node: Node): string | undefined {
  // Without a body, `struct point` only uses a type.
  if (node.type.endsWith('_specifier') && !node.childForFieldName('body')) return undefined;
  // A name is wrapped in one declarator for each pointer, array or parameter list.
  let declarator = node.childForFieldName('declarator');
  for (let inner = declarator; inner; inner = inner.childForFieldName('declarator')) declarator = inner;
  return (node.childForFieldName('name') ?? declarator)?.text.replace(REFERENCE_OR_PARAMETERS, '');
}

export const outline: Outline = {
  function: ['function_definition', 'preproc_function_def'],
  type: ['class_specifier', 'struct_specifier', 'enum_specifier', 'union_specifier', 'type_definition'],
  nameOf,
  decorators: ['template_parameter_list'],
  receiverOf: (node) => nameOf(node)?.split('::').at(-2)?.replace(TEMPLATE_ARGUMENTS, ''),
  isPrivate: ({ node }, holder) =>
    !holder && node.namedChildren.some((child) => child.type === 'storage_class_specifier' && child.text === 'static'),
};
