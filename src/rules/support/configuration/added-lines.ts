import type { FileChange } from '../../../change/file-change.js';
import { memoizeWeakly } from '../../../platform/collections.js';

const COMMENT = /(^|\s)(#|\/\/|\/\*|<!--).*|^\s*\* .*/;

export const bare = (line: string): string => line.replace(COMMENT, '').trim();

/** The lines whose text is new to a file of any format, without their comments. Rows count from 0. */
export const addedLinesOf = memoizeWeakly(({ before, after }: FileChange): { text: string; row: number }[] => {
  const known = new Set(['', ...(before?.lines.map(bare) ?? [])]);
  return (after?.lines ?? []).map((line, row) => ({ text: bare(line), row })).filter(({ text }) => !known.has(text));
});
