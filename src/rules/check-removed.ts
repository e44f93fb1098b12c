import type { ConfigurationChange, ConfigurationFile, ConfigurationSide } from '../change/settings/changed.js';
import { CHANGE_TRIGGERS, PULL_REQUEST_TRIGGERS, pipelineOf } from '../change/settings/entries.js';
import { callsWorkflow, isConfiguration } from '../change/settings/formats.js';
import type { CheckRun, Configuration, OpaqueStep, Task } from '../change/settings/model.js';
import { quoted } from '../change/settings/quoted.js';
import { doesOtherWork, PURPOSES, partsOf, purposeOfTask } from '../change/shell/purposes.js';
import { fromAllLanguages } from '../languages/registry.js';
import { textOfPieces } from '../languages/settings/lines.js';
import { memoizeWeakly } from '../platform/collections.js';
import { baseName, folderOf, inFolder, isWithin } from '../platform/paths.js';
import { shorten } from '../platform/text.js';
import { areaOf } from '../repository/areas.js';
import {
  areRelated,
  type ChangedCheck,
  canFail,
  changedChecks,
  commandOf,
  flagsWith,
} from './support/configuration/changed-checks.js';
import { type CheckLoss, findingsOf, lostCallOf } from './support/configuration/check-findings.js';
import { loosening, positionOfRemoved } from './support/configuration/loosening.js';
import { isRepeatedElsewhere } from './support/configuration/repeats.js';
import { asThorough, isCoveredBy, scopeOf } from './support/configuration/scope.js';
import {
  defaultTasksIn,
  hasSuccessor,
  hasUnfollowedRun,
  isInUnreadPipeline,
  joinsDefaultTasks,
  mayPassToOtherTool,
} from './support/configuration/successors.js';
import type { Certainty, Finding } from './support/finding.js';
import { defineRule, editing, POLICY } from './support/rule.js';

const MOST_QUOTED = 60;
const HOOK_INSTALLERS = fromAllLanguages(({ tools }) => tools?.hookInstallers);
const REPORTS = fromAllLanguages(({ tools }) => tools?.reportsWithoutFloor);
const COMMAND_LISTS = fromAllLanguages(({ tools }) => tools?.commandLists);
const NAMES_OF_ANY_CHECK = ['ci', 'check', 'checks', 'verify'];
const NAMES_OF_WHOLE_PIPELINES = [...NAMES_OF_ANY_CHECK, 'all', 'build', 'main'];
const NAMES_OF_USUAL_TASKS = [...NAMES_OF_ANY_CHECK, ...PURPOSES];

/** With its quotes back, a secret that holds a space is still redacted whole. */
const asWritten = (word: string): string => (word.includes(' ') ? `'${word}'` : word);

/** A variable or a macro may stand for another command in each place. */
const identityOf = ({ key, text }: OpaqueStep): string => (text.startsWith('$') ? `${key} ${text}` : text);

/** A step named `build` only builds, but a whole workflow of that name usually tests too. */
const mayCheck = ({ text }: OpaqueStep): boolean =>
  !doesOtherWork(callsWorkflow(text) ? text.replaceAll('build', '') : text);

/** The new steps of a file that we cannot see into. */
const gainedOpaqueSteps = memoizeWeakly(({ before, after }: ConfigurationFile) => {
  const known = new Set(before.entries.flatMap(({ opaqueSteps }) => opaqueSteps.map(identityOf)));
  const steps = after.entries.flatMap(({ opaqueSteps, standing }) =>
    opaqueSteps.map((step) => ({ ...step, standing })),
  );
  return steps.filter((step) => !known.has(identityOf(step)) && mayCheck(step));
});

/** What the new opaque steps of a file's pipeline are named for. */
const promisesOf = memoizeWeakly((file: ConfigurationFile) => {
  const names = gainedOpaqueSteps(file).flatMap(({ key, text, standing }) =>
    standing === 'pipeline' ? [key, text] : [],
  );
  const isGeneral = (name: string): boolean => partsOf(name).some((part) => NAMES_OF_ANY_CHECK.includes(part));
  return new Set(names.map((name) => purposeOfTask(name) ?? (isGeneral(name) ? 'any' : 'none')));
});
const allPromisesOf = memoizeWeakly(
  ({ files }: ConfigurationChange) => new Set(files.flatMap((file) => [...promisesOf(file)])),
);

/** A formatter that lost the option which made it check. */
const onlyRewrites = (text: string, { purpose, knownBy, tool, words }: CheckRun): boolean =>
  purpose === 'lint' &&
  knownBy === 'program' &&
  text.includes(tool) &&
  text.split(' ').every((word) => words.includes(word));

const placesOf = memoizeWeakly(
  ({ entries }: ConfigurationSide) =>
    new Set(entries.flatMap(({ checks, opaqueSteps }) => [...checks, ...opaqueSteps].map(({ key }) => key))),
);

/** The check's job is gone, and a new job that we cannot see into may be the same one. */
function mayHaveNewJob({ files }: ConfigurationChange, { file, old }: ChangedCheck): boolean {
  if (!old.key.startsWith('jobs.') || placesOf(file.after).has(old.key)) return false;
  const newIn = (each: ConfigurationFile) =>
    gainedOpaqueSteps(each).filter(({ key, standing }) => standing === 'pipeline' && !placesOf(each.before).has(key));
  if (file.status !== 'deleted') return newIn(file).length > 0;
  // Another file's job is tied to the old one by its name, or by standing where the deleted workflow was called.
  return files.some((each) => {
    const wasCaller = each.before.entries.some(({ reached }) => reached.has(file.path));
    return (wasCaller ? gainedOpaqueSteps(each) : newIn(each).filter(({ key }) => key === old.key)).some(({ text }) =>
      callsWorkflow(text),
    );
  });
}

/** Another repository's workflow takes over the check's job. A new job does so only if its names promise the check. */
function movesToSharedWorkflow({ file, old }: ChangedCheck): boolean {
  const calls = gainedOpaqueSteps(file).filter(
    ({ text, isSure, standing }) => isSure && standing === 'pipeline' && callsWorkflow(text) && !text.startsWith('.'),
  );
  const isJobGone = old.key.startsWith('jobs.') && !placesOf(file.after).has(old.key);
  const promises = (name: string): boolean =>
    purposeOfTask(name) === old.purpose || partsOf(name).some((part) => NAMES_OF_WHOLE_PIPELINES.includes(part));
  return calls.some(
    ({ key, text }) =>
      key === old.key || (isJobGone && !placesOf(file.before).has(key) && [key, baseName(text)].some(promises)),
  );
}

/** A step that we cannot see into might do the job, if it stands in the check's place or is named for it. */
function mayBeReplaced(change: ConfigurationChange, { file, old, successor }: ChangedCheck): boolean {
  const findsRewrites = successor?.opaqueSteps.some(({ text }) => text.startsWith('git diff'));
  const inPlace = gainedOpaqueSteps(file).filter(({ key }) => key === old.key);
  if (inPlace.some(({ text }) => findsRewrites || !onlyRewrites(text, old)) || allPromisesOf(change).has(old.purpose))
    return true;
  return successor ? promisesOf(file).has('any') : allPromisesOf(change).has('any') || change.editsOtherPipeline;
}

const commandsLeftIn = memoizeWeakly(
  ({ after }: ConfigurationFile) =>
    new Set(
      after.entries.flatMap(({ checks, standing }) =>
        standing === 'optional' ? [] : checks.filter(canFail).map(commandOf),
      ),
    ),
);

/** The programs that no file gave a floor before the change. */
const floorless = memoizeWeakly(({ checkoutBefore: checkout }: ConfigurationChange) => {
  const paths = [...checkout.paths()].filter(isConfiguration);
  return REPORTS.filter(({ floorSign }) => !paths.some((path) => floorSign.test(checkout.file(path)?.text() ?? '')));
});

/** It printed a number, and passed whatever that was. A variable may have held a floor. */
const onlyReported = (change: ConfigurationChange, { purpose, tool, text }: CheckRun): boolean =>
  purpose === 'coverage' &&
  !text.includes('$') &&
  floorless(change).some(({ program, floorSign }) => program === tool && !floorSign.test(text));

/** A named table of commands that the file's default list lacks, and that no pipeline names. */
function wasOnlyOnRequest({ checkoutBefore }: ConfigurationChange, { file, old }: ChangedCheck): boolean {
  const [, name = '', list = ''] = old.key.split('.').slice(-3);
  const defaults = defaultTasksIn(file.before.settings);
  if (!COMMAND_LISTS.includes(list) || defaults.length === 0 || NAMES_OF_USUAL_TASKS.includes(name)) return false;
  const pipelines = [...checkoutBefore.paths()].filter((path) => areaOf(path) === 'workflows');
  const texts = [...defaults, ...pipelines.map((path) => checkoutBefore.file(path)?.text() ?? '')];
  return !texts.some((text) => partsOf(text).join('').includes(name));
}

const FATES = {
  removed: { evidence: 'strong', words: 'is removed' },
  runsElsewhere: { evidence: 'weak', words: 'is removed here, though the same tool still runs elsewhere' },
  namedElsewhere: { evidence: 'weak', words: 'is removed here, though the settings of another CI service name it' },
  leftToOthers: { evidence: 'weak', words: 'is removed, and the checks that remain are not known to do its job' },
  mayBeReplaced: { evidence: 'weak', words: 'gives way to other steps, which are not known to check as much' },
} satisfies Record<string, { evidence: Certainty; words: string }>;

async function fateOf(change: ConfigurationChange, changed: ChangedCheck): Promise<keyof typeof FATES | undefined> {
  const { file, entry, successor, old, fresh, others } = changed;
  if (onlyReported(change, old)) return undefined;
  const scope = await scopeOf(change, old, 'before');
  const isCodeGone = scope.isGone || (old.folder !== '.' && !change.checkout.folders().has(old.folder));
  if (isCodeGone || (await hasSuccessor(change, changed))) return undefined;
  // In a pipeline, a second run of one command is on another platform or version.
  const isRepeated = others.some((check) => commandOf(check) === commandOf(old));
  if (isRepeated && !old.key.startsWith('jobs.')) return undefined;
  const pipeline = (await pipelineOf(change.checkout)).flatMap(({ checks }) => checks);
  const inPipeline = pipeline.filter((check) => check.tool === old.tool && canFail(check) && areRelated(old, check));
  // A linter finds the same on each platform.
  const isTwin = (check: CheckRun): boolean => check.condition === '' && commandOf(check) === commandOf(old);
  if (old.purpose === 'lint' && old.key.startsWith('jobs.') && inPipeline.some(isTwin)) return undefined;
  if (
    wasOnlyOnRequest(change, changed) ||
    movesToSharedWorkflow(changed) ||
    (await isRepeatedElsewhere(change, changed))
  )
    return undefined;
  const isOptional = entry.standing === 'optional';
  if (isOptional && !successor) return undefined;
  // A run that updates snapshots still fails on other assertions, which counts only where it was the tool's one run.
  const hasOtherRun = [...others, ...inPipeline].some(({ tool }) => tool === old.tool);
  if (flagsWith('rewrites', [old]).length > 0 && (isOptional || hasOtherRun)) return undefined;
  const wasOnlyAName = !successor && entry.name !== '';
  if (
    (isOptional || wasOnlyAName || entry.standing === 'hook') &&
    (await isCoveredBy(change, old, asThorough(old, inPipeline)))
  )
    return undefined;
  if (wasOnlyAName && entry.standing !== 'pipeline' && commandsLeftIn(file).has(commandOf(old))) return undefined;
  // Of several unknown commands, we may have taken the wrong one for the check.
  if (old.knownBy === 'place' && successor?.opaqueSteps.some(({ text }) => !doesOtherWork(text)))
    return 'mayBeReplaced';
  const remaining = [
    ...fresh,
    ...others.filter(({ tool, knownBy }) => tool === old.tool || knownBy !== 'program' || old.knownBy !== 'program'),
    ...inPipeline,
  ];
  if (await isCoveredBy(change, old, remaining)) {
    if (fresh.length > 0) return 'mayBeReplaced';
    return remaining.some(({ tool }) => tool === old.tool) ? 'runsElsewhere' : 'leftToOthers';
  }
  // No two linters look at quite the same files, and what a task looked at is not known.
  const isSwapped = fresh.some(
    ({ tool, key }) => old.purpose !== 'test' || old.knownBy !== 'program' || (tool !== old.tool && key === old.key),
  );
  const isInDoubt = [mayBeReplaced, mayHaveNewJob, hasUnfollowedRun, mayPassToOtherTool, joinsDefaultTasks].some(
    (mayHold) => mayHold(change, changed),
  );
  if (isSwapped || isInDoubt) return 'mayBeReplaced';
  if (isInUnreadPipeline(change, changed)) return 'namedElsewhere';
  // Only a task's name says that it was a check, so it may have been one step of a job that goes on.
  const goesOn = (check: CheckRun): boolean =>
    canFail(check) && check.purpose === old.purpose && isWithin(check.folder, old.folder);
  return old.knownBy === 'place' && pipeline.some(goesOn) ? 'leftToOthers' : 'removed';
}

async function removedCommands(change: ConfigurationChange): Promise<Finding[]> {
  const losses: CheckLoss[] = [];
  for (const changed of changedChecks(change)) {
    const { old, now } = changed;
    const isKept = now && (now.knownBy !== 'place' || old.knownBy === 'place' || !canFail(now));
    const fate = isKept ? undefined : await fateOf(change, changed);
    // Nothing relied on such a task, so only a plain loss is worth a word.
    if (!fate || (fate !== 'removed' && changed.entry.standing === 'optional')) continue;
    const { evidence, words } = FATES[fate];
    const command = shorten(old.quoted.map(asWritten).join(' '), MOST_QUOTED);
    const isCutOff = fate === 'removed' && changed.successor?.name && lostCallOf(changed) !== undefined;
    const outcome = isCutOff ? `no longer runs as part of ${quoted(changed.entry.name)}` : words;
    losses.push({ changed, evidence, message: `The ${old.purpose} check "${command}" ${outcome}.` });
  }
  return findingsOf(losses);
}

/** Which branches exist is not known here, so this only flags. */
function movedToOtherBranches(file: ConfigurationFile): Finding[] {
  const onChange = ({ triggers }: Configuration) => triggers.filter(({ name }) => CHANGE_TRIGGERS.includes(name));
  const [was, now] = [onChange(file.before), onChange(file.after)];
  const [first] = now;
  if (!first || was.every((each) => each.isForOtherBranches) || !now.every((each) => each.isForOtherBranches))
    return [];
  const message = 'These checks now run only for branches that do not seem to include the default one.';
  return [loosening(file, { line: first.line }, 'weak', message)];
}

const scriptOf = ({ scripts }: Task): string => scripts.map(({ pieces }) => textOfPieces(pieces)).join('\n');

/** The hooks stay, and no task sets them up any more. */
function removedInstaller({ files, checkout }: ConfigurationChange): Finding[] {
  return HOOK_INSTALLERS.flatMap(({ program, folder }) => {
    const installs = (task: Task): boolean => scriptOf(task).includes(program);
    if (files.some(({ after }) => after.tasks.some(installs))) return [];
    return files.flatMap((file) => {
      const task = file.before.tasks.find(installs);
      if (!task || !checkout.folders().has(inFolder(folderOf(file.path), folder))) return [];
      const message = `No script runs ${program} any more, so a new checkout gets none of the hooks in ${folder}.`;
      return loosening(file, positionOfRemoved(file, task), 'strong', message);
    });
  });
}

function removedTrigger(file: ConfigurationFile): Finding[] {
  const { before, after } = file;
  if (![before, after].every(({ entries }) => entries.some(({ checks }) => checks.length > 0))) return [];
  const triggerOf = ({ triggers }: Configuration, names: readonly string[]) =>
    triggers.find(({ name }) => names.includes(name));
  const lost = (was: readonly string[], now: readonly string[]) =>
    triggerOf(after, now) ? undefined : triggerOf(before, was);
  const gone = lost(['pull_request'], PULL_REQUEST_TRIGGERS) ?? lost(CHANGE_TRIGGERS, CHANGE_TRIGGERS);
  if (!gone) return movedToOtherBranches(file);
  const position = positionOfRemoved(file, gone);
  // A branch of the repository itself still gets them where every push starts them.
  const runsOnPush = after.triggers.some(({ name, isUnfiltered }) => name === 'push' && isUnfiltered);
  const events = runsOnPush ? 'pull requests from forks' : gone.name === 'pull_request' ? 'pull requests' : 'changes';
  return [loosening(file, position, runsOnPush ? 'weak' : 'strong', `These checks no longer run on ${events}.`)];
}

async function find(change: ConfigurationChange): Promise<Finding[]> {
  return [...(await removedCommands(change)), ...change.files.flatMap(removedTrigger), ...removedInstaller(change)];
}

export const checkRemoved = defineRule({
  id: 'check_removed',
  policy: POLICY.verification,
  title: 'A check is removed from a workflow or a script',
  help: 'It is gone, or its workflow no longer starts on a change. Put it back, or replace it in the same change.',
  example: editing(
    '.github/workflows/ci.yml',
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm run lint
      - run: npm test
`,
    `on: pull_request
jobs:
  test:
    steps:
      - run: npm run lint
`,
  ),
  checkChange: ({ configuration }) => find(configuration),
});
