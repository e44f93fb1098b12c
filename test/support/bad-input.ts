import { truncateSync } from 'node:fs';
import { Repo, scratchFile } from './repo.js';

export const TOO_DEEP = /nests deeper than 64 levels/;
export const ALIASES = /aliases that expand to over 4 MiB/;

export const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

/** A number stands for a sparse file of that size. */
function fill(path, content) {
  if (typeof content === 'number') truncateSync(path, content);
  return path;
}
export const file = (content) => fill(scratchFile(typeof content === 'number' ? '' : content), content);
export function holding(name, content, more = {}) {
  const made = Repo.create({ 'a.ts': 'export const a = 1;\n', ...more });
  fill(made.write({ [name]: typeof content === 'number' ? '' : content }).path(name), content);
  return made;
}
