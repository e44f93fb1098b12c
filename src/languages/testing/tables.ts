import {
  closerOf,
  closersOf,
  findOutside,
  isLiteral,
  isName,
  isOpener,
  literalsOf,
  splitAt,
  type Tokens,
  unwrap,
} from './tokens.js';

const DELIMITED = /.[,|]./;
export const CELL_BORDER = /[\s,|]+/;
const WORD_VALUE = /^(true|false|null|nil|none|undefined)$/i;
const PARTIAL =
  /(<|range \() (len \( \w+ \)|\w+ \. (length|size \( \))) [-/] \d|[\w\]] \[ (?!(: |\. \. )\])(\d+ )?(: |\. \. )(- )?\d* ?\]|\. (slice|take|skip|filter|limit|subList|step_by) \(|[\])}] if |\bzip \((?!.* strict)/;
/** What narrows a table stands at its end. */
const TAIL_TOKENS = 40;
const EMPTY =
  /^(\[ \]|\( \)|\{ \}|vec! \[ \]|(range|Array) \( 0 \)|(list|tuple|(List|Set|Stream) \. (of|empty)|emptyList) \( \))$|^(\[ \]|map \[).* \{ \}$|\[ (0 )?(:|\. \.) 0 \]$|\. (slice \( 0 ,|take \(|limit \() 0 \)$|^zip \( (\[ \] ,|.* , \[ \] (, strict = \w+ )?\)$)/;
/** A view of a map without entries, or a count that stops before it starts. */
const NO_ROUNDS =
  /^\{ \} \. (items|keys|values) \( \)$|^Object \. (entries|keys|values) \( \{ \} \)$|^for [\w (]*:?= 0 \w+ < 0 \w+ \+ \+/;
const LIST_MAKER =
  /^(of|asList|\w+Of|array|list|tuple|set|sorted|reversed|enumerate|zip|product|range|entries|keys|values|from|Map|Set|dict)$/;
/** Methods that give the rows of a table, or some of them. */
const VIEW =
  /[iI]ter|^(items|entries|entrySet|keys|values|stream|enumerate|rev(erse)?|each\w*|freeze|clone[d]?|copied|to_?\w+|concat|chain|zip|map|flat\w*|sort\w*|slice|take|skip|filter|limit|subList|step_by|split\w*)$/;
const COUNTS_FROM_ONE = /= 1 \w+ < (len \(|\w+ \. (length|size))|range \( 1 , len \(| 1 \. \. \w+ \. len/;
/** Each gives the rows of its first argument. */
const WRAPPER = /^(list|tuple|set|sorted|reversed|enumerate|entries|keys|values)$/;
const MOST_WRAPPERS = 3;
const CAPITAL = /^[A-Z]/;
const ENDS_VALUE = /^[,)\]}]$/;
const BEFORE_TYPE = /^([\]*<]|as)$/;
const OPTION = /^(id|marks|name|label|title|description)$/;
const QUANTIFIER = /^(all|every|allMatch|All)$/;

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

/** Without the keyword arguments that only tell the runner about a row, as in `param(1, 2, id="odd")`. */
function withoutOptions(row: Tokens): Tokens {
  const open = row.indexOf('(');
  const args = open > 0 && closerOf(row, open) === row.length - 1 ? splitAt(row.slice(open + 1, -1), [',']) : [];
  const isOption = ([label = '', sign]: Tokens): boolean => sign === '=' && OPTION.test(label);
  return args.some(isOption) && !args.every(isOption) ? args.filter((each) => !isOption(each)).flat() : row;
}

/** A class or a constant, which a table may list as it does a value. */
const isConstantName = (row: Tokens): boolean =>
  CAPITAL.test(row.at(-1) ?? '') &&
  row.every((token, index) => (index % 2 === 0 ? isName(token) : token === '.' || token === '::'));

/** The classes and constants that stand in a row as values. One that is called, or labels a field, is none. */
const constantsIn = (row: Tokens): string[] =>
  row.filter(
    (token, index) =>
      CAPITAL.test(token) &&
      !WORD_VALUE.test(token) &&
      ENDS_VALUE.test(row[index + 1] ?? ',') &&
      !BEFORE_TYPE.test(row[index - 1] ?? ''),
  );

/** Of the entries of a map that share a key, only the last is kept. */
function withoutShadowed(rows: readonly Tokens[]): Tokens[] {
  const keyOf = ([key = '', sign]: Tokens): string | undefined =>
    isLiteral(key) && (sign === ':' || sign === '=>') ? key : undefined;
  const last = new Map(rows.map((row) => [keyOf(row), row]));
  return rows.filter((row) => keyOf(row) === undefined || last.get(keyOf(row)) === row);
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
    if (
      items.length > best.length &&
      (literalsOf(items.flat()).length > 0 ||
        (table[index] === '[' && !isName(table[index - 1]) && items.some(isConstantName)))
    )
      best = items;
    index = end;
  }
  const isOneText = best.length <= 1 && literalsOf(best.flat()).length <= 1;
  const text = isOneText ? table.findLast((token) => token.startsWith('"') && DELIMITED.test(token)) : undefined;
  if (text) return [text.slice(1).split(CELL_BORDER).filter(Boolean)];
  return withoutShadowed(best)
    .filter(keep)
    .map(withoutOptions)
    .map((row) => [...literalsOf(row), ...row.filter((token) => WORD_VALUE.test(token)), ...constantsIn(row)])
    .filter(({ length }) => length > 0);
}

/** The rows of a table that is given to the runner. There, an item that is only a name, such as a function's, is a row too. */
export function rowsForRunner(table: Tokens, keep?: (row: Tokens) => boolean): string[][] {
  const isList = isOpener(table[0]) && closerOf(table, 0) === table.length - 1;
  const names = (isList ? splitAt(table.slice(1, -1), [',']) : []).flatMap((item) => {
    const given = withoutOptions(item);
    const [name = '', ...more] = given.at(-4) === 'param' ? given.slice(-2, -1) : given;
    return more.length === 0 && isName(name) && !WORD_VALUE.test(name) && !CAPITAL.test(name) && keep?.(item) !== false
      ? [[name]]
      : [];
  });
  const rows = rowsOf(table, keep);
  return names.length > 0 && rows.length === 0
    ? [...names, ...constantsIn(table).map((name) => [name])]
    : [...rows, ...names];
}

export const viewsTable = (method: string): boolean => VIEW.test(method) || method === 'forEach';

/** Whether an expression takes only a part of a table. `zip` stops at the shorter side. */
export function takesPart(table: Tokens): boolean {
  return PARTIAL.test(table.slice(-TAIL_TOKENS).join(' ')) && !listsEachRow(table);
}

/** What such a list slices or filters is a value inside a row. */
function listsEachRow(table: Tokens): boolean {
  if (table[0] !== '[' || closerOf(table, 0) !== table.length - 1) return false;
  const inside = table.slice(1, -1);
  return (
    findOutside(inside, ['for']).length === 0 &&
    !splitAt(inside, [',']).some(([first]) => first === '.' || first === '*')
  );
}

/** The condition of `[row for row in result() if condition]`. */
export function filterOfResult(table: Tokens): Tokens | undefined {
  const inside = isOpener(table[0]) ? table.slice(1, -1) : [];
  const [from, filter] = [findOutside(inside, ['in'])[0], findOutside(inside, ['if']).at(-1)];
  if (from === undefined || filter === undefined || filter < from) return undefined;
  return isOpener(inside[from + 1]) ? undefined : inside.slice(filter + 1);
}

/** A loop that counts through a table from its second row, and does not hold each against the one before. */
export const skipsFirst = (header: Tokens, body: Tokens): boolean =>
  COUNTS_FROM_ONE.test(header.slice(0, TAIL_TOKENS).join(' ')) &&
  !body.some((token, index) => token === '-' && body[index + 1] === '1');

export function isEmptyTable(table: Tokens): boolean {
  const bare = table.length > 2 ? unwrap(table) : table;
  if (NO_ROUNDS.test(bare.slice(0, TAIL_TOKENS).join(' '))) return true;
  return EMPTY.test([...bare.slice(0, 2), ...bare.slice(2).slice(-TAIL_TOKENS)].join(' '));
}

/** The table of `all(... for row in table)` or `table.every(...)`, which hold for one without rows. */
export function quantifiedTable(condition: Tokens): Tokens | undefined {
  if (!condition.some((token) => QUANTIFIER.test(token))) return undefined;
  if (QUANTIFIER.test(condition[0] ?? '')) {
    const inside = condition.slice(2, closerOf(condition, 1));
    const [loop] = findOutside(inside, ['for']);
    return loop === undefined ? undefined : inside.slice(inside.indexOf('in', loop) + 1);
  }
  const dot = findOutside(condition, ['.']).find((index) => QUANTIFIER.test(condition[index + 1] ?? ''));
  return dot === undefined ? undefined : condition.slice(0, dot);
}

/** What `all(... for row in table)` asks of each row. */
export function quantifiedCondition(condition: Tokens): Tokens | undefined {
  if (!QUANTIFIER.test(condition[0] ?? '')) return undefined;
  const inside = condition.slice(2, closerOf(condition, 1));
  const [loop] = findOutside(inside, ['for']);
  return loop === undefined ? undefined : inside.slice(0, loop);
}

/** Whether a loop runs over values that are written down, and not over what some call makes of its arguments. */
export function isWrittenOut(table: Tokens, level = 0): boolean {
  const open = table.findIndex(isOpener);
  const inside = table.slice(open + 1, closerOf(table, open));
  if (findOutside(inside, ['for']).length > 0) return false;
  const isWorkedOn = (dot: number): boolean => dot > open && table[dot + 2] === '(' && !VIEW.test(table[dot + 1] ?? '');
  if (findOutside(table, ['.']).some(isWorkedOn)) return false;
  const maker = table[open] === '(' && isName(table[open - 1]) ? (table[open - 1] ?? '') : undefined;
  if (maker === undefined) return true;
  if (WRAPPER.test(maker)) return level < MOST_WRAPPERS && isWrittenOut(inside, level + 1);
  return maker === 'zip'
    ? splitAt(inside, [',']).every(([first, sign]) => isOpener(first) || sign === '=')
    : LIST_MAKER.test(maker);
}
