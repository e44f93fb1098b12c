import type { Node } from 'web-tree-sitter';
import { memoizeWeakly } from '../../../platform/collections.js';
import { declareOpaqueTest, openTest, readSuiteBody, shareMocks, underGuards } from '../../testing/declare.js';
import { bodyOf, closuresIn, parameterNames } from '../../testing/grammar.js';
import { type Marks, worse } from '../../testing/marks.js';
import { skip } from '../../testing/place.js';
import type { ReadingPlace } from '../../testing/scope.js';
import { chainOf, closersOf, literalsOf, splitAt, type Tokens, unquoted, wordsOf } from '../../testing/tokens.js';
import { read } from '../../testing/walk.js';

const SPEC = /^(?<prefix>[FPX])?(?:(?<suite>Describe|Context|When|DescribeTableSubtree)|It|Specify|DescribeTable)$/;
const HOOK = /^(Just|Synchronized)?(Before|After)(Each|All|Suite)$/;
const ENTRY = /^([FPX]?)Entry$/;
const TRUTH = /^(true|false|nil)$/;

const usesGinkgo = memoizeWeakly((all: Tokens) => all.some((token) => token.startsWith('"github.com/onsi/ginkgo')));

const hasDecorator = (args: readonly Tokens[], name: string): boolean =>
  args.some((each) => each.length <= 3 && each.at(-1) === name);

interface Standing {
  isPending: boolean;
  isFocused: boolean;
}

/** A prefix and a decorator say the same: `PIt(...)` is `It(..., Pending, ...)`. */
function standingOf(prefix: string | undefined, args: readonly Tokens[]): Standing {
  return {
    isPending: prefix === 'P' || prefix === 'X' || hasDecorator(args, 'Pending'),
    isFocused: prefix === 'F' || hasDecorator(args, 'Focus'),
  };
}

/** The entries of a table, which may be handed to it in a list. */
function entriesAmong(args: readonly Tokens[], { names }: ReadingPlace): (Standing & { row: string[] })[] {
  const tokens = args.flatMap((each) => (each[0] === 'func' ? [] : names.expand(each, Infinity)));
  const closers = closersOf(tokens);
  return tokens.flatMap((token, index) => {
    const [isEntry, prefix] = (tokens[index + 1] === '(' && ENTRY.exec(token)) || [];
    if (!isEntry) return [];
    const [, ...cells] = splitAt(tokens.slice(index + 2, closers.get(index + 1)), [',']);
    const values = [...literalsOf(cells.flat()), ...cells.flat().filter((each) => TRUTH.test(each))];
    return { ...standingOf(prefix, cells), row: values.length > 0 ? values : wordsOf(cells.flat()) };
  });
}

function marksOf(prefix: string | undefined, isTable: boolean, args: readonly Tokens[], place: ReadingPlace): Marks {
  const inherited = underGuards(place.marks, place);
  const [own, entries] = [standingOf(prefix, args), isTable ? entriesAmong(args, place) : []];
  const rows = entries.flatMap(({ isPending, row }) => (isPending || row.length === 0 ? [] : [row]));
  return {
    ...inherited,
    collection: worse(inherited.collection, own.isPending ? 'skipped' : 'runs'),
    focused: inherited.focused || [own, ...entries].some(({ isFocused }) => isFocused),
    rows: [...inherited.rows, ...rows],
  };
}

/** Reads a container, a spec, a table or a hook. False for any other statement. */
export function readGinkgoCall(node: Node, tokens: Tokens, place: ReadingPlace): boolean {
  // At the top of a file, a call must be the value of a variable.
  const call = tokens[0] === 'var' && tokens[1] === '_' ? tokens.slice(3) : tokens;
  const start = call[1] === '.' ? 2 : 0;
  const [name = '', groups] = [call[start], SPEC.exec(call[start] ?? '')?.groups];
  if (!(groups ?? HOOK.test(name)) || call[start + 1] !== '(' || !usesGinkgo(place.file.tokens.all)) return false;
  const args = chainOf(call.slice(start))[0]?.args ?? [];
  const [closure] = closuresIn(node, tokens, place.file);
  const marks = marksOf(groups?.prefix, name.includes('Table'), args, place);
  const title = groups ? unquoted(args[0]?.join(' ') ?? '') : name;
  if (groups?.suite) readSuiteBody(title, closure && bodyOf(closure), marks, place);
  else if (!closure) declareOpaqueTest({ name: title, node, marks, isHelper: !groups }, args.slice(1).flat(), place);
  else {
    const local = openTest({ name: title, node, marks: { ...marks, isHook: !groups }, isHelper: !groups }, place);
    for (const parameter of parameterNames(closure, place.file)) {
      local.names.bind(parameter, [parameter]);
      local.test?.locals.add(parameter);
    }
    read(bodyOf(closure), local);
    if (!groups) shareMocks(local.test, place);
    if (!groups && local.test?.skipsItself) skip(place, local.test.skipsItself, local.test.conditions.at(-1));
  }
  return true;
}
