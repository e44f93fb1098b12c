import { digestOf } from '../core/digest.js';
import type { Tree } from '../system/tree.js';
import { CORE_PACK } from './core-pack.js';
import type { Policies } from './types.js';

export async function resolvePolicies(_tree: Tree, _only: readonly string[], _changed?: unknown): Promise<Policies> {
  const resolutionDigest = digestOf([CORE_PACK.contentDigest]);
  return { packs: [CORE_PACK], rules: CORE_PACK.rules, resolutionDigest, conflicts: [], changedPaths: [] };
}
