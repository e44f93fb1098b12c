import { join } from 'node:path';
import { expect, test } from 'vitest';
import { action } from '../../support/action.js';
import { calc } from '../../support/calc.js';
import { scratch } from '../../support/repo.js';

test("git's form of the token and the signing key are masked first, even where an input is bad", async () => {
  const { stdout, status } = await action(calc(), { top: 'five', token: 'abc', 'signing-key': 'one\ntwo' });
  expect(status).toBe(2);
  expect(stdout.split(/\r?\n/).slice(0, 2)).toEqual([
    `::add-mask::${btoa('x-access-token:abc')}`,
    '::add-mask::one%0Atwo',
  ]);
});

test("without the runner's files a run passes, and prints no outputs", async () => {
  const run = await action(calc(), {}, { env: { GITHUB_OUTPUT: undefined, GITHUB_STEP_SUMMARY: undefined } });
  expect(run).toMatchObject({ status: 0, summary: '' });
  expect(run.stdout).not.toContain('set-output');
});

test('an outputs file that cannot be written is an error of the machine', async () => {
  const run = await action(calc(), {}, { env: { GITHUB_OUTPUT: join(scratch(), 'absent/output') } });
  expect(run).toMatchObject({ status: 3, stdout: expect.stringContaining('::error::io_failed') });
});

test('debug logging shows the causes of an error, also of one that does not fail the step', async () => {
  const inputs = { actions: 'absent.jsonl' };
  expect((await action(calc(), inputs)).stdout).not.toContain('::debug::');
  const run = await action(calc(), inputs, { env: { RUNNER_DEBUG: '1' } });
  expect(run.status).toBe(0);
  expect(run.stdout).toMatch(/^::debug::.*Cannot read.*%0ACaused by: Error: ENOENT/m);
});
