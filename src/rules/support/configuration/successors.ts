import type { ConfigurationChange } from '../../../change/settings/changed.js';
import { pathFrom } from '../../../change/settings/checkout.js';
import { pipelineOf } from '../../../change/settings/entries.js';
import { keyUnder } from '../../../change/settings/flatten.js';
import { runsOf } from '../../../change/settings/follow.js';
import { isConfiguration } from '../../../change/settings/formats.js';
import { keysFor } from '../../../change/settings/keys.js';
import type { CheckRun, Setting } from '../../../change/settings/model.js';
import { partsOf, programName, roleOfCommand, takesTasks } from '../../../change/shell/purposes.js';
import { SHELLS } from '../../../change/shell/read.js';
import { fromAllLanguages } from '../../../languages/registry.js';
import { memoizeWeakly } from '../../../platform/collections.js';
import { baseName, extensionOf, folderOf, isWithin } from '../../../platform/paths.js';
import { areaOf } from '../../../repository/areas.js';
import { addedLinesOf } from './added-lines.js';
import { type ChangedCheck, canFail, commandOf } from './changed-checks.js';
import { gainsOf, valuesOf } from './changed-settings.js';
import { isLayoutRule } from './rule-lists.js';
import { asksForAsMuch, asThorough, isCoveredBy, scopeOf } from './scope.js';
import { governs, toolOf } from './tool-changes.js';

// A check is removed only if nothing after the change does its job.

const COMMAND_KEY = /^(?:- )?["']?(?:run|command|cmd|script|entry)["']?\s*[:=](.*)/;
const WORD = /[^\s"',]+/g;
const LIST_MARK = /^- /;
const QUOTED_COMMAND = /["'`]([^"'`]{1,200} -[^"'`]{1,200})["'`]/;
const SETTINGS_IN_CODE = /\.config\.\w+$/;
/** They and the interpreters start any program, and so say nothing about which one runs. */
const LAUNCHERS = ['npx', 'run', 'exec', ...SHELLS, ...fromAllLanguages(({ tools }) => tools?.interpreters)];
const DEFAULT_TASK_LISTS = fromAllLanguages(({ tools }) => tools?.defaultTaskLists);
const selectsRules = keysFor('selectsRules');
const DATA_FORMATS = ['yml', 'yaml', 'toml', 'json'];

const isData = (path: string): boolean => DATA_FORMATS.includes(extensionOf(path));

/** The words from a check's program on, without its launcher. */
const callIn = (words: readonly string[]): string => words.slice(roleOfCommand(words).tool?.index ?? 0).join(' ');

/** The commands that the change writes into settings whose tasks we cannot follow. */
const unfollowedCommands = memoizeWeakly(({ changes, files }: ConfigurationChange) => {
  const followed = new Set(files.map(({ change }) => change));
  return changes
    .filter((file) => !followed.has(file) && (isData(file.path) || SETTINGS_IN_CODE.test(file.path)))
    .flatMap((file) =>
      addedLinesOf(file).flatMap(({ text }) => {
        const words = (isData(file.path) ? COMMAND_KEY : QUOTED_COMMAND).exec(text)?.[1]?.match(WORD) ?? [];
        const { tool } = roleOfCommand(words);
        return tool ? { path: file.path, tool: tool.name, call: isData(file.path) ? callIn(words) : undefined } : [];
      }),
    );
});

const wordsOfEditedSettings = memoizeWeakly(
  ({ files }: ConfigurationChange) => new Set(files.flatMap(({ change }) => partsOf(change.after?.text() ?? ''))),
);

/** A runner's settings are named after it, so they count only if the edited settings name that runner, or its job. */
function mayBeRun(change: ConfigurationChange, { entry }: ChangedCheck, path: string): boolean {
  if (areaOf(path) === 'workflows') return !path.startsWith('.github/');
  const [runner = ''] = partsOf(baseName(path));
  return wordsOfEditedSettings(change).has(runner) || (entry.standing === 'hook' && runner.includes('hook'));
}

const unfollowedRunsOf = (change: ConfigurationChange, changed: ChangedCheck) =>
  unfollowedCommands(change).filter(
    ({ path, tool }) =>
      tool === changed.old.tool && governs(path, changed.old.folder) && mayBeRun(change, changed, path),
  );

/** Whether one of those commands runs the old check's program. */
export const hasUnfollowedRun = (change: ConfigurationChange, changed: ChangedCheck): boolean =>
  unfollowedRunsOf(change, changed).length > 0;

/** Whether one of them is the old command, in a place that counts as much. */
const movesUnfollowed = (change: ConfigurationChange, changed: ChangedCheck): boolean =>
  unfollowedRunsOf(change, changed).some(
    ({ path, call }) =>
      call === callIn(changed.old.words) && (changed.entry.standing !== 'pipeline' || areaOf(path) === 'workflows'),
  );

/** The tools that the change gives more rules, other than of layout. */
const toolsGainingRules = memoizeWeakly(
  ({ files }: ConfigurationChange) =>
    new Set(
      files.flatMap((file) =>
        gainsOf(file).flatMap(({ key, value }) =>
          selectsRules(key) && !isLayoutRule(value) ? toolOf(file.path, key) : [],
        ),
      ),
    ),
);

/** Whether another linter or type checker gains rules beside the old one, or is brought in for one that CI did not run. */
export function mayPassToOtherTool(change: ConfigurationChange, { entry, old, others, latter }: ChangedCheck): boolean {
  const isNew = (check: CheckRun): boolean => entry.standing !== 'pipeline' && latter.includes(check);
  const rivals = others.filter(({ tool, knownBy }) => knownBy === 'program' && tool !== old.tool);
  return old.purpose !== 'test' && rivals.some((check) => isNew(check) || toolsGainingRules(change).has(check.tool));
}

/** The tasks, such as tox's environments, that a runner takes when it is given none. */
export const defaultTasksIn = (settings: readonly Setting[]): string[] =>
  valuesOf(settings.filter(({ key }) => DEFAULT_TASK_LISTS.some((end) => key.endsWith(end))));

/** Whether the task that the old command asked for joins those, and the runner is still started beside it. */
export const joinsDefaultTasks = ({ files }: ConfigurationChange, { old, successor }: ChangedCheck): boolean =>
  takesTasks(old.tool) &&
  (successor?.checks ?? []).some((check) => canFail(check) && programName(check.words.at(-1) ?? '') === old.tool) &&
  files.some((file) => defaultTasksIn(gainsOf(file)).some((name) => old.words.includes(name)));

/** The commands of the CI services whose settings we do not read. */
const unreadCommands = memoizeWeakly((checkout: ConfigurationChange['checkout']) => {
  const isUnread = (path: string): boolean =>
    areaOf(path) === 'workflows' && isData(path) && !path.startsWith('.github/') && !isConfiguration(path);
  const lines = [...checkout.paths()].filter(isUnread).flatMap((path) => checkout.file(path)?.lines ?? []);
  const commandOn = (line: string): string => COMMAND_KEY.exec(line)?.[1] ?? line.replace(LIST_MARK, '');
  return new Set(lines.map((line) => commandOn(line.trim()).match(WORD)?.join(' ')));
});

/** Whether that service still runs is not known. */
export const isInUnreadPipeline = ({ checkout }: ConfigurationChange, { old }: ChangedCheck): boolean =>
  old.key.startsWith('jobs.') && unreadCommands(checkout).has(old.quoted.join(' '));

/** The checks in the tables of commands, such as tox's environments, that the pipeline asks for by name. */
const checksAskedFor = memoizeWeakly(async (checkout: ConfigurationChange['checkout']): Promise<CheckRun[]> => {
  const callers = (await pipelineOf(checkout))
    .flatMap(({ checks }) => checks)
    .filter((check) => takesTasks(check.tool) && canFail(check) && check.condition === '');
  const names = new Set(
    callers.flatMap(({ words }) => words.flatMap((word) => word.split(','))).map((name) => partsOf(name).join('')),
  );
  const found: CheckRun[] = [];
  for (const path of [...checkout.paths()].filter((each) => folderOf(each) === '.' && isConfiguration(each))) {
    const outline = names.size > 0 ? await checkout.outline(path) : undefined;
    const scripts = outline?.scripts.filter(
      ({ key }) => key.endsWith('.commands') && names.has(key.split('.').at(-2) ?? ''),
    );
    if (outline && scripts?.length)
      found.push(...(await runsOf({ path, outline: { ...outline, scripts }, folder: '.' }, checkout)).checks);
  }
  return found.filter(canFail);
});

const programOf = ({ knownBy, tool, words }: CheckRun): string =>
  knownBy === 'program' ? tool : (words.find((word) => !LAUNCHERS.includes(word)) ?? '');

/** Whether the words after the program, at `at`, gain the name of a single file or folder. */
function namesFewerFiles(
  { hasEverHad }: ConfigurationChange,
  old: CheckRun,
  { words, folder }: CheckRun,
  at: number,
): boolean {
  return words.slice(at + 1).some((word) => !old.words.includes(word) && hasEverHad(pathFrom(folder, word)));
}

/** Whether a new check has the old one's job, with no sign of doing less of it. */
async function standsIn(change: ConfigurationChange, { file, old }: ChangedCheck, check: CheckRun): Promise<boolean> {
  if (!asksForAsMuch(old, check) || !isWithin(check.folder, old.folder)) return false;
  // A command that we do not know must run the old program, or a package that the change brings in.
  if (check.knownBy === 'place') {
    const [was, is] = [programOf(old), programOf(check)];
    const isNewPackage = gainsOf(file).some(({ key }) => key.endsWith(keyUnder('dependencies', is)));
    if (isNewPackage && is !== was) return true;
    const at = check.words.findIndex((word) => word.split('/').includes(was));
    // An unknown program may be a launcher itself, so its first operand must stay too, unless that is a glob.
    const verb = old.knownBy === 'program' ? undefined : old.words[old.words.indexOf(was) + 1];
    if (verb && !verb.includes('*') && !check.words.some((word) => word.endsWith(verb))) return false;
    return at >= 0 && !namesFewerFiles(change, old, check, at);
  }
  // No two tools look at quite the same files, so only paths that the new one is given can show a loss.
  return check.tool !== old.tool && (await scopeOf(change, check, 'after')).basis === 'assumed';
}

export async function hasSuccessor(change: ConfigurationChange, changed: ChangedCheck): Promise<boolean> {
  const { file, old, fresh, entry, successor } = changed;
  if (movesUnfollowed(change, changed)) return true;
  // It was taken for the check because it came last, and now another command does.
  if (old.knownBy === 'place' && successor?.opaqueSteps.some(({ text, isSure }) => isSure && text === old.text))
    return true;
  for (const check of fresh) if (await standsIn(change, changed, check)) return true;
  // A task's new name may suggest another purpose for the same command.
  const entries = successor ? [successor] : file.after.entries.filter(({ standing }) => standing !== 'optional');
  const isRenamed = (check: CheckRun): boolean =>
    check.purpose !== old.purpose && canFail(check) && commandOf(check) === commandOf(old);
  if (old.knownBy === 'place' && entries.some(({ checks }) => checks.some(isRenamed))) return true;
  // Its purpose was only a guess from a name, and a known check now stands in its place.
  const isNewInPlace = ({ origin, knownBy, text }: CheckRun): boolean =>
    origin.path === old.origin.path &&
    origin.key === old.origin.key &&
    !origin.key.startsWith('jobs.') &&
    knownBy === 'program' &&
    !entry.checks.some((check) => check.text === text);
  const inPlace = successor?.checks.filter((check) => isNewInPlace(check) && canFail(check)) ?? [];
  if (old.knownBy === 'place' && asThorough(old, inPlace).length > 0) return true;
  const asked = (await checksAskedFor(change.checkout)).filter(({ tool }) => tool === old.tool);
  const wasAsked =
    asked.length > 0 && (await checksAskedFor(change.checkoutBefore)).some(({ tool }) => tool === old.tool);
  return isCoveredBy(change, old, asThorough(old, wasAsked ? fresh : [...fresh, ...asked]));
}
