import { unique } from '../collections.js';
import { AdvisorError } from '../errors.js';
import type { Entry, Repository } from './repository.js';
import { fieldsOf, git } from './run.js';
import { MOST_FILE_BYTES, type Refusal, refusalOfEntry, type Tree, textOrRefusal } from './tree.js';

export function missingObjectsError(): AdvisorError {
  const remedy = 'Download them once with `git diff --stat BASE`, or check out without a filter.';
  return new AdvisorError('base_unavailable', 'This partial clone lacks files of the base commit.', remedy);
}

/** The options with which git itself fills a partial clone. */
const FETCH_BLOBS =
  '-c fetch.negotiationAlgorithm=noop fetch origin --no-tags --no-write-fetch-head --recurse-submodules=no --no-auto-gc --filter=blob:none --stdin'.split(
    ' ',
  );

const lines = (oids: readonly string[]): string => `${oids.join('\n')}\n`;

/** Those of these objects that the clone has. In a partial clone, `cat-file` would stop at the first that it lacks. */
async function presentAmong({ root }: Repository, oids: readonly string[]): Promise<Set<string>> {
  const args = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any', '--ignore-missing', '--stdin'];
  return new Set((await git(root, args, { input: lines(oids) })).toString().split('\n'));
}

/** A sparse checkout lacks the content of every file outside its folders. It is downloaded where the front end allows that. */
async function obtainable(repository: Repository, oids: readonly string[]): Promise<readonly string[]> {
  if (!repository.partial || oids.length === 0) return oids;
  let present = await presentAmong(repository, oids);
  const absent = oids.filter((oid) => !present.has(oid));
  if (absent.length > 0 && repository.remote) {
    await repository.remote(repository.root, FETCH_BLOBS, lines(absent));
    present = await presentAmong(repository, oids);
  }
  return oids.filter((oid) => present.has(oid));
}

async function catFile({ root }: Repository, mode: string, oids: readonly string[]): Promise<Buffer> {
  return oids.length === 0 ? Buffer.alloc(0) : git(root, ['cat-file', mode], { input: lines(oids) });
}

/** Sizes are asked for first, so that a huge blob is never read. */
async function readBlobs(repository: Repository, oids: readonly string[]): Promise<Map<string, Buffer | Refusal>> {
  const known = await obtainable(repository, unique(oids));
  const listing = (await catFile(repository, '--batch-check', known)).toString().split('\n').slice(0, -1);
  const sized = listing.map((line) => line.split(' ')).map(([oid = '', , size]) => ({ oid, size: Number(size) }));
  const wanted = sized.filter(({ size }) => size <= MOST_FILE_BYTES);
  const output = await catFile(
    repository,
    '--batch',
    wanted.map(({ oid }) => oid),
  );
  const blobs = new Map<string, Buffer | Refusal>(
    sized.map(({ oid, size }) => [oid, Number.isNaN(size) ? 'file_unavailable' : 'file_too_large']),
  );
  let position = 0;
  for (const { oid, size } of wanted) {
    const start = output.indexOf(0x0a, position) + 1;
    blobs.set(oid, output.subarray(start, start + size));
    position = start + size + 1;
  }
  return blobs;
}

export async function readCommitTree(repository: Repository, commit: string): Promise<Tree> {
  const entries = new Map<string, Entry>();
  for (const line of fieldsOf(await git(repository.root, ['ls-tree', '-r', '-z', '--full-tree', commit]))) {
    const tab = line.indexOf('\t');
    entries.set(line.slice(tab + 1), { mode: line.slice(0, 6), oid: line.slice(line.indexOf(' ', 7) + 1, tab) });
  }
  return storedTree(repository, entries, commit);
}

/** Files as git has stored them: those of a commit, or of the index. */
export function storedTree(repository: Repository, entries: Tree['entries'], commit?: string): Tree {
  const oidOf = (path: string): string => entries.get(path)?.oid ?? '';
  const readAllRaw: Tree['readAllRaw'] = async (paths) => {
    const regular = paths.filter((path) => !refusalOfEntry(entries.get(path)));
    const blobs = await readBlobs(repository, regular.map(oidOf));
    return new Map(
      paths.map((path) => [path, refusalOfEntry(entries.get(path)) ?? blobs.get(oidOf(path)) ?? 'file_unavailable']),
    );
  };
  return {
    commit,
    entries,
    readAllRaw,
    async readAll(paths) {
      const raw = await readAllRaw(paths);
      return new Map(Array.from(raw, ([path, blob]) => [path, typeof blob === 'string' ? blob : textOrRefusal(blob)]));
    },
    async linkTarget(path) {
      return (await readBlobs(repository, [oidOf(path)])).get(oidOf(path))?.toString() ?? '';
    },
  };
}
