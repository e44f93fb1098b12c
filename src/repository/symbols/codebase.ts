import type { Kind } from '../../languages/kind.js';
import type { Language } from '../../languages/language.js';
import { embeddingOf, familyOf, grammarOf, LANGUAGES, languageOf } from '../../languages/registry.js';
import type { Modules, SymbolReader } from '../../languages/symbols/reader.js';
import { loadGrammars } from '../../languages/syntax/parser.js';
import { lazy, memoize, rankBy, unique } from '../../platform/collections.js';
import { baseName } from '../../platform/paths.js';
import type { Inventory } from '../inventory.js';
import type { SourceFile } from '../source-file.js';
import { type Entity, ParsedFile } from './parsed-file.js';
import { projectOf } from './project.js';
import { type Occurrence, occurrencesOf } from './words.js';

/** Of one package, the files whose lines are looked at for a declaration. */
export const MOST_PACKAGE_FILES = 300;
const UNREAD_KINDS: readonly Kind[] = ['generated', 'vendored', 'snapshot'];

/** What must be loaded before a file is parsed. */
const formatOf = (path: string): unknown => grammarOf(path) ?? embeddingOf(path);

/** The files of one repository as symbols are read from them: each is parsed when first needed, within an allowance. */
export class Codebase {
  /** How often a file was not parsed for want of allowance or of its grammar. An answer that met this is in doubt. */
  refusals = 0;
  private bytesLeft = 0;
  private readers = new Map<Language, SymbolReader>();
  private formats = new Set<unknown>();
  private wanted = new Set<string>();
  private readonly parsedFiles = new Map<SourceFile, ParsedFile | undefined>();
  private readonly given: ReadonlyMap<string, SourceFile>;

  /** `given` files are read whatever the inventory says of them, and `deleted` ones are not there even if git still lists them. */
  constructor(
    readonly inventory: Inventory,
    given: readonly SourceFile[] = [],
    private readonly deleted: ReadonlySet<string> = new Set(),
    /** Whether the target of a mock counts as a use. It needs its definition, but does not run it. */
    private readonly readsStrings = false,
  ) {
    this.given = new Map(given.map((file) => [file.path, file]));
  }

  /** The same repository with other files given. What either prepares, both have. */
  withFiles(given: readonly SourceFile[], deleted?: ReadonlySet<string>): Codebase {
    const other = new Codebase(this.inventory, given, deleted, this.readsStrings);
    [other.readers, other.formats, other.wanted] = [this.readers, this.formats, this.wanted];
    return other;
  }

  /** Loads the readers and grammars of these files. */
  async prepare(paths: readonly string[]): Promise<void> {
    const readable = paths.filter((path) => languageOf(path)?.symbols && formatOf(path));
    const [languages, families] = [readable.map(languageOf), new Set<unknown>(readable.map(familyOf))];
    for (const language of unique([...languages, ...LANGUAGES.filter(({ family }) => families.has(family))]))
      if (language?.symbols) this.readers.set(language, await language.symbols());
    await loadGrammars(readable);
    for (const path of readable) this.formats.add(formatOf(path));
  }

  /** Runs a lookup, and again if it led to a file of a grammar that was not loaded. Lookups cannot wait for one. */
  async withGrammars<T>(lookUp: () => T): Promise<T> {
    const result = lookUp();
    if (this.wanted.size === 0) return result;
    const paths = [...this.wanted];
    this.wanted.clear();
    await this.prepare(paths);
    return this.withGrammars(lookUp);
  }

  /** The lookup in progress will be made again, with grammars that it lacks. */
  get awaitsGrammars(): boolean {
    return this.wanted.size > 0;
  }

  /** Sets how much more may be parsed. The file that uses it up is still parsed whole. */
  allow(bytes: number): void {
    this.bytesLeft = bytes;
  }

  readerOf(path: string): SymbolReader | undefined {
    const language = languageOf(path);
    return language && formatOf(path) ? this.readers.get(language) : undefined;
  }

  isReadable(path: string): boolean {
    return this.given.has(path) || !UNREAD_KINDS.includes(this.inventory.listedKind(path));
  }

  readonly open = memoize((path: string): SourceFile | undefined => {
    if (this.given.has(path)) return this.given.get(path);
    if (!this.isReadable(path)) return undefined;
    const file = this.inventory.openToShow(path);
    return typeof file === 'string' ? undefined : file;
  });

  readonly project = lazy(() => {
    const paths = new Set([...this.inventory.paths, ...this.given.keys()]);
    for (const path of this.deleted) paths.delete(path);
    return projectOf(paths, this.open);
  });

  readonly modulesOf = memoize((reader: SymbolReader): Modules => reader.modulesOf(this.project()));

  /** Whatever the allowance. Its grammar must have been prepared. */
  read(file: SourceFile): ParsedFile | undefined {
    if (!this.parsedFiles.has(file)) {
      const reader = this.readerOf(file.path);
      const root = reader && file.syntax();
      this.parsedFiles.set(file, root && new ParsedFile(file, reader, root, this.readsStrings));
    }
    return this.parsedFiles.get(file);
  }

  isParsed(file: SourceFile): boolean {
    return this.parsedFiles.has(file);
  }

  parse(path: string): ParsedFile | undefined {
    const file = this.readerOf(path) && this.open(path);
    if (!file || this.isParsed(file)) return file && this.read(file);
    if (!this.given.has(path) && this.inventory.kind(path) === 'generated') return undefined;
    if (this.bytesLeft > 0 && this.formats.has(formatOf(path))) {
      this.bytesLeft -= file.bytes.length;
      return this.read(file);
    }
    if (this.bytesLeft > 0) this.wanted.add(path);
    this.refusals++;
    return undefined;
  }

  readonly removedAmong = memoize((paths: readonly string[]): readonly Entity[] =>
    paths.flatMap((path) => this.given.get(path) ?? []).flatMap((file) => this.parsedFiles.get(file)?.removed ?? []),
  );

  private readonly linesAmong = memoize((paths: readonly string[]) =>
    memoize((name: string) =>
      paths
        .slice(0, MOST_PACKAGE_FILES)
        .map((path) => ({ path, lines: this.declaringLines(path, name) }))
        .filter(({ lines }) => lines.length > 0),
    ),
  );

  /** The files of a package that seem to declare a name, or a method of `owner`. The others are read only if need be. */
  *declaringAmong(paths: readonly string[], name: string, owner?: string): Iterable<string> {
    yield* paths.filter((path) => baseName(path).startsWith(`${name}.`) && this.declaringLines(path, name).length > 0);
    const likely = this.linesAmong(paths)(name).filter(
      ({ lines }) => !owner || lines.some(({ before }) => before.includes(owner)),
    );
    // A line that starts with a keyword is surer than an indented one, which may be a statement.
    for (const { path } of rankBy(likely, ({ lines }) => Number(lines.some(({ before }) => before.trim() !== ''))))
      yield path;
  }

  /** The places that look like a declaration of a name, without parsing. */
  declaringLines(path: string, name: string): Occurrence[] {
    const [reader, file] = [this.readerOf(path), this.open(path)];
    if (!reader || !file) return [];
    return occurrencesOf(file, name).filter(({ before, after }) => reader.mayDeclare(before, after));
  }
}
