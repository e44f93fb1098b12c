import { CORE_PACK } from '../../context/core-pack.js';
import type { Pack, Policies, PolicyRule } from '../../context/policy-types.js';
import { unique } from '../../platform/collections.js';
import { AdvisorError } from '../../platform/errors.js';
import type { DataFiles } from '../../platform/files/data-files.js';
import { isWithin } from '../../platform/paths.js';
import { listSome } from '../../platform/text.js';
import { lockEntry, resolutionDigest } from './lock.js';
import { LOCK_PATH, SELECTION_PATH } from './schema.js';
import { loadLockedPacks } from './selection.js';

const MOST_CHANGED_PATHS = 10;

function keepOnly(rules: readonly PolicyRule[], only: readonly string[]): PolicyRule[] {
  const matches = (rule: PolicyRule, id: string): boolean => rule.id === id || rule.id.startsWith(`${id}.`);
  const unknown = only.filter((id) => !rules.some((rule) => matches(rule, id)));
  if (unknown.length > 0) {
    throw new AdvisorError(
      'usage',
      `No pack or rule in force is called ${listSome(unknown, 5)}.`,
      'See `slop-advisor policy list`.',
    );
  }
  return rules.filter(
    (rule) => only.length === 0 || CORE_PACK.rules.includes(rule) || only.some((id) => matches(rule, id)),
  );
}

/** Both rules of a conflict stay in force. The model is told, and the stricter verdict wins. */
function conflictsOf(rules: readonly PolicyRule[]): Policies['conflicts'] {
  const ids = new Set(rules.map(({ id }) => id));
  const pairs = rules.flatMap(({ id, conflictsWith = [] }) =>
    conflictsWith.filter((other) => ids.has(other)).map((other) => [id, other].sort().join(' ')),
  );
  return unique(pairs)
    .map((pair) => pair.split(' '))
    .map(([left = '', right = '']) => ({ left, right }));
}

export function allRules(packs: readonly Pack[]): PolicyRule[] {
  const rules = packs.flatMap((pack) => pack.rules);
  const repeated = rules.map(({ id }) => id).filter((id, index, ids) => ids.indexOf(id) < index);
  if (repeated.length === 0) return rules;
  throw new AdvisorError(
    'policy_invalid',
    'Two packs define the same rule.',
    'Rename one, or remove a pack.',
    repeated,
  );
}

function isPolicyFile(packs: readonly Pack[], path: string): boolean {
  return (
    path === SELECTION_PATH ||
    path === LOCK_PATH ||
    packs.some(({ folder }) => folder !== undefined && isWithin(folder, path))
  );
}

/** Core first. Throws unless they can be used together. */
export async function readPacks(files: DataFiles): Promise<Pack[]> {
  const packs = [CORE_PACK, ...(await loadLockedPacks(files))];
  allRules(packs);
  return packs;
}

export async function resolvePolicies(files: DataFiles, only: readonly string[]): Promise<Policies> {
  return policiesOf(await readPacks(files), only, []);
}

export function policiesOf(packs: readonly Pack[], only: readonly string[], changedPaths: readonly string[]): Policies {
  const rules = keepOnly(allRules(packs), only);
  return {
    packs,
    rules,
    resolutionDigest: resolutionDigest(packs.map(lockEntry)),
    conflicts: conflictsOf(rules),
    changedPaths: unique(changedPaths.filter((path) => isPolicyFile(packs, path))).slice(0, MOST_CHANGED_PATHS),
  };
}
