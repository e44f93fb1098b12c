import { text } from '../shared/options.js';

export const DEFAULT_PROTOCOL = 'benchmarks/advisor';
export const PROTOCOL = {
  protocol: text('DIR', `The folder with corpus.yaml and thresholds.json (default ${DEFAULT_PROTOCOL})`),
};
export const OUTPUT_DIR = { 'output-dir': text('DIR', 'The folder of the results') };
export const REVIEW_DIR = {
  'review-dir': text('DIR', 'A private folder for blinded answers: absolute, and outside the checkout'),
};
