import type { Node } from 'web-tree-sitter';
import { fieldOf } from '../../testing/arguments.js';
import { claim, claimsOf } from '../../testing/conditions.js';
import { isConstant } from '../../testing/constants.js';
import { openTest } from '../../testing/declare.js';
import { bodyOf } from '../../testing/grammar.js';
import { STRENGTH } from '../../testing/model.js';
import { record, recordFrom } from '../../testing/record.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { opening, type Tokens, unquoted } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';

// A matcher that is given to `expect.extend`, and a fixture that is given to `test.extend`, check for every test that uses them.

const EXTENDS = /^(?:(?:export )?const \w+ = )?(expect|test|it|base\w*) \. extend [(<]/;

/** A matcher returns it as `pass`. One that is returned in any other way stands as a check that cannot be ranked. */
function recordVerdict(statement: Tokens, matcher: Node, place: ReadingPlace): void {
  if (statement[0] !== 'return' || place.isInClosure) return;
  const verdict = fieldOf(statement.slice(1), 'pass');
  const branch = place.under.at(-1);
  const always = { ...place, guards: 0, under: [] };
  if (!verdict || verdict[0] === 'null') {
    const opaque = claim('helper', STRENGTH.exact, place.names.expand(statement.slice(1)));
    record([opaque], matcher, always);
  } else if (!branch || !(isConstant(verdict, true) || isConstant(verdict, false)))
    recordFrom(verdict, (tokens) => claimsOf(tokens, true), matcher, place);
  // A fixed verdict leaves the decision to the branch that it stands in.
  else if (isConstant(verdict, false)) record(claimsOf(branch, false), matcher, always);
}

/** The function of an object's member, which may be written elsewhere in the file. */
function codeOf(member: Node, { names }: ReadingPlace): Node | null | undefined {
  const value = member.childForFieldName('value') ?? member;
  if (value.type.endsWith('identifier')) return names.helperOf(value.text)?.node;
  // A fixture with options is the first item of a list.
  return value.type === 'array' ? value.firstNamedChild : value;
}

/** Reads each matcher or fixture as a helper. False for any other statement. */
export function readExtension(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  const [, extended] = (!place.test && EXTENDS.exec(opening(tokens))) || [];
  if (!extended) return false;
  for (const member of node.descendantsOfType('object')[0]?.namedChildren ?? []) {
    const name = member.childForFieldName('name') ?? member.childForFieldName('key') ?? member;
    const code = codeOf(member, place);
    if (!code?.childForFieldName('body') || code.tree !== node.tree) continue;
    const title = unquoted(place.file.tokens.of(name)[0] ?? '');
    const local = openTest(
      { name: title, node: member, marks: place.marks, isHelper: true },
      { ...place, suite: `${extended} ` },
    );
    const observe = (statement: Tokens, at: ReadingPlace): void => recordVerdict(statement, member, at);
    read(bodyOf(code), { ...local, stack: [code], observe: extended === 'expect' ? observe : undefined });
  }
  return true;
}
