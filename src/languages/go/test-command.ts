import { folderOf } from '../../platform/paths.js';
import { commandLine, fewTargets, type TestCommand } from '../project.js';

export const testCommand: TestCommand = (place, tests, spots = []) => {
  if (!place.has('go.mod')) return undefined;
  // The tests of one package need not even compile another that is edited.
  const hasTests = (folder: string): boolean =>
    place.names(folder === '.' ? undefined : folder).some((name) => name.endsWith('_test.go'));
  const edited = tests.length > 0 ? spots.map(({ path }) => folderOf(path)).filter(hasTests) : [];
  const packages = fewTargets([...tests.map(folderOf), ...edited]).map((folder) =>
    folder === '.' ? '.' : `./${folder}`,
  );
  return commandLine('go', 'test', ...(packages.length > 0 ? packages : ['./...']));
};
