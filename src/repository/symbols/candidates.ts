import { familyOf, fromAllLanguages, languageOf } from '../../languages/registry.js';
import { lazy, memoize, rankBy, unique } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import type { SourceFile } from '../source-file.js';
import type { Codebase } from './codebase.js';
import { byNearness } from './nearness.js';
import { type Entity, isMember, ownerOf, pathOf } from './parsed-file.js';
import { type Hits, searchWords } from './search.js';
import { type Occurrence, occurrencesOf } from './words.js';

/** Each leads to files that are read, so this bounds the work on a large change. */
const MOST_WORDS_IN_A_SEARCH = 64;
/** For one name, the files whose lines are looked at. */
const MOST_FILES_READ = 40;
const MOST_RENAMINGS = 3;
/** That a file names the module or the type says more than the look of any line. */
const HINT_WEIGHT = 3;
/** The root folder's name, or a key such as `[Symbol.iterator]`, is no word. */
const SEARCHABLE = /^[\p{L}\p{N}_$#][^\n\r\0]*$/u;
const COMMENT_OPENING = /^\s*(\/\/|\/?\*|# )/;
const CALL_OPENING = /^[(<]/;
/** `name as other`, in an import or an export, or on a line of its own in a list of them. */
const BEFORE_RENAMING = /^\s*$|\b(import|export|use)\b/;
const RENAMING = /^ as (\w+)/;

/** The word that code writes to use it. */
export function spellingOf(entity: Entity): string {
  return (entity.declaration.constructs && ownerOf(entity)) || entity.declaration.name;
}

const stemOf = (path: string): string => baseName(path).split('.', 1)[0] ?? '';

function standsForFolder(path: string): boolean {
  return languageOf(path)?.files?.folderModules?.includes(stemOf(path).replaceAll('_', '')) === true;
}

/** The word by which an import would name its file. */
export function moduleWordOf(path: string): string {
  return standsForFolder(path) ? baseName(folderOf(path)) : stemOf(path);
}

function extensionsBeside(paths: readonly string[]): string[] {
  const families = new Set(paths.map(familyOf));
  const formats = fromAllLanguages(
    ({ symbols, family, grammars = [], embeddings = [] }) =>
      symbols &&
      [...grammars, ...embeddings].filter(({ extensions }) => extensions.some((each) => families.has(family ?? each))),
  );
  return formats.flatMap(({ extensions }) => extensions);
}

/** Which files are worth parsing for a name, by a search through git and by the look of their lines. */
export class Candidates {
  /** Names whose search ended at a limit. */
  readonly incomplete = new Set<string>();
  private readonly hits: Hits = new Map();
  private readonly renamings = new Map<Entity, string[]>();

  constructor(private readonly codebase: Codebase) {}

  private async search(words: readonly string[], near: readonly string[]): Promise<void> {
    const fresh = unique(words).filter((word) => SEARCHABLE.test(word) && !this.hits.has(word));
    const { root } = this.codebase.inventory.worktree.checkout;
    const found = await searchWords(root, fresh.slice(0, MOST_WORDS_IN_A_SEARCH), extensionsBeside(near));
    for (const [word, paths] of found) this.hits.set(word, paths);
  }

  /** Must come before any question about these targets or other names. It keeps to the languages of the files `near`. */
  async searchFor(targets: readonly Entity[], near: readonly string[], names: readonly string[] = []): Promise<void> {
    const shared = targets.filter(({ declaration }) => declaration.keptTo !== 'file');
    await this.search([...shared.map(spellingOf), ...names, ...shared.flatMap(this.hintsOf)], near);
    const renamable = shared.filter((target) => !isMember(target) && !this.renamings.has(target));
    for (const target of renamable) this.renamings.set(target, this.findRenamings(target));
    await this.search(
      renamable.flatMap((target) => this.renamings.get(target) ?? []),
      near,
    );
  }

  /** The names that barrels may give to it, so that their importers never write its own. */
  private findRenamings(target: Entity): string[] {
    const word = spellingOf(target);
    const own = pathOf(target);
    const barrels = [own, ...byNearness(this.barrelsAmong(this.holding(word)), own)];
    const files = this.firstOf(barrels, () => true, target.declaration.name);
    const places = files
      .flatMap((file) => occurrencesOf(file, word))
      .filter(({ before }) => BEFORE_RENAMING.test(before));
    const names = unique(places.flatMap(({ after }) => RENAMING.exec(after)?.[1] ?? []));
    return names
      .filter((name) => name !== word && !target.parsed.reader.mainExports?.includes(name))
      .slice(0, MOST_RENAMINGS);
  }

  spellingsOf(target: Entity): string[] {
    return [spellingOf(target), ...(this.renamings.get(target) ?? [])];
  }

  // Sorted, so that nothing depends on the order in which git printed them.
  private readonly sortedHits = memoize((word: string): string[] => [...(this.hits.get(word) ?? [])].sort());

  /** The files that hold a word. */
  private holding(word: string): readonly string[] {
    if (this.hits.has(word)) return this.sortedHits(word);
    this.incomplete.add(word);
    return [];
  }

  private readonly barrelsAmong = memoize((paths: readonly string[]): string[] => paths.filter(standsForFolder));

  /** The first files that fit. It stops there, since a common name has tens of thousands. */
  private firstOf(paths: Iterable<string>, fits: (path: string) => boolean, name: string): SourceFile[] {
    const files: SourceFile[] = [];
    const seen = new Set<string>();
    for (const path of paths) {
      if (seen.has(path) || !fits(path) || !this.codebase.isReadable(path)) continue;
      seen.add(path);
      const file = files.length < MOST_FILES_READ ? this.codebase.open(path) : undefined;
      if (file) files.push(file);
      else this.incomplete.add(name);
      if (!file && files.length === MOST_FILES_READ) break;
    }
    return files;
  }

  /** The source files that seem to declare a name, the nearest first. */
  readonly declaring = memoize((name: string) =>
    memoize((near: string): string[] => {
      const { codebase } = this;
      const fits = (path: string): boolean =>
        path === near || (familyOf(path) === familyOf(near) && codebase.inventory.listedKind(path) === 'source');
      const files = this.firstOf(byNearness(this.holding(name), near), fits, name);
      return files.flatMap(({ path }) => (codebase.declaringLines(path, name).length > 0 ? path : []));
    }),
  );

  holds(path: string, word: string): boolean {
    return this.hits.get(word)?.has(path) === true;
  }

  /** The nearest files that hold a word which has been searched for. */
  naming(word: string, near: string): SourceFile[] {
    return this.firstOf(byNearness(this.holding(word), near), (path) => familyOf(path) === familyOf(near), word);
  }

  private readonly everyPath = lazy((): string[] => [...this.codebase.inventory.paths].sort());

  /** The files that may import a module, the nearest first. Its word must have been searched for. */
  importing(module: string, isWanted: (path: string) => boolean): SourceFile[] {
    const word = moduleWordOf(module);
    const fits = (path: string): boolean => familyOf(path) === familyOf(module) && isWanted(path);
    // The root folder's module is imported by dots alone.
    const paths = SEARCHABLE.test(word) ? this.holding(word) : this.everyPath();
    return this.firstOf(byNearness(paths, module), fits, word);
  }

  private hasPackages({ parsed }: Entity): boolean {
    return this.codebase.modulesOf(parsed.reader).packageOf !== undefined;
  }

  /** A file that uses it is likely to hold these words too: its type, and its package or its module. */
  private readonly hintsOf = memoize((target: Entity): string[] => {
    const module = this.hasPackages(target) ? baseName(folderOf(pathOf(target))) : moduleWordOf(pathOf(target));
    return [(isMember(target) && ownerOf(target)) || [], target.declaration.keptTo ? [] : module].flat();
  });

  /** How many of a target's hints a file has. A file of its own package needs no import. */
  private readonly hintCounter = memoize((target: Entity): ((path: string) => number) => {
    const holders = this.hintsOf(target).flatMap((hint) => this.hits.get(hint) ?? []);
    const home = this.hasPackages(target) ? folderOf(pathOf(target)) : undefined;
    return (path) =>
      holders.reduce(
        (count, paths) => count + Number(paths.has(path)),
        Number(home !== undefined && folderOf(path) === home),
      );
  });

  /** Those of these files that have some of a target's hints, the nearest first. */
  private readonly hintedAmong = memoize((target: Entity) =>
    memoize((paths: readonly string[]): string[] => [
      ...byNearness(paths.filter(this.hintCounter(target)), pathOf(target)),
    ]),
  );

  /** A target's own file, and then those that hold one of its words: by their hints, and among equals by nearness. */
  private *inOrderOfHints(target: Entity, words: readonly string[]): Iterable<string> {
    const own = pathOf(target);
    const holders = target.declaration.keptTo === 'file' ? [] : words.map((word) => this.holding(word));
    yield own;
    yield* rankBy(holders.flatMap(this.hintedAmong(target)), this.hintCounter(target));
    for (const paths of holders) yield* byNearness(paths, own);
  }

  /** How likely the lines of a file make it that parsing it gives a use. At 0 it is not parsed. */
  private promiseOf(file: SourceFile, target: Entity, words: readonly string[]): number {
    const isCode = ({ before }: Occurrence): boolean => !COMMENT_OPENING.test(before);
    const places = words.flatMap((word) => occurrencesOf(file, word)).filter(isCode);
    if (places.length === 0) return 0;
    const uses = places.filter(({ before, after }) => !target.parsed.reader.mayDeclare(before, after));
    const signs = [uses.length === places.length, uses.some(({ after }) => CALL_OPENING.test(after))];
    return 1 + HINT_WEIGHT * this.hintCounter(target)(file.path) + signs.filter(Boolean).length;
  }

  /** The files that may use a target by one of these words, in the order in which to parse them. */
  using(target: Entity, words: readonly string[], isWanted: (path: string) => boolean): SourceFile[] {
    const { keptTo, name } = target.declaration;
    const own = pathOf(target);
    const fits = (path: string): boolean =>
      (keptTo !== 'package' || folderOf(path) === folderOf(own)) && familyOf(path) === familyOf(own) && isWanted(path);
    const promising = this.firstOf(this.inOrderOfHints(target, words), fits, name)
      .map((file) => ({ file, promise: this.promiseOf(file, target, words) }))
      .filter(({ promise }) => promise > 0);
    const best = rankBy(
      rankBy(promising, ({ file }) => -file.bytes.length),
      ({ promise }) => promise,
    ).map(({ file }) => file);
    // A file that is parsed already costs next to nothing.
    return rankBy(best, (file) => Number(this.codebase.isParsed(file)));
  }
}
