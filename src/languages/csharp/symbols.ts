import type { Node } from 'web-tree-sitter';
import { memoize } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import { alias, childOfType, field, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Modules, Project } from '../symbols/reader.js';
import { firstPart, itself, type TypeRule, type VariableRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { type Expression, memberOf, moduleAt, OUTSIDE } from '../symbols/terms.js';

const TYPE_KEYWORD = /\b(class|interface|enum|record|struct) $/;
const AFTER_A_TYPE = /[\w>\]?] $/;
const STATEMENT_KEYWORD = /\b(return|new|throw|else|await|var|is) $/;
const MEMBER_OPENING = /^([(<;]| [={]|$)/;
const CAPITAL = /^\p{Lu}/u;

/** Namespaces need not follow folders, but a type mostly has a file of its name. It counts if there is only one. */
function modulesOf(project: Project): Modules {
  const codeIn = memoize((folder: string) => project.filesIn(folder).filter((path) => baseName(path).endsWith('.cs')));
  return {
    find: (name) => (project.filesNamed(`${name}.cs`).length === 1 ? project.filesNamed(`${name}.cs`) : 'unknown'),
    packageOf: (path) => codeIn(folderOf(path)),
  };
}

const type: TypeRule = { bases: (node) => partsOf(childOfType(node, 'base_list')) };
const typed: VariableRule = { holds: (node) => field(node, 'type') };
const declarationIn = (node: Node): Node => childOfType(node, 'variable_declaration') ?? node;
const declarators: VariableRule = {
  name: (node) =>
    partsOf(declarationIn(node)).flatMap((part) => (part.type === 'variable_declarator' && field(part, 'name')) || []),
  holds(node, name) {
    const written = field(declarationIn(node), 'type');
    return written?.type === 'implicit_type' ? name.nextNamedSibling : written;
  },
};

/** `this` and `base` are bare words in this grammar. */
function receiverOf(node: Node): Expression {
  const first = node.firstChild;
  return first && !first.isNamed ? { is: 'name', node: node.lastChild ?? node, name: first.text } : first;
}

export const reader = tableReader({
  names: wordsOf('identifier'),
  types: {
    class_declaration: type,
    interface_declaration: type,
    struct_declaration: type,
    record_declaration: type,
    enum_declaration: type,
    delegate_declaration: type,
  },
  functions: { method_declaration: { returns: 'returns' }, constructor_declaration: { constructs: () => true } },
  variables: {
    field_declaration: declarators,
    variable_declaration: declarators,
    property_declaration: typed,
    parameter: typed,
    declaration_expression: typed,
    declaration_pattern: typed,
    catch_declaration: typed,
    foreach_statement: { ...typed, name: 'left' },
    implicit_parameter: { name: itself },
    enum_member_declaration: {},
  },
  imports: {
    file_scoped_namespace_declaration: () => ({}),
    using_directive: (node) => ({ declarations: [field(node, 'name') ?? []].flat().map((at) => alias(at, undefined)) }),
  },
  groups: wordsOf(
    'namespace_declaration declaration_list enum_member_declaration_list parameter_list preproc_if preproc_else',
  ),
  accesses: {
    member_access_expression: [receiverOf, 'name'],
    member_binding_expression: [(node) => node.previousNamedSibling ?? { is: 'unknown' }, 'name'],
    qualified_name: ['qualifier', 'name'],
  },
  calls: {
    invocation_expression(node) {
      const callee = field(node, 'function');
      return callee?.type === 'conditional_access_expression' ? callee.lastNamedChild : callee;
    },
    object_creation_expression: 'type',
  },
  terms: {
    generic_name: firstPart,
    nullable_type: firstPart,
    await_expression: firstPart,
    parenthesized_expression: firstPart,
    primary_constructor_base_type: firstPart,
    cast_expression: 'type',
    predefined_type: () => OUTSIDE,
    string_literal: () => OUTSIDE,
  },
  self: ['this'],
  base: 'base',
  callsApart: true,
  overloads: true,
  elsewhere: (name) => (CAPITAL.test(name) ? memberOf(moduleAt(name), name) : undefined),
  mentionAt(name, [parent, above]) {
    if (parent?.type === 'argument' && field(parent, 'name')?.id === name.id) return 'none';
    const isInitialized = above?.type === 'initializer_expression' && field(parent, 'left')?.id === name.id;
    return isInitialized ? { role: 'write', means: memberOf(above.parent, name.text) } : undefined;
  },
  modulesOf,
  mayDeclare: (before, after) =>
    TYPE_KEYWORD.test(before) ||
    (AFTER_A_TYPE.test(before) && !STATEMENT_KEYWORD.test(before) && MEMBER_OPENING.test(after)),
  builtinMembers: wordsOf(`Add Any Contains Count Dispose Equals First GetHashCode Key Length Name Remove Select ToArray
    ToList ToString Value Where Task nameof`),
});
