import { unique } from '../platform/collections.js';
import type { Refusal, Tree } from '../platform/git/tree.js';
import { SourceFile } from './source-file.js';

/** A text file, or the reason why a path has none. */
export type Opened = SourceFile | Refusal;

export function opened(path: string, bytes: Buffer | Refusal): Opened {
  return typeof bytes === 'string' ? bytes : new SourceFile(path, bytes);
}

/** The files of a commit or the index. Each is read once, however many steps of a run ask for it. */
export class StoredFiles {
  private readonly known = new Map<string, Opened>();

  constructor(readonly tree: Tree) {}

  async openAll(paths: readonly string[]): Promise<Map<string, Opened>> {
    const fresh = await this.tree.readAll(unique(paths).filter((path) => !this.known.has(path)));
    for (const [path, bytes] of fresh) if (!this.known.has(path)) this.known.set(path, opened(path, bytes));
    return new Map(paths.map((path) => [path, this.known.get(path) ?? 'file_missing']));
  }
}
