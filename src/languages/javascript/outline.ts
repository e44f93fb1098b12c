import type { Node } from 'web-tree-sitter';
import { titledCall } from '../conventions.js';
import type { Named, Outline } from '../language.js';
import { hasModifier } from '../syntax/modifiers.js';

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

const COMMON_JS_EXPORT = /^(module\.)?exports\b/;

/** The names that a declaration declares, or that an exported expression or list hands on. */
function namesIn(exported: Node): string[] {
  const own = exported.childForFieldName('name');
  if (own) return [own.text];
  if (exported.type === 'identifier') return [exported.text];
  return exported.namedChildren.flatMap((part) => {
    if (part.type === 'shorthand_property_identifier') return part.text;
    const fields = ['name', 'key', 'value'].map((field) => part.childForFieldName(field));
    return fields.flatMap((field) => (field?.type.endsWith('identifier') ? field.text : []));
  });
}

function exportsOf(statement: Node): string[] {
  if (statement.type === 'export_statement') return statement.namedChildren.flatMap(namesIn);
  const assignment = statement.type === 'expression_statement' ? statement.firstNamedChild : undefined;
  const [target, value] = ['left', 'right'].map((field) => assignment?.childForFieldName(field));
  return target && value && COMMON_JS_EXPORT.test(target.text) ? [target.text, ...namesIn(value)] : [];
}

export const untypedOutline: Outline = {
  function: ['function_declaration', 'generator_function_declaration', 'method_definition'],
  type: ['class_declaration'],
  anonymous: { types: ANONYMOUS_FUNCTIONS, named },
  moduleValue,
  decorators: ['decorator'],
  exportedNames: (root) => new Set(root.namedChildren.flatMap(exportsOf)),
  isPrivate: ({ node, name }, holder) => holder !== undefined && (name.startsWith('#') || hasModifier(node, 'private')),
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
