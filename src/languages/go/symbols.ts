import type { Node } from 'web-tree-sitter';
import { field, isField, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Mention, MentionRole, SymbolReader } from '../symbols/reader.js';
import {
  type Expression,
  elementOf,
  listOf,
  memberOf,
  nameAt,
  OUTSIDE,
  resultOf,
  typeNameAt,
} from '../symbols/terms.js';
import { calls } from './symbols-calls.js';
import { modulesOf } from './symbols-modules.js';
import { hasImportOfUnknownName, scopeOf, shapeOf, typesIn } from './symbols-scopes.js';

/** Builtin functions whose result has the type of their first argument. */
const PASSING = wordsOf('new make append');
const NAMING = wordsOf(`function_declaration method_declaration method_elem type_spec type_alias field_declaration`);
const LISTING = wordsOf(
  'var_spec const_spec parameter_declaration variadic_parameter_declaration type_parameter_declaration',
);
const DECLARING_LEFT = wordsOf('short_var_declaration range_clause');
const DEFINING = /^(func |type |var |const |(var |const |\t)(\w+, )+)$/;
const RECEIVER = /^func \([^()]*\) $/;
/** In a group or a type: `Name = 1`, `Name Type` or a bare `Name`, and not a statement such as `name := 1`. */
const GROUPED = /^($|,| +[\w*[=/`<])/;
/** A method of an interface, which a call of a function can look like. */
const METHOD_ELEMENT = /^\((\)|\w+(, \w+)* [\w*[.]|[^()]*\) [\w*[(])/;

function termOf(node: Node): Expression {
  switch (node.type) {
    case 'identifier':
    case 'package_identifier':
      return nameAt(node);
    case 'type_identifier':
      return typeNameAt(node);
    case 'selector_expression':
      return memberOf(field(node, 'operand'), field(node, 'field')?.text ?? '');
    case 'qualified_type':
      return memberOf(field(node, 'package'), field(node, 'name')?.text ?? '');
    case 'call_expression': {
      const callee = field(node, 'function');
      return PASSING.has(callee?.text ?? '') ? partsOf(field(node, 'arguments'))[0] : resultOf(callee);
    }
    case 'composite_literal':
    case 'type_assertion_expression':
    case 'type_conversion_expression':
    case 'type_instantiation_expression':
    case 'generic_type':
    case 'parameter_declaration':
      return field(node, 'type');
    case 'variadic_parameter_declaration':
      return listOf(field(node, 'type'));
    case 'pointer_type':
    case 'parenthesized_type':
    case 'parenthesized_expression':
    case 'type_constraint':
    case 'type_elem':
      return node.firstNamedChild;
    case 'unary_expression':
      return node.firstChild?.type === '<-' ? elementOf(field(node, 'operand')) : field(node, 'operand');
    case 'slice_expression':
      return field(node, 'operand');
    case 'index_expression':
      return elementOf(field(node, 'operand'));
    case 'slice_type':
    case 'array_type':
    case 'implicit_length_array_type':
      return listOf(field(node, 'element'));
    case 'map_type':
    case 'channel_type':
      return listOf(field(node, 'value'));
    case 'struct_type':
    case 'interface_type':
      return shapeOf(node);
    case 'function_declaration':
    case 'method_declaration':
    case 'method_elem':
    case 'function_type':
    case 'func_literal':
      return { is: 'signature', result: (position) => typesIn(field(node, 'result'))[position] };
    default:
      return node.type.endsWith('_literal') ? OUTSIDE : undefined;
  }
}

/** The type of the literal whose braces come first among these ancestors. Inside another literal, it may be left out. */
function literalType(ancestors: readonly Node[]): Expression {
  const braces = ancestors.findIndex(({ type }) => type === 'literal_value');
  const holder = ancestors[braces + 1];
  if (braces < 0 || holder?.type === 'composite_literal') return field(holder, 'type');
  return elementOf(literalType(ancestors.slice(braces + 1)));
}

function roleOf(node: Node, [parent, above]: readonly Node[]): MentionRole {
  if (parent?.type === 'call_expression' && isField(parent, 'function', node)) return 'call';
  if (parent?.type === 'inc_statement' || parent?.type === 'dec_statement') return 'write';
  return parent && above?.type === 'assignment_statement' && isField(above, 'left', parent) ? 'write' : 'read';
}

function mentionAt(name: Node, ancestors: readonly Node[]): Mention | undefined {
  const [parent, above] = ancestors;
  if (!parent || (NAMING.has(parent.type) && name.type === 'field_identifier')) return undefined;
  if (NAMING.has(parent.type) && isField(parent, 'name', name)) return undefined;
  if (above?.type === 'type_switch_statement' && isField(above, 'alias', parent)) return undefined;
  if (name.type === 'package_identifier')
    return parent.type === 'qualified_type' ? { role: 'type', means: name } : undefined;
  // The grammar reads `f[T](a)` as a conversion, but `f` may be a function.
  if (parent.type === 'generic_type' && above?.type === 'type_conversion_expression')
    return { role: 'call', means: nameAt(name) };
  if (name.type === 'type_identifier') return { role: 'type', means: parent.type === 'qualified_type' ? parent : name };
  if (name.type === 'field_identifier') return { role: roleOf(parent, ancestors.slice(1)), means: termOf(parent) };
  if (LISTING.has(parent.type) || (DECLARING_LEFT.has(above?.type ?? '') && isField(above, 'left', parent)))
    return undefined;
  if (above?.type === 'keyed_element' && above.firstNamedChild?.id === parent.id) {
    const type = literalType(ancestors);
    const isMap = type && !('is' in type) && (type.type === 'map_type' || field(type, 'element'));
    return isMap ? { role: 'read', means: name } : { role: 'write', means: memberOf(type, name.text) };
  }
  return { role: roleOf(name, ancestors), means: name };
}

export const reader: SymbolReader = {
  names: wordsOf('identifier type_identifier field_identifier package_identifier'),
  mentionAt,
  scopes: wordsOf(`function_declaration method_declaration func_literal type_spec block if_statement for_statement
    expression_switch_statement type_switch_statement expression_case type_case default_case communication_case`),
  scopeOf,
  termOf,
  modulesOf,
  calls,
  mayDeclare: (before, after) =>
    before === '\t'
      ? GROUPED.test(after) || METHOD_ELEMENT.test(after)
      : DEFINING.test(before) || RECEIVER.test(before),
  builtinMembers: wordsOf('Error String Close Read Write Len Lock Unlock Get Set Add Done Err Name Run'),
  builtins: wordsOf('any clear comparable max min'),
  undeclared: 'outside',
  globals: { mayHave: (_name, root, _path, project) => hasImportOfUnknownName(root, project) },
  declaresAllFields: true,
  implementsSilently: true,
};
