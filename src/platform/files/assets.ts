import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { lazy } from '../collections.js';
import { TokenCounter } from '../tokens/counter.js';

/** Room for the largest grammar, since each further chunk waits for a turn of the event loop. */
const UNPACKED_BYTES = 6 * 2 ** 20;

let folder = 'assets';

/** The entry point says where the vocabulary and the wasm files are, since a bundler moves this module. */
export function useAssetsIn(assetFolder: string): void {
  folder = assetFolder;
}

export function readAsset(name: string): Buffer {
  return readFileSync(join(folder, name));
}

/** It is unpacked on another thread. */
export function readCompressedAsset(name: string): Promise<Buffer> {
  const { brotliDecompress } = process.getBuiltinModule('node:zlib');
  return promisify(brotliDecompress)(readAsset(`${name}.br`), { chunkSize: UNPACKED_BYTES });
}

/** For a library that a bundler breaks, and that therefore ships in a file of its own. */
export function requireAsset<T>(name: string): T {
  return Module.createRequire(resolve(folder, name))(`./${name}`);
}

const counter = lazy(() => new TokenCounter(readAsset('o200k.bin')));

export function countTokens(text: string): number {
  return counter().count(text);
}
