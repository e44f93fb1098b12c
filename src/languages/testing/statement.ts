import type { Node } from 'web-tree-sitter';
import { opaqueAssertion } from './assertions.js';
import { assignmentIn, bindTargets, defineStored, forgetAccumulators, noteSorting } from './assignment.js';
import { keeperIn, listOfFunctions, useLists } from './collected.js';
import { claimsOf } from './conditions.js';
import { readStoredFunction } from './declare.js';
import { fateOfStatement } from './dropped-calls.js';
import { makesFake } from './fakes.js';
import { bodyOf, closuresIn, parameterNames } from './grammar.js';
import { type HelperCall, helperCalledBy, helpersIn, readCall } from './helpers.js';
import type { Claim } from './model.js';
import { FLUENT_OPENER, opensForCaller, withOpenerOf, withSavedOpener } from './openers.js';
import { inner, noteMocks, noteStep, noteWords, overTable, STOPS, skip, stopRows, underFate } from './place.js';
import { record, recordFrom } from './record.js';
import type { ReadingPlace } from './scope.js';
import {
  CLOSURE,
  chainOf,
  findOutside,
  isLiteral,
  type Link,
  opening,
  splitAt,
  startOfChain,
  type Tokens,
  unwrap,
} from './tokens.js';
import { read } from './walk.js';
import { wrappedBy } from './wrappers.js';

const BEFORE_EXPRESSION = /^(return|defer|go|yield)$/;
const GIVES_BACK = /^(return|yield)$/;
const isClosure = ([first]: Tokens): boolean => first === CLOSURE;
const NEVER_HOLDS = /(?<!False) \( false\b|False \( true\b/;
/** A mocking call says what it replaces early on. The rest is the fake's own code. */
const MOCKING_TOKENS = { call: 200, storedFunction: 12 };

/** Reads a single statement: an assertion, a skip, an assignment, or a call of a local helper. */
export function readStatement(node: Node, tokens: Tokens, place: ReadingPlace): void {
  const { statements } = place.file.dialect;
  const start = opening(tokens);
  noteWords(tokens, place);
  if (place.defect !== 'unreachable' && statements.skips?.test(start))
    skip(place, place.guards === 0 ? 'skipped' : 'conditional', withoutReason(tokens));
  else if (statements.skipsIf?.test(start)) skip(place, NEVER_HOLDS.test(start) ? 'skipped' : 'conditional', tokens);
  if (!statements.read?.(node, tokens, place) && !readGuarded(node, tokens, place)) readExpression(node, tokens, place);
  if (tokens[0] === 'yield' && statements.isLazy) place.followsTest = true;
  if (STOPS.test(start)) stopRows(tokens, place);
  // What a statement returns is still worked out. A helper's `return` leaves only the helper.
  if (statements.leaves.test(start) || tokens[0] === 'return') place.defect = 'unreachable';
}

/** The arguments of a plain skip only say why, and are no part of its condition. */
function withoutReason(tokens: Tokens): Tokens {
  const end = tokens.findIndex((token) => token === '(' || isLiteral(token));
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** `found && expect(found)...` is a branch. */
function readGuarded(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  const guard = findOutside(tokens, ['&&']).at(-1);
  if (guard === undefined || !place.test || findOutside(tokens, ['=', ':=', '=>', 'return']).length > 0) return false;
  const under = [...place.under, place.names.expand(tokens.slice(0, guard))];
  return readAssertion(node, tokens.slice(guard + 1), [], { ...place, under, guards: place.guards + 1 }) !== undefined;
}

/** `assert condition, message`, where the language has such a statement. */
export function readAssertStatement(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  if (tokens[0] !== 'assert') return false;
  const [condition = []] = splitAt(tokens.slice(1), [',', ':']);
  for (const call of helpersIn(condition, place)) readCall(call, node, place);
  recordFrom(condition, (each) => claimsOf(each, true), node, place);
  return true;
}

function readExpression(node: Node, tokens: Tokens, place: ReadingPlace): void {
  const { statements } = place.file.dialect;
  const closures = closuresIn(node, tokens, place.file);
  const assignment = assignmentIn(tokens, place.file);
  const stored = assignment && defineStored(assignment, closures, place);
  noteMocks(tokens.slice(0, stored ? MOCKING_TOKENS.storedFunction : MOCKING_TOKENS.call), place);
  if (stored) {
    readStoredFunction(stored.name, stored.node, place);
    return;
  }
  const value =
    assignment?.value ?? withSavedOpener(unwrap(tokens.slice(BEFORE_EXPRESSION.test(tokens[0] ?? '') ? 1 : 0)), place);
  const outside = closures.length > 0 ? outsideOf(closures, node, place) : tokens;
  place.observe?.(outside, place);
  const keeper =
    listOfFunctions(assignment, outside) ?? (place.helper === undefined ? undefined : keeperIn(opening(outside)));
  if (!keeper) useLists(outside, place);
  const links = chainOf(value);
  const called = helperCalledBy(links, place);
  const fate = fateOfStatement({ node, tokens, assignment, links, called }, place);
  const local = fate ? { ...place, ...underFate(place, fate) } : place;

  // Outside a test, only a helper that is called for its own sake matters: it may declare tests or hooks.
  const isFollowed = place.test ?? (called && !assignment);
  const calls = isFollowed
    ? helpersIn(outside.slice(assignment?.left.length), place).slice(0, place.test ? undefined : 1)
    : [];
  let checked = called || opensForCaller(tokens, links, place) ? undefined : readAssertion(node, value, calls, local);
  // An operand may call a helper that checks too. Where tests share a file with the code, it may be the code under test.
  const isOperand = ({ name }: HelperCall): boolean =>
    !place.file.dialect.files.inline && !links.some((link) => link.name === name);
  const ofCalls = assignment ? undefined : statements.fateOfCalls?.(outside);
  const inCalls = ofCalls ? { ...local, ...underFate(local, ofCalls) } : local;
  const [result] = (checked ? calls.filter(isOperand) : calls).map((call) => readCall(call, node, inCalls));
  const finished = checked ? undefined : withOpenerOf(calls[0], result, value);
  if (finished && !assignment) checked = readAssertion(node, finished, [], local);
  if (GIVES_BACK.test(tokens[0] ?? '')) place.returns?.(place.names.expand(value, Infinity), place);
  const inClosures = closures.length > 0 && placeOfClosures(value, outside, calls, inCalls);
  if (!checked || checked.some(({ isAlsoStep }) => isAlsoStep)) {
    const step = outside.slice(assignment?.targets.length ? assignment.left.length : 0);
    if (!called) noteStep(step, place);
    forgetAccumulators(step, place);
    if (!assignment) noteSorting(step, place);
  }
  // The code that must throw comes first. A later function looks at the error.
  const mustThrow = checked?.some(({ relation }) => relation === 'throws');
  const known = place.test?.checks.length;
  if (inClosures) for (const closure of closures.slice(mustThrow ? 1 : 0)) readClosure(closure, inClosures);
  const waiting = keeper && place.test && place.reading.scopes.get(place.test)?.waiting;
  if (waiting) waiting.set(keeper, [...(waiting.get(keeper) ?? []), ...(place.test?.checks.slice(known) ?? [])]);
  if (assignment) {
    const held = bindTargets(finished ? { ...assignment, value: finished } : assignment, place);
    statements.afterAssignment?.({ ...assignment, held, node }, place);
  }
}

/** A statement's tokens without those of the functions in it. */
function outsideOf(closures: readonly Node[], node: Node, { file }: ReadingPlace): Tokens {
  const ends = [...closures.map(({ startIndex }) => startIndex), node.endIndex];
  return ends.flatMap((end, index) => [
    ...(index > 0 ? [CLOSURE] : []),
    ...file.tokens.between(closures[index - 1]?.endIndex ?? node.startIndex, end),
  ]);
}

/** Records the claims of an expression, and returns them. Undefined for one that is not an assertion. */
export function readAssertion(
  node: Node,
  value: Tokens,
  calls: readonly HelperCall[],
  place: ReadingPlace,
): Claim[] | undefined {
  const { file, names, test } = place;
  if (!test) return undefined;
  const claimsIn = (chain: readonly Link[], tokens: Tokens): Claim[] | undefined => {
    for (const reader of file.dialect.assertions) {
      const claims = reader(chain, tokens);
      if (claims) return claims;
    }
    return opaqueAssertion(chain);
  };
  const links = chainOf(value);
  // A method of a checker of the tests may be named as a library's assertion is. A matcher of theirs is read as any other.
  const isMatcher = FLUENT_OPENER.test(links[0]?.name ?? '') && links.length > 1;
  if (!isMatcher && calls.some(({ name, args }) => args && name === links.at(-1)?.name)) return undefined;
  const written = claimsIn(links, value);
  if (!written) return undefined;
  const expanded = names.expand(value);
  // Replacing the name that a chain starts with can hide its library.
  const withExpandedArguments = (link: Link): Link => ({ ...link, args: link.args?.map((each) => names.expand(each)) });
  const claims =
    claimsIn(chainOf(expanded), expanded) ?? claimsIn(links.map(withExpandedArguments), expanded) ?? written;
  record(claims, node, { ...place, ...underFate(place, file.dialect.statements.fateOfAssertion?.(links)) }, written);
  return claims;
}

function placeOfClosures(
  value: Tokens,
  outside: Tokens,
  calls: readonly HelperCall[],
  place: ReadingPlace,
): ReadingPlace {
  const { iterators = [], fateOfClosures, returnsThroughClosures } = place.file.dialect.statements;
  const [iterator] = findOutside(value, iterators);
  // The loop may also stand inside a call, as in `Promise.all(rows.map(...))`.
  const nested = outside.findIndex((token, index) => iterators.includes(token) && outside[index + 2] === CLOSURE);
  const table = iterator
    ? value.slice(0, iterator - 1)
    : nested > 1 && outside.slice(startOfChain(outside, nested - 2, Infinity), nested - 1);
  const base = table ? overTable(table, place) : place;
  // The wrapper may itself be an argument, as in `load(path, settled(done, ...))`.
  const wrapper =
    calls.find(({ name, args }) => args && name === chainOf(value).at(-1)?.name) ??
    calls.find(({ args }) => args?.some(isClosure));
  const isOnly = wrapper?.args?.filter(isClosure).length === 1;
  const wrapped = wrapper
    ? wrappedBy(wrapper.helper, base, isOnly ? wrapper.args?.findIndex(isClosure) : undefined)
    : base;
  return {
    ...wrapped,
    ...underFate(
      wrapped,
      fateOfClosures?.(value, outside[0] === 'return' || findOutside(outside, ['=', ':=']).length > 0),
    ),
    firstCheckOfRow: table && returnsThroughClosures ? base.firstCheckOfRow : undefined,
    isInClosure: true,
    isInFake: place.isInFake || makesFake(outside),
    returns: undefined,
  };
}

function readClosure(closure: Node, place: ReadingPlace): void {
  const local = inner(place);
  for (const name of parameterNames(closure, place.file)) {
    local.names.bind(name, [name]);
    local.test?.locals.add(name);
    if (place.isRepeated) local.test?.items.add(name);
  }
  read(bodyOf(closure), local);
}
