import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lazy } from '../collections.js';
import { TokenCounter } from '../tokens/counter.js';

let folder = 'assets';

/** The entry point says where the vocabulary and the wasm files are, since a bundler moves this module. */
export function useAssetsIn(assetFolder: string): void {
  folder = assetFolder;
}

export function readAsset(name: string): Buffer {
  return readFileSync(join(folder, name));
}

/** For a library that a bundler breaks, and that therefore ships as it is. */
export function importAsset<T>(name: string): Promise<T> {
  return import(/* webpackIgnore: true */ pathToFileURL(join(folder, name)).href);
}

const counter = lazy(() => new TokenCounter(readAsset('o200k.bin')));

export function countTokens(text: string): number {
  return counter().count(text);
}
