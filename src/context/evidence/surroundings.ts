import { familyOf } from '../../languages/registry.js';
import { rankBy, unlessEmpty } from '../../platform/collections.js';
import { ancestorsOf, baseName, folderOf, relativeTo } from '../../platform/paths.js';
import type { Inventory } from '../../repository/inventory.js';
import type { ContextCandidate } from '../schema.js';
import { importStatements, importsModule } from './imports.js';

const MOST_READ = 300;
const MOST_NAMED = 10;
const MOST_SIBLINGS = 24;

/**
 * What someone who splits a file must know: what it imports, what imports it, and which names are taken. Only the
 * nearest files are searched, and paths are relative to the file's folder where they can be.
 */
export function surroundingsOf(inventory: Inventory, path: string): ContextCandidate['surroundings'] {
  const { worktree } = inventory;
  const folder = folderOf(path);
  const ancestors = new Set(ancestorsOf(path));
  const code = inventory.paths.filter(
    (each) => each !== path && familyOf(each) === familyOf(path) && inventory.listedKind(each) === 'source',
  );
  const nearest = rankBy(
    code,
    (each) => ancestorsOf(each).filter((above) => ancestors.has(above)).length - (folderOf(each) === folder ? 0 : 0.5),
  ).slice(0, MOST_READ);
  const importsOf = (file: string): string[] => importStatements(file, worktree.text(file) ?? '');
  const own = importsOf(path);
  const short = (paths: string[]): string[] | undefined =>
    unlessEmpty(
      paths
        .slice(0, MOST_NAMED)
        .map((each) => (each.startsWith(`${folder}/`) ? `./${relativeTo(folder, each)}` : each)),
    );
  const importers = nearest.filter((each) => importsModule(each, importsOf(each), path));
  const imported = nearest.filter((each) => importsModule(path, own, each));
  const siblings = nearest.filter((each) => folderOf(each) === folder).map(baseName);
  if (siblings.length + importers.length + imported.length === 0) return undefined;
  return {
    import_cycles: short(importers.filter((each) => imported.includes(each))),
    imported_by: short(importers.filter((each) => !imported.includes(each))),
    importer_count: importers.length || undefined,
    siblings: unlessEmpty(siblings.slice(0, MOST_SIBLINGS)),
  };
}
