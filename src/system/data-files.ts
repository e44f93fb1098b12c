import { readdirSync, readFileSync } from 'node:fs';
import { baseName, inFolder, isWithin } from '../core/paths.js';
import { decode } from '../core/text.js';
import type { Disk } from './disk.js';
import { listUntracked } from './repository.js';
import { MOST_FILE_BYTES, type Refusal, refusalError, type Tree, textOrRefusal } from './tree.js';
import { Worktree } from './worktree.js';

/** Where settings and packs are read from: a trusted commit, or else the disk, where they need not be tracked yet. */
export interface DataFiles {
  /** It may stop early once there are more than `most`. */
  list(folder: string, most: number): string[];
  named(name: string): Promise<string[]>;
  readAll(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>>;
}

export function dataOfCommit(tree: Tree): DataFiles {
  const paths = (): string[] => [...tree.entries.keys()];
  return {
    list: (folder) => paths().filter((path) => isWithin(folder, path)),
    named: async (name) => paths().filter((path) => baseName(path) === name),
    async readAll(wanted) {
      const contents = await tree.readAll(wanted);
      return new Map(wanted.map((path) => [path, (tree.entries.has(path) && contents.get(path)) || 'file_missing']));
    },
  };
}

export function dataOnDisk(disk: Disk): DataFiles {
  const read = (path: string): Buffer | Refusal => {
    const stats = disk.stat(path);
    if (typeof stats === 'string') return stats;
    if (!stats.isFile()) return stats.isSymbolicLink() ? 'file_symlink' : 'file_missing';
    return stats.size > MOST_FILE_BYTES ? 'file_too_large' : textOrRefusal(readFileSync(disk.absolute(path)));
  };
  return {
    list(folder, most) {
      const files: string[] = [];
      const pending = [folder];
      for (let path = pending.pop(); path !== undefined && files.length <= most; path = pending.pop()) {
        const stats = disk.stat(path);
        if (stats === 'file_missing') continue;
        if (typeof stats === 'string' || !stats.isDirectory()) files.push(path);
        else
          for (const name of readdirSync(disk.absolute(path))) if (name !== '.git') pending.push(inFolder(path, name));
      }
      return files;
    },
    async named(name) {
      const paths = disk instanceof Worktree ? [...disk.entries.keys(), ...(await listUntracked(disk.checkout))] : [];
      return paths.filter((path) => baseName(path) === name);
    },
    readAll: async (paths) => new Map(paths.map((path) => [path, read(path)])),
  };
}

/** Undefined where there is no such file. Any other obstacle is an error, since settings must not drop out silently. */
export async function readDataText(files: DataFiles, path: string): Promise<string | undefined> {
  const bytes = (await files.readAll([path])).get(path) ?? 'file_missing';
  if (bytes === 'file_missing') return undefined;
  if (typeof bytes === 'string') throw refusalError(path, bytes);
  return decode(bytes);
}
