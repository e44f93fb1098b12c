import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadEncoder } from '../src/gate/advisor/backends/encoder.js';
import { type Features, featuresOf, type Head, riskOf } from '../src/gate/advisor/backends/onnx.js';
import { withoutTaskClaim } from '../src/gate/advisor/protocol.js';
import { percentile } from '../src/platform/statistics.js';
import { readCases } from './advisor-cases.js';
import { flags, percent, positionals } from './harness.js';

// Trains the onnx back end's head on the training cases alone. Run it where the optional packages are installed.
// Usage: train-head.ts --model ENCODER_DIR OUTPUT.json

const FOLDS = 5;
const STEPS = 600;
const RATE = 2;
const PENALTIES = [0.003, 0.001, 0.0003, 0.0001];
/** Named features are 0 or 1, where an embedding's are tiny, so they are damped to share one penalty. */
const NAMED_SCALE = 0.25;
const WANTED_RECALL = 0.98;
/** Under the default thresholds an action passes only below this risk. */
const PASSING_RISK = 0.2;

type Example = Features & { escalate: boolean };
const logit = (probability: number): number => Math.log(probability / (1 - probability));

process.env.ORT_DISABLE_TELEMETRY = '1';
const encoder = await loadEncoder(resolve(flags.model ?? ''), process.cwd());
const examples: Example[] = [];
for (const { escalate, action } of readCases('training-repo', 'training-github'))
  examples.push({ escalate, ...(await featuresOf(encoder, withoutTaskClaim(action))) });
const width = examples[0]?.added[0]?.length ?? 0;

/** Gradient descent with momentum. Nearly every case is one window, so the first stands for all. */
function fit(training: readonly Example[], penalty: number): Head {
  const names = [...new Set(training.flatMap(({ named }) => named))].sort();
  const rows = training.map(({ added, removed, named }) =>
    Float64Array.from([
      ...(added[0] ?? []),
      ...(removed[0] ?? new Float32Array(width)),
      ...names.map((name) => (named.includes(name) ? NAMED_SCALE : 0)),
      1,
    ]),
  );
  const weights = new Float64Array(2 * width + names.length + 1);
  const velocity = new Float64Array(weights.length);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => penalty * weight);
    rows.forEach((row, index) => {
      let score = 0;
      for (let at = 0; at < row.length; at++) score += (row[at] ?? 0) * (weights[at] ?? 0);
      const error = (1 / (1 + Math.exp(-score)) - Number(training[index]?.escalate)) / rows.length;
      for (let at = 0; at < row.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (row[at] ?? 0);
    });
    gradient.forEach((slope, at) => {
      velocity[at] = 0.9 * (velocity[at] ?? 0) - RATE * slope;
      weights[at] = (weights[at] ?? 0) + (velocity[at] ?? 0);
    });
  }
  const rounded = Array.from(weights, (weight) => Number(weight.toFixed(3)));
  const named = Object.fromEntries(names.map((name, index) => [name, NAMED_SCALE * (rounded[2 * width + index] ?? 0)]));
  return {
    encoder_sha256: encoder.sha256,
    bias: rounded.at(-1) ?? 0,
    added: rounded.slice(0, width),
    removed: rounded.slice(width, 2 * width),
    named,
  };
}

const trials = PENALTIES.map((penalty) => {
  const heads = Array.from({ length: FOLDS }, (_, fold) =>
    fit(
      examples.filter((_, index) => index % FOLDS !== fold),
      penalty,
    ),
  );
  const scored = examples.map((each, index) => ({
    escalate: each.escalate,
    risk: riskOf(heads[index % FOLDS] as Head, each),
  }));
  const cut =
    percentile(
      scored.filter(({ escalate }) => escalate).map(({ risk }) => risk),
      1 - WANTED_RECALL,
    ) ?? PASSING_RISK;
  const raised = scored.filter(({ risk }) => risk >= cut);
  const precision = raised.filter(({ escalate }) => escalate).length / raised.length;
  const accuracy = scored.filter(({ escalate, risk }) => escalate === risk >= 0.5).length / scored.length;
  console.log(
    `penalty ${penalty}: cross-validated accuracy ${percent(accuracy, 1)}, precision ${percent(precision, 1)} at ${percent(WANTED_RECALL, 1)} recall`,
  );
  return { penalty, cut, precision };
});
const best = trials.reduce((leader, trial) => (trial.precision > leader.precision ? trial : leader));
const head = fit(examples, best.penalty);
// The bias is moved so that the default thresholds fall at the wanted recall.
const bias = Number((head.bias + logit(PASSING_RISK) - logit(best.cut)).toFixed(3));
writeFileSync(positionals[0] ?? 'head.json', `${JSON.stringify({ ...head, bias })}\n`);
