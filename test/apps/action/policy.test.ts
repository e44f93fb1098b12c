import { expect, test } from 'vitest';
import { action, pullRequest } from '../../support/action.js';
import { HOT } from '../../support/library.js';
import { ownRules, withPack } from '../../support/pack.js';
import { swap } from '../../support/repo.js';

test('a pull request cannot drop its own rules, whatever is selected, and the attempt is reported', async () => {
  const files = { '.slop/policies.yaml': null, '.slop/policy-lock.json': null, [HOT]: swap('fine += 4', 'fine += 5') };
  const { checkout, event } = pullRequest(await withPack(), files);
  const run = await action(checkout, {}, { event });
  expect(ownRules(run.json('context-path'))).toEqual(['com.team.cents']);
  expect(run.summary).toMatch(/Policy files changed.*\.slop\/policies.yaml/);
  expect(ownRules((await action(checkout, { top: 1 }, { event })).json('context-path'))).toEqual(['com.team.cents']);
});
