import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { evidenceComplaint, readEvidence, readProtocol } from '../../benchmark/protocol.js';
import { readVerifiedResult, sealResult } from '../../benchmark/result.js';
import { IndexFormat, ManifestFormat, RatingsFormat, type Result } from '../../benchmark/schema.js';
import { renderDecision } from '../../output/benchmark-decision.js';
import { digestOf, sha256 } from '../../platform/digest.js';
import { inFolderOnDisk } from '../../platform/files/named-files.js';
import { readInput, readInputText } from '../../platform/files/read.js';
import { jsonText } from '../../platform/json.js';
import { refuse } from '../../platform/shape.js';
import { MIB } from '../../platform/text.js';
import { eitherFormat, type Host, type Outcome } from '../host.js';
import { type Parsed, required, usageError } from '../options.js';
import { DEFAULT_PROTOCOL, type FINALIZE } from './flags.js';
import { FOR_REVIEWERS, samplesToReview } from './review.js';

const sameSet = (left: readonly string[], right: readonly string[]): boolean =>
  left.toSorted().join() === right.toSorted().join();

/** Result, then manifest, index, artifacts and ratings: each link is a digest held by the one before. */
function verifyReviews(
  result: Result,
  reviewFolder: string,
  ratingPaths: readonly string[],
): NonNullable<Result['finalization']> {
  const digestOfFile = (name: string): string =>
    sha256(readInput(join(reviewFolder, FOR_REVIEWERS, name), 'review file', 8 * MIB));
  const manifest = readEvidence(join(reviewFolder, 'manifest.json'), ManifestFormat);
  const index = readEvidence(join(reviewFolder, FOR_REVIEWERS, 'index.json'), IndexFormat);
  const sheets = ratingPaths.map((path) => readEvidence(path, RatingsFormat));
  const ids = manifest.entries.map(({ review_id }) => review_id);
  const due = samplesToReview(result.samples, result.derived.recommended_effort).map(
    ({ sample_sha256 }) => sample_sha256,
  );
  const checks: [boolean, string][] = [
    [digestOf(manifest) === result.manifest_sha256, "the manifest is not this result's"],
    [
      sameSet(
        due,
        manifest.entries.map(({ sample_sha256 }) => sample_sha256),
      ),
      'the manifest does not list the samples that are due for review',
    ],
    [digestOfFile('index.json') === manifest.index_sha256, 'the index was edited'],
    [
      index.artifacts.every(({ review_id, sha256: digest }) => digestOfFile(`${review_id}.md`) === digest),
      'a blinded artifact was edited',
    ],
    [
      sheets.length >= 2 && new Set(sheets.map(({ reviewer }) => reviewer.toLowerCase())).size === sheets.length,
      'it takes two or more different reviewers',
    ],
    ...sheets.flatMap(({ reviewer, index_sha256, ratings }): [boolean, string][] => [
      [index_sha256 === manifest.index_sha256, `${reviewer} rated another index`],
      [
        sameSet(
          ids,
          ratings.map(({ review_id }) => review_id),
        ),
        `${reviewer} must rate each artifact of the index once`,
      ],
    ]),
  ];
  const faults = checks.flatMap(([holds, fault]) => (holds ? [] : fault));
  if (faults.length > 0) throw refuse(evidenceComplaint('The review'), 'cannot be relied on', faults);
  return {
    source_sha256: result.result_sha256,
    ratings_sha256: sheets.map(digestOf),
    reviews: sheets.map(({ ratings }) => ratings),
  };
}

/** Never changes the result that it reads. */
export async function finalize(host: Host, options: Parsed<typeof FINALIZE>): Promise<Outcome> {
  const folder = host.files.locate(required(options['output-dir'], 'output-dir'));
  const protocol = await readProtocol(host.files.locate(options.protocol ?? DEFAULT_PROTOCOL));
  const source = readVerifiedResult(join(folder, 'results.json'), protocol, 'complete');
  if (source.review_evidence !== 'retained') throw refuse(evidenceComplaint('The run'), 'kept no answers to review');
  if (readInputText(join(folder, 'decision.md'), 'decision', MIB) !== renderDecision(source))
    throw refuse(evidenceComplaint('decision.md'), 'was edited');
  const reviewFolder = host.files.locate(required(options['review-dir'], 'review-dir'));
  const finalization = verifyReviews(
    source,
    reviewFolder,
    options.ratings.map((path) => host.files.locate(path)),
  );
  const result = sealResult(protocol, { ...source, status: 'finalized', finalization });
  const files = { 'finalized-results.json': jsonText(result, 2), 'finalized-decision.md': renderDecision(result) };
  const names = Object.keys(files);
  if (names.some((name) => existsSync(join(folder, name))))
    throw usageError('This run is finalized already.', 'Finalized files are never replaced.');
  if (options.apply) await host.files.write(inFolderOnDisk(folder, files), { durable: true, mustBeNew: true });
  const closing = options.apply
    ? `Wrote ${names.join(' and ')}.`
    : `This is a preview. Pass --apply to write ${names.join(' and ')}.`;
  const receipt = {
    applied: options.apply,
    recommendation: result.derived.recommendation,
    result_sha256: result.result_sha256,
    review_evidence: result.review_evidence,
  };
  return eitherFormat(options.format, receipt, [renderDecision(result), closing]);
}
