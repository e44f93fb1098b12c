import { familyOf, fromAllLanguages, languageOf } from '../../languages/registry.js';
import { memoize, rankBy, unique } from '../../platform/collections.js';
import { baseName, folderOf } from '../../platform/paths.js';
import type { SourceFile } from '../source-file.js';
import type { Codebase } from './codebase.js';
import { type Entity, isMember, ownerOf, pathOf } from './parsed-file.js';
import { type Hits, searchWords } from './search.js';
import { type Occurrence, occurrencesOf } from './words.js';

/** Git goes through every file once for each word. */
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

/** The word by which an import would name its file. */
export function moduleWordOf(path: string): string {
  const [stem = ''] = baseName(path).split('.');
  const isFolder = languageOf(path)?.files?.folderModules?.includes(stem.replaceAll('_', ''));
  return isFolder ? baseName(folderOf(path)) : stem;
}

function nearnessTo(other: string): (path: string) => number {
  const [folder, parts] = [folderOf(other), other.split('/')];
  return (path) =>
    folderOf(path) === folder ? parts.length : path.split('/').findIndex((part, index) => part !== parts[index]);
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
    await this.search([...shared.map(spellingOf), ...names, ...shared.map(this.hintOf)], near);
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
    const barrels = this.holding(word, pathOf(target)).filter(
      (path) => path === pathOf(target) || moduleWordOf(path) === baseName(folderOf(path)),
    );
    const files = barrels.slice(0, MOST_FILES_READ).flatMap((path) => this.codebase.open(path) ?? []);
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

  private readonly nearest = memoize((word: string) =>
    memoize((near: string): string[] => {
      const paths = [...(this.hits.get(word) ?? [])].filter((path) => familyOf(path) === familyOf(near));
      // Git's threads may finish in any order.
      return rankBy(paths.sort(), nearnessTo(near));
    }),
  );

  /** The files of one family that hold a word, the nearest first. */
  private holding(word: string, near: string): readonly string[] {
    if (this.hits.has(word)) return this.nearest(word)(near);
    this.incomplete.add(word);
    return [];
  }

  private firstOf(paths: readonly string[], name: string): SourceFile[] {
    const files = paths.slice(0, MOST_FILES_READ).flatMap((path) => this.codebase.open(path) ?? []);
    if (files.length < paths.length) this.incomplete.add(name);
    return files;
  }

  /** The source files that seem to declare a name, the nearest first. */
  readonly declaring = memoize((name: string) =>
    memoize((near: string): string[] => {
      const paths = this.holding(name, near).filter(
        (path) => path === near || this.codebase.inventory.listedKind(path) === 'source',
      );
      return this.firstOf(paths, name).flatMap(({ path }) =>
        this.codebase.declaringLines(path, name).length > 0 ? path : [],
      );
    }),
  );

  private hasPackages({ parsed }: Entity): boolean {
    return this.codebase.modulesOf(parsed.reader).packageOf !== undefined;
  }

  /** A file that uses it is likely to hold this word too: its type, its package or its module. */
  private readonly hintOf = memoize((target: Entity): string => {
    if (isMember(target)) return ownerOf(target) ?? '';
    if (target.declaration.keptTo) return '';
    return this.hasPackages(target) ? baseName(folderOf(pathOf(target))) : moduleWordOf(pathOf(target));
  });

  private hasHint(path: string, target: Entity): boolean {
    const isInPackage = this.hasPackages(target) && !isMember(target) && folderOf(path) === folderOf(pathOf(target));
    return isInPackage || this.hits.get(this.hintOf(target))?.has(path) === true;
  }

  /** How likely the lines of a file make it that parsing it gives a use. At 0 it is not parsed. */
  private promiseOf(file: SourceFile, target: Entity, words: readonly string[]): number {
    const isCode = ({ before }: Occurrence): boolean => !COMMENT_OPENING.test(before);
    const places = words.flatMap((word) => occurrencesOf(file, word)).filter(isCode);
    if (places.length === 0) return 0;
    const uses = places.filter(({ before, after }) => !target.parsed.reader.mayDeclare(before, after));
    const signs = [uses.length === places.length, uses.some(({ after }) => CALL_OPENING.test(after))];
    return 1 + HINT_WEIGHT * Number(this.hasHint(file.path, target)) + signs.filter(Boolean).length;
  }

  /** The files that may use a target by one of these words, in the order in which to parse them. */
  using(target: Entity, words: readonly string[], isWanted: (path: string) => boolean): SourceFile[] {
    const { keptTo, name } = target.declaration;
    const own = pathOf(target);
    const holding = keptTo === 'file' ? [] : words.flatMap((word) => this.holding(word, own));
    const inReach = keptTo === 'package' ? holding.filter((path) => folderOf(path) === folderOf(own)) : holding;
    const hinted = rankBy(inReach, (path) => Number(this.hasHint(path, target)));
    const paths = unique([own, ...hinted]).filter((path) => this.codebase.isReadable(path) && isWanted(path));
    const promising = this.firstOf(paths, name)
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
