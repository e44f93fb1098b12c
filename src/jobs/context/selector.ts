import type { Base } from '../../change/base.js';
import type { Selector } from '../../context/plan/types.js';
import type { Context } from '../../context/schema.js';
import { unique } from '../../platform/collections.js';
import { usageError } from '../../platform/errors.js';
import { refusalError } from '../../platform/git/tree.js';
import { repositoryPath } from '../../platform/git/worktree.js';
import { isWithin } from '../../platform/paths.js';
import type { Inventory } from '../../repository/inventory.js';

/** A file that the user names must be usable. One that we pick is skipped instead. */
export function checkNamedPaths(given: readonly string[], inventory: Inventory, scope: string): string[] {
  const { worktree } = inventory;
  return unique(given.map((path) => repositoryPath(worktree.checkout.root, path))).map((path) => {
    if (!isWithin(scope, path)) throw usageError(`${path} is outside the scope ${scope}.`, 'Leave out one of the two.');
    if (!worktree.entries.has(path) && inventory.paths.some((each) => isWithin(path, each))) return path;
    const bytes = worktree.read(path);
    if (typeof bytes === 'string') throw refusalError(path, bytes);
    return path;
  });
}

export function describeSelector(selector: Selector, max_slices: number, base: Base | undefined): Context['selector'] {
  const { kind } = selector;
  if (kind === 'top') return { kind, value: selector.count };
  if (kind === 'changed')
    return { kind, value: base?.commit ?? '', base_tip: base?.tip === base?.commit ? undefined : base?.tip };
  if (kind !== 'path') return { kind, value: selector.id, max_slices };
  return {
    kind,
    value: selector.paths[0] ?? '',
    paths: selector.paths.length > 1 ? [...selector.paths] : undefined,
    max_slices,
  };
}
