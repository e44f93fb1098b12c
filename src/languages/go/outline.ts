import type { Outline } from '../language.js';

const CAPITAL_FIRST = /^\p{Lu}/u;

export const outline: Outline = {
  function: ['function_declaration', 'method_declaration'],
  type: ['type_spec', 'type_alias'],
  value: ['const_spec', 'var_spec'],
  receiverOf: (node) => node.childForFieldName('receiver')?.descendantsOfType('type_identifier')[0]?.text,
  isPrivate: ({ name }) => !CAPITAL_FIRST.test(name),
};
