import { sum } from '../platform/collections.js';
import type { Limits } from './budget.js';
import { MOST_FILES } from './evidence/gather.js';
import type { Offer } from './offers.js';
import { CHARACTERS_PER_TOKEN, type Piece } from './pieces/piece.js';
import { type Addition, EXCERPT_OVERHEAD, Selection } from './selection.js';

/** A file is opened only once its share pays for this much text beyond the overhead. */
const WORTH_OPENING = 180;
const SMALLEST_USEFUL_ROOM = 16;
const SMALLEST_ALLOWANCE = 60;
const SURPLUS_PENALTY = 5;
const MOST_MISSES = 25;

interface Queue {
  selection: Selection;
  pieces: Iterator<Piece>;
  misses: number;
}

/** Weighted fair queueing: the next piece comes from the file that is furthest behind its share. */
function turnOf({ selection }: Queue): number {
  const { spent, offer } = selection;
  const surplus = Math.max(0, spent - (offer.enough ?? spent));
  return Math.max(spent + SURPLUS_PENALTY * surplus, EXCERPT_OVERHEAD + WORTH_OPENING) / offer.weight;
}

/** Spends a budget on offers in order of value, and gives it back in the reverse order. */
export class Allocation {
  readonly selections: readonly Selection[];
  private readonly taken: [Selection, Addition][] = [];
  /** Tokens for each unit of weight. */
  private readonly level: number;

  constructor(
    offers: readonly Offer[],
    private readonly limits: Limits,
    room: number,
  ) {
    this.selections = offers.map((offer) => new Selection(offer, limits));
    // Files whose share would not pay for opening them leave it to the others.
    const weights = offers.map(({ weight }) => weight).sort((left, right) => right - left);
    const levelWith = (count: number): number => room / sum(weights.slice(0, count));
    const opened = weights.findLastIndex(
      (weight, index) => weight * levelWith(index + 1) >= EXCERPT_OVERHEAD + WORTH_OPENING,
    );
    this.level = levelWith(Math.max(1, opened + 1));
  }

  get isFull(): boolean {
    return this.selections.filter(({ isOpen }) => isOpen).length >= MOST_FILES;
  }

  /** Returns false once there is nothing left to give back. */
  release(cost: number): boolean {
    if (this.taken.length === 0) return false;
    for (let freed = 0; freed < cost; ) {
      const last = this.taken.pop();
      if (!last) break;
      last[0].apply(last[1], 'delete');
      freed += last[1].cost;
    }
    return true;
  }

  private allowance({ weight }: Offer): number {
    const share = Math.max(SMALLEST_ALLOWANCE, weight * this.level - EXCERPT_OVERHEAD);
    return Math.min(share, this.limits.excerptBytes / CHARACTERS_PER_TOKEN);
  }

  spend(room: number): void {
    let left = room;
    const queues = this.selections.map((selection): Queue => {
      const pieces = selection.offer.pieces(this.allowance(selection.offer));
      return { selection, pieces: pieces[Symbol.iterator](), misses: 0 };
    });
    while (queues.length > 0 && left >= SMALLEST_USEFUL_ROOM) {
      const queue = queues.reduce((next, each) => (turnOf(each) < turnOf(next) ? each : next));
      const { selection } = queue;
      const mayOpen = !this.isFull && left > EXCERPT_OVERHEAD + SMALLEST_ALLOWANCE;
      const next = (selection.isOpen || mayOpen) && queue.misses < MOST_MISSES ? queue.pieces.next() : undefined;
      if (!next || next.done) {
        queues.splice(queues.indexOf(queue), 1);
        continue;
      }
      const addition = selection.price(next.value, left);
      if (addition === 'too_large') queue.misses++;
      if (typeof addition === 'string') continue;
      selection.apply(addition, 'add');
      this.taken.push([selection, addition]);
      left -= addition.cost;
    }
  }
}
