import { expect, test } from 'vitest';
import { scopes } from '../support/cli.js';
import { expectHotFunction } from '../support/hot-function.js';
import { HOT, library, loans } from '../support/library.js';
import { times } from '../support/repo.js';

test('larger files that nobody refactors do not crowd out the code', async () => {
  const bulk = loans(1, { shelves: 200 });
  const names = [
    'CHANGELOG.md',
    'package-lock.json',
    'data/rows.csv',
    'icon.svg',
    'locales/de.json',
    'vendor/a.js',
    'a.min.js',
    'api.pb.go',
    'test/fixtures/a.ts',
    'test/huge.test.ts',
  ];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, bulk])),
    'public/app.js': bulk.replaceAll('\n', ' '),
    'src/client.ts': `/* @generated */\n${bulk}`,
  };
  const many = Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`src/tiny${index}.ts`, times(5, () => 'export {};\n')]),
  );
  expect(scopes(await expectHotFunction(library({ files: { ...files, ...many } })))).toEqual([HOT]);
});
