import type { Node } from 'web-tree-sitter';
import { groupBy, sum } from '../../platform/collections.js';
import { assertionOf, opaqueAssertion } from './assertions.js';
import { claim, claimsOf, isConstant } from './conditions.js';
import { FlowReader, LEAVES, opening, SKIPS } from './flow.js';
import { worse } from './marks.js';
import { type Claim, type Collection, STRENGTH } from './model.js';
import type { Helper, Place } from './scope.js';
import { closuresIn, mockedNames, parameterNames } from './statements.js';
import { chainOf, closerOf, findOutside, isName, splitAt, type Tokens, unwrap } from './tokens.js';

const MOST_HELPER_DEPTH = 3;
const SKIPS_IF = /^(\w+ = )?(\w+ \. )*(assume\w+|importorskip) \(/;
const REST_MARK = /(\. \. \.|[(,] \*)$/;
const OWNS_HELPERS = /^(self|this|s|suite|cls|\w*[uU]tils?|\w*[hH]elpers?)$/;

/** Reads single statements: assertions, skips, assignments, and calls of local helpers. */
export abstract class BodyReader extends FlowReader {
  protected statement(node: Node, tokens: Tokens, place: Place): void {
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
    const left = tokens.slice(0, findOutside(tokens, ['=', ':=', ':'])[0]);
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
    this.budget.spendTokens(targets.length * held.length);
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
      this.budget.spendTokens(sum(args.map(({ length }) => length)));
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
    const names = outer.inner();
    const header = file.tokens.of(node.childForFieldName('parameters'));
    const places = new Map(Array.from(header, (token, place) => [token, place] as const).reverse());
    const labelled = groupBy(
      args.filter(([, sign]) => sign === '='),
      ([label]) => label,
    );
    const defaults = groupBy(
      splitAt(unwrap(header), [',']).filter((each) => each.includes('=')),
      ([label]) => label,
    );
    parameterNames(file.tokens, node, file.family === 'jvm').forEach((parameter, index) => {
      const named = labelled.get(parameter)?.[0]?.slice(2);
      const start = places.get(parameter) ?? header.length - 1;
      const takesRest = REST_MARK.test(header.slice(Math.max(0, start - 3), start).join(' '));
      const positional = takesRest
        ? args
            .slice(index)
            .flatMap((each) => [',', ...each])
            .slice(1)
        : args[index];
      const given = named ?? (positional?.[1] === '=' ? undefined : positional);
      const fallback = defaults.get(parameter)?.[0];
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
