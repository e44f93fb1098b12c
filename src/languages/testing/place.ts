import { chosenBy } from './arguments.js';
import { TooInvolved } from './budget.js';
import type { Fate } from './dialect.js';
import { worse } from './marks.js';
import type { Collection } from './model.js';
import type { ReadingPlace } from './scope.js';
import { filterOfResult, isEmptyTable, isWrittenOut, rowsOf, takesPart } from './tables.js';
import type { Tokens } from './tokens.js';

// Moving from one place to the next, and noting what is found there.

const MOST_BLOCK_DEPTH = 150;
export const STOPS = /^(break|return)$/;

export function inner(place: ReadingPlace, more: Partial<ReadingPlace> = {}): ReadingPlace {
  if (place.depth > MOST_BLOCK_DEPTH) throw new TooInvolved();
  return { ...place, names: place.names.inner(), depth: place.depth + 1, ...more };
}

/** What a fate changes about a place. */
export function underFate(
  { guards, defect }: ReadingPlace,
  fate: Fate = 'runs',
): Pick<ReadingPlace, 'guards' | 'defect'> {
  if (fate === 'runs' || fate === 'conditional') return { guards: guards + (fate === 'runs' ? 0 : 1), defect };
  return { guards, defect: fate };
}

/** The place inside a loop or a callback over a table. */
export function overTable(source: Tokens, place: ReadingPlace): ReadingPlace {
  const table = place.names.expand(chosenBy(source, place.names), Infinity);
  const rows = isWrittenOut(table) ? rowsOf(table) : [];
  for (const row of rows) place.test?.rows.push(row);
  noteWords(table, place);
  place.test?.loops.push(table);
  const marks = { ...place.marks, rows: place.test ? place.marks.rows : [...place.marks.rows, ...rows] };
  const fate = isEmptyTable(table) ? 'unreachable' : takesPart(source) || takesPart(table) ? 'conditional' : 'runs';
  // What a filter asks of a result is a condition like any other. One on a written table drops rows.
  const filter = fate === 'conditional' ? filterOfResult(table) : undefined;
  const under = filter ? [...place.under, filter] : place.under;
  const firstCheckOfRow = rows.length > 1 ? place.test?.checks.length : undefined;
  return inner(place, { marks, under, isRepeated: true, firstCheckOfRow, ...underFate(place, fate) });
}

/** A statement that ends a loop over a table passes over the checks above it too, for the rows that are left. */
export function stopRows(statement: Tokens, { test, firstCheckOfRow, defect }: ReadingPlace): void {
  if (!test || firstCheckOfRow === undefined || defect) return;
  for (const check of test.checks.slice(firstCheckOfRow)) {
    if (String(check.under.at(-1)) === String(statement)) continue;
    check.guards++;
    check.under = [...check.under, statement];
  }
}

export function noteWords(tokens: Tokens, { test }: ReadingPlace): void {
  for (const token of tokens) test?.vocabulary.add(token);
}

/** Something that the test does besides checking. */
export function noteStep(tokens: Tokens, place: ReadingPlace): void {
  if (!place.test || tokens.length === 0) return;
  const step = place.names.expand(tokens);
  noteWords(step, place);
  place.test.steps.push(step);
}

/** Outside a test, what is faked stays so for the tests that follow. */
export function noteMocks(tokens: Tokens, { file, test, marks }: ReadingPlace): void {
  for (const name of file.dialect.statements.mockedNames?.(tokens) ?? []) (test ?? marks).mocks.push(name);
}

/** Outside a test, it holds for the tests that follow. `statement` says on what condition, and why. */
export function skip(place: ReadingPlace, how: Collection, statement: Tokens = []): void {
  const { test, marks, under } = place;
  const conditions = how === 'conditional' ? [[...under.flat(), ...place.names.expand(statement)]] : [];
  // A subtest's skip says nothing of the rest of the test.
  if (test && place.isInClosure && how === 'skipped') place.defect = 'unreachable';
  else if (test) {
    test.collection = worse(test.collection, how);
    test.conditions.push(...conditions);
    test.skipsItself = how;
    test.skipsOnlyPart = place.isInClosure === true && test.skipsOnlyPart !== false;
  } else
    place.marks = {
      ...marks,
      collection: worse(marks.collection, how),
      conditions: [...marks.conditions, ...conditions],
    };
}
