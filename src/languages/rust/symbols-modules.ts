import { memoize } from '../../platform/collections.js';
import { ancestorsOf, baseName, folderOf, inFolder } from '../../platform/paths.js';
import type { Modules, Project } from '../symbols/reader.js';

const CRATE_ROOTS = ['lib.rs', 'main.rs'];
const FOLDER_MODULES = ['mod.rs', ...CRATE_ROOTS];

/** Elsewhere, a file may be a target of its own. */
const IN_SOURCES = /(^|\/)src\/(?!bin\/)/;

export function modulesOf(project: Project): Modules {
  const standsForFolder = (path: string): boolean => FOLDER_MODULES.includes(baseName(path));
  const moduleOf = (folder: string): string | undefined =>
    [...FOLDER_MODULES.map((name) => inFolder(folder, name)), `${folder}.rs`].find(project.has);

  function step(path: string, part: string): string | undefined {
    if (part === 'self') return path;
    if (part === 'super') return moduleOf(standsForFolder(path) ? folderOf(folderOf(path)) : folderOf(path));
    if (part === 'crate')
      return ancestorsOf(path)
        .flatMap((folder) => CRATE_ROOTS.map((name) => inFolder(folder, name)))
        .find(project.has);
    return moduleOf(inFolder(standsForFolder(path) ? folderOf(path) : path.slice(0, -'.rs'.length), part));
  }

  /** The library of the workspace that has this name. */
  const crateNamed = memoize((name: string): string | undefined => {
    const lines = [name, name.replaceAll('_', '-')].map((each) => `\nname = "${each}"`);
    const manifests = project
      .filesNamed('Cargo.toml')
      .filter((path) => lines.some((line) => project.text(path).includes(line)));
    return manifests.map((path) => inFolder(folderOf(path), 'src/lib.rs')).find(project.has);
  });

  const isOrphan = memoize((path: string): boolean => {
    const name = standsForFolder(path) ? baseName(folderOf(path)) : baseName(path).slice(0, -'.rs'.length);
    const folder = standsForFolder(path) ? folderOf(folderOf(path)) : folderOf(path);
    if (CRATE_ROOTS.includes(baseName(path)) || !IN_SOURCES.test(path)) return false;
    const parents = [...FOLDER_MODULES.map((each) => inFolder(folder, each)), `${folder}.rs`].filter(project.has);
    const manifests = ancestorsOf(path)
      .map((each) => inFolder(each, 'Cargo.toml'))
      .filter(project.has);
    const mayDeclare = (text: string): boolean =>
      [`mod ${name};`, `mod r#${name};`, baseName(path), 'automod', 'mod $'].some((sign) => text.includes(sign));
    return parents.length > 0 && ![...parents, ...manifests].some((each) => mayDeclare(project.text(each)));
  });

  return {
    isOrphan,
    find(specifier, importer) {
      const [first = '', ...rest] = specifier.split('::');
      const start = step(importer, first) ?? crateNamed(first);
      const path = rest.reduce((at: string | undefined, part) => at && step(at, part), start);
      if (path) return [path];
      return start || first === 'crate' || first === 'super' ? 'unknown' : 'outside';
    },
    inner: (specifier, name) => `${specifier}::${name}`,
  };
}
