import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../platform/ranges.js';
import type { Layout } from '../language.js';
import { languageOf } from '../registry.js';

/** One word or mark of code. Two versions with the same tokens differ only in comments and layout. */
export interface CodeToken {
  text: string;
  line: number;
  /** Its depth in the syntax tree, which shows what an indent or a bracket does. */
  depth: number;
}

/** A literal is read as one token, since the spaces inside it count. */
const LITERAL = /^(?!concatenated)\w*?(string|heredoc|regex)/;
/** The code that a template literal holds. */
const HOLE = 'template_substitution';
const QUOTED = /^(\w*)("""|'''|["'])(.*)\2$/s;
/** These start an escape or an interpolation, which some languages allow in only one kind of quote. */
const SPECIAL = /[#$\\]/;
/** Other escapes are matched too, so that the second half of an escaped backslash does not start one. */
const ESCAPE = /\\(["'])|(\\.)/gs;
/** In a raw string, a backslash before a quote is part of the text. */
const RAW_PREFIX = /r/i;
const NUMBER = /number|integer|float/;
const CLOSERS: ReadonlySet<string | undefined> = new Set([')', ']', '}', '>', undefined]);
const SEPARATORS: ReadonlySet<string | undefined> = new Set([',', ';', '\n']);
const MARKS: ReadonlySet<string> = new Set([...'(){},;|&']);
/** These only import, in a block too, and whatever their visibility. */
const IMPORT = /^(import_(from_)?statement|use_declaration)$/;
const NOT_SPACE = /\S+/g;

/** A separator with no item after it, which a formatter may add or drop. */
function isTrailingMark(siblings: readonly Node[], index: number): boolean {
  if (!SEPARATORS.has(siblings[index]?.type)) return false;
  let next = index + 1;
  while (siblings[next]?.isExtra) next++;
  return CLOSERS.has(siblings[next]?.type);
}

function spellingOf(type: string, written: string, { quotesAreAlike }: Layout): string {
  if (NUMBER.test(type)) return written.toLowerCase();
  const mayRequote = LITERAL.test(type) && (quotesAreAlike || !SPECIAL.test(written));
  const [, prefix = '', , content] = (mayRequote && QUOTED.exec(written)) || [];
  if (content === undefined) return written;
  return `${prefix}"${RAW_PREFIX.test(prefix) ? content : content.replace(ESCAPE, '$1$2')}"`;
}

interface Step {
  node: Node;
  depth: number;
  isSkipped: boolean;
}

function stepsInto({ node, depth }: Step, { groups = [], lists = [], tuples = [], needsBrackets }: Layout): Step[] {
  const { type, children } = node;
  const isMark = (child: Node): boolean => !child.isNamed && MARKS.has(child.type);
  const isGroup = type === 'parenthesized_expression' || groups.includes(type);
  const vanishes =
    isGroup && children.filter((child) => !child.isExtra && !isMark(child)).length === 1 && !needsBrackets?.(node);
  const hasIdleMarks = vanishes || (lists.includes(type) && children.some((child) => !child.isExtra && child.isNamed));
  const commas = tuples.includes(type) ? children.flatMap((child, index) => (child.type === ',' ? index : [])) : [];
  const makesTuple = (index: number): boolean =>
    commas.length === 1 && commas[0] === index && isTrailingMark(children, index);
  return children.map((child, index) => ({
    node: child,
    depth: vanishes ? depth : depth + 1,
    isSkipped: !makesTuple(index) && ((hasIdleMarks && isMark(child)) || isTrailingMark(children, index)),
  }));
}

/** Whether a top-level statement does nothing but import, unlike `const db = require('./db')(host, port)`. */
export function isPlainImport(path: string, statement: string): boolean {
  const language = languageOf(path);
  return (language?.layout?.plainImport ?? language?.lines?.preamble)?.test(statement) ?? false;
}

/** The text of an import, with the names in each of its lists sorted. `without` holds the ids of nodes to leave out. */
function sorted(node: Node, layout: Layout, without?: ReadonlySet<number>): string {
  if (without?.has(node.id)) return '';
  const { type, children } = node;
  if (children.length === 0 || LITERAL.test(type)) return spellingOf(type, node.text, layout);
  const runs: string[][] = [[]];
  for (const child of children) {
    if (child.type.includes('comment') || SEPARATORS.has(child.type) || MARKS.has(child.type)) continue;
    if (child.isNamed) runs.at(-1)?.push(sorted(child, layout, without));
    else runs.push([child.type], []);
  }
  const text = runs.flatMap((run) => run.filter(Boolean).sort()).join(' ');
  // Without its braces, a named import would read as a default one.
  return type === 'import_specifier' ? `{${text}}` : text;
}

/** One text for each name that a statement imports, so that splitting or merging statements changes nothing. */
function importsIn(statement: Node, layout: Layout): string[] {
  const names =
    layout.importedNames?.(statement).filter(({ type, isExtra }) => !isExtra && type !== 'visibility_modifier') ?? [];
  const above = statement.previousNamedSibling;
  const condition = above?.type === 'attribute_item' ? sorted(above, layout) : '';
  const shared = condition + sorted(statement, layout, new Set(names.map(({ id }) => id)));
  return names.length > 0 ? names.map((name) => `${shared} ${sorted(name, layout)}`) : [shared];
}

/** Each token keeps its line, since callers group tokens by line. */
function sortTexts(run: readonly CodeToken[]): void {
  const texts = run.map(({ text }) => text).sort();
  for (const [index, token] of run.entries()) token.text = texts[index] ?? '';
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
  /** An import in a block binds its names only there, so it is code, and may change places only with its neighbours. */
  const innerRuns: CodeToken[][] = [];
  const addInner = (token: CodeToken): void => {
    const last = innerRuns.at(-1)?.at(-1);
    if (last !== tokens.at(-1) || last?.depth !== token.depth) innerRuns.push([]);
    innerRuns.at(-1)?.push(token);
    tokens.push(token);
  };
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
    const isImport =
      !isSkipped && ((!!layout.importedNames && IMPORT.test(type)) || (depth === 1 && isPlainImport(path, written)));
    const isLiteral =
      !isSkipped && node.isNamed && LITERAL.test(type) && !node.children.some((child) => child.type === HOLE);
    if (!isSkipped && !isImport && !isLiteral && node.childCount > 0) {
      for (const each of stepsInto(step, layout).reverse()) open.push(each);
      continue;
    }
    readGap(startIndex);
    read = { index: endIndex, line: lines.end };
    if (isImport && depth === 1) for (const each of importsIn(node, layout)) imports.push(each);
    else if (isImport) for (const each of importsIn(node, layout)) addInner({ text: each, line: lines.start, depth });
    else if (isLiteral || (!isSkipped && written.trim()))
      tokens.push({ text: spellingOf(type, written, layout), line: lines.start, depth });
  }
  readGap(text.length);
  innerRuns.forEach(sortTexts);
  return { tokens, imports: imports.sort() };
}
