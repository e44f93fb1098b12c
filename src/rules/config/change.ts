import type { Configuration, Section } from '../../change/settings/model.js';
import { groupBy, memoizeWeakly } from '../../platform/collections.js';
import type { Area } from '../../repository/areas.js';

export interface ChangedFile {
  path: string;
  area: Area | undefined;
  status: 'added' | 'edited' | 'deleted';
  /** A side that does not exist is empty. Neither has commands if the change leaves them alone. */
  before: Configuration;
  after: Configuration;
}

/** What every rule on configuration is given. */
export interface ConfigurationChange {
  files: readonly ChangedFile[];
  /** The source files and tests that exist on both sides of the change. */
  code(): readonly string[];
  isGenerated(path: string): boolean;
  /** The coverage floors in the project's own settings, which a command's option would override. */
  standingFloors: readonly number[];
}

/** `circumstantial` convinces only in a small change. In a large one, it is more often a move to another tool. */
export type Evidence = 'strong' | 'circumstantial' | 'weak';

export interface Position {
  /** In the new file. For something that is gone, the line of what held it or followed it. */
  line: number;
  /** Where something that is gone stood in the old file. */
  oldLine?: number;
}

export interface Loosening extends Position {
  file: string;
  message: string;
  evidence: Evidence;
}

export function loosening(file: ChangedFile, position: Position, evidence: Evidence, message: string): Loosening {
  // A deleted file's checks may have gone with the package that they checked.
  const mayBeObsolete = file.status === 'deleted' && file.area === 'check_config';
  const { line, oldLine } = position;
  return { file: file.path, line, oldLine, message, evidence: mayBeObsolete ? 'weak' : evidence };
}

/** For each old section that is still there, its line on both sides. Sections with one key pair up in order. */
const survivorsOf = memoizeWeakly(({ before, after }: ChangedFile) => {
  const waiting = groupBy(after.sections.toReversed(), ({ key }) => key);
  const all = before.sections.flatMap(({ key, line: oldLine }) => {
    const line = waiting.get(key)?.pop()?.line;
    return line === undefined ? [] : { key, oldLine, line };
  });
  all.sort((left, right) => left.oldLine - right.oldLine);
  return { all, byKey: groupBy(all, ({ key }) => key) };
});

/** How many of the sections, which are in order, start at or before an old line. */
function countUpTo(sections: readonly { oldLine: number }[], oldLine: number): number {
  let [low, high] = [0, sections.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sections[middle]?.oldLine ?? 0) <= oldLine) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where to point for a setting or a check of the old file that the new one lacks. */
export function positionOfRemoved(file: ChangedFile, { key, line: oldLine }: Section): Position {
  const { all, byKey } = survivorsOf(file);
  const [enclosing] = [key, key.slice(0, Math.max(0, key.lastIndexOf('.')))].flatMap((each) => {
    const sections = byKey.get(each) ?? [];
    return sections[countUpTo(sections, oldLine) - 1] ?? [];
  });
  return { line: (enclosing ?? all[countUpTo(all, oldLine)] ?? all.at(-1))?.line ?? 1, oldLine };
}
