import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../src/languages/registry.js';
import { buildVocabulary } from './vocabulary.js';

/** The vocabulary and the wasm files. ncc corrupts wasm that it finds by itself, so they lie beside the bundle. */
export function writeAssets(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const copy = (from: string, name: string): void =>
    writeFileSync(join(folder, name), readFileSync(join('node_modules', from)));
  writeFileSync(join(folder, 'o200k.bin'), buildVocabulary());
  for (const name of ['web-tree-sitter.js', 'web-tree-sitter.wasm']) copy(`web-tree-sitter/${name}`, name);
  for (const { name, wasm } of LANGUAGES.flatMap(({ grammars = [] }) => grammars)) copy(wasm, `${name}.wasm`);
}
