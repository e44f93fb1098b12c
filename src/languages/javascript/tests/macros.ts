import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../platform/collections.js';
import { type Declared, declareOpaqueTest, openTest } from '../../testing/declare.js';
import { defineHelper } from '../../testing/helper-values.js';
import { readCall } from '../../testing/helpers.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { isName, opening, type Tokens } from '../../testing/tokens.js';
import { isFunction } from './assertions.js';

// In AVA, `test(title, macro, ...values)` runs a shared function with the test's handle and those values.

const MACRO = /^const (\w+) = \w+ \. macro \(/;

const importsAva = memoizeWeakly((tokens: Tokens) => tokens.includes('"ava'));

/** Makes the function of `test.macro(code)` or `test.macro({ exec })` known as a helper. False for any other statement. */
export function defineMacro(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  const [, name] = (!place.test && MACRO.exec(opening(tokens))) || [];
  if (!name) return false;
  const given = node.descendantsOfType('arguments')[0]?.firstNamedChild;
  const member = given?.type === 'object' && given.namedChildren.find((each) => each.firstNamedChild?.text === 'exec');
  const code = member ? (member.childForFieldName('value') ?? member) : given;
  if (code && place.file.dialect.syntax.closures.types.includes(code.type)) defineHelper(name, code, place);
  return true;
}

/** False for a test that has a function of its own. */
export function readMacroTest(
  declared: Declared,
  [, macro = [], ...values]: readonly Tokens[],
  place: ReadingPlace,
): boolean {
  const [name = ''] = macro;
  // To other runners, what follows the function is a time limit.
  if (macro.length !== 1 || !isName(name) || values.length === 0 || !importsAva(place.file.tokens.all)) return false;
  const helper = place.names.helperOf(name);
  // The name may also be that of the test's options.
  if (!helper && values.some(isFunction)) return false;
  if (helper) readCall({ name, helper, args: [['t'], ...values] }, declared.node, openTest(declared, place));
  else declareOpaqueTest(declared, [macro, ...values].flat(), place);
  return true;
}
