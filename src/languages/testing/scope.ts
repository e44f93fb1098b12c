import type { Node } from 'web-tree-sitter';
import type { Budget } from './budget.js';
import type { TestDialect } from './dialect.js';
import type { Marks } from './marks.js';
import type { Test, TestCheck } from './model.js';
import type { TokenList } from './token-list.js';
import { findOutside, isName, type Tokens } from './tokens.js';

export interface TokenizedFile {
  path: string;
  dialect: TestDialect;
  root: Node;
  tokens: TokenList;
}

export interface Helper {
  file: TokenizedFile;
  node: Node;
  /** The names that were in reach where it was defined. */
  names: Names;
}

interface Binding {
  tokens: Tokens;
  isLate?: boolean;
}

const MOST_INLINED_TOKENS = 120;
/** Each level reads the next again for every use. Few fixtures lean on a longer chain of others. */
const MOST_LATE_DEPTH = 4;
const OPERATORS = ['==', '===', '!=', '!==', '<', '>', '<=', '>=', '&&', '||', 'and', 'or', 'in', 'is', ','];

/** Local names and what they hold, so that `got := f(1); got == 2` reads as `f(1) == 2`. */
export class Names {
  private readonly values = new Map<string, Binding>();
  private readonly helpers = new Map<string, Helper>();

  constructor(
    private readonly budget: Budget,
    private readonly outer?: Names,
  ) {}

  /** The names of a block inside this one. */
  inner(): Names {
    return new Names(this.budget, this);
  }

  bind(name: string, value: Tokens): void {
    this.values.set(name, { tokens: value });
  }

  /** For a fixture that is worked out on use: the names in its value mean what they mean there. */
  bindLate(name: string, value: Tokens): void {
    this.values.set(name, { tokens: value, isLate: true });
  }

  define(name: string, helper: Helper): void {
    this.helpers.set(name, helper);
  }

  private bindingOf(name: string): Binding | undefined {
    return this.values.get(name) ?? this.outer?.bindingOf(name);
  }

  /** `within` holds the late names that are being replaced, which stand for themselves. */
  private heldBy(name: string, most: number, within: readonly string[]): Tokens | undefined {
    const { tokens, isLate } = this.bindingOf(name) ?? {};
    if (!tokens || tokens.length > most || within.includes(name)) return undefined;
    if (!isLate || within.length >= MOST_LATE_DEPTH) return tokens;
    const resolved = this.expand(tokens, MOST_INLINED_TOKENS, [...within, name]);
    return resolved.length > most ? tokens : resolved;
  }

  helperOf(name: string): Helper | undefined {
    return this.helpers.get(name) ?? this.outer?.helperOf(name);
  }

  /** `most` bounds each replacement, so that a chain of names cannot multiply without end. */
  expand(tokens: Tokens, most = MOST_INLINED_TOKENS, within: readonly string[] = []): Tokens {
    const expanded: string[] = [];
    tokens.forEach((token, index) => {
      const isMember = tokens[index - 1] === '.' || tokens[index - 1] === '::';
      const isLabel =
        tokens[index + 1] === '=' ||
        (tokens[index + 1] === ':' && tokens[index - 1] !== '?') ||
        tokens[index + 1] === '(';
      const value = isMember || isLabel || !isName(token) ? undefined : this.heldBy(token, most, within);
      if (!value) {
        expanded.push(token);
        return;
      }
      this.budget.spendTokens(value.length);
      for (const each of findOutside(value, OPERATORS).length > 0 ? ['(', ...value, ')'] : value) expanded.push(each);
    });
    return expanded;
  }
}

/** What all places in the reading of one file share. */
export interface Reading {
  budget: Budget;
  tests: Test[];
  /** Marks that are statements of their own, and wait for the declaration that follows them. */
  pendingMarks: Tokens[];
}

/** Where the reader is. It is copied on the way into a block, so what a block changes ends with it. */
export interface ReadingPlace extends Pick<TestCheck, 'guards' | 'defect' | 'helper'> {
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
  /** How deep the blocks nest. */
  depth: number;
}
