import type { Unread } from '../context/unread.js';
import { groupBy, rankBy } from '../platform/collections.js';
import { bullets, code, folded } from '../platform/markdown.js';
import { plural } from '../platform/text.js';
import { GAPS } from './provenance.js';

/** More paths than this do not fit in a sentence. */
const MOST_INLINE = 6;

const REASONS: Record<string, string> = {
  ...GAPS,
  same_content: 'Only moved, or only the mode changed',
  empty: 'Empty',
  test: 'A test of no changed source file',
  fixture: 'A fixture',
  snapshot: 'A snapshot',
  generated: 'Generated',
  vendored: 'Vendored',
  lock: 'A lock file',
  changelog: 'A changelog',
  docs: 'Documentation',
  other: 'Not source code',
};

/** Code comes first, since nobody expects it to be missing. */
function byReason(unread: readonly Unread[]): [reason: string, paths: string][] {
  const groups = groupBy(
    rankBy(unread, ({ isCode }) => Number(isCode)),
    ({ reason }) => reason,
  );
  return Array.from(groups, ([reason, files]) => [
    REASONS[reason] ?? reason,
    files.map(({ path }) => code(path)).join(', '),
  ]);
}

export function fitsInSentence(unread: readonly Unread[]): boolean {
  return unread.length <= MOST_INLINE;
}

/** Names every one. A long list is folded away. */
export function renderUnread(unread: readonly Unread[]): string | undefined {
  if (unread.length === 0) return undefined;
  const groups = byReason(unread);
  if (!fitsInSentence(unread))
    return folded(
      `Not read: ${plural(unread.length, 'changed file')}`,
      bullets(groups.map(([reason, paths]) => `${reason}: ${paths}`)),
    );
  const inSentence = (reason: string): string => reason.charAt(0).toLowerCase() + reason.slice(1);
  return `Not read: ${groups.map(([reason, paths]) => `${paths} (${inSentence(reason)})`).join('; ')}.`;
}
