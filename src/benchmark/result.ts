import { refuse } from '../platform/complaint.js';
import { canonicalJson, digestOf } from '../platform/digest.js';
import { coversMatrix, derive } from './derive.js';
import { evidenceComplaint, type Protocol, readEvidence } from './protocol.js';
import { type Result, ResultFormat, type Sample } from './schema.js';

export function sealSample(sample: Omit<Sample, 'sample_sha256'>): Sample {
  return { ...sample, sample_sha256: digestOf({ ...sample, sample_sha256: undefined }) };
}

export function isIntact(sample: Sample): boolean {
  return sealSample(sample).sample_sha256 === sample.sample_sha256;
}

export function sealResult(
  { corpus, thresholds }: Protocol,
  result: Omit<Result, 'derived' | 'result_sha256'>,
): Result {
  const measured = {
    samples: result.samples,
    repetitions: result.setup.repetitions,
    reviews: result.finalization?.reviews ?? [],
  };
  const unsealed = { ...result, derived: derive(corpus.cases, thresholds, measured), result_sha256: undefined };
  return { ...unsealed, result_sha256: digestOf(unsealed) };
}

/** Reads a result and works out again everything that it claims. */
export function readVerifiedResult(path: string, protocol: Protocol, status: 'complete' | 'finalized'): Result {
  const result = readEvidence(path, ResultFormat);
  const { setup, samples } = result;
  const fresh = sealResult(protocol, result);
  const checks: [boolean, string][] = [
    [
      result.status === status && (status === 'finalized') === (result.finalization !== undefined),
      `its status is ${result.status}, not ${status}`,
    ],
    [setup.corpus_sha256 === protocol.digests.corpus_sha256, 'it was measured on another corpus'],
    [setup.thresholds_sha256 === protocol.digests.thresholds_sha256, 'it was measured under other thresholds'],
    [samples.every(isIntact), 'a sample does not match its digest'],
    [
      coversMatrix(protocol.corpus.cases, { samples, repetitions: setup.repetitions }),
      'its samples are not the whole matrix, in order',
    ],
    [canonicalJson(fresh.derived) === canonicalJson(result.derived), 'its metrics do not follow from its samples'],
    [fresh.result_sha256 === result.result_sha256, 'it does not match its own digest'],
  ];
  const faults = checks.flatMap(([holds, fault]) => (holds ? [] : fault));
  if (faults.length > 0) throw refuse(evidenceComplaint(path), 'cannot be relied on', faults);
  return result;
}
