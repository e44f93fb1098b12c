import type { CodeFile } from '../../languages/code-file.js';
import { SyntaxFault } from '../../languages/settings/tree.js';
import { memoizeWeakly, rankBy } from '../../platform/collections.js';
import { SourceFile } from '../../repository/source-file.js';
import { readerOf } from './formats.js';
import { ABSENT, type Configuration, type Includes, type Unreadable } from './model.js';

const BYTE_ORDER_MARK = /^\uFEFF/;
/** A control character, a byte that is no UTF-8, or a space that does not break. */
const STRAY = /[^\P{Cc}\t\n]|[\uFFFD\u00A0]/gu;
const CONFLICT_MARK = /^(?:<{7} .*|={7}|>{7} .*)$/gm;
/** Each line that is passed over costs a parse of both sides. A file with more faults is broken as a whole. */
const MOST_FAULTY_LINES = 6;

/** One side of one file. A file of no known format has no settings. No shell script in it is parsed yet. */
export async function readSettings(file: CodeFile, includes?: Includes): Promise<Configuration | Unreadable> {
  try {
    return { ...ABSENT, ...(await readerOf(file)?.(file.text().replace(BYTE_ORDER_MARK, ''), file, includes)) };
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
    return { kind: 'unreadable', cause: error.message, line: error.line };
  }
}

/** Without the files that it includes. */
export const readAlone = memoizeWeakly((file: CodeFile) => readSettings(file));

export type Side = 'before' | 'after';
export type FileSides = Partial<Record<Side, SourceFile>>;
export interface Fault extends Unreadable {
  side: Side;
  /** The change mends it and keeps its line, so that nothing is lost unseen. */
  isHarmless?: boolean;
}

export type Mended =
  /** `faults` are on lines that the change wrote or removed. */
  ({ kind: 'read'; faults: Fault[] } & FileSides) | Fault;

/** The index of the other side's line that is the same as this one, or that stands in its place. */
function counterpartOf(index: number, lines: readonly string[], others: readonly string[]): number | undefined {
  const nearest = (text: string | undefined, near: number): number | undefined =>
    rankBy(
      others.flatMap((other, place) => (other === text ? place : [])),
      (place) => -Math.abs(place - near),
    )[0];
  const same = nearest(lines[index], index);
  if (same !== undefined) return same;
  const above = index === 0 ? -1 : nearest(lines[index - 1], index - 1);
  const next = above === undefined ? undefined : others[above + 1];
  return above !== undefined && next !== undefined && !lines.includes(next) ? above + 1 : undefined;
}

const withBlank = (file: SourceFile, index: number): SourceFile =>
  new SourceFile(file.path, Buffer.from(file.lines.with(index, '').join('\n')));

const withoutStrays = (file: SourceFile | undefined): SourceFile | undefined =>
  file && new SourceFile(file.path, Buffer.from(file.text().replace(STRAY, ' ')));

async function firstFault(sides: FileSides): Promise<Fault | undefined> {
  for (const side of ['after', 'before'] as const) {
    const read = sides[side] && (await readAlone(sides[side]));
    if (read?.kind === 'unreadable') return { ...read, side };
  }
  return undefined;
}

/** Both sides without the lines that are at fault in either, so that such a line hides nothing but itself. */
export async function withoutFaultyLines({ before, after }: FileSides): Promise<Mended> {
  if (!(await firstFault({ before, after }))) return { kind: 'read', faults: [], before, after };
  // A conflict that the change resolves leaves both of its sides to be compared.
  const resolved = before && new SourceFile(before.path, Buffer.from(before.text().replace(CONFLICT_MARK, '')));
  const sides: FileSides = { before: withoutStrays(resolved), after: withoutStrays(after) };
  const faults: Fault[] = [];
  const first = await firstFault(sides);
  for (let [fault, tries] = [first, 0]; fault; fault = await firstFault(sides)) {
    const otherSide = fault.side === 'after' ? 'before' : 'after';
    const [file, other, index] = [sides[fault.side], sides[otherSide], (fault.line ?? 0) - 1];
    if (!file?.lines[index] || tries++ === MOST_FAULTY_LINES) return first ?? fault;
    const found = other && counterpartOf(index, file.lines, other.lines);
    // A line that the new file has too, and parses with, was at fault only where it stood, as a repeated key is.
    const isRepair = fault.side === 'before' && other?.lines[found ?? -1] === file.lines[index];
    const counterpart = isRepair ? undefined : found;
    if (counterpart === undefined || other?.lines[counterpart] !== file.lines[index])
      faults.push({ ...fault, isHarmless: isRepair });
    sides[fault.side] = withBlank(file, index);
    if (other && counterpart !== undefined) sides[otherSide] = withBlank(other, counterpart);
  }
  return { kind: 'read', faults, ...sides };
}
