import { posix } from 'node:path';
import { groupBy, lazy } from '../platform/collections.js';
import { AdvisorError } from '../platform/errors.js';
import { ancestorsOf, baseName, inFolder } from '../platform/paths.js';
import { grouped } from '../platform/text.js';
import type { Action, FileWrite } from '../rules/support/action.js';
import { FILE_ACTIONS, fileActionOf } from './catalog.js';

const MOST_PATH_LENGTH = 4096;
const MOST_WRITES = 500_000;
const LEAVES_WORKTREE = /^(\.\.?(\/|$)|\/|[a-z]:\/)|(^|\/)\.git(\/|$)/i;

/** Finds the files that proposed actions would touch, however their paths are spelled. */
export class WriteResolver {
  private count = 0;

  /** `paths` are the files of the checkout. */
  constructor(private readonly paths: ReadonlySet<string>) {}

  /** Every file under its own path and under each folder above it, in lower case. */
  private readonly filesAt = lazy(() => {
    const places = [...this.paths].flatMap((path) => [path, ...ancestorsOf(path)].map((place) => ({ place, path })));
    return groupBy(places, ({ place }) => place.toLowerCase());
  });

  /** Empty for an action that writes no file, and 'invalid' where its paths are missing or leave the worktree. */
  writesOf(proposal: Action): FileWrite[] | 'invalid' {
    const action = fileActionOf(proposal);
    if (!action) return [];
    const path = this.normalized(proposal.params.path);
    const from = action === FILE_ACTIONS.renamed ? this.normalized(proposal.params.from) : path;
    if (path === undefined || from === undefined) return 'invalid';
    const existing = this.existingAt(from);
    if (action === FILE_ACTIONS.renamed) {
      // As with `mv`, a destination that is a folder receives the source under its own name.
      const isFolder = this.existingAt(path).some((each) => each.place === path && each.path !== path);
      const to = isFolder ? inFolder(path, baseName(from)) : path;
      const moves = existing.map((each) => ({
        action,
        from: each.path,
        path: to + each.path.slice(each.place.length),
      }));
      return this.counted(moves.length > 0 ? moves : [{ action, from, path: to }]);
    }
    const files = existing.filter((each) => action === FILE_ACTIONS.deleted || each.place === each.path);
    return this.counted(
      (files.length > 0 ? files : [{ path }]).map((each) => ({ action, path: each.path, from: each.path })),
    );
  }

  private normalized(given: unknown): string | undefined {
    if (typeof given !== 'string' || given.length > MOST_PATH_LENGTH) return undefined;
    if (this.paths.has(given)) return given;
    const path = posix.normalize(given.replaceAll('\\', '/'));
    if (LEAVES_WORKTREE.test(path)) return undefined;
    return path.endsWith('/') ? path.slice(0, -1) : path;
  }

  /** The exact spelling wins. Failing that, letter case is ignored, as it is on macOS and Windows. */
  private existingAt(path: string): { place: string; path: string }[] {
    if (this.paths.has(path)) return [{ place: path, path }];
    const all = this.filesAt().get(path.toLowerCase()) ?? [];
    const exact = all.filter(({ place }) => place === path);
    return exact.length > 0 ? exact : all;
  }

  private counted(writes: FileWrite[]): FileWrite[] {
    this.count += writes.length;
    if (this.count <= MOST_WRITES) return writes;
    throw new AdvisorError(
      'input_too_large',
      `The actions touch over ${grouped(MOST_WRITES)} files.`,
      'Split the file.',
    );
  }
}
