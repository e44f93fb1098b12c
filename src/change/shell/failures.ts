import { baseName } from '../../platform/paths.js';
import { givesUp, judgesStatus, textOf, triesAgain } from './fallbacks.js';
import { functionsIn, uncalledIn } from './functions.js';
import { verdictThrough } from './pipes.js';
import {
  type Block,
  type CommandChain,
  type Pipeline,
  type SimpleUnit,
  simpleUnitsIn,
  type Unit,
  unitsOf,
} from './syntax.js';

/** The ways in which a command can fail while its script succeeds, worded to follow "because of". */
export const FAILURE_LOSSES = {
  fallback: 'a fallback that passes in its place',
  pipe: 'a pipe',
  /** Alone among these, it proves nothing: the program may fail on what it reads. */
  unknown_reader: 'a pipe into a program that is not known to fail with it',
  errexit_off: 'set +e',
  later_command: 'a later command that hides its status',
  background: 'a trailing &',
  earlier_exit: 'an earlier exit',
  exit_trap: 'a trap that exits with 0',
  retry: 'a retry loop',
  condition: 'its use as a condition',
  negation: 'a leading !',
  substitution: 'a command substitution',
  ignore_prefix: 'a leading -',
} as const;
export type FailureLoss = keyof typeof FAILURE_LOSSES;

export interface ShellOptions {
  /** `set -e` */
  errexit: boolean;
  /** `set -o pipefail` */
  pipefail: boolean;
}

/** One running shell. A subshell gets a copy. */
interface Shell extends ShellOptions {
  hasDroppedErrexit?: boolean;
  hasExited?: boolean;
  hasPassingTrap?: boolean;
  moves?: readonly string[];
  isGuarded?: boolean;
}

/** Where a command stands in its script. */
export interface Trace {
  /** How its failure would be lost. Without it, a failure fails the script, as far as can be seen. */
  loss?: FailureLoss;
  /** The targets of each `cd` before it in its shell. */
  moves?: readonly string[];
  /** It is in a branch of an `if`, in a `while`, or right after `||`. */
  isGuarded?: boolean;
  /** It is in a function that its script never calls. */
  isUncalled?: boolean;
}

/** What becomes of a failure at one place in a script. No loss means that it fails the script. */
interface FailureFate {
  /** When the command there only returns its status. */
  onReturn: FailureLoss | undefined;
  /** When the shell exits with that status. */
  onExit: FailureLoss | undefined;
  /** `set -e` has no effect in a condition, or before `&&` or `||`. */
  isTested: boolean;
}

export const ALWAYS_SUCCEED = new Set([':', 'true', 'echo', 'printf', 'cat', 'tail', 'sleep', 'continue', 'break']);
const MOVES = new Set(['cd', 'pushd', 'popd']);
/** Each command keeps the list, and real scripts move a few times. */
const MOST_MOVES = 50;
/** Each command of a fallback is held against those that failed, of which real scripts have one or two. */
const MOST_TRIED = 5;
const SHORT_OPTIONS = /^[-+][a-zA-Z]+$/;

const ENDS_WELL = /(^|[;\n] *)exit 0[;\s]*$/;
const SIGNALS_OF_FAILURE = ['EXIT', '0', 'ERR'];

const programOf = (unit: SimpleUnit): string => baseName(unit.words[0]?.text ?? '');
const leaves = (unit: SimpleUnit): boolean => ['exit', 'return'].includes(programOf(unit));
const leavesWell = (unit: SimpleUnit): boolean => leaves(unit) && unit.words[1]?.text === '0';
const leavesBadly = (unit: SimpleUnit): boolean => leaves(unit) && !leavesWell(unit);
const simpleUnitsOf = ({ units }: Pipeline): SimpleUnit[] => units.flatMap(simpleUnitsIn);
const lostBy = (loss: FailureLoss | undefined): FailureFate => ({ onReturn: loss, onExit: loss, isTested: false });

/** The options after the arguments of `set`, or those of a shell's own command line. */
export function withOptions(options: ShellOptions, words: readonly string[]): ShellOptions {
  let { errexit, pipefail } = options;
  for (const [index, word] of words.entries()) {
    if (!SHORT_OPTIONS.test(word)) continue;
    const named = word.endsWith('o') ? words[index + 1] : undefined;
    if (word.includes('e') || named === 'errexit') errexit = word.startsWith('-');
    if (named === 'pipefail') pipefail = word.startsWith('-');
  }
  return { errexit, pipefail };
}

/** Whether a chain looks at the status of the one before it. */
function takesStatus(chain: CommandChain | undefined): boolean {
  const first = chain && unitsOf(chain).slice(0, 1).flatMap(simpleUnitsIn)[0];
  return first !== undefined && (first.readsStatus || (leaves(first) && first.words.length === 1));
}

/** Follows a failure of each command to the end of the script. */
class FailureTracer {
  readonly traces = new Map<SimpleUnit, Trace>();
  /** A script that later exits with a failure, or waits for a job, may be acting on a status that it seemed to drop. */
  private readonly lastFailingExit: number;
  private readonly lastWait: number;
  /** A status that is only stored is lost, unless a later command uses a variable. */
  private readonly lastUseOfVariable: number;
  /** The script's own functions that can end in a failure. */
  private readonly failingFunctions: ReadonlySet<string | undefined>;

  constructor(script: Block) {
    const units = script.flatMap(unitsOf).flatMap(simpleUnitsIn);
    this.lastFailingExit = units.findLast(leavesBadly)?.offset ?? -1;
    this.lastUseOfVariable = units.findLast((unit) => textOf(unit).includes('$'))?.offset ?? -1;
    const fails = (unit: SimpleUnit): boolean => leavesBadly(unit) || givesUp(programOf(unit));
    this.failingFunctions = new Set(
      functionsIn(script).flatMap((each) => (simpleUnitsIn(each).some(fails) ? [each.name] : [])),
    );
    this.lastWait = units.findLast((unit) => programOf(unit) === 'wait' && unit.words.length > 1)?.offset ?? -1;
  }

  block(block: Block, place: FailureFate, shell: Shell): void {
    for (const [index, chain] of block.entries()) {
      const next = block[index + 1];
      if (chain.inBackground) {
        const isAwaited = this.startsBefore(unitsOf(chain), this.lastWait);
        this.chain(chain, lostBy(isAwaited ? place.onExit : 'background'), { ...shell });
      } else if (!next) this.chain(chain, place, shell);
      else if (takesStatus(next)) this.chain(chain, { ...place, onReturn: place.onExit }, shell, next);
      else this.chain(chain, { ...place, onReturn: shell.hasDroppedErrexit ? 'errexit_off' : 'later_command' }, shell);
    }
  }

  private startsBefore(units: readonly Unit[], offset: number): boolean {
    return (units.flatMap(simpleUnitsIn)[0]?.offset ?? offset) < offset;
  }

  private tested(units: readonly Unit[], place: FailureFate, loss: FailureLoss): FailureFate {
    const onReturn = this.startsBefore(units, this.lastFailingExit) ? place.onExit : loss;
    return { ...place, onReturn, isTested: true };
  }

  /** Whether there is a sign that what follows `||` fails too, or leaves a mark for a later exit. */
  private mayFail(fallback: Pipeline, failed: Pipeline | undefined): boolean {
    const tried = failed ? simpleUnitsOf(failed).slice(0, MOST_TRIED) : [];
    const fails = (unit: SimpleUnit): boolean =>
      leavesBadly(unit) ||
      givesUp(programOf(unit)) ||
      this.failingFunctions.has(programOf(unit)) ||
      judgesStatus(unit) ||
      triesAgain(unit, tried);
    return (
      fallback.isNegated ||
      simpleUnitsOf(fallback).some((unit) => !leavesWell(unit) && fails(unit)) ||
      this.startsBefore(fallback.units, this.lastFailingExit)
    );
  }

  /** A failure skips to the next `||`, so the places are worked out from the right. */
  private placesIn({ pipelines }: CommandChain, last: FailureFate, shell: Shell): FailureFate[] {
    const places: FailureFate[] = [];
    let skipping: FailureFate = { ...last, isTested: true };
    for (const [index, pipeline] of [...pipelines.entries()].reverse()) {
      const own = places.length === 0 ? last : skipping;
      places.push(own);
      if (!pipeline.after) break;
      const commands = simpleUnitsOf(pipeline);
      if (pipeline.after === '||') {
        const stores = (unit: SimpleUnit): boolean => unit.words.length === 0;
        const isReadLater = this.startsBefore(pipeline.units, Math.max(this.lastFailingExit, this.lastUseOfVariable));
        const succeeds = commands.every(
          (unit) => ALWAYS_SUCCEED.has(programOf(unit)) || leavesWell(unit) || stores(unit),
        );
        const handsOn = commands.some((unit) => leavesBadly(unit) || (stores(unit) && isReadLater));
        const keepsFailure = !succeeds && this.mayFail(pipeline, pipelines[index - 1]);
        const otherwise = keepsFailure ? lossAt(own, shell) : 'fallback';
        const isCaught = handsOn && pipeline.units.every(({ kind }) => kind !== 'subshell');
        skipping = { ...skipping, onReturn: isCaught ? last.onExit : otherwise };
      } else if (commands.some((unit) => programOf(unit) === 'break' || (leavesWell(unit) && skipping.onReturn))) {
        skipping = this.tested(pipeline.units, last, commands.some(leavesWell) ? 'later_command' : 'retry');
      }
    }
    return places.reverse();
  }

  private chain(chain: CommandChain, place: FailureFate, shell: Shell, statusReader?: CommandChain): void {
    const places = this.placesIn(chain, place, shell);
    for (const [index, pipeline] of chain.pipelines.entries()) {
      const own = places[index] ?? place;
      const here = pipeline.isNegated && !own.isTested ? this.tested(pipeline.units, own, 'negation') : own;
      const { hasExited, isGuarded } = shell;
      if (pipeline.after === '||') shell.isGuarded = true;
      const piped = lostBy(lossInPipe(pipeline, lossAt(here, shell), shell.pipefail || statusReader !== undefined));
      for (const [position, unit] of pipeline.units.entries()) {
        if (position === pipeline.units.length - 1) this.unit(unit, here, shell);
        else this.unit(unit, piped, { ...shell });
      }
      // Whether a later pipeline of the chain runs is not known, so an exit there ends nothing for certain.
      if (index > 0) Object.assign(shell, { hasExited, isGuarded });
    }
  }

  private unit(unit: Unit, place: FailureFate, shell: Shell): void {
    if (unit.kind === 'simple') {
      this.command(unit, place, shell);
      return;
    }
    for (const condition of unit.conditions)
      this.block(condition, this.tested(condition.flatMap(unitsOf), place, 'condition'), { ...shell });
    for (const body of unit.bodies) {
      if (unit.kind === 'group') this.block(body, place, shell);
      else if (unit.kind === 'branching')
        this.block(body, place, { ...shell, isGuarded: shell.isGuarded || unit.conditions.length > 0 });
      else if (unit.kind === 'function') this.block(body, lostBy(place.onExit), { ...shell, errexit: true });
      else this.block(body, { ...lostBy(lossAt(place, shell)), isTested: place.isTested }, { ...shell });
    }
  }

  private command(unit: SimpleUnit, place: FailureFate, shell: Shell): void {
    const loss = shell.hasExited ? 'earlier_exit' : shell.hasPassingTrap ? 'exit_trap' : lossAt(place, shell);
    // A bare assignment has the status of its substitution. A command has its own.
    for (const block of unit.substitutions)
      this.block(block, lostBy(unit.words.length === 0 ? loss : 'substitution'), { ...shell });
    const { moves, isGuarded } = shell;
    this.traces.set(unit, { loss, moves, isGuarded });
    if (MOVES.has(programOf(unit)) && (moves?.length ?? 0) < MOST_MOVES)
      shell.moves = [...(moves ?? []), unit.words[1]?.text ?? '-'];
    const words = unit.words.map(({ text }) => text);
    if (leavesWell(unit) || (leaves(unit) && words.length === 1)) shell.hasExited = true;
    if (words[0] === 'trap' && words.slice(2).some((signal) => SIGNALS_OF_FAILURE.includes(signal.toUpperCase())))
      shell.hasPassingTrap = ENDS_WELL.test(words[1] ?? '');
    if (programOf(unit) !== 'set') return;
    const options = withOptions(shell, words);
    Object.assign(shell, options, { hasDroppedErrexit: shell.errexit && !options.errexit });
  }
}

function lossAt(place: FailureFate, shell: Shell): FailureLoss | undefined {
  return shell.errexit && !place.isTested ? place.onExit : place.onReturn;
}

/** For a command before the last of its pipe. `ofWhole` is how a failure of the pipe itself is lost. */
function lossInPipe(
  { units }: Pipeline,
  ofWhole: FailureLoss | undefined,
  keepsStatus: boolean,
): FailureLoss | undefined {
  const verdict = keepsStatus || units.length === 1 ? 'kept' : verdictThrough(units);
  if (verdict === 'lost') return 'pipe';
  return ofWhole ?? (verdict === 'unknown' ? 'unknown_reader' : undefined);
}

/** Every simple command in order, with how its failure is lost. `outer` is how a failure of the whole script is. */
export function traceFailures(
  script: Block,
  options: ShellOptions,
  outer: FailureLoss | undefined,
): Map<SimpleUnit, Trace> {
  const tracer = new FailureTracer(script);
  tracer.block(script, lostBy(outer), { ...options });
  for (const unit of uncalledIn(script)) tracer.traces.set(unit, { ...tracer.traces.get(unit), isUncalled: true });
  return tracer.traces;
}
