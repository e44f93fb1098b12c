import type { Node } from 'web-tree-sitter';
import type { CodeFile } from '../code-file.js';
import { lineOf, soundTree } from '../settings/syntax.js';
import { boundDepth, list, scalar, table, type Value } from '../settings/tree.js';
import { loadGrammars } from '../syntax/parser.js';

const QUOTED = new Set(['string', 'template_string']);
const LITERALS = new Set([...QUOTED, 'number', 'true', 'false', 'regex']);
const SIMPLE_ESCAPE = /\\([\\"'])/g;

const textOf = (node: Node): string =>
  QUOTED.has(node.type) ? node.text.slice(1, -1).replace(SIMPLE_ESCAPE, '$1') : node.text;

const MEMBERS = new Set(['member_expression', 'subscript_expression']);
const OF_PRESETS = ['configs', 'flatConfigs'];
/** As in `plugin.configs.flat.recommended`. */
const MOST_LEVELS_OF_PRESET = 2;

/** A plugin's set of rules, such as `js.configs.recommended`. It is to a flat config what a name under `extends` is. */
function isPreset(node: Node): boolean {
  let owner = MEMBERS.has(node.type) ? node.childForFieldName('object') : null;
  for (let level = 0; owner && level < MOST_LEVELS_OF_PRESET; level++, owner = owner.childForFieldName('object'))
    if (OF_PRESETS.includes(owner.childForFieldName('property')?.text ?? '')) return true;
  return false;
}

/** The literals and properties in an expression, whatever calls or operators stand around them. */
function valuesIn(expression: Node, depth: number): Value {
  boundDepth(depth, lineOf(expression));
  const items: Value[] = [];
  const pending = [expression];
  let isPartial = false;
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { type } = node;
    isPartial ||= type === 'identifier' || (type === 'template_string' && node.text.includes('${'));
    if (LITERALS.has(type)) items.push(scalar(textOf(node), lineOf(node)));
    else if (isPreset(node))
      items.push(table([{ name: 'extends', line: lineOf(node), value: scalar(node.text, lineOf(node)) }]));
    else if (type !== 'pair') for (const child of node.namedChildren.toReversed()) pending.push(child);
    else {
      const [name, value] = [node.childForFieldName('key'), node.childForFieldName('value')];
      if (name && value)
        items.push(table([{ name: textOf(name), line: lineOf(node), value: valuesIn(value, depth + 1) }]));
    }
  }
  if (isPartial) for (const item of items) if (item.kind === 'scalar') item.isPartial = true;
  return items.length === 1 && items[0] ? items[0] : list(items);
}

/** A configuration in JavaScript or TypeScript. Nothing is run, so a computed value is not seen. */
export async function readSettings(file: CodeFile): Promise<Value> {
  await loadGrammars([file.path]);
  return valuesIn(soundTree(file.syntax()), 0);
}
