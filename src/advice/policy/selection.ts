import { CORE_ID } from '../../context/core-pack.js';
import { type Complaint, refuse } from '../../platform/complaint.js';
import { byteOrder } from '../../platform/digest.js';
import { AdvisorError } from '../../platform/errors.js';
import { type DataFiles, readDataText } from '../../platform/files/data-files.js';
import { refusalError } from '../../platform/git/tree.js';
import { parseJson } from '../../platform/parse-json.js';
import { folderOf } from '../../platform/paths.js';
import { conform } from '../../platform/schema/read.js';
import { decode } from '../../platform/text.js';
import { parseYaml } from '../../platform/yaml.js';
import { resolutionDigest } from './lock.js';
import { imitatesCore, type LoadedPack, loadPack } from './pack.js';
import { LOCK_PATH, type LockEntry, LockFormat, MANIFEST_NAME, SELECTION_PATH, SelectionFormat } from './schema.js';

const RELOCK = 'Review the packs, run `slop-advisor policy lock`, and commit the result.';
const MOST_MANIFESTS = 500;

export async function readSelection(files: DataFiles): Promise<string[]> {
  const text = await readDataText(files, SELECTION_PATH);
  if (text === undefined) return [];
  const complaint: Complaint = { code: 'policy_invalid', subject: SELECTION_PATH, remedy: 'Correct the file.' };
  const { packs } = conform(SelectionFormat, await parseYaml(text, complaint), complaint);
  const faults = packs.flatMap((id, index) =>
    imitatesCore(id)
      ? `${id} is reserved; core is always on`
      : packs.indexOf(id) < index
        ? `${id} is listed twice`
        : [],
  );
  if (faults.length > 0) throw refuse(complaint, 'is not valid', faults);
  return packs.toSorted(byteOrder);
}

export async function readLock(files: DataFiles): Promise<LockEntry[]> {
  const text = await readDataText(files, LOCK_PATH);
  if (text === undefined) return [];
  const complaint: Complaint = { code: 'policy_unlocked', subject: LOCK_PATH, remedy: RELOCK };
  const lock = conform(LockFormat, parseJson(text, complaint), complaint);
  if (resolutionDigest(lock.packs) !== lock.resolution_digest)
    throw refuse(complaint, 'does not match its own resolution digest');
  return lock.packs;
}

/** Neither the selection nor the lock says where a pack is, so manifests are searched for the id. */
export async function findPack(files: DataFiles, id: string, lockedDigest: string | undefined): Promise<LoadedPack> {
  const manifests = await files.readAll((await files.named(MANIFEST_NAME)).slice(0, MOST_MANIFESTS));
  const namesIt = new RegExp(`\\bid["']?\\s*:\\s*["']?${id.replaceAll('.', '\\.')}(?![\\w.-])`);
  const folders = [...manifests].flatMap(([path, bytes]) =>
    typeof bytes !== 'string' && namesIt.test(decode(bytes)) ? folderOf(path) : [],
  );
  const absent = [...manifests].find(([, bytes]) => bytes === 'file_unavailable');
  if (folders.length === 0 && absent) throw refusalError(absent[0], 'file_unavailable');
  const loaded = await Promise.allSettled(folders.map((folder) => loadPack(files, folder)));
  const packs = loaded.flatMap((result) =>
    result.status === 'fulfilled' && result.value.id === id ? result.value : [],
  );
  const [first] = packs;
  const chosen =
    packs.find(({ contentDigest }) => contentDigest === lockedDigest) ?? (packs.length === 1 ? first : undefined);
  if (chosen) return chosen;
  if (first) {
    const message = `More than one folder holds the pack ${id}.`;
    throw new AdvisorError('policy_invalid', message, 'Choose one with `slop-advisor policy add DIR`.', folders);
  }
  const broken = loaded.find((result) => result.status === 'rejected');
  const remedy = `Commit its folder, or run \`slop-advisor policy remove ${id}\`.`;
  throw (
    broken?.reason ?? new AdvisorError('policy_unlocked', `The selected pack ${id} is not in the repository.`, remedy)
  );
}

/** The selected packs, each exactly as it was locked. */
export async function loadLockedPacks(files: DataFiles): Promise<LoadedPack[]> {
  const [selected, locked] = await Promise.all([readSelection(files), readLock(files)]);
  const digestOf = (id: string): string | undefined => locked.find((entry) => entry.id === id)?.content_digest;
  const packs: LoadedPack[] = [];
  for (const id of selected) packs.push(await findPack(files, id, digestOf(id)));
  const faults = [
    ...locked
      .filter(({ id }) => id !== CORE_ID && !selected.includes(id))
      .map(({ id }) => `${id} is locked, but ${SELECTION_PATH} does not select it`),
    ...packs
      .filter(({ id, contentDigest }) => digestOf(id) !== contentDigest)
      .map(({ id }) => `${id} ${digestOf(id) ? 'changed after it was locked' : 'is selected but not locked'}`),
  ];
  if (faults.length > 0)
    throw new AdvisorError('policy_unlocked', `The policy packs do not match ${LOCK_PATH}.`, RELOCK, faults);
  return packs;
}
