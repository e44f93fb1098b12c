import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { brotliCompressSync } from 'node:zlib';
import { KindGuard } from '@sinclair/typebox';
import standalone from 'ajv/dist/standalone/index.js';
import { buildSync } from 'esbuild';
import { byteOrder } from '../src/platform/digest.js';
import { compile } from '../src/platform/schema/compile.js';
import { type Format, type JsonSchema, REACHES, type Reach } from '../src/platform/schema/format.js';

// TypeBox and ajv's compiler are slow to load, so they run here and stay out of the bundle.

const SCHEMA_FILE = /(^|[/.])schema\.js$/;

function isFormat(value: unknown): value is Format {
  return value instanceof Object && 'validator' in value && typeof value.validator === 'function';
}

function validatorCode(definition: JsonSchema, reach: Reach): string {
  const { ajv, validate } = compile(definition, reach);
  // V8 compiles a function in parentheses at once. Any other it would parse twice.
  const eager = `var ${validate.name} = (${validate});`;
  const code = standalone.default(ajv, validate).replace(String(validate), () => eager);
  // ajv exports the function before it stands, which works only for a declaration.
  const contents = `${code.replaceAll(/module\.exports(\.default)? = \w+;/g, '')}module.exports = ${validate.name};`;
  // Bundled, since the code requires a helper of ajv's.
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'cjs',
    minify: true,
    target: 'node20',
    lineLimit: 400,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}

export function writeFormats(assets: string, formats: ReadonlyMap<string, Format>): void {
  const folder = join(assets, 'formats');
  mkdirSync(folder, { recursive: true });
  const describing: Record<string, string> = {};
  for (const [name, format] of [...formats].sort(([left], [right]) => byteOrder(left, right))) {
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(format.definition())}\n`);
    writeFileSync(join(folder, `${name}.cjs`), validatorCode(format.definition(), 'none'));
    for (const reach of REACHES.filter((each) => each !== 'none'))
      describing[`${name}.${reach}`] = validatorCode(format.definition(), reach);
  }
  // The validators that describe faults are large and much alike, and only faulty input needs them.
  writeFileSync(join(folder, 'faults.json.br'), brotliCompressSync(JSON.stringify(describing)));
}

function constantCode(value: unknown, place: string): string {
  const json = JSON.stringify(value);
  if (json !== undefined && isDeepStrictEqual(JSON.parse(json), value)) return json;
  throw new Error(`${place} is neither a format, a schema nor JSON data. Move it out of the schema file.`);
}

/**
 * Replaces each compiled schema file with what it exports: a format becomes a handle on its files among the assets,
 * and a constant becomes its value. A bare schema is left out, since only other schema files have a use for it.
 */
export async function precompileFormats(compiledSource: string, assets: string): Promise<void> {
  const paths = readdirSync(compiledSource, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => SCHEMA_FILE.test(path));
  // They import each other, so all are loaded before any is replaced.
  const modules = await Promise.all(paths.map((path) => import(pathToFileURL(resolve(compiledSource, path)).href)));
  const formats = new Map<string, Format>();
  for (const [index, path] of paths.entries()) {
    const loader = posix.relative(posix.dirname(path), 'platform/schema/precompiled.js');
    const lines = [`import { precompiled } from './${loader}';`];
    for (const [exported, value] of Object.entries(modules[index])) {
      if (isFormat(value)) {
        const name = `${path.replace(SCHEMA_FILE, '').replaceAll('/', '.')}.${exported}`;
        formats.set(name, value);
        lines.push(`export const ${exported} = /* @__PURE__ */ precompiled('${name}');`);
      } else if (!KindGuard.IsSchema(value)) {
        lines.push(`export const ${exported} = ${constantCode(value, `${exported} in ${path}`)};`);
      }
    }
    writeFileSync(join(compiledSource, path), `${lines.join('\n')}\n`);
  }
  writeFormats(assets, formats);
}
