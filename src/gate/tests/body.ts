import type { Node } from 'web-tree-sitter';
import { assertionOf, opaqueAssertion, throwing } from './assertions.js';
import { claim, claimsOf, isConstant } from './conditions.js';
import { worse } from './marks.js';
import { type Claim, type Collection, STRENGTH } from './model.js';
import { type Helper, Names, type Place } from './scope.js';
import { closuresIn, mockedNames, parameterNames, ROLE, rowsOf, takesPart } from './statements.js';
import { chainOf, closerOf, findOutside, isName, splitAt, type Tokens, unwrap } from './tokens.js';

const MOST_HELPER_DEPTH = 3;
const MOST_BLOCK_DEPTH = 150;
const FAILS = /^(throw|raise)\b|^(\w+ \. )*((Error|Fatal)f?|Fail|FailNow|fail|panic!?|unreachable!) \(|^done \( new /;
const NOT_A_FAILURE = /^(log|fmt|errors|console|logger|http|err) \./;
const SKIPS = /^(\w+ \. )+(Skip|Skipf|SkipNow|skip|skipTest|xfail|todo|abort) \(|^raise (\w+ \. )?SkipTest|^abort \(/;
const SKIPS_IF = /^(\w+ = )?(\w+ \. )*(assume\w+|importorskip) \(/;
const LEAVES = /^(return( Ok \( \( \) \))?|continue|break)$/;
const CATCHES_FAILURE =
  /^(catch (\( \w+ (: \w+ )?\) )?\{|except :|(catch|except) .{0,60}\b(Assertion\w*Error|Throwable|Error|BaseException)\b|except Exception\b)/;

export class TooInvolved extends Error {}

const OWNS_HELPERS = /^(self|this|s|suite|cls|\w*[uU]tils?|\w*[hH]elpers?)$/;

const opening = (tokens: Tokens): string => tokens.slice(0, 12).join(' ');

/** Follows what a test does, through blocks and local helpers, and notes what it checks. */
export abstract class BodyReader {
  /** A budget of statements for the whole change, since helpers that call helpers multiply the work. */
  constructor(private steps: number) {}

  /** Handles what declares tests and suites. Returns false for anything else. */
  protected abstract declaration(node: Node, tokens: Tokens, place: Place): boolean;
  protected abstract hoist(children: readonly Node[], place: Place): void;

  protected inner(place: Place, more: Partial<Place> = {}): Place {
    if (place.depth > MOST_BLOCK_DEPTH) throw new TooInvolved();
    return { ...place, names: new Names(place.names), depth: place.depth + 1, ...more };
  }

  protected read(node: Node | null | undefined, place: Place): void {
    if (!node) return;
    if (this.steps-- < 0) throw new TooInvolved();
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
    for (const each of claims) place.test?.checks.push({ ...each, line, guards, defect, helper });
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
  private overTable(source: Tokens, place: Place): Place {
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
    place.test?.mocks.push(...mockedNames(header));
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

  private statement(node: Node, tokens: Tokens, place: Place): void {
    const { test, names } = place;
    const start = opening(tokens);
    for (const token of tokens) test?.vocabulary.add(token);
    if (LEAVES.test(start)) place.defect = 'unreachable';
    if (SKIPS.test(start)) this.skip(place, place.guards === 0 ? 'skipped' : 'conditional');
    else if (SKIPS_IF.test(start)) this.skip(place, /\( false\b/.test(start) ? 'skipped' : 'conditional');
    if (/^defer .*recover \(/.test(tokens.join(' ')) && !tokens.some((token) => /^(Error|Fatal)f?$/.test(token)))
      place.guards++;
    if (
      tokens[0] === 'assert' &&
      tokens[1] !== '.' &&
      (place.file.family === 'python' || place.file.family === 'jvm')
    ) {
      this.record(claimsOf(names.expand(splitAt(tokens.slice(1), [',', ':'])[0] ?? []), true), node, place);
      return;
    }
    const closures = closuresIn(node, tokens);
    const value = this.assign(tokens, closures, place);
    if (!value) return;
    (test ?? place.marks).mocks.push(...mockedNames(tokens.slice(0, 200)));
    const links = chainOf(value);
    const called = links.length <= 2 ? names.helperOf(links.at(-1)?.name.replace(/!$/, '') ?? '') : undefined;
    const isBuiltIn =
      !called ||
      place.stack.includes(called.node) ||
      (links.length === 2 && !/^(self|this|s|suite)$/.test(links[0]?.name ?? ''));
    const expanded = isBuiltIn && test && assertionOf(links, value) ? names.expand(value) : undefined;
    const claims =
      expanded &&
      (assertionOf(chainOf(expanded), expanded) ??
        assertionOf(
          links.map((link) => ({ ...link, args: link.args?.map((each) => names.expand(each)) })),
          expanded,
        ));
    if (claims) this.record(claims, node, links.at(-1)?.name === 'catch' ? { ...place, defect: 'swallowed' } : place);
    else if (!this.followHelpers(node, closures, place))
      this.record(opaqueAssertion(chainOf(names.expand(value))) ?? [], node, place);
    if (claims?.some(({ relation }) => relation === 'throws')) return;
    // An operand may call a helper that checks too. In Rust that could be the code under test, in the same file.
    if (claims && place.file.family !== 'rust') this.followHelpers(node, closures, place);
    this.callbacks(closures, value, place);
  }

  private skip(place: Place, how: Collection): void {
    if (place.test) place.test.collection = worse(place.test.collection, how);
    else place.marks = { ...place.marks, collection: worse(place.marks.collection, how) };
  }

  /** Binds the names of an assignment. Returns the expression to read, or undefined for a function that is only stored. */
  private assign(tokens: Tokens, closures: readonly Node[], place: Place): Tokens | undefined {
    const [equals] = findOutside(tokens, ['=', ':=']);
    if (!equals) return unwrap(tokens.slice(/^(return|defer|go|yield)$/.test(tokens[0] ?? '') ? 1 : 0));
    const value = unwrap(tokens.slice(equals + 1));
    const left = tokens.slice(0, Math.min(equals, ...findOutside(tokens, [':'])));
    const isDeclaration = (token: string): boolean => /^(const|let|var|mut|static|pub|export|final)$/.test(token);
    const targets =
      place.file.family === 'jvm' ? left.slice(-1) : left.filter((token) => isName(token) && !isDeclaration(token));
    if (left.at(-2) === '.' || (left.at(-1) === ']' && !left.some(isDeclaration))) return value;
    const [closure] = closures;
    if (closure && targets[0] && place.file.tokens.of(closure).length >= value.length - 1) {
      place.names.define(targets[0], { file: place.file, node: closure, names: place.names });
      (place.test ?? place.marks).mocks.push(...mockedNames(tokens.slice(0, 12)));
      return undefined;
    }
    const held = place.names.expand(value);
    // With several targets, each gets its place in the result, so that a value and its error stay apart.
    for (const [index, name] of targets.entries())
      place.names.bind(name, index === 0 ? held : [...held, '.', `_${index}`]);
    if (targets[0] === 'pytestmark')
      this.skip(
        place,
        held.includes('skip')
          ? 'skipped'
          : held.some((token) => /^(skipif|xfail)$/.test(token))
            ? 'conditional'
            : 'runs',
      );
    if (targets[0] === '__test__' && isConstant(held, false)) this.skip(place, 'skipped');
    if (place.file.family === 'rust' && findOutside(value, ['else']).length > 0 && !value.includes('if')) {
      if (value.includes('panic!'))
        this.recordAt(claim('contains', STRENGTH.partial, held.slice(0, held.indexOf('else')), left), place);
      else place.guards++;
    }
    return value;
  }

  private recordAt(each: Claim, place: Place): void {
    place.test?.checks.push({
      ...each,
      line: place.line ?? place.test.line,
      guards: place.guards,
      defect: place.defect,
    });
  }

  /** Returns whether the statement calls a helper of the change's own files. */
  private followHelpers(node: Node, closures: readonly Node[], place: Place): boolean {
    if (!place.test || place.stack.length > MOST_HELPER_DEPTH) return false;
    const edges = [
      node.startIndex,
      ...closures.flatMap(({ startIndex, endIndex }) => [startIndex, endIndex]),
      node.endIndex,
    ];
    const outside = edges.flatMap((edge, index) =>
      index % 2 === 0 ? place.file.tokens.between(edge, edges[index + 1] ?? edge) : [],
    );
    let found = false;
    outside.forEach((token, index) => {
      const helper =
        isName(token) && outside[index + 1] !== '=' ? place.names.helperOf(token.replace(/!$/, '')) : undefined;
      const isForeignMember =
        outside[index - 1] === '.' &&
        !OWNS_HELPERS.test(outside[index - 2] ?? '') &&
        !helper?.file.path.includes(`/${outside[index - 2]}.`);
      if (!helper || isForeignMember || place.stack.includes(helper.node)) return;
      const args =
        outside[index + 1] === '(' ? splitAt(outside.slice(index + 2, closerOf(outside, index + 1)), [',']) : [];
      this.call(token, helper, args, node, place);
      found = true;
    });
    return found;
  }

  private call(
    name: string,
    { file, node, names: outer }: Helper,
    args: readonly Tokens[],
    at: Node,
    place: Place,
  ): void {
    const names = new Names(outer);
    parameterNames(file.tokens, node, file.family === 'jvm').forEach((parameter, index) => {
      const named = args.find(([label, sign]) => label === parameter && sign === '=')?.slice(2);
      const given = named ?? (args[index]?.[1] === '=' ? undefined : args[index]);
      const header = file.tokens.of(node.childForFieldName('parameters'));
      const fallback = splitAt(unwrap(header), [',']).find((each) => each[0] === parameter && each.includes('='));
      const value = given
        ? place.names.expand(given, Infinity)
        : fallback && outer.expand(fallback.slice(fallback.indexOf('=') + 1));
      if (value) names.bind(parameter, value);
    });
    const local = this.inner(place, {
      file,
      names,
      stack: [...place.stack, node],
      helper: place.helper ?? name,
      line: place.line ?? at.startPosition.row + 1,
    });
    if (node.type !== 'macro_definition') this.read(node.childForFieldName('body'), local);
    else if (file.tokens.of(node).some((token) => /^(assert\w*|panic)!$/.test(token)))
      this.record([claim('helper', STRENGTH.exact, [name], place.names.expand(args.flat()))], at, local);
  }

  private callbacks(closures: readonly Node[], value: Tokens, place: Place): void {
    if (closures.length === 0) return;
    const [each] = findOutside(value, ['forEach', 'map', 'for_each']);
    const swallows =
      value.includes('catch_unwind') ||
      / \. catch \( (\( \w* ?\)|\w+) => (\{ \}|undefined|null) \)$/.test(value.slice(-14).join(' ').replace(/^/, ' '));
    // A rejection handler runs only if there is a rejection.
    const onlyOnError = findOutside(value, ['catch']).length > 0 && findOutside(value, ['then']).length === 0;
    // A timer may outlive the test, and Rust's `map` runs nothing until it is consumed.
    const mayNeverRun = /^set(Timeout|Immediate)$/.test(value[0] ?? '')
      ? !value.includes('done')
      : place.file.family === 'rust' && chainOf(value).at(-1)?.name === 'map';
    const base = each ? this.overTable(value.slice(0, each - 1), place) : place;
    for (const closure of closures) {
      const local = this.inner(base, {
        defect: swallows ? 'swallowed' : base.defect,
        guards: base.guards + (onlyOnError || mayNeverRun ? 1 : 0),
      });
      for (const name of parameterNames(place.file.tokens, closure, false)) local.names.bind(name, [name]);
      this.read(closure.childForFieldName('body') ?? closure.lastNamedChild, local);
    }
  }
}
