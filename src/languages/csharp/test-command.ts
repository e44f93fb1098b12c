import { asOperand, commandLine, type TestCommand, testClasses } from '../project.js';

const SOLUTION = /\.slnx?$/;

export const testCommand: TestCommand = (place, tests) => {
  const solution = place.names().find((name) => SOLUTION.test(name));
  if (!solution) return undefined;
  // Under that runner, each test framework has filters of its own.
  if (place.upward().some((each) => each.text('global.json').includes('Microsoft.Testing.Platform')))
    return commandLine('dotnet', 'test', '--solution', asOperand(solution));
  const filter = testClasses(place, tests)
    .map((name) => `FullyQualifiedName~${name}`)
    .join('|');
  return commandLine('dotnet', 'test', asOperand(solution), ...(filter ? ['--filter', filter] : []));
};
