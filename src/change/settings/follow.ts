import { pieceLineFinder, textOfPieces } from '../../languages/settings/lines.js';
import { groupBy, memoizeWeakly, unique } from '../../platform/collections.js';
import { MOST_NESTING } from '../../platform/nesting.js';
import { baseName, folderOf } from '../../platform/paths.js';
import { type RunnerCall, SOURCING, scriptCallIn, taskCallsIn } from '../shell/calls.js';
import { FAILURE_LOSSES } from '../shell/failures.js';
import {
  type CommandRole,
  doesOtherWork,
  PRE_COMMIT_RUNNERS,
  purposeOfTask,
  roleOfAction,
  roleOfCommand,
  takesTasks,
} from '../shell/purposes.js';
import { readShell, type ShellCommand } from '../shell/read.js';
import { assignmentsIn, expandCommand, expandText, type Variables } from '../shell/variables.js';
import { type CheckoutSide, pathFrom } from './checkout.js';
import { type CommandSite, checksOf, seemsToCheck } from './commands.js';
import { isHookFile, isShellScript, isWorkflow } from './formats.js';
import {
  type ActionStep,
  NO_LINE,
  type Placement,
  type Runs,
  type Script,
  type SettingsOutline,
  type Task,
} from './model.js';
import { filledIn } from './workflow-legs.js';

/** A file on the way to a check, and what the calls before it hand on. */
interface Frame {
  path: string;
  outline: SettingsOutline;
  /** Its lines are those of the file that is judged. */
  isJudged: boolean;
  /** The command that called it. */
  caller: Omit<CommandSite, 'origin'>;
  overrides: Variables;
  environment: Variables;
  /** What is being run already, so that a circle ends. */
  active: readonly string[];
  /** Its caller takes it in with `source`, and so can call its functions. */
  isSourced?: boolean;
}

/** Tasks that call each other can multiply without end. Real files stay far below this. */
export const MOST_CALLED_COMMANDS = 10_000;
const PRE_COMMIT_ACTIONS = ['pre-commit/action', 'j178/prek-action'];
const DECLARING = ['export', 'local', 'readonly', 'declare'];

const parsed = memoizeWeakly(({ pieces, shell }: Script) =>
  readShell(textOfPieces(pieces), { ...shell, lineAt: pieceLineFinder(pieces) }),
);
const tasksByName = memoizeWeakly((tasks: Task[]) => groupBy(tasks, ({ name }) => name));
export const taskId = (path: string, name: string): string => `${path}#${name}`;

function tasksFor({ task }: RunnerCall, { tasks }: SettingsOutline): Task[] {
  if (task === undefined) return tasks.slice(0, 1);
  if (!task.includes('*')) return tasksByName(tasks).get(task) ?? [];
  return tasks.filter(({ name }) => name.startsWith(task.slice(0, task.indexOf('*'))));
}

/** A matrix may name the task, as in `make test-${{ matrix.store }}`. */
function onEachLeg(call: RunnerCall, { legs }: CommandSite): RunnerCall[] {
  const { task } = call;
  if (!task || !legs?.all.length) return [call];
  return unique(legs.all.map(({ values }) => filledIn(task, values))).map((name) => ({ ...call, task: name }));
}

/** Reads what one workflow, task or script runs. */
class Follower {
  readonly runs: Runs = { checks: [], opaqueSteps: [], brokenScripts: [], reached: new Set(), isCutShort: false };
  /** Each command that we do not know, as the check that it would be. */
  private readonly unknown: ((role: CommandRole) => Runs['checks'])[] = [];

  constructor(
    private readonly checkout: CheckoutSide,
    private readonly budget: { commands: number },
  ) {}

  async file(frame: Frame, given: readonly string[] = []): Promise<void> {
    await this.named(frame.path, baseName(frame.path), frame, async (inner) => {
      for (const action of frame.outline.actions) await this.action(action, inner);
      for (const script of frame.outline.scripts) await this.script(script, inner, { given, appended: [] });
    });
  }

  /** A task that several others need runs once, so `done` holds those of one request. */
  async task(task: Task, frame: Frame, appended: readonly string[], done = new Set<Task>()): Promise<void> {
    if (done.has(task)) return;
    done.add(task);
    const callLines = [...(frame.isJudged ? [task.line] : []), ...(frame.caller.callLines ?? [])];
    await this.named(
      taskId(frame.path, task.name),
      task.name,
      { ...frame, caller: { ...frame.caller, callLines } },
      async (inner) => {
        for (const name of task.needs)
          for (const needed of tasksByName(frame.outline.tasks).get(name) ?? [])
            await this.task(needed, inner, [], done);
        for (const script of task.scripts) await this.script(script, inner, { given: [], appended });
      },
    );
  }

  /** Where a name promises a check and no known one is found, the last unknown command is taken for it. */
  private async named(id: string, name: string, frame: Frame, run: (inner: Frame) => Promise<void>): Promise<void> {
    if (frame.active.includes(id)) return;
    if (frame.active.length > MOST_NESTING || this.budget.commands-- < 0) {
      this.runs.isCutShort = true;
      if (frame.active.length > 0) return;
    }
    const { checks, reached } = this.runs;
    const [known, unknown] = [checks.length, this.unknown.length];
    if (!frame.caller.mutedBy) reached.add(id);
    await run({ ...frame, active: [...frame.active, id] });
    const purpose = isWorkflow(id) || isHookFile(id) ? undefined : purposeOfTask(name);
    if (!purpose || this.unknown.length === unknown || checks.slice(known).some((check) => check.purpose === purpose))
      return;
    for (const check of this.unknown.at(-1)?.({ purposes: [purpose], isOpaque: true }) ?? [])
      checks.push({ ...check, knownBy: 'place' });
  }

  private siteOf(placement: Placement, { caller, path, isJudged }: Frame, line: number, quoted: string[]): CommandSite {
    return {
      key: caller.key || placement.key,
      condition: caller.condition || placement.condition,
      restriction: caller.restriction ?? placement.restriction,
      mutedBy: placement.mutedBy ?? caller.mutedBy,
      legs: caller.legs
        ? { ...caller.legs, areDecisive: caller.legs.areDecisive && !placement.condition }
        : placement.legs,
      controlLines: [...(caller.controlLines ?? []), ...((isJudged && placement.controlLines) || [])],
      callLines: [...(isJudged ? [line] : []), ...(caller.callLines ?? [])],
      folder: caller.folder,
      origin: { path, key: placement.key },
      ...(isJudged && (line !== NO_LINE || caller.quoted.length === 0)
        ? { line, quoted }
        : { line: caller.line, quoted: caller.quoted }),
    };
  }

  private calledFrame(path: string, outline: SettingsOutline, caller: CommandSite, from: Frame): Frame {
    return { ...from, path, outline, caller, isJudged: from.isJudged && path === from.path };
  }

  private async action(action: ActionStep, frame: Frame): Promise<void> {
    const { name, line } = action;
    const site = this.siteOf(action, frame, line, [name]);
    for (const file of name.startsWith('./') ? ['.', 'action.yml', 'action.yaml'] : []) {
      const path = pathFrom(name, file);
      const outline = await this.checkout.outline(path);
      if (outline && outline.scripts.length + outline.actions.length > 0)
        return this.file(this.calledFrame(path, outline, site, frame));
    }
    const command = { words: [name], wordLines: [], line: site.line, assignments: [], redirects: [] };
    if (PRE_COMMIT_ACTIONS.includes(name))
      await this.command({ ...command, words: ['pre-commit', 'run'] }, site, frame);
    else this.add(command, roleOfAction(name), site, []);
  }

  private async script(
    script: Script,
    frame: Frame,
    words: { given: readonly string[]; appended: readonly string[] },
  ): Promise<void> {
    const { commands, faultLine } = await parsed(script);
    const text = faultLine === undefined ? '' : textOfPieces(script.pieces);
    if (seemsToCheck(text))
      this.runs.brokenScripts.push({ text, line: (frame.isJudged && faultLine) || frame.caller.line });
    if (frame.active.length > 1) this.budget.commands -= commands.length;
    const assigned = new Map<string, string>();
    const variables = [assigned, ...frame.overrides, ...(script.variables ?? []), ...frame.environment];
    for (const written of commands) {
      if (written.words.length === 0 || DECLARING.includes(written.words[0] ?? '')) {
        for (const [name, value] of assignmentsIn([...written.assignments, ...written.words]))
          if (!written.isGuarded) assigned.set(name, expandText(value, variables));
        continue;
      }
      const site = this.siteOf(script, frame, written.line, written.words);
      const expanded = expandCommand(written, variables, words.given);
      const command = {
        ...expanded,
        words: [...expanded.words, ...(written === commands.at(-1) ? words.appended : [])],
        wordLines: site.quoted === written.words ? expanded.wordLines : [],
        line: site.line,
      };
      // A file's function may still be called by a script that takes the file in. A step's or a task's cannot.
      const isIdle = written.isUncalled && !frame.isSourced;
      const neverRuns = isIdle && !script.isWholeFile ? 'a function that is never called' : undefined;
      const loss = written.loss && FAILURE_LOSSES[written.loss];
      const outer = neverRuns ?? site.mutedBy;
      const here: CommandSite = {
        ...site,
        legs: site.legs && (written.isGuarded || isIdle) ? { ...site.legs, areDecisive: false } : site.legs,
        condition: site.condition || (written.isGuarded || isIdle ? 'if' : ''),
        mutedBy: written.loss === 'unknown_reader' ? (outer ?? loss) : (loss ?? outer),
        folder: this.folderAfter(pathFrom(site.folder, script.folder ?? '.'), written.moves ?? [], variables),
        isStanding: script.isStanding,
      };
      // A launcher such as `env` sets variables too.
      const environment = [assignmentsIn([...written.assignments, ...command.words]), ...variables];
      await this.command(command, here, { ...frame, environment });
    }
  }

  /** A move to a place that is not known, such as a script's own folder, is taken to lead back to the start. */
  private folderAfter(start: string, moves: readonly string[], variables: Variables): string {
    const known = (folder: string, otherwise: string): string =>
      folder === '.' || this.checkout.folders().has(folder) ? folder : otherwise;
    const first = known(start, '.');
    return moves.reduce((folder, move) => known(pathFrom(folder, expandText(move, variables)), first), first);
  }

  private async command(command: ShellCommand, site: CommandSite, frame: Frame): Promise<void> {
    const { words } = command;
    const role = roleOfCommand(words);
    if (role.purposes.length === 0 && !role.isOpaque) return;
    // The words after a known program are its arguments, even one that is spelled like a task.
    const head = role.tool ? words.slice(0, role.tool.index + 1) : words;
    const runsHooks = PRE_COMMIT_RUNNERS.includes(role.tool?.name ?? '');
    const isCall = taskCallsIn(head).length > 0 || runsHooks || takesTasks(role.tool?.name ?? '');
    const isFollowed =
      (isCall &&
        (await this.callTasks(
          taskCallsIn(words).flatMap((call) => onEachLeg(call, site)),
          site,
          frame,
        ))) ||
      (!role.tool && (await this.callScript(words, site, frame)));
    // pre-commit has hooks of its own, beside those whose programs we know.
    if (!isFollowed || runsHooks) this.add(command, role, site, frame.environment);
  }

  /** Whether all of them could be followed. */
  private async callTasks(calls: readonly RunnerCall[], site: CommandSite, frame: Frame): Promise<boolean> {
    this.runs.isCutShort ||= this.budget.commands < 0;
    if (this.runs.isCutShort) return false;
    const found: { call: RunnerCall; frame: Frame; tasks: Task[] }[] = [];
    for (const call of calls) {
      const folder = pathFrom(site.folder, call.folder ?? '.');
      const path = call.files.map((name) => pathFrom(folder, name)).find((each) => this.checkout.file(each));
      const outline = path === frame.path ? frame.outline : path && (await this.checkout.outline(path));
      const tasks = outline ? tasksFor(call, outline) : [];
      if (!path || !outline || (tasks.length === 0 && !call.isOptional)) return false;
      const called = this.calledFrame(path, outline, { ...site, folder, mutedBy: call.mutedBy ?? site.mutedBy }, frame);
      found.push({
        call,
        tasks,
        frame: { ...called, overrides: call.overrides ? [call.overrides, ...frame.environment.slice(0, 1)] : [] },
      });
    }
    for (const { call, tasks, frame: called } of found)
      for (const task of tasks) await this.task(task, called, call.arguments ?? []);
    return found.length > 0;
  }

  private async callScript(words: readonly string[], site: CommandSite, frame: Frame): Promise<boolean> {
    const call = scriptCallIn(words);
    if (!call) return false;
    // A path that starts with a variable usually starts at the root, or beside the script that names it.
    const rest = call.path.startsWith('$') ? call.path.slice(call.path.indexOf('/') + 1) : call.path;
    const folders = rest === call.path ? [site.folder] : [folderOf(frame.path), '.'];
    const [file] = folders.flatMap((folder) => this.checkout.file(pathFrom(folder, rest)) ?? []);
    const outline = file && isShellScript(file) && (await this.checkout.outline(file.path));
    if (!outline) return false;
    const positional = new Map(call.arguments.map((word, index) => [String(index + 1), word]));
    const called = this.calledFrame(file.path, outline, site, frame);
    const isSourced = SOURCING.includes(words[0] ?? '');
    await this.file({ ...called, overrides: [positional], isSourced }, call.arguments);
    return true;
  }

  private add(command: ShellCommand, role: CommandRole, site: CommandSite, variables: Variables): void {
    for (const check of checksOf(command, role, site, variables)) this.runs.checks.push(check);
    if (role.isOpaque)
      this.runs.opaqueSteps.push({
        key: site.key,
        text: command.words.join(' '),
        isSure: !site.mutedBy && site.condition === '',
      });
    if (role.isOpaque && role.purposes.length === 0 && !doesOtherWork(command.words.join(' ')))
      this.unknown.push((guess) => checksOf(command, guess, site, variables));
  }
}

export interface Start {
  path: string;
  outline: SettingsOutline;
  /** Where its commands run. */
  folder: string;
  /** Without one, the file is run as a whole. */
  task?: Task;
}

/** `budget` is shared by all that one file runs, so that no file uses up another's. */
export async function runsOf(
  { path, outline, folder, task }: Start,
  checkout: CheckoutSide,
  budget = { commands: MOST_CALLED_COMMANDS },
): Promise<Runs> {
  const follower = new Follower(checkout, budget);
  const caller = { key: '', condition: '', folder, line: task?.line ?? NO_LINE, quoted: [] };
  const frame = { path, outline, isJudged: true, caller, overrides: [], environment: [], active: [] };
  await (task ? follower.task(task, frame, []) : follower.file(frame));
  return follower.runs;
}
