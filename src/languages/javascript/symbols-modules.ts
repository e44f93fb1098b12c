import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { lazy, memoize, rankBy } from '../../platform/collections.js';
import { ancestorsOf, folderOf, inFolder } from '../../platform/paths.js';
import type { Modules, Project } from '../symbols/reader.js';

const EXTENSIONS = ['ts', 'tsx', 'd.ts', 'js', 'jsx', 'mts', 'mjs', 'cts', 'cjs', 'd.mts', 'vue', 'svelte', 'json'];
/** An import names the file that the compiler will write. */
const WRITTEN_EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const BUILD_FOLDER = /^(\.\/)?(dist|build|lib|out|esm|cjs)\/((esm|cjs|es|types|src)\/)?/;
const RELATIVE = /^\.\.?(\/|$)/;
/** Bundlers' settings give these a meaning, and they are code, which we do not run. */
const SOURCE_ALIAS = /^[@~]\//;
const LOCAL_VERSION = /^(workspace|link|file|portal):|^\*$/;
const ENTRY_FIELDS = ['source', 'types', 'typings', 'module', 'main'];
const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies'];
const WORKSPACE_FILES = ['pnpm-workspace.yaml', 'lerna.json', 'rush.json'];
const MOST_EXTENDS = 8;
const MOST_CONDITION_DEPTH = 6;

type Json = Readonly<Record<string, unknown>>;

const objectOf = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});

/** A manifest has no comments, so the built-in parser serves, which is many times faster. A broken one says nothing. */
function manifestOf(text: string): Json {
  try {
    return objectOf(JSON.parse(text || '{}'));
  } catch {
    return {};
  }
}

function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  return depth < MOST_CONDITION_DEPTH
    ? Object.values(objectOf(value)).flatMap((each) => stringsIn(each, depth + 1))
    : [];
}

/** The targets of a key in a table such as `paths` or `exports`, whose keys may have one `*`. The longest prefix is first. */
function mapped(table: unknown, key: string): string[] {
  const entries = rankBy(Object.entries(objectOf(table)), ([pattern]) => `${pattern}*`.indexOf('*'));
  return entries.flatMap(([pattern, targets]) => {
    const [prefix = '', suffix] = pattern.split('*');
    if (suffix === undefined) return pattern === key ? stringsIn(targets) : [];
    if (!key.startsWith(prefix) || !key.endsWith(suffix)) return [];
    const middle = key.slice(prefix.length, key.length - suffix.length);
    return stringsIn(targets).map((target) => target.split('*').join(middle));
  });
}

export function modulesOf(project: Project): Modules {
  const jsonAt = memoize((path: string): Json => objectOf(parse(project.text(path))));
  const manifestIn = memoize((folder: string): Json => manifestOf(project.text(inFolder(folder, 'package.json'))));

  function fileAt(folder: string, target: string): string | undefined {
    const path = posix.join(folder, target, '.');
    const stems = [path, path.replace(WRITTEN_EXTENSION, ''), inFolder(path, 'index')];
    return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => `${stem}.${extension}`))].find(project.has);
  }

  function firstFile(folder: string, targets: readonly string[]): string | undefined {
    return targets.map((target) => fileAt(folder, target)).find(Boolean);
  }

  /** A package's manifest points to what is built, and the repository has the source. */
  function sourceOf(folder: string, targets: readonly string[]): string | undefined {
    return firstFile(folder, [...targets.map((target) => target.replace(BUILD_FOLDER, 'src/')), ...targets]);
  }

  function inPackage(folder: string, subpath: string): string | undefined {
    const manifest = manifestIn(folder);
    const hasSubpaths = Object.keys(objectOf(manifest.exports)).some((key) => key.startsWith('.'));
    const exported = mapped(hasSubpaths ? manifest.exports : { '.': manifest.exports }, subpath);
    const entries = subpath === '.' ? ENTRY_FIELDS.flatMap((name) => stringsIn(manifest[name])) : [];
    return sourceOf(folder, [...exported, ...entries, `src/${subpath}`, `${subpath}/index`, subpath]);
  }

  /** A configuration file, then those that it extends. */
  const configsFrom = memoize((first: string): string[] => {
    const chain = [first];
    for (const path of chain) {
      const config = jsonAt(path);
      const others = [...stringsIn(config.extends), ...stringsIn(config.references)].filter((each) =>
        RELATIVE.test(each),
      );
      const paths = others.map((each) => posix.join(folderOf(path), each));
      const found = paths.flatMap((each) => [each, `${each}.json`].find(project.has) ?? []);
      chain.push(...found.slice(0, MOST_EXTENDS - chain.length));
    }
    return chain;
  });

  function byConfig(specifier: string, importer: string): string | undefined {
    const nearest = ancestorsOf(importer)
      .flatMap((folder) => [inFolder(folder, 'tsconfig.json'), inFolder(folder, 'jsconfig.json')])
      .find(project.has);
    const configs = nearest ? configsFrom(nearest) : [];
    const optionOf = (path: string | undefined, name: string): unknown =>
      path && objectOf(jsonAt(path).compilerOptions)[name];
    const [withBase, withPaths] = ['baseUrl', 'paths'].map((name) => configs.find((path) => optionOf(path, name)));
    const base = withBase && posix.join(folderOf(withBase), String(optionOf(withBase, 'baseUrl')));
    const byPaths =
      withPaths && firstFile(base ?? folderOf(withPaths), mapped(optionOf(withPaths, 'paths'), specifier));
    return byPaths ?? (base && fileAt(base, specifier));
  }

  const hasWorkspaces = (folder: string): boolean =>
    manifestIn(folder).workspaces !== undefined || WORKSPACE_FILES.some((name) => project.has(inFolder(folder, name)));

  const manifests = lazy(() => rankBy(project.filesNamed('package.json'), (path) => -path.split('/').length));
  const folderOfPackage = memoize((name: string): string | undefined => {
    // A monorepo has hundreds of manifests, and a package's folder mostly has a part of its name.
    const likely = manifests().filter((path) => {
      const folder = posix.basename(folderOf(path));
      return name.includes(folder) || folder.includes(posix.basename(name)) || path.split('/').length <= 3;
    });
    const path = likely.find((each) => manifestIn(folderOf(each)).name === name);
    return path && folderOf(path);
  });

  function byWorkspace(specifier: string, importer: string): string | undefined {
    const parts = specifier.split('/');
    const name = parts.splice(0, specifier.startsWith('@') ? 2 : 1).join('/');
    const above = ancestorsOf(importer);
    const own = above.find((folder) => manifestIn(folder).name === name);
    const [version] = above.flatMap((folder) =>
      DEPENDENCY_FIELDS.flatMap((key) => stringsIn(objectOf(manifestIn(folder)[key])[name])),
    );
    const isLinked = version !== undefined && (LOCAL_VERSION.test(version) || above.some(hasWorkspaces));
    const folder =
      own ?? (isLinked || (name.startsWith('@') && above.some(hasWorkspaces)) ? folderOfPackage(name) : undefined);
    return folder && inPackage(folder, ['.', ...parts].join('/'));
  }

  function find(written: string, importer: string): readonly string[] | 'outside' | 'unknown' {
    const [specifier = ''] = written.split('?');
    const home = (): string =>
      ancestorsOf(importer).find((folder) => project.has(inFolder(folder, 'package.json'))) ?? '.';
    if (RELATIVE.test(specifier)) {
      const path =
        fileAt(folderOf(importer), specifier) ?? inPackage(posix.join(folderOf(importer), specifier, '.'), '.');
      return path ? [path] : 'unknown';
    }
    const path =
      byConfig(specifier, importer) ??
      (specifier.startsWith('#') ? sourceOf(home(), mapped(manifestIn(home()).imports, specifier)) : undefined) ??
      (SOURCE_ALIAS.test(specifier)
        ? fileAt(home(), specifier.replace(SOURCE_ALIAS, 'src/'))
        : byWorkspace(specifier, importer));
    if (path) return [path];
    return SOURCE_ALIAS.test(specifier) ? 'unknown' : 'outside';
  }

  const found = memoize((importer: string) => memoize((specifier: string) => find(specifier, importer)));
  return { find: (specifier, importer) => found(importer)(specifier) };
}
