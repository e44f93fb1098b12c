import type { Node } from 'web-tree-sitter';
import { groupBy, lazy } from '../../platform/collections.js';
import { fieldOf } from './arguments.js';
import { assignmentIn } from './assignment.js';
import { bodyOf, isMember, parameterNames, statementsIn } from './grammar.js';
import type { Helper, Names } from './names.js';
import type { ReadingPlace } from './scope.js';
import { closerOf, splitAt, type Tokens, unquoted, unwrap } from './tokens.js';

// What goes into a helper, and what comes out of one that only works out a value.

const REST_MARK = /(\. \. \.|[(,] \*)$/;
const YES_OR_NO = /^(true|false)$/i;
/** A longer helper does more than name a value. */
const MOST_STATEMENTS = 4;

/** `({ before, after = 1 })` takes the fields of an object. */
function bindFields(pattern: Tokens, object: Tokens | undefined, names: Names, mayOmit: boolean): void {
  for (const [field = '', sign, ...fallback] of splitAt(pattern.slice(1, closerOf(pattern, 0)), [','])) {
    const held = object ? fieldOf(object, field) : mayOmit ? ['null'] : undefined;
    if (held?.[0] === 'null') names.bindArgument(field, sign === '=' ? fallback : undefined);
    else if (held) names.bindArgument(field, held);
    else if (object) names.bind(field, [...object, '.', field]);
  }
}

/** The names inside a helper: its parameters hold the arguments of one call, whose own names are replaced already. */
export function namesInCall({ file, node, names: outer }: Omit<Helper, 'resultOf'>, given?: readonly Tokens[]): Names {
  const args = given ?? [];
  // What a callback is given, or a spread list holds, is not known.
  const isWhole = given !== undefined && !args.some(([first]) => first === '.' || first === '*');
  const mayOmit = isWhole && file.dialect.syntax.mayOmitArguments === true;
  const names = outer.inner();
  const parameters = parameterNames(node, file);
  const known = new Set(parameters);
  const header = file.tokens.of(node.childForFieldName('parameters'));
  const places = new Map(Array.from(header, (token, place) => [token, place] as const).reverse());
  const isLabelled = ([label = '', sign]: Tokens): boolean =>
    sign === '=' || (sign === ':' && (known.has(unquoted(label)) || header.join(' ').includes('* *')));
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
    const takesLabelled = header[start - 1] === '*' && header[start - 2] === '*';
    if (takesLabelled) {
      const extra = args.filter((each) => isLabelled(each) && !known.has(each[0] ?? ''));
      names.bind(parameter, [
        '{',
        ...extra.flatMap(([label, , ...value]) => [',', `"${unquoted(label ?? '')}`, ':', ...value]).slice(1),
        '}',
      ]);
      return;
    }
    const passed =
      labelled.get(parameter)?.[0]?.slice(2) ?? (positional && isLabelled(positional) ? undefined : positional);
    const fallback = defaults.get(parameter)?.[0];
    const value = passed ?? (fallback && outer.expand(fallback.slice(fallback.indexOf('=') + 1)));
    if (isWhole && !takesRest && (value ?? mayOmit)) names.bindArgument(parameter, value);
    else if (value) names.bind(parameter, value);
  });
  splitAt(header.slice(1, -1), [',']).forEach((parameter, index) => {
    if (parameter[0] === '{') bindFields(parameter, args[index], names, mayOmit);
  });
  return names;
}

/** The statements of a helper that binds a few names and returns a value, the last without its `return`. */
function formulaOf({ file, node }: Omit<Helper, 'resultOf'>): Tokens[] | undefined {
  const body = bodyOf(node);
  const { syntax } = file.dialect;
  if (!body) return undefined;
  if (syntax.roleOf(body) !== 'block') return syntax.roleOf(body) ? undefined : [file.tokens.of(body)];
  const nodes = statementsIn(body, file);
  if (nodes.length > MOST_STATEMENTS || nodes.some((each) => (syntax.roleOf(each) ?? 'expression') !== 'expression'))
    return undefined;
  const statements = nodes.map((each) => file.tokens.of(each));
  const [keyword, ...value] = statements.pop() ?? [];
  const onlyBinds = statements.every((tokens) => assignmentIn(tokens, file)?.targets.length === 1);
  return keyword === 'return' && value.length > 0 && onlyBinds ? [...statements, value] : undefined;
}

export function defineHelper(name: string, node: Node, { file, names }: Pick<ReadingPlace, 'file' | 'names'>): void {
  const helper = { file, node, names };
  const formula = lazy(() => {
    const statements = formulaOf(helper);
    // A method that only answers yes or no is there for a subclass to answer otherwise.
    if (isMember(node, file) && YES_OR_NO.test(String(statements))) return undefined;
    // A function that it makes or hands on may hold checks, which are read where the helper is called.
    return statements?.flat().some((token) => file.dialect.syntax.closures.marks.has(token)) ? undefined : statements;
  });
  let isBeingWorkedOut = false;
  const resultOf = (args: readonly Tokens[]): Tokens | undefined => {
    const statements = isBeingWorkedOut ? undefined : formula();
    if (!statements) return undefined;
    isBeingWorkedOut = true;
    try {
      const local = namesInCall(helper, args);
      for (const { targets, value } of statements.slice(0, -1).flatMap((each) => assignmentIn(each, file) ?? []))
        local.bind(targets[0] ?? '', local.expand(value));
      return unwrap(local.expand(statements.at(-1) ?? []));
    } finally {
      isBeingWorkedOut = false;
    }
  };
  names.define(name, { ...helper, resultOf });
}
