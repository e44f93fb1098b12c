import { fromAllLanguages } from '../../languages/registry.js';
import { textOfPieces } from '../../languages/settings/lines.js';
import { groupBy, memoizeWeakly, unique } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import { JUSTFILES, MAKEFILES, PRE_COMMIT_FILE } from '../shell/calls.js';
import { partsOf, purposeOfTask } from '../shell/purposes.js';
import { SHELLS } from '../shell/read.js';
import type { CheckoutSide } from './checkout.js';
import { MOST_CALLED_COMMANDS, runsOf, type Start, taskId } from './follow.js';
import { isHookFile, isShellScript, isWorkflow } from './formats.js';
import { GITLAB_FILE } from './gitlab.js';
import type { CheckRun, Legs, Runs, Script, SettingsOutline } from './model.js';

/**
 * Who relies on something that runs. `pipeline`: CI runs it on a change. `hook`: Git does. `customary`: it has a name
 * such as `test`, which people and agents run. `optional`: none of these, though it seems to be about checks.
 */
export type Standing = 'pipeline' | 'hook' | 'customary' | 'optional';

/** A workflow, a task or a script, on one side of a change. */
export interface EntryPoint extends Runs {
  /** A task's name, or nothing for a file that runs as a whole. */
  name: string;
  standing: Standing;
}

export const PULL_REQUEST_TRIGGERS = ['pull_request', 'pull_request_target', 'workflow_call'];
export const CHANGE_TRIGGERS = [...PULL_REQUEST_TRIGGERS, 'push', 'merge_group'];
const TASK_FILES = [...MAKEFILES, ...JUSTFILES, ...fromAllLanguages(({ tools }) => tools?.taskFiles)];
const CHECKING_WORDS = new Set(['test', 'tests', 'lint', 'check', 'typecheck', 'types', 'coverage', 'ci', 'verify']);
/** They add nothing to what a name says, as in `run-tests.sh`. */
const FILLERS = new Set(['run', 'type', ...SHELLS]);
/** A task with one of these in its name is there to change things. */
const NOT_CHECKING = new Set(['watch', 'fix', 'update', 'debug', 'dev', 'bench']);

function standingOfName(name: string): Standing | undefined {
  const parts = partsOf(name).filter((part) => !FILLERS.has(part));
  if (parts.some((part) => NOT_CHECKING.has(part))) return undefined;
  if (!parts.some((part) => CHECKING_WORDS.has(part)) && !purposeOfTask(name)) return undefined;
  return parts.length === 1 && CHECKING_WORDS.has(parts[0] ?? '') ? 'customary' : 'optional';
}

const startsOnChange = (path: string, { triggers }: SettingsOutline): boolean =>
  path === GITLAB_FILE || triggers.some(({ name }) => CHANGE_TRIGGERS.includes(name));

interface PipelineRuns extends Runs {
  /** Filters keep it to some paths or branches. */
  missesChanges: boolean;
  /** It runs before a change is merged. */
  seesProposals: boolean;
}

const missesChanges = ({ triggers }: SettingsOutline): boolean =>
  triggers.length > 0 &&
  triggers.every(
    ({ name, isForOtherBranches, isForSomePaths }) =>
      !CHANGE_TRIGGERS.includes(name) || isForOtherBranches || isForSomePaths,
  );

/** What each of a checkout's CI files runs on a change. */
export const pipelineOf = memoizeWeakly(async (checkout: CheckoutSide): Promise<PipelineRuns[]> => {
  const found: PipelineRuns[] = [];
  for (const path of [GITLAB_FILE, ...[...checkout.paths()].filter(isWorkflow)]) {
    const outline = await checkout.outline(path);
    if (outline && startsOnChange(path, outline))
      found.push({
        ...(await runsOf({ path, outline, folder: '.' }, checkout)),
        missesChanges: missesChanges(outline),
        seesProposals: outline.triggers.some(
          ({ name, isUnfiltered }) => PULL_REQUEST_TRIGGERS.includes(name) || (name === 'push' && isUnfiltered),
        ),
      });
  }
  return found;
});

/** The same for the hooks, and for the customary tasks at the root. */
export const habitsOf = memoizeWeakly(async (checkout: CheckoutSide): Promise<Runs[]> => {
  const found: Runs[] = [];
  for (const path of [...checkout.paths()].filter((each) => isHookFile(each) || TASK_FILES.includes(each))) {
    const outline = await checkout.outline(path);
    if (!outline) continue;
    const tasks = isHookFile(path)
      ? [undefined]
      : outline.tasks.filter(({ name }) => standingOfName(name) === 'customary');
    for (const task of tasks) found.push(await runsOf({ path, outline, folder: '.', task }, checkout));
  }
  return found;
});

/** The checks that CI, the hooks and the customary tasks run. */
export const usualChecksOf = async (checkout: CheckoutSide): Promise<CheckRun[]> =>
  [...(await pipelineOf(checkout)), ...(await habitsOf(checkout))].flatMap(({ checks }) => checks);

async function standingOfCalled(id: string, name: string, checkout: CheckoutSide): Promise<Standing | undefined> {
  const reaches = ({ reached }: Runs): boolean => reached.has(id);
  if ((await pipelineOf(checkout)).some(reaches)) return 'pipeline';
  const byName = standingOfName(name);
  return byName !== 'customary' && (await habitsOf(checkout)).some(reaches) ? 'customary' : byName;
}

async function wholeFile(
  path: string,
  outline: SettingsOutline,
  checkout: CheckoutSide,
): Promise<{ standing?: Standing; folder: string }> {
  if (isWorkflow(path) || path === GITLAB_FILE)
    return { standing: startsOnChange(path, outline) ? 'pipeline' : 'optional', folder: '.' };
  if (isHookFile(path)) return { standing: 'hook', folder: '.' };
  const file = checkout.file(path);
  const isCalled = outline.scripts.some(({ key }) => key.startsWith('jobs.')) || (file && isShellScript(file));
  if (!isCalled) return { standing: 'customary', folder: folderOf(path) };
  return { standing: await standingOfCalled(path, baseName(path), checkout), folder: '.' };
}

/** What a file can be asked to run, as far as anyone relies on it for checks. */
export async function entriesOf(path: string, outline: SettingsOutline, checkout: CheckoutSide): Promise<EntryPoint[]> {
  const entries: EntryPoint[] = [];
  const budget = { commands: MOST_CALLED_COMMANDS };
  const add = async (start: Start, standing: Standing | undefined): Promise<void> => {
    if (standing) entries.push({ name: start.task?.name ?? '', standing, ...(await runsOf(start, checkout, budget)) });
  };
  if (outline.scripts.length + outline.actions.length > 0) {
    const { standing, folder } = await wholeFile(path, outline, checkout);
    await add({ path, outline, folder }, standing);
  }
  for (const task of baseName(path) === PRE_COMMIT_FILE ? [] : outline.tasks)
    await add(
      { path, outline, folder: folderOf(path), task },
      await standingOfCalled(taskId(path, task.name), task.name, checkout),
    );
  return entries;
}

/** The checks of a file's entries, each once however many of them lead to it. */
export function checksIn(entries: readonly EntryPoint[]): CheckRun[] {
  const byPlace = entries.flatMap(({ checks }) => [...groupBy(checks, ({ line, text }) => `${line} ${text}`)]);
  return [...new Map(byPlace).values()].flat();
}

/** Whether two sides of a file run the same. Most edits leave that alone, and then no script has to be parsed. */
export function runTheSame(before: SettingsOutline, after: SettingsOutline): boolean {
  const ofLegs = (legs: Legs | undefined) => legs?.all.map(({ system, values }) => [system, ...values.values()]);
  const describe = ({ scripts, tasks, actions, triggers }: SettingsOutline): string => {
    const ofScript = ({ pieces, condition, restriction, controlLines, variables, legs, ...rest }: Script) => [
      textOfPieces(pieces),
      ofLegs(legs),
      condition !== '',
      rest,
    ];
    const all = [...scripts, ...tasks.flatMap((task) => task.scripts)];
    return JSON.stringify([
      all.map(ofScript),
      unique(all.flatMap(({ variables = [] }) => variables)).map((table) => [...table]),
      tasks.map(({ name, needs }) => [name, needs]),
      actions.map(({ name, condition, mutedBy, legs }) => [name, condition !== '', mutedBy, ofLegs(legs)]),
      triggers.map(({ name, isForOtherBranches }) => [name, isForOtherBranches]),
    ]);
  };
  return describe(before) === describe(after);
}
