import type { Node } from 'web-tree-sitter';
import { isTooInvolved } from './budget.js';
import { readAttempt, readBranch, readChoice, readLoop } from './flow.js';
import { holdsSource, nameOf, receiverTypeOf, statementsIn } from './grammar.js';
import { defineHelper } from './helper-values.js';
import { HOOK_MARK, HOOK_NAME } from './marks.js';
import type { ReadingPlace } from './scope.js';
import { readStatement } from './statement.js';
import { isName } from './tokens.js';

const METHOD = /^(method_definition|constructor_declaration)$/;
/** In a method's name or marks. */
const TEST_WORD = /^(test|(Parameterized)?Test$|Fact$|Theory$)/;

/** Reads a node by the role that its dialect gives it. */
export function read(node: Node | null | undefined, place: ReadingPlace): void {
  if (!node) return;
  place.reading.budget.spendStatement();
  const { syntax, declarations } = place.file.dialect;
  // What the grammar could not place may still hold whole statements.
  const role = node.type === 'ERROR' ? 'block' : syntax.roleOf(node);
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
  const hoist = (statement: Node): void => {
    defineFunction(declarations.definitionIn?.(statement) ?? statement, place);
    declarations.hoist?.(statement, place);
  };
  for (const step of [hoist, (statement: Node): void => read(statement, place)])
    for (const statement of statements) place.test ? step(statement) : tryOrPassOver(step, statement, place);
}

/** A declaration that is too involved is noted as unread. If it used up its file's budget, so are those after it. */
export function tryOrPassOver(step: (statement: Node) => void, statement: Node, place: ReadingPlace): void {
  const { tests, unread } = place.reading;
  const known = tests.length;
  try {
    step(statement);
  } catch (error) {
    if (!isTooInvolved(error)) throw error;
    tests.length = known;
    unread.push({ start: statement.startPosition.row + 1, end: statement.endPosition.row + 1 });
  }
}

/** The names in a class's heading, after its own. */
export function basesOf(container: Node, { file }: Pick<ReadingPlace, 'file'>): string[] {
  const [name, body] = [container.childForFieldName('name'), container.childForFieldName('body')];
  return name && body ? file.tokens.between(name.endIndex, body.startIndex).filter((token) => isName(token)) : [];
}

/** Makes a function or a class known as a helper, unless it is the code under test. */
export function defineFunction(node: Node, place: ReadingPlace): void {
  const { file, names, suite } = place;
  const { syntax, declarations } = file.dialect;
  const role = syntax.roleOf(node);
  if (suite === '' && holdsSource(file)) return;
  if (role === 'function') {
    const owner = receiverTypeOf(node);
    defineHelper(nameOf(node), node, place);
    if (owner) defineHelper(`${owner}.${nameOf(node)}`, node, place);
  }
  if (role !== 'container') return;
  // A block without a name, such as Rust's `impl`, adds methods to a type that may have some already.
  const extended = !node.childForFieldName('name')
    ? file.tokens.of(node.childForFieldName('type')).find(isName)
    : undefined;
  const members = (extended && names.classOf(extended)?.members) || names.inner();
  const methods = statementsIn(node.childForFieldName('body'), file)
    .map((each) => declarations.definitionIn?.(each) ?? each)
    .filter((each) => METHOD.test(each.type) || syntax.roleOf(each) === 'function');
  for (const method of methods) defineHelper(nameOf(method), method, { file, names: members });
  const namesMarked = (word: RegExp): string[] =>
    methods
      .filter((method) =>
        file.tokens
          .between(method.startIndex, method.childForFieldName('name')?.endIndex ?? 0)
          .some((token) => word.test(token)),
      )
      .map(nameOf);
  const hooks = [HOOK_NAME, HOOK_MARK].flatMap(namesMarked);
  names.defineClass(extended ?? nameOf(node), {
    members,
    bases: basesOf(node, place),
    tests: namesMarked(TEST_WORD),
    hooks,
  });
}
