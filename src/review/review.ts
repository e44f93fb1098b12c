import type { Breakages } from '../change/broken/model.js';
import type { CodeEdit } from '../change/code-edits.js';
import { isBesideProduct } from '../languages/kind.js';
import type { Spot } from '../languages/project.js';
import { rankBy, unique } from '../platform/collections.js';
import type { Check, EditedDefinition, ReviewedChange, ReviewFinding } from './check.js';
import { fixedBefore } from './fixed-before.js';
import { functionGrown } from './function-grown.js';
import type { MissedPartner } from './partners.js';
import { stillUsed, symbolName } from './still-used.js';
import { type Surrounded, surround } from './surroundings.js';
import { untested } from './untested.js';

/** In order of harm. */
const CHECKS: readonly Check[] = [stillUsed, untested, fixedBefore, functionGrown];

/** Each costs a look at its file's tree and history. Smaller edits than these would not fit on a page. */
const MOST_DEFINITIONS = 200;

/** What a maintainer is told of a change, beside the gate's findings. */
export interface Review {
  /** In order of harm. */
  findings: readonly ReviewFinding[];
  brokenUses: readonly Spot[];
  /** The source files whose code differs, the largest edit first. */
  edited: readonly string[];
  /** Those that have a new path and the same code. */
  moved: readonly { from: string; to: string }[];
  /** Those in which only comments, layout or the order of imports differ. */
  cosmetic: readonly string[];
  editsTests: boolean;
  /** Files of the product whose definitions and callers were not read, for their language or for a limit. */
  unparsed: readonly string[];
  /** The largest edit first. */
  definitions: readonly Surrounded[];
  partners: readonly MissedPartner[];
  /** Removed or altered definitions of the product, some uses of which were not looked at. */
  unfinished: readonly string[];
}

export interface ReviewInputs extends Omit<ReviewedChange, 'definitions' | 'breakages'> {
  sources: readonly CodeEdit[];
  breakages: Breakages;
  partnersOf(paths: readonly string[]): MissedPartner[];
}

function editedDefinitions(sources: readonly CodeEdit[]): EditedDefinition[] {
  const all = sources.flatMap((of) => of.definitions.map((each) => ({ ...each, of })));
  return rankBy(
    all.filter(({ before, after }) => !(after ?? before)?.definition.isInlineTest),
    ({ size }) => size,
  );
}

export async function reviewOf(inputs: ReviewInputs): Promise<Review> {
  const { sources, breakages, neighbourhood } = inputs;
  const definitions = editedDefinitions(sources).slice(0, MOST_DEFINITIONS);
  const change = { ...inputs, definitions, breakages: breakages.found };
  const findings: ReviewFinding[] = [];
  for (const { id, find } of CHECKS) findings.push(...(await find(change)).map((each) => ({ ...each, check: id })));
  const pathsOf = (fits: (source: CodeEdit) => boolean): string[] =>
    rankBy(sources.filter(fits), ({ size }) => size).map(({ file }) => file.path);
  const hasMoved = ({ file, edit }: CodeEdit): boolean => file.path !== edit.before.path;
  const edited = pathsOf(({ size }) => size > 0);
  const moved = sources
    .filter((source) => source.size === 0 && hasMoved(source))
    .map(({ file, edit }) => ({ from: edit.before.path, to: file.path }));
  const isOfProduct = (path: string): boolean =>
    inputs.inventory.listedKind(path) === 'source' && !isBesideProduct(path);
  const unsearched = new Set(breakages.unparsed);
  return {
    findings,
    brokenUses: breakages.found.flatMap(({ uses }) => uses.map(({ file, line }) => ({ path: file.path, line }))),
    edited,
    moved,
    editsTests: inputs.editsTests,
    cosmetic: pathsOf((source) => source.size === 0 && !hasMoved(source) && source.edit.hunks.length > 0),
    unparsed: pathsOf(
      ({ size, isParsed, file }) => size > 0 && !isBesideProduct(file.path) && (!isParsed || unsearched.has(file.path)),
    ),
    definitions: surround(definitions, neighbourhood),
    partners: inputs.partnersOf([...edited, ...moved.map(({ to }) => to)]),
    unfinished: unique(breakages.unfinished.filter(({ file }) => isOfProduct(file.path)).map(symbolName)),
  };
}
