import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf, unquoted } from '../symbols/nodes.js';
import type { Load } from '../symbols/reader.js';

/** A component and a file of declarations get a default export that they do not write. */
const PLAIN_MODULE = /(?<!\.d)\.[cm]?[jt]sx?$/;
/** So does CommonJS. */
const ASSIGNS_EXPORTS = /\bmodule\.exports\b|\bexports[.[,]|\bexport\s*=/;
const DEFAULT = /^['"]?default['"]?$/;

const isDefault = (name: Node | null | undefined): boolean => DEFAULT.test(name?.text ?? '');

function sourceOf(statement: Node): Node | undefined {
  if (statement.type !== 'expression_statement') return field(statement, 'source');
  const call = statement.firstNamedChild ?? undefined;
  return field(call, 'function')?.text === 'require' ? partsOf(field(call, 'arguments'))[0] : undefined;
}

function takesDefault(statement: Node): boolean {
  const names = statement
    .descendantsOfType(['import_specifier', 'export_specifier'])
    .map((each) => field(each, 'name'));
  return (
    names.some(isDefault) || partsOf(childOfType(statement, 'import_clause')).some(({ type }) => type === 'identifier')
  );
}

export function loadsOf(root: Node): Load[] {
  return root.namedChildren.flatMap((statement) => {
    const at = sourceOf(statement);
    return at?.type === 'string' ? { specifier: unquoted(at), at, takesDefault: takesDefault(statement) } : [];
  });
}

function exportsDefault(statement: Node): boolean {
  const names = [
    ...partsOf(childOfType(statement, 'export_clause')).map((each) => field(each, 'alias') ?? field(each, 'name')),
    childOfType(statement, 'namespace_export')?.lastChild,
  ];
  return names.some(isDefault) || statement.children.some(({ type }) => type === 'default');
}

export function hasDefaultExport(root: Node, path: string): boolean | undefined {
  const statements = root.namedChildren.filter(({ type }) => type === 'export_statement');
  if (statements.some(exportsDefault)) return true;
  const isSettled =
    statements.length > 0 && PLAIN_MODULE.test(path) && !root.hasError && !ASSIGNS_EXPORTS.test(root.text);
  return isSettled ? false : undefined;
}
