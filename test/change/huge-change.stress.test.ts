import { expect, test } from 'vitest';
import { context, scopes } from '../support/cli.js';
import { HOT, library } from '../support/library.js';
import { swap } from '../support/repo.js';

const raiseFine = { [HOT]: swap('fine += 4;', 'fine += 40;') };

test('3,000 changed files give a bounded context that starts with the hotspot', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 3000 }, (_, index) => [`gen/m${index}.py`, `value = ${index}\n`]),
  );
  const repo = library()
    .branch()
    .commit('Many', { ...files, ...raiseFine });
  const built = await context(repo, '--changed');
  expect(scopes(built)[0]).toBe(HOT);
  expect(built.change).toMatchObject({ files: 3001, source_files: 3001 });
  expect(built.limits.truncation.omissions).toEqual([{ path: 'gen/m999.py', reason: 'context_file_limit' }]);
  expect(built.repository_excerpts.filter(({ added }) => added)).toHaveLength(3000);
});
