import type { Node } from 'web-tree-sitter';
import { alias } from './nodes.js';
import type { Declaration, Mention, Scope, SymbolReader } from './reader.js';
import { calledKey, type Expression, either, memberOf } from './terms.js';

/** The name of a field, or a way to find the same in a grammar that has none. */
export type NodeField<Found = Node | null | undefined> = string | ((node: Node) => Found);
type ByNodeType<Rule> = Readonly<Partial<Record<string, Rule>>>;

interface DeclarationRule {
  /** By default, the field `name`. */
  name?: NodeField<Node | readonly Node[] | null | undefined>;
}

export interface TypeRule extends DeclarationRule {
  bases?(node: Node): readonly Expression[];
  /** For an alias, what it stands for. */
  means?: NodeField<Expression>;
  /** Its members are in scope inside it, even where those of a class are not. */
  isModule?: boolean;
}

export interface FunctionRule extends DeclarationRule {
  returns?: NodeField<Expression>;
  /** By default, the field `parameters`. */
  parameters?: NodeField;
  constructs?(name: string): boolean;
  isOfTrait?(parents: readonly Node[]): boolean;
}

/** It is a field, a value or a local, by where it stands. */
export interface VariableRule extends DeclarationRule {
  holds?(node: Node, name: Node): Expression;
}

/** A language that is read from a list of its node types. It resolves what is plain, and leaves the rest to names. */
export interface SymbolTable
  extends Pick<
    SymbolReader,
    'modulesOf' | 'mayDeclare' | 'builtinMembers' | 'forwarders' | 'overloads' | 'implementsSilently'
  > {
  names: ReadonlySet<string>;
  types: ByNodeType<TypeRule>;
  functions: ByNodeType<FunctionRule>;
  variables: ByNodeType<VariableRule>;
  imports: ByNodeType<(node: Node) => Pick<Scope, 'opens'> & { declarations?: readonly Declaration[] }>;
  /** Nodes that only hold declarations, such as a type's body or a namespace. */
  groups: ReadonlySet<string>;
  /** Whether the node of a type is no more than a group. */
  isNamespace?(node: Node): boolean;
  /** The type of a function that is declared outside it. */
  ownerOf?(node: Node, parents: readonly Node[]): Node | undefined;
  /** The receiver and the name. A node without a receiver is a plain name. */
  accesses: ByNodeType<readonly [receiver: NodeField<Expression>, name: NodeField]>;
  /** What is called. A node that is both an access and a call gives itself. */
  calls: ByNodeType<NodeField>;
  /** Nodes that mean what a part of them does. */
  terms: ByNodeType<NodeField<Expression>>;
  /** The words for the enclosing type or its instance, and for its base. */
  self: readonly string[];
  base?: string;
  /** Inside a type, its members need a receiver as they do outside. */
  needsSelf?: boolean;
  /** Methods and variables have names apart. */
  callsApart?: boolean;
  /** Where a name that no scope declares may be found by convention. */
  elsewhere?(name: string): Expression;
  /** For names in a place that the table cannot describe. `none` where they refer to nothing. */
  mentionAt?(name: Node, ancestors: readonly Node[]): Mention | 'none' | undefined;
}

export function partOf<Found>(node: Node, part: NodeField<Found> | undefined): Found | Node | undefined {
  return typeof part === 'string' ? (node.childForFieldName(part) ?? undefined) : part?.(node);
}

export const itself = (node: Node): Node => node;
export const firstPart = (node: Node): Node | null => node.firstNamedChild;
export const lastPart = (node: Node): Node | null => node.lastNamedChild;

/** An import of a member, which may be a function or not. */
export function importedAs(at: Node, holder: Expression, name: string): Declaration {
  return alias(at, either(memberOf(holder, calledKey(name)), memberOf(holder, name)));
}
