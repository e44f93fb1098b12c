import type { KeyObject } from 'node:crypto';
import { readKey } from '../../gate/ledger/signing.js';
import { KIB } from '../../platform/text.js';
import type { Host } from '../host.js';

export async function keyFile(
  host: Host,
  path: string | undefined,
  kind: 'private' | 'public',
): Promise<KeyObject | undefined> {
  return path === undefined ? undefined : readKey(await host.files.readText(path, 'key', 16 * KIB), kind);
}
