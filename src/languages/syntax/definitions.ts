import type { Node } from 'web-tree-sitter';
import { contains, type LineRange } from '../../platform/ranges.js';
import { shorten } from '../../platform/text.js';
import type { Grammar } from '../registry.js';
import { withSyntaxTree } from './parser.js';

type DefinitionKind = 'function' | 'type' | 'value' | 'suite';

export interface Definition extends LineRange {
  name: string;
  kind: DefinitionKind;
  /** The line on which the signature ends. */
  signatureEnd: number;
  docstring?: LineRange;
  parent?: Definition;
}

interface Syntax {
  function: string[];
  type: string[];
  value?: string[];
  /** Functions that take their name from what holds them. */
  anonymous?: string[];
}

const JAVASCRIPT: Syntax = {
  function: ['function_declaration', 'generator_function_declaration', 'method_definition'],
  type: ['class_declaration'],
  anonymous: ['arrow_function', 'function_expression', 'generator_function'],
};
const CLASSES = ['class_declaration', 'interface_declaration', 'enum_declaration'];
const TYPESCRIPT: Syntax = {
  ...JAVASCRIPT,
  type: [...CLASSES, 'abstract_class_declaration', 'type_alias_declaration', 'internal_module'],
};
const METHODS = ['method_declaration', 'constructor_declaration'];

const SYNTAX: Record<Grammar, Syntax> = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  python: { function: ['function_definition'], type: ['class_definition'] },
  go: {
    function: ['function_declaration', 'method_declaration'],
    type: ['type_spec', 'type_alias'],
    value: ['const_spec', 'var_spec'],
  },
  rust: {
    function: ['function_item', 'function_signature_item', 'macro_definition'],
    type: ['struct_item', 'enum_item', 'union_item', 'trait_item', 'impl_item', 'mod_item', 'type_item'],
    value: ['const_item', 'static_item'],
  },
  java: { function: METHODS, type: [...CLASSES, 'record_declaration', 'annotation_type_declaration'] },
  ruby: { function: ['method', 'singleton_method'], type: ['class', 'module'], anonymous: ['do_block', 'block'] },
  php: { function: ['function_definition', 'method_declaration'], type: [...CLASSES, 'trait_declaration'] },
  'c-sharp': {
    function: [...METHODS, 'local_function_statement', 'destructor_declaration'],
    type: [...CLASSES, 'struct_declaration', 'record_declaration', 'delegate_declaration'],
    value: ['property_declaration'],
  },
  cpp: {
    function: ['function_definition', 'preproc_function_def'],
    type: ['class_specifier', 'struct_specifier', 'enum_specifier', 'union_specifier', 'type_definition'],
  },
};

const SUITE_CALL = /^(RSpec\.|test\.|[fx])?(describe|context|suite)\b/;
const TEST_CALL = /^(Deno\.|t\.|[fx])?(it|test|specify|should|scenario)\b/;
const MOST_NAME_LENGTH = 80;
/** Deeper definitions count as part of the one around them, so that no line is read for more than this many. */
const MOST_NESTING = 50;

interface Named {
  node: Node;
  name: string;
  kind: DefinitionKind;
}

function declaredName(node: Node): string | undefined {
  if (node.type.endsWith('_specifier') && !node.childForFieldName('body')) return undefined;
  if (node.type === 'impl_item') {
    const names = ['trait', 'type'].flatMap((field) => node.childForFieldName(field)?.text.replace(/<.*/s, '') ?? []);
    return `impl ${names.join(' for ')}`;
  }
  // C wraps a name in one declarator for each pointer, array or parameter list.
  let declarator = node.childForFieldName('declarator');
  for (let inner = declarator; inner; inner = inner.childForFieldName('declarator')) declarator = inner;
  return (node.childForFieldName('name') ?? declarator)?.text.replace(/^&+\s*|(?<=\w)\(.*/gs, '');
}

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

function nameByHolder(node: Node, ancestors: readonly Node[]): Named | undefined {
  const holder = ancestors.at(-1);
  if (!holder) return undefined;
  const call = holder.type === 'arguments' ? ancestors.at(-2) : holder.type === 'call' ? holder : undefined;
  if (!call) {
    const label = ['name', 'left', 'key', 'property'].map((field) => holder.childForFieldName(field)).find(Boolean);
    const isValue = /^(variable_declarator|assignment_expression|pair|(public_)?field_definition)$/.test(holder.type);
    return label && isValue ? { node: holder, name: label.text, kind: 'function' } : undefined;
  }
  const callee = (call.childForFieldName('function') ?? call.childForFieldName('method'))?.text ?? '';
  const kind = SUITE_CALL.test(callee) ? 'suite' : TEST_CALL.test(callee) ? 'function' : undefined;
  const title = kind && call.childForFieldName('arguments')?.firstNamedChild;
  if (!kind || !title || title.equals(node)) return undefined;
  return { node: call, name: title.text.replace(/^['"`]|['"`]$/g, ''), kind };
}

/** Module-level constants of JavaScript and Python, whose node types are too common inside functions to search for. */
function moduleValues(root: Node): Named[] {
  return root.namedChildren.flatMap((statement): Named[] => {
    const declaration = statement.type === 'export_statement' ? statement.childForFieldName('declaration') : statement;
    if (!declaration || !/^((lexical|variable)_declaration|expression_statement)$/.test(declaration.type)) return [];
    const node = declaration.firstNamedChild;
    if (node?.type !== 'variable_declarator' && node?.type !== 'assignment') return [];
    const label = node.childForFieldName('name') ?? node.childForFieldName('left');
    const value = node.childForFieldName('value');
    const isImport = value?.text.startsWith('require(');
    if (label?.type !== 'identifier' || isImport || JAVASCRIPT.anonymous?.includes(value?.type ?? '')) return [];
    return [{ node, name: label.text, kind: 'value' }];
  });
}

function rangeOf(node: Node): LineRange {
  const { row, column } = node.endPosition;
  const start = node.startPosition.row + 1;
  return { start, end: Math.max(start, column === 0 ? row : row + 1) };
}

function toDefinition({ node, name, kind }: Named, grammar: Grammar): Definition {
  const { start, end } = rangeOf(node);
  const body = node.childForFieldName('body') ?? node.childForFieldName('value')?.childForFieldName('body');
  const bodyOpensBelow = grammar === 'python' || grammar === 'ruby';
  const signatureEnd = body ? Math.max(start, body.startPosition.row + (bodyOpensBelow ? 0 : 1)) : start;
  const opening = grammar === 'python' ? body?.firstNamedChild?.firstNamedChild : undefined;
  const docstring = opening?.type === 'string' ? rangeOf(opening) : undefined;
  return { name: shorten(name.replace(/\s+/g, ' '), MOST_NAME_LENGTH), kind, start, end, signatureEnd, docstring };
}

export function definitionsIn(root: Node, grammar: Grammar): Definition[] {
  const syntax = SYNTAX[grammar];
  if (!syntax) return [];
  const ancestorsOf = ancestry(root);
  const named = root.descendantsOfType(Object.values(syntax).flat()).flatMap((node): Named | Named[] => {
    if (!node.isNamed) return [];
    const kind = (['function', 'type', 'value'] as const).find((each) => syntax[each]?.includes(node.type));
    if (!kind) return nameByHolder(node, ancestorsOf(node)) ?? [];
    const name = declaredName(node);
    return name ? { node, name, kind } : [];
  });
  const definitions = [...named, ...moduleValues(root)]
    .sort((left, right) => left.node.startIndex - right.node.startIndex)
    .map((each) => toDefinition(each, grammar));
  const open: Definition[] = [];
  const kept: Definition[] = [];
  for (const definition of definitions) {
    const endsBefore = ({ start, end }: Definition): boolean => end < definition.end || end === start;
    open.length = open.findLastIndex((each) => !endsBefore(each)) + 1;
    if (open.length === MOST_NESTING) continue;
    definition.parent = open.at(-1);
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
