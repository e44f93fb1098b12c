import { lazy } from './collections.js';

const SHORT_RUN_FLAGS = [
  // A run is too short for the optimizer to matter much. Node 20 has the quick baseline compiler off by default.
  '--sparkplug',
  // For the same reason, inlining takes the optimizer longer than it saves.
  '--no-turbo-inlining',
  // Optimizing a grammar's giant lexer costs more time and memory than a run ever wins back. `--liftoff-only` says
  // the same, but Node 24 heeds it only on its command line.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
];

const MOST_YOUNG_HEAP_BYTES = 32 * 2 ** 20;
const HEAP_WATCH_MS = 50;

const setFlag = (flag: string): void => process.getBuiltinModule('node:v8').setFlagsFromString(flag);

export const stopYoungHeapGrowth = (): void => setFlag('--semi-space-growth-factor=1');

/** V8's default, which code that is kept for the next run must be saved under. */
export const allowYoungHeapGrowth = (): void => setFlag('--semi-space-growth-factor=2');

/** Node 24 lets the heap of new objects grow to 128 MiB, to no gain, and takes a limit only on its command line. */
function limitYoungHeap(): void {
  const { getHeapSpaceStatistics } = process.getBuiltinModule('node:v8');
  const watch = setInterval(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    if ((young?.space_size ?? 0) < MOST_YOUNG_HEAP_BYTES) return;
    stopYoungHeapGrowth();
    clearInterval(watch);
  }, HEAP_WATCH_MS).unref();
}

/** Code that was compiled under other flags is compiled again, so this comes before `keepCompiledCode`. */
export const tuneEngine = lazy((): void => {
  // Node ships its own modules compiled too.
  for (const name of ['node:child_process', 'node:crypto']) process.getBuiltinModule(name);
  for (const flag of SHORT_RUN_FLAGS) setFlag(flag);
  limitYoungHeap();
});
