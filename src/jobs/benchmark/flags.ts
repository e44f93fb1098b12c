import { FORMAT, RUNTIME } from '../flags.js';
import { integer, list, text, toggle } from '../options.js';

export const DEFAULT_PROTOCOL = 'benchmarks/advisor';
const PROTOCOL = {
  protocol: text('DIR', `The folder with corpus.yaml and thresholds.json (default ${DEFAULT_PROTOCOL})`),
};
const OUTPUT_DIR = { 'output-dir': text('DIR', 'The folder of the results') };
const REVIEW_DIR = {
  'review-dir': text('DIR', 'A private folder for blinded answers: absolute, and outside the checkout'),
};

export const RUN = {
  ...PROTOCOL,
  ...OUTPUT_DIR,
  'prepare-only': toggle('Build the contexts, and contact nothing'),
  resume: toggle('Go on with the run in --output-dir'),
  repetitions: integer(1, 10, 3, 'Samples of each cell; fewer than 3 cannot ship'),
  ...REVIEW_DIR,
  ...RUNTIME,
  ...FORMAT,
};

export const FINALIZE = {
  ...PROTOCOL,
  ...OUTPUT_DIR,
  ...REVIEW_DIR,
  ratings: list('FILE', "One reviewer's ratings"),
  apply: toggle('Write the finalized files; without it, only preview'),
  ...FORMAT,
};

export const CHECK_RELEASE = PROTOCOL;
