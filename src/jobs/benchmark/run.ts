import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JOURNAL_NAME, Journal } from '../../benchmark/journal.js';
import { cellKey, cellsOf } from '../../benchmark/matrix.js';
import { setupOf } from '../../benchmark/prepared.js';
import { readEvidence, readProtocol } from '../../benchmark/protocol.js';
import { sealResult } from '../../benchmark/result.js';
import { samplesToReview } from '../../benchmark/review.js';
import type { Result } from '../../benchmark/schema.js';
import { StatusFormat } from '../../benchmark/schema.js';
import { renderDecision } from '../../output/benchmark-decision.js';
import type { AdvisorError } from '../../platform/errors.js';
import { usageError } from '../../platform/errors.js';
import { writeWhole } from '../../platform/files/write.js';
import { jsonText } from '../../platform/json.js';
import { admit } from '../capacity.js';
import type { InferenceHost } from '../host.js';
import type { ModelRequest } from '../inference/ask-model.js';
import { providerFor } from '../inference/ask-model.js';
import { measure } from './measure.js';
import { prepare } from './prepare.js';
import { ReviewFolder } from './review-folder.js';

export interface BenchmarkRequest {
  protocolFolder: string;
  resultsFolder: string;
  /** Where blinded answers are kept for reviewers. */
  reviewFolder?: string;
  repetitions: number;
  resume: boolean;
  /** Without it, the contexts are built and nothing is contacted. */
  model?: ModelRequest;
}

export interface BenchmarkRun {
  result: Result;
  /** What ended the run early. */
  stop?: AdvisorError;
}

function conclude(folder: string, result: Result, stop?: AdvisorError): BenchmarkRun {
  writeWhole(join(folder, 'decision.md'), renderDecision(result), { durable: true });
  writeWhole(join(folder, 'results.json'), jsonText(result, 2), { durable: true });
  return { result, stop };
}

function refuseFinished(folder: string, { resume }: { resume: boolean }): void {
  const path = join(folder, 'results.json');
  const status = existsSync(path) ? readEvidence(path, StatusFormat).status : 'prepared';
  if (status === 'prepared' || (status === 'incomplete' && resume)) return;
  throw usageError(
    `The output folder holds a run that is ${status}.`,
    'Name a new folder. Only an incomplete run takes --resume.',
  );
}

async function runIn(scratch: string, host: InferenceHost, request: BenchmarkRequest): Promise<BenchmarkRun> {
  const folder = host.files.locate(request.resultsFolder);
  const { repetitions, resume, model, reviewFolder } = request;
  const live = model && { runtime: model.runtime, capacity: admit(host, model.load) };
  // A run takes hours, so the place of its files is checked first.
  for (const name of ['decision.md', 'results.json', JOURNAL_NAME]) await host.files.checkOutput(join(folder, name));
  refuseFinished(folder, { resume: resume && live !== undefined });
  const protocol = await readProtocol(host.files.locate(request.protocolFolder));
  const prepared = await prepare(host, protocol.corpus, scratch);
  const empty = {
    schema_version: 1,
    stopped_by: null,
    samples: [],
    review_evidence: 'not_applicable',
    manifest_sha256: null,
  } satisfies Partial<Result>;
  if (!live)
    return conclude(
      folder,
      sealResult(protocol, { ...empty, status: 'prepared', setup: setupOf(protocol, prepared, repetitions) }),
    );

  const provider = providerFor(
    live.runtime,
    prepared.map(({ context }) => context),
  );
  const setup = setupOf(protocol, prepared, repetitions, provider.runtime);
  const review = reviewFolder ? new ReviewFolder(reviewFolder, [host.directory, folder], resume) : undefined;
  const journal = new Journal(folder, setup, review !== undefined, resume);
  const cells = cellsOf(protocol.corpus.cases, setup);
  const stop = await measure({ host, capacity: live.capacity, provider, prepared, journal, review }, cells);
  const taken = new Map(journal.samples.map((sample) => [cellKey(sample), sample]));
  const samples = cells.flatMap((cell) => taken.get(cellKey(cell)) ?? []);
  // A fault on the very last sample leaves nothing to resume.
  const status = samples.length < cells.length ? 'incomplete' : 'complete';
  const draft = sealResult(protocol, { ...empty, status, stopped_by: stop?.code ?? null, setup, samples });
  const reviewable = samplesToReview(samples, draft.derived.recommended_effort);
  const kept =
    reviewable.length === 0
      ? {}
      : review
        ? { review_evidence: 'retained' as const, manifest_sha256: review.close(reviewable) }
        : { review_evidence: 'not_retained' as const };
  return conclude(folder, sealResult(protocol, { ...draft, ...kept }), stop);
}

/** Settings and capacity, then contexts, and only then the first connection. */
export async function runBenchmark(host: InferenceHost, request: BenchmarkRequest): Promise<BenchmarkRun> {
  const scratch = mkdtempSync(join(tmpdir(), 'slop-advisor-corpus-'));
  try {
    return await runIn(scratch, host, request);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
