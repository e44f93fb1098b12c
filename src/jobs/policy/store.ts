import type { DataFiles } from '../../platform/files/data-files.js';
import { dataOfCheckout } from '../../platform/files/data-files.js';
import { findRepository, readCheckout } from '../../platform/git/repository.js';
import { Worktree } from '../../platform/git/worktree.js';
import type { Host } from '../host.js';

export interface PolicyStore {
  worktree: Worktree;
  files: DataFiles;
}

export async function openStore(host: Host): Promise<PolicyStore> {
  const worktree = new Worktree(await readCheckout(await findRepository(host.directory)));
  return { worktree, files: dataOfCheckout(worktree, host.files) };
}
