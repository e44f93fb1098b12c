import type { Result } from '../benchmark/schema.js';
import { REVIEW_WARNINGS, renderDecision } from './benchmark-decision.js';
import type { Printable } from './printable.js';

/** The JSON never names the review folder. The text does, for the operator who chose it. */
export function runPage(result: Result, reviewFolder: string | undefined): Printable {
  const { status, review_evidence, result_sha256, derived } = result;
  const warning = REVIEW_WARNINGS[review_evidence];
  const json = {
    status,
    recommendation: derived.recommendation,
    result_sha256,
    review_evidence,
    review_protocol: review_evidence === 'retained' ? 'blinded-v1' : null,
    warning,
  };
  const where = review_evidence === 'retained' ? ` They are in ${reviewFolder}.` : '';
  return { json, lines: [renderDecision(result), warning + where] };
}

export function finalizedPage({
  result,
  fileNames,
  applied,
}: {
  result: Result;
  fileNames: readonly string[];
  applied: boolean;
}): Printable {
  const { derived, result_sha256, review_evidence } = result;
  const names = fileNames.join(' and ');
  return {
    json: { applied, recommendation: derived.recommendation, result_sha256, review_evidence },
    lines: [renderDecision(result), applied ? `Wrote ${names}.` : `This is a preview. Pass --apply to write ${names}.`],
  };
}

export function releaseText({ recommendation }: Pick<Result['derived'], 'recommendation'>): string {
  return recommendation === 'ship'
    ? 'The release gate rests on a finalized ship result.\n'
    : `The release gate is shut: ${recommendation}.\n`;
}
