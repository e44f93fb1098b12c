import { compileFunction } from 'node:vm';
import { lazy, memoize } from '../collections.js';
import { readAsset } from '../files/assets.js';
import type { Format, Reach, Validator } from './format.js';

/** As `require` would, without the milliseconds that its loader takes to start. */
function loadValidator(filename: string): Validator {
  const loaded = { exports: {} };
  compileFunction(readAsset(filename).toString(), ['module'], { filename })(loaded);
  return loaded.exports as Validator;
}

/** What the bundle has in place of `format(…)`. */
export function precompiled(name: string): Format {
  return {
    definition: lazy(() => JSON.parse(readAsset(`formats/${name}.json`).toString())),
    validator: memoize((reach: Reach) => loadValidator(`formats/${name}.${reach}.cjs`)),
  };
}
