import checkedIn from '../../benchmarks/advisor/release-gate.json' with { type: 'json' };
import { AdvisorError } from '../platform/errors.js';
import { REPOSITORY_URL, VERSION } from '../platform/product.js';

export type ReleaseGate = Omit<typeof checkedIn, 'finalized_result'> & { finalized_result: string | null };

/** Built into the bundle, so nothing at run time can change it. */
export const RELEASE_GATE: ReleaseGate = checkedIn;

export function isOpen(gate: ReleaseGate): boolean {
  return gate.public_inference_enabled && gate.recommendation === 'ship';
}

export function releaseDecision(): { status: 'enabled' | 'deferred'; recommendation: string; decision_url: string } {
  const { recommendation, decision_record } = RELEASE_GATE;
  return {
    status: isOpen(RELEASE_GATE) ? 'enabled' : 'deferred',
    recommendation,
    decision_url: `${REPOSITORY_URL}/blob/v${VERSION}/${decision_record}`,
  };
}

export function requireOpenGate(): void {
  if (isOpen(RELEASE_GATE)) return;
  const remedy = `Use \`prompt\` and \`validate\` with a model of your own. The decision is at ${releaseDecision().decision_url}`;
  throw new AdvisorError('inference_deferred', 'Built-in inference is off until a benchmark supports it.', remedy);
}
