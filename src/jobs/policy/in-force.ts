import { resolvePolicies } from '../../advice/policy/resolve.js';
import { CORE_PACK } from '../../context/core-pack.js';
import type { Policies, PolicyRule } from '../../context/policy-types.js';
import { AdvisorError } from '../../platform/errors.js';
import type { Host } from '../host.js';
import { openStore } from './store.js';

export async function listPolicies(host: Host): Promise<Policies> {
  return resolvePolicies((await openStore(host)).files, []);
}

/** The rules of a pack, or one rule. */
export async function findRules(host: Host, { id }: { id: string }): Promise<PolicyRule[]> {
  const { rules } = await resolvePolicies((await openStore(host)).files, [id]);
  return rules.filter((rule) => !CORE_PACK.rules.includes(rule) || `${rule.id}.`.startsWith(`${id}.`));
}

/** Has a fault unless the lock is current. */
export async function checkLock(host: Host): Promise<{ fault?: AdvisorError }> {
  try {
    await listPolicies(host);
    return {};
  } catch (error) {
    if (error instanceof AdvisorError && error.code === 'policy_unlocked') return { fault: error };
    throw error;
  }
}
