import type { Advice } from '../../advice/schema.js';
import { renderAdvice } from '../../output/advice.js';
import type { Outcome, OutputFormat } from '../shared/outcome.js';
import { jsonOutcome } from '../shared/outcome.js';

export function adviceOutcome(advice: Advice, format: OutputFormat): Outcome {
  return format === 'json' ? jsonOutcome(advice) : { text: renderAdvice(advice) };
}
