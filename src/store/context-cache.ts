import { join } from 'node:path';
import type { SealedContext } from '../context/seal.js';
import { writeWhole } from '../system/write.js';

export const CACHE_FOLDER = 'context-cache';

/** A context can always be built again, so it is not worth a flush. */
export function cacheContext(state: string, { context, text }: SealedContext): string {
  return writeWhole(join(state, CACHE_FOLDER, `${context.context_digest}.json`), text);
}
