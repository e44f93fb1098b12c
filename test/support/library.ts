import { Repo, times } from './repo.js';

// A small lending library whose one large file keeps changing in one function.

export const HOT = 'src/loans.ts';
export const HOT_TEST = 'test/loans.test.ts';

const shelf = (index) => `export function reshelve${index}(books: Book[], floor = ${index % 7}): string[] {
  const moved: string[] = [];
  for (const book of books) {
    if (book.shelf !== ${index} || book.floor === floor) continue;
    if (book.weight > ${10 + index}) throw new Error('shelf ${index} cannot hold ' + book.title);
    moved.push(book.title.padEnd(${20 + (index % 13)}, '.'));
  }
  return moved.sort();
}

`;

export function loans(revision, { shelves = 110, top = '', inside = '' } = {}) {
  const rule = (index) => `  if (days > ${10 * (index + 1)}) fine += ${index + 2};\n`;
  return `// Licensed to everyone.\nimport type { Book } from './book';\n${top}\n${times(shelves, shelf)}export function overdueFine(days: number): number {
${inside}  let fine = 0;
${times(revision, rule)}  return fine;
}
`;
}

export const loansTest = (from = '../src/loans') => `import { expect, test } from 'vitest';
import { overdueFine } from ${JSON.stringify(from)};

test('a book returned on time costs nothing', () => {
  expect(overdueFine(0)).toBe(0);
});
`;

/** Five commits. `save` turns each text into what is written, and `files` adds to the first commit. */
export function library({ hot = HOT, save = (text) => text, files = {}, init = [], ...shape } = {}) {
  const repo = Repo.create(undefined, ...init).write({
    'package.json': '{ "scripts": { "test": "vitest run" } }\n',
    'AGENTS.md': save('# Agents\n\nKeep fines in whole cents, and run the tests before you commit.\n'),
    'src/book.ts': 'export interface Book {\n  title: string;\n}\n',
    [HOT_TEST]: save(loansTest(`../${hot.replace(/\.ts$/, '')}`)),
    ...files,
  });
  for (let revision = 1; revision <= 5; revision++) {
    repo.commit(revision === 1 ? 'Add loans' : `Fix fine rule ${revision}`, { [hot]: save(loans(revision, shape)) });
  }
  return repo;
}

export const crowdedLibrary = () =>
  library({
    files: Object.fromEntries(
      Array.from({ length: 24 }, (_, index) => [`src/wing${index}.ts`, loans(1, { shelves: 80 })]),
    ),
  });
