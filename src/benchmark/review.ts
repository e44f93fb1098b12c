import { LARGEST_BUDGET } from './matrix.js';
import type { Effort } from './providers/adapter.js';
import type { Sample } from './schema.js';

export const FOR_REVIEWERS = 'for-reviewers';

export function isReviewable({ outcome, context_tokens }: Sample): boolean {
  return outcome === 'valid' && context_tokens === LARGEST_BUDGET;
}

/** The answers of the recommended effort, or of all where none is recommended. */
export function samplesToReview(samples: readonly Sample[], effort: Effort | null): Sample[] {
  return samples.filter((sample) => isReviewable(sample) && (effort === null || sample.effort === effort));
}
