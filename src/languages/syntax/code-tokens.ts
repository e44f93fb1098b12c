import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../platform/ranges.js';
import type { Layout } from '../language.js';
import { languageOf } from '../registry.js';

/** One word or mark of code. Two versions with the same tokens differ only in comments and layout. */
export interface CodeToken {
  text: string;
  line: number;
  /** In the syntax tree. It tells what an indent or a bracket does. */
  depth: number;
}

/** Its parts are not looked at, since the spaces between them count. */
const LITERAL = /^(?!concatenated)\w*?(string|heredoc|regex)/;
/** The code that a template literal holds. */
const HOLE = 'template_substitution';
const QUOTED = /^(\w*)(["'])(.*)\2$/s;
/** In some languages, only one kind of quote fills these in or escapes with them. */
const SPECIAL = /[#$\\]/;
const ESCAPED_QUOTE = /\\(["'])/g;
const NUMBER = /number|integer|float/;
const CLOSERS: ReadonlySet<string | undefined> = new Set([')', ']', '}', '>', undefined]);
const SEPARATORS: ReadonlySet<string | undefined> = new Set([',', ';', '\n']);
const MARKS: ReadonlySet<string> = new Set([...'(){},;|&']);
const NOT_SPACE = /\S+/g;

/** A formatter adds and drops these. */
function isTrailingMark(siblings: readonly Node[], index: number): boolean {
  if (!SEPARATORS.has(siblings[index]?.type)) return false;
  let next = index + 1;
  while (siblings[next]?.isExtra) next++;
  return CLOSERS.has(siblings[next]?.type);
}

function spellingOf(type: string, written: string, { quotesAreAlike }: Layout): string {
  if (NUMBER.test(type)) return written.toLowerCase();
  const mayRequote = LITERAL.test(type) && (quotesAreAlike || !SPECIAL.test(written));
  const [, prefix, , content] = (mayRequote && QUOTED.exec(written)) || [];
  return content === undefined ? written : `${prefix}"${content.replace(ESCAPED_QUOTE, '$1')}"`;
}

interface Step {
  node: Node;
  depth: number;
  isSkipped: boolean;
}

function stepsInto({ node: { type, children }, depth }: Step, { groups = [], lists = [] }: Layout): Step[] {
  const isMark = (child: Node): boolean => !child.isNamed && MARKS.has(child.type);
  const isGroup = type === 'parenthesized_expression' || groups.includes(type);
  const vanishes = isGroup && children.filter((child) => !child.isExtra && !isMark(child)).length === 1;
  const hasIdleMarks = vanishes || (lists.includes(type) && children.some((child) => !child.isExtra && child.isNamed));
  return children.map((child, index) => ({
    node: child,
    depth: vanishes ? depth : depth + 1,
    isSkipped: (hasIdleMarks && isMark(child)) || isTrailingMark(children, index),
  }));
}

/** An import with each of its lists in order. */
function sorted(node: Node, layout: Layout): string {
  const { type, children } = node;
  if (children.length === 0 || LITERAL.test(type)) return spellingOf(type, node.text, layout);
  const runs: string[][] = [[]];
  for (const child of children) {
    if (child.type.includes('comment') || SEPARATORS.has(child.type) || MARKS.has(child.type)) continue;
    if (child.isNamed) runs.at(-1)?.push(sorted(child, layout));
    else runs.push([child.type], []);
  }
  return runs.flatMap((run) => run.sort()).join(' ');
}

export interface TokenQuery {
  path: string;
  /** The text that was parsed. */
  text: string;
  /** Only tokens on these lines are sure to be read. */
  isWanted(lines: LineRange): boolean;
}

export interface CodeTokens {
  tokens: CodeToken[];
  /** Each top-level import, in an order that does not depend on how they are written. */
  imports: string[];
}

/** What the grammar does not read, such as a component's template, is code too. */
export function codeTokens(root: Node, { path, text, isWanted }: TokenQuery): CodeTokens {
  const language = languageOf(path);
  const hasDocstrings = language?.grammars?.some(({ outline }) => outline?.docstringOf);
  const layout = language?.layout ?? {};
  const isProse = (node: Node, type: string): boolean =>
    (type.includes('comment') && !layout.pragma?.test(node.text)) ||
    type === 'line_continuation' ||
    (!!hasDocstrings && type === 'expression_statement' && node.childCount === 1 && node.firstChild?.type === 'string');
  const tokens: CodeToken[] = [];
  const imports: string[] = [];
  let read = { index: 0, line: 1 };
  const readGap = (end: number): void => {
    for (const [offset, part] of text.slice(read.index, end).split('\n').entries())
      for (const word of part.match(NOT_SPACE) ?? []) tokens.push({ text: word, line: read.line + offset, depth: 0 });
  };
  const open: Step[] = [{ node: root, depth: 0, isSkipped: false }];
  for (let step = open.pop(); step; step = open.pop()) {
    const { node, depth } = step;
    const { type, startIndex, endIndex } = node;
    const lines = { start: node.startPosition.row + 1, end: node.endPosition.row + 1 };
    const written = text.slice(startIndex, endIndex);
    const isSkipped = step.isSkipped || !isWanted(lines) || isProse(node, type);
    const isImport = !isSkipped && depth === 1 && language?.lines?.preamble.test(written.split('\n', 1)[0] ?? '');
    const isLiteral =
      !isSkipped && node.isNamed && LITERAL.test(type) && !node.children.some((child) => child.type === HOLE);
    if (!isSkipped && !isImport && !isLiteral && node.childCount > 0) {
      for (const each of stepsInto(step, layout).reverse()) open.push(each);
      continue;
    }
    readGap(startIndex);
    read = { index: endIndex, line: lines.end };
    if (isImport) imports.push(sorted(node, layout));
    else if (isLiteral || (!isSkipped && written.trim()))
      tokens.push({ text: spellingOf(type, written, layout), line: lines.start, depth });
  }
  readGap(text.length);
  return { tokens, imports: imports.sort() };
}
