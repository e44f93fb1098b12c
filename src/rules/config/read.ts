import { isConfiguration } from '../../change/settings/formats.js';
import { type Configuration, EMPTY_OUTLINE, NO_COMMANDS, type Unreadable } from '../../change/settings/model.js';
import { readConfiguration, readSettings, withChangedCommands } from '../../change/settings/read.js';
import { areaOf } from '../../repository/areas.js';
import { type FileChange, type Finding, notInspected, type Surroundings } from '../types.js';
import type { ChangedFile } from './change.js';
import { flagsWith } from './changed-checks.js';
import { isProjectFloor } from './keys.js';

const ABSENT: Configuration = { kind: 'read', ...EMPTY_OUTLINE, ...NO_COMMANDS };
/** Where coverage.py looks for its settings. */
const FLOOR_FILES = ['pyproject.toml', '.coveragerc', 'setup.cfg', 'tox.ini'];

async function readSide(path: string, text: string | undefined): Promise<Configuration | Unreadable> {
  return text === undefined || !isConfiguration(path) ? ABSENT : readSettings(path, text);
}

const unread = (path: string, cause: string, line?: number): Finding => ({
  ...notInspected(path, cause),
  line: line ?? null,
});

function brokenScriptOf({ path, before, after }: ChangedFile): Finding[] {
  const editedOn = (side: Configuration, other: Configuration) => {
    const known = new Set(other.brokenScripts.map(({ text }) => text));
    return side.brokenScripts.find(({ text }) => !known.has(text));
  };
  const script = editedOn(after, before);
  if (script) return [unread(path, 'a script in it does not parse', script.line)];
  return editedOn(before, after) ? [unread(path, 'before the change, a script in it did not parse')] : [];
}

/** The changed configuration files that could be read, and a finding for each file or script that could not. */
export async function readChangedFiles(
  changes: readonly FileChange[],
): Promise<{ files: ChangedFile[]; unreadable: Finding[] }> {
  const files: ChangedFile[] = [];
  const unreadable: Finding[] = [];
  for (const change of changes) {
    const { path, oldPath } = change;
    if (!isConfiguration(path) && !isConfiguration(oldPath)) continue;
    const [old, now] = [await readSide(oldPath, change.before), await readSide(path, change.after)];
    if (now.kind === 'unreadable') unreadable.push(unread(path, now.cause, now.line));
    else if (old.kind === 'unreadable') unreadable.push(unread(path, `as it was before the change, ${old.cause}`));
    else {
      const [before, after] = await withChangedCommands([old, now]);
      const status = change.deleted ? 'deleted' : change.before === undefined ? 'added' : 'edited';
      files.push({ path, area: areaOf(path), status, before, after });
    }
  }
  return { files, unreadable: [...unreadable, ...files.flatMap(brokenScriptOf)] };
}

/** These files are parsed only if a changed command sets a floor of its own. */
export async function readStandingFloors(files: readonly ChangedFile[], { textOf }: Surroundings): Promise<number[]> {
  if (!files.some(({ after }) => flagsWith('sets_floor', after.checks).length > 0)) return [];
  const sides = await Promise.all(FLOOR_FILES.map((path) => readConfiguration(path, textOf(path) ?? '')));
  return sides
    .flatMap((side) => (side.kind === 'read' ? side.settings : []))
    .filter(({ key }) => isProjectFloor(key))
    .map(({ value }) => Number.parseFloat(value));
}
