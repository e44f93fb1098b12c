import type { Repository } from './repository.js';
import { git, tryGit } from './run.js';

export const DAY_SECONDS = 86_400;

export interface Commit {
  time: number;
  subject: string;
  /** Empty for a merge. */
  paths: string[];
  /** The paths that the commit created. */
  added: string[];
  /** Lines added plus lines removed, for each path. Empty unless they were asked for. */
  churn: number[];
}

export interface LogQuery {
  revision: string;
  most: number;
  since?: number;
  until?: number;
  /** File names to leave out, at any depth. */
  skipNames?: readonly string[];
  /** `additions` lists only the paths that a commit created. */
  detail: 'paths' | 'additions' | 'churn';
}

const DETAIL = { paths: [], additions: ['--diff-filter=A'], churn: ['--numstat'] };
/** Fixed here, so that nobody's git configuration changes the result. */
export const STABLE_DIFF = [
  '--no-ext-diff',
  '--no-textconv',
  '--no-color',
  '--no-relative',
  '--diff-algorithm=myers',
  '--indent-heuristic',
  '-O/dev/null',
];

export function sinceArgument(time: number): string {
  return `--max-age=${Math.max(0, time)}`;
}

/** Undefined where a partial clone lacks the objects, which we do not download. */
export async function runLog(repository: Repository, args: readonly string[]): Promise<string | undefined> {
  const command = ['log', '--encoding=UTF-8', '--no-notes', '--root', '--no-renames', ...STABLE_DIFF, ...args];
  if (!repository.partial) return (await git(repository.root, command)).toString();
  const { status, stdout } = await tryGit(repository.root, command);
  return status === 0 ? stdout.toString() : undefined;
}

/** No path is empty, so an empty field can only be the start of a commit. */
export function parseLog(output: string): Commit[] {
  const commits: Commit[] = [];
  const fields = output.split('\0');
  for (let index = 0; index < fields.length - 1; ) {
    const header = fields[index + 1] ?? '';
    const space = header.indexOf(' ');
    const time = Number(header.slice(0, space));
    const commit: Commit = { time, subject: header.slice(space + 1), paths: [], added: [], churn: [] };
    for (index += 2; fields[index]; index++) {
      const field = fields[index] ?? '';
      if (field.startsWith(':') || field.startsWith('\n:')) {
        const path = fields[++index] ?? '';
        commit.paths.push(path);
        if (field.endsWith('A')) commit.added.push(path);
      } else {
        const [added, removed] = field.split('\t', 2);
        commit.churn.push((Number(added) || 0) + (Number(removed) || 0));
      }
    }
    commits.push(commit);
  }
  return commits;
}

/** Newest first. */
export async function readLog(repository: Repository, query: LogQuery): Promise<Commit[] | undefined> {
  const skipped = (query.skipNames ?? []).map((name) => `:(exclude,glob)**/${name}`);
  const output = await runLog(repository, [
    '-z',
    '--raw',
    '--no-abbrev',
    '--format=%x00%ct %s',
    `--max-count=${query.most}`,
    ...DETAIL[query.detail],
    ...(query.since === undefined ? [] : [sinceArgument(query.since)]),
    ...(query.until === undefined ? [] : [`--min-age=${Math.max(0, query.until)}`]),
    ...(skipped.length > 0 ? ['--full-history'] : []),
    query.revision,
    '--',
    ...skipped,
  ]);
  return output === undefined ? undefined : parseLog(output);
}

export async function commitTime(repository: Repository, commit: string): Promise<number> {
  return Number(await git(repository.root, ['log', '-1', '--no-patch', '--format=%ct', commit, '--']));
}
