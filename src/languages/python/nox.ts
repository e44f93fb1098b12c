import type { Node } from 'web-tree-sitter';
import { shellWord } from '../../platform/paths.js';
import type { CodeFile } from '../code-file.js';
import { lineOf, soundTree } from '../settings/syntax.js';
import { list, type Scalar, scalar, table, type Value } from '../settings/tree.js';
import { loadGrammars } from '../syntax/parser.js';

/** It stands for an argument that is computed. */
const UNKNOWN = '$UNKNOWN';

function wordOf(argument: Node): string {
  const parts = argument.namedChildren.slice(1, -1);
  const isPlain = argument.type === 'string' && parts.every(({ type }) => type === 'string_content');
  return isPlain ? shellWord(parts.map(({ text }) => text).join('')) : UNKNOWN;
}

/** `session.run(...)` as its command, and `notify` or a call of another function of the file as a request for that session. */
function commandOf(call: Node, functions: ReadonlySet<string>): Scalar[] {
  const callee = call.childForFieldName('function');
  if (callee && functions.has(callee.text)) return [scalar(`nox -s ${callee.text}`, lineOf(call))];
  const method = callee?.childForFieldName('attribute')?.text;
  const all = call.childForFieldName('arguments')?.namedChildren ?? [];
  if (method === 'notify' && all[0]) return [scalar(`nox -s ${wordOf(all[0])}`, lineOf(call))];
  if (method !== 'run' || callee?.text === 'subprocess.run') return [];
  const words = all.filter(({ type }) => type !== 'keyword_argument' && type !== 'comment').map(wordOf);
  const codes = all.find((each) => each.childForFieldName('name')?.text === 'success_codes');
  const mayFail = codes?.descendantsOfType('integer').some(({ text }) => text === '1');
  return [scalar(words.join(' ') + (mayFail ? ' || true' : ''), lineOf(call))];
}

/** The functions of a `noxfile.py`, as named scripts. Nothing is run. */
export async function readSessions(file: CodeFile): Promise<Value> {
  await loadGrammars([file.path]);
  const functions = soundTree(file.syntax())
    .namedChildren.map((node) => node.childForFieldName('definition') ?? node)
    .filter(({ type }) => type === 'function_definition')
    .map((node) => ({ node, name: node.childForFieldName('name')?.text ?? '' }));
  const names = new Set(functions.map(({ name }) => name));
  const sessions = functions.map(({ node, name }) => ({
    name,
    line: lineOf(node),
    value: list(node.descendantsOfType('call').flatMap((call) => commandOf(call, names))),
  }));
  return table([{ name: 'sessions', line: 1, value: table(sessions) }]);
}
