import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CANONICAL_MODEL } from '../../benchmark/capacity.js';
import { cellKey, cellsOf } from '../../benchmark/matrix.js';
import { type Protocol, readEvidence, readProtocol } from '../../benchmark/protocol.js';
import type { Runtime } from '../../benchmark/providers/adapter.js';
import { sealResult } from '../../benchmark/result.js';
import type { Result, Setup } from '../../benchmark/schema.js';
import { StatusFormat } from '../../benchmark/schema.js';
import { REVIEW_WARNINGS, renderDecision } from '../../output/benchmark-decision.js';
import { errorText } from '../../output/error.js';
import type { AdvisorError } from '../../platform/errors.js';
import { writeWhole } from '../../platform/files/write.js';
import { jsonText } from '../../platform/json.js';
import { eitherFormat, type Outcome } from '../host.js';
import { admit, type InferenceHost, providerFor, runtimeOf } from '../inference.js';
import { type Parsed, required, usageError } from '../options.js';
import { DEFAULT_PROTOCOL, type RUN } from './flags.js';
import { JOURNAL_NAME, Journal } from './journal.js';
import { measure } from './measure.js';
import { type Prepared, prepare } from './prepare.js';
import { ReviewFolder, samplesToReview } from './review.js';

type Options = Parsed<typeof RUN>;

function setupOf(protocol: Protocol, prepared: readonly Prepared[], repetitions: number, runtime?: Runtime): Setup {
  return {
    ...protocol.digests,
    repetitions,
    contexts: prepared.map(({ of, tokens, context }) => ({
      case_id: of.id,
      context_tokens: tokens,
      digest: context.context_digest,
    })),
    runtime: runtime
      ? {
          provider: runtime.kind,
          model: CANONICAL_MODEL,
          runtime_model: runtime.servedModel,
          label: runtime.label,
          model_digest: runtime.modelDigest,
          context_tokens: runtime.contextTokens,
          output_tokens: runtime.outputTokens,
        }
      : null,
  };
}

/** The JSON receipt never names the review folder. The text does, for the operator who chose it. */
function conclude(folder: string, result: Result, options: Options, stop?: AdvisorError): Outcome {
  writeWhole(join(folder, 'decision.md'), renderDecision(result), { durable: true });
  writeWhole(join(folder, 'results.json'), jsonText(result, 2), { durable: true });
  const { status, review_evidence, result_sha256, derived } = result;
  const warning = REVIEW_WARNINGS[review_evidence];
  const receipt = {
    status,
    recommendation: derived.recommendation,
    result_sha256,
    review_evidence,
    review_protocol: review_evidence === 'retained' ? 'blinded-v1' : null,
    warning,
  };
  const where = review_evidence === 'retained' ? ` They are in ${options['review-dir']}.` : '';
  return {
    ...eitherFormat(options.format, receipt, [renderDecision(result), warning + where]),
    remark: stop && errorText(stop),
    failed: stop !== undefined,
  };
}

function refuseFinished(folder: string, { resume }: Options): void {
  const path = join(folder, 'results.json');
  const status = existsSync(path) ? readEvidence(path, StatusFormat).status : 'prepared';
  if (status === 'prepared' || (status === 'incomplete' && resume)) return;
  throw usageError(
    `The output folder holds a run that is ${status}.`,
    'Name a new folder. Only an incomplete run takes --resume.',
  );
}

async function runIn(scratch: string, host: InferenceHost, options: Options): Promise<Outcome> {
  const folder = host.files.locate(required(options['output-dir'], 'output-dir'));
  const { repetitions, resume } = options;
  const live = options['prepare-only'] ? undefined : { runtime: runtimeOf(options), capacity: admit(host, options) };
  // A run takes hours, so the place of its files is checked first.
  for (const name of ['decision.md', 'results.json', JOURNAL_NAME]) await host.files.checkOutput(join(folder, name));
  refuseFinished(folder, { ...options, resume: resume && live !== undefined });
  const protocol = await readProtocol(host.files.locate(options.protocol ?? DEFAULT_PROTOCOL));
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
      options,
    );

  const provider = providerFor(
    live.runtime,
    prepared.map(({ context }) => context),
  );
  const setup = setupOf(protocol, prepared, repetitions, provider.runtime);
  const review = options['review-dir']
    ? new ReviewFolder(options['review-dir'], [host.directory, folder], resume)
    : undefined;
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
  return conclude(folder, sealResult(protocol, { ...draft, ...kept }), options, stop);
}

/** Settings and capacity, then contexts, and only then the first connection. */
export async function runBenchmark(host: InferenceHost, options: Options): Promise<Outcome> {
  const scratch = mkdtempSync(join(tmpdir(), 'slop-advisor-corpus-'));
  try {
    return await runIn(scratch, host, options);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
