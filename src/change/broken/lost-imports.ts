import { isComment, lineShapesOf } from '../../languages/lines.js';
import type { Modules } from '../../languages/symbols/reader.js';
import { groupBy, unique } from '../../platform/collections.js';
import { removedLines } from '../../platform/ranges.js';
import type { SourceFile } from '../../repository/source-file.js';
import type { Codebase } from '../../repository/symbols/codebase.js';
import { type Entity, isTerm, type ParsedFile, type Site } from '../../repository/symbols/parsed-file.js';
import type { Resolver } from '../../repository/symbols/resolver.js';
import { occurrencesOf } from '../../repository/symbols/words.js';
import type { Edit } from '../edit.js';

/** A name that a file imported, and that its top level no longer has. */
export interface LostImport {
  name: string;
  /** The file as it is now. */
  parsed: ParsedFile;
  was: { file: SourceFile; line: number };
  isTopLevel: boolean;
}

/** The imports inside functions that these lines make. */
function innerImportsOn(old: ParsedFile, lines: readonly number[]): Entity[] {
  const { preamble } = lineShapesOf(old.file.path);
  const scopes = lines.flatMap((line) => {
    const text = old.file.lines[line - 1] ?? '';
    const column = text.length - text.trimStart().length;
    const node = column > 0 && preamble.test(text) && old.root.descendantForPosition({ row: line - 1, column });
    return node ? old.scopesAround(node) : [];
  });
  return unique(scopes).flatMap(({ all }) => all);
}

/** What a package imports from itself is a module of its own, which a build may write and which needs no such import. */
function isFromItself({ declaration: { holds }, parsed: { file } }: Entity, modules: Modules): boolean {
  const source = holds && isTerm(holds) && holds.is === 'member' ? holds.of : undefined;
  const found = source && isTerm(source) && source.is === 'module' && modules.find(source.specifier, file.path);
  return Array.isArray(found) && found.includes(file.path);
}

export function lostImportsIn(old: ParsedFile, parsed: ParsedFile, { hunks }: Edit, modules: Modules): LostImport[] {
  if (!parsed.reader.globals || parsed.root.hasError) return [];
  const removed = hunks.flatMap(removedLines);
  const lost = [...old.top().all, ...innerImportsOn(old, removed)].filter(
    ({ declaration: { kind, name, from } }) =>
      kind === 'alias' && from === undefined && parsed.top().named(name).length === 0,
  );
  return [...groupBy(lost, ({ declaration }) => declaration.name)].flatMap(([name, [first]]) => {
    if (!first || isFromItself(first, modules)) return [];
    const was = { file: old.file, line: old.lineAt(first.declaration.at.startIndex) };
    return { name, parsed, was, isTopLevel: old.top().named(name).includes(first) };
  });
}

function sitesOf(parsed: ParsedFile, name: string): Site[] {
  const sites = occurrencesOf(parsed.file, name).flatMap(({ index }) => parsed.siteAt(index) ?? []);
  const mayBeMissing = ({ index }: Site): boolean => {
    const node = parsed.root.namedDescendantForIndex(index, index + 1);
    return !!node && parsed.reader.globals?.mayBeMissingAt?.(node) === true;
  };
  return sites.filter((site) => site.name === name && !mayBeMissing(site));
}

/** The places in its own file where the name now means nothing. */
export function unboundUses(resolver: Resolver, { name, parsed }: LostImport): Site[] {
  return sitesOf(parsed, name).filter(
    (site) => resolver.isUndeclared(site) && resolver.meaningOf(site).is === 'outside',
  );
}

/** Whether other files could get the name from this one, as they can where a module exports all that it imports. */
export function wasPassedOn({ parsed, isTopLevel }: LostImport): boolean {
  const { reader } = parsed;
  const answersToAll = reader.forwarders?.some((each) => parsed.top().named(each).length > 0);
  return isTopLevel && reader.passesImportsOn === true && !answersToAll;
}

/** The places in another file that look for the name in the module which lost it. */
export function usesThroughModule(
  { codebase, resolver }: { codebase: Codebase; resolver: Resolver },
  file: SourceFile,
  { name, parsed }: LostImport,
): Site[] {
  const isNamed = occurrencesOf(file, name).some(({ before }) => !isComment(before));
  const user = isNamed ? codebase.parse(file.path) : undefined;
  return (user ? sitesOf(user, name) : []).filter((site) => {
    const { means } = site;
    if (!means || !isTerm(means) || means.is !== 'member') return false;
    const holder = resolver.meaningOf({ parsed: site.parsed, means: means.of });
    return (
      holder.is === 'module' && holder.paths.includes(parsed.file.path) && resolver.meaningOf(site).is === 'absent'
    );
  });
}
