import { closersOf, isOpener, literalsOf, splitAt, type Tokens } from './tokens.js';

const DELIMITED = /.[,|]./;
export const CELL_BORDER = /[\s,|]+/;
const WORD_VALUE = /^(true|false|null|nil|none|undefined)$/i;
const PARTIAL =
  /[\w\]] \[ (\d+ )?(: |\. \. )(- )?\d* ?\]|\. (slice|take|skip|filter|limit|subList|step_by) \(|[\])] if |\bzip \((?!.* strict)/;
/** What narrows a table stands at its end. */
const TAIL_TOKENS = 40;

/** Whether a bracket holds a single item with brackets of its own. It steps over those, so nesting costs nothing. */
function onlyWraps(tokens: Tokens, open: number, closers: ReadonlyMap<number, number>): boolean {
  const endOf = (index: number): number => closers.get(index) ?? tokens.length;
  let items = 0;
  let hasBrackets = false;
  for (let index = open + 1; index < endOf(open); index++) {
    if (tokens[index] !== ',' && (index === open + 1 || tokens[index - 1] === ',')) items++;
    if (isOpener(tokens[index])) [hasBrackets, index] = [true, endOf(index)];
  }
  return items === 1 && hasBrackets;
}

/** The rows of a table literal: the longest bracketed list of values in the expression. */
export function rowsOf(table: Tokens, keep: (row: Tokens) => boolean = () => true): string[][] {
  const closers = closersOf(table);
  let best: Tokens[] = [];
  for (let index = 0; index < table.length; index++) {
    if (!isOpener(table[index])) continue;
    if (table[index] === '(' && onlyWraps(table, index, closers)) continue;
    const end = closers.get(index) ?? table.length;
    const items = splitAt(table.slice(index + 1, end), [',']);
    if (items.length > best.length && literalsOf(items.flat()).length > 0) best = items;
    index = end;
  }
  const text = best.length <= 1 ? table.findLast((token) => token.startsWith('"') && DELIMITED.test(token)) : undefined;
  if (text) return [text.slice(1).split(CELL_BORDER).filter(Boolean)];
  return best
    .filter(keep)
    .map((row) => [...literalsOf(row), ...row.filter((token) => WORD_VALUE.test(token))])
    .filter(({ length }) => length > 0);
}

/** Whether an expression takes only a part of a table. `zip` stops at the shorter side. */
export function takesPart(table: Tokens): boolean {
  return PARTIAL.test(table.slice(-TAIL_TOKENS).join(' '));
}
