import type { Node } from 'web-tree-sitter';
import { kindOfPath } from '../kind.js';
import type { Budget } from './budget.js';
import { NO_MARKS } from './marks.js';
import type { Test } from './model.js';
import { Names, type ReadingPlace, type TokenizedFile } from './scope.js';
import { defineFunction, read } from './walk.js';

function topOf(file: TokenizedFile, names: Names, budget: Budget): ReadingPlace {
  const reading = { budget, tests: [], pendingMarks: [] };
  return { reading, file, names, suite: '', marks: { ...NO_MARKS, mocks: [] }, guards: 0, stack: [], depth: 0 };
}

function defineShared(nodes: readonly Node[], place: ReadingPlace): void {
  const { syntax, declarations } = place.file.dialect;
  for (const each of nodes) {
    const node = declarations.definitionIn?.(each) ?? each;
    if (declarations.sharesMembers && syntax.roleOf(node) === 'container')
      defineShared(node.childForFieldName('body')?.namedChildren ?? [], place);
    defineFunction(node, place);
  }
}

/** The helpers of all these files, so that moving one between them changes nothing. */
export function sharedNames(files: readonly TokenizedFile[], budget: Budget): Names {
  const names = new Names(budget);
  for (const file of files) defineShared(file.root.namedChildren, topOf(file, names, budget));
  return names;
}

export function testsOf(file: TokenizedFile, shared: Names | undefined, budget: Budget): Test[] {
  const { files, declarations } = file.dialect;
  const place = topOf(file, new Names(budget, shared), budget);
  place.marks.collection = files.collectionOf?.(file) ?? 'runs';
  read(file.root, place);
  const { tests } = place.reading;
  declarations.finish?.(file, tests);
  return kindOfPath(file.path) === 'test'
    ? tests
    : tests.filter((test) => !test.isHelper || files.inline?.isOfTests(test));
}
