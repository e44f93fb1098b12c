import { isLive, type Test } from '../../languages/testing/model.js';
import { literalsOf, type Tokens } from '../../languages/testing/tokens.js';
import { withoutValues } from './claims.js';
import { type Loss, placeOf } from './loss.js';

/** `0..9` or `i < 9`, with its end as the last number. The numbers of `range(9)` are rows already. */
const COUNTS = /\. \. =? ?\d|<=? \d/;
const MOST_RANGE_TOKENS = 20;

/** The ends of a range of numbers, and its form. */
function partsOf(table: Tokens): { start: number; end: number; form: string } | undefined {
  if (table.length > MOST_RANGE_TOKENS || !COUNTS.test(table.join(' '))) return undefined;
  const values = literalsOf(table).map(Number);
  const [end = Number.NaN, start = 0] = values.toReversed();
  return values.length <= 2 ? { start, end, form: withoutValues(table) } : undefined;
}

/** A loop that checks counts through fewer numbers than it did. Maintainers do that to save time, too. */
export function rangeLosses(old: Test, now: Test): Loss[] {
  const checksInLoop = old.checks.some((check) => isLive(check) && check.isRepeated);
  if (!checksInLoop || old.loops.length !== now.loops.length) return [];
  return old.loops.flatMap((table, index): Loss[] => {
    const [was, is] = [partsOf(table), partsOf(now.loops[index] ?? [])];
    if (!was || was.form !== is?.form || !(is.end - is.start < was.end - was.start)) return [];
    const places = { place: placeOf(now), former: placeOf(old) };
    const values = { dropped: literalsOf(table), introduced: literalsOf(now.loops[index] ?? []) };
    return [{ kind: 'case_range_cut', test: now, ...places, ...values, isPlain: true, isRoutine: true }];
  });
}
