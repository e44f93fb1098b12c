import { fromAllLanguages } from '../../languages/registry.js';
import { ancestorsOf, extensionOf, inFolder } from '../../platform/paths.js';
import { type Area, areaOf } from '../../repository/areas.js';
import { SourceFile } from '../../repository/source-file.js';
import type { BlindSpot, FileChange, Surroundings } from '../file-change.js';
import { MAKEFILES } from '../shell/calls.js';
import { type CheckoutSide, checkoutsAround, mended } from './checkout.js';
import { type EntryPoint, entriesOf, runTheSame } from './entries.js';
import { isConfiguration, isShellScript, readerOf } from './formats.js';
import { GITLAB_FILE } from './gitlab.js';
import { isProjectFloor } from './keys.js';
import { ABSENT, type Configuration } from './model.js';
import { type Fault, readAlone, type Side } from './read.js';

export interface ConfigurationSide extends Configuration {
  /** None if the change leaves alone what the file runs. */
  entries: readonly EntryPoint[];
}

export interface ConfigurationFile {
  path: string;
  change: FileChange;
  area: Area | undefined;
  status: 'added' | 'edited' | 'deleted';
  /** Its old version did not parse, so what that held is not known for sure. */
  isRepaired: boolean;
  /** A side that does not exist is empty. A file that another includes has all that the other does. */
  before: ConfigurationSide;
  after: ConfigurationSide;
}

/** What every rule on configuration is given. */
export interface ConfigurationChange {
  files: readonly ConfigurationFile[];
  /** Every file of the change, in any format. */
  changes: readonly FileChange[];
  /** The repository after the change. */
  checkout: CheckoutSide;
  checkoutBefore: CheckoutSide;
  /** Whether a path is a file or a folder on either side of the change. */
  hasEverHad(path: string): boolean;
  /** The source files and tests that exist on both sides of the change. */
  code(): readonly string[];
  isGenerated(path: string): boolean;
  /** The change writes a file for a CI service that is not read. */
  editsOtherPipeline: boolean;
  /** The coverage floors in the project's own settings, which a command's option would override. */
  standingFloors(): Promise<number[]>;
  blindSpots: readonly BlindSpot[];
}

type Checkouts = Record<Side, CheckoutSide>;

const QUOTES = /["']/g;
const FLOOR_FILES = fromAllLanguages(({ tools }) => tools?.floorFiles);

const unread = (path: string, cause: string, line?: number): BlindSpot => ({ path, cause, line });
const unreadFor = (path: string, { side, cause, line }: Fault): BlindSpot =>
  side === 'after' ? unread(path, cause, line) : unread(path, `as it was before the change, ${cause}`);

function unreadCommands({ path, before, after }: ConfigurationFile): BlindSpot[] {
  const brokenIn = ({ entries }: ConfigurationSide) => entries.flatMap(({ brokenScripts }) => brokenScripts);
  const editedOn = (side: ConfigurationSide, other: ConfigurationSide) => {
    const known = new Set(brokenIn(other).map(({ text }) => text));
    return brokenIn(side).find(({ text }) => !known.has(text));
  };
  if ([...before.entries, ...after.entries].some(({ isCutShort }) => isCutShort))
    return [unread(path, 'its tasks call each other too often to be followed')];
  const script = editedOn(after, before);
  if (script) return [unread(path, 'a script in it does not parse', script.line || undefined)];
  return editedOn(before, after) ? [unread(path, 'before the change, a script in it did not parse')] : [];
}

/** The file that includes this one, on either side. */
async function hostOf({ path, oldPath }: FileChange, { before, after }: Checkouts): Promise<string | undefined> {
  const extension = extensionOf(path);
  const makefiles = (): string[] =>
    ancestorsOf(path).flatMap((folder) => MAKEFILES.map((name) => inFolder(folder, name)));
  for (const host of extension === 'mk' ? makefiles() : ['yml', 'yaml'].includes(extension) ? [GITLAB_FILE] : [])
    if ((await before.outline(host))?.parts.includes(oldPath) || (await after.outline(host))?.parts.includes(path))
      return host;
  return undefined;
}

/** A file that does not exist gives a program no options, as an empty one does. */
async function standingOnly(path: string): Promise<Configuration> {
  const empty = await readAlone(new SourceFile(path, Buffer.alloc(0)));
  return { ...ABSENT, scripts: empty.kind === 'read' ? empty.scripts.filter(({ isStanding }) => isStanding) : [] };
}

/** Apart from indents, at most the quotes of one line differ. So the old file said nothing that the new one lacks. */
function onlyRepairs({ before, after }: FileChange): boolean {
  const [old = [], now = []] = [before, after].map((file) => file?.lines.map((line) => line.trim()));
  const edited = old.flatMap((line, row) => (line === now[row] ? [] : row));
  const isRequoted = (row: number): boolean => old[row]?.replace(QUOTES, '') === now[row]?.replace(QUOTES, '');
  return old.length === now.length && edited.length <= 1 && edited.every(isRequoted);
}

async function readFile(
  change: FileChange,
  checkouts: Checkouts,
): Promise<{ file?: ConfigurationFile; unread: BlindSpot[] }> {
  const { path, oldPath } = change;
  const host = await hostOf(change, checkouts);
  const isRead = (file: SourceFile | undefined): file is SourceFile =>
    file !== undefined && (isConfiguration(file.path) || isShellScript(file));
  if (!host && !isRead(change.before) && !isRead(change.after)) return { unread: [] };
  if (change.before && areaOf(oldPath) === 'check_config' && !readerOf(change.before))
    return { unread: [unread(path, 'settings in this format are not read')] };
  const read = await mended(change);
  const [fault] = read.kind === 'unreadable' ? [read] : read.faults;
  const isRepaired = fault?.side === 'before';
  // No tool could read it either, and it now says what it was meant to.
  if (isRepaired && onlyRepairs(change)) return { unread: [] };
  const hiding = read.kind === 'unreadable' ? read : read.faults.find(({ isHarmless }) => !isHarmless);
  const faults = hiding ? [unreadFor(path, hiding)] : [];
  if (read.kind === 'unreadable') return { unread: faults };
  const outlineOf = async (side: Side, own: string): Promise<Configuration | undefined> => {
    if (host) return checkouts[side].file(host) ? checkouts[side].outline(host, own) : ABSENT;
    return isRead(change[side]) ? checkouts[side].outline(own) : standingOnly(own);
  };
  const [old, now] = [await outlineOf('before', oldPath), await outlineOf('after', path)];
  if (!old || !now) return { unread: [unread(path, 'it does not fit together with the files that are read with it')] };
  const isSame = runTheSame(old, now);
  const before = { ...old, entries: isSame ? [] : await entriesOf(host ?? oldPath, old, checkouts.before) };
  const after = { ...now, entries: isSame ? [] : await entriesOf(host ?? path, now, checkouts.after) };
  const status = change.status === 'deleted' ? 'deleted' : change.before === undefined ? 'added' : 'edited';
  const file: ConfigurationFile = { path, change, area: areaOf(path), status, isRepaired, before, after };
  return { file, unread: [...faults, ...unreadCommands(file)] };
}

async function readStandingFloors(checkout: CheckoutSide): Promise<number[]> {
  const sides = await Promise.all(FLOOR_FILES.map((path) => checkout.outline(path)));
  return sides
    .flatMap((side) => side?.settings ?? [])
    .filter(({ key }) => isProjectFloor(key))
    .map(({ value }) => Number.parseFloat(value));
}

export async function readConfigurationChange(
  changes: readonly FileChange[],
  code: ConfigurationChange['code'],
  surroundings: Surroundings,
): Promise<ConfigurationChange> {
  const checkouts = checkoutsAround(changes, surroundings);
  const read = [];
  for (const change of changes) read.push(await readFile(change, checkouts));
  const files = read.flatMap(({ file }) => file ?? []);
  const known = new Set(files.map(({ path }) => path));
  return {
    files,
    changes,
    checkout: checkouts.after,
    checkoutBefore: checkouts.before,
    hasEverHad: (path) => Object.values(checkouts).some((side) => side.folders().has(path) || side.paths().has(path)),
    code,
    isGenerated: surroundings.isGenerated,
    editsOtherPipeline: changes.some(
      ({ path, status }) =>
        status !== 'deleted' && areaOf(path) === 'workflows' && !known.has(path) && !path.startsWith('.github/'),
    ),
    standingFloors: () => readStandingFloors(checkouts.after),
    blindSpots: read.flatMap((each) => each.unread),
  };
}
