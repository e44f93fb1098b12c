import type { Node } from 'web-tree-sitter';
import { contains, type LineRange } from '../../platform/ranges.js';
import { shorten } from '../../platform/text.js';
import type { DefinitionKind, Named, Outline } from '../language.js';
import { type Grammar, parsingOf } from '../registry.js';
import { withSyntaxTree } from './parser.js';

export interface Definition extends LineRange {
  name: string;
  kind: DefinitionKind;
  /** The line on which the signature ends. */
  signatureEnd: number;
  docstring?: LineRange;
  parent?: Definition;
  /** It is, or lies in, the module in which a source file keeps its own tests. */
  isInlineTest: boolean;
}

const DECLARED_KINDS = ['function', 'type', 'value'] as const;
const MOST_NAME_LENGTH = 80;
/** Deeper definitions count as part of the one around them, so that no line is read for more than this many. */
const MOST_NESTING = 50;

/**
 * Gives the ancestors of nodes that come in source order, outermost first. `node.parent` would search down from the root
 * for each of them, which costs the square of a long chain of calls.
 */
function ancestry(root: Node): (node: Node) => readonly Node[] {
  const path = [root];
  return (node) => {
    while ((path.at(-1)?.endIndex ?? Infinity) < node.endIndex) path.pop();
    let next = path.at(-1)?.childWithDescendant(node);
    for (; next && next.id !== node.id; next = next.childWithDescendant(node)) path.push(next);
    return path;
  };
}

function rangeOf(node: Node): LineRange {
  const { row, column } = node.endPosition;
  const start = node.startPosition.row + 1;
  return { start, end: Math.max(start, column === 0 ? row : row + 1) };
}

function toDefinition({ node, name, kind }: Named, outline: Outline): Definition {
  const { start, end } = rangeOf(node);
  const body = node.childForFieldName('body') ?? node.childForFieldName('value')?.childForFieldName('body');
  const signatureEnd = body ? Math.max(start, body.startPosition.row + (outline.bodyOpensBelow ? 0 : 1)) : start;
  const documentation = body ? outline.docstringOf?.(body) : undefined;
  return {
    name: shorten(name.replace(/\s+/g, ' '), MOST_NAME_LENGTH),
    kind,
    start,
    end,
    signatureEnd,
    docstring: documentation && rangeOf(documentation),
    isInlineTest: false,
  };
}

function namedNodes(root: Node, outline: Outline): Named[] {
  const { nameOf, anonymous, moduleValue } = outline;
  const ancestorsOf = ancestry(root);
  const types = [...DECLARED_KINDS.flatMap((kind) => outline[kind] ?? []), ...(anonymous?.types ?? [])];
  const named = root.descendantsOfType(types).flatMap((node): Named | Named[] => {
    if (!node.isNamed) return [];
    const kind = DECLARED_KINDS.find((each) => outline[each]?.includes(node.type));
    if (!kind) return anonymous?.named(node, ancestorsOf(node)) ?? [];
    const name = nameOf ? nameOf(node) : node.childForFieldName('name')?.text;
    return name ? { node, name, kind } : [];
  });
  const values = moduleValue ? root.namedChildren.flatMap((statement) => moduleValue(statement) ?? []) : [];
  return [...named, ...values].sort((left, right) => left.node.startIndex - right.node.startIndex);
}

export function definitionsIn(root: Node, grammar: Grammar): Definition[] {
  const { language, parsing } = parsingOf(grammar);
  const { outline } = parsing;
  if (!outline) return [];
  const testModule = language.testForms?.inline?.module;
  const definitions = namedNodes(root, outline).map((each) => toDefinition(each, outline));
  const open: Definition[] = [];
  const kept: Definition[] = [];
  for (const definition of definitions) {
    const endsBefore = ({ start, end }: Definition): boolean => end < definition.end || end === start;
    open.length = open.findLastIndex((each) => !endsBefore(each)) + 1;
    if (open.length === MOST_NESTING) continue;
    definition.parent = open.at(-1);
    definition.isInlineTest =
      definition.parent?.isInlineTest || (definition.kind === 'type' && definition.name === testModule);
    open.push(definition);
    if (definition.kind !== 'value' || definition.parent?.kind !== 'function') kept.push(definition);
  }
  return kept;
}

/** In source order. Empty for a language that we do not parse. */
export function findDefinitions(path: string, lines: readonly string[]): Definition[] {
  return withSyntaxTree(path, `${lines.join('\n')}\n`, definitionsIn) ?? [];
}

/** How many of these definitions, which are in source order, start on or above a line. */
export function countUpTo(definitions: readonly Definition[], line: number): number {
  let low = 0;
  let high = definitions.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((definitions[middle]?.start ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The innermost definition around a line. */
export function definitionAt(definitions: readonly Definition[], line: number): Definition | undefined {
  let definition = definitions[countUpTo(definitions, line) - 1];
  while (definition && !contains(definition, line)) definition = definition.parent;
  return definition;
}

/** The definition itself, then each one around it. */
export function lineage(definition: Definition | undefined): Definition[] {
  const chain: Definition[] = [];
  for (let each = definition; each; each = each.parent) chain.push(each);
  return chain;
}

/** What a person would name as the place of a line: the outermost function around it, or else its type or value. */
export function unitAt(definitions: readonly Definition[], line: number): Definition | undefined {
  const chain = lineage(definitionAt(definitions, line));
  return chain.findLast(({ kind }) => kind === 'function') ?? chain[0];
}
