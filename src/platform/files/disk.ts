import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { memoize } from '../collections.js';
import { MOST_FILE_BYTES, type Refusal } from '../git/tree.js';
import { folderOf } from '../paths.js';

/** Looks at paths below a root, and never through a symlink. */
export class Disk {
  constructor(private readonly root: string) {}

  private readonly statFolder = memoize((folder: string) => this.stat(folder));

  stat(path: string): Stats | 'file_missing' | 'file_symlink' {
    const folder = folderOf(path);
    if (folder !== '.') {
      const parent = this.statFolder(folder);
      if (typeof parent === 'string') return parent;
      if (!parent.isDirectory()) return parent.isSymbolicLink() ? 'file_symlink' : 'file_missing';
    }
    return lstatSync(this.absolute(path), { throwIfNoEntry: false }) ?? 'file_missing';
  }

  /** Any regular file, tracked or not. */
  readFile(path: string): Buffer | Refusal {
    const stats = this.stat(path);
    if (typeof stats === 'string') return stats;
    if (!stats.isFile()) return stats.isSymbolicLink() ? 'file_symlink' : 'file_missing';
    return stats.size > MOST_FILE_BYTES ? 'file_too_large' : readFileSync(this.absolute(path));
  }

  absolute(path: string): string {
    return `${this.root}/${path}`;
  }
}
