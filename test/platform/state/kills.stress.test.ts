import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recover } from '../../../src/platform/state/advice-runs.js';
import { ROOT, runNode } from '../../support/cli.js';
import { scratch } from '../../support/repo.js';
import { pairIn } from '../../support/state.js';

test('200 kills in the middle of writing lose no run, and latest is whole or recovered', async () => {
  const [state, module] = [scratch(), join(scratch(), 'store.mjs')];
  buildSync({
    entryPoints: [join(ROOT, 'src/platform/state/advice-runs.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: module,
  });
  const promised = [];
  let interrupted = 0;
  for (const [round, delay] of fc.sample(fc.integer({ min: 0, max: 12 }), 200).entries()) {
    const run = runNode([join(ROOT, 'test/support/endless-writer.mjs'), module, state, `r${round}`]);
    await once(run.child.stdout, 'data');
    await sleep(delay);
    run.child.kill('SIGKILL');
    promised.push(...(await run).stdout.split('\n').slice(1, -1));
    if (readdirSync(state).some((name) => name.startsWith('.'))) interrupted++;
    if (!existsSync(join(state, 'latest'))) recover(state);
    if (promised.length > 0) expect(new Set(pairIn(join(state, 'latest'))).size).toBe(1);
  }
  expect(interrupted).toBeGreaterThan(0);
  const kept = readdirSync(join(state, 'runs'));
  expect(kept).toEqual(expect.arrayContaining(promised));
  for (const name of kept) expect(pairIn(join(state, 'runs', name))).toEqual(Array(2).fill(name.repeat(500)));
});
