import { join } from 'node:path';
import { writeWhole } from '../files/write.js';

export const CACHE_FOLDER = 'context-cache';

/** A context can always be built again, so it is not worth a flush. */
export function cacheContext(state: string, digest: string, text: string): string {
  return writeWhole(join(state, CACHE_FOLDER, `${digest}.json`), text);
}
