import type { Node } from 'web-tree-sitter';
import { outcomeByArguments } from './arguments.js';
import { collectorIn, useLists } from './collected.js';
import { claimsOf, matchesPattern } from './conditions.js';
import { demandsOf, isConstant } from './constants.js';
import type { Branch, Fate } from './dialect.js';
import { injectsFault } from './fakes.js';
import { bodyOf, parameterNames, statementsIn } from './grammar.js';
import { helpersIn, readCall } from './helpers.js';
import { throwing } from './matchers.js';
import { inner, noteWords, overTable, STOPS, underFate } from './place.js';
import { record, recordFrom } from './record.js';
import type { ReadingPlace } from './scope.js';
import { readAssertion } from './statement.js';
import { isWrittenOut, skipsFirst } from './tables.js';
import { isName, JOINS, LOGS, opening, type Tokens } from './tokens.js';
import { read, readBlock } from './walk.js';

// Follows a test's control flow, and notes which checks it guards, swallows or never reaches.

const BEFORE_TABLE = /^(in|of|range|:)$/;
const ASSERTING_OBJECT = /^assert/;
/** Bounds the time, since each check reads all the conditions that it stands under. */
const MOST_CONDITIONS = 4;
const RETURNS = /^return\b/;
const SKIPS_REST = /^return\b|^(continue|next)$/;
const FAILING_WORD = /^(raise|throw)$/;
const TYPE_NAME = /^[A-Z]/;

/** The opening words of a block's own statements. */
function openings(block: Node | null | undefined, place: ReadingPlace): string[] {
  return statementsIn(block, place.file).map((statement) => opening(place.file.tokens.of(statement)));
}

function fails(block: Node | null | undefined, place: ReadingPlace): boolean {
  const { statements } = place.file.dialect;
  return openings(block, place).some((text) => statements.fails.test(text) && !statements.skips?.test(text));
}

const injects = (block: Node | null | undefined, place: ReadingPlace): boolean =>
  openings(block, place).some((text) => injectsFault(text, place));

/** A mark says that the whole test must throw, so to throw is one way to pass it. */
const mustFail = ({ test }: ReadingPlace): boolean =>
  test?.checks[0]?.relation === 'throws' && test.checks[0].subject.length === 0 && test.checks[0].line === test.line;

/** It fails in order to tell of a wrong result. */
const reports = (block: Node | null | undefined, place: ReadingPlace): boolean =>
  fails(block, place) && !injects(block, place) && !mustFail(place);

/** The statement after a branch, past those branches that only word the failure in another way. */
function nextFailure(node: Node, place: ReadingPlace): Node | null {
  const { syntax } = place.file.dialect;
  const onlyFails = (each: Node): boolean =>
    syntax.roleOf(each) === 'branch' && reports((syntax.branchOf ?? branchByFields)(each).consequence, place);
  let next = node.nextNamedSibling;
  while (next && onlyFails(next)) next = next.nextNamedSibling;
  return next;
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
  const written = place.file.tokens.of(branch.condition);
  const condition = local.names.expand(written);
  const asserted = written.slice(written[0] === '!' ? 1 : 0);
  // `if !assert.NoError(t, err) { return }` checks, and guards nothing that would pass.
  const isChecking = ASSERTING_OBJECT.test(asserted[0] ?? '') && readAssertion(node, asserted, [], local);
  if (isChecking) {
    if (written[0] !== '!') read(consequence, inner(local));
    return;
  }
  // `if ok { return }` before a failure is an assertion too.
  const leaves = openings(consequence, place).some((text) => statements.leaves.test(text) || RETURNS.test(text));
  const otherwiseFails = [...alternatives, leaves ? nextFailure(node, place) : null].some((each) =>
    reports(each, place),
  );
  noteWords(condition, place);
  const collector = openings(consequence, place).map(collectorIn).find(Boolean);
  const isInHelper = place.stack.length > 1 && !place.isInClosure && !place.isInFake;
  const returnsFailure =
    isInHelper && openings(consequence, place).some((text) => statements.returnsFailure?.test(text));
  const takenFails = reports(consequence, place) || returnsFailure || collector !== undefined;
  // Where the choice is between skipping and failing, no outcome passes, and so none is checked.
  const skips = [consequence, ...alternatives].some((each) =>
    openings(each, place).some((text) => statements.skips?.test(text)),
  );
  if ((takenFails || otherwiseFails) && !skips)
    recordFrom(written, (tokens) => claimsOf(tokens, takenFails !== takenIf), node, {
      ...local,
      collector,
      isHandedBack: returnsFailure || undefined,
    });

  // A wrapper may run the code that it is given inside a condition.
  if (place.observe && !takenFails && !otherwiseFails && statements.fateOfClosures?.(written, true) === 'swallowed')
    place.observe(written, { ...local, defect: 'swallowed' });

  // A branch that only tells of a wrong result is a check that cannot fail.
  const steps = openings(consequence, place);
  if (!takenFails && alternatives.length === 0 && steps.length > 0 && steps.every((text) => LOGS.test(text)))
    recordFrom(written, (tokens) => claimsOf(tokens, !takenIf), node, { ...local, defect: 'swallowed' });

  // A helper that has a branch of its own for an empty argument may check the same there, in other words.
  const isEmptyFalse = statements.isEmptyFalse && alternatives.length === 0 && (!leaves || steps.length === 1);
  const outcome = (presumes: boolean): boolean | undefined =>
    place.helper === undefined ? undefined : outcomeByArguments(written, local.names, presumes, isEmptyFalse);
  const where = (value: boolean, from: ReadingPlace): Partial<ReadingPlace> => {
    if (outcome(false) === !value) return { defect: 'unreachable' };
    return outcome(true) === value ? {} : provided(condition, value, from);
  };
  const checks = place.test?.checks ?? [];
  const first = checks.length;
  if (!takenFails) read(consequence, inner(local, otherwiseFails ? {} : where(takenIf, local)));
  const middle = checks.length;
  for (const each of otherwiseFails ? [] : alternatives)
    read(each, inner(local, takenFails ? {} : where(!takenIf, local)));
  if (first < middle && middle < checks.length) for (const check of checks.slice(first)) check.hasAlternative ??= true;
  if (leaves && !takenFails) Object.assign(place, where(!takenIf, place));
}

/** What changes about a place that is reached only where a condition comes out as `value`. */
function provided(condition: Tokens, value: boolean, { guards, under }: ReadingPlace): Partial<ReadingPlace> {
  if (isConstant(condition, value)) return {};
  if (isConstant(condition, !value)) return { defect: 'unreachable' };
  return {
    guards: guards + demandsOf(condition, value),
    under: [...under.slice(1 - MOST_CONDITIONS), value ? condition : ['!', ...condition]],
  };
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
  const passing = arms.filter((arm) => !parts(arm).some((part) => reports(part, place)));
  const isClaim = passing.length < arms.length;
  if (isClaim) {
    const patterns = passing.flatMap((arm) => tokens.of(arm.firstNamedChild));
    record(matchesPattern(subject, patterns, true), node, place);
  }
  for (const arm of passing) {
    const local = inner(place, { guards: place.guards + (isClaim ? 0 : 1), firstCheckOfRow: undefined });
    // In `Err(message)`, the name holds a part of the subject.
    const [held, closer] = tokens.of(arm.firstNamedChild).slice(2);
    if (isName(held) && closer === ')') local.names.bind(held, [...subject, '.', '_0']);
    for (const part of parts(arm)) read(part, local);
  }
}

export function readLoop(node: Node, place: ReadingPlace): void {
  const body = node.childForFieldName('body');
  const header = place.file.tokens.between(node.startIndex, body?.startIndex ?? node.startIndex);
  // A colon that ends the header would make the table's name look like a label.
  const end = header.at(-1) === ':' ? -1 : undefined;
  const start = header.findIndex((token) => BEFORE_TABLE.test(token)) + 1;
  useLists(header, place);
  const local = overTable(header.slice(start, end), place);
  // A table of functions is there to call each of them.
  const table = place.names.expand(header.slice(start, end), Infinity);
  const listed = place.test ? helpersIn(isWrittenOut(table) ? table : header.slice(start, end), place) : [];
  for (const call of listed.filter(({ args }) => !args)) readCall(call, node, place);
  const alwaysStops = STOPS.test(openings(body, place).at(-1) ?? '');
  if (alwaysStops) local.firstCheckOfRow = undefined;
  if (alwaysStops || skipsFirst(header, place.file.tokens.of(body))) local.guards++;
  for (const name of header.slice(1, Math.max(0, start - 1)).filter((token) => isName(token))) {
    local.names.bind(name, [name]);
    local.test?.locals.add(name);
    local.test?.items.add(name);
  }
  read(body, local);
}

/** A handler's body, with those of the helpers that it hands the error to: they decide what becomes of it. */
function handlingOf(body: Node | null, errors: Tokens, place: ReadingPlace): Tokens {
  const own = place.file.tokens.of(body);
  const handed = helpersIn(own, place).flatMap(({ helper: { file, node, names }, args = [] }) => {
    const takers = parameterNames(node, file).filter((_, index) => args[index]?.some((each) => errors.includes(each)));
    if (!file.tokens.of(bodyOf(node)).some((token) => takers.includes(token))) return [];
    return handlingOf(bodyOf(node), takers, { ...place, file, names, stack: [...place.stack, node] });
  });
  return [...own, ...handed];
}

export function readAttempt(node: Node, place: ReadingPlace): void {
  const { tokens, dialect } = place.file;
  const { statements = [], handlers = [], onSuccess, cleanup } = dialect.syntax.attemptOf?.(node) ?? {};
  const leavesOnError =
    handlers.length > 0 && handlers.every(({ body }) => openings(body, place).some((text) => SKIPS_REST.test(text)));
  const mustThrow = [...statements, onSuccess, leavesOnError ? node.nextNamedSibling : null].some((each) =>
    reports(each, place),
  );
  const quiet = handlers.filter(({ body }) => !fails(body, place));
  const headerOf = ({ node, body }: (typeof handlers)[number]): Tokens =>
    tokens.between(node.startIndex, body?.startIndex ?? node.endIndex);
  const headers = handlers.flatMap((each) => headerOf(each).slice(1));
  for (const name of headers.filter((each) => isName(each) && !TYPE_NAME.test(each))) place.test?.locals.add(name);
  if (mustThrow) {
    const caught = headers.filter((token) => TYPE_NAME.test(token) || JOINS.includes(token));
    recordFrom(tokens.of(statements[0]), (subject) => [throwing(subject, caught)], node, place);
  }
  const fates = (mustThrow ? [] : quiet).map((handler) => {
    const { node, body } = handler;
    const fateBy = (code: Tokens): Fate | undefined =>
      dialect.statements.fateUnderHandler?.(opening(tokens.of(node)), code);
    const own = fateBy(tokens.of(body));
    if (own !== 'swallowed') return own;
    const caught = headerOf(handler).filter((token) => isName(token));
    const handling = handlingOf(body, caught, place);
    const fate = fateBy(handling);
    // A handler that throws on some condition, as on the last of several tries, lets a failure through at times.
    return fate === 'swallowed' && handling.some((token) => FAILING_WORD.test(token)) ? 'conditional' : fate;
  });
  const fate = fates.find((each) => each === 'swallowed') ?? fates.find((each) => each === 'conditional');
  // To return from a clean-up drops the failure that was under way.
  const dropsFailure = openings(cleanup?.lastNamedChild, place).some((text) => RETURNS.test(text));
  readBlock(statements, inner(place, { ...underFate(place, dropsFailure ? 'swallowed' : fate), names: place.names }));
  for (const { body } of quiet) read(body, inner(place, { guards: place.guards + (mustThrow ? 0 : 1) }));
  const followsTest = place.followsTest ?? (statements.some((each) => tokens.of(each)[0] === 'yield') || undefined);
  for (const rest of [onSuccess, cleanup]) read(rest, inner(place, { followsTest }));
  place.followsTest = followsTest;
}
