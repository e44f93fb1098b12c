import type { Node } from 'web-tree-sitter';
import { dottedPackages, dottedPath } from '../symbols/dotted-packages.js';
import { childOfType, partsOf, wordsOf } from '../symbols/nodes.js';
import { firstPart, importedAs, lastPart, type TypeRule, type VariableRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { type Expression, nameAt, OUTSIDE } from '../symbols/terms.js';

const PACKAGE_LINE = /^package ([\w.]+)/m;
const TYPES = wordsOf('user_type nullable_type');
const KEYWORD = /\b(class|interface|object|typealias|val|var) $|\bfun [^(=]{0,100}$/;

const nameIn = (node: Node | undefined): Node | undefined => childOfType(node, 'identifier');
/** An extension has the type of its receiver before its name, so it is the last. */
const typeIn = (node: Node | undefined): Node | undefined => partsOf(node).findLast(({ type }) => TYPES.has(type));
const valueIn = (node: Node): Node | undefined =>
  node.children.find(({ type }) => type === '=')?.nextNamedSibling ?? undefined;

function returned(node: Node): Expression {
  const after = childOfType(node, 'function_value_parameters')?.nextNamedSibling;
  return after?.type === 'function_body' ? valueIn(after) : after;
}

const type: TypeRule = { bases: (node) => partsOf(childOfType(node, 'delegation_specifiers')) };
const typed: VariableRule = { name: nameIn, holds: typeIn };

export const reader = tableReader({
  names: wordsOf('identifier'),
  types: {
    class_declaration: type,
    object_declaration: type,
    object_literal: type,
    type_alias: { name: 'type', means: lastPart },
  },
  functions: {
    function_declaration: { returns: returned, parameters: (node) => childOfType(node, 'function_value_parameters') },
    secondary_constructor: {},
    anonymous_initializer: {},
  },
  variables: {
    property_declaration: {
      name: (node) => nameIn(childOfType(node, 'variable_declaration')),
      holds: (node) => typeIn(childOfType(node, 'variable_declaration')) ?? valueIn(node),
    },
    variable_declaration: {
      ...typed,
      name: (node) => (node.parent?.type === 'property_declaration' ? undefined : nameIn(node)),
    },
    class_parameter: typed,
    parameter: typed,
    enum_entry: { name: nameIn },
  },
  imports: {
    package_header: () => ({}),
    import(node) {
      const [path, renamed] = partsOf(node);
      const [parts = [], last] = [path?.text.split('.'), path?.lastNamedChild];
      if (node.text.endsWith('*')) return { opens: [dottedPath(parts, parts.length)] };
      return {
        declarations: last
          ? [importedAs(renamed ?? last, dottedPath(parts.slice(0, -1), parts.length), last.text)]
          : [],
      };
    },
  },
  groups: wordsOf('class_body enum_class_body companion_object primary_constructor class_parameters'),
  accesses: { navigation_expression: [firstPart, lastPart] },
  calls: { call_expression: firstPart, constructor_invocation: firstPart },
  terms: {
    this_expression: nameAt,
    super_expression: nameAt,
    user_type: (node) => partsOf(node).findLast((part) => part.type === 'identifier'),
    nullable_type: firstPart,
    delegation_specifier: firstPart,
    parenthesized_expression: firstPart,
    unary_expression: firstPart,
    as_expression: lastPart,
    string_literal: () => OUTSIDE,
  },
  self: ['this'],
  base: 'super',
  callsApart: true,
  overloads: true,
  // The name of an argument.
  mentionAt: (name, [parent]) =>
    parent?.type === 'value_argument' && name.nextSibling?.type === '=' ? 'none' : undefined,
  modulesOf: (project) => dottedPackages(project, ['kt', 'java'], PACKAGE_LINE),
  mayDeclare: (before) => KEYWORD.test(before),
  builtinMembers:
    wordsOf(`add also apply build close contains equals filter first forEach get hashCode isEmpty it length
    let map name remove run set size toString use with write String Int Boolean List`),
});
