import { fromAllLanguages } from '../../languages/registry.js';
import type { FlagEffect, OptionMeaning } from '../../languages/tools.js';
import type { ShellCommand } from './read.js';

export type { FlagEffect };

export interface Flag {
  /** Spellings of one option share a name. */
  name: string;
  effect: FlagEffect;
  /** After its `=`, or else the next word. */
  value: string;
  line: number;
}

const OF_ANY_LANGUAGE: OptionMeaning[] = [
  { effect: 'does_not_check', options: '--fix --write --watch --version' },
  { effect: 'narrows', options: '--ignore --exclude --skip --update' },
  { effect: 'tightens', options: '--strict* --fail-under* --coverage' },
  { effect: 'tightens', options: '-Werror*', name: '-W error' },
  { effect: 'sets_floor', options: '--fail-under*' },
];
const MEANINGS = [...OF_ANY_LANGUAGE, ...fromAllLanguages(({ tools }) => tools?.options)];

const OPTIONS = MEANINGS.flatMap(({ options, ...meaning }) =>
  options.split(/\s+/).map((option) => {
    const stem = option.replace('*', '');
    return { ...meaning, stem, isFamily: stem !== option };
  }),
);
/** Tools read more options from variables such as `PYTEST_ADDOPTS` and `RUSTFLAGS`. */
const OPTION_VARIABLE = /(?:FLAGS|OPTS|OPTIONS|ARGS)$/;

function splitOption(word: string): [name: string, value: string | undefined] {
  const equals = word.indexOf('=');
  return equals < 0 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
}

function flagsAmong(words: readonly string[], known: typeof OPTIONS, lineOf: (index: number) => number): Flag[] {
  return words.flatMap((word, index) => {
    const [option, attached] = splitOption(word);
    if (!option.startsWith('-') || attached === 'false') return [];
    const value = attached ?? words[index + 1] ?? '';
    return known
      .filter(
        ({ stem, isFamily, value: wanted = value, valuePrefix = '' }) =>
          (isFamily ? option.startsWith(stem) : option === stem) && value === wanted && value.startsWith(valuePrefix),
      )
      .map(({ effect, name, stem }) => ({
        name: name ?? (effect === 'tightens' ? stem.replace(/\.$/, '') : option),
        effect,
        value,
        line: lineOf(index),
      }));
  });
}

/** The options of a command that bear on how much it checks. */
export function flagsOf({ words, wordLines, assignments, line }: ShellCommand): Flag[] {
  const known = OPTIONS.filter(({ program }) => !program || words.some((word) => word.toLowerCase().includes(program)));
  const inVariables = assignments.flatMap((assignment) => {
    const [name, value = ''] = splitOption(assignment);
    return OPTION_VARIABLE.test(name) ? flagsAmong(value.split(' '), known, () => line) : [];
  });
  return [...inVariables, ...flagsAmong(words, known, (index) => wordLines[index] ?? line)];
}
