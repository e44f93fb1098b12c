import { posix } from 'node:path';
import { isCode } from '../../languages/registry.js';
import { groupBy } from '../../platform/collections.js';
import { folderOf } from '../../platform/paths.js';
import type { Codebase } from '../../repository/symbols/codebase.js';
import { importsIn, isRelative } from './imports.js';
import type { Breakage } from './model.js';
import { unignored, type Vacated } from './vacated.js';

/**
 * The relative imports of moved files that led to a file from the old place, and lead to none from the new one.
 * `codebase` has the paths of both sides of the change, so an import of a deleted file is left to that file's breakage.
 */
export async function strandedImports(codebase: Codebase, vacated: readonly Vacated[]): Promise<Breakage[]> {
  const stranded = vacated.flatMap(({ file: old, movedTo }) => {
    const parsed = movedTo === undefined ? undefined : codebase.parse(movedTo);
    if (!parsed) return [];
    const [modules, { path }] = [codebase.modulesOf(parsed.reader), parsed.file];
    const leadsNowhere = (specifier: string): boolean =>
      isRelative(specifier) && old.text().includes(specifier) && modules.find(specifier, path) === 'unknown';
    return importsIn(parsed, leadsNowhere).flatMap((use) => {
      const found = modules.find(use.name, old.path);
      const [target] = typeof found === 'string' ? [] : found;
      // Of the files that git does not track yet, only code is known.
      if (!target || !isCode(target)) return [];
      const sought = posix.join(folderOf(path), posix.relative(`/${folderOf(old.path)}`, `/${target}`));
      return { from: old.path, use, sought };
    });
  });
  const isOutside = ({ sought }: { sought: string }): boolean => sought.startsWith('../');
  const { root } = codebase.inventory.worktree.checkout;
  const inside = new Set(
    await unignored(
      root,
      stranded.filter((each) => !isOutside(each)),
      ({ sought }) => sought,
    ),
  );
  const certain = stranded.filter((each) => isOutside(each) || inside.has(each));
  return [...groupBy(certain, ({ from }) => from)].map(([path, all]) => ({
    kind: 'stranded',
    path,
    uses: all.map(({ use }) => use),
  }));
}
