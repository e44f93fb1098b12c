import type { ShellCommand } from './read.js';

/** Tables of variables. The first that has a name decides. */
export type Variables = readonly ReadonlyMap<string, string>[];

/** `$A`, `${A}`, `${A:-default}`, and a workflow's `${{ env.A }}`. */
const REFERENCE = /\$(\w+)|\$\{(\w+)(?::?-([^{}$]*))?\}|\$\{\{ ?env\.(\w+) ?\}\}/g;
/** All of a script's arguments, or what stands in for them. The last form is tox's. */
const ALL_ARGUMENTS = /^(?:\$[@*]|\$\{[@*](?::?-(.*))?\}|\{posargs(?::(.*))?\})$/;
const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
const QUOTES = /["']/g;
const ASSIGNMENT = /^([A-Za-z_]\w*)=/;
/** Variables may name each other without end. Real ones need a few steps, and stay short. */
const MOST_STEPS = 8;
const MOST_LENGTH = 2000;

export const lookUp = (name: string, variables: Variables): string | undefined =>
  variables.find((table) => table.has(name))?.get(name);

export const splitWords = (text: string): string[] =>
  (text.slice(0, MOST_LENGTH).match(WORD) ?? []).map((word) => word.replace(QUOTES, ''));

/** The `NAME=value` words among these. */
export function assignmentsIn(words: readonly string[]): Map<string, string> {
  return new Map(
    words.flatMap((word) => {
      const name = ASSIGNMENT.exec(word)?.[1];
      return name ? [[name, word.slice(name.length + 1)] as const] : [];
    }),
  );
}

/** A variable whose value is not known stays as it is written. */
export function expandText(written: string, variables: Variables): string {
  let text = written;
  for (let step = 0; step < MOST_STEPS && text.includes('$') && text.length <= MOST_LENGTH; step++)
    text = text.replace(REFERENCE, (reference, bare, braced, fallback, inWorkflow) => {
      const value = lookUp(bare ?? braced ?? inWorkflow, variables);
      return ((value || fallback) ?? value ?? reference).slice(0, MOST_LENGTH);
    });
  return text.length > MOST_LENGTH ? written : text;
}

/** The command with what is known of its variables, and of the arguments that its script was given. */
export function expandCommand(command: ShellCommand, variables: Variables, given: readonly string[]): ShellCommand {
  const expanded = command.words.map((word) => {
    const all = ALL_ARGUMENTS.exec(word);
    if (all) return given.length > 0 ? given : splitWords(all[1] ?? all[2] ?? '');
    const text = expandText(word, variables);
    return text === word || command.wholeWords?.has(word) ? [text] : splitWords(text);
  });
  const wordLines = expanded.flatMap((words, index) => words.map(() => command.wordLines[index] ?? command.line));
  return { ...command, words: expanded.flat(), wordLines };
}
