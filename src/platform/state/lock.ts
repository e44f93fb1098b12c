import { randomBytes, randomInt } from 'node:crypto';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sha256 } from '../digest.js';
import { AdvisorError, codeOf } from '../errors.js';
import { makePrivateFolder } from '../files/write.js';

const PATIENCE_MILLISECONDS = 60_000;
/** Frees a claim from another host, or one whose process id was used again. Work under the lock must survive that. */
const ABANDONED_MILLISECONDS = 45_000;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // The process is gone, or a stray file's name gave a number that is no process id.
    if (['ESRCH', 'ERR_INVALID_ARG_TYPE'].includes(codeOf(error))) return false;
    if (codeOf(error) === 'EPERM') return true;
    throw error;
  }
}

/**
 * Each writer leaves a claim of its own, and holds the lock if it then sees no other. Nobody ever takes over another's
 * file, so clearing a dead claim cannot race. Lock libraries go by age alone, which stalls every writer after a kill.
 */
export async function withLock<T>(state: string, work: () => T): Promise<T> {
  const folder = makePrivateFolder(join(state, 'lock'));
  const host = sha256(hostname()).slice(0, 8);
  const own = `${host}-${process.pid}-${randomBytes(4).toString('hex')}`;
  const isRival = (name: string): boolean => {
    const [theirHost, pid] = name.split('-');
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (!stats) return false;
    const isLive = Date.now() - stats.mtimeMs < ABANDONED_MILLISECONDS && (theirHost !== host || isAlive(Number(pid)));
    if (!isLive) rmSync(join(folder, name), { force: true });
    return isLive;
  };
  for (const deadline = Date.now() + PATIENCE_MILLISECONDS; Date.now() < deadline; await sleep(randomInt(5, 60))) {
    writeFileSync(join(folder, own), '', { mode: 0o600 });
    try {
      if (!readdirSync(folder).some((name) => name !== own && isRival(name))) return work();
    } finally {
      rmSync(join(folder, own), { force: true });
    }
  }
  throw new AdvisorError(
    'state_locked',
    `Other runs kept ${folder} locked for a minute.`,
    'Try again, or pass --ephemeral.',
  );
}
