import { lstatSync, type Stats } from 'node:fs';
import { memoize } from '../core/collections.js';
import { folderOf } from '../core/paths.js';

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

  absolute(path: string): string {
    return `${this.root}/${path}`;
  }
}
