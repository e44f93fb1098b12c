import { type Kind, kindOfPath, looksGenerated } from '../languages/kind.js';
import { familyOf, isCode } from '../languages/registry.js';
import { groupBy, lazy, memoize } from '../platform/collections.js';
import { storedTree } from '../platform/git/commit-tree.js';
import { fieldsOf, git } from '../platform/git/run.js';
import { textOrRefusal } from '../platform/git/tree.js';
import type { Worktree } from '../platform/git/worktree.js';
import { baseName, extensionOf } from '../platform/paths.js';
import { type Opened, opened } from './stored-files.js';

/** The tracked files, and what each one is. */
export class Inventory {
  readonly paths: readonly string[];
  private underReview: ReadonlySet<string> = new Set();
  private readonly fromIndex = new Map<string, Opened>();

  private constructor(
    readonly worktree: Worktree,
    private readonly marked: ReadonlyMap<string, Kind | 'authored'>,
  ) {
    this.paths = [...worktree.entries.keys()];
  }

  static async of(worktree: Worktree): Promise<Inventory> {
    const paths = [...worktree.entries.keys()];
    const marked = new Map<string, Kind | 'authored'>();
    if (paths.some((path) => path.endsWith('.gitattributes') && worktree.text(path)?.includes('linguist-'))) {
      const args = ['check-attr', '-z', '--stdin', 'linguist-generated', 'linguist-vendored'];
      const fields = fieldsOf(await git(worktree.checkout.root, args, { input: `${paths.join('\0')}\0` }));
      for (let index = 0; index < fields.length; index += 3) {
        const [path = '', attribute, value] = fields.slice(index, index + 3);
        const kind = attribute === 'linguist-generated' ? 'generated' : 'vendored';
        if (value === 'set' || value === 'true') marked.set(path, kind);
        else if (value !== 'unspecified' && !marked.has(path)) marked.set(path, 'authored');
      }
    }
    return new Inventory(worktree, marked);
  }

  /** A file of the worktree, tracked or not and whatever ignore rules say. Each is read once. */
  open(path: string): Opened {
    return this.fromIndex.get(path) ?? this.openOnDisk(path);
  }

  private readonly openOnDisk = memoize((path: string): Opened => {
    const bytes = this.worktree.entries.has(path) ? this.worktree.readRaw(path) : this.worktree.readFile(path);
    return opened(path, bytes);
  });

  /** Takes those of these files that a sparse checkout leaves off the disk from git, so that `open` has them. */
  async fillIn(paths: readonly string[]): Promise<void> {
    const { checkout } = this.worktree;
    const absent = paths.filter((path) => this.worktree.isSparse(path) && !this.fromIndex.has(path));
    for (const [path, bytes] of await storedTree(checkout, checkout.tracked).readAllRaw(absent))
      this.fromIndex.set(path, opened(path, bytes));
  }

  /** Names the files of the change that is reviewed. Little may keep those from being shown. */
  review(paths: readonly string[]): void {
    this.underReview = new Set(paths);
  }

  /** The same as `open`, but only if a context may show it. */
  openToShow(path: string): Opened {
    const isReviewed = this.underReview.has(path);
    // An old ignore pattern often matches code by accident, while an ignored file of another kind may be private.
    if (this.worktree.checkout.ignored.has(path) && !(isReviewed && isCode(path))) return 'file_ignored';
    const size = this.worktree.sizeOf(path);
    const file = typeof size === 'string' ? (this.fromIndex.get(path) ?? size) : this.open(path);
    if (isReviewed || typeof file === 'string') return file;
    const strictly = textOrRefusal(file.bytes);
    return typeof strictly === 'string' ? strictly : file;
  }

  /** By name and git attributes. It reads no file, so it suits a pass over all paths. */
  readonly listedKind = memoize((path: string): Kind => {
    const mark = this.marked.get(path);
    if (mark && mark !== 'authored') return mark;
    const kind = kindOfPath(path);
    return mark && (kind === 'generated' || kind === 'vendored') ? kindOfPath(baseName(path)) : kind;
  });

  /** The listed kind, corrected by how the file begins. */
  readonly kind = memoize((path: string): Kind => {
    const kind = this.listedKind(path);
    const mayBeScript = kind === 'other' && extensionOf(path) === '';
    if (kind !== 'source' && !mayBeScript) return kind;
    const bytes = this.worktree.readRaw(path);
    if (typeof bytes === 'string') return kind;
    if (mayBeScript && bytes.toString('latin1', 0, 2) !== '#!') return kind;
    return this.marked.get(path) !== 'authored' && looksGenerated(bytes) ? 'generated' : 'source';
  });

  private readonly pathsByFamily = lazy(() => groupBy(this.paths, familyOf));

  readonly testsOfFamily = memoize((family: string): string[] =>
    (this.pathsByFamily().get(family) ?? []).filter((path) => this.listedKind(path) === 'test'),
  );
}
