import { LANGUAGES } from '../../languages/registry.js';
import type { TaskCall } from '../../languages/tools.js';
import { baseName } from '../../platform/paths.js';
import { splitOption } from './flags.js';
import { PRE_COMMIT_RUNNERS, programName } from './purposes.js';
import { SHELLS } from './read.js';
import { assignmentsIn } from './variables.js';

export interface RunnerCall extends TaskCall {
  /** They go before the file's own. */
  overrides?: ReadonlyMap<string, string>;
  /** Why no failure of the task fails the command, worded to follow "because of". */
  mutedBy?: string;
}

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
export const JUSTFILES = ['justfile', 'Justfile'];
export const PRE_COMMIT_FILE = '.pre-commit-config.yaml';
/** With one of these, Make runs no recipe or takes none for failed. */
export const MAKE_MUTING_OPTIONS = ['-i', '--ignore-errors', '-n', '--dry-run', '--just-print'];
const MAKE_FOLDER_OPTIONS = ['-C', '--directory'];
const MAKE_FILE_OPTIONS = ['-f', '--file', '--makefile'];
const NUMBER = /^\d+$/;
export const SOURCING = ['.', 'source'];

function makeCalls(written: readonly string[]): RunnerCall[] {
  const words = written.flatMap((word) =>
    word.startsWith('--') ? splitOption(word).flatMap((part) => part ?? []) : word,
  );
  const valueAfter = (options: readonly string[]): string | undefined =>
    words.find((_, index) => options.includes(words[index - 1] ?? ''));
  const [folder, file] = [valueAfter(MAKE_FOLDER_OPTIONS), valueAfter(MAKE_FILE_OPTIONS)];
  const muting = words.find((word) => MAKE_MUTING_OPTIONS.includes(word));
  const call = {
    files: file ? [file] : MAKEFILES,
    folder,
    overrides: assignmentsIn(words),
    mutedBy: muting && `make ${muting}`,
  };
  const isValue = (index: number): boolean =>
    [...MAKE_FOLDER_OPTIONS, ...MAKE_FILE_OPTIONS].includes(words[index - 1] ?? '');
  const goals = words.filter(
    (word, index) => !word.startsWith('-') && !word.includes('=') && !NUMBER.test(word) && !isValue(index),
  );
  return goals.length > 0 ? goals.map((task) => ({ ...call, task })) : [call];
}

/** The tasks that a command asks a runner for. The runner may follow a launcher such as `xvfb-run`. */
export function taskCallsIn(words: readonly string[]): RunnerCall[] {
  const names = words.map(programName);
  const after = (runner: string): string[] => words.slice(names.indexOf(runner) + 1);
  if (names.includes('make')) return makeCalls(after('make'));
  if (names.includes('just')) return [{ files: JUSTFILES, task: after('just')[0] }];
  const hookRunner = names.find((name) => PRE_COMMIT_RUNNERS.includes(name));
  if (hookRunner && after(hookRunner)[0] === 'run') {
    const hook = after(hookRunner)[1];
    return [{ files: [PRE_COMMIT_FILE], task: hook && !hook.startsWith('-') ? hook : '*' }];
  }
  return LANGUAGES.flatMap(({ tools }) => tools?.callsIn?.(words) ?? []);
}

/** The word that may name a shell script of the project, with its arguments. */
export function scriptCallIn(words: readonly string[]): { path: string; arguments: string[] } | undefined {
  const shell = words.findIndex(
    (word, index) => SHELLS.has(baseName(word)) || (index === 0 && SOURCING.includes(word)),
  );
  const at = words.findIndex(
    (word, index) => index > shell && !word.startsWith('-') && (shell >= 0 || word.includes('/')),
  );
  const path = words[at];
  return path === undefined ? undefined : { path, arguments: words.slice(at + 1) };
}
