import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { lockEntry, lockText } from '../advice/policy/lock.js';
import { loadPack } from '../advice/policy/pack.js';
import { allRules, resolvePolicies } from '../advice/policy/resolve.js';
import { LOCK_PATH, type LockEntry, SELECTION_PATH } from '../advice/policy/schema.js';
import { findPack, readLock, readSelection } from '../advice/policy/selection.js';
import { CORE_ID, CORE_PACK } from '../context/core-pack.js';
import type { PolicyRule } from '../context/policy-types.js';
import { errorText } from '../output/error.js';
import { AdvisorError } from '../platform/errors.js';
import { type DataFiles, dataOfCheckout, readDataText } from '../platform/files/data-files.js';
import { writeWhole } from '../platform/files/write.js';
import { findRepository, readCheckout } from '../platform/git/repository.js';
import { repositoryPath, Worktree } from '../platform/git/worktree.js';
import { plural } from '../platform/text.js';
import type { FORMAT, POLICY_LOCK } from './flags.js';
import { eitherFormat, type Host, type Outcome } from './host.js';
import { type Parsed, usageError } from './options.js';

// The only commands that write to the repository: its selection of packs, and their lock.

interface Store {
  worktree: Worktree;
  files: DataFiles;
}

type Options = Parsed<typeof FORMAT>;

async function open(host: Host): Promise<Store> {
  const worktree = new Worktree(await readCheckout(await findRepository(host.directory)));
  return { worktree, files: dataOfCheckout(worktree, host.files) };
}

/** Edits the list in place, so that the file's comments survive. */
async function save(
  { worktree, files }: Store,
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

export async function add(host: Host, options: Options, [given = '']: string[]): Promise<Outcome> {
  const store = await open(host);
  const folder = repositoryPath(store.worktree.checkout.root, resolve(realpathSync.native(host.directory), given));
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
  const commit = [folder, SELECTION_PATH, LOCK_PATH];
  return eitherFormat(options.format, { added: pack.id, commit }, [
    `Added and locked ${pack.id}. Commit ${commit.join(', ')}.`,
  ]);
}

export async function remove(host: Host, options: Options, [id = '']: string[]): Promise<Outcome> {
  if (id === CORE_ID) throw usageError('The core pack cannot be removed.', 'Name another pack.');
  const store = await open(host);
  const [selected, locked] = await Promise.all([readSelection(store.files), readLock(store.files)]);
  if (![...selected, ...locked.map((entry) => entry.id)].includes(id))
    throw usageError(`${id} is not selected.`, 'See `slop-advisor policy list`.');
  await save(
    store,
    selected.filter((each) => each !== id),
    locked.filter((entry) => entry.id !== id),
  );
  const commit = [SELECTION_PATH, LOCK_PATH];
  return eitherFormat(options.format, { removed: id, commit }, [
    `Removed ${id}; its folder is untouched. Commit ${commit.join(', ')}.`,
  ]);
}

async function checkLock(files: DataFiles, options: Options): Promise<Outcome> {
  try {
    await resolvePolicies(files, []);
    return eitherFormat(options.format, { current: true, faults: [] }, ['The lock is current.']);
  } catch (error) {
    if (!(error instanceof AdvisorError) || error.code !== 'policy_unlocked') throw error;
    return {
      ...eitherFormat(options.format, { current: false, faults: [error.message, ...error.details] }, [
        errorText(error),
      ]),
      failed: true,
    };
  }
}

export async function lock(host: Host, options: Parsed<typeof POLICY_LOCK>): Promise<Outcome> {
  const store = await open(host);
  if (options.check) return checkLock(store.files, options);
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
  return eitherFormat(options.format, { locked: selected, commit: [LOCK_PATH] }, [
    `Locked ${plural(packs.length, 'pack')} beside core. Commit ${LOCK_PATH}.`,
  ]);
}

export async function list(host: Host, options: Options): Promise<Outcome> {
  const { packs, conflicts, resolutionDigest } = await resolvePolicies((await open(host)).files, []);
  const rows = packs.map(({ id, version, folder, rules, contentDigest }) => ({
    id,
    version,
    folder: folder ?? null,
    rules: rules.length,
    content_digest: contentDigest,
  }));
  return eitherFormat(options.format, { resolution_digest: resolutionDigest, packs: rows, conflicts }, [
    ...rows.map(
      ({ id, version, folder, rules }) => `${id} ${version}: ${plural(rules, 'rule')}, ${folder ?? 'built in'}`,
    ),
    ...conflicts.map(({ left, right }) => `Conflict: ${left} and ${right}`),
  ]);
}

export async function show(host: Host, options: Options, [id = '']: string[]): Promise<Outcome> {
  const { rules } = await resolvePolicies((await open(host)).files, [id]);
  const shown = rules.filter((rule) => !CORE_PACK.rules.includes(rule) || `${rule.id}.`.startsWith(`${id}.`));
  const describe = ({ id, text, severity, consequence, evidence, ifEvidenceMissing }: PolicyRule) => ({
    id,
    text,
    severity,
    consequence,
    evidence,
    if_evidence_missing: ifEvidenceMissing,
  });
  const lines = shown.map(
    (rule) =>
      `${rule.id}\n  ${rule.text}\n  If broken: ${rule.consequence}. Without ${rule.evidence.join(', ')}: ${rule.ifEvidenceMissing}.`,
  );
  return eitherFormat(options.format, { rules: shown.map(describe) }, lines);
}
