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

// A matcher that is given to `expect.extend` checks for every test that uses it. It returns its verdict as `pass`.

function recordVerdict(statement: Tokens, matcher: Node, place: ReadingPlace): void {
  const verdict = statement[0] === 'return' ? fieldOf(statement.slice(1), 'pass') : undefined;
  if (!verdict || verdict[0] === 'null') return;
  const branch = place.under.at(-1);
  if (!branch || !(isConstant(verdict, true) || isConstant(verdict, false)))
    recordFrom(verdict, (tokens) => claimsOf(tokens, true), matcher, place);
  // A fixed verdict leaves the decision to the branch that it stands in.
  else if (isConstant(verdict, false)) record(claimsOf(branch, false), matcher, { ...place, guards: 0, under: [] });
}

/** Reads each matcher as a helper. False for any other statement. */
export function readOwnMatchers(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  if (place.test || !opening(tokens).startsWith('expect . extend ( {')) return false;
  for (const member of node.descendantsOfType('object')[0]?.namedChildren ?? []) {
    const name = member.childForFieldName('name') ?? member.childForFieldName('key');
    const matcher = member.childForFieldName('value') ?? member;
    if (!name || !matcher.childForFieldName('body')) continue;
    const declared = {
      name: unquoted(place.file.tokens.of(name).join('')),
      node: member,
      marks: place.marks,
      isHelper: true,
    };
    const observe = (statement: Tokens, at: ReadingPlace): void => recordVerdict(statement, member, at);
    read(bodyOf(matcher), { ...openTest(declared, place), stack: [matcher], observe });
  }
  return true;
}
