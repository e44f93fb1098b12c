import type { Node } from 'web-tree-sitter';
import type { Declaration } from './reader.js';
import type { Expression } from './terms.js';

export function field(node: Node | null | undefined, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

export function isField(parent: Node | undefined, name: string, node: Node): boolean {
  return field(parent, name)?.id === node.id;
}

/** The named children, without comments. */
export function partsOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
}

export function childOfType(node: Node | null | undefined, type: string): Node | undefined {
  return node?.namedChildren.find((child) => child.type === type);
}

/** The text of a string literal that has one quote at each end. */
export function unquoted(literal: Node | undefined): string {
  return literal?.text.slice(1, -1) ?? '';
}

export function local(at: Node, holds?: Expression, from?: number): Declaration {
  return { kind: 'local', name: at.text, at, holds, from };
}

export function alias(at: Node, holds: Expression, name = at.text): Declaration {
  return { kind: 'alias', name, at, holds };
}

export function wordsOf(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
