import { sum } from '../../platform/collections.js';
import { countTokens } from '../../platform/files/assets.js';
import type { SourceFile } from '../../repository/source-file.js';
import { fileHeading } from '../prompt/change.js';
import { type Mark, noteRow, TIGHT, withoutControlTokens } from '../prompt/rows.js';
import type { Excerpt } from '../schema.js';
import type { DiffFile } from './files.js';

/** The row that marks a gap, and the blank line between two files. */
export const GAP_TOKENS = 2;

/** Lines of one file that are shown together or not at all. */
export interface Passage {
  file: SourceFile;
  /** Present if the file is one of the change's. */
  diff?: DiffFile;
  role: Excerpt['roles'][number];
  atBase?: boolean;
  /** A code for `selection_reasons`. */
  reason: string;
  lines: readonly number[];
  /** Lines of the old version. */
  removed?: readonly number[];
  /** How many of its lines the change added or removed. */
  changedLines?: number;
  /** Why a reader is shown this. It stands above its line. */
  note?: { line: number; text: string };
}

/** Guidance comes from the base, so it is another text than the changed file of the same path. */
export const keyOf = ({ file, atBase }: Passage): string => `${atBase ? 'base' : 'now'} ${file.path}`;

export const tokensOfRow = (row: string): number => countTokens(`${withoutControlTokens(row)}\n`);

export function tokensOfLine(file: SourceFile, line: number, mark: Mark, longest?: number): number {
  return tokensOfRow(TIGHT.row(mark === '-' ? undefined : line, mark, file.shown(line, longest)));
}

/** The passages of one part of a prompt, with about what they cost. */
export class Sheet {
  readonly passages: Passage[] = [];
  spent = 0;
  private readonly held = new Map<string, { lines: Set<number>; bytes: number }>();

  private readonly prices = new Map<Passage, number>();

  /** `mostBytes` limits the text of each file. */
  constructor(private readonly mostBytes = Infinity) {}

  holds(passage: Passage): boolean {
    const lines = this.held.get(keyOf(passage))?.lines;
    return passage.lines.every((line) => lines?.has(line));
  }

  priceOf(passage: Passage): number | undefined {
    return this.prices.get(passage);
  }

  /** Takes a passage if what is new in it fits `room`. `known` is the price of its rows, where that has been counted. */
  take(passage: Passage, room: number, known?: number): boolean {
    const { file, diff, note, removed = [] } = passage;
    const held = this.held.get(keyOf(passage));
    const fresh = passage.lines.filter((line) => !held?.lines.has(line));
    const texts = [
      ...fresh.map((line) => file.shown(line, diff?.longestChanged)),
      ...removed.map((line) => diff?.edit.before.shown(line, diff.longestChanged) ?? ''),
    ];
    const bytes = (held?.bytes ?? 0) + sum(texts.map((text) => Buffer.byteLength(text) + 1));
    if (bytes > this.mostBytes || fresh.length > room) return false;
    const runs = fresh.filter((line, index) => fresh[index - 1] !== line - 1 && !held?.lines.has(line - 1)).length;
    const from = diff?.status === 'renamed' ? diff.oldPath : undefined;
    const heading = held
      ? 0
      : tokensOfRow(fileHeading({ path: file.path, status: diff?.status, from, roles: [passage.role] }));
    const rows = known ?? sum(fresh.map((line) => tokensOfLine(file, line, ' ')));
    const cost = heading + rows + GAP_TOKENS * Math.max(1, runs) + (note ? tokensOfRow(noteRow(note.text)) : 0);
    if (cost > room) return false;
    const lines = held?.lines ?? new Set<number>();
    for (const line of fresh) lines.add(line);
    this.held.set(keyOf(passage), { lines, bytes });
    this.passages.push(passage);
    this.prices.set(passage, cost);
    this.spent += cost;
    return true;
  }
}
