import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { memoize } from '../collections.js';
import type { Definition, Format, Reach } from './format.js';

export function compilerFor(reach: Reach): Ajv2020 {
  return new Ajv2020({
    allErrors: reach === 'all',
    // faults.ts has the wording.
    messages: false,
    // A test checks the schemas against the meta-schema, which is slow to compile.
    validateSchema: false,
    strictTypes: true,
    code: { source: true },
  });
}

/**
 * Call it only in a file named `schema.ts` or `*.schema.ts`, and export the result. Run from source, the format
 * compiles itself on first use. The bundle has a precompiled one in its place: see scripts/formats.ts.
 */
export function format<S extends TSchema>(schema: S): Format<Static<S>> {
  return {
    definition: () => schema as Definition,
    validator: memoize((reach: Reach) => compilerFor(reach).compile(schema)),
  };
}
