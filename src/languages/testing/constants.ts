import { findOutside, isLiteral, numberOf, splitAt, type Tokens, unwrap } from './tokens.js';

export const TRUE = /^(true|True)$/;
export const FALSE = /^(false|False)$/;
export const NOTHING = /^(null|nil|None|undefined)$/;
export const ANY_OF = ['||', 'or'];
export const ALL_OF = ['&&', 'and'];
/** Nobody writes a constant with more levels than this by accident, and each level reads the rest again. */
const MOST_LEVELS = 4;

const COMPARISONS: Record<string, (left: number | string, right: number | string) => boolean> = {
  '==': (left, right) => left === right,
  '===': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '!==': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

function outcomeOfComparison([left = '', operator = '', right = '', ...rest]: Tokens): boolean | undefined {
  if (rest.length > 0 || !isLiteral(left) || !isLiteral(right) || !Object.hasOwn(COMPARISONS, operator))
    return undefined;
  return COMPARISONS[operator]?.(numberOf([left]) ?? left, numberOf([right]) ?? right);
}

/** Undefined where it depends on something. `known` may decide the parts that are not constant. */
export function outcomeOf(
  condition: Tokens,
  known?: (part: Tokens) => boolean | undefined,
  level = 0,
): boolean | undefined {
  const tokens = unwrap(condition);
  const [first = ''] = tokens;
  if (tokens.length === 1) {
    if (TRUE.test(first) || first === '1') return true;
    return FALSE.test(first) || first === '0' ? false : known?.(tokens);
  }
  if (level >= MOST_LEVELS) return undefined;
  for (const operators of [ANY_OF, ALL_OF]) {
    if (findOutside(tokens, operators).length === 0) continue;
    const decisive = operators === ANY_OF;
    const outcomes = splitAt(tokens, operators).map((part) => outcomeOf(part, known, level + 1));
    if (outcomes.includes(decisive)) return decisive;
    return outcomes.includes(undefined) ? undefined : !decisive;
  }
  if (first !== '!' && first !== 'not') return outcomeOfComparison(tokens) ?? known?.(tokens);
  const inner = outcomeOf(tokens.slice(1), known, level + 1);
  return inner === undefined ? undefined : !inner;
}

/** Whether a condition always comes out as `value`. */
export const isConstant = (tokens: Tokens, value: boolean): boolean => outcomeOf(tokens) === value;

/** How many things must all go one way for a condition to come out as `value`. */
export function demandsOf(condition: Tokens, value: boolean): number {
  return 1 + findOutside(unwrap(condition), value ? ALL_OF : ANY_OF).length;
}
