import type { Node } from 'web-tree-sitter';
import { groupBy, sum } from '../../platform/collections.js';
import { parameterNames } from './grammar.js';
import { inner, record } from './place.js';
import type { Helper, Names, ReadingPlace } from './scope.js';
import { closerOf, isName, type Link, splitAt, type Tokens, unquoted, unwrap } from './tokens.js';
import { read } from './walk.js';

// Follows a test into the functions that it calls.

const MOST_HELPER_DEPTH = 3;
const REST_MARK = /(\. \. \.|[(,] \*)$/;
const OWN_RECEIVER = /^(self|this|s|suite)$/;
const OWNS_HELPERS = /^(self|this|s|suite|cls|\w*[uU]tils?|\w*[hH]elpers?)$/;

const helperNamed = (name: string, { names }: ReadingPlace): Helper | undefined =>
  names.helperOf(name.endsWith('!') ? name.slice(0, -1) : name);

/** The helper that a chain calls. It comes before a library's assertion of the same name. */
export function helperCalledBy(links: readonly Link[], place: ReadingPlace): Helper | undefined {
  const isOwn = links.length === 1 || (links.length === 2 && OWN_RECEIVER.test(links[0]?.name ?? ''));
  const helper = isOwn ? helperNamed(links.at(-1)?.name ?? '', place) : undefined;
  return helper && !place.stack.includes(helper.node) ? helper : undefined;
}

/** Reads each helper that a statement calls outside its closures. Returns whether there was one. */
export function followHelpers(node: Node, closures: readonly Node[], place: ReadingPlace): boolean {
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
    const helper = isName(token) && outside[index + 1] !== '=' ? helperNamed(token, place) : undefined;
    if (!helper || place.stack.includes(helper.node)) return;
    const owner = outside[index - 2] ?? '';
    if (outside[index - 1] === '.' && !OWNS_HELPERS.test(owner) && !helper.file.path.includes(`/${owner}.`)) return;
    const args =
      outside[index + 1] === '(' ? splitAt(outside.slice(index + 2, closerOf(outside, index + 1)), [',']) : [];
    place.reading.budget.spendTokens(sum(args.map(({ length }) => length)));
    readCall(token, helper, args, node, place);
    found = true;
  });
  return found;
}

/** The names inside a helper: its parameters hold the arguments of one call. */
function namesInCall({ file, node, names: outer }: Helper, args: readonly Tokens[], caller: Names): Names {
  const names = outer.inner();
  const parameters = parameterNames(node, file);
  const known = new Set(parameters);
  const header = file.tokens.of(node.childForFieldName('parameters'));
  const places = new Map(Array.from(header, (token, place) => [token, place] as const).reverse());
  const isLabelled = ([label = '', sign]: Tokens): boolean =>
    sign === '=' || (sign === ':' && known.has(unquoted(label)));
  const labelled = groupBy(args.filter(isLabelled), ([label = '']) => unquoted(label));
  const defaults = groupBy(
    splitAt(unwrap(header), [',']).filter((each) => each.includes('=')),
    ([label]) => label,
  );
  parameters.forEach((parameter, index) => {
    const start = places.get(parameter) ?? header.length - 1;
    const takesRest = REST_MARK.test(header.slice(Math.max(0, start - 3), start).join(' '));
    const positional = takesRest
      ? args
          .slice(index)
          .flatMap((each) => [',', ...each])
          .slice(1)
      : args[index];
    const given =
      labelled.get(parameter)?.[0]?.slice(2) ?? (positional && isLabelled(positional) ? undefined : positional);
    const fallback = defaults.get(parameter)?.[0];
    const value = given
      ? caller.expand(given, Infinity)
      : fallback && outer.expand(fallback.slice(fallback.indexOf('=') + 1));
    if (value) names.bind(parameter, value);
  });
  return names;
}

function readCall(name: string, helper: Helper, args: readonly Tokens[], at: Node, place: ReadingPlace): void {
  const { file, node } = helper;
  const local = inner(place, {
    file,
    names: namesInCall(helper, args, place.names),
    stack: [...place.stack, node],
    helper: place.helper ?? name,
    line: place.line ?? at.startPosition.row + 1,
  });
  const claims = file.dialect.statements.claimsOfHelper?.(helper, name, args, place);
  if (claims) record(claims, at, local);
  else read(node.childForFieldName('body'), local);
}
