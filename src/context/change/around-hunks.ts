import { type Definition, definitionAt, lineage } from '../../languages/syntax/definitions.js';
import { memoize, unique } from '../../platform/collections.js';
import { type LineRange, linesBetween, removedLines, touchedLines } from '../../platform/ranges.js';
import { redact } from '../../platform/secrets/redact.js';
import { shorten } from '../../platform/text.js';
import { isFix } from '../../repository/history/history.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { ScopedFile } from '../evidence/types.js';
import { signatureLines, wholeLines } from '../pieces/piece.js';
import type { DiffFile } from './files.js';
import type { MakeNeighbour, Neighbour } from './neighbour.js';
import { marginsOf } from './sections.js';

const MOST_SUBJECT_LENGTH = 100;

/** The neighbours that a changed file has in itself. */
export class AroundHunks {
  /** A long function may hold thousands of hunks. */
  private readonly linesOf = memoize((file: SourceFile) => memoize((each: Definition) => wholeLines(file, each)));

  constructor(private readonly make: MakeNeighbour) {}

  /** The usual context of each hunk, for a diff that was packed with less. */
  margins(files: readonly DiffFile[]): Neighbour[] {
    return files.flatMap((diff) =>
      marginsOf(diff).map(({ start, end }) =>
        this.make(diff.file, 'encloses_change', linesBetween(start, end), {
          anchor: { path: diff.file.path, start, end },
        }),
      ),
    );
  }

  /** `linesOf` gets the definitions around a hunk, innermost first. */
  private enclosing(
    files: readonly DiffFile[],
    linesOf: (chain: Definition[], file: SourceFile, hunk: LineRange) => number[],
  ): Neighbour[] {
    return files.flatMap(({ file, edit }) =>
      edit.hunks.flatMap((hunk) => {
        const touched = touchedLines(hunk);
        const range = { start: touched[0] ?? 1, end: touched.at(-1) ?? 1 };
        const lines = linesOf(lineage(definitionAt(file.definitions(), range.start)), file, range);
        return lines.length > 0
          ? this.make(file, 'encloses_change', lines, { anchor: { path: file.path, ...range } })
          : [];
      }),
    );
  }

  signatures(files: readonly DiffFile[]): Neighbour[] {
    return this.enclosing(files, (chain) =>
      unique(chain.flatMap((each, depth) => (depth === 0 ? signatureLines(each) : each.nameLine))).sort(
        (left, right) => left - right,
      ),
    );
  }

  /** The outermost function of at most `longest` lines, or else `otherwise` lines either side. */
  bodies(files: readonly DiffFile[], longest: number, otherwise = 0): Neighbour[] {
    return this.enclosing(files, (chain, file, { start, end }) => {
      const units = chain.filter(({ kind }, depth) => kind === 'function' || (depth === 0 && kind !== 'suite'));
      const whole = units.map((each) => this.linesOf(file)(each)).findLast(({ length }) => length <= longest);
      const [unit] = units;
      if (whole || !unit || otherwise === 0) return whole ?? [];
      return linesBetween(Math.max(unit.start, start - otherwise), Math.min(unit.end, end + otherwise));
    });
  }

  /** Says where removed lines were last edited by a fix, since the fault may come back with their going. */
  undoneFixes(subjects: readonly ScopedFile[]): Neighbour[] {
    return subjects.flatMap(({ file, edit, oldTouches }) => {
      const newestAt = new Map(
        oldTouches()
          .flatMap(({ subject, lines }) => lines.map((line) => [line, subject] as const))
          .reverse(),
      );
      const told = new Set<string>();
      return (edit?.hunks ?? []).flatMap((hunk) => {
        const line = removedLines(hunk).find((each) => isFix(newestAt.get(each) ?? ''));
        const subject = newestAt.get(line ?? 0);
        if (!edit || !line || !subject || told.has(subject)) return [];
        told.add(subject);
        return this.make(file, 'undoes_fix', [], {
          anchor: { path: edit.before.path, start: line, end: line, isOld: true },
          note: {
            line: hunk.newStart,
            text: `a fix was made here before: ${JSON.stringify(shorten(redact(subject), MOST_SUBJECT_LENGTH))}`,
          },
        });
      });
    });
  }
}
