import type { Base } from '../change/base.js';
import type { Selector } from '../context/plan/types.js';
import type { Context } from '../context/schema.js';
import { unique } from '../platform/collections.js';
import { refusalError } from '../platform/git/tree.js';
import { repositoryPath } from '../platform/git/worktree.js';
import { isWithin, shellWord } from '../platform/paths.js';
import type { Inventory } from '../repository/inventory.js';
import { CONTEXT, type ContextOptions } from './flags.js';
import { usageError } from './options.js';

const DEFAULT_TOP = 5;

export function givenSelectors(options: ContextOptions): string[] {
  const { top, path, relationship, cluster, changed, base } = options;
  const given = { top, path: path[0], relationship, cluster, changed: changed || base };
  return Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : name));
}

export function selectorOf(options: ContextOptions): Selector {
  const given = givenSelectors(options);
  if (given.length > 1) throw usageError(`${given.join(' and ')} exclude each other.`, 'Give one of them.');
  if (options.path.length > 20) throw usageError('More than 20 paths are given.', 'Name their folder, or run twice.');
  if (options.path.length > 0) return { kind: 'path', paths: options.path };
  if (options.relationship) return { kind: 'relationship', id: options.relationship };
  if (options.cluster) return { kind: 'cluster', id: options.cluster };
  return given[0] === 'changed' ? { kind: 'changed' } : { kind: 'top', count: options.top ?? DEFAULT_TOP };
}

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

export function describeSelector(
  selector: Selector,
  options: ContextOptions,
  base: Base | undefined,
): Context['selector'] {
  const { kind } = selector;
  if (kind === 'top') return { kind, value: selector.count };
  if (kind === 'changed')
    return { kind, value: base?.commit ?? '', base_tip: base?.tip === base?.commit ? undefined : base?.tip };
  const max_slices = options['max-slices'];
  if (kind !== 'path') return { kind, value: selector.id, max_slices };
  return {
    kind,
    value: selector.paths[0] ?? '',
    paths: selector.paths.length > 1 ? [...selector.paths] : undefined,
    max_slices,
  };
}

/** The command that prints the same context. */
export function contextCommand(options: ContextOptions): string {
  const words = Object.entries(CONTEXT).flatMap(([name, option]) => {
    const value = options[name as keyof ContextOptions];
    if (value === option.parse([], name)) return [];
    return value === true
      ? `--${name}`
      : [value].flat().map((each) => `--${name}${/^-/.test(String(each)) ? '=' : ' '}${shellWord(String(each))}`);
  });
  return ['slop-advisor advise', ...words, '--context-only'].join(' ');
}
