import { countUpTo, type Definition, unitAt } from '../languages/syntax/definitions.js';
import { groupBy, lazy, unique } from '../platform/collections.js';
import { addedLines, type Hunk, removedLines } from '../platform/ranges.js';
import { SourceFile } from '../repository/source-file.js';

export interface ChangedSymbols {
  /** What the change touched, in source order. */
  changed: readonly Definition[];
  /** Names of the definitions that the change removed. */
  removed: readonly string[];
}

/** What a change did to one text file. */
export interface Edit {
  /** Empty for a new file. */
  before: SourceFile;
  hunks: readonly Hunk[];
  /** Needs the grammars of both sides to be loaded. */
  symbols(): ChangedSymbols;
}

/** The definitions that a person would name as the places of these lines. */
export function unitsAt(file: SourceFile, lines: readonly number[]): Definition[] {
  const written = lines.filter((line) => file.lines[line - 1]?.trim());
  return unique(written.flatMap((line) => unitAt(file.definitions(), line) ?? []));
}

/** Of two that are equally near, the earlier. */
function nearestTo(line: number, definitions: readonly Definition[]): Definition | undefined {
  const count = countUpTo(definitions, line);
  const [above, below] = [definitions[count - 1], definitions[count]];
  if (!above || (below && below.start - line < line - above.start)) return below;
  return definitions[countUpTo(definitions, above.start - 1)];
}

function changedSymbols(before: SourceFile, file: SourceFile, hunks: readonly Hunk[]): ChangedSymbols {
  const added = hunks.flatMap(addedLines);
  const changed = new Set(unitsAt(file, added));
  const removed: string[] = [];
  const byName = lazy(() => groupBy(file.definitions(), ({ name }) => name));
  // A replaced line is in the same definition on both sides, so the old version is parsed only where lines were lost.
  for (const hunk of hunks.filter(({ oldCount, newCount }) => oldCount > newCount)) {
    for (const { name } of unitsAt(before, removedLines(hunk))) {
      const nearest = nearestTo(hunk.newStart, byName().get(name) ?? []);
      if (nearest) changed.add(nearest);
      else removed.push(name);
    }
  }
  return { changed: [...changed].sort((left, right) => left.start - right.start), removed: unique(removed) };
}

export function editOf(before: SourceFile, after: SourceFile, hunks: readonly Hunk[]): Edit {
  return { before, hunks, symbols: lazy(() => changedSymbols(before, after, hunks)) };
}

export function deletionOf(before: SourceFile): { file: SourceFile; edit: Edit } {
  const file = new SourceFile(before.path, Buffer.alloc(0));
  return {
    file,
    edit: editOf(before, file, [{ oldStart: 1, oldCount: before.lines.length, newStart: 1, newCount: 0 }]),
  };
}
