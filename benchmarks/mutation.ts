import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, posix, resolve } from 'node:path';
import type { Context } from '../src/context/schema.js';
import { kindOfPath } from '../src/languages/kind.js';
import { holdsTests } from '../src/languages/test-forms.js';
import { chunks, sum } from '../src/platform/collections.js';
import { folderOf, isWithin } from '../src/platform/paths.js';
import { flags, git, lines, mustRun, OURS, percent, positionals, report, run, scratch, shareOf } from './harness.js';
import { MARK, type Mutant, pickMutant } from './mutation/mutants.js';

// Whether the command that we tell a reviewer to run notices a broken function, where the whole suite does.
// Usage: mutation.ts [--commits N] [--cache FILE] [--verbose] (REPOSITORY SET-UP SUITE)...
// SET-UP and SUITE are shell commands. SET-UP runs once in a clone. Tests run with a loopback network only, which
// takes Linux and the right to call `unshare -n`. The cache keeps what the whole suite did.

const COMMITS = Number(flags.commits ?? 10);
const MOST_COMMITS_TRIED = 400;
const QUOTES_AND_SUBSHELL = /['()]/g;
const OFFLINE = ['unshare', '-n', 'sh', '-c', 'ip link set lo up && exec timeout 600 sh -c "$0"'];

type SuiteOutcome = 'fails_already' | 'notices' | 'misses';

interface Trial {
  suiteNotices: boolean;
  oursNotices: boolean;
  /** Of the suite's test files. */
  share: number;
}

const cache: Record<string, SuiteOutcome> =
  flags.cache && existsSync(flags.cache) ? JSON.parse(readFileSync(flags.cache, 'utf8')) : {};

function runTests(directory: string, command: string, mutant?: Mutant): { passes: boolean; output: string } {
  if (mutant) writeFileSync(join(directory, mutant.path), mutant.text);
  const { status, stdout, stderr } = run(directory, [...OFFLINE, command], { CI: '1', PYTHONDONTWRITEBYTECODE: '1' });
  git(directory, 'checkout', '--quiet', '--', '.');
  return { passes: status === 0, output: stdout + stderr };
}

function suiteOutcome(directory: string, suite: string, commit: string, mutant: Mutant): SuiteOutcome {
  const measure = (): SuiteOutcome => {
    if (!runTests(directory, suite).passes) return 'fails_already';
    return runTests(directory, suite, mutant).passes ? 'misses' : 'notices';
  };
  const key = `${commit} ${mutant.path}:${mutant.line} ${suite}`;
  cache[key] ??= measure();
  if (flags.cache) writeFileSync(flags.cache, JSON.stringify(cache, null, 1));
  return cache[key];
}

function ourCommands(directory: string): string[] {
  const args = ['advise', '--changed', '--base', 'HEAD^', '--ephemeral', '--context-only'];
  return (JSON.parse(mustRun(directory, [...OURS, ...args])) as Context).reference_index.verification;
}

/** A command that fails for a reason of its own has noticed nothing. */
function notices(directory: string, command: string, mutant: Mutant): boolean {
  const { passes, output } = runTests(directory, command, mutant);
  return !passes && (output.includes(MARK) || runTests(directory, command).passes);
}

/** Read from the command's arguments. One that names no test runs all of those in its folder. */
function testsRunBy(command: string, tests: readonly string[]): string[] {
  const words = command.replace(QUOTES_AND_SUBSHELL, '').split(' ');
  const folder = words[0] === 'cd' ? (words.splice(0, 3)[1] ?? '.') : '.';
  const isGo = words[0] === 'go';
  // `test` is the verb of `go test` and `npm test`.
  const named = words.slice(words[1] === 'test' ? 2 : 1).flatMap((word) => {
    const path = posix.join(folder, word.replace('...', '.'));
    return tests.filter((test) => (isGo && !word.endsWith('...') ? folderOf(test) === path : isWithin(path, test)));
  });
  return named.length > 0 ? named : tests.filter((test) => isWithin(folder, test));
}

function shareRun(directory: string, commands: readonly string[]): number {
  const tests = lines(git(directory, 'ls-files')).filter(
    (path) => kindOfPath(path) === 'test' && holdsTests(path, readFileSync(join(directory, path), 'utf8')),
  );
  return new Set(commands.flatMap((command) => testsRunBy(command, tests))).size / tests.length;
}

/** The newest commits that change a function and whose suite passes. */
async function trialsOf(source: string, setUp: string, suite: string): Promise<Trial[]> {
  const directory = scratch();
  git('.', 'clone', '--quiet', resolve(source), directory);
  mustRun(directory, ['sh', '-c', setUp]);
  const trials: Trial[] = [];
  for (const commit of lines(
    git(directory, 'rev-list', '--min-parents=1', '--no-merges', `-${MOST_COMMITS_TRIED}`, 'HEAD'),
  )) {
    if (trials.length === COMMITS) break;
    git(directory, 'checkout', '--quiet', '--force', '--detach', commit);
    const mutant = await pickMutant(directory, commit);
    const outcome = mutant && suiteOutcome(directory, suite, commit, mutant);
    if (!mutant || outcome === 'fails_already') continue;
    const commands = ourCommands(directory);
    const suiteNotices = outcome === 'notices';
    const oursNotices = suiteNotices && commands.some((command) => notices(directory, command, mutant));
    const trial = { suiteNotices, oursNotices, share: shareRun(directory, commands) };
    trials.push(trial);
    if (flags.verbose)
      console.error(commit.slice(0, 8), `${mutant.path}:${mutant.line}`, JSON.stringify(trial), commands);
  }
  return trials;
}

function row(name: string, trials: readonly Trial[]): (string | number)[] {
  const noticed = trials.filter(({ suiteNotices }) => suiteNotices);
  return [
    name,
    trials.length,
    shareOf(noticed.filter(({ oursNotices }) => oursNotices).length, noticed.length, name === 'All'),
    percent(sum(trials.map(({ share }) => share)), trials.length),
    trials.filter(({ share }) => share === 1).length,
  ];
}

if (positionals.length === 0 || positionals.length % 3 !== 0)
  throw new Error('Give a repository, its set-up command and the command of its whole suite, for each repository.');
const measured: [string, Trial[]][] = [];
for (const [source = '', setUp = '', suite = ''] of chunks(positionals, 3))
  measured.push([basename(resolve(source)), await trialsOf(source, setUp, suite)]);
report(
  'A changed function throws',
  ['Repository', 'Commits', 'Ours fails where the suite does', 'Test files run, mean', 'Whole suite'],
  [
    ...measured.map(([name, trials]) => row(name, trials)),
    row(
      'All',
      measured.flatMap(([, trials]) => trials),
    ),
  ],
);
