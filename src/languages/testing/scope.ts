import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../platform/ranges.js';
import type { Budget } from './budget.js';
import type { TestDialect } from './dialect.js';
import type { Marks } from './marks.js';
import type { Test, TestCheck } from './model.js';
import type { Names } from './names.js';
import type { TokenList } from './token-list.js';
import type { Tokens } from './tokens.js';

export interface TokenizedFile {
  path: string;
  dialect: TestDialect;
  root: Node;
  tokens: TokenList;
}

/** What belongs to one test while it is read. */
export interface TestScope {
  /** Its outermost names. */
  names: Names;
  /** The helpers that it only names, such as fixtures. Each counts once. */
  named: Set<Node>;
  /** By the name of a list, the checks in functions that a helper has put on it, and that nothing has run yet. */
  waiting: Map<string, TestCheck[]>;
}

/** What all places in the reading of one file share. */
export interface Reading {
  path: string;
  budget: Budget;
  tests: Test[];
  scopes: Map<Test, TestScope>;
  /** The classes that some other class inherits from. */
  inherited: ReadonlySet<string>;
  /** Declarations that were too involved to read. */
  unread: LineRange[];
  /** Marks that are statements of their own, and wait for the declaration that follows them. */
  pendingMarks: Tokens[];
}

/** Where the reader is. It is copied on the way into a block, so what a block changes ends with it. */
export interface ReadingPlace
  extends Pick<
    TestCheck,
    | 'guards'
    | 'under'
    | 'defect'
    | 'helper'
    | 'isRepeated'
    | 'isInClosure'
    | 'collector'
    | 'followsTest'
    | 'isHandedBack'
  > {
  reading: Reading;
  file: TokenizedFile;
  names: Names;
  suite: string;
  marks: Marks;
  test?: Test;
  /** The helpers being followed, innermost last. */
  stack: readonly Node[];
  /** The line of the outermost helper call, which is where a reader of the test would look. */
  line?: number;
  /** It is in code that stands in for something, and that the code under test calls. */
  isInFake?: boolean;
  /** In a loop over a written table that `break` or `return` would end from here, the index of its first check. */
  firstCheckOfRow?: number;
  /** How deep the blocks nest. */
  depth: number;
  /** The classes that the one around this place inherits from. */
  bases?: readonly string[];
  /** Is told of each plain statement, to learn what a helper does with the code that it is given. */
  observe?(tokens: Tokens, place: ReadingPlace): void;
  /** Is given what the helper being followed returns. */
  returns?(value: Tokens, place: ReadingPlace): void;
}
