import { fromAllLanguages } from '../../languages/registry.js';
import { type Area, areaOf } from '../../repository/areas.js';
import type { BlindSpot, FileChange, Surroundings } from '../file-change.js';
import { hasReader, isConfiguration } from './formats.js';
import { isProjectFloor } from './keys.js';
import { type Configuration, EMPTY_OUTLINE, NO_COMMANDS, type Unreadable } from './model.js';
import { readConfiguration, readSettings, withChangedCommands } from './read.js';

export interface ConfigurationFile {
  path: string;
  change: FileChange;
  area: Area | undefined;
  status: 'added' | 'edited' | 'deleted';
  /** A side that does not exist is empty. Neither has commands if the change leaves them alone. */
  before: Configuration;
  after: Configuration;
}

/** What every rule on configuration is given. */
export interface ConfigurationChange {
  files: readonly ConfigurationFile[];
  /** The source files and tests that exist on both sides of the change. */
  code(): readonly string[];
  isGenerated(path: string): boolean;
  /** The coverage floors in the project's own settings, which a command's option would override. */
  standingFloors: readonly number[];
  blindSpots: readonly BlindSpot[];
}

const ABSENT: Configuration = { kind: 'read', ...EMPTY_OUTLINE, ...NO_COMMANDS };
const FLOOR_FILES = fromAllLanguages(({ tools }) => tools?.floorFiles);

async function readSide(file: FileChange['before']): Promise<Configuration | Unreadable> {
  return file && isConfiguration(file.path) ? readSettings(file) : ABSENT;
}

const unread = (path: string, cause: string, line?: number): BlindSpot => ({ path, cause, line });

function brokenScriptOf({ path, before, after }: ConfigurationFile): BlindSpot[] {
  const editedOn = (side: Configuration, other: Configuration) => {
    const known = new Set(other.brokenScripts.map(({ text }) => text));
    return side.brokenScripts.find(({ text }) => !known.has(text));
  };
  const script = editedOn(after, before);
  if (script) return [unread(path, 'a script in it does not parse', script.line)];
  return editedOn(before, after) ? [unread(path, 'before the change, a script in it did not parse')] : [];
}

/** The changed configuration files that could be read, and each file or script that could not. */
async function readChangedFiles(
  changes: readonly FileChange[],
): Promise<{ files: ConfigurationFile[]; unreadable: BlindSpot[] }> {
  const files: ConfigurationFile[] = [];
  const unreadable: BlindSpot[] = [];
  for (const change of changes) {
    const { path, oldPath } = change;
    if (!isConfiguration(path) && !isConfiguration(oldPath)) continue;
    const [old, now] = [await readSide(change.before), await readSide(change.after)];
    if (change.before && areaOf(oldPath) === 'check_config' && !hasReader(oldPath))
      unreadable.push(unread(path, 'settings in this format are not read'));
    else if (now.kind === 'unreadable') unreadable.push(unread(path, now.cause, now.line));
    else if (old.kind === 'unreadable') unreadable.push(unread(path, `as it was before the change, ${old.cause}`));
    else {
      const [before, after] = await withChangedCommands([old, now]);
      const status = change.status === 'deleted' ? 'deleted' : change.before === undefined ? 'added' : 'edited';
      files.push({ path, change, area: areaOf(path), status, before, after });
    }
  }
  return { files, unreadable: [...unreadable, ...files.flatMap(brokenScriptOf)] };
}

/** These files are parsed only if a changed command sets a floor of its own. */
async function readStandingFloors(files: readonly ConfigurationFile[], { textOf }: Surroundings): Promise<number[]> {
  if (!files.some(({ after }) => after.checks.some(({ flags }) => flags.some(({ effect }) => effect === 'sets_floor'))))
    return [];
  const sides = await Promise.all(FLOOR_FILES.map((path) => readConfiguration(path, textOf(path) ?? '')));
  return sides
    .flatMap((side) => (side.kind === 'read' ? side.settings : []))
    .filter(({ key }) => isProjectFloor(key))
    .map(({ value }) => Number.parseFloat(value));
}

export async function readConfigurationChange(
  changes: readonly FileChange[],
  code: ConfigurationChange['code'],
  surroundings: Surroundings,
): Promise<ConfigurationChange> {
  const { files, unreadable } = await readChangedFiles(changes);
  const standingFloors = await readStandingFloors(files, surroundings);
  return { files, code, isGenerated: surroundings.isGenerated, standingFloors, blindSpots: unreadable };
}
