import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { lockEntry, lockText } from '../../advice/policy/lock.js';
import { loadPack } from '../../advice/policy/pack.js';
import { allRules } from '../../advice/policy/resolve.js';
import { LOCK_PATH, type LockEntry, SELECTION_PATH } from '../../advice/policy/schema.js';
import { findPack, readLock, readSelection } from '../../advice/policy/selection.js';
import { CORE_ID } from '../../context/core-pack.js';
import { AdvisorError, usageError } from '../../platform/errors.js';
import { readDataText } from '../../platform/files/data-files.js';
import { writeWhole } from '../../platform/files/write.js';
import { repositoryPath } from '../../platform/git/worktree.js';
import type { Host } from '../host.js';
import type { PolicyStore } from './store.js';
import { openStore } from './store.js';

// The only jobs that write to the repository: its selection of packs, and their lock.

export interface SelectionEdit {
  id: string;
  toCommit: string[];
}

/** Edits the list in place, so that the file's comments survive. */
async function save(
  { worktree, files }: PolicyStore,
  selected: readonly string[] | undefined,
  entries: readonly LockEntry[],
): Promise<void> {
  if (selected) {
    const { parseDocument } = await import('yaml');
    const document = parseDocument((await readDataText(files, SELECTION_PATH)) ?? 'schema_version: 1\n');
    document.set('packs', selected.toSorted());
    writeWhole(worktree.absolute(SELECTION_PATH), document.toString(), { audience: 'project' });
  }
  writeWhole(worktree.absolute(LOCK_PATH), lockText(entries), { audience: 'project' });
}

export async function addPack(host: Host, request: { folder: string }): Promise<SelectionEdit> {
  const store = await openStore(host);
  const folder = repositoryPath(
    store.worktree.checkout.root,
    resolve(realpathSync.native(host.directory), request.folder),
  );
  const [pack, selected, locked] = await Promise.all([
    loadPack(store.files, folder),
    readSelection(store.files),
    readLock(store.files),
  ]);
  const otherIds = selected.filter((id) => id !== pack.id);
  const others = await Promise.all(
    otherIds.map((id) => findPack(store.files, id, locked.find((entry) => entry.id === id)?.content_digest)),
  );
  allRules([pack, ...others]);
  await save(store, [...otherIds, pack.id], [...locked.filter(({ id }) => id !== pack.id), lockEntry(pack)]);
  return { id: pack.id, toCommit: [folder, SELECTION_PATH, LOCK_PATH] };
}

export async function removePack(host: Host, { id }: { id: string }): Promise<SelectionEdit> {
  if (id === CORE_ID) throw usageError('The core pack cannot be removed.', 'Name another pack.');
  const store = await openStore(host);
  const [selected, locked] = await Promise.all([readSelection(store.files), readLock(store.files)]);
  if (![...selected, ...locked.map((entry) => entry.id)].includes(id))
    throw usageError(`${id} is not selected.`, 'See `slop-advisor policy list`.');
  await save(
    store,
    selected.filter((each) => each !== id),
    locked.filter((entry) => entry.id !== id),
  );
  return { id, toCommit: [SELECTION_PATH, LOCK_PATH] };
}

export async function lockPacks(host: Host): Promise<{ ids: readonly string[]; toCommit: string[] }> {
  const store = await openStore(host);
  // Locking is how a damaged lock is repaired, but never a way to write through a link.
  await readDataText(store.files, LOCK_PATH);
  const locked = await readLock(store.files).catch((error: unknown): LockEntry[] => {
    if (error instanceof AdvisorError && error.isFaultOfInput) return [];
    throw error;
  });
  const selected = await readSelection(store.files);
  const packs = await Promise.all(
    selected.map((id) => findPack(store.files, id, locked.find((entry) => entry.id === id)?.content_digest)),
  );
  allRules(packs);
  await save(store, undefined, [...locked.filter(({ id }) => id === CORE_ID), ...packs.map(lockEntry)]);
  return { ids: selected, toCommit: [LOCK_PATH] };
}
