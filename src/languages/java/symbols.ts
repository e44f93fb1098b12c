import type { Node } from 'web-tree-sitter';
import { dottedPackages, dottedPath } from '../symbols/dotted-packages.js';
import { childOfType, field, partsOf, wordsOf } from '../symbols/nodes.js';
import { firstPart, importedAs, itself, lastPart, type TypeRule, type VariableRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { nameAt, OUTSIDE } from '../symbols/terms.js';

const PACKAGE_LINE = /^package ([\w.]+)/m;
const BASE_CLAUSES = wordsOf('superclass super_interfaces extends_interfaces');
const TYPE_KEYWORD = /\b(class|interface|enum|record) $/;
const AFTER_A_TYPE = /[\w>\]] $/;
const STATEMENT_KEYWORD = /\b(return|new|throw|else|case|yield) $/;
const MEMBER_OPENING = /^(\(| =|;)/;

const type: TypeRule = {
  bases: (node) =>
    partsOf(node)
      .filter((part) => BASE_CLAUSES.has(part.type))
      .flatMap((clause) => partsOf(childOfType(clause, 'type_list') ?? clause)),
};
const typed: VariableRule = { holds: (node) => field(node, 'type') };
const declarators: VariableRule = {
  name: (node) => partsOf(node).flatMap((part) => (part.type === 'variable_declarator' && field(part, 'name')) || []),
  holds: (node, name) => (field(node, 'type')?.text === 'var' ? field(name.parent, 'value') : field(node, 'type')),
};
const lambdaParameters = (node: Node): Node[] => {
  const list = field(node, 'parameters');
  return (list?.type === 'identifier' ? [list] : partsOf(list)).filter((each) => each.type === 'identifier');
};

export const reader = tableReader({
  names: wordsOf('identifier type_identifier'),
  types: {
    class_declaration: type,
    interface_declaration: type,
    enum_declaration: type,
    record_declaration: type,
    annotation_type_declaration: type,
    // A class without a name, whose members hide those of the class around it.
    object_creation_expression: { name: () => undefined, bases: (node) => [field(node, 'type')] },
  },
  functions: { method_declaration: { returns: 'type' }, constructor_declaration: { constructs: () => true } },
  variables: {
    field_declaration: declarators,
    constant_declaration: declarators,
    local_variable_declaration: declarators,
    spread_parameter: { name: declarators.name },
    formal_parameter: typed,
    enhanced_for_statement: typed,
    resource: typed,
    instanceof_expression: { holds: (node) => field(node, 'right') },
    catch_formal_parameter: {},
    enum_constant: {},
    lambda_expression: { name: lambdaParameters },
  },
  imports: {
    package_declaration: () => ({}),
    import_declaration(node) {
      const path = node.firstNamedChild;
      const [parts = [], at] = [path?.text.split('.'), field(path, 'name')];
      if (childOfType(node, 'asterisk')) return { opens: [dottedPath(parts, parts.length)] };
      return { declarations: at ? [importedAs(at, dottedPath(parts.slice(0, -1), parts.length), at.text)] : [] };
    },
  },
  groups: wordsOf('class_body interface_body enum_body enum_body_declarations formal_parameters'),
  accesses: {
    method_invocation: ['object', 'name'],
    field_access: ['object', 'field'],
    method_reference: [firstPart, lastPart],
    scoped_type_identifier: [firstPart, lastPart],
  },
  calls: { method_invocation: itself, object_creation_expression: 'type' },
  terms: {
    this: nameAt,
    super: nameAt,
    generic_type: firstPart,
    parenthesized_expression: firstPart,
    cast_expression: 'type',
    string_literal: () => OUTSIDE,
  },
  self: ['this'],
  base: 'super',
  callsApart: true,
  overloads: true,
  modulesOf: (project) => dottedPackages(project, ['java', 'kt'], PACKAGE_LINE),
  mayDeclare: (before, after) =>
    TYPE_KEYWORD.test(before) ||
    (AFTER_A_TYPE.test(before) && !STATEMENT_KEYWORD.test(before) && MEMBER_OPENING.test(after)),
  builtinMembers: wordsOf(`add append build close contains equals get getClass getName hashCode hasNext isEmpty iterator
    length map next of put remove set size stream toString valueOf write String Object Override`),
});
