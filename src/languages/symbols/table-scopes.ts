import type { Node } from 'web-tree-sitter';
import { field, partsOf } from './nodes.js';
import type { Declaration, Scope } from './reader.js';
import { partOf, type SymbolTable } from './table.js';
import { calledKey, type Expression, type Shape, typeNameAt } from './terms.js';

const MOST_NESTING = 10;

type VariableLevel = 'value' | 'field' | 'local';

export function declaredNames(table: SymbolTable, node: Node): Node[] {
  const { type } = node;
  const rule = table.types[type] ?? table.functions[type] ?? table.variables[type];
  return rule ? [partOf(node, rule.name ?? 'name') ?? []].flat() : [];
}

function declaredBy(table: SymbolTable, node: Node, level: VariableLevel, parents: readonly Node[]): Declaration[] {
  const { type } = node;
  return declaredNames(table, node).map((at): Declaration => {
    const common = { name: at.text, at, whole: node };
    if (table.types[type]) return { ...common, kind: 'type', holds: partOf(node, table.types[type].means) ?? node };
    const rule = table.functions[type];
    if (!rule)
      return {
        ...common,
        kind: level,
        holds: table.variables[type]?.holds?.(node, at),
        from: level === 'local' ? at.startIndex : undefined,
      };
    const constructs = rule.constructs?.(at.text);
    return {
      ...common,
      kind: 'function',
      key:
        table.callsApart && (level !== 'local' || constructs)
          ? calledKey(constructs ? `new ${at.text}` : at.text)
          : undefined,
      holds: node,
      owner: table.ownerOf?.(node, parents)?.text,
      constructs,
      isOfTrait: rule.isOfTrait?.(parents),
      isAbstract: node.lastChild?.type === ';',
      arity: partsOf(partOf(node, rule.parameters ?? 'parameters')).length,
    };
  });
}

/** The nodes in a file or a type, with those in the groups among them. */
function contentsOf(table: SymbolTable, parents: readonly Node[]): { node: Node; parents: readonly Node[] }[] {
  return (parents[0]?.namedChildren ?? []).flatMap((node) => {
    const isGroup = table.groups.has(node.type) || (table.types[node.type] && table.isNamespace?.(node));
    return isGroup && parents.length < MOST_NESTING ? contentsOf(table, [node, ...parents]) : { node, parents };
  });
}

function importsAmong(table: SymbolTable, nodes: readonly Node[]): Required<Pick<Scope, 'declarations' | 'opens'>> {
  const imports = nodes.flatMap((node) => table.imports[node.type]?.(node) ?? []);
  const declarations = imports.flatMap((each) => each.declarations ?? []);
  return {
    declarations: [
      ...declarations,
      ...(table.callsApart ? declarations.map((each) => ({ ...each, key: calledKey(each.name) })) : []),
    ],
    opens: imports.flatMap((each) => each.opens ?? []),
  };
}

function scopeOfContents(table: SymbolTable, holder: Node, level: VariableLevel): Scope {
  const contents = contentsOf(table, [holder]);
  const imported = importsAmong(
    table,
    contents.map(({ node }) => node),
  );
  const declared = contents.flatMap(({ node, parents }) => declaredBy(table, node, level, parents));
  return { declarations: [...declared, ...imported.declarations], opens: imported.opens };
}

export function shapeOf(table: SymbolTable, node: Node): Shape {
  return {
    is: 'shape',
    node,
    name: declaredNames(table, node)[0]?.text,
    members: () => scopeOfContents(table, node, 'field').declarations,
    bases: table.types[node.type]?.bases?.(node) ?? [],
  };
}

function receivers(table: SymbolTable, at: Node, type: Expression, bases: readonly Expression[]): Declaration[] {
  const selves = table.self.map((name): Declaration => ({ kind: 'alias', name, at, holds: type }));
  return table.base ? [...selves, { kind: 'alias', name: table.base, at, holds: bases[0] }] : selves;
}

/** All locals of a function share one scope, in which the last declaration above a use counts. */
function functionScope(table: SymbolTable, node: Node, ancestors: readonly Node[]): Scope {
  const inner = node.descendantsOfType([...Object.keys(table.variables), ...Object.keys(table.imports)]);
  const locals = inner.flatMap((each) => declaredBy(table, each, 'local', []));
  const imported = importsAmong(table, inner);
  const owner = table.ownerOf?.(node, ancestors);
  const type = owner && typeNameAt(owner);
  return {
    declarations: [...locals, ...imported.declarations, ...(type ? receivers(table, node, type, []) : [])],
    opens: [...imported.opens, ...(type && !table.needsSelf ? [type] : [])],
  };
}

export function scopeOf(table: SymbolTable, node: Node, ancestors: readonly Node[]): Scope | undefined {
  const [parent] = ancestors;
  if (!parent) return scopeOfContents(table, node, 'value');
  if (table.functions[node.type]) return functionScope(table, node, ancestors);
  const isBody = table.types[parent.type] && (field(parent, 'body') ?? parent.lastNamedChild)?.id === node.id;
  if (!isBody || table.isNamespace?.(parent)) return undefined;
  const { opens } = importsAmong(table, node.namedChildren);
  return {
    declarations: receivers(table, node, parent, shapeOf(table, parent).bases),
    opens: [...(table.needsSelf && !table.types[parent.type]?.isModule ? [] : [parent]), ...opens],
  };
}
