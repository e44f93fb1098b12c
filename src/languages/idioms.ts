import type { Node } from 'web-tree-sitter';

/**
 * How a language writes the shortcuts that the gate flags in added code. A pattern that is searched for has the flag
 * `g`, and counts only where the syntax tree has code, so a string or a comment about a shortcut is none.
 */
export interface Idioms {
  suppressions: { inComments?: readonly Suppression[]; inCode?: readonly Suppression[] };
  stubs: Stubs;
  errors: ErrorHandling;
  testRun: TestRunProbes;
  branches: Branches;
  retries: Retries;
  manifests: readonly DependencyManifest[];
  /** Matches the path of a snapshot, besides those that all languages share. */
  snapshots?: RegExp;
  /** Matches a whole assertion that always holds, in compact form. Only for a language whose tests are not read. */
  constantAssertion?: RegExp;
  /** Matches the name of a function that stands among the tests as documentation, and need check nothing. */
  sampleName?: RegExp;
}

/** A directive that silences a linter, a type checker or a compiler's warnings. */
export interface Suppression {
  /** Searched for, with any comment mark. Its group `rules` is what it silences. Without that, it silences all. */
  pattern: RegExp;
  /** `onward` is the rest of the file, where the directive has an unindented line to itself and nothing `resumes`. */
  reach: 'line' | 'onward' | 'file';
  resumes?: string;
}

export interface Stubs {
  /** Matches the start of a statement that throws, in compact form. */
  throwing: RegExp;
  /** Searched for. It has no use but to stand for code that is still to be written. */
  placeholder?: RegExp;
}

export interface ErrorHandling {
  /** Matches the first line of each handler and each discard. It only spares the parsing of other files. */
  sign: RegExp;
  handlers: readonly Handler[];
  /** Searched for. Each drops every error of an expression. */
  discards?: readonly RegExp[];
  /**
   * Whether the code is only attempted, so that its failure shows in a value or is let go in so many words. `node` is
   * a handler, or the first token of a discard.
   */
  isAttempt?(node: Node): boolean;
}

export interface Handler {
  /** A node type. */
  type: string;
  /** Matches all of the node before its body, in compact form. */
  head: RegExp;
  /** Matches a body that drops the error, in compact form. By default, one that does nothing. */
  body?: RegExp;
}

export interface TestRunProbes {
  /** Searched for. It reads the environment variable that its group `name` holds. */
  variable: RegExp;
  /** Matches the name of a variable that one of its test runners sets. */
  runnerVariables?: RegExp;
  /** Searched for. Each asks whether tests are running. */
  probes: readonly RegExp[];
}

/** Node types. */
export interface Branches {
  /** They have a `condition`. */
  conditionals: readonly string[];
  /** They have a value, and then its condition. */
  valueFirst?: readonly string[];
  /** They start with a label, and end with what follows from it. */
  cases: readonly string[];
}

/** Ways to run a failed test again. */
export interface Retries {
  /** Searched for in test code. The group `count` is the number of tries, where one is given. */
  inTests?: readonly RegExp[];
  /** Keys of a runner's settings, in the form of `KeyPatterns`. */
  keys?: string;
  /** Options of a test command, with spaces between them. */
  options?: string;
}

export type ManifestFormat = 'json' | 'toml' | 'xml' | 'ini' | 'blocks' | 'lines';

/**
 * A file that declares dependencies. Its patterns are tried on each line, or on each value as `key/key/key=value`, and
 * have the group `name`.
 */
export interface DependencyManifest {
  /** Matches its path. */
  path: RegExp;
  format: ManifestFormat;
  dependencies: readonly RegExp[];
  /** A package that the repository itself holds. */
  own?: RegExp;
  /** Matches a package that only a dependency needs. It is in the build already. */
  indirect?: RegExp;
  /** What shows that only developers need a dependency. */
  development?: {
    path?: RegExp;
    /** Matches anywhere in the file. */
    text?: RegExp;
    /** Matches its line or value. The next two follow on lines of their own, since a scope may come after a version. */
    declaration?: RegExp;
  };
  /** It only lists packages, which build scripts then take by an alias. */
  catalog?: {
    /** Matches a declaration, and has the group `name`. */
    alias: RegExp;
    /** Matches a script's path. */
    scripts: RegExp;
    /** Searched for in a script's line. Its group `name` is an alias. */
    reference: RegExp;
    /** Matches a line that takes a package for the tests or the build. */
    development: RegExp;
  };
}

// Habits that several languages share. In compact form, code has no comments, and a space only between two words.

export const THROW = /^throw\b/;
/** A body that goes on as if nothing had happened, with no result or an empty one. */
export const EMPTY_RESULT = /^(continue|next|(return ?)?(null|nil|None|undefined|nullptr|0|\[\]|\{\}|""|'')?)$/;
/** A `catch` of any type, unless its variable's name says that the error is dropped on purpose. */
export const ANY_CATCH = /^catch(\((?![^)]*\b(?:ignored?|expected|unused|_)\b)[^)]*\))?(?=\{)/;
/** ApprovalTests' and Verify's files. */
export const APPROVED_OUTPUT = /\.(approved|verified)\.\w+$/;
