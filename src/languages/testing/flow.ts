import type { Node } from 'web-tree-sitter';
import { claim, claimsOf, isConstant } from './conditions.js';
import type { Branch } from './dialect.js';
import { throwing } from './matchers.js';
import { STRENGTH } from './model.js';
import { inner, noteWords, overTable, record, underFate } from './place.js';
import type { ReadingPlace } from './scope.js';
import { opening } from './tokens.js';
import { read, readBlock } from './walk.js';

// Follows a test's control flow, and notes which checks it guards, swallows or never reaches.

const BEFORE_TABLE = /^(in|of|range|:)$/;
const TYPE_NAME = /^[A-Z]/;

/** The opening words of a block's own statements. */
function openings(block: Node | null | undefined, place: ReadingPlace): string[] {
  if (!block) return [];
  if (place.file.dialect.syntax.roleOf(block) !== 'block') return [opening(place.file.tokens.of(block))];
  return block.namedChildren.flatMap((child) => openings(child, place));
}

function fails(block: Node | null | undefined, place: ReadingPlace): boolean {
  const { statements } = place.file.dialect;
  return openings(block, place).some((text) => statements.fails.test(text) && !statements.skips?.test(text));
}

export function branchByFields(node: Node): Branch {
  return {
    initializer: node.childForFieldName('initializer'),
    condition: node.childForFieldName('condition'),
    consequence: node.childForFieldName('consequence'),
    alternatives: node.childrenForFieldName('alternative'),
  };
}

export function readBranch(node: Node, place: ReadingPlace): void {
  const { syntax, statements } = place.file.dialect;
  const branch = (syntax.branchOf ?? branchByFields)(node);
  const { consequence, alternatives } = branch;
  const takenIf = !branch.isNegated;
  const local = inner(place);
  read(branch.initializer, local);
  const condition = local.names.expand(place.file.tokens.of(branch.condition));
  // `if ok { return }` before a failure is an assertion too.
  const leaves = openings(consequence, place).some((text) => statements.leaves.test(text));
  const otherwiseFails = [...alternatives, leaves ? node.nextNamedSibling : null].some((each) => fails(each, place));
  noteWords(condition, place);
  const takenFails = fails(consequence, place);
  if (takenFails || otherwiseFails) record(claimsOf(condition, takenFails !== takenIf), node, local);

  const guards = local.guards + (otherwiseFails ? 0 : 1);
  const defect = isConstant(condition, !takenIf) ? 'unreachable' : local.defect;
  if (!takenFails) read(consequence, inner(local, { guards, defect }));
  for (const each of otherwiseFails ? [] : alternatives)
    read(each, inner(local, { guards: local.guards + (takenFails ? 0 : 1) }));
  if (takenFails || !leaves) return;
  if (isConstant(condition, takenIf)) place.defect = 'unreachable';
  else place.guards++;
}

/** A match with an arm that fails is a claim about which arm is taken. */
export function readChoice(node: Node, place: ReadingPlace): void {
  const { tokens, dialect } = place.file;
  const { types, defaults = [] } = dialect.syntax.arms;
  const subject = place.names.expand(tokens.of(node.childForFieldName('value') ?? node.childForFieldName('condition')));
  const arms = (node.childForFieldName('body') ?? node).namedChildren.filter(
    ({ type }) => types.includes(type) || defaults.includes(type),
  );
  const parts = (arm: Node): Node[] => arm.namedChildren.slice(defaults.includes(arm.type) ? 0 : 1);
  const passing = arms.filter((arm) => !parts(arm).some((part) => fails(part, place)));
  const isClaim = passing.length < arms.length;
  if (isClaim) {
    const patterns = passing.flatMap((arm) => tokens.of(arm.firstNamedChild));
    record([claim('contains', STRENGTH.partial, subject, patterns)], node, place);
  }
  for (const arm of passing) {
    const local = inner(place, { guards: place.guards + (isClaim ? 0 : 1) });
    for (const part of parts(arm)) read(part, local);
  }
}

export function readLoop(node: Node, place: ReadingPlace): void {
  const body = node.childForFieldName('body');
  const header = place.file.tokens.between(node.startIndex, body?.startIndex ?? node.startIndex);
  // A colon that ends the header would make the table's name look like a label.
  const end = header.at(-1) === ':' ? -1 : undefined;
  const source = header.slice(header.findIndex((token) => BEFORE_TABLE.test(token)) + 1, end);
  read(body, overTable(source, place));
}

export function readAttempt(node: Node, place: ReadingPlace): void {
  const { tokens, dialect } = place.file;
  const { statements = [], handlers = [], onSuccess, cleanup } = dialect.syntax.attemptOf?.(node) ?? {};
  const mustThrow = [...statements, onSuccess].some((each) => fails(each, place));
  const quiet = handlers.filter(({ body }) => !fails(body, place));
  if (mustThrow) {
    const headers = handlers.flatMap(({ node, body }) =>
      tokens.between(node.startIndex, body?.startIndex ?? node.endIndex),
    );
    const caught = headers.filter((token) => TYPE_NAME.test(token));
    record([throwing(place.names.expand(tokens.of(statements[0])), caught)], node, place);
  }
  const fates = (mustThrow ? [] : quiet).map(({ node, body }) =>
    dialect.statements.fateUnderHandler?.(opening(tokens.of(node)), tokens.of(body)),
  );
  const fate = fates.find((each) => each === 'swallowed') ?? fates.find((each) => each === 'conditional');
  readBlock(statements, inner(place, { ...underFate(place, fate), names: place.names }));
  for (const { body } of quiet) read(body, inner(place, { guards: place.guards + (mustThrow ? 0 : 1) }));
  for (const rest of [onSuccess, cleanup]) read(rest, inner(place));
}
