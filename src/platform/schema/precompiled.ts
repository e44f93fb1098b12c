import { lazy, memoize } from '../collections.js';
import { readAsset, requireAsset } from '../files/assets.js';
import type { Format, Reach, Validator } from './format.js';

/** What the bundle has in place of `format(…)`. */
export function precompiled(name: string): Format {
  return {
    definition: lazy(() => JSON.parse(readAsset(`formats/${name}.json`).toString())),
    validator: memoize((reach: Reach) => requireAsset<Validator>(`formats/${name}.${reach}.cjs`)),
  };
}
