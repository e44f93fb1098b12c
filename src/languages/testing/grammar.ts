import type { Node } from 'web-tree-sitter';
import { baseName } from '../../platform/paths.js';
import { kindOfPath } from '../kind.js';
import type { Attempt, Role } from './dialect.js';
import type { Test } from './model.js';
import type { TokenizedFile } from './scope.js';
import { splitAt, type Tokens, unwrap } from './tokens.js';

// Describing a grammar, and asking a tree through that description.

/** A `roleOf` from lists of node types. `own` gives the readers of constructs that only this language has. */
export function rolesByType(
  lists: Partial<Record<Extract<Role, string>, readonly string[]>>,
  own: Record<string, Role> = {},
): (node: Node) => Role | undefined {
  const listed = Object.entries(lists).flatMap(([role, types]) => types.map((type) => [type, role as Role] as const));
  const roles = new Map([...listed, ...Object.entries(own)]);
  return ({ type }) => roles.get(type);
}

/** An `attemptOf` for a node with a `body` and clauses of these types. */
export function attemptByClauses(types: { handler: string; onSuccess?: string; cleanup: string }) {
  return (node: Node): Attempt => {
    const clauses = node.namedChildren;
    return {
      statements: node.childForFieldName('body')?.namedChildren ?? [],
      handlers: clauses
        .filter(({ type }) => type === types.handler)
        .map((each) => ({ node: each, body: each.childForFieldName('body') ?? each.lastNamedChild })),
      onSuccess: clauses.find(({ type }) => type === types.onSuccess),
      cleanup: clauses.find(({ type }) => type === types.cleanup),
    };
  };
}

export const nameOf = (definition: Node): string =>
  (definition.childForFieldName('name') ?? definition.childForFieldName('type'))?.text ?? '';

/** The type that a method names as its receiver's, where methods stand outside their types. */
export const receiverTypeOf = (definition: Node): string | undefined =>
  definition.childForFieldName('receiver')?.descendantsOfType('type_identifier')[0]?.text;

/** It belongs to a type or a module, and not to a file. */
export function isMember(definition: Node, { dialect }: TokenizedFile): boolean {
  const around = definition.parent?.parent;
  const isContainer = (node: Node | null | undefined): boolean => !!node && dialect.syntax.roleOf(node) === 'container';
  return receiverTypeOf(definition) !== undefined || isContainer(around) || isContainer(around?.parent);
}

export const bodyOf = (definition: Node): Node | null =>
  definition.childForFieldName('body') ?? definition.lastNamedChild;

/** A block's own statements, without comments and documentation. */
export function statementsIn(block: Node | null | undefined, file: TokenizedFile): Node[] {
  if (!block) return [];
  const role = file.dialect.syntax.roleOf(block);
  if (role === 'block') return block.namedChildren.flatMap((child) => statementsIn(child, file));
  const isDocumentation = role === 'expression' && block.firstNamedChild?.type === 'string';
  return role === 'ignored' || isDocumentation ? [] : [block];
}

/** The functions inside an expression, without those inside them. */
export function closuresIn(node: Node, tokens: Tokens, { dialect }: TokenizedFile): Node[] {
  const { types, marks } = dialect.syntax.closures;
  if (!tokens.some((token) => marks.has(token))) return [];
  const outermost: Node[] = [];
  let end = 0;
  for (const closure of node.descendantsOfType(types)) {
    if (closure.startIndex < end || !closure.isNamed) continue;
    outermost.push(closure);
    end = closure.endIndex;
  }
  return outermost;
}

export function parameterNames(definition: Node, { tokens, dialect }: TokenizedFile): string[] {
  const list = tokens.of(definition.childForFieldName('parameters') ?? definition.childForFieldName('parameter'));
  const bare = unwrap(list).filter((token) => token !== '|');
  return splitAt(bare, [',']).flatMap((parameter) => dialect.syntax.parameterName(parameter) ?? []);
}

const NAMED_FOR_TESTS = /^test/;

/** Whether the code under test stands in this file too. */
export const holdsSource = ({ path, dialect }: TokenizedFile): boolean =>
  dialect.files.inline !== undefined && kindOfPath(path) === 'source' && !NAMED_FOR_TESTS.test(baseName(path));

/** A function of such a file that is the product's own. */
export const isOfProduct = (declared: Test, file: TokenizedFile): boolean =>
  declared.isHelper && holdsSource(file) && !file.dialect.files.inline?.isOfTests(declared);
