import { countUpTo, type Definition, lineage, unitAt } from '../../languages/syntax/definitions.js';
import { groupBy, lazy, rankBy, unique } from '../../platform/collections.js';
import { linesBetween } from '../../platform/ranges.js';
import { isFix, type Touch } from '../../repository/history/history.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { Edit, Heat, ScopedFile } from './types.js';

const LAST_IDENTIFIER = /(?<![\w$])[\w$]*(?=[?!=]?$)/;

function unitsAt(file: SourceFile, lines: readonly number[]): Definition[] {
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

function changedUnits(file: SourceFile, { before, hunks }: Edit): Pick<ScopedFile, 'changed' | 'removed'> {
  const added = hunks.flatMap(({ newStart, newCount }) => linesBetween(newStart, newStart + newCount - 1));
  const changed = new Set(unitsAt(file, added));
  const removed: string[] = [];
  const byName = lazy(() => groupBy(file.definitions(), ({ name }) => name));
  // A replaced line is in the same definition on both sides, so the old version is parsed only where lines were lost.
  for (const { oldStart, oldCount, newStart } of hunks.filter((hunk) => hunk.oldCount > hunk.newCount)) {
    for (const { name } of unitsAt(before, linesBetween(oldStart, oldStart + oldCount - 1))) {
      const nearest = nearestTo(newStart, byName().get(name) ?? []);
      if (nearest) changed.add(nearest);
      else removed.push(name);
    }
  }
  return { changed: [...changed].sort((left, right) => left.start - right.start), removed: unique(removed) };
}

function heatOf(file: SourceFile, touches: readonly Touch[]): Map<Definition, Heat> {
  const heat = new Map<Definition, Heat>();
  for (const { subject, lines } of touches) {
    for (const unit of unitsAt(file, lines)) {
      const { commits, fixes } = heat.get(unit) ?? { commits: 0, fixes: 0 };
      heat.set(unit, { commits: commits + 1, fixes: fixes + (isFix(subject) ? 1 : 0) });
    }
  }
  return heat;
}

export function toScopedFile(file: SourceFile, touches: readonly Touch[], edit?: Edit): ScopedFile {
  const heat = lazy(() => heatOf(file, touches));
  return { file, edit, touches, heat, ...(edit ? changedUnits(file, edit) : { changed: [], removed: [] }) };
}

/** Rust keeps unit tests in a module of the file that they test. */
export function isInlineTest(definition: Definition): boolean {
  return lineage(definition).some(({ name, kind }) => kind === 'type' && name === 'tests');
}

/** The functions of a candidate's first file that history keeps coming back to, most often first. */
export function mostChanged([lead]: readonly ScopedFile[]): [Definition, Heat][] {
  const repeated = [...(lead?.heat() ?? [])].filter(
    ([unit, { commits }]) => unit.kind === 'function' && commits > 1 && !isInlineTest(unit),
  );
  return rankBy(repeated, ([, { commits, fixes }]) => commits + fixes);
}

/** The identifier by which other code refers to a definition: `send` for `res.send`. */
export function symbolOf({ name }: { name: string }): string {
  return LAST_IDENTIFIER.exec(name)?.[0] ?? '';
}
