import { unique } from '../../platform/collections.js';
import { folderOf, inFolder } from '../../platform/paths.js';
import { commandLine, fewTargets, type TestCommand } from '../project.js';

/** Benchmarks run only on request. */
const RUNS_BY_DEFAULT = /^func (Test|Example|Fuzz)/m;

export const testCommand: TestCommand = (place, tests, spots = []) => {
  if (!place.has('go.mod')) return undefined;
  const hasTests = (folder: string): boolean =>
    place
      .names(folder === '.' ? undefined : folder)
      .some((name) => name.endsWith('_test.go') && RUNS_BY_DEFAULT.test(place.text(inFolder(folder, name))));
  const tested = unique(tests.map(folderOf)).filter(hasTests);
  // The tests of one package need not even compile another that is edited.
  const edited = tested.length > 0 ? unique(spots.map(({ path }) => folderOf(path))).filter(hasTests) : [];
  const packages = fewTargets([...tested, ...edited]).map((folder) => (folder === '.' ? '.' : `./${folder}`));
  return commandLine('go', 'test', ...(packages.length > 0 ? packages : ['./...']));
};
