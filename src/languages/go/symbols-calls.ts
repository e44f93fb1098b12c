import type { Node } from 'web-tree-sitter';
import type { Calls, Parameter } from '../symbols/calls.js';
import { field, isField, partsOf, wordsOf } from '../symbols/nodes.js';
import { typesIn } from './symbols-scopes.js';

const TAKING_ONE = wordsOf(`binary_expression unary_expression selector_expression index_expression literal_element
  if_statement range_clause`);

function callOf(name: Node): Node | undefined {
  const callee = name.parent?.type === 'selector_expression' ? name.parent : name;
  const call = callee.parent ?? undefined;
  return isField(call, 'function', callee) ? call : undefined;
}

function resultsTakenAt(name: Node): number | undefined {
  const holder = callOf(name)?.parent;
  if (!holder) return undefined;
  const isList = holder.type === 'expression_list' || holder.type === 'argument_list';
  if (TAKING_ONE.has(holder.type) || (isList && partsOf(holder).length > 1)) return 1;
  const statement = holder.type === 'expression_list' ? holder.parent : undefined;
  if (statement?.type === 'var_spec')
    return statement.childrenForFieldName('name').filter(({ isNamed }) => isNamed).length;
  if (statement?.type !== 'return_statement') return partsOf(field(statement, 'left')).length || undefined;
  let around = statement.parent;
  while (around && !field(around, 'parameters')) around = around.parent;
  return typesIn(field(around, 'result')).length;
}

export const calls: Calls = {
  parametersOf({ whole }) {
    const written = partsOf(field(whole, 'parameters'));
    const fixed = written.filter(({ type }) => type === 'parameter_declaration');
    const listed = fixed.flatMap((node) => {
      const names = node.childrenForFieldName('name').flatMap(({ isNamed, text }) => (isNamed ? text : []));
      return (names.length > 0 ? names : ['_']).map(
        (name): Parameter => ({ name: name === '_' ? '' : name, isRequired: true, passedBy: 'position' }),
      );
    });
    const results = typesIn(field(whole, 'result')).length;
    return { listed, results, takesMorePositions: fixed.length < written.length, takesOtherNames: false };
  },
  argumentsAt(name) {
    const list = field(callOf(name), 'arguments');
    const passed = partsOf(list);
    // In `f(g())`, each result of `g` is an argument.
    const mayBeSeveral = passed.length === 1 && passed[0]?.type === 'call_expression';
    if (!list || mayBeSeveral || passed.at(-1)?.type === 'variadic_argument') return undefined;
    return { list, positions: passed.length, names: [] };
  },
  resultsTakenAt,
};
