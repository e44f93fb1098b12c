import type { CodeFunction, ParsedCode } from '../change/added/code.js';
import { findAdded, type Sighting, type SightingSearch } from '../change/added/search.js';
import type { ChangeContent } from '../change/content.js';
import { definitionAt } from '../languages/syntax/definitions.js';
import { DOES_NOTHING, flagAt, quoted, statementsOf, UNFINISHED } from './support/added.js';
import type { Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const NOT_IMPLEMENTED = /\b(not ?(yet )?implemented|unimplemented|todo\b|implement me)/i;
const RETURN = /^return\b ?/;
/** Results that say nothing. */
const FILLER = /^(null|nil|None|undefined|[tT]rue|[fF]alse|0|0\.0|\[\]|\{\}|""|''|Ok\(\(\)\))?$/;
/** In a method, or in the head of its type, these say that a subclass supplies the body. */
const LEFT_TO_SUBCLASSES =
  /[aA]bstract|[sS]ub-?class|overrid(den|e this)|must (be )?implement|overload|\b(ABC|ABCMeta|Protocol|trait)\b/;
const BASE_TYPE = /Base|Interface|Mixin/;
/** Each is looked for in all the source. A change with more adds a framework's base classes. */
const MOST_METHODS = 50;
const SECOND_STATEMENT = /\);./;

interface Method {
  name: string;
  type: string;
}

interface Stub extends Sighting {
  message: string;
  /** For a method that only refuses, as an abstract one does. */
  method?: Method;
}

function isLeftToSubclasses(code: ParsedCode, { span, line }: CodeFunction): boolean {
  const type = definitionAt(code.file.definitions(), line)?.parent;
  const head = type ? code.codeLines().slice(type.start - 1, type.signatureEnd) : [];
  return BASE_TYPE.test(type?.name ?? '') || LEFT_TO_SUBCLASSES.test([...head, code.compact(span)].join('\n'));
}

function lineThatSaysSo(code: ParsedCode, { line, span }: CodeFunction): number {
  const lines = code.file.lines.slice(line - 1, code.lineAt(span.endIndex));
  return (
    line +
    Math.max(
      0,
      lines.findLastIndex((text) => NOT_IMPLEMENTED.test(text) || UNFINISHED.test(text)),
    )
  );
}

function stubsIn(code: ParsedCode): Stub[] {
  const { throwing, placeholder } = code.idioms.stubs;
  const bodies = code.functions().flatMap((each): Stub | [] => {
    const { name, line, body, span } = each;
    const compact = code.compact(body);
    if (compact === undefined) return [];
    const statements = statementsOf(compact);
    const stub = (words: string): Stub => ({
      line: lineThatSaysSo(code, each),
      kind: 'body',
      context: name,
      message: `${quoted(name)} ${words}. Write it, or leave it out.`,
    });
    const computesNothing =
      DOES_NOTHING.test(statements) ||
      statements
        .replace(RETURN, '')
        .split(',')
        .every((result) => FILLER.test(result));
    if (computesNothing && UNFINISHED.test(code.commentsOn(line, code.lineAt(span.endIndex))))
      return stub('computes nothing, and its comment says that it is unfinished');
    if (!throwing.test(statements) || !NOT_IMPLEMENTED.test(statements) || SECOND_STATEMENT.test(statements)) return [];
    if (placeholder && statements.search(placeholder) >= 0) return [];
    if (isLeftToSubclasses(code, each)) return [];
    const type = definitionAt(code.file.definitions(), line)?.parent?.name;
    return { ...stub('only says that it is not implemented'), method: type ? { name, type } : undefined };
  });
  const placeholders = (placeholder ? code.search(placeholder) : []).map(({ index }): Stub => {
    const line = code.lineAt(index);
    const context = definitionAt(code.file.definitions(), line)?.name ?? '';
    return {
      line,
      kind: 'placeholder',
      context,
      message: 'This placeholder fails as soon as it is reached. Write the code that it stands for.',
    };
  });
  return [...bodies, ...placeholders];
}

const STUBS: SightingSearch<Stub> = {
  within: 'product',
  signs: () => [NOT_IMPLEMENTED, UNFINISHED],
  margin: 1,
  sightingsIn: stubsIn,
};

/** Whether a file that knows the method's type gives some other type a method of that name. */
async function isOverridden(method: Method, path: string, { around }: ChangeContent): Promise<boolean> {
  for await (const code of around.mentioning([method.type, method.name], 'source', path)) {
    const namesakes = code.file.definitions().filter(({ name }) => name === method.name);
    // A subclass may have the name of its base, which it then imports under another.
    const isRenamed = code.file.path !== path && code.code.includes(`${method.type} as `);
    if (namesakes.some(({ parent }) => parent && (isRenamed || parent.name !== method.type))) return true;
  }
  return false;
}

async function find(change: ChangeContent): Promise<Finding[]> {
  const findings: Finding[] = [];
  let methods = 0;
  for (const stub of await findAdded(change.files, STUBS)) {
    if (stub.method && (++methods > MOST_METHODS || (await isOverridden(stub.method, stub.file.path, change))))
      continue;
    findings.push(flagAt(stub, stub.message));
  }
  return findings;
}

export const stubAdded = defineRule({
  id: 'stub_added',
  policy: POLICY.reviewable,
  title: 'A stub stands in for code',
  help: 'The change looks more finished than it is. Abstract methods are not reported.',
  example: editing(
    'shop/price.py',
    '',
    `def refund(order):
    raise NotImplementedError
`,
  ),
  checkChange: find,
});
