import type { Node } from 'web-tree-sitter';
import { TooInvolved } from './budget.js';
import type { Fate } from './dialect.js';
import { worse } from './marks.js';
import type { Claim, Collection } from './model.js';
import type { ReadingPlace } from './scope.js';
import { rowsOf, takesPart } from './tables.js';
import type { Tokens } from './tokens.js';

// Moving from one place to the next, and noting what is found there.

const MOST_BLOCK_DEPTH = 150;

export function inner(place: ReadingPlace, more: Partial<ReadingPlace> = {}): ReadingPlace {
  if (place.depth > MOST_BLOCK_DEPTH) throw new TooInvolved();
  return { ...place, names: place.names.inner(), depth: place.depth + 1, ...more };
}

/** What a fate changes about a place. */
export function underFate(
  { guards, defect }: ReadingPlace,
  fate: Fate = 'runs',
): Pick<ReadingPlace, 'guards' | 'defect'> {
  return { guards: guards + (fate === 'conditional' ? 1 : 0), defect: fate === 'swallowed' ? fate : defect };
}

/** The place inside a loop or a callback over a table. */
export function overTable(source: Tokens, place: ReadingPlace): ReadingPlace {
  const table = place.names.expand(source, Infinity);
  const rows = rowsOf(table);
  for (const row of rows) place.test?.rows.push(row);
  noteWords(table, place);
  const marks = { ...place.marks, rows: place.test ? place.marks.rows : [...place.marks.rows, ...rows] };
  return inner(place, { marks, guards: place.guards + (takesPart(source) || takesPart(table) ? 1 : 0) });
}

export function record(claims: readonly Claim[], node: Node, place: ReadingPlace): void {
  const { guards, defect, helper, line = node.startPosition.row + 1 } = place;
  for (const { relation, strength, subject, expected, tolerance } of claims) {
    place.reading.budget.spendTokens(subject.length + expected.length);
    place.test?.checks.push({ relation, strength, subject, expected, tolerance, line, guards, defect, helper });
  }
}

export function noteWords(tokens: Tokens, { test }: ReadingPlace): void {
  for (const token of tokens) test?.vocabulary.add(token);
}

/** Outside a test, what is faked stays so for the tests that follow. */
export function noteMocks(tokens: Tokens, { file, test, marks }: ReadingPlace): void {
  for (const name of file.dialect.statements.mockedNames?.(tokens) ?? []) (test ?? marks).mocks.push(name);
}

/** Outside a test, it holds for the tests that follow. */
export function skip(place: ReadingPlace, how: Collection): void {
  if (place.test) place.test.collection = worse(place.test.collection, how);
  else place.marks = { ...place.marks, collection: worse(place.marks.collection, how) };
}
