import { entriesOf, itemsOf, memberOf, textsOf, type Value } from '../../languages/settings/tree.js';
import type { Leg } from './model.js';
import { MOST_PARENTHESES, splitAt, tokensOfCondition } from './workflow-conditions.js';

// The runs that a job's matrix asks for.

/** GitHub's own limit. */
const MOST_LEGS = 256;
const EXPRESSION = /\$\{\{([^{}]*)\}\}/g;
const SYSTEMS = new Map([
  ['ubuntu', 'Linux'],
  ['linux', 'Linux'],
  ['windows', 'Windows'],
  ['macos', 'macOS'],
]);
const FALSY = ['', 'false', '0'];
const LITERAL = /^(?:'(.*)'|(true|false|\d[\d.]*))$/;

type Values = Map<string, string>;

/** A value may be a table, whose members an expression names after a dot. */
const valuesAt = (name: string, value: Value): [string, string][] =>
  value.kind === 'table'
    ? value.entries.flatMap((entry) => valuesAt(`${name}.${entry.name.toLowerCase()}`, entry.value))
    : [
        [
          name,
          textsOf(value)
            .filter((text) => text !== 'null')
            .join(' '),
        ],
      ];

const isComputed = (value: Value | undefined): boolean => value?.kind === 'scalar';

/** Nothing if an expression gives the matrix, or a part of it. */
function combinationsOf(matrix: Value | undefined): Values[] | undefined {
  if (isComputed(matrix) || entriesOf(matrix).some(({ value }) => isComputed(value))) return undefined;
  const axes = entriesOf(matrix).filter(({ name }) => name !== 'include' && name !== 'exclude');
  if (['include', 'exclude'].some((name) => itemsOf(memberOf(matrix, name)).some(isComputed))) return undefined;
  const rowsOf = (name: string) => itemsOf(memberOf(matrix, name)).map((row) => valuesAt('matrix', row));
  const [excluded, included] = [rowsOf('exclude'), rowsOf('include')];
  const size = axes.reduce((count, { value }) => count * itemsOf(value).length, 1);
  // GitHub refuses an empty list, which would also hide the size of the others.
  if (size === 0 || Math.max(size, excluded.length, included.length) > MOST_LEGS) return undefined;
  let product: Values[] = axes.length > 0 || included.length === 0 ? [new Map()] : [];
  for (const { name, value } of axes)
    product = product.flatMap((leg) =>
      itemsOf(value).map((item) => new Map([...leg, ...valuesAt(`matrix.${name.toLowerCase()}`, item)])),
    );
  const originals = product.filter(
    (leg) => !excluded.some((row) => row.every(([name, text]) => leg.get(name) === text)),
  );
  const legs = originals.map((leg) => new Map(leg));
  // A row adds to each leg of which it changes no original value, and is a leg of its own if there is none.
  for (const row of included) {
    const fitting = legs.filter(
      (_, index) => originals[index] && row.every(([name, text]) => (originals[index]?.get(name) ?? text) === text),
    );
    for (const leg of fitting) for (const [name, text] of row) leg.set(name, text);
    if (fitting.length === 0) legs.push(new Map(row));
  }
  return legs;
}

/** The text, with the leg's values in place of the expressions that name one. */
export const filledIn = (text: string, values: Leg['values']): string =>
  text.replace(EXPRESSION, (whole, name: string) => values.get(name.trim().toLowerCase()) ?? whole);

function systemOf(runner: string): string | undefined {
  if (runner.includes('${{')) return undefined;
  return [...SYSTEMS].find(([word]) => runner.toLowerCase().includes(word))?.[1];
}

export function legsOf(job: Value): Leg[] | undefined {
  const strategy = memberOf(job, 'strategy');
  const runner = textsOf(memberOf(job, 'runs-on')).join(' ');
  return (isComputed(strategy) ? undefined : combinationsOf(memberOf(strategy, 'matrix')))?.map((values) => ({
    values,
    system: systemOf(filledIn(runner, values)),
  }));
}

function operandOf(token: string, { values, system }: Leg): string | undefined {
  const name = token.toLowerCase();
  if (name === 'runner.os') return system?.toLowerCase();
  if (!name.startsWith('matrix.')) return LITERAL.exec(name)?.slice(1).join('');
  const value = values.get(name)?.toLowerCase();
  if (value !== undefined) return value.includes('${{') ? undefined : value;
  // It may be a table, or a member of what an expression gives.
  const isUnknown = [...values].some(
    ([each, text]) => each.startsWith(`${name}.`) || (name.startsWith(`${each}.`) && text.includes('${{')),
  );
  return isUnknown ? undefined : '';
}

function termHolds(term: readonly string[], leg: Leg, depth: number): boolean | undefined {
  if (depth > MOST_PARENTHESES) return undefined;
  if (term[0] === '(' && term.at(-1) === ')') return holds(term.slice(1, -1), leg, depth + 1);
  if (term[0] === '!') {
    const inner = term.length === 2 || term[1] === '(' ? termHolds(term.slice(1), leg, depth + 1) : undefined;
    return inner === undefined ? undefined : !inner;
  }
  const [first = '', operator, second = ''] = term;
  const [left, right] = [operandOf(first, leg), operandOf(second, leg)];
  if (term.length === 1) return left === undefined ? undefined : !FALSY.includes(left);
  if (term.length !== 3 || left === undefined || right === undefined) return undefined;
  // An expression takes a missing value for false.
  const isEqual = left === right || [left, right].every((each) => FALSY.includes(each));
  // `3.1` and `3.10` are one number, but two texts.
  if (!isEqual && Number(left) === Number(right)) return undefined;
  return operator === '==' ? isEqual : operator === '!=' ? !isEqual : undefined;
}

function holds(tokens: readonly string[], leg: Leg, depth: number): boolean | undefined {
  const joined = (outcomes: (boolean | undefined)[], decisive: boolean): boolean | undefined =>
    outcomes.includes(decisive) ? decisive : outcomes.includes(undefined) ? undefined : !decisive;
  const allHold = (terms: string[]) =>
    joined(
      splitAt('&&', terms).map((term) => termHolds(term, leg, depth)),
      false,
    );
  return joined(splitAt('||', tokens).map(allHold), true);
}

/** Whether an `if:` holds on each leg. Nothing where more than the leg's values decides that. */
export function outcomesOn(legs: readonly Leg[], condition: string): (boolean | undefined)[] {
  const tokens = tokensOfCondition(condition);
  return legs.map((leg) => tokens.length === 0 || holds(tokens, leg, 0));
}
