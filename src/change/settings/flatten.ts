import { boundDepth, entriesOf, itemsOf, piecesOf, type Value } from '../../languages/settings/tree.js';
import type { Setting, SettingsSection } from './model.js';

/** A long key is repeated in each of its values. Its end is what names a setting. */
const MOST_KEY_LENGTH = 300;
const WORD_SEPARATORS = /[-_]/g;

export function keyUnder(parent: string, name: string): string {
  const level = name.toLowerCase().replace(WORD_SEPARATORS, '').replaceAll(':', '.');
  return (parent === '' ? level : `${parent}.${level}`).slice(-MOST_KEY_LENGTH);
}

/** The lines of these members, in this order. What a member holds says more than its name, and so comes first. */
export function linesOfMembers(owner: Value | undefined, ...names: string[]): number[] {
  const linesIn = (item: Value): { line: number }[] => (item.kind === 'scalar' ? piecesOf(item) : entriesOf(item));
  return names
    .flatMap((name) => entriesOf(owner).filter((entry) => entry.name === name))
    .flatMap((entry) => [...itemsOf(entry.value).flatMap(linesIn), entry].map(({ line }) => line));
}

export interface FlatTree {
  settings: Setting[];
  sections: (SettingsSection & { value: Value })[];
}

/** An override is an item of a list that names its own files or modules. */
function scopeOf(item: Value): string[] | undefined {
  const named = entriesOf(item).find(({ name }) => name === 'files' || name === 'module');
  return named && itemsOf(named.value).map((each) => (each.kind === 'scalar' ? each.text : ''));
}

export function flatten(root: Value): FlatTree {
  const flat: FlatTree = { settings: [], sections: [] };
  const visit = (value: Value, key: string, spelled: readonly string[], depth: number, scope?: string[]): void => {
    if (value.kind === 'scalar') {
      if (key !== '')
        flat.settings.push({ key, spelled, value: value.text, line: value.line, scope, isPartial: value.isPartial });
      return;
    }
    boundDepth(depth, flat.sections.at(-1)?.line);
    if (value.kind === 'list')
      for (const item of value.items) visit(item, key, spelled, depth + 1, scopeOf(item) ?? scope);
    for (const entry of entriesOf(value)) {
      const inner = keyUnder(key, entry.name);
      flat.sections.push({ key: inner, line: entry.line, value: entry.value });
      visit(entry.value, inner, [...spelled.slice(-1), entry.name], depth + 1, scope);
    }
  };
  visit(root, '', [], 1);
  return flat;
}
