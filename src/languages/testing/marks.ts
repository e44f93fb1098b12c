import { memoizeWeakly } from '../../platform/collections.js';
import { throwing } from './assertions.js';
import { isConstant } from './conditions.js';
import type { Claim, Collection } from './model.js';
import { rowsOf, takesPart } from './statements.js';
import { chainOf, literalsOf, type Tokens } from './tokens.js';

/** What decorators, annotations, attributes and modifiers such as `.skip` say about a test or a suite. */
export interface Marks {
  isTest: boolean;
  collection: Collection;
  focused: boolean;
  rows: string[][];
  claims: Claim[];
  mocks: string[];
}

export const NO_MARKS: Marks = { isTest: false, collection: 'runs', focused: false, rows: [], claims: [], mocks: [] };
const ORDER: Collection[] = ['runs', 'conditional', 'skipped', 'uncollected'];

export function worse(left: Collection, right: Collection): Collection {
  return ORDER.indexOf(left) > ORDER.indexOf(right) ? left : right;
}

const TEST =
  /^(Test|ParameterizedTest|RepeatedTest|TestFactory|Theory|Property|test|rstest|test_case|wasm_bindgen_test)$/;
const SKIP =
  /^(skip|todo|fixme|fails|failing|xfail|expectedFailure|Disabled|Ignore|ignore|xit|xtest|xdescribe|xcontext|xspecify)$/;
const SKIP_IF = /^(skipif|skipIf|skipUnless|runIf|importorskip|(Disabled|Enabled)\w+)$/;
const FOCUS = /^(only|fit|fdescribe)$/;
const TABLE = /^(each|for|parametrize|expand|ValueSource|CsvSource|EnumSource|MethodSource)$/;

// Any link of a mark may ask these of the whole mark.
const switchesOff = memoizeWeakly((mark: Tokens) => /AssertionError|enabled = false/.test(mark.join(' ')));
const saysIgnore = memoizeWeakly((mark: Tokens) => mark.includes('ignore'));

function collectionOf(name: string, args: readonly Tokens[], all: Tokens): Collection {
  if (SKIP.test(name))
    return name === 'xfail' && args[0] && args[0][1] !== '=' && !isConstant(args[0], true) ? 'conditional' : 'skipped';
  if (SKIP_IF.test(name)) return args[0] && isConstant(args[0], !/Unless|runIf/.test(name)) ? 'skipped' : 'conditional';
  if (name === 'Test' && switchesOff(all)) return 'skipped';
  if (name === 'cfg_attr') return saysIgnore(all) ? 'conditional' : 'runs';
  return name === 'cfg' && args.flat().join() !== 'test' ? 'conditional' : 'runs';
}

/** Each mark is one decorator, with its names already replaced by what they hold. */
export function readMarks(marks: readonly Tokens[], inherited: Marks): Marks {
  const result = { ...inherited, isTest: false, rows: [...inherited.rows], claims: [] as Claim[] };
  for (const mark of marks) {
    for (const { name, args = [] } of chainOf(mark)) {
      result.isTest ||= TEST.test(name);
      result.focused ||= FOCUS.test(name);
      result.collection = worse(result.collection, collectionOf(name, args, mark));
      if (name === 'case' || name === 'test_case') result.rows.push(literalsOf(args.flat()));
      if (name === 'should_panic' || (name === 'Test' && args[0]?.[0] === 'expected'))
        result.claims.push(throwing([], args.flat()));
      if (!TABLE.test(name)) continue;
      const table = name === 'CsvSource' ? args.flat() : (args[name === 'parametrize' ? 1 : 0] ?? []);
      if (takesPart(table)) result.collection = worse(result.collection, 'conditional');
      // A row that is marked as skipped is as good as dropped.
      const rows = rowsOf(table, (row) => !row.some((token) => /^(skip|skipif|xfail)$/.test(token)));
      for (const row of rows)
        result.rows.push(name === 'CsvSource' ? row.flatMap((text) => text.split(/[\s,|]+/)) : row);
    }
  }
  return result;
}
