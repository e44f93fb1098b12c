import type { Context } from '../../context/schema.js';
import type { Unread } from '../../context/unread.js';
import type { Inventory } from '../../repository/inventory.js';
import type { ChangePlan } from './change-plan.js';

/** Every changed file that the context leaves out, with the reason. */
export function unreadFiles({ files }: ChangePlan, inventory: Inventory, context: Context): Unread[] {
  const shown = new Set(context.repository_excerpts.flatMap(({ path, revision }) => (revision ? [] : path)));
  const gaps = new Map(context.missing_evidence.map(({ path, reason }) => [path, reason]));
  return files.flatMap(({ path, status, sameContent }): Unread | [] => {
    if (shown.has(path)) return [];
    const kind = inventory.kind(path);
    const isCode = kind === 'source' || kind === 'test';
    if (sameContent) return { path, reason: 'same_content', isCode: false };
    if (!isCode) return { path, reason: kind, isCode };
    const bytes = status === 'deleted' ? undefined : inventory.worktree.read(path);
    if (typeof bytes === 'string') return { path, reason: bytes, isCode };
    if (bytes?.length === 0 && status === 'added') return { path, reason: 'empty', isCode: false };
    return {
      path,
      reason: gaps.get(path) ?? (kind === 'test' ? 'test' : 'context_file_limit'),
      isCode: kind === 'source',
    };
  });
}
