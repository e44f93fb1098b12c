import type { Node } from 'web-tree-sitter';
import type { Idioms } from './idioms.js';
import type { TestCommand } from './project.js';
import type { SymbolReader } from './symbols/reader.js';
import type { TestSupport } from './testing/dialect.js';
import type { Tools } from './tools.js';

/**
 * All that we know of one language. A pack is the folder `languages/<name>`, whose `index.ts` exports one of these, and
 * a line in `registry.ts`. Every run loads every pack, so a pack does no work when it is imported. Where a pack says
 * nothing of lines or of test styles, those of `conventions.ts` apply.
 */
export interface Language {
  name: string;
  /** Files of one family can import and test each other. Without one, each extension is a family of its own. */
  family?: string;
  grammars?: readonly Parsing[];
  embeddings?: readonly Embedding[];
  /** Extensions that no grammar reads. Such code gets line windows in place of definitions. */
  unparsedExtensions?: readonly string[];
  files?: FileNames;
  lines?: LineShapes;
  layout?: Layout;
  keywords?: Keywords;
  testForms?: TestForms;
  /** It serves the whole family. */
  testCommand?: TestCommand;
  programs?: Programs;
  tools?: Tools;
  /** How it writes tests. Without this, the gate does not read them. It needs a grammar. */
  tests?: TestSupport;
  /** How it writes the shortcuts that the gate flags in added code. It needs a grammar. */
  idioms?: Idioms;
  /** Loads its reader of declarations, uses and imports. It needs a grammar. */
  symbols?(): Promise<SymbolReader>;
}

/** A tree-sitter grammar. */
export interface Parsing {
  /** Unique among grammars. It names the asset, too. */
  name: string;
  /** The wasm file, as a path under `node_modules`. */
  wasm: string;
  /** The files that it parses. */
  extensions: readonly string[];
  outline?: Outline;
  /** Only for a grammar that is slow on long runs of comment lines. See `syntax/comment-runs.ts`. */
  commentRuns?: LineComments;
  /** What the grammar would stumble over, in source order. It reads as spaces. */
  obstacles?(text: string): Span[];
  /** Counts the errors that the language refuses and the grammar lets pass. */
  overlookedErrors?(root: Node, text: string): number;
}

/** Characters of a text. The end is not included. */
export interface Span {
  startIndex: number;
  endIndex: number;
}

/** Files of another format, parts of which are code. The rest reads as spaces, so that positions stay true. */
export interface Embedding {
  extensions: readonly string[];
  /** Every grammar that `codeIn` may name. */
  grammars: readonly string[];
  /** The spans are in source order. */
  codeIn(text: string): { grammar: string; spans: Span[] };
}

export interface LineComments {
  mark: string;
  /** A line that only looks like a comment may end the string or the block comment that it is in. */
  mayEndLiteral: RegExp;
}

export type DefinitionKind = 'function' | 'type' | 'value' | 'suite';

/** A definition, as its syntax tree has it. */
export interface Named {
  node: Node;
  name: string;
  kind: DefinitionKind;
}

/** Where a syntax tree has its definitions. */
export interface Outline {
  /** The node types that define a function. */
  function: readonly string[];
  type: readonly string[];
  value?: readonly string[];
  /** The name of such a node, or undefined if it defines nothing. By default, its `name` field. */
  nameOf?(node: Node): string | undefined;
  /** Functions that take their name from what holds them. `ancestors` has the outermost first. */
  anonymous?: { types: readonly string[]; named(node: Node, ancestors: readonly Node[]): Named | undefined };
  /** The constant that a top-level statement defines, where its node type is too common inside functions to search for. */
  moduleValue?(statement: Node): Named | undefined;
  /** The node types that belong to the definition after them, where the grammar does not put them inside it. */
  decorators?: readonly string[];
  /** The type of a method that is defined outside it. */
  receiverOf?(node: Node): string | undefined;
  /** For a `type` node that only groups definitions, as a module does. `owner` is the type that it adds them to. */
  groupOf?(node: Node): { owner?: string } | undefined;
  /** `holder` is the definition around it. By default, nothing is private. */
  isPrivate?(named: Named, holder: Node | undefined): boolean;
  /** Where a top-level definition is private unless the file exports its name. */
  exportedNames?(root: Node): ReadonlySet<string>;
  /** Definitions that the grammar leaves as bare tokens, in source order. They get a parse of their own. */
  unparsedCode?(root: Node): Span[];
  /** By default, its `body` field. */
  bodyOf?(node: Node): Node | undefined;
  /** A body starts on the line after its signature, since it has no opening brace. */
  bodyOpensBelow?: boolean;
  docstringOf?(body: Node): Node | undefined;
}

/** Repositories mix languages, so these names count beside code of any language. All are in lower case. */
export interface FileNames {
  /** Matches the name of a file of this language that a tool wrote. */
  generated?: RegExp;
  /** Lock files whose names do not say so. */
  locks?: readonly string[];
  /** Files that declare dependencies. Unlike the rest, these names keep their letter case. */
  manifests?: readonly string[];
  /** The paths of code that packs or checks a project, and is no part of it. */
  tooling?: readonly string[];
  vendoredFolders?: readonly string[];
  /** Match the names of manifests and of the settings of checks. */
  checkConfig?: readonly RegExp[];
  /** Stems of the files that stand for their folder. */
  folderModules?: readonly string[];
  /** For a language whose quoted imports name packages, unless they are relative or begin with this. */
  localImportPrefix?: RegExp;
  /** Folders that give a project its shape, and say nothing of what a file is about. */
  layoutFolders?: readonly string[];
}

/** Those that no other language has. They count in code of any language. */
export interface Keywords {
  /** Adding or removing one can change a result. */
  withEffect?: readonly string[];
  withoutEffect?: readonly string[];
}

/** What a line is, for files that are too many or too large to parse. */
export interface LineShapes {
  /** Finds each import in a file's text, so it has the flags `g` and `m`. */
  imports: RegExp;
  /** An import, or another line that only sets a file up. */
  preamble: RegExp;
  /** A decorator, annotation or attribute, which belongs to the definition below it. */
  decorator?: RegExp;
  /** It starts as a comment does, but never belongs to the definition below it. */
  directive?: RegExp;
}

/** What a formatter may add or drop besides white space, by the types of syntax nodes. */
export interface Layout {
  /** Around one operand, such a node is that operand: `(a)`, or the union `| A`. */
  groups?: readonly string[];
  /** The brackets and separators of such a node only repeat what its children say. */
  lists?: readonly string[];
  /** Whether the brackets of a group do more than the shape of the tree shows. */
  needsBrackets?(group: Node): boolean;
  /** In such a node, a comma after the only item makes a tuple of it. */
  tuples?: readonly string[];
  /** Matches a top-level statement that does nothing but import. Needed where `preamble` also matches other code. */
  plainImport?: RegExp;
  /** The parts of a plain import that each bind a name. None if it binds names that it does not spell out. */
  importedNames?(statement: Node): Node[];
  /** Single and double quotes give the same string, whatever it holds. */
  quotesAreAlike?: boolean;
  /** Matches a comment that the compiler obeys, which is code. */
  pragma?: RegExp;
}

/** What a test is. The outline, the test finder, the excerpts and the checks of advice all go by this. */
export interface TestForms {
  /** Matches the name of a test file, besides the names that all languages share. */
  fileName?: RegExp;
  /** Matches the name of a file that serves tests and holds none. */
  supportFileName?: RegExp;
  styles?: readonly TestStyle[];
  /** Tests that a source file holds: what shows in its text that it has some, and the name of their module. */
  inline?: { sign: RegExp; module: string };
}

/** One way to write tests. */
export interface TestStyle {
  /** Matches somewhere in any file that has such tests. */
  sign: RegExp;
  /** Helpers show the sign too, so it counts only in a file that is named as a test. */
  isSharedWithHelpers?: boolean;
  /** Matches the first line of one test. */
  opener?: RegExp;
  /** Matches a line in the head of a function that opens like a test and only serves others. */
  support?: RegExp;
}

export const PURPOSES = ['type', 'lint', 'detector', 'coverage', 'test'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The programs that a project's commands call. */
export interface Programs {
  /** Programs that check whatever their arguments, and as `go vet`, those that check with one subcommand. */
  checks?: Partial<Record<Purpose, readonly string[]>>;
  /** They run the project's own tasks, by name. */
  taskRunners?: readonly string[];
  /** They run the tests unless their arguments name another check. */
  testRunners?: readonly string[];
  /** Goals such as `build` and `install` run the tests too. */
  buildTools?: readonly string[];
  /** They take the goal which their project names if they are given none. It is there to run the tests. */
  withDefaultGoal?: readonly string[];
  /** With a verb such as `install`, they only prepare. */
  packageManagers?: readonly string[];
  /** Of the files that a command may run as a script. */
  scriptExtensions?: readonly string[];
}
