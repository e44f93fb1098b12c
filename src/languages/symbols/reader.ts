import type { Node } from 'web-tree-sitter';
import type { Calls } from './calls.js';
import type { Expression, Shape } from './terms.js';

export type SymbolKind = 'function' | 'type' | 'value' | 'field';
export type MentionRole = 'call' | 'type' | 'read' | 'write' | 'import';

/** A place where a name gets its meaning. */
export interface Declaration {
  name: string;
  /** What it is looked up by, if not its name. */
  key?: string;
  /** An `alias`, such as an import, is another name for what it holds. A local and a type parameter only shadow. */
  kind: SymbolKind | 'alias' | 'local' | 'type-parameter';
  /** The node of its name. */
  at: Node;
  /** The whole definition, and its first decorator where that stands apart. */
  whole?: Node;
  opening?: Node;
  /** Its type or its value. */
  holds?: Expression;
  /** The type of a method that is declared outside it. */
  owner?: string;
  /** The index in the text from which it is in force. */
  from?: number;
  /** No code beyond this can name it. */
  keptTo?: 'file' | 'package';
  /** Calls of its type run it. */
  constructs?: boolean;
  /** It has no body, and other types implement it. */
  isAbstract?: boolean;
  /** It implements a trait's member, so a derive or the trait itself may supply one in its place. */
  isOfTrait?: boolean;
  /** How many parameters it has, where that tells overloads or implementations apart. */
  arity?: number;
}

export interface Scope {
  declarations: readonly Declaration[];
  /** Modules and types whose members are all in scope. */
  opens?: readonly Expression[];
  /** Its names shadow outer ones even above the place where they are in force. */
  hoists?: boolean;
  /** The scopes inside it do not see its names. */
  isHiddenFromInner?: boolean;
}

/** A name that refers to something. */
export interface Mention {
  role: MentionRole;
  means: Expression;
  /** How many arguments a call has, in a language with overloads. */
  arity?: number;
}

/** A statement that always loads a module when its own file is loaded. */
export interface Load {
  specifier: string;
  /** The node of the specifier. */
  at: Node;
  /** The exports that it asks for by name, `default` among them. */
  names: readonly string[];
}

/** The files of a repository, as a language sees them when it follows an import. */
export interface Project {
  has(path: string): boolean;
  /** Empty for a file that cannot be read. */
  text(path: string): string;
  filesIn(folder: string): readonly string[];
  /** The paths that have this last part. */
  filesNamed(name: string): readonly string[];
  foldersNamed(name: string): readonly string[];
}

export interface Modules {
  /** The files that make up the module which `importer` calls by this specifier. */
  find(specifier: string, importer: string): readonly string[] | 'outside' | 'unknown';
  /** The specifier of a module inside another, where a member of a module can be one. */
  inner?(specifier: string, name: string): string;
  /** The files whose top-level names this one sees without an import. */
  packageOf?(path: string): readonly string[];
  /** Whether a file is sure to be left out of every build, since nothing declares it. */
  isOrphan?(path: string): boolean;
}

/** How a name may work although no scope declares it. */
export interface Globals {
  /** By what the language, its tools or the file itself provide. */
  mayHave(name: string, root: Node, path: string, project: Project): boolean;
  /** Whether a file may give a name to all others, from its text and from what its lines have on both sides of that name. */
  mayProvide?(places: readonly { before: string; after: string }[], text: string): boolean;
  /** Whether the code around a name is prepared for it to be missing. */
  mayBeMissingAt?(name: Node): boolean;
  /** A package may declare types that every file sees. */
  mayBeTypesOfPackages?: boolean;
}

/** How a language declares, mentions and imports names. Each `ancestors` has the parent first. */
export interface SymbolReader {
  /** The node types of names. */
  names: ReadonlySet<string>;
  /** Undefined where the name is being declared, or is a label. */
  mentionAt(name: Node, ancestors: readonly Node[]): Mention | undefined;
  /** What the word at `index` of a string refers to, where a library looks it up and fails without it. */
  namedInString?(node: Node, index: number): Expression;
  /** The node types that may open a scope. The root always does. */
  scopes: ReadonlySet<string>;
  scopeOf(node: Node, ancestors: readonly Node[]): Scope | undefined;
  termOf(node: Node): Expression;
  /** What importers see of a file. By default, its top-level names. */
  exportsOf?(root: Node): Shape;
  /** The names under which a file exports one thing, which each importer then names as it likes. */
  mainExports?: readonly string[];
  /** Where a file may import a module and name nothing of it, or ask for exports by name. */
  loadsOf?(root: Node): Load[];
  /** Whether the file has no exports beyond those that it writes out itself. */
  listsAllExports?(root: Node, path: string): boolean;
  modulesOf(project: Project): Modules;
  /** From the text of a line on both sides of a word. It spares parsing, so a wrong yes costs only time. */
  mayDeclare(before: string, after: string): boolean;
  /** Methods of the language's own types. On a receiver of unknown type, such a name is no lead. */
  builtinMembers: ReadonlySet<string>;
  /** A type with one of these methods may answer to members that it does not declare. */
  forwarders?: readonly string[];
  /** Builtins that projects often declare for themselves. Once such a declaration is removed, its uses still work. */
  builtins?: ReadonlySet<string>;
  /** What a name is that no scope declares. `unknown` where the reader does not follow every way to import. */
  undeclared: 'outside' | 'unknown';
  /** Without it, the uses of a removed import are not looked for. */
  globals?: Globals;
  /** What a module imports, other files can get from it. */
  passesImportsOn?: boolean;
  /** Writing a field does not create it. */
  declaresAllFields?: boolean;
  /** Without it, a call is not compared with its function's parameters. */
  calls?: Calls;
  /** A type implements an interface without naming it. */
  implementsSilently?: boolean;
  /** Functions of one name in one place are different functions. */
  overloads?: boolean;
}
