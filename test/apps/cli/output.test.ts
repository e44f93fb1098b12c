import { expect, test } from 'vitest';
import { cli } from '../../support/cli.js';
import { HOT_TEST, library } from '../../support/library.js';

test('--output never overwrites a tracked file', async () => {
  const repo = library();
  expect(await cli(repo, 'advise', '--output', HOT_TEST)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('tracked'),
  });
  expect(repo.git('status', '--porcelain').trim()).toBe('');
});
