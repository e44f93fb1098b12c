import { fromAllLanguages, languageOf } from '../../languages/registry.js';
import { unitAt } from '../../languages/syntax/definitions.js';
import { rankBy, unique } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import type { SourceFile } from '../source-file.js';
import type { Codebase } from './codebase.js';
import type { Certainty, Edge, Use } from './model.js';
import { type Entity, isSymbol, ownerOf, type ParsedFile, type Site, symbolOf } from './parsed-file.js';
import { type Meaning, Resolver } from './resolver.js';
import { type Hits, searchWords } from './search.js';
import { type Occurrence, occurrencesOf } from './words.js';

/** Git goes through every file once for each word. */
const MOST_WORDS_IN_A_SEARCH = 60;
/** For one name: the files whose lines are looked at, and the places in one file that are resolved. */
const MOST_FILES_READ = 40;
const MOST_SITES_IN_A_FILE = 40;
/** A name that more files than this seem to declare is no lead. */
const MOST_NAMESAKES = 3;
const COMMENT_OPENING = /^\s*(\/\/|\/?\*|# )/;
const CALL_OPENING = /^[(<]/;

/** A use, with what the finder needs to go on from it. */
export interface Link {
  site: Site;
  target: Entity;
  certainty: Certainty;
}

export interface UseQuery {
  /** Which files to look in, and which of their places count. */
  inFile(path: string): boolean;
  counts(site: Site): boolean;
  /** The search ends once this many uses are resolved, or this many more files were parsed. */
  enough: number;
  mostFiles: number;
  /** A use of one of these, such as the method of an interface, may run the target. */
  standIns?: readonly Entity[];
}

export function useOf({ parsed: { file }, line, name, role }: Site): Use {
  return {
    file,
    line,
    name,
    role,
    // Outlining a file takes time, and most uses are never shown.
    get within() {
      return unitAt(file.definitions(), line);
    },
  };
}

export function edgeOf({ site, target, certainty }: Link): Edge {
  return { use: useOf(site), target: symbolOf(target), certainty };
}

export const isResolved = ({ certainty }: { certainty: Certainty }): boolean => certainty === 'resolved';
export const pathOf = ({ parsed }: Entity | Site): string => parsed.file.path;
export const isMemberAccess = ({ means }: Site): boolean => !!means && 'is' in means && means.is === 'member';

/** The word that code writes to use it. */
export function spellingOf(entity: Entity): string {
  return (entity.declaration.constructs && ownerOf(entity)) || entity.declaration.name;
}

/** The word by which an import would name its file. */
function moduleWordOf(path: string): string {
  const [stem = ''] = baseName(path).split('.');
  const isFolder = languageOf(path)?.files?.folderModules?.includes(stem.replaceAll('_', ''));
  return isFolder ? baseName(folderOf(path)) : stem;
}

function sharedFolders(path: string, other: string): number {
  if (folderOf(path) === folderOf(other)) return path.split('/').length;
  const parts = other.split('/');
  return path.split('/').findIndex((part, index) => part !== parts[index]);
}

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
  /** Names whose search ended at a limit. */
  readonly incomplete = new Set<string>();
  private readonly hits: Hits = new Map();

  constructor(readonly codebase: Codebase) {
    this.resolver = new Resolver(codebase);
  }

  /** What `search` must have been given before the uses of these are asked for, the most needed first. */
  wordsFor(targets: readonly Entity[]): string[] {
    const shared = targets.filter((target) => target.declaration.keptTo !== 'file');
    return [...shared.map(spellingOf), ...shared.flatMap((target) => this.hintsOf(target))];
  }

  /** Looks for these words in the languages of these files. */
  async search(words: readonly string[], paths: readonly string[]): Promise<void> {
    const fresh = unique(words).filter((word) => word !== '' && !this.hits.has(word));
    const languages = new Set(paths.map(languageOf));
    const grammars = fromAllLanguages((language) => (languages.has(language) ? language.grammars : []));
    const extensions = grammars.flatMap((grammar) => grammar.extensions);
    const { root } = this.codebase.inventory.worktree.checkout;
    const found = await searchWords(root, fresh.slice(0, MOST_WORDS_IN_A_SEARCH), extensions);
    for (const [word, counts] of found) this.hits.set(word, counts);
  }

  /** A file that uses it is likely to hold these words too. */
  private hintsOf(target: Entity): string[] {
    return [ownerOf(target) ?? [], moduleWordOf(pathOf(target))].flat();
  }

  /** The files of the same language that hold a word: those with the hints first, then the nearest. */
  private holding(word: string, near: ParsedFile, hints: readonly string[] = []): string[] {
    const counts = this.hits.get(word);
    if (!counts) this.incomplete.add(word);
    const paths = [...(counts?.keys() ?? [])].filter((path) => this.codebase.readerOf(path) === near.reader).sort();
    const nearest = rankBy(paths, (path) => sharedFolders(path, near.file.path));
    return rankBy(nearest, (path) => hints.filter((hint) => this.hits.get(hint)?.has(path)).length);
  }

  /** What a use is resolved to. A local, a builtin and an outside package give nothing, and so does a doubt. */
  linksFrom(site: Site, meaning: Meaning): Link[] {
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

  /** The files that seem to declare a name, the nearest first. */
  declaring(name: string, near: ParsedFile): string[] {
    const { inventory } = this.codebase;
    const paths = this.holding(name, near).filter(
      (path) => path === near.file.path || inventory.listedKind(path) === 'source',
    );
    if (paths.length > MOST_FILES_READ) this.incomplete.add(name);
    return paths.slice(0, MOST_FILES_READ).filter((path) => this.codebase.declaringLines(path, name).length > 0);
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
    const isMember = ownerOf(target) !== undefined && !constructs;
    return site.parsed.reader.undeclared === 'unknown' || isMember === isMemberAccess(site);
  }

  /** The symbols that have the name of a use, if they are few. */
  namesakesOf(site: Site): Link[] {
    const paths = this.declaring(site.name, site.parsed);
    const named = paths.length > MOST_NAMESAKES ? [] : paths.flatMap((path) => this.declaredIn(path, site.name));
    const targets = named.filter((target) => !target.declaration.constructs && this.mayMean(site, target));
    return targets.length > MOST_NAMESAKES ? [] : targets.map((target) => ({ site, target, certainty: 'by_name' }));
  }

  private certaintyOf(site: Site, target: Entity, query: UseQuery): Certainty | undefined {
    const meaning = this.resolver.meaningOf(site);
    if (this.isLead(site, meaning)) {
      const isRare = this.mayMean(site, target) && this.declaring(site.name, target.parsed).length <= MOST_NAMESAKES;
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

  private certaintyAmong(site: Site, target: Entity): Certainty | undefined {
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
  aliasesIn(parsed: ParsedFile, target: Entity): string[] {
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

  private usesIn(parsed: ParsedFile, target: Entity, query: UseQuery): Link[] {
    const isMember = ownerOf(target) !== undefined && !target.declaration.constructs;
    const words = [spellingOf(target), ...(isMember ? [] : this.aliasesIn(parsed, target))];
    const links: Link[] = [];
    let sitesLeft = MOST_SITES_IN_A_FILE;
    for (const word of words) {
      for (const { index } of occurrencesOf(parsed.file, word)) {
        const site = parsed.siteAt(index);
        if (site?.name !== word || !query.counts(site)) continue;
        if (sitesLeft-- === 0) {
          this.incomplete.add(target.declaration.name);
          return links;
        }
        const certainty = this.certaintyOf(site, target, query);
        if (certainty) links.push({ site, target, certainty });
      }
    }
    return links;
  }

  /** How likely the lines of a file make it that parsing it gives a use. At 0 it is not parsed. */
  private promiseOf(file: SourceFile, target: Entity): number {
    const { reader } = target.parsed;
    const isCode = ({ before }: Occurrence): boolean => !COMMENT_OPENING.test(before);
    const places = occurrencesOf(file, spellingOf(target)).filter(isCode);
    if (places.length === 0) return this.isMainExport(target) ? 1 : 0;
    const uses = places.filter(({ before, after }) => !reader.mayDeclare(before, after));
    const hasHint = this.hintsOf(target).some((hint) => this.hits.get(hint)?.has(file.path));
    const isNear = folderOf(file.path) === folderOf(pathOf(target));
    const signs = [
      uses.length === places.length,
      uses.some(({ after }) => CALL_OPENING.test(after)),
      hasHint || isNear,
    ];
    return 1 + signs.filter(Boolean).length;
  }

  private filesToVisit(target: Entity, query: UseQuery): SourceFile[] {
    const { keptTo, name } = target.declaration;
    const own = pathOf(target);
    const hints = this.hintsOf(target);
    const words =
      keptTo === 'file' ? [] : [spellingOf(target), ...(this.isMainExport(target) ? [moduleWordOf(own)] : [])];
    const holding = words.flatMap((word) => this.holding(word, target.parsed, hints));
    const inReach = keptTo === 'package' ? holding.filter((path) => folderOf(path) === folderOf(own)) : holding;
    const paths = unique([own, ...inReach]).filter(query.inFile);
    if (paths.length > MOST_FILES_READ) this.incomplete.add(name);
    const files = paths.slice(0, MOST_FILES_READ).flatMap((path) => this.codebase.open(path) ?? []);
    const promising = files
      .map((file) => ({ file, promise: this.promiseOf(file, target) }))
      .filter(({ promise }) => promise > 0);
    const cheapest = rankBy(promising, ({ file }) => -file.bytes.length);
    // A file that is parsed already costs next to nothing.
    return rankBy(cheapest, ({ file, promise }) =>
      this.codebase.isParsed(file) ? Number.MAX_SAFE_INTEGER : promise,
    ).map(({ file }) => file);
  }

  /** In the order of finding. */
  usesOf(target: Entity, query: UseQuery): Link[] {
    const { codebase } = this;
    const { refusals } = codebase;
    const links: Link[] = [];
    let filesLeft = query.mostFiles;
    let isCut = false;
    for (const file of this.filesToVisit(target, query)) {
      const found = links.filter((link) => isResolved(link) && link.site.role !== 'import').length;
      isCut = !codebase.isParsed(file) && (found >= query.enough || filesLeft-- === 0);
      if (isCut) break;
      const parsed = codebase.parse(file.path);
      if (parsed) links.push(...this.usesIn(parsed, target, query));
    }
    if (isCut || codebase.refusals > refusals) this.incomplete.add(target.declaration.name);
    return links;
  }
}
