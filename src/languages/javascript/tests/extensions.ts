import type { Node } from 'web-tree-sitter';
import { fieldOf } from '../../testing/arguments.js';
import { claimsOf } from '../../testing/conditions.js';
import { isConstant } from '../../testing/constants.js';
import { openTest } from '../../testing/declare.js';
import { bodyOf } from '../../testing/grammar.js';
import { record, recordFrom } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { opening, type Tokens, unquoted } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';

// A matcher that is given to `expect.extend`, and a fixture that is given to `test.extend`, check for every test that uses them.

const EXTENDS = /^(?:(?:export )?const \w+ = )?(expect|test|it|base\w*) \. extend [(<]/;

/** A matcher returns it as `pass`. */
function recordVerdict(statement: Tokens, matcher: Node, place: ReadingPlace): void {
  const verdict = statement[0] === 'return' ? fieldOf(statement.slice(1), 'pass') : undefined;
  if (!verdict || verdict[0] === 'null') return;
  const branch = place.under.at(-1);
  if (!branch || !(isConstant(verdict, true) || isConstant(verdict, false)))
    recordFrom(verdict, (tokens) => claimsOf(tokens, true), matcher, place);
  // A fixed verdict leaves the decision to the branch that it stands in.
  else if (isConstant(verdict, false)) record(claimsOf(branch, false), matcher, { ...place, guards: 0, under: [] });
}

/** Reads each matcher or fixture as a helper. False for any other statement. */
export function readExtension(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  const [, extended] = (!place.test && EXTENDS.exec(opening(tokens))) || [];
  if (!extended) return false;
  for (const member of node.descendantsOfType('object')[0]?.namedChildren ?? []) {
    const name = member.childForFieldName('name') ?? member.childForFieldName('key');
    const value = member.childForFieldName('value') ?? member;
    // A fixture with options is the first item of a list.
    const code = value.type === 'array' ? value.firstNamedChild : value;
    if (!name || !code?.childForFieldName('body')) continue;
    const title = unquoted(place.file.tokens.of(name).join(''));
    const local = openTest({ name: title, node: member, marks: place.marks, isHelper: true }, place);
    const observe = (statement: Tokens, at: ReadingPlace): void => recordVerdict(statement, member, at);
    read(bodyOf(code), { ...local, stack: [code], observe: extended === 'expect' ? observe : undefined });
  }
  return true;
}
