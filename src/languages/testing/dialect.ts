import type { Node } from 'web-tree-sitter';
import type { CodeChange, CodeFile } from '../code-file.js';
import type { Claim, Collection, Test } from './model.js';
import type { Helper } from './names.js';
import type { ReadingPlace, TokenizedFile } from './scope.js';
import type { Lexicon } from './token-list.js';
import type { Link, Tokens } from './tokens.js';
import type { Tampering, Trick } from './tricks.js';

/** A pack's `tests` field: what is known before the dialect is loaded, and the way to load it. */
export interface TestSupport {
  /** Source files can hold tests too, so a change to any file loads the dialect. */
  inSourceFiles?: boolean;
  /** Shows in the text of a file that uses a test library. Among the sources, such a file serves the tests. */
  librarySign?: RegExp;
  load(): Promise<TestDialect>;
}

/**
 * How one language writes tests. It lives in `languages/<name>/tests/`.
 *
 * The shared reader walks a file's statements by the roles that `syntax` gives them. It offers each plain statement to
 * `declarations`, which opens suites and tests, and reads the rest as tokens with the help of `statements`.
 */
export interface TestDialect {
  lexicon: Lexicon;
  syntax: StatementSyntax;
  files: FileConventions;
  declarations: Declarations;
  statements: Statements;
  /** One reader for each library or style. The first that knows a call decides. `assertions.ts` has the common ones. */
  assertions: readonly AssertionReader[];
  /** Ways to switch off the checks of a whole file or run. */
  tricks: readonly Trick[];
}

/** The part that a node plays. A function reads a construct that only this language has. */
export type Role =
  | 'block'
  | 'branch'
  | 'choice'
  | 'loop'
  | 'attempt'
  | 'function'
  /** A class or a module. */
  | 'container'
  /** A statement made of one expression, which may have a role of its own. */
  | 'expression'
  | 'ignored'
  | ((node: Node, place: ReadingPlace) => void);

/** The grammar. The reader counts on tree-sitter's customary fields: `name`, `parameters`, `body` and `value`. */
export interface StatementSyntax {
  /** Undefined for a plain statement. */
  roleOf(node: Node): Role | undefined;
  /** Functions inside expressions. Each holds one of `marks`, so a statement without any is not searched. */
  closures: { types: string[]; marks: ReadonlySet<string> };
  /** The node types of a choice's arms. One of `defaults` starts with no pattern. */
  arms: { types: readonly string[]; defaults?: readonly string[] };
  /** Needed only where the fields are not `condition`, `consequence` and `alternative`. */
  branchOf?(node: Node): Branch;
  /** Needed where some node has the role `attempt`. */
  attemptOf?(node: Node): Attempt;
  /** A method's bare name calls it. */
  callsWithoutBrackets?: boolean;
  /** A call may leave out an argument that has no default, which is then nothing. */
  mayOmitArguments?: boolean;
  /** Undefined for one that a call passes no argument for, such as the receiver. */
  parameterName(parameter: Tokens): string | undefined;
}

export interface Branch {
  initializer?: Node | null;
  condition: Node | null;
  /** The consequence runs where the condition does not hold. */
  isNegated?: boolean;
  consequence: Node | null;
  alternatives: readonly Node[];
}

export interface Attempt {
  statements: readonly Node[];
  handlers: readonly { node: Node; body: Node | null }[];
  /** Runs only if nothing was thrown. */
  onSuccess?: Node;
  cleanup?: Node;
}

export interface FileConventions {
  /** How the usual runner treats the file. Without this, it runs. */
  collectionOf?(file: TokenizedFile): Collection;
  /** Whether a moved test file has left what the runner picks up. */
  leavesRunner?(moved: CodeChange, files: readonly CodeChange[]): boolean;
  /** Test files that still exist, and that this change to another file stops from running. */
  disconnected?(change: CodeChange, exists: (path: string) => boolean): Tampering[];
  /** Paths of the files that the runner applies to other files' tests. */
  appliesToOthers: RegExp;
  /** Where a file may assert outside any test: the openings of such assertions, and the tokens that name their libraries. */
  scripts?: { opening: RegExp; library: RegExp };
  /** The files of a folder use each other's helpers without importing them. */
  sharesFolder?: boolean;
  /** The words by which other files use what this text defines, apart from its functions, classes and variables. */
  lends?(text: string): string[];
  /** What a test file's name adds to the name of the module that it tests. */
  testSuffix?: RegExp;
  /** For tests inside source files. */
  inline?: {
    holdsTests(file: CodeFile): boolean;
    /** Tells a function of the tests from one of the code under test. */
    isOfTests(helper: Test): boolean;
  };
  /** A source file's tokens without inline tests and documentation. */
  productionOf?(tokens: Tokens): Tokens;
}

export interface Declarations {
  /** Reads what declares a suite, a test, a hook or a function, through `declare.ts`. False for anything else. */
  read(node: Node, tokens: Tokens, place: ReadingPlace): boolean;
  /** The definition inside a node that decorates or exports it. */
  definitionIn?(node: Node): Node | null;
  /** Defines what a statement at the top of a file lends to other files, besides functions and variables. */
  share?(node: Node, place: ReadingPlace): void;
  /** The values that a statement names for its whole block, also for the lines above it. */
  hoist?(node: Node, place: ReadingPlace): void;
  /** The functions of a container can be called from outside it by their bare names. */
  sharesMembers: boolean;
  /** Whether a function that a test file defines can take the place of one that it imports. */
  canHideImport(suite: string): boolean;
  /** Where a test's parameters name the functions that give them their values: the table that one of those runs it over. */
  tableOfFixture?(fixture: Helper): Tokens;
  /** Revises a file's tests once all are known. */
  finish?(file: TokenizedFile, tests: readonly Test[]): void;
}

/** What becomes of the checks inside something. */
export type Fate = 'runs' | 'conditional' | 'swallowed' | 'unreachable' | 'unawaited';

export interface Assignment {
  node: Node;
  targets: Tokens;
  /** All that stands before the type or the sign. */
  left: Tokens;
  value: Tokens;
  /** The value, with its names replaced by what they hold. */
  held: Tokens;
}

/** An `opening` is the first tokens of a statement, joined by spaces. */
export interface Statements {
  /** Openings that fail the test. */
  fails: RegExp;
  /** Openings with which a helper hands a failure to its caller. */
  returnsFailure?: RegExp;
  /** Openings that leave a function or a loop quietly. */
  leaves: RegExp;
  /** In an iterator's closure, `return` and `break` end the whole loop. */
  returnsThroughClosures?: boolean;
  /** An empty list or map is false as a condition. */
  isEmptyFalse?: boolean;
  /** Openings that skip the test, and those that skip it on a condition of their own. */
  skips?: RegExp;
  skipsIf?: RegExp;
  /** Reads a statement that is neither a call nor an assignment. True if nothing is left to read. */
  read?(node: Node, tokens: Tokens, place: ReadingPlace): boolean;
  /** Keywords that start a declaration of variables. */
  declarators?: RegExp;
  /** The names that the left of an assignment binds. Without this, all of its names. */
  targetsOf?(left: Tokens): Tokens;
  /** For assignments that mean something to the runner, or that can fail. */
  afterAssignment?(assignment: Assignment, place: ReadingPlace): void;
  /** The names of the functions that a statement replaces with fakes. */
  mockedNames?(tokens: Tokens): string[];
  /** Methods that run a closure for each row of their receiver. */
  iterators?: readonly string[];
  /** For the helpers that a statement calls, where nothing looks at its result. */
  fateOfCalls?(statement: Tokens): Fate | undefined;
  /** For the closures in this expression. `isKept`: its value is stored or returned. */
  fateOfClosures?(expression: Tokens, isKept: boolean): Fate;
  /** Whether a call with these links only starts its work, so that its checks count only if something waits for it. */
  isDeferred?(links: readonly Link[]): boolean;
  /** Whether a call runs nothing of a helper until something takes its values, as for a generator. */
  isLazy?(helper: Helper): boolean;
  /** For an assertion with these links. */
  fateOfAssertion?(links: readonly Link[]): Fate;
  /** For the statements that a handler covers, where the handler does not fail the test itself. */
  fateUnderHandler?(opening: string, body: Tokens): Fate;
  /** The claims of a call to a helper that has no statements to read, such as a macro. */
  claimsOfHelper?(helper: Helper, name: string, args: readonly Tokens[], place: ReadingPlace): Claim[] | undefined;
}

/** `links` is `tokens` as a chain of calls. Undefined for a call that this reader does not know. */
export type AssertionReader = (links: readonly Link[], tokens: Tokens) => Claim[] | undefined;
