// Splits UTF-8 into the pieces that o200k encodes one by one. It does the work of tiktoken's split pattern directly on
// bytes, with character classes taken from tiktoken at build time, so counts do not depend on Node's Unicode version.

export const CLASS = { other: 0, upper: 1, lower: 2, caseless: 3, mark: 4, number: 5, space: 6, newline: 7 } as const;
export const CLASS_BITS = 3;

const END = 8;
const OPENS_WORD = (1 << CLASS.upper) | (1 << CLASS.caseless) | (1 << CLASS.mark);
const CLOSES_WORD = (1 << CLASS.lower) | (1 << CLASS.caseless) | (1 << CLASS.mark);
const PUNCTUATION = (1 << CLASS.other) | (1 << CLASS.mark);
const WHITESPACE = (1 << CLASS.space) | (1 << CLASS.newline);
const LEADS_WORD = PUNCTUATION | (1 << CLASS.space);
const CONTRACTION = /^'(?:[stmd]|re|ve|ll|\xc5\xbf)/i;
const APOSTROPHE = 0x27;
const BLANK = 0x20;
const SLASH = 0x2f;

function widthOf(lead: number): number {
  if (lead < 0xc0) return 1;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

export class Splitter {
  private readonly ascii: Uint8Array;

  /** Each of `ranges` is a first code point, shifted left, with the class of that run in its low bits. */
  constructor(private readonly ranges: Uint32Array) {
    this.ascii = Uint8Array.from({ length: 0x80 }, (_, point) => this.classOfPoint(point));
  }

  /** Where the piece that begins at `start` ends. */
  pieceEnd(bytes: Uint8Array, start: number): number {
    const first = this.bitAt(bytes, start);
    const second = start + widthOf(bytes[start]!);
    if (first & (OPENS_WORD | CLOSES_WORD) && !(first & LEADS_WORD)) return this.wordEnd(bytes, start, true);
    if (first & LEADS_WORD && this.bitAt(bytes, second) & (OPENS_WORD | CLOSES_WORD)) {
      // A combining mark can be a word of its own, which wins over leading a word of capitals.
      const isMark = first === 1 << CLASS.mark;
      const end = this.wordEnd(bytes, second, !isMark);
      return end > second ? end : this.wordEnd(bytes, start, true);
    }
    if (first === 1 << CLASS.mark) return this.wordEnd(bytes, start, true);
    if (first === 1 << CLASS.number) return this.numberEnd(bytes, second);
    if (first & PUNCTUATION || (bytes[start] === BLANK && this.bitAt(bytes, second) & PUNCTUATION)) {
      let end = this.runEnd(bytes, second, PUNCTUATION);
      while (end < bytes.length && (bytes[end] === SLASH || this.bitAt(bytes, end) === 1 << CLASS.newline)) end++;
      return end;
    }
    return this.whitespaceEnd(bytes, start);
  }

  private wordEnd(bytes: Uint8Array, start: number, capitalsSuffice: boolean): number {
    let position = start;
    let lastClosing = start;
    let bit = this.bitAt(bytes, position);
    while (bit & OPENS_WORD) {
      position += widthOf(bytes[position]!);
      if (bit & CLOSES_WORD) lastClosing = position;
      bit = this.bitAt(bytes, position);
    }
    let end = position;
    if (bit & CLOSES_WORD) end = this.runEnd(bytes, position, CLOSES_WORD);
    else if (lastClosing > start) end = lastClosing;
    else if (!capitalsSuffice) return start;
    if (end >= bytes.length || bytes[end] !== APOSTROPHE) return end;
    return end + (CONTRACTION.exec(String.fromCharCode(...bytes.subarray(end, end + 3)))?.[0].length ?? 0);
  }

  private numberEnd(bytes: Uint8Array, second: number): number {
    let end = second;
    for (let digits = 1; digits < 3 && this.bitAt(bytes, end) === 1 << CLASS.number; digits++) {
      end += widthOf(bytes[end]!);
    }
    return end;
  }

  private whitespaceEnd(bytes: Uint8Array, start: number): number {
    let position = start;
    while (position + 1 < bytes.length && bytes[position] === BLANK && bytes[position + 1] === BLANK) position++;
    let lastStart = start;
    let afterNewline = start;
    for (let bit = this.bitAt(bytes, position); bit & WHITESPACE; bit = this.bitAt(bytes, position)) {
      lastStart = position;
      position += widthOf(bytes[position]!);
      if (bit === 1 << CLASS.newline) afterNewline = position;
    }
    if (afterNewline > start) return afterNewline;
    // The last space is left to lead the next word.
    return position < bytes.length && lastStart > start ? lastStart : position;
  }

  private runEnd(bytes: Uint8Array, start: number, classes: number): number {
    const { ascii } = this;
    let position = start;
    // Most text is ASCII, and a call for each character would be most of the work.
    for (; position < bytes.length && bytes[position]! < 0x80; position++)
      if (!((1 << ascii[bytes[position]!]!) & classes)) return position;
    while (this.bitAt(bytes, position) & classes) position += widthOf(bytes[position]!);
    return position;
  }

  private bitAt(bytes: Uint8Array, position: number): number {
    if (position >= bytes.length) return 1 << END;
    const lead = bytes[position]!;
    if (lead < 0x80) return 1 << this.ascii[lead]!;
    const width = widthOf(lead);
    let point = lead & (0xff >> (width + 1));
    for (let index = 1; index < width; index++) point = (point << 6) | (bytes[position + index]! & 0x3f);
    return 1 << this.classOfPoint(point);
  }

  private classOfPoint(point: number): number {
    let low = 0;
    let high = this.ranges.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.ranges[middle]! >>> CLASS_BITS <= point) low = middle;
      else high = middle;
    }
    return this.ranges[low]! & ((1 << CLASS_BITS) - 1);
  }
}
