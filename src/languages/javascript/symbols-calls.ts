import type { Node } from 'web-tree-sitter';
import type { Calls, Parameter } from '../symbols/calls.js';
import { field, isField, partsOf } from '../symbols/nodes.js';
import { parametersOf } from './symbols-scopes.js';

const READS_ARGUMENTS = /\barguments\b/;

const patternOf = (node: Node): Node => field(node, 'pattern') ?? field(node, 'left') ?? node;

/** Only a type makes a parameter required: JavaScript itself lets a call leave any out. */
function toParameter(node: Node): Parameter {
  const [pattern, type] = [patternOf(node), field(node, 'type')];
  const isTyped = node.type === 'required_parameter' && type !== undefined && !type.text.includes('void');
  return {
    name: pattern.type === 'identifier' ? pattern.text : '',
    isRequired: isTyped && !field(node, 'value'),
    passedBy: 'position',
  };
}

export const calls: Calls = {
  uncheckedIn: /\.[cm]?jsx?$/,
  parametersOf({ holds }) {
    // A getter, or a variable with a declared type, holds something else than the function's own node.
    const body = holds && !('is' in holds) ? field(holds, 'body') : undefined;
    if (!body?.parent) return undefined;
    const written = parametersOf(body.parent);
    const fixed = written.filter((each) => patternOf(each).type !== 'rest_pattern');
    return {
      listed: fixed.map(toParameter),
      takesMorePositions: fixed.length < written.length || READS_ARGUMENTS.test(body.text),
      takesOtherNames: false,
    };
  },
  argumentsAt(name) {
    const callee = name.parent?.type === 'member_expression' ? name.parent : name;
    const call = callee.parent ?? undefined;
    const isCalled = isField(call, 'function', callee) || isField(call, 'constructor', callee);
    const list = isCalled ? field(call, 'arguments') : undefined;
    const passed = partsOf(list);
    if (list?.type !== 'arguments' || passed.some(({ type }) => type === 'spread_element')) return undefined;
    return { list, positions: passed.length, names: [] };
  },
};
