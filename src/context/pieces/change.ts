import type { Edit } from '../../change/edit.js';
import { type Definition, definitionAt, lineage } from '../../languages/syntax/definitions.js';
import { memoize, unique } from '../../platform/collections.js';
import { type Hunk, linesBetween, touchedLines } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';
import { symbolOf } from '../evidence/scoped-file.js';
import type { ScopedFile } from '../evidence/types.js';
import { linesOf, type Piece, roughTokens, signatureLines, splitToFit, wholeLines } from './piece.js';

const LARGEST_PIECE_TOKENS = 120;
const NEAR = 3;
const WIDE = 15;
const MOST_CALLERS = 3;
const MOST_CALLED_NAMES = 50;
const CALLED_NAME = /\b\w+(?=\()/g;

export function addedLines({ newStart, newCount }: Hunk): number[] {
  return linesBetween(newStart, newStart + newCount - 1);
}

export function removedLines({ oldStart, oldCount }: Hunk): number[] {
  return linesBetween(oldStart, oldStart + oldCount - 1);
}

/** Added lines first: they are the code that will run. */
export function* changedPieces(file: SourceFile, { before, hunks }: Edit): Generator<Piece> {
  for (const hunk of hunks) yield* splitToFit(file, addedLines(hunk), LARGEST_PIECE_TOKENS);
  for (const hunk of hunks) {
    for (const { lines } of splitToFit(before, removedLines(hunk), LARGEST_PIECE_TOKENS)) yield { removed: lines };
  }
}

function around(file: SourceFile, { newStart, newCount }: Hunk, distance: number): number[] {
  const last = newStart + newCount - 1;
  const above = linesBetween(Math.max(1, newStart - distance), newStart - 1);
  return [...above, ...linesBetween(last + 1, Math.min(file.lines.length, last + distance))];
}

/** What makes changed lines readable: their neighbours and signatures, then their whole definitions. */
export function* enclosingPieces(file: SourceFile, { hunks }: Edit, allowance: number): Generator<Piece> {
  const chains = hunks.map((hunk) => lineage(definitionAt(file.definitions(), touchedLines(hunk)[0] ?? 1)));
  for (const [index, hunk] of hunks.entries()) {
    yield { lines: [...around(file, hunk, NEAR), ...(chains[index] ?? []).flatMap(signatureLines)] };
  }
  const wholeIfItFits = memoize((definition: Definition): number[] | undefined => {
    const lines = wholeLines(file, definition);
    return roughTokens(file, lines) <= allowance * 0.8 ? lines : undefined;
  });
  for (const [index, hunk] of hunks.entries()) {
    const functions = (chains[index] ?? []).filter(
      ({ kind }, depth) => kind === 'function' || (depth === 0 && kind !== 'suite'),
    );
    const whole = functions.map(wholeIfItFits).findLast(Boolean);
    if (functions.length > 0 || file.definitions().length === 0) yield { lines: whole ?? around(file, hunk, WIDE) };
  }
}

/** Functions of the same file that use a changed one, since they are where a change in behaviour lands. */
export function callersOf({ file, changed }: ScopedFile): ScopedFile['changed'] {
  const names = unique(changed.map(symbolOf)).filter((name) => /^\w{4,}$/.test(name));
  if (names.length === 0) return [];
  const called = new Set(names.slice(0, MOST_CALLED_NAMES));
  // Many definitions can share a line, so each line is searched only once.
  const callsOnLine = memoize((line: number) =>
    file.lines[line - 1]?.match(CALLED_NAME)?.some((name) => called.has(name)),
  );
  const isChanged = new Set(changed);
  return file
    .definitions()
    .filter((each) => each.kind === 'function' && !isChanged.has(each) && linesOf(each).some(callsOnLine))
    .slice(0, MOST_CALLERS);
}
