import { groupBy, rankBy } from '../../platform/collections.js';
import { tryGit } from '../../platform/git/run.js';
import type { SourceFile } from '../../repository/source-file.js';
import { moduleWordOf } from '../../repository/symbols/candidates.js';
import type { Use } from '../../repository/symbols/model.js';
import { occurrencesOf } from '../../repository/symbols/words.js';
import type { Breakage, DefinitionBreakage } from './model.js';

/** A file that is no longer at its path. */
export interface Vacated {
  file: SourceFile;
  movedTo?: string;
}

/** Without those whose path git ignores, since a build may write a file there. */
export async function unignored<T>(root: string, items: readonly T[], pathOf: (item: T) => string): Promise<T[]> {
  if (items.length === 0) return [];
  // The leading folder keeps a name from being read as a pathspec.
  const inputOf = (item: T): string => `./${pathOf(item)}`;
  const input = items.map((each) => `${inputOf(each)}\0`).join('');
  const { stdout } = await tryGit(root, ['check-ignore', '--no-index', '-z', '--stdin'], { input });
  const ignored = new Set(stdout.toString().split('\0'));
  return items.filter((each) => !ignored.has(inputOf(each)));
}

/** One line of each file, the import if there is one. */
function linesToMend(uses: readonly Use[]): Use[] {
  const importsFirst = rankBy(uses, ({ role }) => Number(role === 'import'));
  return [...groupBy(importsFirst, ({ file }) => file.path).values()].flatMap((inFile) => inFile.slice(0, 1));
}

/** A move is one breakage, whatever the file defines. Of a deletion, it adds the importers that no `lost` one names. */
export function breakagesOf(
  { file, movedTo }: Vacated,
  imports: readonly Use[],
  lost: readonly DefinitionBreakage[],
): Breakage[] {
  const uses = lost.flatMap((each) => each.uses);
  const ofFile = (some: readonly Use[]): Breakage[] =>
    some.length > 0 ? [{ kind: 'file', path: file.path, movedTo, uses: linesToMend(some) }] : [];
  if (!movedTo) return [...lost, ...ofFile(imports.filter((each) => !uses.some((use) => use.file === each.file)))];
  // A file that gets a name through a barrel is mended with that barrel.
  const direct = [...imports, ...uses.filter((use) => occurrencesOf(use.file, moduleWordOf(file.path)).length > 0)];
  return ofFile(direct.length > 0 ? direct : uses);
}
