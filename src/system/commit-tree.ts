import { unique } from '../core/collections.js';
import { AdvisorError } from '../core/errors.js';
import { fieldsOf, git, tryGit } from './git.js';
import type { Entry, Repository } from './repository.js';
import { MOST_FILE_BYTES, type Refusal, refusalOfEntry, type Tree, textOrRefusal } from './tree.js';

export function missingObjectsError(): AdvisorError {
  const remedy = 'Download them once with `git diff --stat BASE`, or check out without a filter.';
  return new AdvisorError('base_unavailable', 'This partial clone lacks files of the base commit.', remedy);
}

async function catFile(repository: Repository, mode: string, oids: readonly string[]): Promise<Buffer> {
  if (oids.length === 0) return Buffer.alloc(0);
  const options = { input: `${oids.join('\n')}\n` };
  if (!repository.partial) return git(repository.root, ['cat-file', mode], options);
  const { status, stdout } = await tryGit(repository.root, ['cat-file', mode], options);
  if (status !== 0) throw missingObjectsError();
  return stdout;
}

/** Sizes are asked for first, so that a huge blob is never read. */
async function readBlobs(repository: Repository, oids: readonly string[]): Promise<Map<string, Buffer | Refusal>> {
  const listing = (await catFile(repository, '--batch-check', unique(oids))).toString().split('\n').slice(0, -1);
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
  const oidOf = (path: string): string => entries.get(path)?.oid ?? '';
  return {
    commit,
    entries,
    async readAll(paths) {
      const regular = paths.filter((path) => !refusalOfEntry(entries.get(path)));
      const blobs = await readBlobs(repository, regular.map(oidOf));
      const read = (path: string): Buffer | Refusal => {
        const blob = blobs.get(oidOf(path)) ?? 'file_unavailable';
        return refusalOfEntry(entries.get(path)) ?? (typeof blob === 'string' ? blob : textOrRefusal(blob));
      };
      return new Map(paths.map((path) => [path, read(path)]));
    },
    async linkTarget(path) {
      return (await readBlobs(repository, [oidOf(path)])).get(oidOf(path))?.toString() ?? '';
    },
  };
}
