import type { Node } from 'web-tree-sitter';
import { alias, field, partsOf, wordsOf } from '../symbols/nodes.js';
import type { Declaration, Mention } from '../symbols/reader.js';
import { firstPart, importedAs, type VariableRule } from '../symbols/table.js';
import { tableReader } from '../symbols/table-reader.js';
import { calledKey, type Expression, either, memberOf, moduleAt, nameAt, OUTSIDE, UNKNOWN } from '../symbols/terms.js';
import { modulesOf } from './symbols-modules.js';

/** Types whose methods are mostly reached through to their first argument, by dereference or by `?`. */
const WRAPPERS = wordsOf('Box Rc Arc Result');
const KEYWORD = /\b(fn|struct|enum|trait|type|const|static|union|mod) $|^ {4}pub(\(\w+\))? $/;
const LOWER_CASE = /^[a-z_]/;
const MOST_NESTING = 8;

/** Inside `mod name { }`, `super` is the file. */
function pathOf(node: Node | undefined, nesting = 0): Expression {
  if (!node || nesting > MOST_NESTING) return UNKNOWN;
  const name = field(node, 'name');
  if (name) return memberOf(pathOf(field(node, 'path'), nesting + 1), name.text);
  if (node.type === 'identifier') return either(nameAt(node), moduleAt(node.text));
  let holder = node.type === 'super' ? node.parent : null;
  while (holder && holder.type !== 'mod_item') holder = holder.parent;
  return moduleAt(holder ? 'self' : node.text);
}

const partsIn = (path: Node | null | undefined): Node[] =>
  path?.descendantsOfType(['identifier', 'crate', 'super', 'self']) ?? [];
const meaningOf = ([first, ...rest]: readonly Node[]): Expression =>
  rest.reduce<Expression>((of, { text }) => memberOf(of, text), pathOf(first));

interface Imported {
  declarations: Declaration[];
  opens: Expression[];
}

function use(node: Node | undefined, prefix: readonly Node[], into: Imported, nesting = 0): Imported {
  if (!node || nesting > MOST_NESTING) return into;
  if (node.type === 'use_wildcard') into.opens.push(meaningOf([...prefix, ...partsIn(node.firstNamedChild)]));
  else if (node.type.endsWith('use_list')) {
    const longer = [...prefix, ...partsIn(field(node, 'path'))];
    for (const item of partsOf(field(node, 'list') ?? node)) use(item, longer, into, nesting + 1);
  } else {
    const parts = [...prefix, ...partsIn(node.type === 'use_as_clause' ? field(node, 'path') : node)].filter(
      ({ type }, index) => index === 0 || type !== 'self',
    );
    const last = parts.at(-1);
    const at = field(node, 'alias') ?? last;
    if (at && last)
      into.declarations.push(
        parts.length > 1 ? importedAs(at, meaningOf(parts.slice(0, -1)), last.text) : alias(at, moduleAt(last.text)),
      );
  }
  return into;
}

const bindings = (pattern: Node | undefined): Node[] =>
  (pattern?.descendantsOfType(['identifier', 'shorthand_field_identifier']) ?? []).filter(({ text }) =>
    LOWER_CASE.test(text),
  );
const bound: VariableRule = {
  name: (node) => bindings(field(node, 'pattern')),
  holds: (node, name) =>
    field(node, 'pattern')?.id === name.id ? (field(node, 'type') ?? field(node, 'value')) : undefined,
};
const unpacked: VariableRule = { name: bound.name };
const typed: VariableRule = { holds: (node) => field(node, 'type') };

/** The arguments of a macro are loose tokens. */
function inMacro(name: Node): Mention {
  const role = name.nextSibling?.text.startsWith('(') ? 'call' : 'read';
  const keys = role === 'call' ? [calledKey(name.text), name.text] : [name.text];
  const joint = name.previousSibling;
  if (joint?.type !== '.' && joint?.type !== '::')
    return { role, means: either(...keys.map((key): Expression => ({ is: 'name', node: name, name: key }))) };
  const before = joint.previousSibling;
  const receiver = before?.childCount === 0 && before.previousSibling?.type !== '.' ? nameAt(before) : UNKNOWN;
  return { role, means: either(...keys.map((key) => memberOf(receiver, key))) };
}

export const reader = tableReader({
  names: wordsOf('identifier type_identifier field_identifier'),
  types: {
    struct_item: {},
    enum_item: {},
    union_item: {},
    trait_item: { bases: (node) => partsOf(field(node, 'bounds')) },
    type_item: { means: 'type' },
    mod_item: { isModule: true, name: (node) => field(node, 'body') && field(node, 'name') },
  },
  functions: {
    function_item: { returns: 'return_type', isOfTrait: ([, holder]) => !!field(holder, 'trait') },
    function_signature_item: { returns: 'return_type' },
  },
  variables: {
    field_declaration: typed,
    const_item: typed,
    static_item: typed,
    enum_variant: {},
    parameter: bound,
    let_declaration: bound,
    let_condition: unpacked,
    for_expression: unpacked,
    match_pattern: { name: (node) => bindings(node.firstNamedChild ?? undefined) },
    closure_parameters: {
      name: (node) => partsOf(node).flatMap((part) => (part.type === 'parameter' ? [] : bindings(part))),
    },
  },
  imports: {
    use_declaration: (node) => use(field(node, 'argument'), [], { declarations: [], opens: [] }),
    attribute_item: () => ({}),
  },
  groups: wordsOf('impl_item declaration_list field_declaration_list enum_variant_list'),
  ownerOf: (_node, [, holder]) =>
    holder?.type === 'impl_item' ? field(holder, 'type')?.descendantsOfType('type_identifier')[0] : undefined,
  accesses: {
    field_expression: ['value', 'field'],
    scoped_identifier: [(node) => pathOf(field(node, 'path')), 'name'],
    scoped_type_identifier: [(node) => pathOf(field(node, 'path')), 'name'],
  },
  calls: { call_expression: 'function' },
  terms: {
    self: nameAt,
    generic_type: (node) =>
      WRAPPERS.has(field(node, 'type')?.text ?? '')
        ? field(node, 'type_arguments')?.firstNamedChild
        : field(node, 'type'),
    generic_function: 'function',
    reference_type: 'type',
    reference_expression: 'value',
    dynamic_type: 'trait',
    abstract_type: 'trait',
    struct_expression: 'name',
    try_expression: firstPart,
    await_expression: firstPart,
    primitive_type: () => OUTSIDE,
  },
  self: ['self', 'Self'],
  needsSelf: true,
  callsApart: true,
  implementsSilently: true,
  mentionAt(name, [parent, , literal]) {
    if (parent?.type === 'token_tree') return inMacro(name);
    if (parent?.type === 'macro_invocation' || parent?.type === 'lifetime') return 'none';
    const isKey = parent?.type === 'field_initializer' && name.type === 'field_identifier';
    return isKey ? { role: 'write', means: memberOf(literal, name.text) } : undefined;
  },
  modulesOf,
  mayDeclare: (before) => KEYWORD.test(before),
  forwarders: ['deref'],
  builtinMembers:
    wordsOf(`as_ref as_str clone collect contains default expect fmt from get insert into into_iter is_empty iter
    len map new next push to_string unwrap write Box Err None Ok Option Result Some String Vec`),
});
