import type { Node } from 'web-tree-sitter';
import { titledCall } from '../conventions.js';
import type { Named, Outline } from '../language.js';

const ANONYMOUS_FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function'];
/** The nodes that give a function a name, each with the field that has it. */
const HOLDERS = new Map([
  ['variable_declarator', 'name'],
  ['assignment_expression', 'left'],
  ['pair', 'key'],
  ['field_definition', 'property'],
  ['public_field_definition', 'name'],
]);
/** The object in `Deno.test`, `t.test` and `test.describe`. */
const TEST_RUNNER = /^(Deno|t)\.(?=(it|test|specify|should|scenario)\b)|^test\.(?=(describe|context|suite)\b)/;

function named(node: Node, ancestors: readonly Node[]): Named | undefined {
  const [holder, call] = [ancestors.at(-1), ancestors.at(-2)];
  if (call && holder?.type === 'arguments') {
    const callee = call.childForFieldName('function')?.text ?? '';
    return titledCall(call, callee.replace(TEST_RUNNER, ''), node);
  }
  const field = holder && HOLDERS.get(holder.type);
  const label = field && holder.childForFieldName(field);
  return label ? { node: holder, name: label.text, kind: 'function' } : undefined;
}

function moduleValue(statement: Node): Named | undefined {
  const declaration = statement.type === 'export_statement' ? statement.childForFieldName('declaration') : statement;
  if (declaration?.type !== 'lexical_declaration' && declaration?.type !== 'variable_declaration') return undefined;
  const node = declaration.firstNamedChild;
  if (node?.type !== 'variable_declarator') return undefined;
  const label = node.childForFieldName('name');
  const value = node.childForFieldName('value');
  const isImport = value?.text.startsWith('require(');
  if (label?.type !== 'identifier' || isImport || ANONYMOUS_FUNCTIONS.includes(value?.type ?? '')) return undefined;
  return { node, name: label.text, kind: 'value' };
}

export const untypedOutline: Outline = {
  function: ['function_declaration', 'generator_function_declaration', 'method_definition'],
  type: ['class_declaration'],
  anonymous: { types: ANONYMOUS_FUNCTIONS, named },
  moduleValue,
};

export const typedOutline: Outline = {
  ...untypedOutline,
  type: [
    'class_declaration',
    'abstract_class_declaration',
    'interface_declaration',
    'enum_declaration',
    'type_alias_declaration',
    'internal_module',
  ],
};
