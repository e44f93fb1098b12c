import type { AST } from 'toml-eslint-parser';
import {
  boundDepth,
  list,
  SyntaxFault,
  scalar,
  spreadOverLines,
  type TableEntry,
  table,
  type Value,
} from '../../languages/settings/tree.js';

const MULTILINE_QUOTES = 3;

function treeOf(program: AST.TOMLProgram, text: string): Value {
  function contentOf(node: AST.TOMLContentNode, depth: number): Value {
    const { line } = node.loc.start;
    boundDepth(depth, line);
    if (node.type === 'TOMLArray') return list(node.elements.map((element) => contentOf(element, depth + 1)));
    if (node.type === 'TOMLInlineTable') return tableOf(node.body, depth + 1);
    if (node.kind !== 'string' || !node.multiline) return scalar(String(node.value), line);
    const [start, end] = node.range;
    return spreadOverLines(node.value, text.slice(start + MULTILINE_QUOTES, end - MULTILINE_QUOTES), line);
  }

  function tableOf(body: readonly (AST.TOMLKeyValue | AST.TOMLTable)[], depth: number): Value {
    const entryOf = (node: AST.TOMLKeyValue | AST.TOMLTable): TableEntry => {
      const names = node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
      const { line } = node.loc.start;
      const value = node.type === 'TOMLTable' ? tableOf(node.body, depth + 1) : contentOf(node.value, depth);
      // A quoted name, such as a path, may hold dots of its own, and so stays apart from those before it.
      const last = names.length > 1 && node.key.keys.at(-1)?.type === 'TOMLQuoted' ? names.pop() : undefined;
      return { name: names.join('.'), line, value: last === undefined ? value : table([{ name: last, line, value }]) };
    };
    return table(body.map(entryOf));
  }

  return tableOf(program.body[0].body, 0);
}

export async function readToml(text: string): Promise<Value> {
  const { parseTOML, ParseError } = await import('toml-eslint-parser');
  let program: AST.TOMLProgram;
  try {
    program = parseTOML(text, { tomlVersion: '1.1' });
  } catch (error) {
    // The library recurses without a limit of its own.
    if (error instanceof RangeError) boundDepth(Infinity, undefined);
    throw error instanceof ParseError ? new SyntaxFault('it is not valid TOML', error.lineNumber) : error;
  }
  return treeOf(program, text);
}
