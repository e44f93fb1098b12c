import { unique } from '../../platform/collections.js';
import { grammarOf, languageOf } from '../registry.js';
import type { TestDialect, TestSupport } from './dialect.js';

const loaded = new Map<TestSupport, TestDialect>();

export function supportOf(path: string): TestSupport | undefined {
  return grammarOf(path) === undefined ? undefined : languageOf(path)?.tests;
}

/** Loads the dialects of these files, and no others. */
export async function loadDialects(paths: readonly string[]): Promise<void> {
  for (const support of unique(paths.map(supportOf))) if (support) loaded.set(support, await support.load());
}

/** Undefined where the language's tests are not read. */
export function dialectOf(path: string): TestDialect | undefined {
  const support = supportOf(path);
  if (support && !loaded.has(support)) throw new Error(`the test dialect of ${path} was not loaded`);
  return support && loaded.get(support);
}
