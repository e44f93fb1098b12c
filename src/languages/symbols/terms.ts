import type { Node } from 'web-tree-sitter';
import type { Declaration } from './reader.js';

/** What an expression or a type means, one step deep, in words that all languages share. */
export type Term =
  /** To be looked up in the scopes around `node`. */
  | { is: 'name'; node: Node; name: string; asType?: boolean }
  | { is: 'member'; of: Expression; name: string }
  /** What a call gives. A type, when called, gives itself: a type and its instances are not told apart. */
  | { is: 'result'; of: Expression; position: number }
  /** What a function takes, which is how a callback's parameters get their types. */
  | { is: 'parameter'; of: Expression; position: number }
  | { is: 'element'; of: Expression }
  /** The first of these that is known. */
  | { is: 'either'; of: readonly Expression[] }
  | { is: 'module'; specifier: string }
  /** A container of the language's own, such as an array or a map. */
  | { is: 'list'; of: Expression }
  | Signature
  | Shape
  /** A builtin, or something of another package. */
  | { is: 'outside' }
  | { is: 'unknown' };

export interface Signature {
  is: 'signature';
  result(position: number): Expression;
  parameter?(position: number): Expression;
}

/** Something with members: a class, an interface, a struct, an object literal. */
export interface Shape {
  is: 'shape';
  node: Node;
  name?: string;
  members(): readonly Declaration[];
  /** Where it gets further members from, in the order of lookup. */
  bases: readonly Expression[];
}

/** A node stands for its own term, which is read only if it is needed. Nothing is known of an absent one. */
export type Expression = Term | Node | null | undefined;

export const OUTSIDE = { is: 'outside' } as const;
export const UNKNOWN = { is: 'unknown' } as const;

export const nameAt = (node: Node): Term => ({ is: 'name', node, name: node.text });
export const typeNameAt = (node: Node): Term => ({ is: 'name', node, name: node.text, asType: true });
export const memberOf = (of: Expression, name: string): Term => ({ is: 'member', of, name });
export const resultOf = (of: Expression, position = 0): Term => ({ is: 'result', of, position });
export const parameterOf = (of: Expression, position: number): Term => ({ is: 'parameter', of, position });
export const elementOf = (of: Expression): Term => ({ is: 'element', of });
export const either = (...of: Expression[]): Term => ({ is: 'either', of });
export const moduleAt = (specifier: string): Term => ({ is: 'module', specifier });
export const listOf = (of: Expression): Term => ({ is: 'list', of });

const CALLED = '()';
/** Where a method and a field may share a name, the method is declared and looked up under this key. */
export const calledKey = (name: string): string => name + CALLED;
export const nameInKey = (key: string): string => (key.endsWith(CALLED) ? key.slice(0, -CALLED.length) : key);
