import type { Node } from 'web-tree-sitter';
import { throwing } from './assertions.js';
import { type Budget, TooInvolved } from './budget.js';
import { claim, claimsOf, isConstant } from './conditions.js';
import { type Claim, STRENGTH } from './model.js';
import type { Place } from './scope.js';
import { mockedNames, ROLE, rowsOf, takesPart } from './statements.js';
import { closerOf, type Tokens } from './tokens.js';

const MOST_BLOCK_DEPTH = 150;
const FAILS = /^(throw|raise)\b|^(\w+ \. )*((Error|Fatal)f?|Fail|FailNow|fail|panic!?|unreachable!) \(|^done \( new /;
const NOT_A_FAILURE = /^(log|fmt|errors|console|logger|http|err) \./;
export const SKIPS =
  /^(\w+ \. )+(Skip|Skipf|SkipNow|skip|skipTest|xfail|todo|abort) \(|^raise (\w+ \. )?SkipTest|^abort \(/;
export const LEAVES = /^(return( Ok \( \( \) \))?|continue|break)$/;
const CATCHES_FAILURE =
  /^(catch (\( \w+ (: \w+ )?\) )?\{|except :|(catch|except) .{0,60}\b(Assertion\w*Error|Throwable|Error|BaseException)\b|except Exception\b)/;

export const opening = (tokens: Tokens): string => tokens.slice(0, 12).join(' ');

/** Follows a test's control flow, and notes which checks it guards, swallows or never reaches. */
export abstract class FlowReader {
  constructor(protected readonly budget: Budget) {}

  /** Handles what declares tests and suites. Returns false for anything else. */
  protected abstract declaration(node: Node, tokens: Tokens, place: Place): boolean;
  protected abstract statement(node: Node, tokens: Tokens, place: Place): void;
  protected abstract hoist(children: readonly Node[], place: Place): void;

  protected inner(place: Place, more: Partial<Place> = {}): Place {
    if (place.depth > MOST_BLOCK_DEPTH) throw new TooInvolved();
    return { ...place, names: place.names.inner(), depth: place.depth + 1, ...more };
  }

  protected read(node: Node | null | undefined, place: Place): void {
    if (!node) return;
    this.budget.spendStatement();
    const role = ROLE[node.type];
    const only = node.type === 'expression_statement' ? node.firstNamedChild : undefined;
    if (only && ROLE[only.type]) this.read(only, place);
    else if (role === 'block') this.block(node, place);
    else if (role === 'branch') this.branch(node, place);
    else if (role === 'choice') this.choice(node, place);
    else if (role === 'loop') this.loop(node, place);
    else if (role === 'attempt') this.attempt(node, place);
    else if (role === 'within') this.within(node, place);
    else if (role !== 'ignored') {
      const tokens = place.file.tokens.of(node);
      if (!this.declaration(node, tokens, place)) this.statement(node, tokens, place);
    }
  }

  protected record(claims: readonly Claim[], node: Node, place: Place): void {
    const { guards, defect, helper, line = node.startPosition.row + 1 } = place;
    for (const { relation, strength, subject, expected, tolerance } of claims) {
      this.budget.spendTokens(subject.length + expected.length);
      place.test?.checks.push({ relation, strength, subject, expected, tolerance, line, guards, defect, helper });
    }
  }

  private block(node: Node, place: Place): void {
    const children = node.namedChildren;
    this.hoist(children, place);
    for (const child of children) this.read(child, place);
  }

  /** The opening words of a block's own statements. */
  private openings(block: Node | null, place: Place): string[] {
    if (!block) return [];
    if (ROLE[block.type] !== 'block') return [opening(place.file.tokens.of(block))];
    return block.namedChildren.flatMap((child) => this.openings(child, place));
  }

  private fails(block: Node | null, place: Place): boolean {
    return this.openings(block, place).some(
      (text) => FAILS.test(text) && !NOT_A_FAILURE.test(text) && !SKIPS.test(text),
    );
  }

  private branch(node: Node, place: Place): void {
    const local = this.inner(place);
    this.read(node.childForFieldName('initializer'), local);
    const written = place.file.tokens.of(node.childForFieldName('condition'));
    const condition = local.names.expand(written);
    const [consequence, ...alternatives] = [
      node.childForFieldName('consequence'),
      ...node.childrenForFieldName('alternative'),
    ];
    // `if ok { return }` before a failure is an assertion too.
    const leaves = this.openings(consequence ?? null, place).some((text) => LEAVES.test(text));
    const otherwiseFails = [...alternatives, leaves ? node.nextNamedSibling : null].some((each) =>
      this.fails(each, place),
    );
    for (const token of condition) place.test?.vocabulary.add(token);
    const fails = this.fails(consequence ?? null, place);
    if (fails || otherwiseFails) this.record(claimsOf(condition, !fails), node, local);

    const guards = local.guards + (otherwiseFails ? 0 : 1);
    if (!fails)
      this.read(
        consequence,
        this.inner(local, { guards, defect: isConstant(condition, false) ? 'unreachable' : local.defect }),
      );
    for (const each of otherwiseFails ? [] : alternatives)
      this.read(each, this.inner(local, { guards: local.guards + (fails ? 0 : 1) }));
    if (fails || !leaves) return;
    if (isConstant(condition, true)) place.defect = 'unreachable';
    else place.guards++;
  }

  /** A match with an arm that fails is a claim about which arm is taken. */
  private choice(node: Node, place: Place): void {
    const { tokens } = place.file;
    const subject = place.names.expand(
      tokens.of(node.childForFieldName('value') ?? node.childForFieldName('condition')),
    );
    const arms = (node.childForFieldName('body') ?? node).namedChildren.filter(({ type }) =>
      /case|arm|group|rule|default/.test(type),
    );
    const parts = (arm: Node): Node[] => arm.namedChildren.filter((_, index) => index > 0 || /default/.test(arm.type));
    const passing = arms.filter((arm) => !parts(arm).some((part) => this.fails(part, place)));
    const isClaim = passing.length < arms.length;
    if (isClaim)
      this.record(
        [
          claim(
            'contains',
            STRENGTH.partial,
            subject,
            passing.flatMap((arm) => tokens.of(arm.firstNamedChild)),
          ),
        ],
        node,
        place,
      );
    for (const arm of passing) {
      const local = this.inner(place, { guards: place.guards + (isClaim ? 0 : 1) });
      for (const part of parts(arm)) this.read(part, local);
    }
  }

  private loop(node: Node, place: Place): void {
    const body = node.childForFieldName('body');
    const header = place.file.tokens.between(node.startIndex, body?.startIndex ?? node.startIndex);
    const source = header.slice(header.findIndex((token) => /^(in|of|range|:)$/.test(token)) + 1);
    this.read(body, this.overTable(source, place));
  }

  /** The place inside a loop or a callback over a table. */
  protected overTable(source: Tokens, place: Place): Place {
    const table = place.names.expand(source, Infinity);
    const rows = rowsOf(table);
    for (const row of rows) place.test?.rows.push(row);
    for (const token of table) place.test?.vocabulary.add(token);
    const marks = { ...place.marks, rows: place.test ? place.marks.rows : [...place.marks.rows, ...rows] };
    return this.inner(place, { marks, guards: place.guards + (takesPart(source) || takesPart(table) ? 1 : 0) });
  }

  private attempt(node: Node, place: Place): void {
    const { tokens } = place.file;
    const body = node.childForFieldName('body');
    const handlers = node.namedChildren.filter(({ type }) => /^(catch|except)_clause$/.test(type));
    const blockOf = (handler: Node): Node | null => handler.childForFieldName('body') ?? handler.lastNamedChild;
    const mustThrow =
      this.fails(body, place) ||
      node.namedChildren.some((each) => each.type === 'else_clause' && this.fails(each, place));
    const passesOn = (handler: Node): boolean =>
      this.fails(blockOf(handler), place) || tokens.of(blockOf(handler)).includes('done');
    const swallows =
      !mustThrow && handlers.some((handler) => CATCHES_FAILURE.test(opening(tokens.of(handler))) && !passesOn(handler));
    const caught = handlers.flatMap((handler) =>
      tokens.between(handler.startIndex, blockOf(handler)?.startIndex ?? 0).filter((token) => /^[A-Z]/.test(token)),
    );
    if (mustThrow) this.record([throwing(place.names.expand(tokens.of(body?.firstNamedChild)), caught)], node, place);
    const tried = { ...place, defect: swallows ? ('swallowed' as const) : place.defect, depth: place.depth + 1 };
    this.read(body, this.inner(tried, { names: place.names }));
    for (const handler of handlers.filter((each) => !this.fails(blockOf(each), place)))
      this.read(blockOf(handler), this.inner(place, { guards: place.guards + (mustThrow ? 0 : 1) }));
    for (const rest of node.namedChildren.filter(({ type }) => /^(finally|else)_clause$/.test(type)))
      this.read(rest, this.inner(place));
  }

  private within(node: Node, place: Place): void {
    const { tokens } = place.file;
    const body = node.childForFieldName('body');
    const header = place.names.expand(tokens.between(node.startIndex, body?.startIndex ?? 0));
    for (const name of mockedNames(header)) place.test?.mocks.push(name);
    for (const token of header) place.test?.vocabulary.add(token);
    const raises = header.findIndex((token) => /^(raises|warns|assertRaises\w*|assertWarns\w*)$/.test(token));
    if (raises < 0) {
      const swallows =
        header.includes('suppress') && header.some((token) => /^(AssertionError|(Base)?Exception)$/.test(token));
      this.read(body, swallows ? this.inner(place, { defect: 'swallowed' }) : place);
      return;
    }
    const statements = body?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
    const isAssertion = (each: Node): boolean => /^(assert|self \. assert)/.test(opening(tokens.of(each)));
    const raising = statements.findLastIndex((each) => !isAssertion(each));
    this.record(
      [
        throwing(
          place.names.expand(tokens.of(statements[raising])),
          header.slice(raises + 1, closerOf(header, raises + 1)),
        ),
      ],
      node,
      place,
    );
    const local = this.inner(place, { names: place.names });
    statements.forEach((each, index) => {
      if (index > raising && raising >= 0 && header[raises]?.toLowerCase().includes('raises'))
        local.defect = 'unreachable';
      this.read(each, local);
    });
  }
}
