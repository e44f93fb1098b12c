import { EFFORTS } from './providers/adapter.js';
import type { Case, Sample, Setup } from './schema.js';

export const FULL_REPETITIONS = 3;
export const LARGEST_BUDGET = 8192;

export type Cell = Pick<Sample, 'case_id' | 'effort' | 'context_tokens' | 'repetition'>;

/** A context that is too small for its candidates says nothing about the model. */
export function budgetsOf({ paths }: Case): number[] {
  if (paths.length === 1) return [2048, 4096, LARGEST_BUDGET];
  return paths.length <= 3 ? [4096, LARGEST_BUDGET] : [LARGEST_BUDGET];
}

export function cellKey({ case_id, effort, context_tokens, repetition }: Cell): string {
  return [case_id, effort, context_tokens, repetition].join('/');
}

/** Repetitions are outermost, so that a server's prompt cache does not flatter their timings. */
export function cellsOf(cases: readonly Case[], { repetitions }: Pick<Setup, 'repetitions'>): Cell[] {
  return Array.from({ length: repetitions }, (_, index) => index + 1).flatMap((repetition) =>
    EFFORTS.flatMap((effort) =>
      cases.flatMap((each) =>
        budgetsOf(each).map((context_tokens) => ({ case_id: each.id, effort, context_tokens, repetition })),
      ),
    ),
  );
}
