import { type LineAt, lineFinder } from '../../languages/settings/lines.js';
import { baseName } from '../../platform/paths.js';
import { type FailureLoss, type ShellOptions, type Trace, traceFailures, withOptions } from './failures.js';
import { type ParsedScript, parseScript } from './parse.js';
import { plainBlock } from './plain.js';
import type { Redirect } from './syntax.js';

export interface ShellCommand extends Trace {
  /** The program and its arguments, unquoted. A bare assignment or redirect has none. */
  words: string[];
  /** The line of each word. */
  wordLines: number[];
  /** The words that stand in double quotes, and so stay whole when a variable is filled in. */
  wholeWords?: ReadonlySet<string>;
  line: number;
  /** The `NAME=value` words before the program. */
  assignments: string[];
  redirects: Redirect[];
}

export interface ShellScript {
  commands: ShellCommand[];
  /** The line of the first part that could not be read. The commands are those that could. */
  faultLine?: number;
}

export interface Invocation extends ShellOptions {
  /** How a failure of the whole script is lost. */
  loss?: FailureLoss;
  /** For a script inside another file. By default its own lines are counted from 1. */
  lineAt?: LineAt;
}

/** As `sh -c` starts. */
export const PLAIN_SHELL: ShellOptions = { errexit: false, pipefail: false };
export const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ksh']);
const SHORT_OPTIONS = /^-[a-zA-Z]+$/;
/** Each level parses its text again, and real scripts have one or two. */
const MOST_INNER_SHELLS = 4;

/** Which word is the script of a `bash -c`, if any is. The shell may follow a launcher such as `sudo`. */
function innerScriptOf(words: readonly string[]): { index: number; options: ShellOptions } | undefined {
  const shell = words.findIndex((word) => SHELLS.has(baseName(word)));
  if (shell < 0 || ['echo', 'printf'].includes(words[0] ?? '')) return undefined;
  const option = words.findIndex((word, index) => index > shell && SHORT_OPTIONS.test(word) && word.includes('c'));
  if (option < 0 || option === words.length - 1) return undefined;
  return { index: option + 1, options: withOptions(PLAIN_SHELL, words.slice(shell, option + 1)) };
}

async function readAtDepth(script: string, invocation: Invocation, depth: number): Promise<ShellScript> {
  const lineAt = invocation.lineAt ?? lineFinder(script);
  const plain = plainBlock(script);
  const { block, faultOffset }: ParsedScript = plain ? { block: plain } : await parseScript(script);
  const commands: ShellCommand[] = [];
  let faultLine = faultOffset === undefined ? undefined : lineAt(faultOffset);
  for (const [unit, trace] of traceFailures(block, invocation, invocation.loss)) {
    const { assignments, redirects } = unit;
    if (unit.words.length + assignments.length + redirects.length === 0) continue;
    const words = unit.words.map(({ text }) => text);
    const wordLines = unit.words.map(({ offset }) => lineAt(offset));
    const line = lineAt(unit.offset);
    const wholeWords = new Set(unit.words.filter(({ offset }) => script[offset] === '"').map(({ text }) => text));
    commands.push({ words, wordLines, wholeWords, line, assignments, redirects, ...trace });
    const inner = innerScriptOf(words);
    if (!inner) continue;
    if (depth === MOST_INNER_SHELLS) {
      faultLine ??= line;
      continue;
    }
    const { text = '', offset = 0 } = unit.words[inner.index] ?? {};
    const read = await readAtDepth(
      text,
      { ...inner.options, loss: trace.loss, lineAt: (at) => lineAt(offset + 1 + at) },
      depth + 1,
    );
    for (const command of read.commands)
      commands.push({
        ...command,
        moves: [...(trace.moves ?? []), ...(command.moves ?? [])],
        isGuarded: trace.isGuarded || command.isGuarded,
      });
    faultLine ??= read.faultLine;
  }
  return { commands, faultLine };
}

/** The simple commands of a script, those in substitutions and in `bash -c` included. Its lines end with LF. */
export function readShell(script: string, invocation: Invocation = PLAIN_SHELL): Promise<ShellScript> {
  return readAtDepth(script, invocation, 0);
}
