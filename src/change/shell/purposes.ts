import { type Programs, PURPOSES, type Purpose } from '../../languages/language.js';
import { fromAllLanguages, LANGUAGES } from '../../languages/registry.js';
import { unique } from '../../platform/collections.js';
import { baseName, extensionOf } from '../../platform/paths.js';

export { PURPOSES, type Purpose };

/** What a command is for. */
export interface CommandRole {
  purposes: Purpose[];
  /** It could run checks that we cannot see, as a project's own script can. */
  isOpaque: boolean;
  /** The known program that checks, such as `go vet`, and the index of its last word. Absent where a name is all we go by. */
  tool?: { name: string; index: number };
}

const CHORE: CommandRole = { purposes: [], isOpaque: false };
const UNKNOWN: CommandRole = { purposes: [], isOpaque: true };
const checking = (purpose: Purpose): CommandRole => ({ purposes: [purpose], isOpaque: false });

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));
const byName = (tables: readonly Programs['checks'][]): [string, Purpose][] =>
  PURPOSES.flatMap((purpose) =>
    tables.flatMap((table) => table?.[purpose] ?? []).map((name): [string, Purpose] => [name, purpose]),
  );

/** Each runs the hooks of `.pre-commit-config.yaml`. */
export const PRE_COMMIT_RUNNERS = ['pre-commit', 'prek'];

const OF_ANY_LANGUAGE: Programs = {
  checks: {
    lint: [...PRE_COMMIT_RUNNERS, 'lint-staged'],
    detector: ['slop-advisor', 'git-slop check', 'git-slop find', 'slop check', 'slop find'],
  },
  taskRunners: ['make', 'just'],
  packageManagers: ['apt', 'apt-get', 'brew', ...PRE_COMMIT_RUNNERS],
};
const PROGRAMS = [OF_ANY_LANGUAGE, ...LANGUAGES.flatMap(({ programs }) => programs ?? [])];
const allOf = (key: Exclude<keyof Programs, 'checks'>): Set<string> =>
  new Set(PROGRAMS.flatMap((each) => each[key] ?? []));

const CHECKS = new Map(byName(PROGRAMS.map(({ checks }) => checks)));
/** The checks that need no subcommand. */
const TOOLS = new Map([...CHECKS].filter(([name]) => !name.includes(' ')));
/** Words that say what a task, a script file or an action is for, anywhere in its name. */
const NAME_PARTS = new Map([
  ...byName([
    {
      type: ['typecheck', 'typechecks', 'type-check', 'type-checks', 'check-types', 'typing'],
      lint: ['lint'],
      detector: ['git-slop'],
      coverage: fromAllLanguages(({ tools }) => tools?.coverageTasks),
    },
  ]),
  ...TOOLS,
]);

const TASK_RUNNERS = allOf('taskRunners');
const TEST_RUNNERS = allOf('testRunners');
const TESTING_OPTIONS = fromAllLanguages(({ tools }) => tools?.testingOptions);
const LINTING_OPTIONS = fromAllLanguages(({ tools }) => tools?.lintingOptions);
const BUILD_TOOLS = allOf('buildTools');
const WITH_DEFAULT_GOAL = allOf('withDefaultGoal');
const GOALS_THAT_TEST = setOf('test verify check build install package');
const ONLY_TELLS = setOf('-v -version --version -h --help -T --tasks');
const TASKS_THAT_TEST = setOf('test check');
/** Such a task usually runs several others. */
const UMBRELLA_TASKS = setOf('check verify ci all');

const CHORES = setOf(`: [ [[ test true false exit return break continue set export unset local cd pushd popd echo printf
  cat tee rm mkdir cp mv ls ln touch chmod sleep which type`);
/** Their arguments are data, even one that is spelled like a tool. */
const TAKE_DATA = setOf('git gh grep rg sed awk jq curl wget tar zip unzip diff');
const PACKAGE_MANAGERS = allOf('packageManagers');
const PREPARING_VERBS = setOf('install uninstall add remove i ci sync mod get autoupdate');
/** The word after one of these is no program or task. */
const OPTIONS_WITH_VALUE = setOf(`--filter -F -C --prefix --dir --directory --cwd --workspace --group --only-group
  --with --extra --package --from`);
const SCRIPT_EXTENSIONS = allOf('scriptExtensions');
const SHORT_OPTION = /^-[a-z]/;
const FORMATTING = ['format', 'fmt'];
const NOT_IN_A_WORD = /[^a-z\d]+/;

export const partsOf = (name: string): string[] => name.toLowerCase().split(NOT_IN_A_WORD).filter(Boolean);

/** A variable such as `${GO}` is taken for the program that it is named after. */
export function programName(word: string): string {
  const name = baseName(word);
  if (name.startsWith('$')) return partsOf(name).at(-1) ?? '';
  return ['exe', 'cmd', 'bat'].includes(extensionOf(name)) ? name.slice(0, -4) : (name.split('@')[0] ?? name);
}

/** By the name of a task, a script file or an action. */
function purposeOfName(name: string): Purpose | undefined {
  const joined = `-${partsOf(name).join('-')}-`;
  for (const [part, purpose] of NAME_PARTS) if (joined.includes(`-${part}-`)) return purpose;
  return undefined;
}

/** By the name of a task or a script file, where `test` counts too. */
export function purposeOfTask(name: string): Purpose | undefined {
  const has = (words: readonly string[]): boolean => partsOf(name).some((part) => words.includes(part));
  // Some projects start the name of every check with `test:`.
  const ofTest = has(FORMATTING) ? 'lint' : 'test';
  return purposeOfName(name) ?? (has(['test', 'tests']) ? ofTest : undefined);
}

const OTHER_WORK = setOf(`build compile bundle deploy release publish docs install setup clean rimraf fmt format
  upload download cache coveralls codecov git gh grep sed awk jq curl wget tar find`);

/** Whether the words of a command that we do not know say that it is no check. Its launcher says nothing. */
export const doesOtherWork = (text: string): boolean =>
  purposeOfTask(text) === undefined &&
  partsOf(text).some((part, index) => OTHER_WORK.has(part) && (index > 0 || !PACKAGE_MANAGERS.has(part)));

const FAMILIES = new Map(
  LANGUAGES.flatMap(({ family, programs = {}, tools }) =>
    [
      ...Object.values(programs.checks ?? {}).flat(),
      ...(programs.testRunners ?? []),
      ...(programs.buildTools ?? []),
      ...[...(tools?.testingOptions ?? []), ...(tools?.lintingOptions ?? [])].map(({ program }) => program),
    ].map((name) => [name, family] as const),
  ),
);

/** The family of languages whose files a tool checks, if it keeps to one. */
export const familyOfTool = (name: string): string | undefined => FAMILIES.get(name);

const CHECKERS = new Set([...FAMILIES.keys()].flatMap((name) => name.split(' ', 1)));

/** Whether a program is known to check, at least with some subcommand or option. */
export const isCheckingProgram = (program: string): boolean => CHECKERS.has(program);

/** Its operands are goals or environments, and no paths. */
export const takesTasks = (name: string): boolean => BUILD_TOOLS.has(name) || TEST_RUNNERS.has(name);

function roleOfTasks(runner: string, operands: readonly string[]): CommandRole {
  const runsTests = (task: string): boolean =>
    BUILD_TOOLS.has(runner)
      ? GOALS_THAT_TEST.has(task.split(':').at(-1) ?? '')
      : !task.includes('/') && extensionOf(task) === '' && TASKS_THAT_TEST.has(partsOf(task)[0] ?? '');
  const tasks = operands.filter((operand) => !operand.includes('='));
  const purposesOf = (task: string): Purpose[] | Purpose =>
    // In a list of environments, as `py312,lint`, one whose name says nothing else runs the tests.
    TEST_RUNNERS.has(runner) && task.includes(',')
      ? task.split(',').map((name) => purposeOfName(name) ?? 'test')
      : (purposeOfName(task) ?? (runsTests(task) ? 'test' : []));
  const purposes = unique(tasks.flatMap(purposesOf));
  if (purposes.length === 0) return TEST_RUNNERS.has(runner) ? checking('test') : UNKNOWN;
  return { purposes, isOpaque: TASK_RUNNERS.has(runner) && UMBRELLA_TASKS.has(tasks.at(-1) ?? '') };
}

/** What a runner of tests is asked for. An option that is given again, as in `-e py -e lint`, adds to one list. */
function environmentsAt(places: readonly number[], words: readonly string[]): string[] {
  const option = words[(places[0] ?? 0) - 1] ?? '';
  const tasks = places.map((place) => words[place] ?? '');
  const isList = option.startsWith('-') && places.length > 1 && places.every((place) => words[place - 1] === option);
  // A short option may have its value attached, as in `-elint`. Those after `--` are another program's.
  const own = words.includes('--') ? words.slice(0, words.indexOf('--')) : words;
  const attached = own.flatMap((word) =>
    SHORT_OPTION.test(word) && purposeOfName(word.slice(2)) ? word.slice(2) : [],
  );
  return [...(isList ? [tasks.join(',')] : tasks), ...attached];
}

/** Launchers such as `npx`, `uv run` and `xvfb-run` are endless, so the first word that names a known program decides. */
export function roleOfCommand(words: readonly string[]): CommandRole {
  const places = words.flatMap((word, index) =>
    word.startsWith('-') || word.startsWith('+') || OPTIONS_WITH_VALUE.has(words[index - 1] ?? '') ? [] : index,
  );
  const operands = places.map((place) => words[place] ?? '');
  const by = (role: CommandRole, name: string, index: number): CommandRole => ({
    ...role,
    tool: { name, index: places[index] ?? 0 },
  });
  const names = operands.map(programName);
  const [program] = names;
  if (program === undefined || CHORES.has(program)) return CHORE;
  if (TAKE_DATA.has(program) && names[1] !== 'slop') return UNKNOWN;
  const toldToTest = TESTING_OPTIONS.filter(({ option }) => words.includes(option)).map((each) => each.program);
  let isManaged = false;
  let runner: number | undefined;
  for (const [index, name] of names.entries()) {
    const next = operands[index + 1] ?? '';
    isManaged ||= PACKAGE_MANAGERS.has(name);
    if (isManaged && name !== 'run' && PREPARING_VERBS.has(next)) return CHORE;
    const isStarted = index === 0 || names[index - 1] === 'exec';
    if (WITH_DEFAULT_GOAL.has(name) && isStarted && next === '' && !words.some((word) => ONLY_TELLS.has(word)))
      return by(checking('test'), name, index);
    if (BUILD_TOOLS.has(name) || TEST_RUNNERS.has(name))
      return by(
        roleOfTasks(
          name,
          TEST_RUNNERS.has(name) ? environmentsAt(places.slice(index + 1), words) : operands.slice(index + 1),
        ),
        name,
        index,
      );
    const [alone, withVerb] = [TOOLS.get(name), CHECKS.get(`${name} ${next}`)];
    if (alone) return by(checking(alone), name, index);
    if (withVerb) return by(checking(withVerb), `${name} ${next}`, index + 1);
    if (toldToTest.includes(name)) return by(checking('test'), name, index);
    if (LINTING_OPTIONS.some((each) => each.program === name && words.includes(each.option)))
      return by(checking('lint'), name, index);
    if (TASK_RUNNERS.has(name)) runner ??= index;
  }
  if (runner !== undefined) return roleOfTasks(names[runner] ?? '', operands.slice(runner + 1));
  const script = names.slice(0, 2).find((name) => SCRIPT_EXTENSIONS.has(extensionOf(name))) ?? program;
  const purpose = purposeOfName(script) ?? (names[1] === 'lint' ? 'lint' : undefined);
  return purpose ? checking(purpose) : UNKNOWN;
}

/** `name` is an action's `owner/repository`. */
export function roleOfAction(name: string): CommandRole {
  if (name.startsWith('actions/')) return CHORE;
  const purpose = purposeOfName(name);
  if (purpose && partsOf(name).includes('setup')) return CHORE;
  return purpose ? checking(purpose) : UNKNOWN;
}
