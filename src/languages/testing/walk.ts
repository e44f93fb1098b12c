import type { Node } from 'web-tree-sitter';
import { kindOfPath } from '../kind.js';
import { readAttempt, readBranch, readChoice, readLoop } from './flow.js';
import type { ReadingPlace } from './scope.js';
import { readStatement } from './statement.js';

/** Reads a node by the role that its dialect gives it. */
export function read(node: Node | null | undefined, place: ReadingPlace): void {
  if (!node) return;
  place.reading.budget.spendStatement();
  const { syntax, declarations } = place.file.dialect;
  const role = syntax.roleOf(node);
  const only = role === 'expression' ? node.firstNamedChild : undefined;
  if (only && syntax.roleOf(only)) read(only, place);
  else if (typeof role === 'function') role(node, place);
  else if (role === 'block') readBlock(node.namedChildren, place);
  else if (role === 'branch') readBranch(node, place);
  else if (role === 'choice') readChoice(node, place);
  else if (role === 'loop') readLoop(node, place);
  else if (role === 'attempt') readAttempt(node, place);
  else if (role !== 'ignored') {
    const tokens = place.file.tokens.of(node);
    if (!declarations.read(node, tokens, place)) readStatement(node, tokens, place);
  }
}

/** Functions and constants can be used above the line that defines them. */
export function readBlock(statements: readonly Node[], place: ReadingPlace): void {
  const { declarations } = place.file.dialect;
  for (const statement of statements) {
    defineFunction(declarations.definitionIn?.(statement) ?? statement, place);
    declarations.hoist?.(statement, place);
  }
  for (const statement of statements) read(statement, place);
}

/** Makes a function known as a helper, unless it is the code under test. */
export function defineFunction(node: Node, { file, names, suite }: ReadingPlace): void {
  if (file.dialect.syntax.roleOf(node) !== 'function' || (suite === '' && kindOfPath(file.path) === 'source')) return;
  names.define(node.childForFieldName('name')?.text ?? '', { file, node, names });
}
