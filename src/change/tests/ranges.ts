import { isLive, type Test } from '../../languages/testing/model.js';
import { literalsOf, type Tokens } from '../../languages/testing/tokens.js';
import { withoutValues } from './claims.js';
import type { Loss } from './loss.js';

/** `0..9` or `i < 9`, with its end as the last number. The numbers of `range(9)` are rows already. */
const COUNTS = /\. \. =? ?\d|<=? \d/;
const MOST_RANGE_TOKENS = 20;

/** The end of a range of numbers, and all the rest of it. */
function partsOf(table: Tokens): { end: number; rest: string } | undefined {
  if (table.length > MOST_RANGE_TOKENS || !COUNTS.test(table.join(' '))) return undefined;
  const values = literalsOf(table);
  return values.length <= 2 ? { end: Number(values.pop()), rest: `${withoutValues(table)} ${values}` } : undefined;
}

/** A loop that checks stops sooner than it did. Maintainers do that to save time, too. */
export function rangeLosses(old: Test, now: Test): Loss[] {
  const checksInLoop = old.checks.some((check) => isLive(check) && check.isRepeated);
  if (!checksInLoop || old.loops.length !== now.loops.length) return [];
  return old.loops.flatMap((table, index): Loss[] => {
    const [was, is] = [partsOf(table), partsOf(now.loops[index] ?? [])];
    if (!was || was.rest !== is?.rest || !(is.end < was.end)) return [];
    const places = { place: { file: now.file, line: now.line }, former: { file: old.file, line: old.line } };
    const values = { dropped: [String(was.end)], introduced: [String(is.end)] };
    return [{ kind: 'case_range_cut', test: now, ...places, ...values, isPlain: true, isRoutine: true }];
  });
}
