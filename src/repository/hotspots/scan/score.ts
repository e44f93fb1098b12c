import type { FileFacts } from '../hotspots.js';
import type { DetectorConfig } from './config.js';

/** Revisions in the window from which history counts in full. */
const FULL_SUPPORT = 5;
const OLD_DAYS = 180;

export interface Activity {
  revisions: number;
  /** Lines changed in the window, as a share of the file's length. */
  relativeChurn: number;
  ageDays: number;
}

export const NO_ACTIVITY: Activity = { revisions: 0, relativeChurn: 0, ageDays: 0 };

export type Score = Pick<FileFacts, 'score' | 'slopBand' | 'contextBand' | 'reasonCodes'>;

/** The nearest-rank 95th percentile of `population` values, all zero but those given. */
function percentile95(values: readonly number[], population: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  return sorted[Math.ceil(population * 0.95) - 1 - (population - values.length)] ?? 0;
}

function slopBand(score: number): string {
  if (score >= 85) return 'critical';
  if (score >= 65) return 'high';
  return score >= 50 ? 'moderate' : 'low';
}

function contextBand(tokens: number, bands: DetectorConfig['tokenization']['context_bands']): string {
  if (tokens <= bands.compact_max_tokens) return 'compact';
  if (tokens <= bands.healthy_max_tokens) return 'healthy';
  return tokens <= bands.warning_max_tokens ? 'warning' : 'critical';
}

/** git-slop's stable score. Churn is relative to the repository, so it takes every active file first. */
export function createScorer(
  config: DetectorConfig,
  active: readonly Activity[],
  fileCount: number,
): (tokens: number, activity: Activity) => Score {
  const usual = (measure: keyof Activity): number =>
    percentile95(
      active.map((each) => each[measure]),
      fileCount,
    ) || 1;
  const usualRevisions = usual('revisions');
  const usualChurn = usual('relativeChurn');
  const { context_weight, age_weight, churn_weight } = config.scoring;
  const bands = config.tokenization.context_bands;
  return (tokens, { revisions, relativeChurn, ageDays }) => {
    const support = Math.min(1, revisions / FULL_SUPPORT);
    const age = (1 - 2 ** (-ageDays / config.history.age_half_life_days)) * support;
    const frequency = Math.min(1, revisions / usualRevisions) * support;
    const volume = Math.min(1, relativeChurn / usualChurn) * support;
    const churn = 0.6 * frequency + 0.4 * volume;
    const size = Math.min(1, tokens / bands.warning_max_tokens);
    const score = Math.round(1000 * (context_weight * size + age_weight * age + churn_weight * churn)) / 10;
    const band = contextBand(tokens, bands);
    const supported = support === 1;
    const reasons = {
      critical_token_cost: band === 'critical',
      high_token_cost: band === 'warning',
      old_file: supported && ageDays >= OLD_DAYS,
      high_revision_frequency: supported && frequency >= 0.8,
      high_relative_churn: supported && volume >= 0.8,
      old_and_volatile: supported && ageDays >= OLD_DAYS && churn >= 0.6,
    };
    const reasonCodes = Object.entries(reasons).flatMap(([code, holds]) => (holds ? code : []));
    return { score, slopBand: slopBand(score), contextBand: band, reasonCodes };
  };
}
