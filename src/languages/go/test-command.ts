import { folderOf } from '../../platform/paths.js';
import { commandLine, fewTargets, type TestCommand } from '../project.js';

export const testCommand: TestCommand = (place, tests) => {
  if (!place.has('go.mod')) return undefined;
  const packages = fewTargets(tests.map(folderOf)).map((folder) => (folder === '.' ? '.' : `./${folder}`));
  return commandLine('go', 'test', ...(packages.length > 0 ? packages : ['./...']));
};
