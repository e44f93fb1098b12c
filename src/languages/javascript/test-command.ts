import { unique } from '../../platform/collections.js';
import { shellWord } from '../../platform/paths.js';
import { commandLine, manifestOf, type ProjectFolder, type TestCommand } from '../project.js';
import { type ScriptStep, stepsOf } from './package-script.js';
import { covers, selection, type TestRun, testRunOf } from './test-runners.js';

const LOCK_OWNERS = {
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
  'package-lock.json': 'npm',
};
const DECLARED_MANAGER = /^(npm|pnpm|yarn|bun)@/;
const TEST_SCRIPTS = ['test', 'test:unit', 'test-unit'];
const STARTS_A_PROGRAM: Record<string, string[]> = { pnpm: ['pnpm', 'exec'], yarn: ['yarn'], bun: ['bunx'] };
/** A script or a program that the tests do not need to have run. */
const OTHER_CHECK = /lint|format|prettier|type-?check|types$|^(check|biome|standard|xo|tsd)\b/i;
/** Vitest has a command of its own for these. */
const BENCHMARK = /\.bench(mark)?\.\w+$/;
const BROWSER_TEST = /@playwright\/test|\bcy\.\w/;

function scriptText(place: ProjectFolder, name: string): string | undefined {
  const value = manifestOf(place, 'package.json').scripts[name];
  return typeof value === 'string' ? value : undefined;
}

function packageManager(place: ProjectFolder): string {
  for (const each of place.upward()) {
    const declared = DECLARED_MANAGER.exec(manifestOf(each, 'package.json').packageManager ?? '')?.[1];
    const owner = declared ?? Object.entries(LOCK_OWNERS).find(([lock]) => each.has(lock))?.[1];
    if (owner) return owner;
  }
  return 'npm';
}

/** `bun test` is Bun's own runner, not the script. */
function runScript(manager: string, name: string): string[] {
  return name === 'test' && manager !== 'bun' ? [manager, 'test'] : [manager, 'run', name];
}

function isOtherCheck({ words, within }: ScriptStep): boolean {
  return words.includes('--noEmit') || [words[0] ?? '', ...within].some((name) => OTHER_CHECK.test(name));
}

function startRunner(manager: string, { step, words }: TestRun, added: readonly string[]): string {
  // An assignment stops being one if its name is quoted.
  const environment = step.environment.map((word) => {
    const value = word.indexOf('=') + 1;
    return word.slice(0, value) + shellWord(word.slice(value));
  });
  const launcher = words[0] === 'node' ? [] : (STARTS_A_PROGRAM[manager] ?? ['npx']);
  return [...environment, commandLine(...launcher, ...words, ...added)].join(' ');
}

/** A run of the script, with the arguments that narrow it. */
interface Narrowed {
  run: TestRun;
  added: string[];
}

/** The runs that may hold these tests. None if a test would be left out, or if a run cannot be narrowed. */
function narrow(runs: readonly TestRun[], place: ProjectFolder, tests: readonly string[]): Narrowed[] {
  const isCovered = (test: string): boolean =>
    runs.some((run) => covers(run, test)) && !BROWSER_TEST.test(place.text(test));
  const narrowed = runs.flatMap((run) => {
    const own = tests.filter((test) => covers(run, test));
    return own.length > 0 ? [{ run, added: selection(run, place, own) }] : [];
  });
  return narrowed.every(({ added }) => added.length > 0) && tests.every(isCovered) ? narrowed : [];
}

function startRunners(manager: string, narrowed: readonly Narrowed[]): string {
  const starts = narrowed.map(({ run }) => {
    const { allowNone } = run.runner;
    return startRunner(
      manager,
      run,
      narrowed.length > 1 && allowNone && !run.words.includes(allowNone) ? [allowNone] : [],
    );
  });
  const lists = narrowed.map(({ added }) => commandLine(...added));
  if (narrowed.length === 1 || unique(lists).length > 1)
    return starts.map((start, index) => `${start} ${lists[index]}`).join(' && ');
  // A list of paths is long, so runs that share one get it from the shell.
  return `(set -- ${lists[0]} && ${starts.map((start) => `${start} "$@"`).join(' && ')})`;
}

/**
 * The script itself takes the files if they end up with its only runner, and nothing else comes with them. Otherwise
 * each runner is started as the script would start it, after the scripts that prepare for it.
 */
function targeted(place: ProjectFolder, manager: string, name: string, tests: readonly string[]): string | undefined {
  const steps = stepsOf((script) => scriptText(place, script), name);
  const runs = steps.flatMap((step) => testRunOf(step, place) ?? []);
  const narrowed = narrow(runs, place, tests);
  const last = narrowed.at(-1);
  if (!last) return undefined;

  const { step, words, paths } = last.run;
  const runSteps = new Set(runs.map((run) => run.step));
  const testScripts = new Set(runs.flatMap((run) => run.step.within));
  const earlier = steps.slice(0, steps.indexOf(step)).filter((each) => !runSteps.has(each));
  const preparing = earlier.filter((each) => !isOtherCheck(each));
  const preparingScripts = preparing.flatMap(({ within }) => within.find((each) => !testScripts.has(each)) ?? []);
  // A step with no script of its own can be run only through the test script.
  const needsTheScript = preparingScripts.length < preparing.length;
  const takesFiles = runs.length === 1 && step === steps.at(-1) && step.within.length === 1 && paths.length === 0;
  const doesNothingElse = earlier.length === preparing.length && words.length === step.words.length;
  if (takesFiles && (doesNothingElse || needsTheScript))
    return commandLine(...runScript(manager, name), ...(manager === 'npm' ? ['--'] : []), ...last.added);
  if (needsTheScript) return undefined;
  const prepare = preparingScripts.map((each) => commandLine(...runScript(manager, each)));
  return [...unique(prepare), startRunners(manager, narrowed)].join(' && ');
}

export const testCommand: TestCommand = (place, tests) => {
  const scripts = TEST_SCRIPTS.map((name) => ({ name, script: scriptText(place, name) }));
  const { name, script = '' } = scripts.find((each) => each.script !== undefined) ?? {};
  if (!name || script.includes('no test specified')) return place.has('deno.json') ? 'deno test' : undefined;
  const manager = packageManager(place);
  const collected = tests.filter((test) => !BENCHMARK.test(test));
  return targeted(place, manager, name, collected) ?? commandLine(...runScript(manager, name));
};
