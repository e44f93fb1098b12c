import type { Gate, Result } from '../benchmark/schema.js';
import { blocks, bullets, code, table } from '../platform/markdown.js';
import { grouped } from '../platform/text.js';

export const REVIEW_WARNINGS: Record<Result['review_evidence'], string> = {
  not_applicable: 'There are no answers to review.',
  not_retained: 'No review folder was kept, so this result cannot be finalized. Run again with --review-dir.',
  retained:
    'Blinded artifacts are kept. Give reviewers only for-reviewers/, and withhold manifest.json until both have rated.',
};

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function cell({ value, interval, passes }: Gate): string {
  const figure =
    value === null
      ? 'no data'
      : interval
        ? `${percent(value)} (${interval.map(percent).join(' to ')})`
        : value < 10
          ? String(value)
          : grouped(value);
  return passes ? figure : `**${figure}, fails**`;
}

function reason({ status, stopped_by, derived }: Result): string {
  if (status === 'prepared') return 'The contexts were built, and no model was asked.';
  if (status === 'incomplete') return `The run stopped early (${code(stopped_by ?? '')}), so it decides nothing.`;
  if (derived.recommendation === 'defer') return 'No answer was valid.';
  if (!derived.recommended_effort) return 'No effort passes every gate over the full matrix.';
  if (status === 'complete')
    return `The ${derived.recommended_effort} effort passes every automatic gate. Shipping needs two reviews.`;
  return `The ${derived.recommended_effort} effort passes every automatic gate, and ${derived.recommendation === 'ship' ? 'passes' : 'fails'} review.`;
}

export function renderDecision(result: Result): string {
  const { derived, setup, samples } = result;
  const { runtime } = setup;
  const rows = (derived.efforts[0]?.gates ?? []).map(({ name, limit }, index) => [
    name.replaceAll('_', ' '),
    limit > 0 && limit <= 1 ? percent(limit) : grouped(limit),
    ...derived.efforts.flatMap(({ gates }) => gates.slice(index, index + 1).map(cell)),
  ]);
  return `${blocks(
    `## Benchmark decision: ${derived.recommendation}`,
    reason(result),
    samples.length > 0 &&
      table(['Gate', 'Limit', ...derived.efforts.map(({ effort, samples }) => `${effort} (${samples} samples)`)], rows),
    derived.review.length > 0 &&
      table(
        ['Review gate', 'Limit', 'Result'],
        derived.review.map((gate) => [gate.name.replaceAll('_', ' '), String(gate.limit), cell(gate)]),
      ),
    bullets([
      `Always answering reject would score ${percent(derived.always_reject_accuracy)} on verdicts. Intervals are 95%, over cases. Cases are model-labelled.`,
      runtime
        ? `Runtime: ${code(runtime.label)} serving ${code(runtime.runtime_model)}, digest ${code(runtime.model_digest)}`
        : `${setup.contexts.length} contexts are ready.`,
      `Status: ${result.status}. Review evidence: ${code(result.review_evidence)}.`,
      `Result digest: ${code(result.result_sha256)}`,
    ]),
  )}\n`;
}
