import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { LANGUAGES } from '../src/languages/registry.js';
import { listGlobals } from './globals.js';
import { minified } from './minify.js';
import { buildVocabulary } from './vocabulary.js';

/** A runner unpacks every grammar for each run, and uses one or two. The highest quality takes a minute and saves little. */
const COMPRESSION = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** The vocabulary and the wasm files. ncc corrupts wasm that it finds by itself, so they lie beside the bundle. */
export function writeAssets(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const installed = (path: string): Buffer => readFileSync(join('node_modules', path));
  writeFileSync(join(folder, 'o200k.bin'), buildVocabulary());
  writeFileSync(join(folder, 'globals.txt'), listGlobals());
  const binding = installed('web-tree-sitter/web-tree-sitter.cjs').toString();
  writeFileSync(join(folder, 'web-tree-sitter.cjs'), minified(binding));
  writeFileSync(join(folder, 'web-tree-sitter.wasm'), installed('web-tree-sitter/web-tree-sitter.wasm'));
  for (const { name, wasm } of LANGUAGES.flatMap(({ grammars = [] }) => grammars))
    writeFileSync(join(folder, `${name}.wasm.br`), brotliCompressSync(installed(wasm), COMPRESSION));
}
