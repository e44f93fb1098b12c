import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../platform/collections.js';
import type { ParsedCode } from './code.js';

// The steps whose errors a handler receives. A step is a call or a lookup, as text without any space. Unlike a line, it
// stays the same when the statement around it is rewritten to catch the error.

// Grammars name these much alike.
const STEP_TYPE = /(^|_)(call|invocation|subscript|index|new|creation)(_expression)?$/;
const STATEMENT_TYPE = /_(statement|declaration|modifier)$/;
const SPACES = /\s+/g;

const stepTypesOf = memoizeWeakly((code: ParsedCode) =>
  code.root.tree.language.types.filter((type) => STEP_TYPE.test(type)),
);
const unspaced = memoizeWeakly((code: ParsedCode) => code.code.replace(SPACES, ''));

/** The outermost ones, apart from those that hold `mark`. */
function stepsIn(code: ParsedCode, nodes: readonly (Node | null | undefined)[], mark?: Node): string[] {
  const steps: Node[] = [];
  for (const step of nodes.flatMap((node) => node?.descendantsOfType(stepTypesOf(code)) ?? [])) {
    const holdsMark = mark && step.startIndex <= mark.startIndex && mark.endIndex <= step.endIndex;
    if (step.isNamed && !holdsMark && step.startIndex >= (steps.at(-1)?.endIndex ?? 0)) steps.push(step);
  }
  return steps.map(({ startIndex, endIndex }) => code.code.slice(startIndex, endIndex).replace(SPACES, ''));
}

/** A handler is a test of a result, an arm of a match, or a clause after the code that it guards. */
export function guardedByHandler(code: ParsedCode, handler: Node): string[] {
  const condition = handler.childForFieldName('condition');
  if (condition) {
    const own = stepsIn(code, [handler.childForFieldName('initializer'), condition]);
    return own.length > 0 ? own : stepsIn(code, [handler.previousNamedSibling]);
  }
  if (handler.childForFieldName('pattern')) return stepsIn(code, [handler.parent?.parent?.childForFieldName('value')]);
  const siblings = handler.parent?.namedChildren ?? [];
  return stepsIn(
    code,
    siblings.slice(
      0,
      siblings.findIndex(({ type }) => type === handler.type),
    ),
  );
}

/** A discard is part of the statement that it guards, or follows it. */
export function guardedByDiscard(code: ParsedCode, token: Node): string[] {
  let statement = token;
  while (statement.parent && !STATEMENT_TYPE.test(statement.type)) statement = statement.parent;
  const own = stepsIn(code, [statement], token);
  return own.length > 0 ? own : stepsIn(code, [statement.previousNamedSibling]);
}

/** A step that the file now has more often is a new copy. */
export function stoodBefore(step: string, old: ParsedCode, now: ParsedCode): boolean {
  return unspaced(old).split(step).length >= unspaced(now).split(step).length;
}
