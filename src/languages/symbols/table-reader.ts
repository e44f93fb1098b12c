import type { Node } from 'web-tree-sitter';
import { field, isField, partsOf } from './nodes.js';
import type { Mention, MentionRole, SymbolReader } from './reader.js';
import { partOf, type SymbolTable } from './table.js';
import { declaredNames, scopeOf, shapeOf } from './table-scopes.js';
import { calledKey, type Expression, either, memberOf, resultOf, type Term } from './terms.js';

/** How far above a name its declaration or its import may be. */
const MOST_WRAPPERS = 6;

/** The meaning of a name, with its receiver if it has one. */
function reference(table: SymbolTable, name: Node, receiver: Expression, role: MentionRole): Term {
  const { text } = name;
  const keys = table.callsApart ? [text, calledKey(text)] : [text];
  const asType = name.type === 'type_identifier';
  const terms = (role === 'call' ? keys.reverse() : keys.slice(0, asType ? 1 : undefined)).map(
    (key): Term => (receiver ? memberOf(receiver, key) : { is: 'name', node: name, name: key, asType }),
  );
  const conventional = receiver ? undefined : table.elsewhere?.(text);
  return either(...terms, ...(conventional ? [conventional] : []));
}

function accessIn(table: SymbolTable, node: Node, role: MentionRole): Expression {
  const access = table.accesses[node.type];
  const name = access && partOf(node, access[1]);
  if (name) return reference(table, bareName(table, name), partOf(node, access[0]), role);
  const bare = bareName(table, node);
  return table.names.has(bare.type) ? reference(table, bare, undefined, role) : node;
}

/** The name in `name<T>`. */
function bareName(table: SymbolTable, node: Node): Node {
  const first = node.firstNamedChild;
  return first &&
    table.names.has(first.type) &&
    node.lastNamedChild?.type.includes('argument_list') &&
    !table.calls[node.type]
    ? first
    : node;
}

function termOf(table: SymbolTable, node: Node): Expression {
  const { type } = node;
  if (table.terms[type]) return partOf(node, table.terms[type]);
  const callee = partOf(node, table.calls[type]);
  if (callee) return resultOf(accessIn(table, callee, 'call'));
  if (table.names.has(type) || table.accesses[type]) return accessIn(table, node, 'read');
  if (table.types[type]) return shapeOf(table, node);
  const rule = table.functions[type];
  return rule && { is: 'signature', result: () => partOf(node, rule.returns) };
}

function roleOf(name: Node, whole: Node, above: Node | undefined): MentionRole {
  if (name.type === 'type_identifier') return 'type';
  return above?.type.includes('assignment') && isField(above, 'left', whole) ? 'write' : 'read';
}

function isCallOf(table: SymbolTable, call: Node, whole: Node): boolean {
  const callee = partOf(call, table.calls[call.type]);
  if (!callee || callee.id === whole.id) return Boolean(callee);
  // As in `new Name<T>()`. The first part of an access is its receiver, which is not called.
  return (
    table.terms[callee.type] !== undefined && !table.accesses[callee.type] && callee.firstNamedChild?.id === whole.id
  );
}

function mentionAt(table: SymbolTable, name: Node, ancestors: readonly Node[]): Mention | undefined {
  const special = table.mentionAt?.(name, ancestors);
  if (special) return special === 'none' ? undefined : special;
  const near = ancestors.slice(0, MOST_WRAPPERS);
  if (table.self.includes(name.text) || name.text === table.base) return undefined;
  if (near.some((each) => declaredNames(table, each).some(({ id }) => id === name.id))) return undefined;
  const statement = near.find(({ type }) => table.imports[type]);
  if (statement) {
    const imported = table.imports[statement.type]?.(statement).declarations?.find(({ at }) => at.id === name.id);
    return imported && { role: 'import', means: imported.holds };
  }
  // The whole of which the name is the last part: `name<T>`, then `receiver.name`.
  const [parent] = near;
  const outward = parent && bareName(table, parent).id === name.id ? near : [name, ...near];
  const [written = name, holder] = outward;
  const access = holder && table.accesses[holder.type];
  const isAccessed = access !== undefined && holder && partOf(holder, access[1])?.id === written.id;
  const around = isAccessed ? outward.slice(1, 4) : outward.slice(0, 3);
  const [whole = name, above] = around;
  const call = around.find((each) => isCallOf(table, each, whole));
  const role = call ? 'call' : roleOf(name, whole, above);
  const list = call && (field(call, 'arguments') ?? call.namedChildren.find(({ type }) => type.includes('arguments')));
  return { role, means: accessIn(table, whole, role), arity: list && partsOf(list).length };
}

export function tableReader(table: SymbolTable): SymbolReader {
  const { names, modulesOf, mayDeclare, builtinMembers, forwarders, overloads, implementsSilently } = table;
  return {
    names,
    mentionAt: (name, ancestors) => mentionAt(table, name, ancestors),
    scopes: new Set([...table.groups, ...Object.keys(table.functions)]),
    scopeOf: (node, ancestors) => scopeOf(table, node, ancestors),
    termOf: (node) => termOf(table, node),
    modulesOf,
    mayDeclare,
    builtinMembers,
    forwarders,
    undeclared: 'unknown',
    overloads,
    implementsSilently,
  };
}
