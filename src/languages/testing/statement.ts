import type { Node } from 'web-tree-sitter';
import { opaqueAssertion } from './assertions.js';
import { closuresIn, parameterNames } from './grammar.js';
import { followHelpers, helperCalledBy } from './helpers.js';
import type { Claim } from './model.js';
import { inner, noteMocks, noteWords, overTable, record, skip, underFate } from './place.js';
import type { ReadingPlace } from './scope.js';
import { chainOf, findOutside, isName, type Link, opening, type Tokens, unwrap } from './tokens.js';
import { read } from './walk.js';

const BEFORE_EXPRESSION = /^(return|defer|go|yield)$/;
const NEVER_HOLDS = /\( false\b/;
/** A mocking call says what it replaces early on. The rest is the fake's own code. */
const MOCKING_TOKENS = { call: 200, storedFunction: 12 };

/** Reads a single statement: an assertion, a skip, an assignment, or a call of a local helper. */
export function readStatement(node: Node, tokens: Tokens, place: ReadingPlace): void {
  const { statements, files } = place.file.dialect;
  const start = opening(tokens);
  noteWords(tokens, place);
  if (statements.leaves.test(start)) place.defect = 'unreachable';
  if (statements.skips?.test(start)) skip(place, place.guards === 0 ? 'skipped' : 'conditional');
  else if (statements.skipsIf?.test(start)) skip(place, NEVER_HOLDS.test(start) ? 'skipped' : 'conditional');
  if (statements.read?.(node, tokens, place)) return;
  const closures = closuresIn(node, tokens, place.file);
  const value = assign(tokens, closures, place);
  if (!value) return;
  noteMocks(tokens.slice(0, MOCKING_TOKENS.call), place);
  const links = chainOf(value);
  const claims = place.test && !helperCalledBy(links, place) ? assertedBy(links, value, place) : undefined;
  if (claims) record(claims, node, { ...place, ...underFate(place, statements.fateOfAssertion?.(links)) });
  else if (!followHelpers(node, closures, place))
    record(opaqueAssertion(chainOf(place.names.expand(value))) ?? [], node, place);
  if (claims?.some(({ relation }) => relation === 'throws')) return;
  // An operand may call a helper that checks too. Where tests share a file with the code, it may be the code under test.
  if (claims && !files.inline) followHelpers(node, closures, place);
  readClosures(closures, value, place);
}

/** Undefined for an expression that is not an assertion. */
function assertedBy(links: readonly Link[], value: Tokens, { file, names }: ReadingPlace): Claim[] | undefined {
  const claimsIn = (chain: readonly Link[], tokens: Tokens): Claim[] | undefined => {
    for (const reader of file.dialect.assertions) {
      const claims = reader(chain, tokens);
      if (claims) return claims;
    }
    return undefined;
  };
  if (!claimsIn(links, value)) return undefined;
  const expanded = names.expand(value);
  // Replacing the name that a chain starts with can hide its library.
  const withExpandedArguments = (link: Link): Link => ({ ...link, args: link.args?.map((each) => names.expand(each)) });
  return claimsIn(chainOf(expanded), expanded) ?? claimsIn(links.map(withExpandedArguments), expanded);
}

/** Binds the names of an assignment. Returns the expression to read, or undefined for a function that is only stored. */
function assign(tokens: Tokens, closures: readonly Node[], place: ReadingPlace): Tokens | undefined {
  const { file, names } = place;
  const { declarators, targetsOf, afterAssignment } = file.dialect.statements;
  const [equals] = findOutside(tokens, ['=', ':=']);
  if (!equals) return unwrap(tokens.slice(BEFORE_EXPRESSION.test(tokens[0] ?? '') ? 1 : 0));
  const value = unwrap(tokens.slice(equals + 1));
  const left = tokens.slice(0, findOutside(tokens, ['=', ':=', ':'])[0]);
  const declares = (token: string): boolean => declarators?.test(token) ?? false;
  const targets = targetsOf?.(left) ?? left.filter((token) => isName(token) && !declares(token));
  if (left.at(-2) === '.' || (left.at(-1) === ']' && !left.some(declares))) return value;
  const [closure] = closures;
  if (closure && targets[0] && file.tokens.of(closure).length >= value.length - 1) {
    names.define(targets[0], { file, node: closure, names });
    noteMocks(tokens.slice(0, MOCKING_TOKENS.storedFunction), place);
    return undefined;
  }
  const held = names.expand(value);
  place.reading.budget.spendTokens(targets.length * held.length);
  // With several targets, each gets its place in the result, so that a value and its error stay apart.
  for (const [index, name] of targets.entries()) names.bind(name, index === 0 ? held : [...held, '.', `_${index}`]);
  afterAssignment?.({ targets, left, value, held }, place);
  return value;
}

function readClosures(closures: readonly Node[], value: Tokens, place: ReadingPlace): void {
  if (closures.length === 0) return;
  const { iterators = [], fateOfClosures } = place.file.dialect.statements;
  const [iterator] = findOutside(value, iterators);
  const base = iterator ? overTable(value.slice(0, iterator - 1), place) : place;
  const fate = fateOfClosures?.(value);
  for (const closure of closures) {
    const local = inner(base, underFate(base, fate));
    for (const name of parameterNames(closure, place.file)) local.names.bind(name, [name]);
    read(closure.childForFieldName('body') ?? closure.lastNamedChild, local);
  }
}
