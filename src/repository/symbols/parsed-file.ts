import type { Node } from 'web-tree-sitter';
import type { Declaration, Mention, Scope, SymbolKind, SymbolReader } from '../../languages/symbols/reader.js';
import type { Expression, Shape, Term } from '../../languages/symbols/terms.js';
import { countLeading, groupBy, lazy } from '../../platform/collections.js';
import { contains } from '../../platform/ranges.js';
import { lineStartsOf } from '../../platform/text.js';
import type { SourceFile } from '../source-file.js';
import type { CodeSymbol } from './model.js';
import { WORDS } from './words.js';

/** A name below this many nodes is not read. Only generated code nests so deeply, and each level costs a call. */
const MOST_DEPTH = 150;
/** Types inside types, as far as they are listed among a file's symbols. */
const MOST_NESTING = 4;
/** Brackets, casts and the like around the body of a type. */
const MOST_WRAPPERS = 8;
/** A longer line is data, or minified. */
const MOST_WORDS_ON_A_LINE = 100;
const SYMBOL_KINDS: ReadonlySet<string> = new Set<SymbolKind>(['function', 'type', 'value', 'field']);

/** A declaration, with where it is. */
export interface Entity {
  is: 'entity';
  declaration: Declaration;
  parsed: ParsedFile;
  /** The type that it is a member of. */
  shape?: Shape;
  /** All declarations of its name in its scope or type, such as overloads. It is one of them. */
  namesakes: readonly Entity[];
}

export interface EntityTable {
  all: readonly Entity[];
  named(name: string): readonly Entity[];
}

export interface OpenScope extends EntityTable {
  scope: Scope;
  functions: readonly Entity[];
}

/** A name in the text that refers to something. */
export interface Site extends Mention {
  parsed: ParsedFile;
  name: string;
  index: number;
  line: number;
}

export const isSymbol = ({ declaration }: Entity): boolean => SYMBOL_KINDS.has(declaration.kind);
export const pathOf = ({ parsed }: Entity | Site): string => parsed.file.path;
export const keyOf = ({ declaration }: Entity): string => declaration.key ?? declaration.name;
export const ownerOf = ({ declaration, shape }: Entity): string | undefined => declaration.owner ?? shape?.name;

/** It is used through a receiver. */
export const isMember = (entity: Entity): boolean =>
  (entity.shape ?? entity.declaration.owner) !== undefined && !entity.declaration.constructs;

/** The names of one file. Each scope is read when a lookup first passes through it. */
export class ParsedFile {
  /** What an earlier version declared and this one does not, so that a use that was left behind still finds it. */
  removed: readonly Entity[] = [];
  /** What a change touched, without the types that are only around a touched member. */
  touched: ReadonlySet<Entity> = new Set();
  /** It is the version before a change. */
  isOld = false;
  private readonly scopes = new Map<number, OpenScope | undefined>();
  private readonly shapes = new Map<number, EntityTable>();
  private readonly terms = new Map<number, Expression>();
  private readonly symbols = new Map<number, CodeSymbol>();
  /** From the root to the last node that was looked at, since the next one is mostly near it. */
  private readonly trail: { node: Node; type: string; end: number }[];

  constructor(
    readonly file: SourceFile,
    readonly reader: SymbolReader,
    readonly root: Node,
    private readonly readsStrings = false,
  ) {
    this.trail = [{ node: root, type: root.type, end: Infinity }];
  }

  private readonly lineStarts = lazy(() => lineStartsOf(this.file.lines));

  /** As git counts lines, which a parser does not where one holds a stray CR. */
  lineAt(index: number): number {
    return countLeading(this.lineStarts(), (start) => start <= index);
  }

  /** Makes the trail end at the node's parent. False if that lies too deep. */
  private walkTo(node: Node): boolean {
    const { trail } = this;
    const { startIndex, endIndex } = node;
    const left = trail.findIndex(
      (step, depth) =>
        depth > 0 && (step.node.startIndex > startIndex || step.end < endIndex || step.node.id === node.id),
    );
    if (left > 0) trail.length = left;
    let next = trail.at(-1)?.node.childWithDescendant(node);
    for (; next && next.id !== node.id; next = next.childWithDescendant(node)) {
      if (trail.length > MOST_DEPTH) return false;
      trail.push({ node: next, type: next.type, end: next.endIndex });
    }
    return true;
  }

  private ancestors(count: number): Node[] {
    return this.trail
      .slice(0, count)
      .map(({ node }) => node)
      .reverse();
  }

  /** From an index to at most the end of the next line. */
  textAt(index: number, length: number): string {
    const line = this.lineAt(index);
    const column = index - (this.lineStarts()[line - 1] ?? 0);
    const [own = '', next = ''] = this.file.lines.slice(line - 1, line + 1);
    return `${own.slice(column, column + length)}\n${next.slice(0, length)}`.slice(0, length);
  }

  private siteInString(node: Node, index: number): Site | undefined {
    const means = this.readsStrings ? this.reader.namedInString?.(node, index) : undefined;
    if (!means || !isTerm(means) || means.is !== 'member') return undefined;
    return { role: 'read', means, parsed: this, name: means.name, index, line: this.lineAt(index) };
  }

  siteAt(index: number): Site | undefined {
    const node = this.root.namedDescendantForIndex(index, index + 1);
    if (node && !this.reader.names.has(node.type)) return this.siteInString(node, index);
    if (!node || !this.walkTo(node)) return undefined;
    const mention = this.reader.mentionAt(node, this.ancestors(this.trail.length));
    return mention && { ...mention, parsed: this, name: node.text, index: node.startIndex, line: this.lineAt(index) };
  }

  sitesOn(line: number): Site[] {
    const start = this.lineStarts()[line - 1] ?? 0;
    const words = [...(this.file.lines[line - 1] ?? '').matchAll(WORDS)];
    return words.slice(0, MOST_WORDS_ON_A_LINE).flatMap(({ index }) => this.siteAt(start + index) ?? []);
  }

  private tableOf(declarations: readonly Declaration[], shape?: Shape): EntityTable {
    const all = declarations.map(
      (declaration): Entity => ({ is: 'entity', declaration, parsed: this, shape, namesakes: [] }),
    );
    const byName = groupBy(all, keyOf);
    for (const named of byName.values())
      for (const namesakes of groupBy(named, ownerOf).values())
        for (const each of namesakes) each.namesakes = namesakes;
    return { all, named: (name) => byName.get(name) ?? [] };
  }

  private opened(scope: Scope): OpenScope {
    const table = this.tableOf(scope.declarations);
    return { scope, ...table, functions: table.all.filter(({ declaration }) => declaration.kind === 'function') };
  }

  private scopeAt(depth: number): OpenScope | undefined {
    const { node, type } = this.trail[depth] ?? {};
    if (!node || (depth > 0 && !this.reader.scopes.has(type ?? ''))) return undefined;
    if (!this.scopes.has(node.id)) {
      const scope = this.reader.scopeOf(node, this.ancestors(depth));
      this.scopes.set(node.id, scope && this.opened(scope));
    }
    return this.scopes.get(node.id);
  }

  /** The innermost first. */
  scopesAround(node: Node): OpenScope[] {
    if (!this.walkTo(node)) return [];
    const scopes = this.trail.flatMap((_, depth) => this.scopeAt(depth) ?? []).reverse();
    return scopes.filter(({ scope }, index) => index === 0 || !scope.isHiddenFromInner);
  }

  readonly top = lazy((): OpenScope => this.scopeAt(0) ?? this.opened({ declarations: [] }));

  readonly exports = lazy((): Shape | undefined => this.reader.exportsOf?.(this.root));

  membersOf(shape: Shape): EntityTable {
    const members = this.shapes.get(shape.node.id) ?? this.tableOf(shape.members(), shape);
    this.shapes.set(shape.node.id, members);
    return members;
  }

  /** One step of reading, which may give another node. */
  termOf(node: Node): Expression {
    if (!this.terms.has(node.id)) this.terms.set(node.id, this.reader.termOf(node));
    return this.terms.get(node.id);
  }

  /** The members that an expression spells out itself, without a lookup. */
  private membersWritten(expression: Expression, depth = 0): readonly Entity[] {
    if (!expression || depth === MOST_WRAPPERS) return [];
    if (!isTerm(expression)) return this.membersWritten(this.termOf(expression), depth + 1);
    if (expression.is !== 'shape') return [];
    return [
      ...this.membersOf(expression).all,
      ...expression.bases.flatMap((base) => this.membersWritten(base, depth + 1)),
    ];
  }

  private withMembers(entity: Entity, nesting: number): Entity[] {
    const { holds, kind } = entity.declaration;
    if (kind === 'function' || nesting === MOST_NESTING) return [entity];
    const members = this.membersWritten(holds).filter(isSymbol);
    return [entity, ...members.flatMap((member) => this.withMembers(member, nesting + 1))];
  }

  /** The top-level symbols, each followed by its members. */
  readonly outline = lazy(() =>
    this.top().all.flatMap((entity) => (isSymbol(entity) ? this.withMembers(entity, 0) : [])),
  );

  /** Only for an entity of this file that `isSymbol`. */
  symbolOf(entity: Entity): CodeSymbol {
    const { name, kind, at, whole = at, opening = whole } = entity.declaration;
    const symbol = this.symbols.get(at.startIndex) ?? {
      file: this.file,
      name,
      owner: ownerOf(entity),
      kind: kind as SymbolKind,
      start: this.lineAt(opening.startIndex),
      end: this.lineAt(whole.endIndex - 1),
      nameLine: this.lineAt(at.startIndex),
    };
    this.symbols.set(at.startIndex, symbol);
    return symbol;
  }

  private readonly holders = lazy(() => {
    const byLine: Entity[][] = [];
    for (const entity of this.outline()) {
      const { start, end } = this.symbolOf(entity);
      for (let line = start; line <= end; line++) {
        const holders = byLine[line] ?? [];
        if (holders.length <= MOST_NESTING) holders.push(entity);
        byLine[line] = holders;
      }
    }
    return byLine;
  });

  /** The symbols of the outline that hold a line, the outermost first. */
  holdersOf(line: number): readonly Entity[] {
    return this.holders()[line] ?? [];
  }

  /** The innermost function that holds a line and is declared in another function. */
  localFunctionAt(line: number): Entity | undefined {
    const index = (this.lineStarts()[line] ?? 1) - 2;
    const node = this.root.descendantForIndex(index, index + 1);
    const declared = (node ? this.scopesAround(node) : []).slice(0, -1).flatMap(({ functions }) => functions);
    return declared.find((entity) => contains(this.symbolOf(entity), line));
  }

  functionAt(line: number): Entity | undefined {
    return this.holdersOf(line).find(({ declaration }) => declaration.kind === 'function');
  }
}

export function isTerm(expression: Term | Node): expression is Term {
  return 'is' in expression;
}

export const symbolOf = (entity: Entity): CodeSymbol => entity.parsed.symbolOf(entity);
