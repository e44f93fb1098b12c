import { rmSync } from 'node:fs';
import { sum } from '../platform/collections.js';
import { findRepository } from '../platform/git/repository.js';
import { recover } from '../platform/state/advice-runs.js';
import { namesIn, stateFolder } from '../platform/state/folder.js';
import { withLock } from '../platform/state/lock.js';
import { beyondLimits, listRetained, type Retained } from '../platform/state/retention.js';
import { byteSize, plural } from '../platform/text.js';
import type { PRUNE } from './flags.js';
import { eitherFormat, type Host, type Outcome } from './host.js';
import { type Parsed, usageError } from './options.js';

export async function prune(host: Host, options: Parsed<typeof PRUNE>): Promise<Outcome> {
  if (options.yes && options['dry-run'])
    throw usageError('--yes and --dry-run exclude each other.', 'Give one of them.');
  const state = stateFolder(await findRepository(host.directory));
  const choose = (): Retained[] => beyondLimits(listRetained(state), options.keep, options['max-bytes']);
  const remove = (): Retained[] => {
    recover(state);
    const chosen = choose();
    for (const { path } of chosen) rmSync(path, { recursive: true, force: true });
    return chosen;
  };
  const items = options.yes && namesIn(state).length > 0 ? await withLock(state, remove) : choose();
  const total = `${plural(items.length, 'item')}, ${byteSize(sum(items.map(({ bytes }) => bytes)))}`;
  const closing = options.yes
    ? `Removed ${total}.`
    : `Would remove ${total}.${items.length > 0 ? ' Pass --yes to do so.' : ''}`;
  const json = { applied: options.yes, items: items.map(({ kind, path, bytes }) => ({ kind, path, bytes })) };
  return eitherFormat(options.format, json, [...items.map(({ path }) => path), closing]);
}
