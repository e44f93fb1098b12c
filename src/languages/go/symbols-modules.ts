import { lazy, memoize, rankBy } from '../../platform/collections.js';
import { folderOf, inFolder, isWithin } from '../../platform/paths.js';
import type { Modules, Project } from '../symbols/reader.js';

const MODULE_LINE = /^module[ \t]+"?([^\s"]+)/m;
const PACKAGE_LINE = /^package[ \t]+(\w+)/m;
const BUILD_LINE = /^\/\/go:build (.*)/m;
const BRACKETS = /[()\s]/g;
const USUAL_TAG = /^(linux|unix|amd64|cgo|gc|go1\.\d+)$/;
const OTHER_PLATFORM = /_(windows|darwin|freebsd|openbsd|netbsd|plan9|solaris|aix|js|wasm|wasip1|arm|arm64|386)\.go$/;

const isTest = (path: string): boolean => path.endsWith('_test.go');
const holds = (tag: string): boolean => (tag.startsWith('!') ? !USUAL_TAG.test(tag.slice(1)) : USUAL_TAG.test(tag));

export function modulesOf(project: Project): Modules {
  const modules = lazy(() => {
    const all = project.filesNamed('go.mod').flatMap((path) => {
      const name = MODULE_LINE.exec(project.text(path))?.[1];
      return name ? { name, folder: folderOf(path) } : [];
    });
    return rankBy(all, ({ name }) => name.length);
  });

  const packageName = memoize((path: string) => PACKAGE_LINE.exec(project.text(path))?.[1]);

  /** Files for different builds declare the same names. We take those of a plain build for Linux. */
  function isUsuallyBuilt(path: string): boolean {
    const condition = BUILD_LINE.exec(project.text(path))?.[1]?.replace(BRACKETS, '');
    const isMet = condition?.split('||').some((all) => all.split('&&').every(holds)) ?? true;
    return isMet && !OTHER_PLATFORM.test(path);
  }

  const goFiles = (folder: string): string[] => project.filesIn(folder).filter((path) => path.endsWith('.go'));
  const sourcesIn = memoize((folder: string) =>
    rankBy(
      goFiles(folder).filter((path) => !isTest(path)),
      (path) => Number(isUsuallyBuilt(path)),
    ),
  );

  /** A folder has a package, and may have a second one of tests, which must import the first. */
  const testedPackage = memoize((folder: string) =>
    memoize((name: string | undefined) =>
      [...sourcesIn(folder), ...goFiles(folder).filter(isTest)].filter((path) => packageName(path) === name),
    ),
  );

  function find(specifier: string, importer: string): readonly string[] | 'outside' {
    const fitting = modules().filter(({ name }) => isWithin(name, specifier));
    const alike = fitting.filter(({ name }) => name === fitting[0]?.name);
    const module = alike.find(({ folder }) => isWithin(folder, importer)) ?? alike[0];
    if (!module) return 'outside';
    const rest = specifier.slice(module.name.length + 1);
    const paths = sourcesIn(rest ? inFolder(module.folder, rest) : module.folder);
    return paths.length > 0 ? paths : 'outside';
  }

  return {
    find,
    packageOf: (path) => (isTest(path) ? testedPackage(folderOf(path))(packageName(path)) : sourcesIn(folderOf(path))),
  };
}
