import { rmSync } from 'node:fs';
import { findRepository } from '../platform/git/repository.js';
import { recover } from '../platform/state/advice-runs.js';
import { namesIn, stateFolder } from '../platform/state/folder.js';
import { withLock } from '../platform/state/lock.js';
import { beyondLimits, listRetained, type Retained } from '../platform/state/retention.js';
import type { Host } from './host.js';

export interface PruneRequest {
  /** Runs to keep, and cached contexts to keep. */
  keep: number;
  mostBytes: number;
  /** Without it, nothing is removed. */
  apply: boolean;
}

export async function prune(
  host: Host,
  { keep, mostBytes, apply }: PruneRequest,
): Promise<{ items: Retained[]; applied: boolean }> {
  const state = stateFolder(await findRepository(host.directory));
  const choose = (): Retained[] => beyondLimits(listRetained(state), keep, mostBytes);
  const remove = (): Retained[] => {
    recover(state);
    const chosen = choose();
    for (const { path } of chosen) rmSync(path, { recursive: true, force: true });
    return chosen;
  };
  const items = apply && namesIn(state).length > 0 ? await withLock(state, remove) : choose();
  return { items, applied: apply };
}
