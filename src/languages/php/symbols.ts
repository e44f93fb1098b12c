import type { Node } from 'web-tree-sitter';
import { dottedPackages } from '../symbols/dotted-packages.js';
import { childOfType, field, partsOf, wordsOf } from '../symbols/nodes.js';
import { firstPart, importedAs, itself, lastPart, type TypeRule, type VariableRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { type Expression, moduleAt, nameAt, OUTSIDE } from '../symbols/terms.js';

const NAMESPACE_LINE = /^namespace ([\w\\]+)/m;
const BASE_CLAUSES = wordsOf('base_clause class_interface_clause');
const KEYWORD = /\b(class|interface|trait|enum|function|const) $|\b(public|protected|private) [^(=]{0,60}\$$/;

const namespaceAt = (prefix: Node | undefined): Expression =>
  moduleAt((prefix?.text ?? '').split('\\').filter(Boolean).join('.'));
/** A variable's name is read without its `$`, as a property's is written. */
const variableIn = (node: Node | undefined): Node[] => (node?.type === 'variable_name' ? partsOf(node) : []);

const type: TypeRule = {
  bases(node) {
    const traits = partsOf(field(node, 'body')).filter((part) => part.type === 'use_declaration');
    return [...partsOf(node).filter((part) => BASE_CLAUSES.has(part.type)), ...traits].flatMap(partsOf);
  },
};
const parameter: VariableRule = {
  name: (node) => variableIn(field(node, 'name')),
  holds: (node) => field(node, 'type'),
};

export const reader = tableReader({
  names: wordsOf('name'),
  types: {
    class_declaration: type,
    interface_declaration: type,
    trait_declaration: type,
    enum_declaration: type,
    anonymous_class: type,
  },
  functions: {
    function_definition: { returns: 'return_type' },
    method_declaration: { returns: 'return_type', constructs: (name) => name === '__construct' },
  },
  variables: {
    property_declaration: {
      ...parameter,
      name: (node) => partsOf(node).flatMap((part) => variableIn(field(part, 'name'))),
    },
    const_declaration: { name: (node) => childOfType(node, 'const_element')?.firstNamedChild },
    enum_case: {},
    simple_parameter: parameter,
    property_promotion_parameter: parameter,
    assignment_expression: { name: (node) => variableIn(field(node, 'left')), holds: (node) => field(node, 'right') },
  },
  imports: {
    namespace_name: () => ({}),
    namespace_use_declaration: (node) => ({
      declarations: node.descendantsOfType('namespace_use_clause').flatMap((clause) => {
        const path = clause.firstNamedChild;
        const last = path?.lastNamedChild ?? path;
        const prefix = childOfType(path, 'namespace_name') ?? childOfType(node, 'namespace_name');
        return last ? importedAs(field(clause, 'alias') ?? last, namespaceAt(prefix), last.text) : [];
      }),
    }),
  },
  groups: wordsOf('declaration_list enum_declaration_list namespace_definition compound_statement if_statement'),
  accesses: {
    member_call_expression: ['object', 'name'],
    nullsafe_member_call_expression: ['object', 'name'],
    member_access_expression: ['object', 'name'],
    nullsafe_member_access_expression: ['object', 'name'],
    scoped_call_expression: ['scope', 'name'],
    class_constant_access_expression: [firstPart, lastPart],
    qualified_name: [(node) => namespaceAt(childOfType(node, 'namespace_name')), lastPart],
  },
  calls: {
    member_call_expression: itself,
    nullsafe_member_call_expression: itself,
    scoped_call_expression: itself,
    function_call_expression: 'function',
    object_creation_expression: firstPart,
  },
  terms: {
    variable_name: (node) => node.firstNamedChild && nameAt(node.firstNamedChild),
    relative_scope: nameAt,
    named_type: firstPart,
    optional_type: firstPart,
    parenthesized_expression: firstPart,
    primitive_type: () => OUTSIDE,
  },
  self: ['this', 'self', 'static'],
  base: 'parent',
  needsSelf: true,
  callsApart: true,
  mentionAt: (_name, [parent]) => (parent?.type === 'variable_name' ? 'none' : undefined),
  modulesOf: (project) => dottedPackages(project, ['php'], NAMESPACE_LINE),
  mayDeclare: (before) => KEYWORD.test(before),
  forwarders: ['__call', '__get'],
  builtinMembers: wordsOf('class count get getMessage has set __toString'),
});
