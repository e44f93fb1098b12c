import { familyOf } from '../../languages/registry.js';
import { groupBy, rankBy, unique } from '../../platform/collections.js';
import { folderOf, isWithin } from '../../platform/paths.js';
import type { Inventory } from '../../repository/inventory.js';
import type { SourceFile } from '../../repository/source-file.js';
import { moduleWordOf, spellingOf } from '../../repository/symbols/candidates.js';
import { Codebase } from '../../repository/symbols/codebase.js';
import { Finder, type UseQuery } from '../../repository/symbols/finder.js';
import { isResolved, type SymbolLink, useOf } from '../../repository/symbols/links.js';
import { isFound, type Meaning } from '../../repository/symbols/meaning.js';
import type { Use } from '../../repository/symbols/model.js';
import {
  type Entity,
  isMember,
  keyOf,
  ownerOf,
  type ParsedFile,
  pathOf,
  type Site,
  symbolOf,
} from '../../repository/symbols/parsed-file.js';
import { Resolver } from '../../repository/symbols/resolver.js';
import { bestFirst } from '../../repository/symbols/users.js';
import { occurrencesOf } from '../../repository/symbols/words.js';
import type { EditedFile } from '../edited-files.js';
import { missingFrom, touchedIn } from '../edited-symbols.js';
import { importsIn, isRelative, loadsIn } from './imports.js';
import { type LostImport, lostImportsIn, unboundUses, usesThroughModule, wasPassedOn } from './lost-imports.js';
import type { DefinitionBreakage } from './model.js';
import { editedLinesOf, misfitAt, type Reshaped, reshapedIn } from './parameters.js';
import { lostItsLine, mayBeInherited, mayStillSupply, Past, type Removal, successorOf } from './removed.js';
import type { Vacated } from './vacated.js';

// Finds what a change took away or altered, and the code that still uses it the old way.

/** A test file may use a common name some hundred times for something else, and no use may be missed for that. */
const MOST_SITES_IN_A_FILE = 1000;
const KIND_ORDER = ['function', 'type', 'value', 'field'];
/** A fixture may be broken on purpose. */
const KINDS_THAT_RUN = ['source', 'test', 'docs'];

export interface BreakageQuery {
  inventory: Inventory;
  /** Every changed file of code, since a definition may move to any of them. */
  edited: readonly EditedFile[];
  /** New files that git does not track yet. A definition may have moved there too. */
  untracked: readonly SourceFile[];
  editsDependencies: boolean;
  /** The folder whose definitions are asked about. Their uses count wherever they are. */
  scope: string;
}

export interface LostExport {
  file: SourceFile;
  name: string;
}

export class Search {
  readonly codebase: Codebase;
  readonly finder: Finder;
  readonly unparsed = new Set<string>();
  readonly vacated: readonly Vacated[];
  private readonly deleted: ReadonlySet<string>;
  private readonly past: Past;
  private readonly formerly: Codebase;
  /** Without the empty files that stand for deleted ones, and that could hide a module which took their place. */
  private readonly present: { codebase: Codebase; resolver: Resolver };
  private readonly editedLines: ReadonlyMap<string, ReadonlySet<number>>;

  constructor(
    private readonly query: BreakageQuery,
    private readonly edited: readonly EditedFile[],
  ) {
    const { inventory, untracked } = query;
    const files = edited.map(({ file }) => file);
    this.codebase = new Codebase(inventory, [...files, ...untracked], undefined, true);
    this.finder = new Finder(this.codebase);
    const olds = edited.map(({ edit }) => edit.before).filter(({ lines }) => lines.length > 0);
    this.formerly = this.codebase.withFiles(olds);
    this.past = new Past(this.formerly, new Map(edited.map(({ file, edit }) => [file.path, edit])));
    const isDeleted = ({ path }: SourceFile): boolean => typeof inventory.open(path) === 'string';
    const deleted = new Set(files.filter(isDeleted).map(({ path }) => path));
    this.deleted = deleted;
    const codebase = this.codebase.withFiles(
      [...files.filter(({ path }) => !deleted.has(path)), ...untracked],
      deleted,
    );
    this.present = { codebase, resolver: new Resolver(codebase) };
    const destinations = new Map(
      edited.flatMap(({ file, edit }) => (file.path === edit.before.path ? [] : [[edit.before.path, file.path]])),
    );
    this.vacated = edited
      .filter(({ file: { path } }) => deleted.has(path) && this.runs(path) && isWithin(query.scope, path))
      .map(({ edit: { before: file } }) => ({
        file,
        // Git sees no move to a file that it does not track.
        movedTo:
          destinations.get(file.path) ??
          untracked.find(({ bytes }) => bytes.length > 0 && bytes.equals(file.bytes))?.path,
      }));
    this.editedLines = new Map([
      ...edited.map(({ file, edit }) => [file.path, editedLinesOf(edit)] as const),
      ...untracked.map(({ path, lines }) => [path, new Set(lines.map((_, index) => index + 1))] as const),
    ]);
  }

  allow(bytes: number): void {
    for (const codebase of [this.codebase, this.formerly, this.present.codebase]) codebase.allow(bytes);
  }

  /** What was removed and what takes other parameters, the most telling first. */
  suspects(): (Removal | Reshaped)[] {
    const { codebase, query } = this;
    const files = this.edited.flatMap(({ file, edit }) => {
      if (!this.runs(edit.before.path)) return [];
      const parsed = codebase.parse(file.path);
      if (!parsed) this.unparsed.add(file.path);
      if (parsed) parsed.removed = missingFrom(codebase, parsed, edit);
      return parsed ? { parsed, edit } : [];
    });
    const besideRemovals = new Set(
      files.flatMap(({ parsed }) => (parsed.removed.length ? folderOf(parsed.file.path) : [])),
    );
    const written = new Set([
      ...files.flatMap(({ parsed, edit }) => touchedIn(parsed, edit)),
      ...query.untracked
        .filter(({ path }) => besideRemovals.has(folderOf(path)))
        .flatMap(({ path }) => codebase.parse(path)?.outline() ?? []),
    ]);
    const writtenByName = groupBy(written, ({ declaration }) => declaration.name);
    const sharesPackage = ({ parsed: { reader, file } }: Entity, old: Entity): boolean =>
      codebase.modulesOf(reader).packageOf !== undefined && folderOf(file.path) === folderOf(pathOf(old));
    // A member may move to a subclass, a mixin or another file of its type, where no lookup would follow it. Anything
    // else may move within its package, and no use changes.
    const mayHaveMoved = (entity: Entity): boolean =>
      (writtenByName.get(entity.declaration.name) ?? []).some((each) =>
        isMember(entity) ? isMember(each) : !isMember(each) && sharesPackage(each, entity),
      );
    const suspects = files
      .filter(({ edit: { before } }) => isWithin(query.scope, before.path))
      .flatMap(({ parsed, edit }) => {
        const goneTypes = new Set(
          parsed.removed
            .filter((each) => !ownerOf(each) || each.declaration.kind === 'type')
            .map(({ declaration }) => declaration.name),
        );
        // The uses of a removed type say all that there is to say of its members.
        const removals = parsed.removed
          .filter((entity) => !mayHaveMoved(entity) && !goneTypes.has(ownerOf(entity) ?? ''))
          .filter(({ declaration }) => !declaration.constructs && !declaration.isOfTrait)
          .map((entity): Removal => ({ entity, parsed, edit }))
          .filter(lostItsLine);
        return [...removals, ...reshapedIn(codebase, parsed, edit)];
      });
    return rankBy(suspects, (each) => -KIND_ORDER.indexOf(targetOf(each).declaration.kind));
  }

  /** It costs a pass over the file, so it is asked only of the suspects that would be searched for. */
  isWorthASearch(suspect: Removal | Reshaped): boolean {
    if (!('entity' in suspect)) return true;
    return !mayStillSupply(suspect) && (!mayBeInherited(this.finder.resolver, suspect) || !!successorOf(suspect));
  }

  runs(path: string): boolean {
    return KINDS_THAT_RUN.includes(this.query.inventory.listedKind(path));
  }

  private usesOf(target: Entity, more: Partial<UseQuery> = {}): SymbolLink[] {
    const isOrphan = (path: string): boolean => {
      const reader = this.codebase.readerOf(path);
      return reader !== undefined && this.codebase.modulesOf(reader).isOrphan?.(path) === true;
    };
    const inFile = (path: string): boolean => this.runs(path) && !isOrphan(path);
    const query = {
      inFile,
      counts: () => true,
      enough: Infinity,
      mostFiles: Infinity,
      mostSites: MOST_SITES_IN_A_FILE,
      ...more,
    };
    // Git's search does not see untracked files.
    const untracked = this.query.untracked
      .filter((file) => inFile(file.path) && occurrencesOf(file, spellingOf(target)).length > 0)
      .flatMap(({ path }) => this.codebase.parse(path) ?? [])
      .filter((parsed) => parsed !== target.parsed && familyOf(parsed.file.path) === familyOf(pathOf(target)))
      .flatMap((parsed) => this.finder.usesIn(parsed, target, query));
    return [...this.finder.usesOf(target, query), ...untracked].filter(isResolved);
  }

  private sourceFirst(links: readonly SymbolLink[]): SymbolLink[] {
    return rankBy(bestFirst(links), ({ site }) => Number(this.query.inventory.listedKind(pathOf(site)) === 'source'));
  }

  private isServedNow({ site }: SymbolLink): boolean {
    const { codebase, resolver } = this.present;
    const same = codebase.read(site.parsed.file)?.siteAt(site.index);
    return !same || isFound(resolver.meaningOf(same));
  }

  private mayImport(path: string): ParsedFile[] {
    const untracked = this.query.untracked.filter((file) => occurrencesOf(file, moduleWordOf(path)).length > 0);
    const files = [...this.finder.candidates.importing(path, (each) => this.runs(each)), ...untracked];
    const { refusals } = this.codebase;
    const parsedFiles = files.flatMap((file) => (this.runs(file.path) && this.codebase.parse(file.path)) || []);
    if (this.codebase.refusals > refusals && !this.codebase.awaitsGrammars)
      this.finder.candidates.incomplete.add(moduleWordOf(path));
    return parsedFiles;
  }

  /** The imports that led to a file and now lead nowhere. One that may now mean a package is not among them. */
  importsOf({ file: { path } }: Vacated): Use[] {
    return this.mayImport(path).flatMap((parsed) =>
      importsIn(parsed, (specifier) => {
        const [was, now] = [this.codebase, this.present.codebase].map((codebase) =>
          codebase.modulesOf(parsed.reader).find(specifier, parsed.file.path),
        );
        return now === 'unknown' && Array.isArray(was) && was.includes(path);
      }),
    );
  }

  /** The names that files which stay have plainly stopped exporting. */
  lostExports(): LostExport[] {
    const exportedBy = (parsed: ParsedFile | undefined, shape = parsed?.exports()): string[] =>
      parsed && shape ? parsed.membersOf(shape).all.map(keyOf) : [];
    return this.edited.flatMap(({ file, edit }) => {
      const isAsked = this.runs(file.path) && isWithin(this.query.scope, file.path) && this.codebase.isParsed(file);
      const now = isAsked && !this.deleted.has(file.path) ? this.codebase.read(file) : undefined;
      if (!now?.reader.listsAllExports?.(now.root, file.path) || now.exports()?.bases.length) return [];
      const kept = new Set(exportedBy(now));
      return unique(exportedBy(this.codebase.read(edit.before))).flatMap((name) =>
        kept.has(name) ? [] : { file, name },
      );
    });
  }

  importsOfExport({ file: { path }, name }: LostExport): Use[] {
    return this.mayImport(path).flatMap((parsed) =>
      loadsIn(parsed, ({ specifier, names }) => {
        if (!names.includes(name) || !isRelative(specifier)) return false;
        const found = this.present.codebase.modulesOf(parsed.reader).find(specifier, parsed.file.path);
        return Array.isArray(found) && found.includes(path);
      }),
    );
  }

  /** The names that files which stay have stopped importing, and that nothing else in them may provide. */
  lostImports(): LostImport[] {
    const { codebase } = this.present;
    return this.edited.flatMap(({ file, edit }) => {
      const isAsked = this.runs(file.path) && isWithin(this.query.scope, file.path) && this.codebase.isParsed(file);
      const now = isAsked && !this.deleted.has(file.path) ? codebase.read(file) : undefined;
      const old = now && this.codebase.read(edit.before);
      return now && old ? lostImportsIn(old, now, edit, codebase.modulesOf(now.reader)) : [];
    });
  }

  ownUsesOf(lost: LostImport): Site[] {
    return unboundUses(this.present.resolver, lost);
  }

  /** Its name, and the word of its module if it `wasPassedOn`, must have been searched for. */
  usesOfImport(lost: LostImport): Use[] {
    const { name, parsed } = lost;
    const { path } = parsed.file;
    const { candidates } = this.finder;
    const fits = (other: string): boolean => other !== path && this.runs(other) && candidates.holds(other, name);
    const importers = wasPassedOn(lost) ? candidates.importing(path, fits) : [];
    const sites = [
      ...this.ownUsesOf(lost),
      ...importers.flatMap((file) => usesThroughModule(this.present, file, lost)),
    ];
    // To write a name may create it.
    if (sites.length === 0 || sites.some(({ role }) => role === 'write')) return [];
    const { globals } = parsed.reader;
    const provides = (file: SourceFile): boolean =>
      globals?.mayProvide?.(occurrencesOf(file, name), file.text()) === true;
    const mayBeGlobal =
      (globals?.mayBeTypesOfPackages && this.query.editsDependencies && sites.every(({ role }) => role === 'type')) ||
      globals?.mayHave(name, parsed.root, path, this.present.codebase.project()) ||
      [parsed.file, ...this.query.untracked, ...candidates.naming(name, path)].some(provides);
    return mayBeGlobal ? [] : sites.map(useOf);
  }

  leftBehindBy(removal: Removal): DefinitionBreakage[] {
    const { entity } = removal;
    const successor = successorOf(removal);
    const meansNothing = (site: Site, { is }: Meaning): boolean =>
      is === 'absent' ||
      (is === 'outside' && this.finder.resolver.isUndeclared(site)) ||
      // A base from another package may have a removed method too, but nobody renames an override.
      (is === 'unknown' && successor !== undefined && isMember(entity));
    const links = this.usesOf(entity, {
      wasLeftBehind: (site, meaning) => meansNothing(site, meaning) && this.past.meant(site, entity),
    }).filter((link) => !this.isServedNow(link));
    // In some languages, writing a field creates it.
    const isWritten =
      entity.declaration.kind === 'field' &&
      !entity.parsed.reader.declaresAllFields &&
      links.some(({ site }) => site.role === 'write');
    // A type that is used without an import may now come from a package that the project depends on.
    const mayBeInPackage =
      this.query.editsDependencies &&
      entity.declaration.kind === 'type' &&
      !successor &&
      !links.some(({ site }) => site.role === 'import');
    if (links.length === 0 || isWritten || mayBeInPackage) return [];
    const common = { before: symbolOf(entity), uses: this.sourceFirst(links).map(({ site }) => useOf(site)) };
    return [successor ? { ...common, kind: 'renamed', after: symbolOf(successor) } : { ...common, kind: 'removed' }];
  }

  misfitsOf(reshaped: Reshaped): DefinitionBreakage[] {
    const misfits = this.sourceFirst(this.usesOf(reshaped.after)).flatMap((link) => {
      const misfit = misfitAt(link, reshaped, this.editedLines.get(pathOf(link.site)));
      return misfit ? { misfit, use: useOf(link.site) } : [];
    });
    const [before, after] = [symbolOf(reshaped.before), symbolOf(reshaped.after)];
    return [...groupBy(misfits, ({ misfit }) => JSON.stringify(misfit)).values()].flatMap((alike) =>
      alike.slice(0, 1).map(
        ({ misfit }): DefinitionBreakage => ({
          kind: 'parameters',
          before,
          after,
          misfit,
          uses: alike.map(({ use }) => use),
        }),
      ),
    );
  }
}

export const targetOf = (suspect: Removal | Reshaped): Entity => ('entity' in suspect ? suspect.entity : suspect.after);
