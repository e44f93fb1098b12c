import { CORE_PACK } from '../../context/core-pack.js';
import { type Context, ContextFormat } from '../../context/schema.js';
import { contextDigest } from '../../context/seal.js';
import { type Complaint, refuse } from '../../platform/complaint.js';
import { parseJson } from '../../platform/parse-json.js';
import { conform } from '../../platform/schema/read.js';
import { MIB } from '../../platform/text.js';
import type { Host } from '../host.js';

export async function readContextFile(host: Host, given: string): Promise<Context> {
  const path = host.files.locate(given);
  const complaint: Complaint = {
    code: 'context_invalid',
    subject: `The context ${path}`,
    remedy: 'Build it again with `slop-advisor advise --context-only`.',
  };
  const written = parseJson(await host.files.readText(path, 'context', 32 * MIB), complaint);
  const context = conform(ContextFormat, written, complaint);
  if (contextDigest(written as Context) !== context.context_digest)
    throw refuse(complaint, 'was edited: its digest does not match');
  if (
    !CORE_PACK.rules.every((core) => context.policies.rules.some(({ id, candidates }) => id === core.id && !candidates))
  ) {
    throw refuse(complaint, 'lacks a core rule');
  }
  if (context.candidates.length === 0)
    throw refuse({ ...complaint, remedy: 'Skip this step when there is nothing to do.' }, 'has no candidates');
  return context;
}
