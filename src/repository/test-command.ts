import type { Place, TestCommand } from '../languages/project.js';
import { familyOf, LANGUAGES, languageOf } from '../languages/registry.js';
import { ancestorsOf, baseName, folderOf, inFolder, shellWord } from '../platform/paths.js';
import type { Inventory } from './inventory.js';

const TEST_TARGET = /^(test|check)\s*:(?!=)/m;

const make: TestCommand = (place) => {
  const target = TEST_TARGET.exec(place.text('Makefile'))?.[1];
  return target && `make ${target}`;
};

/** A command that the repository's own files define, run from its root. Undefined where there is none. */
export function testCommand(inventory: Inventory, source: string, test: string | undefined): string | undefined {
  const { worktree } = inventory;
  const places: Place[] = ancestorsOf(source).map((folder, index) => ({
    folder,
    source,
    test,
    has: (name) => worktree.entries.has(inFolder(folder, name)),
    text: (name) => worktree.text(inFolder(folder, name)) ?? '',
    upward: () => places.slice(index),
    names: () => inventory.paths.filter((path) => folderOf(path) === folder).map(baseName),
  }));
  const own = languageOf(source);
  const relatives = LANGUAGES.filter((each) => each === own || each.family === familyOf(source));
  for (const recipe of [...relatives.map((language) => language.testCommand), make]) {
    for (const place of places) {
      const command = recipe?.(place);
      if (command)
        return place.folder === '.' ? command : `cd ${shellWord(place.folder.replace(/^-/, './-'))} && ${command}`;
    }
  }
  return undefined;
}
