// An oracle runs in a checkout, reads a Question on standard input and prints an Answer. Lines count from 1.

export interface Span {
  start: number;
  end: number;
}

export interface Question {
  /** Every tracked file of the language, tests included. */
  files: string[];
  /** For each changed source file. A removal is the span of the two lines around it. */
  changes: Record<string, { added: number[]; edits: Span[] }>;
}

/** The span has decorators but no leading comment. With overloads, it is the implementation's. */
export interface Definition extends Span {
  /** A signature is a method with no body, as in an interface. */
  kind: 'function' | 'method' | 'signature' | 'type' | 'other';
  name: string;
  path: string;
  /** The line of the name, and the lines of each overload. */
  declaredAt: number[];
  /** A constructor is called by its class's name. */
  constructs?: Definition;
}

export interface Identifier {
  path: string;
  line: number;
  name: string;
  role: 'call' | 'use' | 'import' | 'definition';
  defined: 'inside' | 'outside' | 'unknown';
  /** The definitions in the repository, the nearest in meaning first. */
  targets: Definition[];
}

export interface Answer {
  /** The functions, methods and types that hold an edit. */
  enclosing: Definition[];
  /** Those on added lines, and those anywhere that have the name of an enclosing definition or of its alias. */
  identifiers: Identifier[];
}
