import { fromAllLanguages } from '../../languages/registry.js';
import {
  entriesOf,
  itemsOf,
  memberOf,
  piecesOf,
  textAt,
  textsByName,
  textsOf,
  type Value,
} from '../../languages/settings/tree.js';
import { baseName } from '../../platform/paths.js';
import { ALWAYS_SUCCEED, type ShellOptions, withOptions } from '../shell/failures.js';
import { PLAIN_SHELL, SHELLS } from '../shell/read.js';
import { keyUnder, linesOfMembers } from './flatten.js';
import type { Leg, Legs, Placement, SettingsOutline, Trigger } from './model.js';
import { quoted } from './quoted.js';
import { barsPullRequests, tokensOfCondition } from './workflow-conditions.js';
import { legsOf, outcomesOn } from './workflow-legs.js';

const STOPS_AT_FAILURE: ShellOptions = { errexit: true, pipefail: true };
/** GitHub runs `bash -e` where no shell is named, and adds `pipefail` only where `bash` is. */
const NAMED_SHELLS = new Map<string, ShellOptions>([
  ['', { errexit: true, pipefail: false }],
  ['sh', { errexit: true, pipefail: false }],
  ['bash', STOPS_AT_FAILURE],
]);
/** These make a step run after a failure too. */
const RUNS_ANYWAY = ['always()', '!cancelled()', 'success()||failure()'];
const BRINGS_CHANGE = ['opened', 'synchronize', 'checks_requested'];
/** It follows the name of an event that no proposed change sets off. */
const NO_CHANGE = ' without a change';
export const ON_NO_LEG = 'a condition that no run of its job meets';
const DEFAULT_BRANCHES = ['main', 'master', 'trunk', 'develop', 'development', 'dev'];
const ANY_BRANCH = ['*', '**'];
/** A step in one of these holds no commands. */
const INTERPRETERS = new Set(fromAllLanguages(({ tools }) => tools?.interpreters));

/** Another shell, such as PowerShell, is read as bash, and given the benefit of the doubt. */
function optionsOf(shell: string): ShellOptions {
  const words = shell.split(' ');
  const isPosix = SHELLS.has(baseName(words[0] ?? ''));
  return NAMED_SHELLS.get(shell) ?? (isPosix ? withOptions(PLAIN_SHELL, words) : STOPS_AT_FAILURE);
}

/** Whether an event's filters keep it to tags, or to activities such as the closing of a pull request. */
function missesChanges(filters: Value): boolean {
  const types = textsOf(memberOf(filters, 'types'));
  if (types.length > 0) return !types.some((type) => BRINGS_CHANGE.includes(type));
  return memberOf(filters, 'tags') !== undefined && !entriesOf(filters).some(({ name }) => name.startsWith('branches'));
}

function isForOtherBranches(filters: Value): boolean {
  const [only, ignored] = [textsOf(memberOf(filters, 'branches')), textsOf(memberOf(filters, 'branches-ignore'))];
  const takesDefault = only.some((branch) => DEFAULT_BRANCHES.includes(branch) || ANY_BRANCH.includes(branch));
  return (only.length > 0 && !takesDefault) || ignored.some((branch) => ANY_BRANCH.includes(branch));
}

function triggersIn(on: Value | undefined): Trigger[] {
  if (on?.kind === 'scalar') return [{ name: on.text, line: on.line, isUnfiltered: true }];
  if (on?.kind === 'list') return on.items.flatMap((item) => (item.kind === 'scalar' ? triggersIn(item) : []));
  return entriesOf(on).map(({ name, line, value }) => ({
    name: missesChanges(value) ? name + NO_CHANGE : name,
    line,
    isForOtherBranches: isForOtherBranches(value),
    isUnfiltered: entriesOf(value).length === 0,
    isForSomePaths: memberOf(value, 'paths') !== undefined,
  }));
}

/** What a job or a step says of when it runs, and whether it may fail. */
function controlsOf(owner: Value, events: ReadonlySet<string>): Omit<Placement, 'key'> {
  const written = textAt(owner, 'if');
  const condition = RUNS_ANYWAY.includes(tokensOfCondition(written).join('')) ? '' : written;
  const tolerance = textAt(owner, 'continue-on-error');
  const [mayFail = 'false'] = tokensOfCondition(tolerance);
  const controlLines = linesOfMembers(owner, 'continue-on-error', 'if');
  if (mayFail === 'true') return { condition, controlLines, mutedBy: 'continue-on-error' };
  const isBarred = barsPullRequests(condition, events);
  // With an expression, a failure counts only at times.
  const tolerated = mayFail === 'false' ? undefined : `be allowed to fail when ${quoted(tolerance)} is true`;
  return {
    condition: condition || (tolerated ? 'continue-on-error' : ''),
    restriction: condition ? `run only when ${quoted(condition)} is true` : tolerated,
    controlLines,
    mutedBy: isBarred ? 'a condition that no pull request meets' : undefined,
  };
}

function preparationOf(job: Value, step: Value): string[] {
  const [container, steps] = [memberOf(job, 'container'), itemsOf(memberOf(job, 'steps'))];
  const scripts = steps.slice(0, steps.indexOf(step) + 1).map((each) => textAt(each, 'run'));
  return [...textsOf(memberOf(container, 'image') ?? container), ...scripts];
}

function legsMeeting(all: readonly Leg[], condition: string, root: Value, job: Value, step: Value): Legs {
  const outcomes = outcomesOn(all, condition);
  const variables = [root, job, step].flatMap((owner) => [...textsByName(memberOf(owner, 'env'))]);
  const lineAt = (owner: Value | undefined, name: string) =>
    entriesOf(owner).find((entry) => entry.name === name)?.line;
  return {
    all: all.filter((_, index) => outcomes[index] !== false),
    areDecisive: !outcomes.includes(undefined),
    setup: [
      ...variables.map((pair) => pair.join('=')),
      ...entriesOf(memberOf(job, 'services')).map(({ name }) => name),
    ],
    preparation: () => preparationOf(job, step),
    line: lineAt(memberOf(job, 'strategy'), 'matrix') ?? lineAt(job, 'runs-on') ?? 1,
  };
}

/** A composite action is read as a workflow of one job. */
export function readWorkflow(root: Value): SettingsOutline {
  const triggers = triggersIn(memberOf(root, 'on'));
  const events = new Set(triggers.map(({ name }) => name.replace(NO_CHANGE, '')));
  const outline: SettingsOutline = { settings: [], scripts: [], tasks: [], actions: [], triggers };
  const addAction = (owner: Value, placement: Placement): void => {
    const uses = memberOf(owner, 'uses');
    if (uses?.kind === 'scalar')
      outline.actions.push({ ...placement, name: uses.text.split('@')[0] ?? '', line: uses.line });
  };
  const jobs = [...entriesOf(memberOf(root, 'jobs')), ...entriesOf(root).filter(({ name }) => name === 'runs')];
  const ofWorkflow = textsByName(memberOf(root, 'env'));
  for (const { name, value: job } of jobs) {
    const key = keyUnder('jobs', name);
    const ofJob = controlsOf(job, events);
    const [jobShell = '', jobFolder] = ['shell', 'working-directory'].map(
      (setting) => textAt(job, 'defaults', 'run', setting) || textAt(root, 'defaults', 'run', setting),
    );
    const inherited = [textsByName(memberOf(job, 'env')), ofWorkflow];
    const steps = memberOf(job, 'steps');
    // A composite action runs on its caller's legs.
    const all = memberOf(job, 'runs-on') && legsOf(job);
    addAction(job, { key, ...ofJob });
    for (const step of steps?.kind === 'list' ? steps.items : []) {
      const own = controlsOf(step, events);
      const condition = [ofJob.condition, own.condition].filter(Boolean).join(' && ');
      const legs = all && legsMeeting(all, own.condition, root, job, step);
      const placement: Placement = {
        key,
        condition,
        legs: legs && { ...legs, areDecisive: legs.areDecisive && ofJob.condition === '' },
        restriction: ofJob.restriction ?? own.restriction,
        mutedBy: ofJob.mutedBy ?? own.mutedBy ?? (all?.length && legs?.all.length === 0 ? ON_NO_LEG : undefined),
        controlLines: [ofJob, own].flatMap(({ controlLines = [] }) => controlLines),
      };
      const [run, shell] = [memberOf(step, 'run'), textAt(step, 'shell') || jobShell];
      const interpreter = shell.split(' ')[0] ?? '';
      if (run?.kind !== 'scalar') addAction(step, placement);
      else if (INTERPRETERS.has(interpreter)) outline.actions.push({ ...placement, name: interpreter, line: run.line });
      else
        outline.scripts.push({
          ...placement,
          mutedBy: ALWAYS_SUCCEED.has(baseName(interpreter)) ? 'a shell that runs nothing' : placement.mutedBy,
          pieces: piecesOf(run),
          shell: optionsOf(shell),
          folder: textAt(step, 'working-directory') || jobFolder,
          variables: [textsByName(memberOf(step, 'env')), ...inherited],
        });
    }
  }
  return outline;
}
