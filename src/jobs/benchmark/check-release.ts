import { join } from 'node:path';
import { readEvidence, readProtocol } from '../../benchmark/protocol.js';
import { readVerifiedResult } from '../../benchmark/result.js';
import { ReleaseGateFormat } from '../../benchmark/schema.js';
import { AdvisorError } from '../../platform/errors.js';
import type { Host, Outcome } from '../host.js';
import type { Parsed } from '../options.js';
import { type CHECK_RELEASE, DEFAULT_PROTOCOL } from './flags.js';

/** For CI: a gate that is open, or that says ship, must point at a finalized result that still derives to ship. */
export async function checkRelease(host: Host, options: Parsed<typeof CHECK_RELEASE>): Promise<Outcome> {
  const folder = host.files.locate(options.protocol ?? DEFAULT_PROTOCOL);
  const gate = readEvidence(join(folder, 'release-gate.json'), ReleaseGateFormat);
  if (!gate.public_inference_enabled && gate.recommendation !== 'ship')
    return { text: `The release gate is shut: ${gate.recommendation}.\n` };
  const result =
    gate.finalized_result &&
    readVerifiedResult(join(folder, gate.finalized_result), await readProtocol(folder), 'finalized');
  if (result && result.derived.recommendation === 'ship' && gate.recommendation === 'ship')
    return { text: 'The release gate rests on a finalized ship result.\n' };
  throw new AdvisorError(
    'release_gate_unsupported',
    'The release gate is open without a finalized ship result.',
    'Shut it, or name such a result in finalized_result.',
  );
}
