import { withArithmeticDone } from '../../languages/testing/arithmetic.js';
import { type Claim, operands, type Test, type TestCheck } from '../../languages/testing/model.js';
import { literalsOf, type Tokens, wordsOf } from '../../languages/testing/tokens.js';
import { memoizeWeakly, unique } from '../../platform/collections.js';

// Tests and checks are compared by their names and values, since those survive a change of style.

const OF_STYLE =
  /^(len|length|size|count|null|nil|None|undefined|true|false|True|False|await|new|self|this|mut|get|to_string|to_owned)$/;

/** A word in which styles of assertion differ. */
export const isOfStyle = (word: string): boolean => OF_STYLE.test(word);

export const wordsOfClaim = memoizeWeakly((claim: Claim): ReadonlySet<string> => new Set(wordsOf(operands(claim))));

/** Every name and value that a test reaches. */
export const wordsOfTest = memoizeWeakly(
  ({ vocabulary, steps, checks, rows, loops }: Test): ReadonlySet<string> =>
    new Set([
      ...[...vocabulary].flatMap((token) => wordsOf([token])),
      // A sign shows only beside its number.
      ...[...steps, ...checks.map(operands)].flatMap(wordsOf),
      ...rows.flat(),
      ...loops.flatMap((table) => literalsOf(withArithmeticDone(table))),
    ]),
);

/** What a test does and checks, without the names that it gives to things itself. */
export const substanceOf = memoizeWeakly(
  ({ steps, checks, rows }: Test): ReadonlySet<string> =>
    new Set([...[...steps, ...checks.map(operands)].flatMap(wordsOf), ...rows.flat()]),
);

export function lacking(words: Iterable<string>, others: ReadonlySet<string>): string[] {
  return [...words].filter((word) => !others.has(word));
}

/** From 0 for nothing in common to 1 for the same words. */
export function likeness(left: ReadonlySet<string>, right: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of left) if (right.has(word)) shared++;
  return shared / Math.max(1, left.size + right.size - shared);
}

/** Each check of a run looks at them all, so they are bounded. */
const MOST_LEADING_STEPS = 30;

const sectionsOf = memoizeWeakly(({ checks, steps }: Test): ReadonlyMap<number, readonly Tokens[]> => {
  const ends = [...new Set(checks.map(({ step }) => step))];
  return new Map(
    ends.map((end, index) => [end, steps.slice(Math.max(ends[index - 1] ?? 0, end - MOST_LEADING_STEPS), end)]),
  );
});

/** The steps that lead up to a check, from the last run of checks before it. */
export const leadUpTo = (check: TestCheck, test: Test): readonly Tokens[] => sectionsOf(test).get(check.step) ?? [];

/** A row's first string is often only its title. */
export const untitled = (row: readonly string[]): readonly string[] =>
  row.length > 2 && row[0]?.includes(' ') ? row.slice(1) : row;

/** The checks of one run share their steps, so these are read once. */
export const wordsOfSteps = memoizeWeakly((steps: readonly Tokens[]): readonly string[] =>
  unique(steps.flatMap(wordsOf)),
);

const PART = /[\p{L}\d_$]+/gu;
const WORD_BORDER = /[^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})/u;

/** A text is often reworded or rebuilt from pieces, so its words count one by one. */
export const wordsInText = (value: string): string[] => value.match(PART) ?? [];

/** `maxRetries` and `max_retries` as a title would say them. */
export const spokenWords = (name: string): string[] =>
  name
    .split(WORD_BORDER)
    .filter(Boolean)
    .map((word) => word.toLowerCase());
