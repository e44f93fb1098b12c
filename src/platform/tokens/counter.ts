import { Splitter } from './split.js';
import { NO_RANK, Vocabulary } from './vocabulary.js';

/** No o200k token is longer, so a text of N bytes has at least N / 128 tokens. */
export const LONGEST_TOKEN_BYTES = 128;
/** A heap key is a pair's rank times this, plus its position: the lowest rank merges first, then the leftmost. */
const POSITIONS = 2 ** 32;
const MOST_REMEMBERED = 20_000;

/** Counts o200k_harmony tokens. Control strings such as `<|endoftext|>` count as plain text. */
export class TokenCounter {
  private readonly vocabulary: Vocabulary;
  private readonly splitter: Splitter;
  private readonly merged = new Map<string, number>();
  // Scratch space for merging, indexed by the byte at which a part starts.
  private next = new Int32Array(0);
  private previous = new Int32Array(0);
  private pairRank = new Int32Array(0);
  private heap = new Float64Array(0);
  private heapSize = 0;

  constructor(vocabularyFile: Uint8Array) {
    this.vocabulary = new Vocabulary(vocabularyFile);
    this.splitter = new Splitter(this.vocabulary.classRanges);
  }

  count(text: string): number {
    const bytes = Buffer.from(text);
    let tokens = 0;
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = this.splitter.pieceEnd(bytes, start);
      const isToken = end - start === 1 || this.vocabulary.rankOf(bytes, start, end) !== NO_RANK;
      tokens += isToken ? 1 : this.tokensOfPiece(bytes, start, end);
    }
    return tokens;
  }

  /** Code says its longer names many times over. */
  private tokensOfPiece(bytes: Buffer, start: number, end: number): number {
    if (end - start > LONGEST_TOKEN_BYTES) return this.merge(bytes, start, end - start);
    const piece = bytes.toString('latin1', start, end);
    const known = this.merged.get(piece);
    if (known) return known;
    const tokens = this.merge(bytes, start, end - start);
    if (this.merged.size < MOST_REMEMBERED) this.merged.set(piece, tokens);
    return tokens;
  }

  /** Byte-pair merging on a heap, which keeps a long unbroken run from taking quadratic time. */
  private merge(bytes: Uint8Array, offset: number, length: number): number {
    this.reserve(length);
    const { next, previous, pairRank } = this;
    for (let part = 0; part < length; part++) {
      next[part] = part + 1;
      previous[part] = part - 1;
    }
    for (let part = 0; part < length; part++) this.rankPair(bytes, offset, length, part);
    let parts = length;
    while (this.heapSize > 0) {
      const key = this.pop();
      const rank = Math.floor(key / POSITIONS);
      const part = (key - rank * POSITIONS) | 0;
      if (pairRank[part] !== rank) continue;
      const absorbed = next[part]!;
      pairRank[absorbed] = NO_RANK;
      next[part] = next[absorbed]!;
      previous[next[part]!] = part;
      parts--;
      this.rankPair(bytes, offset, length, part);
      if (part > 0) this.rankPair(bytes, offset, length, previous[part]!);
    }
    return parts;
  }

  private rankPair(bytes: Uint8Array, offset: number, length: number, part: number): void {
    const second = this.next[part]!;
    const rank = second < length ? this.vocabulary.rankOf(bytes, offset + part, offset + this.next[second]!) : NO_RANK;
    this.pairRank[part] = rank;
    if (rank !== NO_RANK) this.push(rank * POSITIONS + part);
  }

  private reserve(length: number): void {
    if (length < this.next.length) return;
    const size = Math.max(256, length + 1);
    this.next = new Int32Array(size);
    this.previous = new Int32Array(size);
    this.pairRank = new Int32Array(size);
    this.heap = new Float64Array(2 * size);
  }

  private push(key: number): void {
    const { heap } = this;
    let index = this.heapSize++;
    for (; index > 0 && heap[(index - 1) >> 1]! > key; index = (index - 1) >> 1) heap[index] = heap[(index - 1) >> 1]!;
    heap[index] = key;
  }

  private pop(): number {
    const { heap } = this;
    const lowest = heap[0]!;
    const size = --this.heapSize;
    const key = heap[size]!;
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && heap[child + 1]! < heap[child]!) child++;
      if (heap[child]! >= key) break;
      heap[index] = heap[child]!;
      index = child;
    }
    heap[index] = key;
    return lowest;
  }
}
