import type { Node } from 'web-tree-sitter';
import type { Declaration } from './reader.js';

export interface Parameter {
  /** Empty for a pattern, and where only the type is written. */
  name: string;
  isRequired: boolean;
  passedBy: 'position' | 'name' | 'either';
}

/** What a function takes, without its receiver. */
export interface Parameters {
  listed: readonly Parameter[];
  takesMorePositions: boolean;
  takesOtherNames: boolean;
  /** Called on its type, it takes the receiver as its first argument. */
  takesReceiver?: boolean;
  /** How many values it returns, where a caller must take them all. */
  results?: number;
}

/** What a call passes. */
export interface Arguments {
  list: Node;
  positions: number;
  names: readonly string[];
  /** What stands before the function's name looks like a type. */
  mayBeOnType?: boolean;
}

/** How a language passes arguments. Each gives undefined where the code does not show it, as for a spread. */
export interface Calls {
  /** Matches the path of a file whose calls may leave out any argument. */
  uncheckedIn?: RegExp;
  parametersOf(declaration: Declaration): Parameters | undefined;
  /** `name` is the name of the function or the type that is called. */
  argumentsAt(name: Node): Arguments | undefined;
  /** How many values the code around that call takes from it. */
  resultsTakenAt?(name: Node): number | undefined;
}
