import type { Idioms } from '../../languages/idioms.js';
import { isBesideProduct, kindOfPath, looksGenerated } from '../../languages/kind.js';
import { languageOf } from '../../languages/registry.js';
import { groupBy } from '../../platform/collections.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { FileChange } from '../file-change.js';
import { type ParsedCode, parsedCode } from './code.js';

/** `product` is the source without its examples and tooling. Tests that a source file holds count as `tests`. */
export type Territory = 'product' | 'tests' | 'all';

/** Something that a rule looks for, at one place. */
export interface Sighting {
  line: number;
  /** What it is. Where a file has as many of one kind as before, they were only edited. */
  kind: string;
  /** The code that it belongs to, by which it is known again after a move to any file. */
  context: string;
  /** The name of the function around it, for a rule that counts in each function and not in the whole file. */
  unit?: string;
}

export interface SightingSearch<T extends Sighting> {
  within: Territory;
  /** One of these matches a line of each sighting. A file is parsed only if such a line, or one near it, changed. */
  signs(idioms: Idioms): readonly RegExp[];
  /** How many lines on each side of a sign are near it. */
  margin: number;
  sightingsIn(code: ParsedCode): T[];
}

export type Added<T> = T & { file: FileChange; code: ParsedCode };

function covers(territory: Territory, { path }: SourceFile): boolean {
  const kind = kindOfPath(path);
  if (kind !== 'source') return kind === 'test' && territory !== 'product';
  if (territory === 'tests') return languageOf(path)?.testForms?.inline !== undefined;
  return territory === 'all' || !isBesideProduct(path);
}

/** Each line with a sign, together with the lines near it. Indentation and blank lines do not count. */
function passagesOf(file: SourceFile | undefined, { within, signs, margin }: SightingSearch<Sighting>): string[] {
  const idioms = file && languageOf(file.path)?.idioms;
  if (!idioms || !covers(within, file)) return [];
  const present = signs(idioms).filter((sign) => file.text().search(sign) >= 0);
  if (present.length === 0 || looksGenerated(file.bytes)) return [];
  const lines = file.lines.map((line) => line.trim()).filter(Boolean);
  // A sign may run on into the next line.
  const hasSign = (line: string, index: number): boolean =>
    present.map((sign) => `${line}\n${lines[index + 1] ?? ''}`.search(sign)).some((at) => at >= 0 && at < line.length);
  return lines.flatMap((line, index) =>
    hasSign(line, index) ? lines.slice(Math.max(0, index - margin), index + margin + 1).join('\n') : [],
  );
}

/** Pairs the items that have one key, and gives those of each side that are left. */
function unpaired<T>([old, now]: [T[], T[]], keyOf: (item: T) => string): [T[], T[]] {
  const spare = groupBy(old, keyOf);
  const left = now.filter((item) => spare.get(keyOf(item))?.pop() === undefined);
  return [[...spare.values()].flat(), left];
}

/**
 * The sightings that a change adds. One that it only moves, within a file or between files, or reindents, or whose
 * surroundings it edits, is not added.
 */
export async function findAdded<T extends Sighting>(
  files: readonly FileChange[],
  search: SightingSearch<T>,
): Promise<Added<T>[]> {
  const sightingsOf = async (file: FileChange, side: SourceFile | undefined): Promise<Added<T>[]> => {
    const code = side && (await parsedCode(side));
    if (!code) return [];
    const isWithin = ({ line }: T): boolean =>
      search.within === 'all' || code.isTest(line) === (search.within === 'tests');
    return search
      .sightingsIn(code)
      .filter(isWithin)
      .sort((left, right) => left.line - right.line)
      .map((each) => ({ ...each, file, code }));
  };
  const touched = files.flatMap((file) => {
    const before = passagesOf(file.before, search);
    const [lost, gained] = unpaired([before, passagesOf(file.after, search)], String);
    return lost.length + gained.length > 0 ? { file, hadAny: before.length > 0, gains: gained.length > 0 } : [];
  });
  const readAll = async (chosen: typeof touched, side: 'before' | 'after'): Promise<Added<T>[]> => {
    const found: Added<T>[][] = [];
    for (const { file } of chosen) found.push(await sightingsOf(file, file[side]));
    return found.flat();
  };
  const gaining = touched.filter(({ gains }) => gains);
  const now = await readAll(gaining, 'after');
  if (now.length === 0) return [];

  const losing = touched.filter(({ gains }) => !gains);
  const inUnit = ({ file, unit = '', kind }: Added<T>): string => `${file.path}\n${unit}\n${kind}`;
  const inPlace = (each: Added<T>): string => `${inUnit(each)}\n${each.context}`;
  const old = await readAll(
    touched.filter(({ hadAny }) => hadAny),
    'before',
  );
  const [gone] = unpaired([old, await readAll(losing, 'after')], inPlace);
  const displaced = unpaired([gone, now], inPlace);
  const unmoved = unpaired(displaced, ({ kind, context }) => `${kind}\n${context}`);
  const [, added] = unpaired(unmoved, inUnit);
  return added;
}
