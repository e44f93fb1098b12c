// The vocabulary file is a finished hash table, so loading it is one read and no parsing.
// Layout, in 32-bit words: token count, class range count, class ranges, token offsets, slots; then the tokens' bytes.

const SLOTS = 1 << 19;
export const NO_RANK = -1;

function slotOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ bytes[index]!, 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

export function packVocabulary(tokens: readonly Uint8Array[], classRanges: readonly number[]): Buffer {
  const offsets = new Uint32Array(tokens.length + 1);
  const slots = new Uint32Array(SLOTS);
  tokens.forEach((token, rank) => {
    offsets[rank + 1] = offsets[rank]! + token.length;
    let slot = slotOf(token, 0, token.length);
    while (slots[slot] !== 0) slot = (slot + 1) & (SLOTS - 1);
    slots[slot] = rank + 1;
  });
  const header = Uint32Array.from([tokens.length, classRanges.length, ...classRanges]);
  return Buffer.concat([...[header, offsets, slots].map(({ buffer }) => Buffer.from(buffer)), ...tokens]);
}

export class Vocabulary {
  readonly classRanges: Uint32Array;
  private readonly offsets: Uint32Array;
  private readonly slots: Uint32Array;
  private readonly tokens: Uint8Array;

  constructor(file: Uint8Array) {
    const words = new Uint32Array(file.buffer, file.byteOffset, file.length >> 2);
    const offsetsAt = 2 + words[1]!;
    const slotsAt = offsetsAt + words[0]! + 1;
    this.classRanges = words.subarray(2, offsetsAt);
    this.offsets = words.subarray(offsetsAt, slotsAt);
    this.slots = words.subarray(slotsAt, slotsAt + SLOTS);
    this.tokens = file.subarray((slotsAt + SLOTS) * 4);
  }

  rankOf(bytes: Uint8Array, start: number, end: number): number {
    const { slots, offsets, tokens } = this;
    for (let slot = slotOf(bytes, start, end); slots[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      const rank = slots[slot]! - 1;
      let offset = offsets[rank]!;
      if (offsets[rank + 1]! - offset !== end - start) continue;
      let index = start;
      while (index < end && bytes[index] === tokens[offset++]) index++;
      if (index === end) return rank;
    }
    return NO_RANK;
  }
}
