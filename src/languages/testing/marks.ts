import { isConstant } from './constants.js';
import type { Claim, Collection } from './model.js';
import { isEmptyTable, rowsForRunner, rowsOf, takesPart } from './tables.js';
import { chainOf, type Link, type Tokens } from './tokens.js';

/** What decorators, annotations, attributes and modifiers such as `.skip` say about a test or a suite. */
export interface Marks {
  /** Those of its own marks that may make a test of a function. */
  names?: readonly string[];
  isTest: boolean;
  collection: Collection;
  /** What the skips that depend on something say. */
  conditions: readonly Tokens[];
  focused: boolean;
  /** The runner calls it around tests. */
  isHook: boolean;
  rows: string[][];
  /** The rows that a mark of their own keeps from running. */
  skippedRows: readonly string[][];
  /** All the tokens of its tables. A row holds only the values. */
  tableTokens: Tokens;
  claims: Claim[];
  mocks: string[];
  /** Fixtures that it uses without taking them. */
  fixtures: readonly string[];
}

export const NO_MARKS: Marks = {
  isTest: false,
  collection: 'runs',
  conditions: [],
  focused: false,
  isHook: false,
  rows: [],
  skippedRows: [],
  tableTokens: [],
  claims: [],
  mocks: [],
  fixtures: [],
};
export const HOOK_NAME = /^((before|after|around)(_?(each|all))?$|(async_?)?(set_?up|tear_?down))/i;
export const HOOK_MARK = /^(Before|After)(Each|All|Class|Test|Method)?$|SetUp$|TearDown$|^Test(Initialize|Cleanup)$/;
const ORDER: Collection[] = ['runs', 'conditional', 'skipped', 'uncollected'];

export function worse(left: Collection, right: Collection): Collection {
  return ORDER.indexOf(left) > ORDER.indexOf(right) ? left : right;
}

/** What one link of a mark says. `mark` is the whole of it. */
export type MarkReader = (link: Required<Link>, mark: Tokens) => Partial<Marks> | undefined;

/** A skip that applies where its condition comes out as `skipsIf`. */
export function skipOn(condition: Tokens | undefined, { skipsIf }: { skipsIf: boolean }): Partial<Marks> {
  return { collection: condition && isConstant(condition, skipsIf) ? 'skipped' : 'conditional' };
}

/** A row that holds a word for skipping does not run. */
export function tableMark(
  table: Tokens = [],
  skipWords: readonly string[] = [],
): Pick<Marks, 'collection' | 'rows' | 'skippedRows' | 'tableTokens'> {
  const skips = (tokens: Tokens): boolean => tokens.some((token) => skipWords.includes(token));
  return {
    collection: isEmptyTable(table) ? 'skipped' : takesPart(table) ? 'conditional' : 'runs',
    tableTokens: table,
    rows: rowsForRunner(table, (row) => !skips(row)),
    skippedRows: skips(table) ? rowsOf(table, skips) : [],
  };
}

/** Each mark is one decorator, with its names already replaced by what they hold. */
export function readMarks(marks: readonly Tokens[], inherited: Marks, reader?: MarkReader): Marks {
  const result: Marks = { ...inherited, isTest: false, isHook: false, rows: [...inherited.rows], claims: [] };
  result.names = marks.flatMap((mark) => chainOf(mark).at(-1)?.name ?? []);
  for (const mark of marks) {
    for (const { name, args = [] } of chainOf(mark)) {
      const said = { ...NO_MARKS, ...reader?.({ name, args }, mark) };
      result.isTest ||= said.isTest;
      result.isHook ||= said.isHook || HOOK_MARK.test(name);
      if (said.collection === 'conditional')
        result.conditions = [
          ...result.conditions,
          ...(said.conditions.length > 0 ? said.conditions : [[name, ...args.flat()]]),
        ];
      if (said.fixtures.length > 0) result.fixtures = [...result.fixtures, ...said.fixtures];
      if (said.tableTokens.length > 0) result.tableTokens = [...result.tableTokens, ...said.tableTokens];
      if (said.skippedRows.length > 0) result.skippedRows = [...result.skippedRows, ...said.skippedRows];
      result.focused ||= said.focused;
      result.collection = worse(result.collection, said.collection);
      for (const row of said.rows) result.rows.push(row);
      for (const each of said.claims) result.claims.push(each);
    }
  }
  return result;
}
