import { posix } from 'node:path';
import { AdvisorError } from '../platform/errors.js';
import { ancestorsOf, baseName, inFolder } from '../platform/paths.js';
import { grouped } from '../platform/text.js';
import type { Action, FileWrite } from '../rules/support/action.js';
import { FILE_ACTIONS, fileActionOf } from './catalog.js';

const MOST_PATH_LENGTH = 4096;
const MOST_WRITES = 500_000;
const LEAVES_WORKTREE = /^(\.\.?(\/|$)|\/|[a-z]:\/)|(^|\/)\.git(\/|$)/i;

/** A file, and the spelling of the file or folder under which it was found. */
interface Match {
  place: string;
  path: string;
}

/** Finds the files that proposed actions would touch, in their order, however their paths are spelled. */
export class WriteResolver {
  private count = 0;
  /** Every file under its own path and under each folder above it, in lower case. Built when a folder may be meant. */
  private index?: Map<string, Map<string, Match>>;

  /** `paths` are the files of the checkout. */
  constructor(private readonly paths: Set<string>) {}

  /** Empty for an action that writes no file, and 'invalid' where its paths are missing or leave the worktree. */
  writesOf(proposal: Action): FileWrite[] | 'invalid' {
    const action = fileActionOf(proposal);
    if (!action) return [];
    const path = this.normalized(proposal.params.path);
    const from = action === FILE_ACTIONS.renamed ? this.normalized(proposal.params.from) : path;
    if (path === undefined || from === undefined) return 'invalid';
    const writes = action === FILE_ACTIONS.renamed ? this.moves(from, path) : this.inPlace(action, path);
    this.count += writes.length;
    if (this.count > MOST_WRITES)
      throw new AdvisorError(
        'input_too_large',
        `The actions touch over ${grouped(MOST_WRITES)} files.`,
        'Split the file.',
      );
    for (const write of writes) this.remove(write.from);
    if (action !== FILE_ACTIONS.deleted) for (const write of writes) this.add(write.path);
    return writes;
  }

  private moves(from: string, path: string): FileWrite[] {
    const action = FILE_ACTIONS.renamed;
    // As with `mv`, a destination that is a folder receives the source under its own name.
    const isFolder = this.existingAt(path).some((each) => each.place === path && each.path !== path);
    const to = isFolder ? inFolder(path, baseName(from)) : path;
    const moves = this.existingAt(from).map((each) => ({
      action,
      from: each.path,
      path: to + each.path.slice(each.place.length),
    }));
    return moves.length > 0 ? moves : [{ action, from, path: to }];
  }

  private inPlace(action: string, path: string): FileWrite[] {
    const files = this.existingAt(path).filter((each) => action === FILE_ACTIONS.deleted || each.place === each.path);
    return (files.length > 0 ? files : [{ path }]).map((each) => ({ action, path: each.path, from: each.path }));
  }

  private normalized(given: unknown): string | undefined {
    if (typeof given !== 'string' || given.length > MOST_PATH_LENGTH) return undefined;
    if (this.paths.has(given)) return given;
    const path = posix.normalize(given.replaceAll('\\', '/'));
    // A folder that git knows as a file is a symlink or a submodule, so the path does not say what it reaches.
    if (LEAVES_WORKTREE.test(path) || ancestorsOf(path).some((folder) => this.paths.has(folder))) return undefined;
    return path.endsWith('/') ? path.slice(0, -1) : path;
  }

  /** The exact spelling wins. Failing that, letter case is ignored, as it is on macOS and Windows. */
  private existingAt(path: string): Match[] {
    if (this.paths.has(path)) return [{ place: path, path }];
    if (!this.index) {
      this.index = new Map();
      for (const each of this.paths) this.add(each);
    }
    const all = [...(this.index.get(path.toLowerCase())?.values() ?? [])];
    const exact = all.filter(({ place }) => place === path);
    return exact.length > 0 ? exact : all;
  }

  private add(path: string): void {
    this.paths.add(path);
    for (const place of this.index ? [path, ...ancestorsOf(path)] : []) {
      const key = place.toLowerCase();
      this.index?.set(key, (this.index.get(key) ?? new Map<string, Match>()).set(path, { place, path }));
    }
  }

  private remove(path: string): void {
    this.paths.delete(path);
    for (const place of [path, ...ancestorsOf(path)]) this.index?.get(place.toLowerCase())?.delete(path);
  }
}
