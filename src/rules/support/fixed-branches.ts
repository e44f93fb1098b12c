import type { Node } from 'web-tree-sitter';
import type { ParsedCode } from '../../change/added/code.js';
import type { Sighting, SightingSearch } from '../../change/added/search.js';
import { unitAt } from '../../languages/syntax/definitions.js';
import { statementsOf } from './added.js';

const STRING = /"[^"\n]*"|'[^'\n]*'/g;
const LITERAL = /"[^"\n]*"|'[^'\n]*'|(?<![\w.])-?\d[\d_]*(?:\.\d+)?/g;
const EITHER = /\|\||\bor\b/;
const EQUALITY = /==|\.(?:equals?|eql\?)\(|\bin\b/i;
const INEQUALITY = /!=(?!0)|\bnot\b/;
const THEN = /^then\b ?/;
const RETURN = /^return\b ?/;
const TRUTH = /^(true|false)$/i;
/** A name that is not called, and is no key, member, type or constant. */
const VARIABLE = /(?<![\w.:])(?!(?:true|false|nil|null|new)\b)[a-z_$]\w*\b(?![(!:{])/;
const NOT_A_RESULT = /^(throw|raise|fail|panic|break|continue)\b|[;=]/;
/** A comparison with a literal, or a literal as the label of a case. */
const SIGN = /==\s?[-\d"'[(]|[\d"']\s?(?:==|=>|->)|\b(?:case|when|in) [-\d"'[(]|[eE]quals?\(/;

/** A branch that gives a fixed result for fixed inputs. */
export interface FixedBranch extends Sighting {
  /** The function that it is in. */
  name: string;
  inputs: string[];
  /** The literals of its result. A truth value has none. */
  results: string[];
  isCase: boolean;
}

/** The strings and numbers in a stretch of code, in a form that the style of writing them does not change. */
export function literalsIn(code: string): string[] {
  return (code.match(LITERAL) ?? []).map((literal) => {
    const number = Number(literal.replaceAll('_', ''));
    return Number.isNaN(number) ? `"${literal.slice(1, -1)}"` : String(number);
  });
}

function partsOf(node: Node, { idioms: { branches } }: ParsedCode): [test?: Node | null, outcome?: Node | null] {
  const children = node.namedChildren.filter(({ isExtra }) => !isExtra);
  if (branches.cases.includes(node.type)) return [children[0], children.at(-1)];
  if (branches.valueFirst?.includes(node.type)) return [children[1], children[0]];
  const condition = node.childForFieldName('condition');
  const next = children[children.findIndex(({ id }) => id === condition?.id) + 1];
  return [condition, node.childForFieldName('consequence') ?? node.childForFieldName('body') ?? next];
}

function isFixed(result: string): boolean {
  const shape = result.replace(STRING, '""');
  return !VARIABLE.test(shape) && !NOT_A_RESULT.test(shape.replaceAll('=>', ':'));
}

/** As in `flag = mode === 'raw' ? '-r' : '-n'`. It gives no answer yet, and has no general case to go around. */
function namesAConstant(node: Node, code: ParsedCode): boolean {
  const { conditionals, valueFirst = [] } = code.idioms.branches;
  const isChoice = ({ type }: Node): boolean => conditionals.includes(type) || valueFirst.includes(type);
  let [whole, fallback] = [node, node];
  while (whole.parent && isChoice(whole.parent)) whole = whole.parent;
  while (isChoice(fallback) && fallback.lastNamedChild) fallback = fallback.lastNamedChild;
  const isStored = ['value', 'right'].some((field) => whole.parent?.childForFieldName(field)?.id === whole.id);
  const otherwise = isStored && code.compact(fallback);
  return !!otherwise && !otherwise.includes('(') && isFixed(otherwise);
}

function fixedBranchesIn(code: ParsedCode): FixedBranch[] {
  const { conditionals, valueFirst = [], cases } = code.idioms.branches;
  const written = (node: Node): string => code.code.slice(node.startIndex, node.endIndex);
  return code.nodesOf([...conditionals, ...valueFirst, ...cases]).flatMap((node) => {
    const [test, outcome] = partsOf(node, code);
    const body = outcome && code.compact(outcome);
    if (!test || !body || test.id === outcome.id || !code.compact(test)) return [];
    const result = statementsOf(body.replace(THEN, '')).replace(RETURN, '');
    const results = literalsIn(written(outcome));
    if (!isFixed(result) || (results.length === 0 && !TRUTH.test(result)) || namesAConstant(node, code)) return [];
    const isCase = cases.includes(node.type);
    const line = test.startPosition.row + 1;
    const name = unitAt(code.file.definitions(), line)?.name;
    return written(test)
      .split(EITHER)
      .filter((part) => isCase || (EQUALITY.test(part) && !INEQUALITY.test(part)))
      .map(literalsIn)
      .flatMap((inputs) =>
        name && inputs.length > 0
          ? { line, kind: `${inputs} ${results}`, context: '', name, inputs, results, isCase }
          : [],
      );
  });
}

export const FIXED_BRANCHES: SightingSearch<FixedBranch> = {
  within: 'product',
  signs: () => [SIGN],
  margin: 1,
  sightingsIn: fixedBranchesIn,
};
