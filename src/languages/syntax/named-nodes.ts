import type { Node } from 'web-tree-sitter';
import type { Named, Outline } from '../language.js';

export interface Decorated extends Named {
  /** Its first decorator, or else the node itself. */
  first: Node;
}

const DECLARED_KINDS = ['function', 'type', 'value'] as const;

/**
 * Gives the ancestors of nodes that come in source order, outermost first. `node.parent` would search down from the root
 * for each of them, which costs the square of a long chain of calls.
 */
function ancestry(root: Node): (node: Node) => readonly Node[] {
  const path = [root];
  return (node) => {
    while ((path.at(-1)?.endIndex ?? Infinity) < node.endIndex) path.pop();
    let next = path.at(-1)?.childWithDescendant(node);
    for (; next && next.id !== node.id; next = next.childWithDescendant(node)) path.push(next);
    return path;
  };
}

/** The definitions of one tree, in no particular order. */
export function namedNodes(root: Node, outline: Outline): Decorated[] {
  const { nameOf, anonymous, moduleValue, decorators = [] } = outline;
  const ancestorsOf = ancestry(root);
  const types = [...DECLARED_KINDS.flatMap((kind) => outline[kind] ?? []), ...(anonymous?.types ?? []), ...decorators];
  const firstDecorators = new Map<number, Node>();
  const firstOf = (node: Node): Node => firstDecorators.get(node.id) ?? node;
  const named = root.descendantsOfType(types).flatMap((node): Named | Named[] => {
    if (!node.isNamed) return [];
    const { type } = node;
    if (decorators.includes(type)) {
      let next = node.nextNamedSibling;
      while (next?.isExtra) next = next.nextNamedSibling;
      if (next) firstDecorators.set(next.id, firstOf(node));
      return [];
    }
    const kind = DECLARED_KINDS.find((each) => outline[each]?.includes(type));
    if (!kind) return anonymous?.named(node, ancestorsOf(node)) ?? [];
    const name = nameOf ? nameOf(node) : node.childForFieldName('name')?.text;
    return name ? { node, name, kind } : [];
  });
  const values = moduleValue ? root.namedChildren.flatMap((statement) => moduleValue(statement) ?? []) : [];
  return [...named, ...values].map((each) => ({ ...each, first: firstOf(each.node) }));
}
