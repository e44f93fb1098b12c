import type { Outline } from '../language.js';

export const outline: Outline = {
  function: ['function_definition'],
  type: ['class_definition'],
  moduleValue(statement) {
    const node = statement.type === 'expression_statement' ? statement.firstNamedChild : undefined;
    if (node?.type !== 'assignment') return undefined;
    const label = node.childForFieldName('left');
    return label?.type === 'identifier' ? { node, name: label.text, kind: 'value' } : undefined;
  },
  decorators: ['decorator'],
  isPrivate: ({ name }) => name.startsWith('_') && !name.endsWith('__'),
  bodyOpensBelow: true,
  docstringOf(body) {
    const opening = body.firstNamedChild?.firstNamedChild;
    return opening?.type === 'string' ? opening : undefined;
  },
};
