import type { Node } from 'web-tree-sitter';
import { sum } from '../../platform/collections.js';
import { baseName } from '../../platform/paths.js';
import { claim } from './conditions.js';
import { isChecker } from './fakes.js';
import { bodyOf, isMember, isOfProduct, nameOf } from './grammar.js';
import { type HelperCall, readCall, readFixtures } from './helpers.js';
import { declareInherited, silencesInherited } from './inheritance.js';
import { HOOK_NAME, type Marks, NO_MARKS, worse } from './marks.js';
import { STRENGTH, type Test } from './model.js';
import { inner } from './place.js';
import { record } from './record.js';
import type { ReadingPlace } from './scope.js';
import type { Tokens } from './tokens.js';
import { basesOf, read } from './walk.js';
import { wrappedBy } from './wrappers.js';

// What a dialect calls once it has recognized a suite, a test, a hook or a function.

/** Like a method, a function that is named as a type is there for the code under test to call. */
const COMPONENT = /^[A-Z]/;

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
  place.reading.budget.spendTokens(
    marks.mocks.length + marks.tableTokens.length + sum(marks.rows.map(({ length }) => length)),
  );
  const test: Test = {
    file: place.reading.path,
    name,
    fullName: place.suite + name,
    suite: place.suite,
    // A helper may declare tests, which then stand where it is called.
    line: place.line ?? node.startPosition.row + 1,
    collection: marks.collection,
    conditions: [...marks.conditions],
    markNames: marks.names,
    focused: marks.focused,
    mayOverride: Boolean(place.bases?.length),
    isHelper,
    isHook: isHelper && (marks.isHook || HOOK_NAME.test(name)),
    canHideImport: dialect.declarations.canHideImport(place.suite),
    testedModule: testSuffix?.test(path) ? baseName(path).replace(testSuffix, '') : undefined,
    checks: [],
    steps: [],
    loops: [],
    items: new Set(),
    rows: [...marks.rows],
    skippedRows: marks.skippedRows,
    tokens,
    vocabulary: new Set([...tokens, ...marks.tableTokens]),
    locals: new Set(),
    mocks: [...marks.mocks],
  };
  place.reading.tests.push(test);
  const local = inner(place, { test, guards: 0, under: [], defect: undefined, isInClosure: false, isInFake: false });
  place.reading.scopes.set(test, { names: local.names, named: new Set(), waiting: new Map() });
  return local;
}

/** A test without statements to read stands as one claim about its tokens. */
export function declareOpaqueTest(declared: Declared, tokens: Tokens, place: ReadingPlace): void {
  record([claim('helper', STRENGTH.exact, tokens)], declared.node, openTest(declared, place));
}

export function readSuiteBody(name: string, body: Node | null | undefined, marks: Marks, place: ReadingPlace): void {
  const own = { ...marks, mocks: [...marks.mocks] };
  read(body, inner(place, { test: undefined, suite: `${place.suite}${name} `, marks: own }));
}

/** A class inside a test is no suite. The code under test calls its methods, so they are judged as helpers. */
function readLocalClass(node: Node, { fullName }: Test, place: ReadingPlace): void {
  if (place.helper !== undefined) return;
  const outside = { ...place, suite: `${fullName} `, stack: [] };
  const known = place.reading.tests.length;
  readSuiteBody(nameOf(node), node.childForFieldName('body'), { ...NO_MARKS, collection: 'uncollected' }, outside);
  for (const method of place.reading.tests.slice(known))
    Object.assign(method, { isHelper: true, isHook: false, canHideImport: false, isInsideTest: true });
}

/** A class or a module. */
export function readContainer(node: Node, marks: Marks, place: ReadingPlace): void {
  if (place.test) {
    readLocalClass(node, place.test, place);
    return;
  }
  const name = nameOf(node);
  // The runner passes over a mixin, and runs its tests in the classes that inherit them.
  const isMixin = marks.collection === 'uncollected' && place.reading.inherited.has(name);
  const own: Marks = isMixin ? { ...marks, collection: 'runs' } : marks;
  const bases = basesOf(node, place).filter((base) => base !== name);
  declareInherited(node, bases, { ...place, marks: own, suite: `${place.suite}${name} ` });
  readSuiteBody(name, node.childForFieldName('body'), own, { ...place, bases });
}

/** A named function, which is a test if its marks say so. Undefined for one inside a test, which is read when called. */
export function readFunction(
  node: Node,
  marks: Marks,
  place: ReadingPlace,
  wrappers: readonly HelperCall[] = [],
): Test | undefined {
  if (place.test) return undefined;
  const local = openTest({ name: nameOf(node), node, marks, isHelper: !marks.isTest }, place);
  if (local.test && isOfProduct(local.test, place.file)) return undefined;
  record(marks.claims, node, local);
  // Where a test calls such a method of its own class, it is read again as part of that test.
  const isInFake =
    !marks.isTest &&
    !local.test?.isHook &&
    (isMember(node, place.file) || COMPONENT.test(nameOf(node))) &&
    !isChecker(nameOf(node), { file: place.file, node });
  const inside = { ...local, stack: [node], isInFake };
  if (marks.isTest || marks.isHook) readFixtures(node, node, inside, marks.fixtures);
  const wrapped = wrappers.reduce((outer: ReadingPlace, { helper }) => wrappedBy(helper, outer), inside);
  read(node.childForFieldName('body'), wrapped);
  for (const wrapper of wrappers) readCall(wrapper, node, inside);
  if (local.test && silencesInherited(node, local.test, place)) local.test.silencesInherited = true;
  return local.test;
}

/** A function that a file keeps under a name, which tests in other files may call. */
export function readStoredFunction(name: string, node: Node, place: ReadingPlace): void {
  if (place.test || place.stack.length > 0) return;
  const marks = { ...place.marks, isTest: false };
  read(bodyOf(node), { ...openTest({ name, node, marks, isHelper: true }, place), stack: [node] });
}

/** What a set-up function binds or fakes stays so for the tests around it. */
export function shareMocks(setUp: Test | undefined, { marks, names, reading }: ReadingPlace): void {
  const scope = setUp && reading.scopes.get(setUp);
  if (scope) names.adopt(scope.names);
  // It starts with their fakes, so only the rest are new.
  const known = new Set(marks.mocks);
  for (const name of setUp?.mocks ?? []) if (!known.has(name)) marks.mocks.push(name);
}

/** A test's conditions say where it is skipped, and a branch's where it runs. */
const negated = (condition: Tokens): Tokens => (condition[0] === '!' ? condition.slice(1) : ['!', ...condition]);

/** Where a declaration is a statement that runs, the conditions around it hold for what it declares. */
export function underGuards(marks: Marks, { guards, under, defect }: ReadingPlace): Marks {
  const collection = defect ? 'skipped' : guards > 0 ? 'conditional' : 'runs';
  const conditions = collection === 'conditional' ? [...marks.conditions, ...under.map(negated)] : marks.conditions;
  return { ...marks, collection: worse(marks.collection, collection), conditions };
}

/** Binds a node's `name` to its `value`. */
export function bindConstant(node: Node, { names, file }: ReadingPlace): void {
  names.bind(nameOf(node), names.expand(file.tokens.of(node.childForFieldName('value'))));
}
