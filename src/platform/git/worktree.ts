import { readFileSync, readlinkSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { memoize } from '../collections.js';
import { AdvisorError } from '../errors.js';
import { Disk } from '../files/disk.js';
import { decode } from '../text.js';
import { blobId, type Checkout, type Entry } from './repository.js';
import { MOST_FILE_BYTES, type Refusal, refusalOfEntry, type Tree, textOrRefusal } from './tree.js';

/** A path as the user wrote it, made relative to the root. */
export function repositoryPath(root: string, given: string): string {
  const path = relative(root, resolve(root, given)).split(sep).join('/');
  if (path === '..' || path.startsWith('../') || isAbsolute(path)) {
    const remedy = 'Give a path relative to the root of the repository.';
    throw new AdvisorError('file_outside_repository', `${given} is outside the repository.`, remedy);
  }
  return path || '.';
}

/** Reads only tracked, regular files, and never through a symlink. */
export class Worktree extends Disk implements Tree {
  readonly entries: ReadonlyMap<string, Entry>;

  constructor(readonly checkout: Checkout) {
    super(checkout.root);
    this.entries = checkout.tracked;
  }

  /** The size of a tracked regular file. */
  readonly sizeOf = memoize((path: string): number | Refusal => {
    const refusal = refusalOfEntry(this.entries.get(path));
    const stats = this.stat(path);
    if (refusal === 'file_untracked' && typeof stats === 'string') return stats;
    if (refusal) return refusal;
    if (typeof stats === 'string') return stats;
    if (stats.isSymbolicLink()) return 'file_symlink';
    return stats.isFile() ? stats.size : 'file_missing';
  });

  /** The bytes on disk, which is what git-slop hashes. */
  readOnDisk(path: string): Buffer | Refusal {
    const size = this.sizeOf(path);
    if (typeof size === 'string') return size;
    return size > MOST_FILE_BYTES ? 'file_too_large' : readFileSync(this.absolute(path));
  }

  /** For measuring a file. Its bytes may be anything, so they must not reach an output. */
  readRaw(path: string): Buffer | Refusal {
    const bytes = this.readOnDisk(path);
    if (typeof bytes === 'string' || !bytes.includes('\r\n')) return bytes;
    // Line ends that git added on checkout are not the commit's, and would make it read differently on each machine.
    const converted = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
    return this.isStaged(path, converted) ? converted : bytes;
  }

  /** Whether a sparse checkout leaves this tracked file off the disk. */
  readonly isSparse = (path: string): boolean =>
    this.checkout.overlooked.has(path) && this.stat(path) === 'file_missing';

  /** Whether these are the bytes that the index has for the path. */
  isStaged(path: string, bytes: Uint8Array): boolean {
    const oid = this.entries.get(path)?.oid;
    return oid !== undefined && blobId(bytes, oid) === oid;
  }

  read(path: string): Buffer | Refusal {
    if (this.checkout.ignored.has(path)) return 'file_ignored';
    const bytes = this.readRaw(path);
    return typeof bytes === 'string' ? bytes : textOrRefusal(bytes);
  }

  readonly text = memoize((path: string): string | undefined => {
    const bytes = this.entries.has(path) ? this.read(path) : 'file_untracked';
    return typeof bytes === 'string' ? undefined : decode(bytes);
  });

  async readAll(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>> {
    return new Map(paths.map((path) => [path, this.read(path)]));
  }

  async readAllRaw(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>> {
    return new Map(paths.map((path) => [path, this.readRaw(path)]));
  }

  async linkTarget(path: string): Promise<string> {
    const stats = this.stat(path);
    if (typeof stats === 'string') return '';
    // Where symlinks are off, as on Windows, git writes the target into a plain file.
    return stats.isSymbolicLink() ? readlinkSync(this.absolute(path)) : readFileSync(this.absolute(path), 'utf8');
  }
}
