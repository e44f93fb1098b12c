import type { Node } from 'web-tree-sitter';
import { sum } from '../../platform/collections.js';
import { baseName } from '../../platform/paths.js';
import { claim } from './conditions.js';
import { nameOf } from './grammar.js';
import { type Marks, worse } from './marks.js';
import { STRENGTH, type Test } from './model.js';
import { inner, record } from './place.js';
import type { ReadingPlace } from './scope.js';
import { isLiteral, type Tokens } from './tokens.js';
import { read } from './walk.js';

// What a dialect calls once it has recognized a suite, a test, a hook or a function.

const PART_OF_VALUE = /^(true|false|[-,])$/i;
/** They hold the test's name, which is no part of what it does. */
const HEADING_TOKENS = 3;

export interface Declared {
  name: string;
  node: Node;
  marks: Marks;
  /** It checks or prepares for others, and the runner does not count it as a test. */
  isHelper?: boolean;
}

/** Adds a test to the file's, and returns the place inside it. */
export function openTest({ name, node, marks, isHelper = false }: Declared, place: ReadingPlace): ReadingPlace {
  const { path, dialect } = place.file;
  const { testSuffix } = dialect.files;
  const tokens = place.file.tokens.of(node);
  place.reading.budget.spendTokens(marks.mocks.length + sum(marks.rows.map(({ length }) => length)));
  const test: Test = {
    file: path,
    name,
    fullName: place.suite + name,
    line: node.startPosition.row + 1,
    collection: marks.collection,
    focused: marks.focused,
    isHelper,
    canHideImport: dialect.declarations.canHideImport(place.suite),
    testedModule: testSuffix?.test(path) ? baseName(path).replace(testSuffix, '') : undefined,
    checks: [],
    rows: [...marks.rows],
    text: tokens.join(' '),
    skeleton: tokens
      .filter((token) => !isLiteral(token) && !PART_OF_VALUE.test(token))
      .slice(HEADING_TOKENS)
      .join(' '),
    vocabulary: new Set(tokens),
    mocks: [...marks.mocks],
  };
  place.reading.tests.push(test);
  return inner(place, { test, guards: 0, defect: undefined });
}

/** A test without statements to read stands as one claim about its tokens. */
export function declareOpaqueTest(declared: Declared, tokens: Tokens, place: ReadingPlace): void {
  record([claim('helper', STRENGTH.exact, tokens)], declared.node, openTest(declared, place));
}

export function readSuiteBody(name: string, body: Node | null | undefined, marks: Marks, place: ReadingPlace): void {
  const own = { ...marks, mocks: [...marks.mocks] };
  read(body, inner(place, { test: undefined, suite: `${place.suite}${name} `, marks: own }));
}

/** A class or a module. One inside a test is no suite. */
export function readContainer(node: Node, marks: Marks, place: ReadingPlace): void {
  if (!place.test) readSuiteBody(nameOf(node), node.childForFieldName('body'), marks, place);
}

/** A named function, which is a test if its marks say so. Undefined for one inside a test, which is read when called. */
export function readFunction(node: Node, marks: Marks, place: ReadingPlace): Test | undefined {
  if (place.test) return undefined;
  const local = openTest({ name: nameOf(node), node, marks, isHelper: !marks.isTest }, place);
  record(marks.claims, node, local);
  read(node.childForFieldName('body'), { ...local, stack: [node] });
  return local.test;
}

/** What a set-up function fakes stays faked for the tests around it. It starts with their fakes, so only the rest are new. */
export function shareMocks(setUp: Test | undefined, { marks }: ReadingPlace): void {
  const known = new Set(marks.mocks);
  for (const name of setUp?.mocks ?? []) if (!known.has(name)) marks.mocks.push(name);
}

/** Where a declaration is a statement that runs, the conditions around it hold for what it declares. */
export function underGuards(marks: Marks, { guards, defect }: ReadingPlace): Marks {
  const collection = defect ? 'skipped' : guards > 0 ? 'conditional' : 'runs';
  return { ...marks, collection: worse(marks.collection, collection) };
}

/** Binds a node's `name` to its `value`. */
export function bindConstant(node: Node, { names, file }: ReadingPlace): void {
  names.bind(nameOf(node), names.expand(file.tokens.of(node.childForFieldName('value'))));
}
