import { expect, test } from 'vitest';
import { context, ok } from '../support/cli.js';
import { library } from '../support/library.js';
import { Repo } from '../support/repo.js';

test('names a usual partner only where the signal is strong and the change left it alone', async () => {
  const both = (index) => ({ 'api.go': `package a // ${index}\n`, 'schema.sql': `-- ${index}\n` });
  const repo = Repo.create(both(0));
  for (let index = 1; index < 6; index++)
    repo.commit('Both', { ...both(index), ...(index < 3 && { 'rare.go': `package a // ${index}\n` }) });
  repo.branch().commit('Only one', { 'api.go': 'package a // changed\n' });
  expect((await context(repo, '--changed')).candidates[0].history.partners).toEqual([
    { path: 'schema.sql', together: 6, of: 6 },
  ]);
  expect(await ok(repo, 'advise', '--changed')).toContain('`schema.sql`: 6 of 6 commits to `api.go`');
  expect(await ok(repo.write({ 'schema.sql': '-- changed\n' }), 'advise', '--changed')).toMatch(
    /^A quiet change[^\n]*\n$/,
  );
});

test('a change of docs alone gets one line', async () => {
  expect(await ok(library().branch().commit('Docs', { 'README.md': 'Hi\n' }), 'advise', '--changed')).toMatch(
    /^This change touches 1 file and no source code.\n$/,
  );
});
