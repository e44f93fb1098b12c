import { fromAllLanguages } from '../../languages/registry.js';
import { type LinePiece, logicalLines, sliceOfPieces, textOfPieces } from '../../languages/settings/lines.js';
import { entriesOf, memberOf, piecesOf, scalarsOf, textsOf, type Value } from '../../languages/settings/tree.js';
import { baseName, shellWord } from '../../platform/paths.js';
import type { ShellOptions } from '../shell/failures.js';
import { PLAIN_SHELL } from '../shell/read.js';
import { type FlatTree, keyUnder } from './flatten.js';
import { ignoresOutcome, tableOf } from './keys.js';
import type { Script, Task } from './model.js';

const NOT_A_PREFIX = /[^\s@+-]/;
const SCRIPT_TABLES = fromAllLanguages(({ tools }) => tools?.scriptTables);
const OWN_SCRIPT_TABLES = fromAllLanguages(({ tools }) => tools?.ownScriptTables);
const HOOK_PREFIXES = fromAllLanguages(({ tools }) => tools?.scriptHookPrefixes);
const HOOK_TABLES = fromAllLanguages(({ tools }) => tools?.hookTables);
const COMMAND_LISTS = fromAllLanguages(({ tools }) => tools?.commandLists);
const STANDING_OPTIONS = fromAllLanguages(({ tools }) => tools?.standingOptions);

const isHook = (key: string): boolean => HOOK_TABLES.some((table) => key.startsWith(`${table}.`));
const isCommandList = (key: string): boolean => COMMAND_LISTS.some((end) => key.endsWith(end));

/** A line of a recipe or of a list of commands, where a leading `-` ignores a failure and `@` only silences the echo. */
export function commandScript(key: string, pieces: readonly LinePiece[], shell: ShellOptions): Script {
  const text = textOfPieces(pieces);
  const start = Math.max(0, text.search(NOT_A_PREFIX));
  const loss = text.slice(0, start).includes('-') ? 'ignore_prefix' : undefined;
  return { key, condition: '', pieces: sliceOfPieces(pieces, start), shell: { ...shell, loss } };
}

/** Arguments, written as one string or as a list of words. */
export function argumentsIn(value: Value): LinePiece[] {
  if (value.kind === 'table') return [];
  if (value.kind === 'scalar')
    return piecesOf(value).map(({ text, line }) => ({ text: text.replace('\\\n', ' ').replaceAll('\n', ' '), line }));
  return value.items.flatMap((item) =>
    item.kind === 'scalar' ? { text: `${shellWord(item.text)} `, line: item.line } : [],
  );
}

/** Commands, written as lines of text or as a list of lists of words. */
function commandsIn(value: Value): LinePiece[][] {
  if (value.kind === 'table') return [];
  if (value.kind === 'scalar') return logicalLines(piecesOf(value));
  return value.items.flatMap((item) => (item.kind === 'list' ? [argumentsIn(item)] : commandsIn(item)));
}

/** A program's standing options apply to every run, so they are read as one command. */
function standingCommand({ sections }: FlatTree, program: string, optionsKey: string): Script {
  const options = sections.filter(({ key }) => key.endsWith(optionsKey));
  const pieces = [
    { text: `${program} `, line: options[0]?.line ?? 1 },
    ...options.flatMap(({ value }) => argumentsIn(value)),
  ];
  return { key: optionsKey, condition: '', pieces, shell: PLAIN_SHELL, isStanding: true };
}

/** One script, or a list of scripts of which each must pass. */
const scriptsAt = (key: string, value: Value): Script[] =>
  scalarsOf(value).map((text) => ({ key, condition: '', pieces: piecesOf(text), shell: PLAIN_SHELL }));

/** The standing options, the lists of commands and the hooks. */
export function scriptsIn(tree: FlatTree, path: string): Script[] {
  const standing = STANDING_OPTIONS.filter(({ files }) => files.includes(baseName(path)));
  const switches = new Map(
    tree.settings.filter(({ key }) => ignoresOutcome(key)).map((each) => [tableOf(each.key), each]),
  );
  const controlsOf = (key: string): Partial<Script> => {
    const setting = switches.get(tableOf(key));
    const mutedBy = setting?.value.toLowerCase() === 'true' ? setting.spelled.at(-1) : undefined;
    return { mutedBy, controlLines: setting && [setting.line] };
  };
  const scripts = tree.sections.flatMap(({ key, value }): Script[] => {
    if (isCommandList(key))
      return commandsIn(value).map((pieces) => ({ ...commandScript(key, pieces, PLAIN_SHELL), ...controlsOf(key) }));
    return isHook(key) ? scriptsAt(key, value) : [];
  });
  return [...standing.map(({ program, key }) => standingCommand(tree, program, key)), ...scripts];
}

/** The named scripts. */
export function tasksIn(root: Value, path: string): Task[] {
  const own = OWN_SCRIPT_TABLES.filter(({ files }) => files.includes(baseName(path))).map(({ table }) => table);
  return [...SCRIPT_TABLES, ...own].flatMap((table) =>
    entriesOf(memberOf(root, table)).map(({ name, line, value }) => {
      const key = keyUnder(table, name);
      const hooks = own.includes(table) ? [] : HOOK_PREFIXES.map((prefix) => prefix + name);
      const needs = [...hooks, ...textsOf(memberOf(value, 'dependencies'))];
      return { key, line, name, needs, scripts: scriptsAt(key, memberOf(value, 'command') ?? value) };
    }),
  );
}
