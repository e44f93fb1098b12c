import type { TaskCall } from '../tools.js';

export const DENO_FILES = ['deno.json', 'deno.jsonc'];
const PACKAGE_FILES = ['package.json'];
export const taskFiles = [...PACKAGE_FILES, ...DENO_FILES];
const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const RUN_MANY = ['run-s', 'run-p', 'npm-run-all'];
const RUNS_COMMANDS = 'concurrently';
const SHORT_CALL = /^(npm|pnpm|yarn|bun):/;
const RUN_VERBS = ['run', 'run-script'];
/** These are the manager's own, even where a script has the name. */
const BUILT_IN = ['install', 'i', 'ci', 'add', 'exec', 'dlx', 'audit', 'publish', 'pack', 'version'];
const FOLDER_OPTIONS = ['--prefix', '-C', '--dir', '--cwd'];
/** With one of these, the scripts of other packages run. */
const WORKSPACE_OPTIONS = ['-r', '--recursive', '-F', '--filter', '-w', '--workspace', '--workspaces', '-ws'];

const isOption = (word: string): boolean => word.startsWith('-');

/** npm takes every option before a `--` for its own. The others hand on all that follows the script's name. */
function managerCall(manager: string, written: readonly string[]): TaskCall[] {
  const words = written.flatMap((word) => (FOLDER_OPTIONS.includes(word.split('=')[0] ?? '') ? word.split('=') : word));
  const isOperand = (word: string, index: number): boolean =>
    !isOption(word) && !FOLDER_OPTIONS.includes(words[index - 1] ?? '');
  const verbAt = words.findIndex(isOperand);
  const verb = words[verbAt] ?? '';
  if (verbAt < 0 || BUILT_IN.includes(verb) || (manager === 'bun' && verb === 'test')) return [];
  const nameAt = RUN_VERBS.includes(verb)
    ? words.findIndex((word, index) => index > verbAt && isOperand(word, index))
    : verbAt;
  const ownEnd = manager === 'npm' ? [...words, '--'].indexOf('--') : nameAt;
  const own = words.slice(0, ownEnd);
  if (nameAt < 0 || own.some((word) => WORKSPACE_OPTIONS.includes(word.split('=')[0] ?? ''))) return [];
  return [
    {
      files: PACKAGE_FILES,
      folder: own.find((_, index) => FOLDER_OPTIONS.includes(own[index - 1] ?? '')),
      task: verb === 't' ? 'test' : words[nameAt],
      arguments: words.filter(
        (word, index) => index > nameAt && word !== '--' && (index > ownEnd || isOperand(word, index)),
      ),
      isOptional: words.includes('--if-present'),
    },
  ];
}

/** The scripts of `package.json`, or the tasks of `deno.json`, that a command runs. */
export function callsIn(words: readonly string[]): TaskCall[] {
  const [program, verb, name, ...given] = words;
  if (program === 'deno' && verb === 'task' && name && !isOption(name))
    return [{ files: [...DENO_FILES, ...PACKAGE_FILES], task: name, arguments: given }];
  // Each of its operands is a command line of its own, in which `npm:test` is short for `npm run test`.
  if (words.includes(RUNS_COMMANDS))
    return words
      .slice(words.indexOf(RUNS_COMMANDS) + 1)
      .flatMap((command) => callsIn(command.replace(SHORT_CALL, '$1 run ').split(' ')));
  const at = words.findIndex((word) => MANAGERS.includes(word) || RUN_MANY.includes(word));
  const [runner = '', rest] = [words[at], words.slice(at + 1)];
  if (at < 0) return [];
  if (MANAGERS.includes(runner)) return managerCall(runner, rest);
  return rest.filter((word) => !isOption(word)).map((task) => ({ files: PACKAGE_FILES, task }));
}
