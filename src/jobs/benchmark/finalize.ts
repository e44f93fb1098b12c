import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { evidenceComplaint, readProtocol } from '../../benchmark/protocol.js';
import { readVerifiedResult, sealResult } from '../../benchmark/result.js';
import type { Result } from '../../benchmark/schema.js';
import { verifyReviews } from '../../benchmark/verify-reviews.js';
import { renderDecision } from '../../output/benchmark-decision.js';
import { refuse } from '../../platform/complaint.js';
import { usageError } from '../../platform/errors.js';
import { inFolderOnDisk } from '../../platform/files/named-files.js';
import { readInputText } from '../../platform/files/read.js';
import { jsonText } from '../../platform/json.js';
import { MIB } from '../../platform/text.js';
import type { Host } from '../host.js';

export interface FinalizeRequest {
  protocolFolder: string;
  resultsFolder: string;
  reviewFolder: string;
  ratingFiles: readonly string[];
  /** Without it, nothing is written. */
  apply: boolean;
}

export interface Finalized {
  result: Result;
  fileNames: string[];
  applied: boolean;
}

/** Never changes the result that it reads. */
export async function finalize(host: Host, request: FinalizeRequest): Promise<Finalized> {
  const folder = host.files.locate(request.resultsFolder);
  const protocol = await readProtocol(host.files.locate(request.protocolFolder));
  const source = readVerifiedResult(join(folder, 'results.json'), protocol, 'complete');
  if (source.review_evidence !== 'retained') throw refuse(evidenceComplaint('The run'), 'kept no answers to review');
  if (readInputText(join(folder, 'decision.md'), 'decision', MIB) !== renderDecision(source))
    throw refuse(evidenceComplaint('decision.md'), 'was edited');
  const reviewFolder = host.files.locate(request.reviewFolder);
  const finalization = verifyReviews(
    source,
    reviewFolder,
    request.ratingFiles.map((path) => host.files.locate(path)),
  );
  const result = sealResult(protocol, { ...source, status: 'finalized', finalization });
  const files = { 'finalized-results.json': jsonText(result, 2), 'finalized-decision.md': renderDecision(result) };
  const names = Object.keys(files);
  if (names.some((name) => existsSync(join(folder, name))))
    throw usageError('This run is finalized already.', 'Finalized files are never replaced.');
  if (request.apply) await host.files.write(inFolderOnDisk(folder, files), { durable: true, mustBeNew: true });
  return { result, fileNames: names, applied: request.apply };
}
