import { shellWord } from '../../platform/paths.js';
import type { ShellOptions } from '../shell/failures.js';
import { logicalLines, type Piece } from '../shell/lines.js';
import { PLAIN_SHELL } from '../shell/read.js';
import type { Script } from './model.js';
import { type FlatTree, piecesOf, type Value } from './tree.js';

const CHECKING_SCRIPTS = new Set(['test', 'lint', 'check', 'typecheck', 'types', 'coverage', 'ci', 'verify']);
const NOT_CHECKING = ['watch', 'fix', 'update'];
const NOT_A_PREFIX = /[^\s@+-]/;

/** A line of Make, just or tox, where a leading `-` ignores a failure and `@` only silences the echo. */
export function commandScript(key: string, pieces: readonly Piece[], shell: ShellOptions): Script {
  const [first = { text: '', line: 1 }, ...rest] = pieces;
  const start = Math.max(0, first.text.search(NOT_A_PREFIX));
  const loss = first.text.slice(0, start).includes('-') ? 'ignore_prefix' : undefined;
  const command = [{ ...first, text: first.text.slice(start) }, ...rest];
  return { key, condition: '', pieces: command, shell: { ...shell, loss } };
}

function isCheckingScript(key: string): boolean {
  const [section, name = ''] = key.split('.');
  return section === 'scripts' && CHECKING_SCRIPTS.has(name) && !NOT_CHECKING.some((word) => key.includes(word));
}

/** Arguments, written as one string or as a list of words. */
function argumentsIn(value: Value): Piece[] {
  if (value.kind === 'table') return [];
  if (value.kind === 'scalar')
    return piecesOf(value).map(({ text, line }) => ({ text: text.replace('\\\n', ' ').replaceAll('\n', ' '), line }));
  return value.items.flatMap((item) =>
    item.kind === 'scalar' ? { text: `${shellWord(item.text)} `, line: item.line } : [],
  );
}

/** tox takes lines of text, or a list of lists of words. */
function commandsIn(value: Value): Piece[][] {
  if (value.kind === 'table') return [];
  if (value.kind === 'scalar') return logicalLines(piecesOf(value));
  return value.items.flatMap((item) => (item.kind === 'list' ? [argumentsIn(item)] : commandsIn(item)));
}

/** pytest's standing options apply to every run, so they are read as one command. */
function standingPytest({ settings, sections }: FlatTree): Script[] {
  const options = sections.filter(({ key }) => key.endsWith('addopts'));
  const isConfigured = settings.find(({ key }) => key.includes('pytest'));
  if (!isConfigured) return [];
  const { key, line } = options[0] ?? isConfigured;
  const pieces = [{ text: 'pytest ', line }, ...options.flatMap(({ value }) => argumentsIn(value))];
  return [{ key, condition: '', pieces, shell: PLAIN_SHELL }];
}

/** The package scripts that check, tox's commands, and pytest's standing options. */
export function scriptsIn(tree: FlatTree): Script[] {
  const scripts = tree.sections.flatMap(({ key, value }): Script[] => {
    if (key.endsWith('commands')) return commandsIn(value).map((pieces) => commandScript(key, pieces, PLAIN_SHELL));
    if (value.kind !== 'scalar' || !isCheckingScript(key)) return [];
    return [{ key, condition: '', pieces: piecesOf(value), shell: PLAIN_SHELL }];
  });
  return [...standingPytest(tree), ...scripts];
}
