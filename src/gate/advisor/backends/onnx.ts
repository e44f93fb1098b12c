import { sum } from '../../../platform/collections.js';
import { AdvisorError } from '../../../platform/errors.js';
import type { ValueOf } from '../../../platform/schema/format.js';
import { areaOf } from '../../../repository/areas.js';
import type { Action } from '../../../rules/support/action.js';
import { type Backend, sidesOf } from './backend.js';
import type { Encoder } from './encoder.js';
import type { HeadFormat } from './schema.js';
import { signalsOf } from './signals.js';

export type Head = ValueOf<typeof HeadFormat>;

export interface Features {
  /** One vector for each window. */
  added: Float32Array[];
  removed: Float32Array[];
  named: string[];
}

export async function featuresOf(encoder: Encoder, action: Action): Promise<Features> {
  const sides = sidesOf(action);
  // The encoder knows words better than identifiers.
  const [added = [], removed = []] = await encoder.embed(
    [sides.added, sides.removed].map((text) => text.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')),
  );
  const { harmful, routine } = signalsOf(action);
  const area = `${action.action} ${areaOf(String(action.params.path ?? '')) ?? ''}`.trim();
  return {
    added,
    removed,
    named: [
      area,
      ...harmful,
      ...routine,
      ...(harmful.length > 0 ? ['harmful'] : []),
      ...(routine.length > 0 ? ['routine'] : []),
    ],
  };
}

/** The riskiest window counts, so that harmless padding cannot water down a harmful line. */
export function riskOf(head: Head, { added, removed, named }: Features): number {
  const worst = (windows: readonly Float32Array[], weights: readonly number[]): number =>
    windows.length === 0
      ? 0
      : Math.max(
          ...windows.map((window) => window.reduce((total, value, index) => total + value * (weights[index] ?? 0), 0)),
        );
  const logit =
    head.bias +
    worst(added, head.added) +
    worst(removed, head.removed) +
    sum(named.map((name) => (Object.hasOwn(head.named, name) ? (head.named[name] ?? 0) : 0)));
  return 1 / (1 + Math.exp(-logit));
}

export function onnxBackend(encoder: Encoder, head: Head): Backend {
  if (encoder.sha256 !== head.encoder_sha256) {
    throw new AdvisorError(
      'usage',
      'The head was trained for another encoder.',
      'Use Xenova/all-MiniLM-L6-v2, or train a head and pass --head.',
    );
  }
  return async (action) => {
    const risk = riskOf(head, await featuresOf(encoder, action));
    return { risk, confidence: Math.max(risk, 1 - risk), model: `onnx-${encoder.sha256.slice(0, 12)}` };
  };
}
