import { type Definition, listedName } from '../languages/syntax/definitions.js';
import { sum, unique } from '../platform/collections.js';
import { costOf, type Limits } from './budget.js';
import type { Offer } from './offers.js';
import type { Piece } from './pieces/piece.js';

/** About what an excerpt's id, digests and counts take before it holds any text. */
export const EXCERPT_OVERHEAD = 190;
const SPAN_OVERHEAD = 9;
/** No code is this cheap, so a piece that fails at this rate need not be counted. */
const MOST_BYTES_PER_TOKEN = 8;

export function outlineEntry(definition: Definition): string {
  const { start, end } = definition;
  const name = listedName(definition);
  return start === end ? `${name} ${start}` : `${name} ${start}-${end}`;
}

/** The part of a piece that a selection does not hold yet, with its price. */
export interface Addition extends Required<Piece> {
  bytes: number;
  cost: number;
}

/** What has been chosen from one file. */
export class Selection {
  readonly lines = new Set<number>();
  readonly outline = new Set<Definition>();
  spent = 0;
  /** Whether the limit on one excerpt turned a piece away. */
  hitByteLimit = false;
  private bytes = 0;

  constructor(
    readonly offer: Offer,
    private readonly limits: Limits,
  ) {}

  get isOpen(): boolean {
    return this.lines.size + this.outline.size > 0;
  }

  price(piece: Piece, room: number): Addition | 'nothing_new' | 'too_large' {
    const { file } = this.offer;
    const wanted = unique(piece.lines ?? []).filter((line) => !this.lines.has(line) && line <= file.lines.length);
    const outline = (piece.outline ?? []).filter((definition) => !this.outline.has(definition));
    if (wanted.length + outline.length === 0) return 'nothing_new';
    const lines = [...wanted, ...this.bridges(wanted)];
    const text = lines.map((line) => file.shown(line)).join('\n');
    const bytes = Buffer.byteLength(text) + 1;
    if (this.bytes + bytes > this.limits.excerptBytes && text) {
      this.hitByteLimit = true;
      return 'too_large';
    }
    if (bytes / MOST_BYTES_PER_TOKEN > room) return 'too_large';
    const fresh = new Set(lines);
    const spans = sum(lines.map((line) => (fresh.has(line - 1) || this.lines.has(line - 1) ? 0 : SPAN_OVERHEAD)));
    const overhead = spans + (this.isOpen ? 0 : EXCERPT_OVERHEAD);
    const cost = costOf(JSON.stringify([text, ...outline.map(outlineEntry)]), this.limits) + overhead;
    return cost > room ? 'too_large' : { lines, outline, bytes: text ? bytes : 0, cost };
  }

  /** A blank gap between two spans costs less than the second span's numbers. */
  private bridges(lines: readonly number[]): number[] {
    const { file } = this.offer;
    const fresh = new Set(lines);
    const gapFrom = (line: number, step: number): number[] => {
      const gap = [line + step, line + 2 * step, line + 3 * step];
      const end = gap.findIndex((each) => file.lines[each - 1] !== '' || fresh.has(each) || this.lines.has(each));
      const beyond = gap[end] ?? 0;
      return this.lines.has(beyond) || fresh.has(beyond) ? gap.slice(0, end) : [];
    };
    return unique(lines.flatMap((line) => [...gapFrom(line, -1), ...gapFrom(line, 1)]));
  }

  apply(addition: Addition, operation: 'add' | 'delete'): void {
    for (const line of addition.lines) this.lines[operation](line);
    for (const definition of addition.outline) this.outline[operation](definition);
    const sign = operation === 'add' ? 1 : -1;
    this.bytes += sign * addition.bytes;
    this.spent += sign * addition.cost;
  }
}
