import { fromAllLanguages } from '../../languages/registry.js';
import type { FlagEffect, OptionMeaning } from '../../languages/tools.js';
import type { ShellCommand } from './read.js';
import { lookUp, splitWords, type Variables } from './variables.js';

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
  { effect: 'does_not_check', options: '--write --watch --version --help' },
  { effect: 'filters', options: '--ignore --exclude --skip' },
  { effect: 'filters', options: 'SKIP', program: 'pre-commit prek' },
  {
    effect: 'rewrites',
    options: '--update --update-snapshots UPDATE_SNAPSHOTS UPDATE_SNAPSHOT UPDATE_SNAPS UPDATE_GOLDEN',
  },
  { effect: 'configures', options: '--config' },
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
const OPTION_VARIABLES = fromAllLanguages(({ tools }) => tools?.optionVariables);
const FINAL_DOT = /\.$/;
const SWITCHED_OFF = ['', '0', 'false', 'no', 'none'];

export function splitOption(word: string): [name: string, value: string | undefined] {
  const equals = word.indexOf('=');
  return equals < 0 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
}

function flagsAmong(words: readonly string[], known: typeof OPTIONS, lineOf: (index: number) => number): Flag[] {
  return words.flatMap((word, index) => {
    const [option, attached] = splitOption(word);
    if (attached === 'false') return [];
    const value = attached ?? words[index + 1] ?? '';
    const meanings = known.filter(
      ({ stem, isFamily, value: wanted = value, valuePrefix = '', valuePattern }) =>
        (isFamily ? option.startsWith(stem) : option === stem) &&
        value === wanted &&
        value.startsWith(valuePrefix) &&
        (valuePattern?.test(value) ?? true),
    );
    // What an option means to one program goes before what it means to most.
    const particular = meanings.filter(({ program }) => program);
    return (particular.length > 0 ? particular : meanings)
      .filter(({ effect }) => effect !== 'rewrites' || !SWITCHED_OFF.includes(attached ?? 'on'))
      .map(({ effect, name, stem }) => ({
        name: name ?? (effect === 'tightens' ? stem.replace(FINAL_DOT, '') : option),
        effect,
        value,
        line: lineOf(index),
      }));
  });
}

/** The options of a command that bear on how much it checks. `start` is the index of the word that names the check. */
export function flagsOf({ words, wordLines, line }: ShellCommand, variables: Variables = [], start = 0): Flag[] {
  const lowerCase = words.map((word) => word.toLowerCase());
  const runs = (programs: string): boolean =>
    programs.split(' ').some((program) => lowerCase.some((word) => word.includes(program)));
  const known = OPTIONS.filter(({ program }) => !program || runs(program));
  const fromEnvironment = [
    ...OPTION_VARIABLES.flatMap(({ program, name }) =>
      runs(program) ? splitWords(lookUp(name, variables) ?? '') : [],
    ),
    ...known.flatMap(({ stem }) => {
      const value = stem.startsWith('-') ? undefined : lookUp(stem, variables);
      return value === undefined ? [] : `${stem}=${value}`;
    }),
  ];
  // A launcher's short options, as in `python -m pytest`, mean something else than those of the check.
  const own = words.map((word, index) => (index >= start || word.startsWith('--') ? word : ''));
  return [
    ...flagsAmong(fromEnvironment, known, () => line),
    ...flagsAmong(own, known, (index) => wordLines[index] ?? line),
  ];
}
