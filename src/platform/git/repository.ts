import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { AdvisorError } from '../errors.js';
import { fieldsOf, type GitResult, git, tryGit } from './run.js';

export const SYMLINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

export interface Entry {
  mode: string;
  oid: string;
}

/** Runs a git command that may download from `origin`. */
export type Remote = (root: string, args: readonly string[], input?: string) => Promise<Omit<GitResult, 'stdout'>>;

export interface Repository {
  root: string;
  /** git-slop's folder inside the git directory. */
  privateFolder: string;
  /** The git directory that all worktrees share. */
  commonFolder: string;
  /** Null before the first commit. */
  head: string | null;
  shallow: boolean;
  partial: boolean;
  remote?: Remote;
}

export interface Checkout extends Repository {
  /** In git's order, which is byte order. */
  tracked: ReadonlyMap<string, Entry>;
  /** Tracked paths whose staged or working content differs from HEAD. */
  dirty: ReadonlySet<string>;
  /** The dirty paths whose staged content differs from HEAD. */
  staged: ReadonlySet<string>;
  /** The dirty paths whose working content differs from what is staged. */
  unstaged: ReadonlySet<string>;
  /** Tracked paths that git does not look for on disk: those outside a sparse checkout, or assumed to be unchanged. */
  overlooked: ReadonlySet<string>;
  /** Tracked paths that a `.gitignore` matches. */
  ignored: ReadonlySet<string>;
}

export async function findRepository(directory: string, remote?: Remote): Promise<Repository> {
  const paths = [
    '--path-format=absolute',
    '--show-toplevel',
    '--git-path',
    'git-slop',
    '--git-common-dir',
    '--git-path',
    'objects/pack',
  ];
  const result = await tryGit(directory, ['rev-parse', ...paths, '--is-shallow-repository', '--verify', '-q', 'HEAD']);
  const [root, privateFolder, commonFolder, packs, shallow, head] = result.stdout.toString().split('\n');
  if (!root || !privateFolder || !commonFolder || !packs) {
    const remedy = 'Run it inside a checkout, or pass -C DIR. In a workflow, put actions/checkout first.';
    throw new AdvisorError('not_a_repository', `${directory} is not in a git worktree.`, remedy, [result.stderr]);
  }
  const partial = readdirSync(packs).some((name) => name.endsWith('.promisor'));
  return { root, privateFolder, commonFolder, head: head || null, shallow: shallow === 'true', partial, remote };
}

async function list({ root }: Repository, ...args: string[]): Promise<string[]> {
  return fieldsOf(await git(root, args, { asConfigured: true }));
}

export async function readCheckout(repository: Repository): Promise<Checkout> {
  const [status, stage, ignored] = await Promise.all([
    list(
      repository,
      'status',
      '--porcelain=v1',
      '-z',
      '--untracked-files=no',
      '--no-renames',
      '--ignore-submodules=dirty',
    ),
    list(repository, 'ls-files', '-z', '--stage', '-v'),
    listTrackedButIgnored(repository),
  ]);
  const tracked = new Map<string, Entry>();
  const overlooked = new Set<string>();
  // Each line is "TAG MODE OID STAGE\tPATH".
  for (const line of stage) {
    const tab = line.indexOf('\t');
    const path = line.slice(tab + 1);
    tracked.set(path, { mode: line.slice(2, 8), oid: line.slice(9, tab - 2) });
    if ('Ssh'.includes(line.charAt(0))) overlooked.add(path);
  }
  const pathsOf = (lines: readonly string[]): Set<string> => new Set(lines.map((line) => line.slice(3)));
  return {
    ...repository,
    tracked,
    dirty: pathsOf(status),
    staged: pathsOf(status.filter((line) => line[0] !== ' ')),
    unstaged: pathsOf(status.filter((line) => line[1] !== ' ')),
    overlooked,
    ignored: new Set(ignored),
  };
}

export function listUntracked(repository: Repository): Promise<string[]> {
  return list(repository, 'ls-files', '-z', '--others', '--exclude-standard');
}

/** The untracked files that an ignore rule matches. Those in a folder that is ignored whole, such as node_modules, are left out. */
export async function listIgnored(repository: Repository): Promise<string[]> {
  const listed = await list(repository, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory');
  return listed.filter((path) => !path.endsWith('/'));
}

/** The id that git gives these bytes, in a repository whose ids look like `sample`. */
export function blobId(bytes: Uint8Array, sample: string): string {
  const algorithm = sample.length === 64 ? 'sha256' : 'sha1';
  return createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}

/** The tracked paths that a `.gitignore` matches, and with `commit`, also those that only the commit has. */
export function listTrackedButIgnored(repository: Repository, commit?: string): Promise<string[]> {
  // Personal ignore files are left out, since they would make one commit read differently on each machine.
  const options = ['--cached', '--ignored', '--exclude-per-directory=.gitignore'];
  return list(repository, 'ls-files', '-z', ...options, ...(commit ? [`--with-tree=${commit}`] : []));
}
