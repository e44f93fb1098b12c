import { lazy } from '../core/collections.js';
import { sha256 } from '../core/digest.js';
import { decode, endsLinesWithCr, head, splitLines } from '../core/text.js';
import { type Definition, findDefinitions } from './definitions.js';
import { blankSecrets, findSecrets, redact, type Secret } from './secrets.js';

const MOST_LINE_LENGTH = 1000;
/** Secrets are looked for this far past the clip, so that clipping cannot hide the start of one. */
const SCAN_MARGIN = 7000;

/** A text file. `lines` is for analysis; only `shown` and `definitions` are safe to output. */
export class SourceFile {
  readonly lines: readonly string[];
  /** Git sees such a file as one line, so its diffs say nothing about positions. */
  readonly endsLinesWithCr: boolean;

  constructor(
    readonly path: string,
    readonly bytes: Buffer,
  ) {
    const text = decode(bytes);
    this.lines = splitLines(text);
    this.endsLinesWithCr = endsLinesWithCr(text);
  }

  readonly sha256 = lazy(() => sha256(this.bytes));

  /** Needs the file's grammar to be loaded. */
  readonly definitions = lazy((): Definition[] => {
    const definitions = findDefinitions(this.path, this.lines);
    // A test's title is free text.
    for (const each of definitions) if (this.redactedLines().has(each.start)) each.name = redact(each.name);
    return definitions;
  });

  // The whole file is scanned, so a choice of lines that cuts through a key still finds it.
  private readonly redactedLines = lazy(() => {
    const scanned = this.lines.map((line) => line.slice(0, MOST_LINE_LENGTH + SCAN_MARGIN));
    const secrets = findSecrets(scanned.join('\n'));
    const redacted = new Map<number, { text: string; rules: string[] }>();
    let offset = 0;
    let first = 0;
    for (const [index, line] of secrets.length > 0 ? scanned.entries() : []) {
      const visible = head(line, MOST_LINE_LENGTH);
      while ((secrets[first]?.end ?? Infinity) <= offset) first++;
      let last = first;
      while ((secrets[last]?.start ?? Infinity) < offset + visible.length) last++;
      const here: Secret[] = secrets.slice(first, last);
      if (here.length > 0) {
        redacted.set(index + 1, { text: blankSecrets(visible, offset, here), rules: here.map(({ rule }) => rule) });
      }
      offset += line.length + 1;
    }
    return redacted;
  });

  /** A line as outputs may hold it: redacted and clipped. */
  shown(line: number): string {
    const original = this.lines[line - 1] ?? '';
    const text = this.redactedLines().get(line)?.text ?? head(original, MOST_LINE_LENGTH);
    return this.isClipped(line) ? `${text}[CLIPPED ${original.length - MOST_LINE_LENGTH} characters]` : text;
  }

  isClipped(line: number): boolean {
    return (this.lines[line - 1]?.length ?? 0) > MOST_LINE_LENGTH;
  }

  redactionRules(line: number): readonly string[] {
    return this.redactedLines().get(line)?.rules ?? [];
  }
}
