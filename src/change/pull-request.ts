import { AdvisorError } from '../platform/errors.js';
import type { Repository } from '../platform/git/repository.js';
import { askGit } from '../platform/git/run.js';
import { type Base, baseUnavailable, findCommit, parentsOfHead, resolveBase } from './base.js';

/** The two commits that a pull request or merge group event names. */
export interface PullRequest {
  baseSha: string;
  headSha: string;
  /** The commit that triggered the run: GitHub's merge, or the base under pull_request_target. */
  runSha?: string;
  title?: string;
  description?: string;
  /** A merge group's head is built on its base. */
  baseIsAncestor: boolean;
}

/** Adds one commit's objects. It writes no ref and no FETCH_HEAD, and leaves the worktree alone. */
export async function fetchCommit(
  repository: Repository,
  commit: string,
): Promise<{ isHere: boolean; stderr: string }> {
  if (await findCommit(repository, commit)) return { isHere: true, stderr: '' };
  const flags = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc', '--refmap='];
  const depth = repository.shallow ? ['--depth=1'] : [];
  const result = await repository.remote?.(repository.root, ['fetch', ...flags, ...depth, 'origin', commit]);
  return { isHere: result?.status === 0, stderr: result?.stderr ?? '' };
}

/** Counting lines makes git download the files that differ from HEAD, and no others, in one request. */
export async function fetchDifferences({ root, partial, remote }: Repository, commit: string): Promise<void> {
  if (partial) await remote?.(root, ['diff-tree', '-r', '--numstat', commit, 'HEAD']);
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
  const { isHere, stderr } = await fetchCommit(repository, tip);
  if (!isHere) {
    const remedy = 'Set fetch-depth: 2 on actions/checkout, or fetch-depth: 0 if it checks out the head branch.';
    throw baseUnavailable(`The base commit ${tip} is not in the checkout and could not be fetched.`, remedy, [stderr]);
  }
  const base = await resolveBase(repository, tip, mergedInto !== undefined || request.baseIsAncestor);
  await fetchDifferences(repository, base.commit);
  return base;
}
