import { shellWord } from '../../platform/paths.js';
import type { TestCommand } from '../project.js';

const SOLUTION = /\.slnx?$/;

export const testCommand: TestCommand = (place) => {
  const solution = place.names().find((name) => SOLUTION.test(name));
  return solution && `dotnet test ${shellWord(solution)}`;
};
