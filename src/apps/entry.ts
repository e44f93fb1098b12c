import { dirname } from 'node:path';
import { lazy } from '../platform/collections.js';
import { tuneEngine } from '../platform/engine.js';
import { useAssetsIn } from '../platform/files/assets.js';

// One bundle serves every entry point, so the code that they share ships once.
const ENTRY_POINTS = {
  cli: () => import('./cli/main.js'),
  benchmark: () => import('./benchmark/main.js'),
  action: () => import('./action/main.js'),
};

export async function start(name: keyof typeof ENTRY_POINTS, assetFolder: string): Promise<void> {
  useAssetsIn(assetFolder);
  // Once nothing is left to do or to write, the system frees the memory faster than Node would.
  process.once('beforeExit', () => process.exit());
  const [, , command, ...rest] = process.argv;
  const prepareForWork = lazy(async (): Promise<void> => {
    tuneEngine();
    // A workflow's machine is new for each run, and would never read the cache.
    if (name === 'cli' && !rest.includes('--ephemeral'))
      (await import('./compile-cache.js')).keepCompiledCode(dirname(assetFolder));
  });
  if (name === 'cli' && command === 'hook') {
    const findFault = async (): Promise<unknown> => (await import('./cli/commands/hook.js')).usageFaultIn(rest);
    // An agent waits for its hook before every call, and most of those end too soon for any preparation to pay.
    if (await (await import('./hook/main.js')).answerAgent(rest, { findFault, prepareForWork })) return;
  }
  await prepareForWork();
  await (await ENTRY_POINTS[name]()).main();
}
