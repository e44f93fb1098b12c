import { sum } from '../platform/collections.js';
import type { Retained } from '../platform/state/retention.js';
import { byteSize, plural } from '../platform/text.js';
import type { Printable } from './printable.js';

export function prunePage({ items, applied }: { items: readonly Retained[]; applied: boolean }): Printable {
  const total = `${plural(items.length, 'item')}, ${byteSize(sum(items.map(({ bytes }) => bytes)))}`;
  const closing = applied
    ? `Removed ${total}.`
    : `Would remove ${total}.${items.length > 0 ? ' Pass --yes to do so.' : ''}`;
  return {
    json: { applied, items: items.map(({ kind, path, bytes }) => ({ kind, path, bytes })) },
    lines: [...items.map(({ path }) => path), closing],
  };
}
