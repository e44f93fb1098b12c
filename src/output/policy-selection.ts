import type { AdvisorError } from '../platform/errors.js';
import { plural } from '../platform/text.js';
import { errorText } from './error.js';
import type { Printable } from './printable.js';

export function addedPage(id: string, commit: readonly string[]): Printable {
  return { json: { added: id, commit }, lines: [`Added and locked ${id}. Commit ${commit.join(', ')}.`] };
}

export function removedPage(id: string, commit: readonly string[]): Printable {
  return {
    json: { removed: id, commit },
    lines: [`Removed ${id}; its folder is untouched. Commit ${commit.join(', ')}.`],
  };
}

export function lockedPage(ids: readonly string[], commit: readonly string[]): Printable {
  return {
    json: { locked: ids, commit },
    lines: [`Locked ${plural(ids.length, 'pack')} beside core. Commit ${commit.join(', ')}.`],
  };
}

export function lockCheckPage(fault: AdvisorError | undefined): Printable {
  if (!fault) return { json: { current: true, faults: [] }, lines: ['The lock is current.'] };
  return { json: { current: false, faults: [fault.message, ...fault.details] }, lines: [errorText(fault)] };
}
