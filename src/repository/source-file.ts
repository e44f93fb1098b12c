import type { Node } from 'web-tree-sitter';
import type { CodeFile } from '../languages/code-file.js';
import { type Definition, definitionsIn, findDefinitions, qualifiedName } from '../languages/syntax/definitions.js';
import { parseFile, type Syntax } from '../languages/syntax/parser.js';
import { lazy } from '../platform/collections.js';
import { sha256 } from '../platform/digest.js';
import { blankSecrets, findSecrets, redact } from '../platform/secrets/redact.js';
import { decode, endsLinesWithCr, head, splitLines } from '../platform/text.js';

const MOST_LINE_LENGTH = 1000;
const STRAY_CR = /\r(?!\n)/;

/** A text file. `lines` is for analysis; only `shown` and `definitions` are safe to output. */
export class SourceFile implements CodeFile {
  readonly lines: readonly string[];
  /** Git sees such a file as one line, so its diffs say nothing about positions. */
  readonly endsLinesWithCr: boolean;
  /** A compiler ends a line at such a CR and git does not, so `text` and `lines` are numbered differently. */
  private readonly hasStrayCr: boolean;
  private parsed?: Syntax | null;
  /** Set where the tree will be asked for later, so that `definitions` keeps it. */
  keepsTree = false;

  constructor(
    readonly path: string,
    readonly bytes: Buffer,
  ) {
    const text = decode(bytes);
    this.hasStrayCr = STRAY_CR.test(text) && !endsLinesWithCr(text);
    this.lines = splitLines(text);
    this.endsLinesWithCr = endsLinesWithCr(text);
  }

  readonly sha256 = lazy(() => sha256(this.bytes));

  readonly text = lazy(() => `${this.lines.join('\n').replaceAll('\r', '\n')}\n`);

  /** The tree is kept for as long as the file is, so that nobody parses the file again. */
  syntax(): Node | undefined {
    if (this.parsed === undefined) this.parsed = parseFile(this.path, this.text()) ?? null;
    return this.parsed?.tree.rootNode;
  }

  /** Needs the file's grammar to be loaded. Where nobody has asked for the tree, its memory is given back at once. */
  readonly definitions = lazy((): Definition[] => {
    if (this.keepsTree) this.syntax();
    const definitions =
      this.parsed && !this.hasStrayCr ? definitionsIn(this.parsed) : findDefinitions(this.path, this.lines);
    // A test's title is free text. One scan of them all comes first, since most files have no secret in any.
    const holdsSecret = findSecrets(definitions.map(qualifiedName).join('\n')).length > 0;
    for (const each of holdsSecret ? definitions : []) {
      each.name = redact(each.name);
      each.owner &&= redact(each.owner);
    }
    return definitions;
  });

  // The whole file is scanned, so neither a choice of lines nor a clip can hide a part of a secret from the scan.
  private readonly secretsByLine = lazy(() => {
    const secrets = findSecrets(this.lines.join('\n'));
    const byLine = new Map<number, { offset: number; secrets: typeof secrets }>();
    let offset = 0;
    let first = 0;
    for (const [index, line] of secrets.length > 0 ? this.lines.entries() : []) {
      while ((secrets[first]?.end ?? Infinity) <= offset) first++;
      let last = first;
      while ((secrets[last]?.start ?? Infinity) < offset + line.length) last++;
      if (last > first) byLine.set(index + 1, { offset, secrets: secrets.slice(first, last) });
      offset += line.length + 1;
    }
    return byLine;
  });

  private visiblePart(line: number, longest: number): { text: string; rules: string[] } {
    const text = head(this.lines[line - 1] ?? '', longest);
    const { offset = 0, secrets = [] } = this.secretsByLine().get(line) ?? {};
    const here = secrets.filter(({ start }) => start < offset + text.length);
    return { text: here.length > 0 ? blankSecrets(text, offset, here) : text, rules: here.map(({ rule }) => rule) };
  }

  /** A line as outputs may hold it: redacted and clipped. */
  shown(line: number, longest = MOST_LINE_LENGTH): string {
    const { text } = this.visiblePart(line, longest);
    const excess = (this.lines[line - 1]?.length ?? 0) - longest;
    return excess > 0 ? `${text}[CLIPPED ${excess} characters]` : text;
  }

  isClipped(line: number, longest = MOST_LINE_LENGTH): boolean {
    return (this.lines[line - 1]?.length ?? 0) > longest;
  }

  redactionRules(line: number, longest = MOST_LINE_LENGTH): readonly string[] {
    return this.visiblePart(line, longest).rules;
  }
}
