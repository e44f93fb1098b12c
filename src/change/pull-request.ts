import { AdvisorError } from '../core/errors.js';
import { askGit, tryGit } from '../system/git.js';
import type { Repository } from '../system/repository.js';
import { type Base, baseUnavailable, findCommit, parentsOfHead, resolveBase } from './base.js';

/** The two commits that a pull request or merge group event names. */
export interface PullRequest {
  baseSha: string;
  headSha: string;
  /** The commit that triggered the run: GitHub's merge, or the base under pull_request_target. */
  runSha?: string;
  /** A merge group's head is built on its base. */
  baseIsAncestor: boolean;
  /** Variables that let git reach the remote. */
  fetchEnvironment: Record<string, string>;
}

/** Adds one commit's objects. It writes no ref and no FETCH_HEAD, and leaves the worktree alone. */
async function ensureCommit(repository: Repository, commit: string, online: Record<string, string>): Promise<void> {
  if (await findCommit(repository, commit)) return;
  const flags = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc', '--refmap='];
  const depth = repository.shallow ? ['--depth=1'] : [];
  const { status, stderr } = await tryGit(repository.root, ['fetch', ...flags, ...depth, 'origin', commit], { online });
  if (status === 0) return;
  const remedy = 'Set fetch-depth: 2 on actions/checkout, or fetch-depth: 0 if it checks out the head branch.';
  throw baseUnavailable(`The base commit ${commit} is not in the checkout and could not be fetched.`, remedy, [stderr]);
}

async function holdsChange(repository: Repository, headSha: string): Promise<boolean> {
  if (repository.head === headSha) return true;
  return (await askGit(repository.root, ['merge-base', '--is-ancestor', headSha, 'HEAD'])) !== undefined;
}

/** The commit that HEAD merges the pull request into. An author can push a merge too, so GitHub must vouch for this one. */
export async function mergeTarget(
  repository: Repository,
  { baseSha, headSha, runSha }: PullRequest,
): Promise<string | undefined> {
  const [first, second] = await parentsOfHead(repository);
  const isVouchedFor = first === baseSha || first === runSha || repository.head === runSha;
  return second === headSha && isVouchedFor ? first : undefined;
}

export async function resolvePullRequestBase(repository: Repository, request: PullRequest): Promise<Base> {
  // The event's base can be older than the one that GitHub merged into, so the merge commit is the better witness.
  const mergedInto = await mergeTarget(repository, request);
  if (!mergedInto && !(await holdsChange(repository, request.headSha))) {
    throw new AdvisorError(
      'change_not_checked_out',
      `The checkout does not hold this pull request's commit ${request.headSha}.`,
      'Trigger on pull_request, and give actions/checkout no ref. Under pull_request_target, a plain checkout gives the base branch.',
    );
  }
  const tip = mergedInto ?? request.baseSha;
  const online = request.fetchEnvironment;
  await ensureCommit(repository, tip, online);
  const base = await resolveBase(repository, tip, mergedInto !== undefined || request.baseIsAncestor);
  if (repository.partial) {
    // Counting lines makes git download the changed files of the base, and no others, in one request.
    await tryGit(repository.root, ['diff-tree', '-r', '--numstat', base.commit, 'HEAD'], { online });
  }
  return base;
}
