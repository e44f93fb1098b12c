import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { peer } from './harness.js';
import type { Step } from './timing.js';

/** Both tools take these arguments. */
export const ADVISE = ['advise', '--top', '5', '--context-only', '--ephemeral'];

/** A fresh checkout has none of git-slop's caches. */
export function peerFromCheckout(directory: string): Step[] {
  return [
    {
      command: [peer(), 'find', '--quiet', '--allow-degraded'],
      prepare: () => rmSync(join(directory, '.git/git-slop'), { recursive: true, force: true }),
    },
    { command: [peer(), ...ADVISE] },
  ];
}
