import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { OURS, peer, run } from './harness.js';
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

/** The command as a user runs it from the second time on. With `--ephemeral`, every run is like the first. */
export function laterRun(directory: string, args: readonly string[]): Step[] {
  const command = [...OURS, ...args.filter((each) => each !== '--ephemeral')];
  run(directory, command);
  return [{ command, mayDeny: true }];
}
