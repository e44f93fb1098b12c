import { chunks } from '../platform/collections.js';
import { readCommitTree } from '../platform/git/commit-tree.js';
import type { Checkout } from '../platform/git/repository.js';
import type { Tree } from '../platform/git/tree.js';
import type { Hunk } from '../platform/ranges.js';
import { SourceFile } from '../repository/source-file.js';
import { StoredFiles } from '../repository/stored-files.js';
import type { Base } from './base.js';
import { type ChangedFile, listChangedFiles, readHunks, spanningHunk } from './diff.js';
import { type Edit, editOf } from './edit.js';

/** Keeps a command line within what Windows takes. */
const PATHS_FOR_ONE_COMMAND = 100;

/**
 * From the base to the worktree, so uncommitted edits count. A run has one, which the gate and the context share: it
 * lists the changed files at once, and reads more of a file when somebody first asks.
 */
export class Change {
  /** The files as they were at the base. */
  readonly oldFiles: StoredFiles;
  private readonly byPath: ReadonlyMap<string, ChangedFile>;
  private readonly edits = new Map<string, Edit>();

  constructor(
    private readonly checkout: Checkout,
    readonly base: Base,
    readonly files: readonly ChangedFile[],
    readonly before: Tree,
    /** The base branch, which the change cannot have edited. */
    readonly trusted: Tree,
  ) {
    this.oldFiles = new StoredFiles(before);
    this.byPath = new Map(files.map((file) => [file.path, file]));
  }

  /** By its new path. */
  file(path: string): ChangedFile | undefined {
    return this.byPath.get(path);
  }

  /** What the change did to each of these files of the worktree, for those that it touched. A deleted file is given empty. */
  async editsOf(files: readonly SourceFile[]): Promise<Map<string, Edit>> {
    const unread = files.filter(({ path }) => this.byPath.has(path) && !this.edits.has(path));
    for (const some of chunks(unread, PATHS_FOR_ONE_COMMAND)) await this.readEdits(some);
    return new Map(files.flatMap(({ path }) => (this.edits.has(path) ? [[path, this.edits.get(path) as Edit]] : [])));
  }

  private async readEdits(files: readonly SourceFile[]): Promise<void> {
    const listed = files.flatMap(({ path }) => this.byPath.get(path) ?? []);
    const [olds, hunksByPath] = await Promise.all([
      this.oldFiles.openAll(listed.map(({ oldPath }) => oldPath)),
      readHunks(this.checkout, this.base.commit, listed),
    ]);
    for (const after of files) {
      const { path, oldPath, status } = this.byPath.get(after.path) as ChangedFile;
      const old = olds.get(oldPath);
      const before = typeof old === 'object' ? old : new SourceFile(oldPath, Buffer.alloc(0));
      const gitCanNumber = before === old && status !== 'deleted' && !before.endsLinesWithCr && !after.endsLinesWithCr;
      const hunks: Hunk[] = gitCanNumber ? (hunksByPath.get(path) ?? []) : spanningHunk(before.lines, after.lines);
      before.keepsTree = after.keepsTree;
      this.edits.set(path, editOf(before, after, hunks));
    }
  }
}

export async function readChange(checkout: Checkout, base: Base): Promise<Change> {
  const [files, before, tip] = await Promise.all([
    listChangedFiles(checkout, base.commit, 'worktree'),
    readCommitTree(checkout, base.commit),
    base.tip === base.commit ? undefined : readCommitTree(checkout, base.tip),
  ]);
  return new Change(checkout, base, files, before, tip ?? before);
}
