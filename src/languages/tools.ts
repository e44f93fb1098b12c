import type { CodeFile } from './code-file.js';
import type { Value } from './settings/tree.js';

/**
 * How a language's tools are set up and called. Repositories mix languages, and one file may set up many tools, so all
 * of this counts everywhere. What the tools of several languages share is beside the code that reads each field.
 */
export interface Tools {
  options?: readonly OptionMeaning[];
  keys?: Partial<Record<KeyRole, KeyPatterns>>;
  modes?: readonly Modes[];
  testSelections?: readonly TestSelection[];
  testPatterns?: readonly TestPatterns[];
  /** The names of files of settings, with spaces between them. Each is in lower case, or is `*.` and an extension. */
  formats?: Partial<Record<SettingsFormat, string>>;
  /** Readers of settings that are written in the language itself. `names` are as in `formats`. */
  readers?: readonly { names: string; load(): Promise<SettingsReader> }[];
  /** Keys of a TOML file whose text is a whole INI file. */
  embeddedFiles?: readonly string[];
  /** Rules and switches that their tool has replaced, each with those that do its job. One with none is retired. */
  successors?: Readonly<Record<string, string>>;
  usualBounds?: readonly UsualBound[];
  /** Names that select every rule of a linter. */
  allRules?: readonly string[];
  /** Match the rules that a formatter may enforce in the linter's place. */
  layoutRules?: readonly RegExp[];
  /** Groups of rules that a linter applies, at least in part, unless a `select` list replaces them. */
  defaultRules?: readonly string[];
  /** Where a project keeps the coverage floor of the role `projectFloor`. */
  floorFiles?: readonly string[];
  /** Top-level tables of shell scripts by name. */
  scriptTables?: readonly string[];
  /** The same, in these files only. A task there may be a table with a `command` and `dependencies`. */
  ownScriptTables?: readonly { table: string; files: readonly string[] }[];
  /** A program that a task runs to make Git use the hooks in a folder. */
  hookInstallers?: readonly { program: string; folder: string }[];
  /** The tasks that a command asks one of this language's runners for. None, if that is not known for sure. */
  callsIn?(words: readonly string[]): TaskCall[];
  /** The files that define those tasks. */
  taskFiles?: readonly string[];
  /** A named script also runs those that have its name after one of these. */
  scriptHookPrefixes?: readonly string[];
  /** Top-level keys under which Git's hooks have their commands. */
  hookTables?: readonly string[];
  /** What the operands of a check select, where they are not paths and globs. */
  operands?: readonly { programs: readonly string[]; are: OperandKind }[];
  /** Variables from which a program takes more options. */
  optionVariables?: readonly { program: string; name: string }[];
  /** Ends of the keys that hold a list of commands. */
  commandLists?: readonly string[];
  /** Ends of the keys that name the tables of commands which run where none is asked for. */
  defaultTaskLists?: readonly string[];
  /** Match the name of a table of settings for some modules only, and capture their patterns. */
  moduleSections?: readonly RegExp[];
  /** Options that apply to every run of a program. `key` is the end of the key that holds them in one of `files`. */
  standingOptions?: readonly { program: string; key: string; files: readonly string[] }[];
  /** A program that runs tests only with this option. */
  testingOptions?: readonly { program: string; option: string }[];
  /** A formatter that checks with this option, and otherwise rewrites. */
  lintingOptions?: readonly { program: string; option: string }[];
  /** A program that reads a check's output from a pipe, and fails where the check did. Some need an option for that. */
  reporters?: readonly { program: string; option?: string }[];
  /** Words that say what a task is for, anywhere in its name. */
  coverageTasks?: readonly string[];
  /** Programs that a workflow may name as a step's shell, and that take no commands. */
  interpreters?: readonly string[];
  /** Words that name a runtime or a version of one, as in a CI matrix. */
  runtimeNames?: readonly string[];
  /** Names of lists, with spaces between them, whose entries mean the same in each. */
  twinLists?: readonly string[];
  optInLinters?: readonly OptInLinters[];
  /** A program that only reports, unless `floorSign` is in its command or in a file of settings. */
  reportsWithoutFloor?: readonly { program: string; floorSign: RegExp }[];
  /** Programs whose files of settings have another name. `passesOver` paths unless `unless` is in those settings. */
  settingsNames?: readonly { program: string; name: string; passesOver: RegExp; unless: RegExp }[];
  /** Lines that no passing run reaches, so that leaving them out of coverage hides nothing. */
  neverRun?: readonly RegExp[];
  /** Linters whose `extends` names sets of rules. `withoutRules` matches the presets that turn on none, or only layout. */
  presets?: readonly { program: string; withoutRules: RegExp }[];
  unrelatedElements?: readonly UnrelatedElement[];
}

/** What a numeric bound is where the settings do not give it. */
export interface UsualBound {
  keys: KeyPatterns;
  value: string;
  /** It is another while this switch is on. */
  unless?: { key: string; value: string };
}

/** The linters of one runner, which are off until its settings name them. */
export interface OptInLinters {
  /** The keys that have a table of settings for each linter. */
  tables: readonly string[];
  onByDefault: readonly string[];
  /** Settings that turn linters on without naming them, unless they have one of the `plainValues`. */
  enablesUnnamed: KeyPatterns;
  plainValues: readonly string[];
  /** Settings that turn off those which are on by default, as `key=value`. */
  withoutDefaults: readonly string[];
}

/** A request to run a task that a file of the project defines. */
export interface TaskCall {
  /** The first of these that exists in `folder` defines it. */
  files: readonly string[];
  /** From where the command runs. */
  folder?: string;
  /** A name, or the start of names and a `*`. Without one, the file's default is run. */
  task?: string;
  /** They are added to the task's last command. */
  arguments?: readonly string[];
  /** The command succeeds where there is no such task. */
  isOptional?: boolean;
}

export type OperandKind =
  /** Paths, or any part of one. */
  | 'parts_of_paths'
  /** Folders without those below them, unless `/...` follows. With none, the current folder. */
  | 'packages'
  /** Parts of the names of tests. */
  | 'names'
  /** Nothing that says which files are checked. */
  | 'other';

/** What an option does to a check. */
export type FlagEffect =
  | 'mutes'
  /** A switch that makes it look at less. */
  | 'narrows'
  /** Its value chooses among tests or rules. */
  | 'filters'
  /** Its value is a pattern of paths to pass over. */
  | 'leaves_out'
  /** Snapshots are written in place of being compared. */
  | 'rewrites'
  /** Its value is a file of settings. */
  | 'configures'
  /** Only that the next word is its value, and no operand. */
  | 'takes_value'
  | 'tightens'
  | 'sets_floor'
  | 'sets_ceiling'
  | 'does_not_check';

export interface OptionMeaning {
  effect: FlagEffect;
  /**
   * With spaces between them. A final `*` stands for a family, such as `--strict-markers` and `--strict-config`. A name
   * without a dash is a variable of the environment.
   */
  options: string;
  /** The option has this effect only with this value. */
  value?: string;
  /** The option has this effect only with a value that starts so. */
  valuePrefix?: string;
  /** The option has this effect only with a value that this matches. */
  valuePattern?: RegExp;
  /** The option has this effect only in a command with a word that holds one of these, in any letter case. */
  program?: string;
  /** One name for all of these spellings. */
  name?: string;
}

/**
 * With spaces between them. Each gives the last levels of a key, or after `^` all of them. A level may start or end
 * with `*`, or both. Keys are in lower case, with dots between levels and no dashes or underscores.
 */
export type KeyPatterns = string;

export type KeyRole =
  /** The least coverage of one measure, such as lines. */
  | 'measureFloor'
  /** The least coverage of the project, which a command's option would override. */
  | 'projectFloor'
  /** A number that makes a check stricter as it rises. */
  | 'level'
  /** The most faults that may pass. */
  | 'ceiling'
  | 'excludesPaths'
  /** It excludes paths, and its values are globs of folders' names. */
  | 'excludesFolders'
  /** It excludes paths, and its values are regular expressions that may match anywhere in one. */
  | 'searchesPaths'
  /** It excludes paths, and only tells a runner which tests to leave out. */
  | 'sparesOnlyTests'
  | 'selectsPaths'
  /** It has the name of one of those two, and says what is built or packed. */
  | 'packsPaths'
  /** It says which files' coverage is measured. That of tests is of no use. */
  | 'measuresPaths'
  /** It has such a name, and does not say which files its tool's command takes in. */
  | 'choosesOtherPaths'
  | 'excludesRules'
  /** Its values are patterns of lines whose coverage is not measured. */
  | 'excludesLines'
  | 'selectsRules'
  /** It says which rules are on without being selected. */
  | 'choosesDefaults'
  /** It leaves paths out of one rule only. */
  | 'sparesFromOneRule'
  | 'excludesTestGroups'
  /** It chooses tests by their names. A file that is named after its tool counts as the first level. */
  | 'filtersTests'
  /** True lets the commands of its table fail. */
  | 'ignoresOutcome'
  /** A table of the rules that each file is spared. Its pattern is one level. */
  | 'perFileIgnores'
  /** A strict switch that only has coverage measured, which fails nothing without a floor. */
  | 'measuresCoverage'
  /** True makes a check stricter. */
  | 'strictSwitch'
  /** A strict switch that is on unless it is set. */
  | 'onByDefault'
  /** A strict switch that `strict` turns on. */
  | 'impliedByStrict'
  /** True makes a check looser. */
  | 'looseSwitch'
  /** It has the name of a loose switch, and only lets later commands run. The run still fails. */
  | 'keepsGoing'
  /** The status with which a check that finds faults exits. */
  | 'exitCode';

/** A setting that names one of several degrees of strictness. */
export interface Modes {
  keys: KeyPatterns;
  /** Names that are as strict as each other have spaces between them. Of several in a list, the last holds. */
  fromMildest: readonly string[];
  byDefault: string;
  /** An option or a narrower value may do the job of a mode that is no longer named. */
  hasStandIns?: boolean;
}

/** Globs that choose a runner's test files. With none, or with only negations, it finds them by itself. */
export interface TestSelection {
  /** A file that is named after its tool counts as the first level. */
  keys: KeyPatterns;
  /** It is in the text of that runner's tests. */
  sign: RegExp;
  /** Paths that may have the sign and hold no tests. */
  helpers: RegExp;
}

/** Settings of which a file must match one pattern for a runner to take it. Where a runner has several, all hold. */
export interface TestPatterns {
  program: string;
  /** A file that is named after its tool counts as the first level. */
  keys: KeyPatterns;
  /** What paths in the command do to these patterns. By default they choose among the files that match. */
  operands?: 'replace' | 'add';
  /** A pattern is for the end of a file's path, in any folder. */
  matchesNames?: boolean;
}

export type SettingsFormat = 'xml' | 'ini' | 'properties' | 'jsonOrYaml' | 'ignoreList' | 'neon';

/** Throws a `SyntaxFault` if the text is at fault. */
export type SettingsReader = (file: CodeFile) => Value | Promise<Value>;

/** An XML element whose settings are not about checks, though they have the same names. */
export interface UnrelatedElement {
  name: string;
  /** It is about checks after all if it lacks this child, or if the child's text holds one of these. */
  unless?: { child: string; holds: readonly string[] };
}
