import type { Node } from 'web-tree-sitter';
import type { ParsedCode } from '../change/added/code.js';
import { type Added, findAdded, type Sighting, type SightingSearch } from '../change/added/search.js';
import { DOES_NOTHING, flagAt, givesReason, quoted, statementsOf } from './support/added.js';
import { defineRule, editing, POLICY } from './support/rule.js';

interface Drop extends Sighting {
  /** All that its handler does, such as `return None`. */
  instead?: string;
  /** The first line of the code that is only attempted. */
  attempt?: string;
}

const LAST_SEMICOLON = /;$/;

function attemptOf(code: ParsedCode, node: Node | null): string | undefined {
  return node ? code.idioms.errors.attemptAt?.(node)?.text.split('\n', 1)[0] : undefined;
}

/** New code may be meant as an attempt. Old code that becomes one now hides errors that used to show. */
function hidesErrors({ attempt, file }: Added<Drop>): boolean {
  return attempt === undefined || (file.before?.text().includes(attempt.replace(LAST_SEMICOLON, '')) ?? false);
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
    if (givesReason(code.commentsOn(line - 1, node.endPosition.row + 1))) return [];
    const instead = DOES_NOTHING.test(dropping) ? undefined : dropping;
    return {
      line,
      kind: 'handler',
      context: `${code.codeOn(line - 1)} ${text}`,
      instead,
      attempt: attemptOf(code, node),
    };
  });
}

function discardsIn(code: ParsedCode): Drop[] {
  return (code.idioms.errors.discards ?? [])
    .flatMap((pattern) => code.search(pattern))
    .flatMap(({ index, 0: text }) => {
      const line = code.lineAt(index);
      if (givesReason(code.commentsOn(line - 1, code.lineAt(index + text.length)))) return [];
      return {
        line,
        kind: 'discard',
        context: code.codeOn(line),
        attempt: attemptOf(code, code.root.descendantForIndex(index, index + 1)),
      };
    });
}

const SWALLOWED: SightingSearch<Drop> = {
  within: 'product',
  signs: ({ errors }) => [errors.sign],
  margin: 2,
  sightingsIn: (code) => [...handlersIn(code), ...discardsIn(code)],
};

function messageOf({ instead }: Drop): string {
  const what = instead
    ? `An error is caught here, and all that follows is ${quoted(instead)}`
    : 'An error is dropped here';
  return `${what}. Handle it, or say in a comment why it does not matter.`;
}

export const errorSwallowed = defineRule({
  id: 'error_swallowed',
  policy: POLICY.reviewable,
  title: 'An error is dropped without a trace',
  help: 'A fault then shows later, far from its cause. Handle the error, log it or pass it on. A handler whose comment gives a reason is not reported. Nor is new code that only tries for a value, in JavaScript or in a Go function that returns no error.',
  example: editing(
    'shop/orders.py',
    `def close(order):
    save(order)
`,
    `def close(order):
    try:
        save(order)
    except Exception:
        pass
`,
  ),
  checkChange: async ({ files }) =>
    (await findAdded(files, SWALLOWED)).filter(hidesErrors).map((each) => flagAt(each, messageOf(each))),
});
