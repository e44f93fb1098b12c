import type { Node } from 'web-tree-sitter';

/** Whether a definition has this modifier, which grammars put in a child of their own or in a list of modifiers. */
export function hasModifier(node: Node, modifier: string): boolean {
  const modifiers = node.namedChildren.flatMap((child) => {
    if (child.type === 'modifiers') return child.children;
    return child.type.endsWith('modifier') ? child : [];
  });
  return modifiers.some(({ text }) => text === modifier);
}
