import { compileFunction } from 'node:vm';
import { lazy, memoize } from '../collections.js';
import { readAsset } from '../files/assets.js';
import type { Format, Reach, Validator } from './format.js';

const describingValidators = lazy((): Record<string, string> => {
  const { brotliDecompressSync } = process.getBuiltinModule('node:zlib');
  return JSON.parse(brotliDecompressSync(readAsset('formats/faults.json.br')).toString());
});

const codeOf = (name: string, reach: Reach): string =>
  reach === 'none' ? readAsset(`formats/${name}.cjs`).toString() : (describingValidators()[`${name}.${reach}`] ?? '');

/** As `require` would, without the milliseconds that its loader takes to start. */
function loadValidator(name: string, reach: Reach): Validator {
  const loaded = { exports: {} };
  compileFunction(codeOf(name, reach), ['module'], { filename: name })(loaded);
  return loaded.exports as Validator;
}

/** What the bundle has in place of `format(…)`. */
export function precompiled(name: string): Format {
  return {
    definition: lazy(() => JSON.parse(readAsset(`formats/${name}.json`).toString())),
    validator: memoize((reach: Reach) => loadValidator(name, reach)),
  };
}
