import type { Arguments, Parameter, Parameters } from '../../languages/symbols/calls.js';
import { groupBy } from '../../platform/collections.js';
import { addedLines, linesBetween } from '../../platform/ranges.js';
import type { Codebase } from '../../repository/symbols/codebase.js';
import { isResolved, type SymbolLink } from '../../repository/symbols/links.js';
import { type Entity, ownerOf, type ParsedFile, pathOf } from '../../repository/symbols/parsed-file.js';
import type { Edit } from '../edit.js';
import { fullNameOf, readOld, touchedIn } from '../edited-symbols.js';
import type { Misfit } from './model.js';

/** A function whose parameters or results changed so that some call may no longer fit. */
export interface Reshaped {
  before: Entity;
  after: Entity;
  took: Parameters;
  takes: Parameters;
}

const positionalOf = ({ listed }: Parameters): Parameter[] => listed.filter(({ passedBy }) => passedBy !== 'name');

/** Every call that fitted still does. */
function onlyExtends(took: Parameters, takes: Parameters): boolean {
  const isKept = (old: Parameter, index: number): boolean =>
    JSON.stringify(old) === JSON.stringify(takes.listed[index]);
  return (
    took.results === takes.results &&
    took.listed.every(isKept) &&
    takes.listed.slice(took.listed.length).every(({ isRequired }) => !isRequired) &&
    (takes.takesMorePositions || !took.takesMorePositions) &&
    (takes.takesOtherNames || !took.takesOtherNames)
  );
}

/** Files for different platforms declare the same function, and a call does not say which it means. */
function hasTwinInPackage(codebase: Codebase, entity: Entity): boolean {
  const paths = codebase.modulesOf(entity.parsed.reader).packageOf?.(pathOf(entity)) ?? [];
  const isTwin = (other: Entity): boolean => other !== entity && fullNameOf(other) === fullNameOf(entity);
  return [...codebase.declaringAmong(paths, entity.declaration.name, ownerOf(entity))].some(
    (path) => codebase.parse(path)?.outline().some(isTwin) ?? true,
  );
}

export function reshapedIn(codebase: Codebase, parsed: ParsedFile, edit: Edit): Reshaped[] {
  const { calls } = parsed.reader;
  const touched = calls ? touchedIn(parsed, edit).filter(({ declaration }) => declaration.kind === 'function') : [];
  if (!calls || touched.length === 0) return [];
  const [olds, news] = [readOld(codebase, edit), parsed].map((side) => groupBy(side?.outline() ?? [], fullNameOf));
  return touched.flatMap((after) => {
    const [[before, ...oldOverloads] = [], [only, ...overloads] = []] = [olds, news].map((side) =>
      side?.get(fullNameOf(after)),
    );
    if (before?.declaration.kind !== 'function' || only !== after || oldOverloads.length + overloads.length > 0)
      return [];
    const [took, takes] = [calls.parametersOf(before.declaration), calls.parametersOf(after.declaration)];
    if (!took || !takes || onlyExtends(took, takes) || hasTwinInPackage(codebase, after)) return [];
    return { before, after, took, takes };
  });
}

function misfitOf({ positions, names }: Arguments, parameters: Parameters): Misfit | undefined {
  const positional = positionalOf(parameters);
  if (positions > positional.length && !parameters.takesMorePositions)
    return { is: 'too_many', most: positional.length };
  const nameable = parameters.listed.filter(({ passedBy }) => passedBy !== 'position');
  const unknown = names.find((name) => !nameable.some((each) => each.name === name));
  if (unknown && !parameters.takesOtherNames) return { is: 'unknown_name', name: unknown };
  const given = new Set([...positional.slice(0, positions), ...nameable.filter(({ name }) => names.includes(name))]);
  const missing = parameters.listed.find((each) => each.isRequired && !given.has(each));
  return missing && { is: 'missing', name: missing.name };
}

/** An argument that now goes to another parameter. A parameter that only has a new name is the same one. */
function shiftOf({ positions }: Arguments, { took, takes }: Reshaped): Misfit | undefined {
  const [were = [], are = []] = [took, takes].map((side) => positionalOf(side).map(({ name }) => name));
  const index = were.slice(0, positions).findIndex((was, position) => {
    const now = are[position];
    if (!was || !now || was === now) return false;
    // A leading parameter that is gone may have stood in for the next, in the calls that did not pass both.
    if (!are.includes(was)) return were.slice(0, positions).includes(now);
    return were.includes(now) || are.length > were.length;
  });
  return index < 0 ? undefined : { is: 'shifted', position: index + 1, was: were[index] ?? '', now: are[index] ?? '' };
}

/** The lines that a change wrote, and those that follow a gap. */
export function editedLinesOf({ hunks }: Edit): Set<number> {
  return new Set(hunks.flatMap((hunk) => (hunk.newCount > 0 ? addedLines(hunk) : hunk.newStart)));
}

/** Only for a call that fits the old parameters. One that the change wrote may have its arguments in the new order. */
export function misfitAt(link: SymbolLink, reshaped: Reshaped, editedLines?: ReadonlySet<number>): Misfit | undefined {
  const { parsed, index, line, role } = link.site;
  const name = role === 'call' && isResolved(link) && parsed.file.syntax()?.namedDescendantForIndex(index, index + 1);
  const taken = name ? parsed.reader.calls?.resultsTakenAt?.(name) : undefined;
  const given = reshaped.takes.results;
  if (taken !== undefined && given !== undefined && taken === reshaped.took.results && taken !== given)
    return { is: 'results', taken, given };
  const passed = name ? parsed.reader.calls?.argumentsAt(name) : undefined;
  if (!passed || (passed.mayBeOnType && reshaped.takes.takesReceiver)) return undefined;
  if (misfitOf(passed, reshaped.took)) return undefined;
  const isWritten = linesBetween(line, parsed.lineAt(passed.list.endIndex - 1)).some((each) => editedLines?.has(each));
  const misfit = (isWritten ? undefined : shiftOf(passed, reshaped)) ?? misfitOf(passed, reshaped.takes);
  // A parameter that only gains a type is left out as before, where nothing checks the call.
  const wasOptional = misfit?.is === 'missing' && reshaped.took.listed.some((each) => each.name === misfit.name);
  return wasOptional && parsed.reader.calls?.uncheckedIn?.test(parsed.file.path) ? undefined : misfit;
}
