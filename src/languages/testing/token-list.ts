import type { Node } from 'web-tree-sitter';
import { countLeading, lazy } from '../../platform/collections.js';
import type { Budget } from './budget.js';
import { closersOf, type Tokens } from './tokens.js';

/** Tokens that stand for a stretch of text. Those of an empty stretch belong to what ends there. */
export interface Spelling {
  start: number;
  end: number;
  tokens: Tokens;
}

/** What it takes to cut a language into tokens. */
export interface Lexicon {
  /** Node types. */
  strings: readonly string[];
  comments: readonly string[];
  /** Types of strings that are written as several, side by side. */
  joined?: readonly string[];
  /** Types of strings that count only if they hold more than white space. */
  prose?: readonly string[];
  /** Puts syntax of the language's own into the common form: calls with brackets, and one way to write each thing. */
  respell?(root: Node): Spelling[];
}

const TOKEN =
  /[\p{L}_$][\p{L}\p{N}_$]*(?:!(?=\s*[([{])|(?<=macro_rules)!)?|\d[\w]*(?:\.\d\w*)?(?:(?<=e)[-+]\d+)?|===?|!==?|<=|>=|&&|\|\||=>|->|::|:=|\?\.|[^\s;\\]|\\(?![\r\n])/gu;
const QUOTED = /^\w{0,2}#{0,9}("""|'''|["'`])([\s\S]*)\1#*$/;
/** What reads the same without its backslash, as it does in a raw string. */
const NEEDLESS_ESCAPE = /\\(["']|\\(?![nrt]))/g;
const SPACES = /\s+/g;

/** A text of several lines is indented with the code around it, so its spaces do not count. */
export function stringToken(content: string): string {
  const text = content.replace(NEEDLESS_ESCAPE, '$1');
  return `"${text.includes('\n') ? text.replace(SPACES, ' ') : text}`;
}

function spellingsIn(
  root: Node,
  text: string,
  { strings, comments, joined = [], prose = [], respell }: Lexicon,
): Spelling[] {
  const spellings = root.descendantsOfType([...strings, ...comments, ...joined, ...prose]).flatMap((node) => {
    if (!node.isNamed) return [];
    const { startIndex: start, endIndex: end, type } = node;
    if (comments.includes(type)) return { start, end, tokens: [] };
    const parts = joined.includes(type) ? node.namedChildren.filter((part) => strings.includes(part.type)) : [node];
    const content = parts.map((part) => text.slice(part.startIndex, part.endIndex).replace(QUOTED, '$2')).join('');
    return { start, end, tokens: prose.includes(type) && !content.trim() ? [] : [stringToken(content)] };
  });
  if (!respell) return spellings;
  const takesText = ({ start, end }: Spelling): number => Math.sign(end - start);
  return [...respell(root), ...spellings].sort((a, b) => a.start - b.start || takesText(a) - takesText(b));
}

/** The tokens of a file, without its comments. */
export class TokenList {
  private readonly closers = lazy(() => closersOf(this.all));

  private constructor(
    readonly all: Tokens,
    private readonly offsets: readonly number[],
    private readonly text: string,
    private readonly budget?: Budget,
  ) {}

  static read(root: Node, text: string, lexicon: Lexicon): TokenList {
    const all: string[] = [];
    const offsets: number[] = [];
    let position = 0;
    const push = (token: string, offset: number): void => {
      all.push(token);
      offsets.push(offset);
    };
    const readUpTo = (end: number): void => {
      for (const match of text.slice(position, end).matchAll(TOKEN)) push(match[0], position + match.index);
    };
    for (const { start, end, tokens } of spellingsIn(root, text, lexicon)) {
      if (start < position) continue;
      readUpTo(start);
      position = end;
      for (const token of tokens) push(token, end > start ? start : start - 1);
    }
    readUpTo(text.length);
    return new TokenList(all, offsets, text);
  }

  /** The same tokens, with each stretch that is taken charged to a budget. */
  chargedTo(budget: Budget): TokenList {
    return new TokenList(this.all, this.offsets, this.text, budget);
  }

  of(node: Node | null | undefined): Tokens {
    return node ? this.between(node.startIndex, node.endIndex) : [];
  }

  between(start: number, end: number): Tokens {
    const tokens = this.all.slice(this.indexAt(start), this.indexAt(end));
    this.budget?.spendTokens(tokens.length);
    return tokens;
  }

  /** The index of the bracket that closes the one at `open`. */
  closerOf(open: number): number {
    return this.closers().get(open) ?? this.all.length;
  }

  lineOf(index: number): number {
    return this.text.slice(0, this.offsets[index]).split('\n').length;
  }

  isUnindented(index: number): boolean {
    return (this.text[(this.offsets[index] ?? 0) - 1] ?? '\n') === '\n';
  }

  /** Whether a token is the first of its line or follows a semicolon. The end of the file counts too. */
  startsStatement(index: number): boolean {
    let before = (this.offsets[index] ?? 0) - 1;
    while (this.text[before] === ' ' || this.text[before] === '\t') before--;
    return before < 0 || this.text[before] === '\n' || this.text[before] === ';';
  }

  /** The index of the first token at or after an offset of the text. */
  indexAt(offset: number): number {
    return countLeading(this.offsets, (each) => each < offset);
  }
}
