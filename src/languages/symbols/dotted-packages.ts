import { memoize, unique } from '../../platform/collections.js';
import { extensionOf, folderOf } from '../../platform/paths.js';
import type { Modules, Project } from './reader.js';
import { type Expression, memberOf, moduleAt } from './terms.js';

const CAPITAL = /^\p{Lu}/u;
const NAMESPACE_SEPARATOR = /\\/g;

/** Packages whose files lie in a folder of the package's last name, and say in a line of theirs which one they are of. */
export function dottedPackages(project: Project, extensions: readonly string[], packageLine: RegExp): Modules {
  const packageName = memoize(
    (path: string) => packageLine.exec(project.text(path))?.[1]?.replace(NAMESPACE_SEPARATOR, '.') ?? '',
  );
  const codeIn = (folder: string): string[] =>
    project.filesIn(folder).filter((path) => extensions.includes(extensionOf(path)));
  /** The folder of a project's topmost package has a name of its own. */
  const roots = (): readonly string[] => project.foldersNamed('src');
  const filesOf = memoize((name: string): string[] =>
    [...project.foldersNamed(name.split('.').at(-1) ?? ''), ...roots()].flatMap((folder) => {
      const files = codeIn(folder);
      return files[0] !== undefined && packageName(files[0]) === name ? files : [];
    }),
  );
  const inFolder = memoize((folder: string) =>
    memoize((name: string) => unique([...codeIn(folder), ...filesOf(name)])),
  );
  return {
    find: (name) => (filesOf(name).length > 0 ? filesOf(name) : 'outside'),
    packageOf: (path) => inFolder(folderOf(path))(packageName(path)),
  };
}

/** What `a.b.Type.member` means. The package ends before the first capital, or else before `mostParts`. */
export function dottedPath(parts: readonly string[], mostParts: number): Expression {
  const firstType = parts.findIndex((part) => CAPITAL.test(part));
  const length = firstType < 0 ? mostParts : Math.min(firstType, mostParts);
  return parts
    .slice(length)
    .reduce<Expression>((of, name) => memberOf(of, name), moduleAt(parts.slice(0, length).join('.')));
}
