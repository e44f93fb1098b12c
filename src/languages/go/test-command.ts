import { folderOf, relativeTo, shellWord } from '../../platform/paths.js';
import type { TestCommand } from '../project.js';

export const testCommand: TestCommand = (place) => {
  if (!place.has('go.mod')) return undefined;
  const folder = relativeTo(place.folder, folderOf(place.source));
  const testedInPlace = place.test !== undefined && folderOf(place.test) === folderOf(place.source);
  return `go test ${testedInPlace ? shellWord(folder === '.' ? '.' : `./${folder}`) : './...'}`;
};
