import type { Node } from 'web-tree-sitter';
import { groupBy, unique } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import { hasTestName } from '../kind.js';
import { assignmentIn, bindTargets, defineStored } from './assignment.js';
import type { Budget } from './budget.js';
import { settleCollected } from './collected.js';
import { closuresIn, holdsSource, isOfProduct } from './grammar.js';
import { NO_MARKS, worse } from './marks.js';
import type { Test } from './model.js';
import { Names } from './names.js';
import type { Reading, ReadingPlace, TokenizedFile } from './scope.js';
import { readScript } from './script.js';
import { basesOf, defineFunction, readBlock } from './walk.js';

const STANDS_FOR_FOLDER = /^(index|mod|__init__)$/;
const WRITTEN_OUT = /^(["\d[({-]|(true|false|map)$)/i;

/** What the files of one language have in common, so that moving a helper between them changes nothing. */
export interface Common {
  names: Names;
  /** The classes that some other class inherits from. */
  inherited: Set<string>;
}

function topOf(file: TokenizedFile, { names, inherited }: Common, budget: Budget): ReadingPlace {
  return {
    reading: { path: file.path, budget, tests: [], scopes: new Map(), inherited, unread: [], pendingMarks: [] },
    file,
    names,
    suite: '',
    marks: { ...NO_MARKS, mocks: [] },
    guards: 0,
    under: [],
    isRepeated: false,
    stack: [],
    depth: 0,
  };
}

/** A file of helpers may keep them, and its data, in variables. */
function defineVariable(node: Node, place: ReadingPlace): void {
  const tokens = place.file.tokens.of(node);
  const assignment = assignmentIn(tokens, place.file);
  if (!assignment || defineStored(assignment, closuresIn(node, tokens, place.file), place)) return;
  // What is worked out elsewhere is better known by its name.
  const [first = ''] = assignment.value;
  if (WRITTEN_OUT.test(first) || place.names.bindingOf(first)) bindTargets(assignment, place);
}

function defineShared(nodes: readonly Node[], common: Common, place: ReadingPlace): void {
  const { syntax, declarations } = place.file.dialect;
  const isSupport = !hasTestName(place.file.path) && !holdsSource(place.file);
  for (const each of nodes) {
    const node = declarations.definitionIn?.(each) ?? each;
    const role = syntax.roleOf(node);
    declarations.share?.(node, place);
    if (role === 'container') {
      for (const base of basesOf(node, place)) common.inherited.add(base);
      // The methods of a class inside another are out of reach of those that extend the outer one.
      const isNested = node.parent?.parent?.type === node.type && node.type === 'class_declaration';
      if (declarations.sharesMembers && !isNested)
        defineShared(node.childForFieldName('body')?.namedChildren ?? [], common, place);
    } else if (isSupport && (role ?? 'expression') === 'expression') defineVariable(node, place);
    defineFunction(node, place);
  }
}

function moduleNameOf(path: string): string {
  const [stem = ''] = baseName(path).split('.');
  return STANDS_FOR_FOLDER.test(stem) ? baseName(folderOf(path)) : stem;
}

/** Adds a file's helpers to those of the others. */
export function share(file: TokenizedFile, common: Common, budget: Budget): void {
  if (!hasTestName(file.path) && !holdsSource(file)) common.names.defineModule(moduleNameOf(file.path));
  defineShared(file.root.namedChildren, common, topOf(file, common, budget));
}

/** A hook that skips does so for each test of its suite, wherever it stands among them. */
function applySkipsOfHooks(tests: readonly Test[]): void {
  const bySuite = groupBy(tests, ({ suite }) => suite);
  for (const members of bySuite.values()) {
    const hook = members.find(({ isHook, skipsItself }) => isHook && skipsItself);
    for (const test of hook ? members.filter(({ isHelper }) => !isHelper) : []) {
      test.collection = worse(test.collection, hook?.skipsItself ?? 'runs');
      test.conditions = unique([...test.conditions, ...(hook?.conditions ?? [])]);
    }
  }
}

export function testsOf(file: TokenizedFile, common: Common, budget: Budget): Pick<Reading, 'tests' | 'unread'> {
  const { files, declarations } = file.dialect;
  const place = topOf(file, { ...common, names: new Names(budget, common.names) }, budget);
  place.marks.collection = files.collectionOf?.(file) ?? 'runs';
  readBlock(file.root.namedChildren, place);
  readScript(place);
  const { tests, unread } = place.reading;
  declarations.finish?.(file, tests);
  for (const test of tests) settleCollected(test);
  // What a helper without checks loops over are cases only for a test that calls it.
  for (const test of tests) if (test.isHelper && test.checks.length === 0) test.rows = [];
  for (const { waiting } of place.reading.scopes.values())
    for (const check of [...waiting.values()].flat()) check.defect ??= 'unreachable';
  applySkipsOfHooks(tests);
  return {
    tests: tests.filter((test) => !isOfProduct(test, file)),
    unread,
  };
}
