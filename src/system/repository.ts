import { readdirSync } from 'node:fs';
import { AdvisorError } from '../core/errors.js';
import { fieldsOf, git, tryGit } from './git.js';

export const SYMLINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

export interface Entry {
  mode: string;
  oid: string;
}

export interface Repository {
  root: string;
  /** git-slop's folder inside the git directory. */
  privateFolder: string;
  /** Null before the first commit. */
  head: string | null;
  shallow: boolean;
  partial: boolean;
}

export interface Checkout extends Repository {
  /** In git's order, which is byte order. */
  tracked: ReadonlyMap<string, Entry>;
  /** Tracked paths whose staged or working content differs from HEAD. */
  dirty: ReadonlySet<string>;
  /** Tracked paths that an ignore rule matches. */
  ignored: ReadonlySet<string>;
}

export async function findRepository(directory: string): Promise<Repository> {
  const paths = ['--path-format=absolute', '--show-toplevel', '--git-path', 'git-slop', '--git-path', 'objects/pack'];
  const result = await tryGit(directory, ['rev-parse', ...paths, '--is-shallow-repository', '--verify', '-q', 'HEAD']);
  const [root, privateFolder, packs, shallow, head] = result.stdout.toString().split('\n');
  if (!root || !privateFolder || !packs) {
    const remedy = 'Run it inside a checkout, or pass -C DIR. In a workflow, put actions/checkout first.';
    throw new AdvisorError('not_a_repository', `${directory} is not in a git worktree.`, remedy, [result.stderr]);
  }
  const partial = readdirSync(packs).some((name) => name.endsWith('.promisor'));
  return { root, privateFolder, head: head || null, shallow: shallow === 'true', partial };
}

export async function readCheckout(repository: Repository): Promise<Checkout> {
  const list = async (...args: string[]): Promise<string[]> => fieldsOf(await git(repository.root, args));
  const [status, stage, ignored] = await Promise.all([
    list('status', '--porcelain=v1', '-z', '--untracked-files=no', '--no-renames', '--ignore-submodules=dirty'),
    list('ls-files', '-z', '--stage'),
    list('ls-files', '-z', '--cached', '--ignored', '--exclude-standard'),
  ]);
  const tracked = new Map<string, Entry>();
  for (const line of stage) {
    const tab = line.indexOf('\t');
    tracked.set(line.slice(tab + 1), { mode: line.slice(0, 6), oid: line.slice(7, tab - 2) });
  }
  return { ...repository, tracked, dirty: new Set(status.map((line) => line.slice(3))), ignored: new Set(ignored) };
}

export async function listUntracked({ root }: Repository): Promise<string[]> {
  return fieldsOf(await git(root, ['ls-files', '-z', '--others', '--exclude-standard']));
}
