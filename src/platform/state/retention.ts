import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rankBy, sum } from '../collections.js';
import { SCRATCH_PREFIX } from '../files/write.js';
import { NAME } from '../product.js';
import { RUNS_FOLDER } from './advice-runs.js';
import { CACHE_FOLDER } from './context-cache.js';
import { namesIn } from './folder.js';

export interface Retained {
  kind: 'run' | 'context';
  path: string;
  bytes: number;
  time: number;
}

// git-slop keeps its own advice in the same folders, so ours is known by how it begins.
const OUR_ADVICE = new RegExp(`^{[^{]*"generator":\\s*{\\s*"name":\\s*"${NAME}"`);
const OUR_CONTEXT = /^{"schema_version":[^{]*"report":{"source":/;

function begins(path: string, pattern: RegExp): boolean {
  return lstatSync(path).isFile() && pattern.test(readFileSync(path).toString('utf8', 0, 400));
}

function retained(kind: Retained['kind'], path: string, files: readonly string[]): Retained {
  const stats = files.map((file) => lstatSync(file));
  return { kind, path, bytes: sum(stats.map(({ size }) => size)), time: stats[0]?.mtimeMs ?? 0 };
}

/** The runs and cached contexts that we wrote, newest first. A run that holds anything else is not ours to remove. */
export function listRetained(state: string): Retained[] {
  const runs = namesIn(join(state, RUNS_FOLDER)).flatMap((name) => {
    const folder = join(state, RUNS_FOLDER, name);
    const names = namesIn(folder);
    const isOurs = names.join() === 'advice.json,advice.md' && begins(join(folder, 'advice.json'), OUR_ADVICE);
    return isOurs
      ? retained(
          'run',
          folder,
          names.map((file) => join(folder, file)),
        )
      : [];
  });
  const contexts = namesIn(join(state, CACHE_FOLDER)).flatMap((name) => {
    const path = join(state, CACHE_FOLDER, name);
    const isOurs = (/^[a-f0-9]{64}\.json$/.test(name) || name.startsWith(SCRATCH_PREFIX)) && begins(path, OUR_CONTEXT);
    return isOurs ? retained('context', path, [path]) : [];
  });
  return [...runs.reverse(), ...rankBy(contexts, ({ time }) => time)];
}

/** Runs have the first claim on the bytes, since a context can be built again. */
export function beyondLimits(items: readonly Retained[], mostEach: number, mostBytes: number): Retained[] {
  const counts = { run: 0, context: 0 };
  let bytes = 0;
  return items.filter((item) => {
    if (++counts[item.kind] > mostEach) return true;
    bytes += item.bytes;
    return bytes > mostBytes;
  });
}
