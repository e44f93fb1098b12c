import type { ShellCommand } from './read.js';

/** What an option does to a check. */
export type FlagEffect = 'mutes' | 'narrows' | 'tightens' | 'sets_floor' | 'sets_ceiling' | 'does_not_check';

export interface Flag {
  /** Spellings of one option share a name. */
  name: string;
  effect: FlagEffect;
  /** After its `=`, or else the next word. */
  value: string;
  line: number;
}

interface Meaning {
  effect: FlagEffect;
  options: string;
  /** The option has this effect only with a value that starts so. */
  valuePrefix?: string;
  name?: string;
}

/** A final `*` stands for a family, such as `--strict-markers` and `--strict-config`. */
const MEANINGS: Meaning[] = [
  { effect: 'does_not_check', options: '--fix --write --watch --version' },
  {
    effect: 'mutes',
    options: `--exit-zero --no-run --collect-only --listTests --cap-lints -DskipTests -DtestFailureIgnore
      -Dmaven.test.skip* -Dmaven.test.failure.ignore`,
  },
  { effect: 'mutes', options: '--issues-exit-code', valuePrefix: '0', name: '--issues-exit-code=0' },
  { effect: 'mutes', options: '-x --exclude-task', valuePrefix: 'test', name: '-x test' },
  {
    effect: 'narrows',
    options: `--deselect --ignore --ignore-glob --ignore-pattern --testPathIgnorePatterns --testNamePattern
      --test-name-pattern --test-skip-pattern --exclude --skip --grep --invert --passWithNoTests --no-cov --onlyChanged
      --update --updateSnapshot -Dtest -k -run -skip -short`,
  },
  { effect: 'narrows', options: '-m', valuePrefix: 'not' },
  {
    effect: 'tightens',
    options: `--strict* -race --max-warnings --fail-under* --cov-fail-under --check-coverage --coverage --coverage.*
      --forbid-only`,
  },
  { effect: 'tightens', options: '-D --deny', valuePrefix: 'warnings', name: '-D warnings' },
  { effect: 'tightens', options: '-Dwarnings', name: '-D warnings' },
  { effect: 'tightens', options: '-W', valuePrefix: 'error', name: '-W error' },
  { effect: 'tightens', options: '-Werror*', name: '-W error' },
  { effect: 'sets_floor', options: '--fail-under* --cov-fail-under --lines --branches --functions --statements' },
  { effect: 'sets_ceiling', options: '--max-warnings' },
];

const OPTIONS = MEANINGS.flatMap(({ options, ...meaning }) =>
  options.split(/\s+/).map((option) => {
    const stem = option.replace('*', '');
    return { ...meaning, stem, isFamily: stem !== option };
  }),
);
/** Tools read more options from variables such as `PYTEST_ADDOPTS` and `RUSTFLAGS`. */
const OPTION_VARIABLE = /(?:FLAGS|OPTS|OPTIONS|ARGS)$/;
/** `-x` means "stop at the first failure" to pytest, where a folder named `tests` may follow. */
const GRADLE_ONLY = '-x test';

function splitOption(word: string): [name: string, value: string | undefined] {
  const equals = word.indexOf('=');
  return equals < 0 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
}

function flagsAmong(words: readonly string[], lineOf: (index: number) => number): Flag[] {
  return words.flatMap((word, index) => {
    const [option, attached] = splitOption(word);
    if (!option.startsWith('-') || attached === 'false') return [];
    const value = attached ?? words[index + 1] ?? '';
    return OPTIONS.filter(
      ({ stem, isFamily, valuePrefix = '' }) =>
        (isFamily ? option.startsWith(stem) : option === stem) && value.startsWith(valuePrefix),
    ).map(({ effect, name, stem }) => ({
      name: name ?? (effect === 'tightens' ? stem.replace(/\.$/, '') : option),
      effect,
      value,
      line: lineOf(index),
    }));
  });
}

/** The options of a command that bear on how much it checks. */
export function flagsOf({ words, wordLines, assignments, line }: ShellCommand): Flag[] {
  const inVariables = assignments.flatMap((assignment) => {
    const [name, value = ''] = splitOption(assignment);
    return OPTION_VARIABLE.test(name) ? flagsAmong(value.split(' '), () => line) : [];
  });
  const isGradle = words.some((word) => word.toLowerCase().includes('gradle'));
  return [...inVariables, ...flagsAmong(words, (index) => wordLines[index] ?? line)].filter(
    ({ name, value }) => name !== GRADLE_ONLY || (isGradle && value === 'test'),
  );
}
