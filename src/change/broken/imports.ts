import { isComment } from '../../languages/lines.js';
import type { Load } from '../../languages/symbols/reader.js';
import type { Expression } from '../../languages/symbols/terms.js';
import { rankBy, unique } from '../../platform/collections.js';
import type { Use } from '../../repository/symbols/model.js';
import { isTerm, type ParsedFile } from '../../repository/symbols/parsed-file.js';

/** An import lies near the top of its term. Each level costs a call. */
const MOST_DEPTH = 6;

/** Any other specifier may lead through settings or a build that we do not read. */
export const isRelative = (specifier: string): boolean => specifier.startsWith('.');

export function loadsIn(parsed: ParsedFile, fits: (load: Load) => boolean): Use[] {
  const { file, reader, root } = parsed;
  return (reader.loadsOf?.(root) ?? [])
    .filter(fits)
    .map(({ specifier, at }) => ({ file, line: parsed.lineAt(at.startIndex), name: specifier, role: 'import' }));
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
  const loads = loadsIn(parsed, ({ specifier }) => fits(specifier));
  const others = imports.flatMap(({ holds, near }) =>
    unique(specifiersIn(parsed, holds))
      .filter((specifier) => fits(specifier) && !loads.some(({ name }) => name === specifier))
      .flatMap((name) => {
        const lines = file.lines.flatMap((text, index) => (text.includes(name) && !isComment(text) ? index + 1 : []));
        const [line] = rankBy(lines, (each) => -Math.abs(each - near));
        return line ? { file, line, name, role: 'import' as const } : [];
      }),
  );
  return [...loads, ...others];
}
