// Most of a report is never read. Cutting it out on the byte level, before JSON.parse sees it, saves most of the time
// and memory. The parts that are cut are checked only for closed strings and balanced brackets.

/** `true` keeps a whole value. An object keeps those members, and applies to each item of an array. */
export type Wanted = true | { [key: string]: Wanted };

type Plan = true | { key: Uint8Array; plan: Plan }[];

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const BLANK = 0x20;

function toPlan(wanted: Wanted): Plan {
  if (wanted === true) return true;
  return Object.entries(wanted).map(([key, member]) => ({ key: Buffer.from(`"${key}"`), plan: toPlan(member) }));
}

function stringEnd(bytes: Uint8Array, start: number): number {
  for (let position = start + 1; position < bytes.length; position++) {
    const byte = bytes[position];
    if (byte === QUOTE) return position + 1;
    if (byte === BACKSLASH) position++;
  }
  throw new SyntaxError('the file ends inside a string');
}

class Skimmer {
  /** Whether there is whitespace between tokens. */
  spaced = false;
  position = 0;
  output = Buffer.allocUnsafe(1 << 18);
  length = 0;

  constructor(private readonly bytes: Uint8Array) {}

  value(plan: Plan, inArray = false): void {
    const first = this.peek();
    const start = this.position;
    if (plan !== true && first === OPEN_OBJECT) this.object(plan);
    else if (plan !== true && first === OPEN_ARRAY && !inArray) this.array(plan);
    else this.keep(start, this.skipValue());
  }

  private object(plan: Exclude<Plan, true>): void {
    this.keep(this.position, ++this.position);
    let kept = 0;
    for (let count = 0; this.peek() !== CLOSE_OBJECT; count++) {
      if (count > 0) this.expect(COMMA);
      this.expect(QUOTE);
      const start = this.position - 1;
      const end = stringEnd(this.bytes, start);
      this.position = end;
      this.expect(COLON);
      const member = this.memberPlan(plan, start, end);
      if (!member) {
        this.skipValue();
        continue;
      }
      if (kept++ > 0) this.put(COMMA);
      this.keep(start, this.position);
      this.value(member);
    }
    this.keep(this.position, ++this.position);
  }

  private array(plan: Plan): void {
    this.keep(this.position, ++this.position);
    for (let count = 0; this.peek() !== CLOSE_ARRAY; count++) {
      if (count > 0) this.put(this.expect(COMMA));
      this.value(plan, true);
    }
    this.keep(this.position, ++this.position);
  }

  private memberPlan(plan: Exclude<Plan, true>, start: number, end: number): Plan | undefined {
    for (let member = 0; member < plan.length; member++) {
      const { key } = plan[member]!;
      if (key.length !== end - start) continue;
      let index = 1;
      while (index < key.length && key[index] === this.bytes[start + index]) index++;
      if (index === key.length) return plan[member]!.plan;
    }
    return undefined;
  }

  private skipValue(): number {
    const { bytes } = this;
    let depth = 0;
    for (let position = this.position; position < bytes.length; ) {
      const byte = bytes[position]!;
      if (byte === QUOTE) {
        position = stringEnd(bytes, position);
        continue;
      }
      const closes = byte === CLOSE_OBJECT || byte === CLOSE_ARRAY;
      if (depth === 0 && (closes || byte === COMMA)) {
        this.position = position;
        return position;
      }
      if (closes) depth--;
      else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) depth++;
      else if (byte <= BLANK) this.spaced = true;
      position++;
    }
    throw new SyntaxError('the file ends too early');
  }

  private peek(): number {
    for (; this.position < this.bytes.length; this.position++) {
      if (this.bytes[this.position]! > BLANK) return this.bytes[this.position]!;
      this.spaced = true;
    }
    throw new SyntaxError('the file ends too early');
  }

  private expect(byte: number): number {
    if (this.peek() !== byte) throw new SyntaxError(`expected ${String.fromCharCode(byte)} at byte ${this.position}`);
    this.position++;
    return byte;
  }

  private put(byte: number): void {
    if (this.length === this.output.length) this.output = Buffer.concat([this.output], 2 * this.length);
    this.output[this.length++] = byte;
  }

  private keep(start: number, end: number): void {
    for (let position = start; position < end; position++) this.put(this.bytes[position]!);
  }
}

/** Cuts a JSON object, which has no whitespace around it, down to the wanted members. */
export function skim(bytes: Uint8Array, wanted: Wanted): { json: string; spaced: boolean } {
  if (bytes[0] !== OPEN_OBJECT) throw new SyntaxError('it does not start with {, or is not UTF-8');
  const skimmer = new Skimmer(bytes);
  skimmer.value(toPlan(wanted));
  if (skimmer.position < bytes.length) throw new SyntaxError(`there is more text after byte ${skimmer.position}`);
  return { json: skimmer.output.toString('utf8', 0, skimmer.length), spaced: skimmer.spaced };
}

/** Removes the whitespace between tokens, in place. */
export function minify(bytes: Uint8Array): Uint8Array {
  let length = 0;
  for (let position = 0; position < bytes.length; ) {
    if (bytes[position]! <= BLANK) {
      position++;
      continue;
    }
    const end = bytes[position] === QUOTE ? stringEnd(bytes, position) : position + 1;
    while (position < end) bytes[length++] = bytes[position++]!;
  }
  return bytes.subarray(0, length);
}
