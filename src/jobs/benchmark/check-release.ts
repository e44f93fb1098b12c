import { join } from 'node:path';
import { readEvidence, readProtocol } from '../../benchmark/protocol.js';
import { readVerifiedResult } from '../../benchmark/result.js';
import type { Result } from '../../benchmark/schema.js';
import { ReleaseGateFormat } from '../../benchmark/schema.js';
import { AdvisorError } from '../../platform/errors.js';
import type { Host } from '../host.js';

/** It says ship only where the evidence does. Anything else is a gate that is shut. */
export interface ReleaseCheck {
  recommendation: Result['derived']['recommendation'];
}

/** For CI: a gate that is open, or that says ship, must point at a finalized result that still derives to ship. */
export async function checkRelease(host: Host, request: { protocolFolder: string }): Promise<ReleaseCheck> {
  const folder = host.files.locate(request.protocolFolder);
  const gate = readEvidence(join(folder, 'release-gate.json'), ReleaseGateFormat);
  if (!gate.public_inference_enabled && gate.recommendation !== 'ship') return { recommendation: gate.recommendation };
  const result =
    gate.finalized_result &&
    readVerifiedResult(join(folder, gate.finalized_result), await readProtocol(folder), 'finalized');
  if (result && result.derived.recommendation === 'ship' && gate.recommendation === 'ship')
    return { recommendation: 'ship' };
  throw new AdvisorError(
    'release_gate_unsupported',
    'The release gate is open without a finalized ship result.',
    'Shut it, or name such a result in finalized_result.',
  );
}
