import type { CodeFile } from '../../languages/code-file.js';
import type { DependencyManifest, ManifestFormat } from '../../languages/idioms.js';
import { kindOfPath, liesBesideProduct } from '../../languages/kind.js';
import { fromAllLanguages } from '../../languages/registry.js';
import type { LinePiece } from '../../languages/settings/lines.js';
import { entriesOf, SyntaxFault, type Value } from '../../languages/settings/tree.js';
import { loadGrammars } from '../../languages/syntax/parser.js';
import { groupBy, memoize, unique } from '../../platform/collections.js';
import { extensionOf } from '../../platform/paths.js';
import { SourceFile } from '../../repository/source-file.js';
import type { FileChange, Surroundings } from '../file-change.js';
import { readIni } from '../settings/ini.js';
import { readJson } from '../settings/json.js';
import { readToml } from '../settings/toml.js';
import { readXml } from '../settings/xml.js';
import { lineageOf, type Package } from './successors.js';

export interface Dependency extends Package {
  neededBy: 'users' | 'developers';
  file: FileChange;
}

const MANIFESTS = fromAllLanguages(({ idioms }) => idioms?.manifests);
const READERS: Record<Exclude<ManifestFormat, 'lines'>, (text: string, file: CodeFile) => Value | Promise<Value>> = {
  json: readJson,
  toml: readToml,
  xml: readXml,
  ini: readIni,
  blocks: (_, file) => readScript(file),
};
/** No real key is this long, and a long one would be repeated for each of its values. */
const MOST_KEY_LENGTH = 300;
const PIECES_OF_A_DECLARATION = 3;
const MOST_LINES_OF_A_TABLE = 10;
const COMPILED = /^ {0,8}# via\b/m;
const QUOTED_NAME = /(?<=['"])\w[\w.-]*/g;
const SEPARATORS = /[-_.]/g;

/** A build script is read by its language's pack. */
async function readScript(file: CodeFile): Promise<Value> {
  const readers = fromAllLanguages(({ tools }) => tools?.readers);
  const reader = readers.find(({ names }) => names.split(' ').includes(`*.${extensionOf(file.path)}`));
  if (!reader) throw new Error(`no pack reads ${file.path}`);
  await loadGrammars([file.path]);
  return (await reader.load())(file);
}

/** Some registries take all these spellings for one name. */
const canonical = (text: string): string => text.toLowerCase().replace(SEPARATORS, '-');

function manifestOf(path: string): DependencyManifest | undefined {
  const manifest = MANIFESTS.find((each) => each.path.test(path));
  return manifest && !['vendored', 'generated'].includes(kindOfPath(path)) ? manifest : undefined;
}

/** Not a fixture's or an example's, nor a list that a tool compiles, which holds the dependencies of dependencies. */
function speaksForProject(file: CodeFile): boolean {
  return kindOfPath(file.path) !== 'fixture' && !liesBesideProduct(file.path) && !COMPILED.test(file.text());
}

function valuesIn(value: Value, key: string, dot: string): LinePiece[] {
  if (key.length > MOST_KEY_LENGTH) return [];
  if (value.kind === 'scalar') return [{ text: `${key.slice(1)}=${value.text}`, line: value.line }];
  if (value.kind === 'list') return value.items.flatMap((item) => valuesIn(item, key, dot));
  return entriesOf(value).flatMap((entry) => valuesIn(entry.value, `${key}/${entry.name.replaceAll('.', dot)}`, dot));
}

/** Undefined for a file that does not parse. */
async function piecesIn(file: CodeFile, format: ManifestFormat): Promise<LinePiece[] | undefined> {
  const text = file.text();
  if (format === 'lines') return text.split('\n').map((line, index) => ({ text: line.trimEnd(), line: index + 1 }));
  try {
    return valuesIn(await READERS[format](text, file), '', format === 'toml' || format === 'ini' ? '/' : '.');
  } catch (error) {
    if (error instanceof SyntaxFault) return undefined;
    throw error;
  }
}

function namesIn(pieces: readonly LinePiece[], patterns: readonly (RegExp | undefined)[]): Package[] {
  return pieces.flatMap(({ text, line }, index) =>
    patterns.flatMap((pattern) => {
      const name = pattern?.exec(text)?.groups?.name;
      if (!name) return [];
      const declaration = pieces
        .slice(index, index + PIECES_OF_A_DECLARATION)
        .map((piece) => piece.text)
        .join('\n');
      return { name, line, declaration };
    }),
  );
}

/** In a table of its own, a package's version stands below its name. */
function lineThatNames({ name, line }: Package, lines: readonly string[]): number {
  const start = Math.max(0, line - MOST_LINES_OF_A_TABLE);
  const index = lines.slice(start, line).findLastIndex((text) => text.includes(name));
  return index < 0 ? line : start + index + 1;
}

function dependenciesOf(
  file: FileChange,
  pieces: readonly LinePiece[],
  { dependencies, development }: DependencyManifest,
): Dependency[] {
  const isForDevelopers = development?.path?.test(file.path) || development?.text?.test(file.after?.text() ?? '');
  return namesIn(pieces, dependencies).map((each) => ({
    ...each,
    line: lineThatNames(each, file.after?.lines ?? []),
    file,
    neededBy: isForDevelopers || development?.declaration?.test(each.declaration) ? 'developers' : 'users',
  }));
}

function withoutSuccessors(now: readonly Dependency[], old: readonly Package[]): Dependency[] {
  const kept = new Set(now.map(({ name }) => name));
  const vacated = new Set(old.filter(({ name }) => !kept.has(name)).map(lineageOf));
  return now.filter((each) => !vacated.has(lineageOf(each)));
}

/** A catalog only offers a package. The scripts that take it from there say who needs it. */
function asUsed(dependency: Dependency, linesIn: (scripts: RegExp) => string[]): Dependency {
  const catalog = manifestOf(dependency.file.path)?.catalog;
  const alias = catalog?.alias.exec(dependency.declaration)?.groups?.name;
  if (!catalog || !alias) return dependency;
  const wanted = canonical(alias);
  const uses = linesIn(catalog.scripts).filter((line) =>
    [...line.matchAll(catalog.reference)].some(({ groups }) => canonical(groups?.name ?? '') === wanted),
  );
  const isForDevelopers = uses.length > 0 && uses.every((line) => catalog.development.test(line));
  return isForDevelopers ? { ...dependency, neededBy: 'developers' } : dependency;
}

/** The packages that a changed manifest names, that none did before, and that the repository does not hold itself. */
export async function addedDependencies(
  files: readonly FileChange[],
  { paths, textOf }: Surroundings,
): Promise<Dependency[]> {
  const known = new Set<string>();
  const learn = (pieces: readonly LinePiece[] | undefined, patterns: readonly (RegExp | undefined)[]): void => {
    for (const { name } of namesIn(pieces ?? [], patterns)) known.add(canonical(name));
  };
  const declared: Dependency[][] = [];
  for (const file of files) {
    const manifest = manifestOf(file.path) ?? manifestOf(file.oldPath);
    if (!manifest) continue;
    const { format, dependencies, own, indirect } = manifest;
    const old = file.before ? await piecesIn(file.before, format) : [];
    const now = file.after && (await piecesIn(file.after, format));
    learn(old, [...dependencies, own, indirect]);
    learn(now, [own]);
    // A manifest that is a program may have named it in a way that is not read.
    if (format === 'lines') for (const word of file.before?.text().match(QUOTED_NAME) ?? []) known.add(canonical(word));
    if (old && now && file.after && speaksForProject(file.after))
      declared.push(withoutSuccessors(dependenciesOf(file, now, manifest), namesIn(old, dependencies)));
  }
  const unknown = (): Dependency[] =>
    [...groupBy(declared.flat(), ({ name }) => canonical(name))].flatMap(([name, places]) =>
      known.has(name) ? [] : (places.find(({ neededBy }) => neededBy === 'users') ?? places.slice(0, 1)),
    );
  if (unknown().length === 0) return [];
  const changed = new Set(files.map(({ path }) => path));
  for (const path of paths) {
    const manifest = manifestOf(path);
    if (manifest && !changed.has(path) && kindOfPath(path) !== 'fixture')
      learn(await piecesIn(new SourceFile(path, Buffer.from(textOf(path) ?? '')), manifest.format), [
        ...manifest.dependencies,
        manifest.own,
        manifest.indirect,
      ]);
  }
  const written = new Map(files.map(({ path, after }) => [path, after]));
  const linesIn = memoize((scripts: RegExp) =>
    unique([...changed, ...paths])
      .filter((path) => scripts.test(path))
      .flatMap((path) => ((changed.has(path) ? written.get(path)?.text() : textOf(path)) ?? '').split('\n')),
  );
  return unknown().map((each) => asUsed(each, linesIn));
}
