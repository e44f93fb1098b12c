import type { Node } from 'web-tree-sitter';
import { lazy } from '../../platform/collections.js';
import { type Claim, isNegated, operands, STRENGTH } from './model.js';
import { noteWords } from './place.js';
import type { ReadingPlace } from './scope.js';
import { isEmptyTable, quantifiedTable, takesPart } from './tables.js';
import { calledNames, isName, isOpener, JOINS, splitAt, type Tokens } from './tokens.js';

// Noting a test's claims as its checks.

const COPIES = /^(clone|copy|to_vec|to_owned)$/;
/** Such functions are all of one library, whatever they compare. */
const ASSERT_FUNCTION = /^(assert(?!That)|refute|require).*/;
const IDENTITY = /^(is|assertIs|isSameAs|toBe|(assert_?|Are)?[sS]ame)$/;
const COMPARISON = /equal|same/i;
const ANCHORS = [
  { anchor: 'start', words: /^(assert|should|to)?_?(string)?start(s|ing)?_?with$|^has_?prefix$/i },
  { anchor: 'end', words: /^(assert|should|to)?_?(string)?end(s|ing)?_?with$|^has_?suffix$/i },
  { anchor: 'anywhere', words: /^(assert|should|to)?_?(string)?(contain|include)s?(string)?$|^(assert)?in$/i },
] as const;

/** Whether only the statements that bound a claim's own names have run since the first of them. */
function nothingRanSince(written: Claim, { test, names }: ReadingPlace): boolean {
  const savedAt = ([name = '', ...rest]: Tokens): number | never[] =>
    (rest.length === 0 || COPIES.test(rest[1] ?? '') ? names.bindingOf(name)?.step : undefined) ?? [];
  const own = new Set([written.subject, written.expected].flatMap(savedAt));
  const steps = test?.steps ?? [];
  // A value from outside the test, such as its set-up's, may have been saved before anything in the test ran.
  const first = [...own].reduce((least, step) => Math.min(least, step), own.size > 0 ? Infinity : 1);
  // A call inside the check before this one is a step too.
  const previous = test?.checks.at(-1);
  const isGiven = (name: string): boolean =>
    previous?.written.subject.includes(name) === true && !!names.bindingOf(name);
  if (
    previous &&
    previous.step >= first &&
    calledNames(previous.written.subject).length > 0 &&
    operands(written).some(isGiven)
  )
    return false;
  for (let step = steps.length; step >= first; step--)
    if (!own.has(step) && calledNames(steps[step - 1] ?? []).length > 0) return false;
  return true;
}

/** It is looked up by the name, since a long value does not take its name's place. */
function sourceOf(written: Claim, { names }: ReadingPlace): string | undefined {
  if (calledNames(operands(written)).length > 0) return undefined;
  const held = names.bindingOf(written.subject[0] ?? '')?.tokens ?? [];
  // The arguments of a generic function come after its types.
  const links = held.includes('(') ? splitAt(held, JOINS) : [];
  return links.findLast(([name, next]) => isName(name) && isOpener(next))?.[0];
}

/** Each library has its own words for it. A statement with words for two places says nothing sure of one claim. */
function anchorIn(statement: Tokens): Claim['anchor'] {
  const found = ANCHORS.filter(({ words }) => statement.some((token) => isName(token) && words.test(token)));
  return found.length === 1 ? found[0]?.anchor : undefined;
}

/** `written` holds the same claims with their names as they stand, where that is known. */
export function record(claims: readonly Claim[], node: Node, place: ReadingPlace, written = claims): void {
  const { test, file, under, helper, isRepeated, isInClosure, collector, followsTest, isHandedBack } = place;
  if (!test || claims.length === 0) return;
  const origin = { file: file.path, line: node.startPosition.row + 1 };
  // A declaration or a branch holds other statements, which are none of this check's.
  const role = file.dialect.syntax.roleOf(node);
  const statement = role && role !== 'expression' ? [] : file.tokens.of(node);
  const awaitsOperand = statement.lastIndexOf('await') > 0;
  const comparison = calledNames(statement)
    .find((name) => COMPARISON.test(name))
    ?.toLowerCase();
  const asksIdentity = statement.some((token) => IDENTITY.test(token));
  const anchorOfStatement = lazy(() =>
    anchorIn(role === 'branch' ? file.tokens.of(node.childForFieldName('condition')) : statement),
  );
  claims.forEach((claim, index) => {
    const anchor = claim.relation === 'contains' ? anchorOfStatement() : undefined;
    noteWords(operands(claim), place);
    place.reading.budget.spendTokens(claim.subject.length + claim.expected.length);
    const stated = (written.length === claims.length && written[index]) || claim;
    // Two calls give one object only if something keeps it.
    const isOfTwoCalls = asksIdentity && stated.relation === 'same' && stated.subject.at(-1) === ')';
    const asWritten = isOfTwoCalls ? { ...stated, relation: 'equal', strength: STRENGTH.exact } : stated;
    // Two names may hold the same text and still differ, as a count from before a step and one from after it do.
    const onlyLooksHollow = claim.strength === STRENGTH.nothing && asWritten.strength > STRENGTH.nothing;
    const table = quantifiedTable(claim.subject);
    test.checks.push({
      ...(onlyLooksHollow ? { ...claim, relation: asWritten.relation, strength: asWritten.strength } : claim),
      line: place.line ?? origin.line,
      origin,
      anchor,
      written: anchor ? { ...asWritten, anchor } : asWritten,
      source: sourceOf(asWritten, place),
      step: test.steps.length,
      guards: place.guards + (table && takesPart(table) ? 1 : 0),
      under,
      defect: table && isEmptyTable(table) ? 'unreachable' : place.defect,
      helper,
      isRepeated: isRepeated || table !== undefined,
      isInClosure,
      collector,
      followsTest,
      isHandedBack,
      isCircular: onlyLooksHollow && !isOfTwoCalls && !isNegated(asWritten) && nothingRanSince(asWritten, place),
      awaitsOperand,
      comparison,
      library: statement.find((token) => token !== 'await' && token !== 'return')?.replace(ASSERT_FUNCTION, 'assert'),
    });
  });
}

/** Records what `claimsIn` makes of an expression, whose names it replaces by what they hold. */
export function recordFrom(
  tokens: Tokens,
  claimsIn: (tokens: Tokens) => Claim[],
  node: Node,
  place: ReadingPlace,
): void {
  if (place.test) record(claimsIn(place.names.expand(tokens)), node, place, claimsIn(tokens));
}
