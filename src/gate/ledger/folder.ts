import { readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { scratchPath, writeWhole } from '../../platform/files/write.js';
import type { Repository } from '../../platform/git/repository.js';
import { namesIn, privateStateFolder, stateFolder } from '../../platform/state/folder.js';
import { withLock } from '../../platform/state/lock.js';
import { segmentPaths } from '../../platform/state/segments.js';

// A repository has one ledger, kept with its main worktree, since `git worktree remove` deletes all that belongs to a
// linked one. Version 0.1.0 began a chain in each worktree. Chains cannot be joined, so such a one is moved whole.

const NAME = 'ledger';

type Worktree = Pick<Repository, 'root' | 'privateFolder'>;

const holdsChain = (folder: string): boolean => segmentPaths(folder).length > 0;

/** A chain that began in the git directory goes on there, even once the repository has adopted `.slop`. */
function chainOf(worktree: Worktree): string | undefined {
  return [stateFolder(worktree), privateStateFolder(worktree)].map((state) => join(state, NAME)).find(holdsChain);
}

function isLinked({ privateFolder, commonFolder }: Repository): boolean {
  return dirname(privateFolder) !== commonFolder;
}

function mainWorktree(repository: Repository): Worktree {
  const { commonFolder } = repository;
  if (!isLinked(repository)) return repository;
  // A bare repository has no main worktree, and then no `.slop` folder is found beside it.
  const root = basename(commonFolder) === '.git' ? dirname(commonFolder) : commonFolder;
  return { root, privateFolder: join(commonFolder, 'git-slop') };
}

function sharedFolder(repository: Repository): string {
  const main = mainWorktree(repository);
  return chainOf(main) ?? join(stateFolder(main), NAME);
}

function keptChains({ commonFolder }: Repository): string {
  return join(commonFolder, 'git-slop', 'worktree-ledgers');
}

/** The linked worktrees whose own chains were moved here. */
export function keptChainNames(repository: Repository): string[] {
  return namesIn(keptChains(repository));
}

export function keptChainFolder(repository: Repository, name: string): string {
  return join(keptChains(repository), name);
}

const ownKeptFolder = (repository: Repository): string =>
  keptChainFolder(repository, basename(dirname(repository.privateFolder)));

/** The chain that this checkout reads and continues. */
export function ledgerFolder(repository: Repository): string {
  if (!isLinked(repository)) return sharedFolder(repository);
  return chainOf(repository) ?? [ownKeptFolder(repository)].find(holdsChain) ?? sharedFolder(repository);
}

/** Moves a linked worktree's own chain to where it outlives the worktree. An interrupted move is simply done again. */
export async function rescueLedger(repository: Repository): Promise<void> {
  if (!isLinked(repository) || !chainOf(repository)) return;
  await withLock(stateFolder(repository), () => {
    const own = chainOf(repository);
    if (!own) return;
    for (const path of segmentPaths(own))
      writeWhole(join(ownKeptFolder(repository), basename(path)), readFileSync(path), { durable: true });
    // Renaming first keeps a half-deleted chain from being taken for a whole one.
    const spent = scratchPath(dirname(own));
    renameSync(own, spent);
    rmSync(spent, { recursive: true });
  });
}
