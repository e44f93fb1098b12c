import type { CodeFile } from '../../languages/code-file.js';
import type { LinePiece } from '../../languages/settings/lines.js';
import type { FailureLoss, ShellOptions } from '../shell/failures.js';
import type { Flag } from '../shell/flags.js';
import type { Operand } from '../shell/operands.js';
import type { Purpose } from '../shell/purposes.js';
import type { Variables } from '../shell/variables.js';

/** One value of a configuration file. The items of a list are settings with the same key. */
export interface Setting {
  /** Lower case, with dots between levels and no dashes or underscores. */
  key: string;
  /** The last two names on the way to it, as the file spells them. */
  spelled: readonly string[];
  value: string;
  line: number;
  /** The files or modules that the override in which it stands is for. */
  scope?: readonly string[];
  /** Code computes it, or other items of its list. */
  isPartial?: boolean;
}

/** Where a key, a table or a target starts. */
export interface SettingsSection {
  key: string;
  line: number;
}

/** Where a script or an action stands, and what decides whether it counts. */
export interface Placement {
  /** The key of the section that holds it. */
  key: string;
  /** The conditions on its step and job, or nothing. */
  condition: string;
  /** Why no failure in it fails the run, worded to follow "because of". */
  mutedBy?: string;
  /** What `condition` does, worded to follow "will now". */
  restriction?: string;
  /** The lines apart from its own that say when it runs, and whether it may fail. */
  controlLines?: readonly number[];
  /** The runs of its job whose matrix values meet its conditions. Absent outside a workflow, or where they are computed. */
  legs?: Legs;
}

/** One run of a job. */
export interface Leg {
  /** `Linux`, `Windows` or `macOS`, if its runner's name says which. */
  system?: string;
  /** By their names in an expression, such as `matrix.os`. */
  values: ReadonlyMap<string, string>;
}

export interface Legs {
  all: readonly Leg[];
  /** Nothing but a leg's own values decides whether it runs there. */
  areDecisive: boolean;
  /** The variables and the services of its step and job, as text. */
  setup: readonly string[];
  /** The image of its job's container, and the job's scripts up to and with its own. */
  preparation(): string[];
  /** Of the job's matrix, or else of its runner. */
  line: number;
}

export interface Script extends Placement {
  pieces: LinePiece[];
  shell: ShellOptions & { loss?: FailureLoss };
  /** Where it starts, from where its file's scripts do. */
  folder?: string;
  variables?: Variables;
  /** It is no run of its own, and stands for the options that every run of its program gets. */
  isStanding?: boolean;
  isWholeFile?: boolean;
}

/** A package script, a target or a hook: something that runs when it is asked for by name. */
export interface Task extends SettingsSection {
  name: string;
  /** The names of the tasks that run with it. */
  needs: string[];
  scripts: Script[];
}

/** A workflow's step that is no shell script. */
export interface ActionStep extends Placement {
  /** Without its version. */
  name: string;
  line: number;
}

/** The event that starts a workflow. One that no proposed change sets off has more words in its name. */
export interface Trigger {
  name: string;
  /** Its filters leave out each branch that is commonly the default. */
  isForOtherBranches?: boolean;
  isUnfiltered?: boolean;
  isForSomePaths?: boolean;
  line: number;
}

/** What a file says, before any shell script in it is parsed. */
export interface SettingsOutline {
  settings: Setting[];
  /** Those that run when the file does. */
  scripts: Script[];
  /** The default is the first. */
  tasks: Task[];
  actions: ActionStep[];
  triggers: Trigger[];
  /** It takes in other files, without which this outline is not whole. */
  hasIncludes?: boolean;
}

/** A command or an action that checks something. One that has two purposes is listed twice. */
export interface CheckRun extends Placement {
  purpose: Purpose;
  words: string[];
  /** The words, with spaces between them. */
  text: string;
  flags: Flag[];
  line: number;
  /** The known program, or else the command that we take for a check by its name. */
  tool: string;
  /** `name`: a task's or a script's name says so. `place`: it is the last unknown command of a task with such a name. */
  knownBy: 'program' | 'name' | 'place';
  /** The family of languages that the tool keeps to. */
  family?: string;
  operands: Operand[];
  /** Where it runs. */
  folder: string;
  /** The file and the section in which it is written. */
  origin: { path: string; key: string };
  /** The last command on the way to it that stands in the file which is judged, as written. `line` is that command's. */
  quoted: string[];
  /** The lines of the tasks and commands on the way to it in the file which is judged, from the nearest. */
  callLines?: readonly number[];
  isStanding?: boolean;
}

/** A command or an action that we cannot see into, and that could run checks. */
export interface OpaqueStep {
  key: string;
  text: string;
  /** It always runs, and its failure counts. */
  isSure: boolean;
}

/** What a workflow, a task or a script runs, with each call followed to the task or the script that it names. */
export interface Runs {
  checks: CheckRun[];
  opaqueSteps: OpaqueStep[];
  /** Scripts that seem to hold a check, and that the shell's grammar could not read in full. */
  brokenScripts: LinePiece[];
  /** The files, and as `path#name` the tasks, whose failure would fail it. */
  reached: Set<string>;
  /** It makes more calls than are followed. */
  isCutShort: boolean;
}

/** The files that a file takes in. */
export interface Includes {
  /** By a path or a glob, from the folder of the first file. */
  open(pattern: string): Promise<CodeFile[]>;
  /** The file whose lines are wanted. What stands in any other has `NO_LINE`. */
  focus: string;
}

export const NO_LINE = 0;

/** One side of one file. */
export interface Configuration extends SettingsOutline {
  kind: 'read';
}

export interface Unreadable {
  kind: 'unreadable';
  /** A clause, such as "it is not valid JSON". It quotes nothing from the file. */
  cause: string;
  line?: number;
}

export const EMPTY_OUTLINE: SettingsOutline = {
  settings: [],
  scripts: [],
  tasks: [],
  actions: [],
  triggers: [],
};
export const ABSENT: Configuration = { kind: 'read', ...EMPTY_OUTLINE };
