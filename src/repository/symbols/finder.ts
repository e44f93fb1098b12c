import { unique } from '../../platform/collections.js';
import { folderOf } from '../../platform/paths.js';
import { Candidates, moduleWordOf, spellingOf } from './candidates.js';
import type { Codebase } from './codebase.js';
import { isResolved, type SymbolLink } from './links.js';
import type { Meaning } from './meaning.js';
import type { LinkCertainty } from './model.js';
import { type Entity, isMember, isSymbol, ownerOf, type ParsedFile, pathOf, type Site } from './parsed-file.js';
import { Resolver } from './resolver.js';
import { occurrencesOf } from './words.js';

/** For one name, the places in one file that are resolved. */
const MOST_SITES_IN_A_FILE = 40;
/** A name that more files than this seem to declare is no lead. */
const MOST_NAMESAKES = 3;

export interface UseQuery {
  /** Which files to look in, and which of their places count. */
  inFile(path: string): boolean;
  counts(site: Site): boolean;
  /** The search ends once this many uses are resolved, or this many more files were parsed. */
  enough: number;
  mostFiles: number;
  /** In one file. Namesakes count too, since only resolving a place tells them apart. */
  mostSites?: number;
  /** A use of one of these, such as the method of an interface, may run the target. */
  standIns?: readonly Entity[];
  /** For a removed target, whether a name that now leads to no definition was a use of it. */
  wasLeftBehind?(site: Site, meaning: Meaning): boolean;
}

const isMemberAccess = ({ means }: Site): boolean => !!means && 'is' in means && means.is === 'member';

/** Among overloads, the ones that a call can mean. */
function overloadsFor(site: Site, entity: Entity): readonly Entity[] {
  if (!entity.parsed.reader.overloads || entity.declaration.kind !== 'function') return [entity];
  const functions = entity.namesakes.filter(({ declaration }) => declaration.kind === 'function');
  const fitting = functions.filter(({ declaration }) => declaration.arity === site.arity);
  return fitting.length > 0 ? fitting : functions;
}

/** Finds the uses of a symbol and the symbols of a use, in the files that a search through git points to. */
export class Finder {
  readonly resolver: Resolver;
  readonly candidates: Candidates;

  constructor(readonly codebase: Codebase) {
    this.resolver = new Resolver(codebase);
    this.candidates = new Candidates(codebase);
  }

  /** What a use is resolved to. A local, a builtin and an outside package give nothing, and so does a doubt. */
  linksFrom(site: Site, meaning: Meaning): SymbolLink[] {
    if (meaning.is !== 'entity' || !isSymbol(meaning)) return [];
    const targets = overloadsFor(site, meaning);
    const certainty = targets.length > 1 ? 'by_name' : 'resolved';
    return targets.slice(0, MOST_NAMESAKES).map((target) => ({ site, target, certainty }));
  }

  /** Whether the name alone is worth following. */
  isLead(site: Site, meaning: Meaning): boolean {
    const isInDoubt = meaning.is === 'unknown' || meaning.is === 'absent';
    return isInDoubt && !site.parsed.reader.builtinMembers.has(site.name);
  }

  declaredIn(path: string, name: string): Entity[] {
    const named =
      this.codebase
        .parse(path)
        ?.outline()
        .filter(({ declaration }) => declaration.name === name) ?? [];
    return named.filter((entity) => entity.namesakes[0] === entity);
  }

  private mayMean(site: Site, target: Entity): boolean {
    const { keptTo, kind, constructs } = target.declaration;
    if (keptTo === 'file' && pathOf(site) !== pathOf(target)) return false;
    if (keptTo === 'package' && folderOf(pathOf(site)) !== folderOf(pathOf(target))) return false;
    if (site.role === 'type' && kind !== 'type') return false;
    if (constructs && site.role !== 'call') return false;
    // A member is never imported, and where all scopes are read it always has a receiver.
    if (site.role === 'import' || site.parsed.reader.undeclared === 'outside')
      return isMember(target) === (site.role !== 'import' && isMemberAccess(site));
    return true;
  }

  /** The symbols that have the name of a use, if they are few. */
  namesakesOf(site: Site): SymbolLink[] {
    const paths = this.candidates.declaring(site.name)(pathOf(site));
    const named = paths.length > MOST_NAMESAKES ? [] : paths.flatMap((path) => this.declaredIn(path, site.name));
    const targets = named.filter((target) => !target.declaration.constructs && this.mayMean(site, target));
    return targets.length > MOST_NAMESAKES ? [] : targets.map((target) => ({ site, target, certainty: 'by_name' }));
  }

  private certaintyOf(site: Site, target: Entity, query: UseQuery): LinkCertainty | undefined {
    const meaning = this.resolver.meaningOf(site);
    if (meaning.is !== 'entity' && query.wasLeftBehind?.(site, meaning)) return 'resolved';
    if (this.isLead(site, meaning)) {
      const isRare =
        site.name === spellingOf(target) &&
        this.mayMean(site, target) &&
        this.candidates.declaring(spellingOf(target))(pathOf(target)).length <= MOST_NAMESAKES;
      return isRare ? 'by_name' : undefined;
    }
    if (meaning.is !== 'entity') return undefined;
    if (target.declaration.constructs && meaning.declaration.kind === 'type') {
      const isItsType = meaning.parsed === target.parsed && meaning.declaration.name === ownerOf(target);
      return isItsType && site.role === 'call' ? this.certaintyAmong(site, target) : undefined;
    }
    if (meaning.namesakes === target.namesakes) return this.certaintyAmong(site, target);
    return query.standIns?.some(({ namesakes }) => namesakes === meaning.namesakes) ? 'by_name' : undefined;
  }

  private certaintyAmong(site: Site, target: Entity): LinkCertainty | undefined {
    const overloads = overloadsFor(site, target);
    if (!overloads.includes(target)) return undefined;
    return overloads.length > 1 ? 'by_name' : 'resolved';
  }

  private isMainExport({ parsed, namesakes }: Entity): boolean {
    const of = parsed.exports();
    const meanings = (parsed.reader.mainExports ?? []).map((name) =>
      this.resolver.meaningOf({ parsed, means: { is: 'member', of, name } }),
    );
    return meanings.some((meaning) => meaning.is === 'entity' && meaning.namesakes === namesakes);
  }

  /** The other names that a file gives to a target, by importing or exporting it. */
  private aliasesIn(parsed: ParsedFile, target: Entity): string[] {
    const word = spellingOf(target);
    const exported = parsed.exports();
    const declared = [...parsed.top().all, ...(exported ? parsed.membersOf(exported).all : [])];
    const aliases = declared.filter(({ declaration: { kind, name, at, holds } }) => {
      if (kind !== 'alias' || name === word || parsed.reader.mainExports?.includes(name)) return false;
      const line = parsed.file.lines[parsed.lineAt(at.startIndex) - 1] ?? '';
      const mayBeIt = line.includes(word) || (line.includes(moduleWordOf(pathOf(target))) && this.isMainExport(target));
      const meaning = mayBeIt ? this.resolver.meaningOf({ parsed, means: holds }) : undefined;
      return meaning?.is === 'entity' && meaning.parsed === target.parsed && meaning.declaration.name === word;
    });
    return unique(aliases.map(({ declaration }) => declaration.name));
  }

  usesIn(parsed: ParsedFile, target: Entity, query: UseQuery): SymbolLink[] {
    const words = unique([
      ...this.candidates.spellingsOf(target),
      ...(isMember(target) ? [] : this.aliasesIn(parsed, target)),
    ]);
    const links: SymbolLink[] = [];
    let sitesLeft = query.mostSites ?? MOST_SITES_IN_A_FILE;
    for (const word of words) {
      for (const { index } of occurrencesOf(parsed.file, word)) {
        const site = parsed.siteAt(index);
        if (site?.name !== word || !query.counts(site)) continue;
        if (sitesLeft-- === 0) {
          this.candidates.incomplete.add(target.declaration.name);
          return links;
        }
        const certainty = this.certaintyOf(site, target, query);
        if (certainty) links.push({ site, target, certainty });
      }
    }
    return links;
  }

  /** In the order of finding. */
  usesOf(target: Entity, query: UseQuery): SymbolLink[] {
    const { codebase } = this;
    const { refusals } = codebase;
    const links: SymbolLink[] = [];
    let filesLeft = query.mostFiles;
    let isCut = false;
    const words = [
      ...this.candidates.spellingsOf(target),
      ...(this.isMainExport(target) ? [moduleWordOf(pathOf(target))] : []),
    ];
    for (const file of this.candidates.using(target, words, query.inFile)) {
      const found = links.filter((link) => isResolved(link) && link.site.role !== 'import').length;
      isCut = !codebase.isParsed(file) && (found >= query.enough || filesLeft-- === 0);
      if (isCut) break;
      const parsed = codebase.parse(file.path);
      if (parsed) links.push(...this.usesIn(parsed, target, query));
    }
    const wasRefused = codebase.refusals > refusals && !codebase.awaitsGrammars;
    if (isCut || wasRefused) this.candidates.incomplete.add(target.declaration.name);
    return links;
  }
}
