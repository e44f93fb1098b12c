import { readdirSync } from 'node:fs';
import { storedTree } from '../git/commit-tree.js';
import { listUntracked } from '../git/repository.js';
import { fieldsOf, tryGit } from '../git/run.js';
import { type Refusal, refusalError, type Tree, textOrRefusal } from '../git/tree.js';
import type { Worktree } from '../git/worktree.js';
import { baseName, inFolder, isWithin } from '../paths.js';
import { decode } from '../text.js';
import type { Disk } from './disk.js';
import type { NamedFiles } from './named-files.js';

/** Where settings and packs are read from: a trusted commit, or else the disk, where they need not be tracked yet. */
export interface DataFiles {
  /** It may stop early once there are more than `most`. */
  list(folder: string, most: number): string[];
  named(name: string): Promise<string[]>;
  /** Those of these paths that git would not commit. */
  ignoredAmong(paths: readonly string[]): Promise<string[]>;
  readAll(paths: readonly string[]): Promise<Map<string, Buffer | Refusal>>;
}

export function dataOfCommit(tree: Pick<Tree, 'entries' | 'readAll'>): DataFiles {
  const paths = (): string[] => [...tree.entries.keys()];
  return {
    list: (folder) => paths().filter((path) => isWithin(folder, path)),
    named: async (name) => paths().filter((path) => baseName(path) === name),
    ignoredAmong: async () => [],
    async readAll(wanted) {
      const contents = await tree.readAll(wanted);
      return new Map(wanted.map((path) => [path, (tree.entries.has(path) && contents.get(path)) || 'file_missing']));
    },
  };
}

/** Reading settings from here gives the built-in ones. */
export const NO_DATA = dataOfCommit({ entries: new Map(), readAll: async () => new Map() });

/** For a folder that need not be in a repository. */
export function dataOnDisk(disk: Disk, inputs: NamedFiles): DataFiles {
  const read = (path: string): Buffer | Refusal => {
    const bytes = disk.readFile(path);
    if (typeof bytes === 'string') return bytes;
    inputs.protect(disk.absolute(path));
    return textOrRefusal(bytes);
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
    named: async () => [],
    async ignoredAmong(paths) {
      if (paths.length === 0) return [];
      const options = { input: `${paths.join('\0')}\0`, asConfigured: true };
      return fieldsOf((await tryGit(disk.absolute('.'), ['check-ignore', '-z', '--stdin'], options)).stdout);
    },
    readAll: async (paths) => new Map(paths.map((path) => [path, read(path)])),
  };
}

/** The disk, and the index for whatever a sparse checkout leaves off the disk. */
export function dataOfCheckout(worktree: Worktree, inputs: NamedFiles): DataFiles {
  const { checkout } = worktree;
  const disk = dataOnDisk(worktree, inputs);
  return {
    ...disk,
    list: (folder, most) => [
      ...disk.list(folder, most),
      ...[...checkout.overlooked].filter((path) => isWithin(folder, path) && worktree.isSparse(path)),
    ],
    named: async (name) =>
      [...checkout.tracked.keys(), ...(await listUntracked(checkout))].filter((path) => baseName(path) === name),
    async readAll(paths) {
      const stored = await storedTree(checkout, checkout.tracked).readAll(paths.filter(worktree.isSparse));
      return new Map([...(await disk.readAll(paths)), ...stored]);
    },
  };
}

/** Undefined where there is no such file. Any other obstacle is an error, since settings must not drop out silently. */
export async function readDataText(files: DataFiles, path: string): Promise<string | undefined> {
  const bytes = (await files.readAll([path])).get(path) ?? 'file_missing';
  if (bytes === 'file_missing') return undefined;
  if (typeof bytes === 'string') throw refusalError(path, bytes);
  return decode(bytes);
}
