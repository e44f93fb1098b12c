import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../platform/ranges.js';

/** The grammars agree on these names, with one of three endings. */
const BRANCHES = `if unless while until loop for for_in for_range enhanced_for foreach switch expression_switch
  type_switch select match`
  .split(/\s+/)
  .flatMap((word) => [word, `${word}_statement`, `${word}_expression`]);

/** An `else if` is as deep as its `if`. */
function continuesChain(node: Node): boolean {
  const before = node.previousSibling ?? node.parent?.previousSibling;
  return before?.type === 'else';
}

/** How deep branches and loops nest within these lines, and the line of the first that is so deep. */
export function branchDepth(root: Node, { start, end }: LineRange): { depth: number; line: number } {
  const ends: number[] = [];
  let deepest = { depth: 0, line: start };
  for (const node of root.descendantsOfType(BRANCHES, { row: start - 1, column: 0 }, { row: end, column: 0 })) {
    if (!node.isNamed || node.startPosition.row < start - 1 || continuesChain(node)) continue;
    while ((ends.at(-1) ?? Infinity) <= node.startIndex) ends.pop();
    const depth = ends.push(node.endIndex);
    if (depth > deepest.depth) deepest = { depth, line: node.startPosition.row + 1 };
  }
  return deepest;
}
