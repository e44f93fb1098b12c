import { memoize, rankBy, unique } from '../../platform/collections.js';
import { ancestorsOf, baseName, folderOf, inFolder } from '../../platform/paths.js';
import type { Modules, Project } from '../symbols/reader.js';

/** Stands for the `conftest.py` files above a test. */
export const FIXTURES = '<fixtures>';
const MODULE_ENDINGS = ['/__init__.py', '.py', '/__init__.pyi', '.pyi'];
const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const SOURCE_FOLDERS = ['src', 'lib'];
const LEADING_DOTS = /^\.*/;

export function modulesOf(project: Project): Modules {
  const isPackage = (folder: string): boolean => project.has(inFolder(folder, '__init__.py'));
  const isInstalled = (folder: string): boolean =>
    !isPackage(folder) &&
    (SOURCE_FOLDERS.includes(baseName(folder)) || MANIFESTS.some((name) => project.has(inFolder(folder, name))));

  function fileOf(root: string, parts: readonly string[]): string[] | undefined {
    const stem = parts.reduce(inFolder, root);
    const paths = MODULE_ENDINGS.map((ending) => (stem === '.' ? ending.slice(1) : `${stem}${ending}`));
    const found = paths.find(project.has);
    return found === undefined ? undefined : [found];
  }

  /** The folders that an installation would put on the path, and that have this top-level package or module. */
  const installedRoots = memoize((top: string): string[] =>
    [...project.foldersNamed(top), ...project.filesNamed(`${top}.py`)].map(folderOf).filter(isInstalled),
  );

  function find(specifier: string, importer: string): readonly string[] | 'outside' | 'unknown' {
    const dots = LEADING_DOTS.exec(specifier)?.[0].length ?? 0;
    const parts = specifier.slice(dots).split('.').filter(Boolean);
    const above = ancestorsOf(importer);
    if (specifier === FIXTURES) return above.map((folder) => inFolder(folder, 'conftest.py')).filter(project.has);
    const [top = ''] = parts;
    const installed = rankBy(installedRoots(top), (root) => Number(above.includes(folderOf(root))));
    const roots =
      dots > 0
        ? above.slice(dots - 1, dots)
        : unique([...above.filter((folder) => folder === '.' || !isPackage(folder)), ...installed]);
    for (const root of roots) {
      const found = fileOf(root, parts);
      if (found) return found;
    }
    // A folder of modules is a package even without an `__init__.py`.
    const isFolder = roots.some((root) =>
      project.filesIn(parts.reduce(inFolder, root)).some((path) => path.endsWith('.py')),
    );
    if (isFolder) return [];
    return dots > 0 || roots.some((root) => fileOf(root, [top])) ? 'unknown' : 'outside';
  }

  return { find, inner: (specifier, name) => (specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`) };
}
