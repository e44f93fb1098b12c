import type { Node } from 'web-tree-sitter';
import { sum } from '../../platform/collections.js';
import { isChecker, mentionsChecking } from './fakes.js';
import { bodyOf, isMember, parameterNames, receiverTypeOf } from './grammar.js';
import { namesInCall } from './helper-values.js';
import { fieldName, type Helper, type Names, OWN_RECEIVER } from './names.js';
import { inner } from './place.js';
import { record } from './record.js';
import type { ReadingPlace } from './scope.js';
import { rowsForRunner } from './tables.js';
import { CLOSURE, closerOf, isName, type Link, splitAt, startOfChain, type Tokens } from './tokens.js';
import { read } from './walk.js';

// Follows a test into the functions that it calls.

const MOST_HELPER_DEPTH = 6;
const MOST_BASE_DEPTH = 5;
const HELPER_MODULE = /^(\w*[uU]tils?|\w*[hH]elpers?)$/;
const CONSTRUCTORS = ['__init__', 'constructor', 'initialize', '__construct'];
const BEFORE_MAKER = /^(new|await|[&(])$/;
const isField = (name: string): boolean => name.startsWith(fieldName(''));

const helperNamed = (name: string, { names }: ReadingPlace): Helper | undefined =>
  names.helperOf(name.endsWith('!') ? name.slice(0, -1) : name);

export function methodOf(owner: string, name: string, names: Names, depth = 0): Helper | undefined {
  const found = depth < MOST_BASE_DEPTH ? names.classOf(owner) : undefined;
  const own = found?.members.ownHelperOf(name);
  if (own || !found) return own ?? names.helperOf(`${owner}.${name}`);
  for (const base of found.bases) {
    const inherited = methodOf(base, name, names, depth + 1);
    if (inherited) return inherited;
  }
  return undefined;
}

/** The method of a class of the tests, or of an object that one of their helpers made, or a function of their module. */
function helperOn(receiver: Tokens, name: string, place: ReadingPlace): Helper | undefined {
  const { names } = place;
  const helper = helperNamed(name, place);
  const owner = receiver.at(-1) ?? '';
  // `deck.sort()` calls a function of `deck.py` only from another file, and only if no variable is called `deck`.
  const isModule =
    helper?.file.path.includes(`/${owner}.`) && helper.file.path !== place.file.path && !names.bindingOf(owner);
  if (helper && (OWN_RECEIVER.test(owner) || HELPER_MODULE.test(owner) || isModule)) return helper;
  const made = names.expand(receiver);
  const start = made.findIndex((token) => !BEFORE_MAKER.test(token));
  const maker = made[start] ?? '';
  const typed = methodOf(maker, name, names);
  if (typed || names.classOf(maker)) return typed;
  if (`/${helper?.file.path}`.includes(`/${maker}/`)) return helper;
  const factory = names.helperOf(maker);
  if (!factory && made[start + 1] !== '{') return undefined;
  // Many types have a `run`, so a name alone shows nothing, unless it is a checker's.
  const byName = helper && (mentionsChecking(name) || !isMember(helper.node, helper.file)) ? helper : undefined;
  return (factory && methodOfProduct(factory, name, place)) ?? byName;
}

/** The method of a type of the tests that a helper names, and so may return. */
function methodOfProduct({ file, node }: Helper, name: string, { names, reading }: ReadingPlace): Helper | undefined {
  const tokens = file.tokens.of(node);
  reading.budget.spendTokens(tokens.length);
  const type = tokens.find((token) => isName(token) && methodOf(token, name, names));
  return type === undefined ? undefined : methodOf(type, name, names);
}

/** The helper that a chain calls. It comes before a library's assertion of the same name. */
export function helperCalledBy(links: readonly Link[], place: ReadingPlace): Helper | undefined {
  const isOwn = links.length === 1 || (links.length === 2 && OWN_RECEIVER.test(links[0]?.name ?? ''));
  const helper = isOwn ? helperNamed(links.at(-1)?.name ?? '', place) : undefined;
  return helper && !place.stack.includes(helper.node) ? helper : undefined;
}

export interface HelperCall {
  name: string;
  helper: Helper;
  /** Undefined where it is only named, as a callback or a fixture is. */
  args?: Tokens[];
  /** The object that it is a method of. */
  receiver?: Tokens;
  /** It runs once for a test, however many of its fixtures ask for it. */
  isFixture?: boolean;
}

/** A parameter hides a helper of its name, also where nothing is known of what it holds. */
function isParameter(name: string, { stack, file, names }: ReadingPlace): boolean {
  const definition = stack.at(-1);
  return !!definition && !!names.helperOf(name) && parameterNames(definition, file).includes(name);
}

/** The helpers that an expression calls or names. */
export function helpersIn(tokens: Tokens, place: ReadingPlace): HelperCall[] {
  if (place.stack.length > MOST_HELPER_DEPTH) return [];
  return tokens.flatMap((name, index): HelperCall[] => {
    if (!isName(name) || tokens[index + 1] === '=') return [];
    const isCalled = tokens[index + 1] === '(';
    const followsDot = tokens[index - 1] === '.';
    // A method may be handed on by its name, but a field or a variable may share that name.
    const isArgument = [',', ')'].includes(tokens[index + 1] ?? ',') && helperNamed(name, place);
    if (!isCalled && (followsDot ? !isArgument : place.names.bindingOf(name))) return [];
    if (!followsDot && tokens[index + 1] === '.' && isParameter(name, place)) return [];
    const receiver = followsDot ? tokens.slice(startOfChain(tokens, index - 2), index - 1) : undefined;
    const helper = receiver
      ? helperOn(receiver, name, place)
      : (helperNamed(name, place) ?? (isCalled ? constructorOf(name, place.names) : undefined));
    if (!helper || place.stack.includes(helper.node) || (!receiver && receiverTypeOf(helper.node))) return [];
    const args = isCalled ? splitAt(tokens.slice(index + 2, closerOf(tokens, index + 1)), [',']) : undefined;
    place.reading.budget.spendTokens(sum(args?.map(({ length }) => length) ?? []));
    return [{ name, helper, args, receiver }];
  });
}

function constructorOf(owner: string, names: Names): Helper | undefined {
  if (!names.classOf(owner)) return undefined;
  return [...CONSTRUCTORS, owner].map((name) => methodOf(owner, name, names)).find(Boolean);
}

export const isAsync = ({ file, node }: Helper): boolean =>
  file.tokens.between(node.startIndex, bodyOf(node)?.startIndex ?? node.startIndex).includes('async');

/** In `check(order, order.total)`, the total is read at the call, so it is no value that was saved before some step. */
function noteFreshArguments(args: readonly Tokens[], parameters: Tokens, names: Names, { test }: ReadingPlace): void {
  const wholes = new Set(args.flatMap((each) => (each.length === 1 ? each : [])));
  args.forEach(([root = '', sign], index) => {
    if (test && sign === '.' && wholes.has(root)) names.noteStep(parameters[index] ?? '', test.steps.length);
  });
}

/** It is defined inside the function that is being read. */
function isNested(node: Node, { stack }: ReadingPlace): boolean {
  const around = stack.at(-1);
  return around?.tree === node.tree && around.startIndex < node.startIndex && node.endIndex <= around.endIndex;
}

/** Reads a helper as part of the test. Returns what it gives back, where that is plain. */
export function readCall(
  { name, helper, args, receiver, isFixture }: HelperCall,
  at: Node,
  place: ReadingPlace,
): Tokens | undefined {
  const { file, node } = helper;
  const scope = place.test && place.reading.scopes.get(place.test);
  const isNamedByTest = !args && (place.stack.length <= 1 || isFixture);
  if (isNamedByTest && scope?.named.has(node)) return undefined;
  if (isNamedByTest) scope?.named.add(node);
  const names = namesInCall(
    helper,
    args?.map((each) => place.names.expand(each, Infinity)),
  );
  noteFreshArguments(args ?? [], parameterNames(node, file), names, place);
  // The methods of an object, and those of a test class, talk through its fields.
  if (scope) names.adopt(scope.names, isField);
  const isOfOtherObject = receiver !== undefined && !OWN_RECEIVER.test(receiver.join(''));
  if (isOfOtherObject) {
    const declared = file.tokens.of(node.childForFieldName('receiver')).find((token) => isName(token));
    for (const own of declared ? [declared] : ['self', 'this']) names.bind(own, place.names.expand(receiver));
  }
  const results: Tokens[] = [];
  const isHandedOn = !args && !isFixture;
  const standsIn = place.isInFake || isHandedOn || (isOfOtherObject && isMember(node, file));
  const local = inner(place, {
    file,
    names,
    stack: [...place.stack, node],
    helper: place.helper ?? name,
    firstCheckOfRow: undefined,
    isInClosure: place.isInClosure || (isHandedOn && isNested(node, place)),
    isInFake: standsIn && !isChecker(name, helper),
    line: place.line ?? at.startPosition.row + 1,
    returns(value, { names: inside }) {
      results.push(value);
      // A fixture may give a function, which the test then calls by the fixture's name.
      const made = !args && value.length === 1 ? inside.helperOf(value[0] ?? '') : undefined;
      if (made) place.names.define(name, made);
    },
  });
  const claims = file.dialect.statements.claimsOfHelper?.(helper, name, args ?? [], place);
  if (claims) record(claims, at, local);
  else {
    if (!args) readFixtures(node, at, local);
    const { rows = [], checks = [] } = place.test ?? {};
    const [knownRows, knownChecks] = [rows.length, checks.length];
    read(bodyOf(node), local);
    // A loop tries cases only if it checks something, runs code that it is given, or hands them on.
    const onlyPrepares = checks.length === knownChecks && results.length === 0 && !args?.flat().includes(CLOSURE);
    if (onlyPrepares && args) rows.length = knownRows;
  }
  scope?.names.adopt(names, isField);
  return results.length === 1 ? results[0] : undefined;
}

/** Reads the fixtures that a function takes or that its marks name, and binds each parameter to what its fixture gives. */
export function readFixtures(definition: Node, at: Node, place: ReadingPlace, named: Tokens = []): void {
  const { tableOfFixture } = place.file.dialect.declarations;
  if (!tableOfFixture) return;
  for (const call of helpersIn([...parameterNames(definition, place.file), ...named], place)) {
    for (const row of rowsForRunner(place.names.expand(tableOfFixture(call.helper), Infinity)))
      place.test?.rows.push(row);
    const value = readCall({ ...call, isFixture: true }, at, place);
    place.names.bind(call.name, value ?? [call.name]);
    place.test?.locals.add(call.name);
  }
}
