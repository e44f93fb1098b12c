import { expect, test } from 'vitest';
import { context, contextText } from '../support/cli.js';
import { crowdedLibrary, HOT, HOT_TEST, library } from '../support/library.js';

const crowded = crowdedLibrary();

test('the same commit gives the same bytes in another clone, whatever git is set to', async () => {
  const clone = crowded.clone();
  for (const setting of [
    'diff.noprefix=true',
    'diff.algorithm=patience',
    'color.ui=always',
    'log.showRoot=false',
    'diff.context=9',
    'log.follow=true',
  ]) {
    clone.git('config', ...setting.split('='));
  }
  expect(await contextText(clone)).toBe(await contextText(crowded));
});

test('a path with two roles appears once, and guidance can be cited', async () => {
  const built = await context(library(), '--path', HOT, '--path', 'AGENTS.md', '--path', HOT_TEST);
  expect(built.repository_excerpts.map(({ path, roles }) => [path, roles])).toEqual([
    [HOT, ['source']],
    ['AGENTS.md', ['source', 'guidance']],
    [HOT_TEST, ['source', 'test']],
  ]);
  expect(built.reference_index.paths).toContain('AGENTS.md');
});
