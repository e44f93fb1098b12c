import { type Base, resolveBase } from '../change/base.js';
import { type Change, readChange } from '../change/change.js';
import { resolvePullRequestBase } from '../change/pull-request.js';
import { usageError } from '../platform/errors.js';
import { readCommitTree } from '../platform/git/commit-tree.js';
import { findRepository, type Repository, readCheckout } from '../platform/git/repository.js';
import type { Tree } from '../platform/git/tree.js';
import { repositoryPath, Worktree } from '../platform/git/worktree.js';
import { Inventory } from '../repository/inventory.js';
import type { Host } from './host.js';

/** The git work that several steps of one run share. It is started early and awaited late. */
export interface Workspace {
  repository: Repository;
  /** The folder that the run keeps to. */
  scope: string;
  inventory: Promise<Inventory>;
  base?: Base;
  change?: Promise<Change>;
  /** On a pull request, the base branch. The change cannot have edited it. */
  trusted?: Promise<Tree>;
}

export interface WorkspaceRequest {
  scope?: string;
  changed: boolean;
  /** A name to resolve, or commits that are already known. */
  base?: string | Base;
}

/** Its failure is reported where it is awaited, and must not end the process before that. */
export function started<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}

function findBase(host: Host, repository: Repository, base: WorkspaceRequest['base']): Base | Promise<Base> {
  if (typeof base === 'object') return base;
  return base === undefined && host.pullRequest
    ? resolvePullRequestBase(repository, host.pullRequest)
    : resolveBase(repository, base);
}

export async function openWorkspace(host: Host, request: WorkspaceRequest): Promise<Workspace> {
  const repository = await findRepository(host.directory, host.remote);
  const scope = repositoryPath(repository.root, request.scope ?? '.');
  const inventory = started(
    readCheckout(repository).then((checkout) => {
      if (scope === '.' || [...checkout.tracked.keys()].some((path) => path.startsWith(`${scope}/`))) {
        return Inventory.of(new Worktree(checkout));
      }
      throw usageError(`The scope ${scope} holds no tracked file.`, 'Name a folder, relative to the repository root.');
    }),
  );
  if (!request.changed && !host.pullRequest) return { repository, scope, inventory };
  const base = await findBase(host, repository, request.base);
  // Whatever is selected, a pull request must not supply the rules that it is judged by.
  if (!request.changed) return { repository, scope, inventory, trusted: started(readCommitTree(repository, base.tip)) };
  const change = started(inventory.then(({ worktree }) => readChange(worktree.checkout, base)));
  return { repository, scope, inventory, base, change, trusted: started(change.then(({ trusted }) => trusted)) };
}
