import { isComment } from '../../languages/lines.js';
import type { Expression } from '../../languages/symbols/terms.js';
import { groupBy, rankBy, unique } from '../../platform/collections.js';
import { tryGit } from '../../platform/git/run.js';
import type { SourceFile } from '../../repository/source-file.js';
import { moduleWordOf } from '../../repository/symbols/candidates.js';
import type { Use } from '../../repository/symbols/model.js';
import { isTerm, type ParsedFile } from '../../repository/symbols/parsed-file.js';
import { occurrencesOf } from '../../repository/symbols/words.js';
import type { Breakage, DefinitionBreakage } from './model.js';

/** An import lies near the top of its term. Each level costs a call. */
const MOST_DEPTH = 6;

/** A file that is no longer at its path. */
export interface Vacated {
  file: SourceFile;
  movedTo?: string;
}

/** Without those whose path git ignores, since a build may write them there again. */
export async function goneForGood(root: string, vacated: readonly Vacated[]): Promise<Vacated[]> {
  if (vacated.length === 0) return [];
  // The leading folder keeps a name from being read as a pathspec.
  const inputOf = ({ file }: Vacated): string => `./${file.path}`;
  const input = vacated.map((each) => `${inputOf(each)}\0`).join('');
  const { stdout } = await tryGit(root, ['check-ignore', '--no-index', '-z', '--stdin'], { input });
  const ignored = new Set(stdout.toString().split('\0'));
  return vacated.filter((each) => !ignored.has(inputOf(each)));
}

function specifiersIn(parsed: ParsedFile, term: Expression, depth = 0): string[] {
  if (!term || depth === MOST_DEPTH) return [];
  const below = (each: Expression): string[] => specifiersIn(parsed, each, depth + 1);
  if (!isTerm(term)) return below(parsed.termOf(term));
  if (term.is === 'module') return [term.specifier];
  return term.is === 'either' ? term.of.flatMap(below) : term.is === 'member' ? below(term.of) : [];
}

/** Found by specifier, since what is imported need have no name, or none that the importer writes. */
export function importsIn(parsed: ParsedFile, fits: (specifier: string) => boolean): Use[] {
  const [{ file }, top, exported] = [parsed, parsed.top(), parsed.exports()];
  const named = [...top.all, ...(exported ? parsed.membersOf(exported).all : [])];
  const imports = [
    ...named.map(({ declaration: { holds, at } }) => ({ holds, near: parsed.lineAt(at.startIndex) })),
    ...[...(top.scope.opens ?? []), ...(exported?.bases ?? [])].map((holds) => ({ holds, near: 1 })),
  ];
  return imports.flatMap(({ holds, near }) =>
    unique(specifiersIn(parsed, holds))
      .filter(fits)
      .flatMap((name) => {
        const lines = file.lines.flatMap((text, index) => (text.includes(name) && !isComment(text) ? index + 1 : []));
        const [line] = rankBy(lines, (each) => -Math.abs(each - near));
        return line ? { file, line, name, role: 'import' as const } : [];
      }),
  );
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
