import type { Capacity } from '../../benchmark/capacity.js';
import type { Journal } from '../../benchmark/journal.js';
import { type Cell, cellKey } from '../../benchmark/matrix.js';
import type { Prepared } from '../../benchmark/prepared.js';
import type { Provider } from '../../benchmark/providers/provider.js';
import { readings } from '../../benchmark/readings.js';
import { sealSample } from '../../benchmark/result.js';
import { isReviewable } from '../../benchmark/review.js';
import type { Sample } from '../../benchmark/schema.js';
import { AdvisorError, type ErrorCode } from '../../platform/errors.js';
import type { InferenceHost } from '../host.js';
import { askModel } from '../inference/ask-model.js';
import { guarded } from '../inference/guarded.js';
import type { ReviewFolder } from './review-folder.js';

/** The model answered, badly. That is a measurement, not a fault of the provider. */
const BAD_ANSWERS: ErrorCode[] = ['answer_invalid', 'provider_unfinished'];
const PASSING_FAULTS: ErrorCode[] = [
  'provider_unreachable',
  'provider_timeout',
  'provider_failed',
  'provider_malformed',
  'provider_oversized',
];
const MOST_FAILURES_IN_A_ROW = 2;

export interface Rig {
  host: InferenceHost;
  capacity: Capacity;
  provider: Provider;
  prepared: readonly Prepared[];
  journal: Journal;
  review: ReviewFolder | undefined;
}

async function takeSample(
  { host, capacity, provider, review }: Rig,
  cell: Cell,
  input: Prepared,
  cold: boolean,
): Promise<Sample> {
  return guarded(host, capacity, async (signal, worst) => {
    const start = host.now();
    const inRepository = { ...host, directory: input.directory };
    const answer = await askModel(inRepository, provider, input.context, cell.effort, signal).catch(
      (error: unknown) => {
        if (error instanceof AdvisorError && [...BAD_ANSWERS, ...PASSING_FAULTS].includes(error.code)) return error;
        throw error;
      },
    );
    const [advice, code] = answer instanceof AdvisorError ? [undefined, answer.code] : [answer, null];
    const sample = sealSample({
      ...cell,
      cold,
      outcome: code === null ? 'valid' : BAD_ANSWERS.includes(code) ? 'invalid' : 'failed',
      error_code: code,
      ...readings(advice, input.of),
      wall_ms: Math.max(0, host.now() - start),
      prompt_tokens: advice?.provider.usage?.prompt_tokens ?? 0,
      completion_tokens: advice?.provider.usage?.completion_tokens ?? 0,
      // The server is another process, so its memory shows as what the host lost.
      memory_bytes: worst.memoryTaken + (provider.runtime.warm ? capacity.model_size_bytes : 0),
      swap_growth_bytes: worst.swapGrowth,
      advice_sha256: advice?.artifact_sha256 ?? null,
    });
    if (advice && isReviewable(sample)) review?.add(sample, input.context, advice);
    return sample;
  });
}

/** Takes the samples that the journal lacks. Returns what stopped the run, if anything did. */
export async function measure(rig: Rig, cells: readonly Cell[]): Promise<AdvisorError | undefined> {
  const { host, provider, journal, prepared } = rig;
  const done = new Set(journal.samples.map(cellKey));
  let cold = !provider.runtime.warm;
  let failures = 0;
  try {
    await guarded(host, rig.capacity, (signal) => provider.connect(signal));
    for (const cell of cells.filter((each) => !done.has(cellKey(each)))) {
      const input = prepared.find(({ of, tokens }) => of.id === cell.case_id && tokens === cell.context_tokens);
      if (!input)
        throw new AdvisorError(
          'evidence_invalid',
          `The case ${cell.case_id} names no repository of the corpus.`,
          'Correct the corpus.',
        );
      const sample = await takeSample(rig, cell, input, cold);
      journal.add(sample);
      host.announce({ kind: 'sample', sample, taken: journal.samples.length, total: cells.length });
      failures = sample.outcome === 'failed' ? failures + 1 : 0;
      cold &&= failures > 0;
      if (failures === MOST_FAILURES_IN_A_ROW) {
        return new AdvisorError(
          sample.error_code as ErrorCode,
          'The provider failed twice in a row.',
          'Restore the runtime, then pass --resume.',
        );
      }
    }
    return undefined;
  } catch (error) {
    if (error instanceof AdvisorError) return error;
    throw error;
  }
}
