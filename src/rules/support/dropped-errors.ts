import type { Node } from 'web-tree-sitter';
import { type ParsedCode, parsedCode } from '../../change/added/code.js';
import { type Added, findAdded, type Sighting, type SightingSearch } from '../../change/added/search.js';
import type { ChangeContent } from '../../change/content.js';
import type { FileChange } from '../../change/file-change.js';
import { qualifiedName, unitAt } from '../../languages/syntax/definitions.js';
import { groupBy, memoizeWeakly } from '../../platform/collections.js';
import { DOES_NOTHING, flagAt, givesReason, quoted, statementsOf } from './added.js';
import type { Finding } from './finding.js';

interface Drop extends Sighting {
  /** All that its handler does, such as `return None`. */
  instead?: string;
  unit: string;
  /** A handler, or the first token of a discard. */
  node: Node;
  hasReason: boolean;
}

/** An `old` function or top level used to show its errors. In a `new` one, a drop is mostly a probe or a cleanup. */
type Age = 'old' | 'new';

const TOP_LEVEL = '';
const RETURN = /^return\b/;

function unitNameAt({ file }: ParsedCode, line: number): string {
  const unit = unitAt(file.definitions(), line);
  return unit ? qualifiedName(unit) : TOP_LEVEL;
}

function handlersIn(code: ParsedCode): Drop[] {
  const { handlers } = code.idioms.errors;
  return code.nodesOf(handlers.map(({ type }) => type)).flatMap((node) => {
    const text = code.compact(node) ?? '';
    const [dropping] = handlers.flatMap(({ type, head, body }) => {
      const opening = type === node.type && head.exec(text);
      if (!opening) return [];
      const statements = statementsOf(text.slice(opening[0].length));
      return DOES_NOTHING.test(statements) || body?.test(statements) ? [statements] : [];
    });
    if (dropping === undefined) return [];
    const line = node.startPosition.row + 1;
    return {
      line,
      kind: 'handler',
      context: `${code.codeOn(line - 1)} ${text}`,
      instead: DOES_NOTHING.test(dropping) ? undefined : dropping,
      unit: unitNameAt(code, line),
      node,
      hasReason: givesReason(code.commentsOn(line - 1, node.endPosition.row + 1)),
    };
  });
}

function discardsIn(code: ParsedCode): Drop[] {
  return (code.idioms.errors.discards ?? [])
    .flatMap((pattern) => code.search(pattern))
    .flatMap(({ index, 0: text }) => {
      const [line, token] = [code.lineAt(index), code.root.descendantForIndex(index, index + 1)];
      if (!token) return [];
      return {
        line,
        kind: 'discard',
        context: code.codeOn(line),
        unit: unitNameAt(code, line),
        node: token,
        hasReason: givesReason(code.commentsOn(line - 1, code.lineAt(index + text.length))),
      };
    });
}

const dropsIn = memoizeWeakly((code: ParsedCode): Drop[] => [...handlersIn(code), ...discardsIn(code)]);
const dropsByUnit = memoizeWeakly((code: ParsedCode) => groupBy(dropsIn(code), ({ unit }) => unit));
const dropCount = (code: ParsedCode, unit: string): number => dropsByUnit(code).get(unit)?.length ?? 0;
const unitsOf = memoizeWeakly(({ file }: ParsedCode) => new Set([TOP_LEVEL, ...file.definitions().map(qualifiedName)]));

const UNEXPLAINED: SightingSearch<Drop> = {
  within: 'product',
  signs: ({ errors }) => [errors.sign],
  margin: 2,
  sightingsIn: (code) => dropsIn(code).filter(({ hasReason }) => !hasReason),
};

/** Whether the value that a handler guards was worked out before, too. That is not known of a discard. */
function guardsOldCode(node: Node, file: FileChange): boolean {
  const guarded = node.parent?.childForFieldName('body')?.namedChildren;
  return (
    guarded?.some(({ text }) =>
      file.before?.text().includes(text.split('=').at(-1)?.replace(RETURN, '').trim() ?? ''),
    ) ?? true
  );
}

/** Undefined where its function dropped errors as often before, and for new code that only tries for a value. */
async function ageOf({ unit, node, file, code }: Added<Drop>): Promise<Age | undefined> {
  const old = file.before && (await parsedCode(file.before));
  const isAttempt = code.idioms.errors.isAttempt?.(node) ?? false;
  if (!old || !unitsOf(old).has(unit)) return isAttempt ? undefined : 'new';
  const isNewAttempt = isAttempt && !guardsOldCode(node, file);
  return dropCount(code, unit) > dropCount(old, unit) && !isNewAttempt ? 'old' : undefined;
}

function messageOf({ instead }: Drop): string {
  const what = instead
    ? `An error is caught here, and all that follows is ${quoted(instead)}`
    : 'An error is dropped here';
  return `${what}. Handle it, or say in a comment why it does not matter.`;
}

export async function droppedErrors({ files }: ChangeContent, age: Age): Promise<Finding[]> {
  const added = await findAdded(files, UNEXPLAINED);
  const ages = await Promise.all(added.map(ageOf));
  return added.filter((_, index) => ages[index] === age).map((each) => flagAt(each, messageOf(each)));
}
