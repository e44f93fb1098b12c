import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf, unquoted } from '../symbols/nodes.js';
import type { Load } from '../symbols/reader.js';
import { keyOf } from './symbols-shapes.js';

/** A component and a file of declarations get exports that they do not write. */
const PLAIN_MODULE = /(?<!\.d)\.[cm]?[jt]sx?$/;
/** So does CommonJS. */
const ASSIGNS_EXPORTS = /\bmodule\.exports\b|\bexports[.[,]|\bexport\s*=/;

function sourceOf(statement: Node): Node | undefined {
  if (statement.type !== 'expression_statement') return field(statement, 'source');
  const call = statement.firstNamedChild ?? undefined;
  return field(call, 'function')?.text === 'require' ? partsOf(field(call, 'arguments'))[0] : undefined;
}

function namesTakenBy(statement: Node): string[] {
  const named = statement
    .descendantsOfType(['import_specifier', 'export_specifier'])
    .flatMap((each) => field(each, 'name') ?? []);
  const takesDefault = partsOf(childOfType(statement, 'import_clause')).some(({ type }) => type === 'identifier');
  return [...named.map(keyOf), ...(takesDefault ? ['default'] : [])];
}

export function loadsOf(root: Node): Load[] {
  return root.namedChildren.flatMap((statement) => {
    const at = sourceOf(statement);
    return at?.type === 'string' ? { specifier: unquoted(at), at, names: namesTakenBy(statement) } : [];
  });
}

export const listsAllExports = (root: Node, path: string): boolean =>
  PLAIN_MODULE.test(path) && !root.hasError && !ASSIGNS_EXPORTS.test(root.text);
