import type { Node } from 'web-tree-sitter';
import { isConstant } from '../../testing/constants.js';
import {
  bindConstant,
  declareOpaqueTest,
  openTest,
  readContainer,
  readFunction,
  readSuiteBody,
  shareMocks,
  underGuards,
} from '../../testing/declare.js';
import type { Declarations } from '../../testing/dialect.js';
import { isChecker } from '../../testing/fakes.js';
import { bodyOf, closuresIn, nameOf, parameterNames } from '../../testing/grammar.js';
import { helpersIn, readCall } from '../../testing/helpers.js';
import { type MarkReader, type Marks, NO_MARKS, readMarks, skipOn, tableMark, worse } from '../../testing/marks.js';
import type { Helper } from '../../testing/names.js';
import { inner, skip } from '../../testing/place.js';
import type { ReadingPlace } from '../../testing/scope.js';
import {
  calledNames,
  chainOf,
  closerOf,
  closersOf,
  findOutside,
  splitAt,
  type Tokens,
  unquoted,
  unwrap,
} from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';
import { wrappedBy } from '../../testing/wrappers.js';
import { readExtension } from './extensions.js';
import { defineMacro, readMacroTest } from './macros.js';

const SUITE_CALL = /^[fx]?(describe|context|suite)$/;
const TEST_CALL = /^[fx]?(it|test|specify)$/;
const NAMED_AS_TEST = /^(it|test)[A-Z_]/;
const HOOK = /^(before|after)(Each|All)?$/;
const SET_UP = /^set[uU]p/;
const SKIP = /^(skip|todo|fixme|fails|failing|ignore|xit|xtest|xdescribe|xcontext|xspecify)$/;
const FOCUS = /^(only|fit|fdescribe)$/;
const SKIPPING_OPTION = /^(skip|todo|ignore)$/;
const RUNNER = /^(Deno|tap|t|QUnit)$/;
const BRANCHING = /^(if|switch|\?|&&|\|\|)$/;
const VARIABLE = /^(?!true)\w/;
/** Bounds the time, since each suite around a call holds all of it. */
const MOST_NESTED_CALLS = 5;

const readModifier: MarkReader = ({ name, args: [first] }) => {
  if (SKIP.test(name)) return { collection: 'skipped' };
  if (name === 'skipIf' || name === 'runIf') return skipOn(first, { skipsIf: name === 'skipIf' });
  if (name === 'each' || name === 'for') return tableMark(first, ['skip']);
  return { focused: FOCUS.test(name) };
};

/** The modifiers before the call, as in `test.skip.each(rows)(...)`, and the options among its arguments. */
function marksOf(tokens: Tokens, args: readonly Tokens[], place: ReadingPlace): Marks {
  const closers = closersOf(tokens);
  const callAt = tokens.findIndex(
    (token, index) => token === '(' && (closers.get(index) ?? Infinity) >= tokens.length - 1,
  );
  const modifiers = [...tokens.slice(0, 1), ...place.names.expand(tokens.slice(1, callAt), Infinity)];
  const marks = readMarks([modifiers], place.marks, readModifier);
  const options = args.find(([token]) => token === '{') ?? [];
  for (const [key = '', , ...value] of splitAt(options.slice(1, -1), [','])) {
    const isFixed = value.length === 1 && !VARIABLE.test(value[0] ?? '');
    if (SKIPPING_OPTION.test(key) && !isConstant(value, false)) {
      marks.collection = worse(marks.collection, isFixed ? 'skipped' : 'conditional');
      marks.conditions = [...marks.conditions, place.names.expand([key, ...value])];
    }
    marks.focused ||= key === 'only' && !isConstant(value, false);
  }
  return underGuards(marks, place);
}

/** Deno also takes a test as one object, or as a function with a name. */
function titleOf([first = []]: readonly Tokens[]): string {
  const start = first[0] === '{' ? first.indexOf('name') + 2 : first.indexOf('function') + 1;
  return unquoted(start > 0 ? (first[start] ?? '') : first.join(' '));
}

/** The other ways to write `it.skip(...)` and its kin. */
function inCommonForm(tokens: Tokens, place: ReadingPlace): Tokens {
  const [first = '', second, third = ''] = tokens;
  if (RUNNER.test(first) && second === '.') return tokens.slice(2);
  if (first === '(') {
    const end = closerOf(tokens, 0);
    const [condition = [], ...choices] = splitAt(tokens.slice(1, end), ['?', ':']);
    const plain = choices.findIndex(({ length }) => length === 1);
    if (choices.length !== 2 || plain < 0) return tokens;
    return [
      ...(choices[plain] ?? []),
      '.',
      plain === 0 ? 'runIf' : 'skipIf',
      '(',
      ...condition,
      ')',
      ...tokens.slice(end + 1),
    ];
  }
  if (!SUITE_CALL.test(first) && !TEST_CALL.test(first)) {
    // A name of the file's own may hold one of these, or a choice between two.
    const bound = place.names.bindingOf(first)?.tokens ?? [];
    const held = second === '(' || String(bound) === 'it' ? bound : [];
    const [chosen = ''] = held.slice((findOutside(held, ['?'])[0] ?? -1) + 1);
    if (!SUITE_CALL.test(chosen) && !TEST_CALL.test(chosen)) return tokens;
    return inCommonForm([...(held.includes('?') ? ['(', ...held, ')'] : held), ...tokens.slice(1)], place);
  }
  if (second === '[') return [first, '.', unquoted(third), ...tokens.slice(4)];
  const alias = place.names.bindingOf(first)?.tokens ?? [];
  return alias.length === 3 && SKIP.test(alias[2] ?? '') ? [first, ...alias.slice(1), ...tokens.slice(1)] : tokens;
}

/** Vitest hands a suite's callback the function that declares its tests. */
function withTestFunction(callback: Node, place: ReadingPlace): ReadingPlace {
  const [name] = parameterNames(callback, place.file);
  if (!name || TEST_CALL.test(name) || !calledNames(place.file.tokens.of(callback)).includes(name)) return place;
  const local = inner(place);
  local.names.bind(name, ['it']);
  return local;
}

/** The marks of the call that starts at an index, such as `it.skip(...)` or `it(title, options, ...)`. */
function marksOfCallAt(code: Tokens, start: number, place: ReadingPlace): Marks {
  const closers = closersOf(code);
  let end = start + 1;
  while (code[end] === '.' || code[end] === '(')
    end = code[end] === '.' ? end + 2 : (closers.get(end) ?? code.length) + 1;
  const call = code.slice(start, end);
  const args = chainOf(call).at(-1)?.args;
  if (!args) return { ...NO_MARKS, collection: 'conditional' };
  const withOptions = args.map((each) => (each.length === 1 ? place.names.expand(each) : each));
  return marksOf(call, withOptions, place);
}

/** What becomes of a test that is handed to a function. One that cannot be seen may skip it. */
function marksUnder(
  name: string,
  wrapper: Helper | undefined,
  place: ReadingPlace,
): Pick<Marks, 'collection' | 'focused'> {
  if (!wrapper) return { collection: SKIP.test(name) ? 'skipped' : 'conditional', focused: false };
  const code = wrapper.file.tokens.of(bodyOf(wrapper.node));
  const starts = code.flatMap((token, index) => (TEST_CALL.test(token) || SUITE_CALL.test(token) ? index : []));
  const [first] = starts.filter((index) => TEST_CALL.test(code[index] ?? ''));
  if (first === undefined)
    return { collection: calledNames(code).length === 0 ? 'skipped' : 'conditional', focused: false };
  const inside = inner(place, { names: wrapper.names.inner(), marks: NO_MARKS, guards: 0, under: [] });
  const calls = starts
    .filter((index) => index <= first)
    .slice(-MOST_NESTED_CALLS)
    .map((start) => marksOfCallAt(code, start, inside));
  const collection = calls.map((each) => each.collection).reduce(worse);
  const hasChoice = code.slice(0, first).some((token) => BRANCHING.test(token));
  // A later call may run what the first one skips.
  const isOpen = hasChoice || (collection === 'skipped' && starts.at(-1) !== first);
  return {
    collection: isOpen ? 'conditional' : collection,
    focused: !hasChoice && calls.some(({ focused }) => focused),
  };
}

/** A call with a title and a function that holds checks is a test, whatever its name. Without checks, its name must say so. */
function readWrappedTest(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  if (place.test || place.stack.length > 0 || tokens[1] !== '(' || closerOf(tokens, 1) < tokens.length - 1)
    return false;
  const [{ name = '', args = [] } = {}] = chainOf(tokens);
  const title = args.find((each) => each.length === 1 && each[0]?.startsWith('"'));
  const body = title && closuresIn(node, tokens, place.file).at(-1)?.childForFieldName('body');
  const declares = (token: string, index: number): boolean =>
    (TEST_CALL.test(token) || SUITE_CALL.test(token) || token === name) &&
    index > 0 &&
    tokens[index - 1] !== '.' &&
    ['(', '.'].includes(tokens[index + 1] ?? '');
  if (!body || tokens.some(declares)) return false;
  const helper = place.names.helperOf(name);
  const marks = marksOf(tokens, args, place);
  const { collection, focused } = marksUnder(name, helper, place);
  marks.focused ||= focused;
  marks.collection = worse(marks.collection, collection);
  if (collection === 'conditional') marks.conditions = [...marks.conditions, [name]];
  const { tests } = place.reading;
  const known = tests.length;
  const local = openTest({ name: titleOf([title]), node, marks }, place);
  read(body, helper ? wrappedBy(helper, local) : local);
  if (!local.test?.checks.length && !NAMED_AS_TEST.test(name)) tests.length = known;
  else if (helper && (isChecker(name, helper) || helper.file.tokens.of(helper.node).includes('expect')))
    readCall({ name, helper, args }, node, local);
  return tests.length > known;
}

function readTestCall(node: Node, written: Tokens, place: ReadingPlace): boolean {
  const tokens = inCommonForm(written, place);
  const [first = ''] = tokens;
  if (!SUITE_CALL.test(first) && !TEST_CALL.test(first) && !HOOK.test(first))
    return readWrappedTest(node, tokens, place);
  const links = chainOf(tokens);
  const args = links.at(-1)?.args;
  if (!args || (place.test && !place.test.isHelper) || place.stack.length > 1) return false;
  const method = args.at(-1)?.[0] === '{' ? node.descendantsOfType('method_definition')[0] : undefined;
  const callback = method ?? closuresIn(node, tokens, place.file).at(-1);
  const body = callback?.childForFieldName('body');
  const name = titleOf(args);
  const marks = marksOf(tokens, args, place);
  if (SUITE_CALL.test(first) || links[1]?.name === 'describe')
    readSuiteBody(name, body, marks, callback && links.length === 1 ? withTestFunction(callback, place) : place);
  else if (HOOK.test(first) || HOOK.test(links[1]?.name ?? '')) {
    const local = openTest({ name: first, node, marks, isHelper: true }, place);
    if (body) read(body, local);
    else for (const call of helpersIn(args.at(-1) ?? [], local)) readCall(call, node, local);
    shareMocks(local.test, place);
    if (local.test && local.test.collection !== marks.collection)
      skip(place, local.test.collection, local.test.conditions.at(-1));
  } else if (!readMacroTest({ name, node, marks }, args, place)) {
    if (args.length === 1 && !body) marks.collection = worse(marks.collection, 'skipped');
    // A test may be given as the name of a function, or as a call that makes one.
    const wrapper = args.at(-1)?.[1] === '(' ? place.names.helperOf(args.at(-1)?.[0] ?? '') : undefined;
    const local = body && openTest({ name, node, marks }, place);
    if (local) read(body, wrapper ? wrappedBy(wrapper, local) : local);
    else declareOpaqueTest({ name, node, marks }, args.slice(1).flat(), place);
  }
  return true;
}

const exported = (node: Node): Node | null =>
  node.type === 'export_statement' ? node.childForFieldName('declaration') : null;

export function readExport(node: Node, place: ReadingPlace): void {
  read(exported(node), place);
}

export const declarations: Declarations = {
  read(node, tokens, place) {
    if (place.file.dialect.syntax.roleOf(node) === 'container') readContainer(node, place.marks, place);
    else if (node.type === 'function_declaration' || (node.type === 'method_definition' && !place.test)) {
      const helper = readFunction(node, readMarks([], { ...place.marks, mocks: [...place.marks.mocks] }), place);
      if (node.type === 'function_declaration' && SET_UP.test(nameOf(node))) shareMocks(helper, place);
    } else
      return (
        defineMacro(node, tokens, place) ||
        readExtension(node, tokens, place) ||
        readTestCall(node, unwrap(tokens), place)
      );
    return true;
  },
  definitionIn: exported,
  share(node, place) {
    defineMacro(node, place.file.tokens.of(node), place);
  },
  hoist(node, place) {
    // A test of types names its two sides as any other names its values.
    if (place.test && node.type === 'type_alias_declaration') bindConstant(node, place);
  },
  sharesMembers: false,
  canHideImport: (suite) => suite === '',
};
