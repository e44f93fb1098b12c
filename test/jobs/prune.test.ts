import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ok } from '../support/cli.js';
import { advised, doctor, pairIn, STATE } from '../support/state.js';

test('prune previews by default, keeps latest, covers the cache, and touches only what we wrote', async () => {
  const { repo, validate } = await advised();
  for (const summary of ['One.', 'Two.', 'Three.']) await ok(repo, ...validate(summary));
  for (const top of [1, 2]) await ok(repo, 'advise', '--top', top);
  const foreign = ['runs/0-theirs/advice.json', 'runs/0-theirs/advice.md', `context-cache/${'0'.repeat(64)}.json`].map(
    (name) => `${STATE}/${name}`,
  );
  repo.write(Object.fromEntries(foreign.map((path) => [path, '{"schema_version":1}'])));
  expect(await ok(repo, 'prune', '--keep', '1')).toContain('Would remove 3 items');
  expect((await doctor(repo)).state).toMatchObject({ runs: 3, cached_contexts: 2 });
  await ok(repo, 'prune', '--keep', '1', '--yes');
  expect(pairIn(repo.path(`${STATE}/runs/${readdirSync(repo.path(`${STATE}/runs`)).at(-1)}`))[1]).toContain('Three.');
  await ok(repo, 'prune', '--max-bytes', '0', '--yes');
  expect((await doctor(repo)).state).toMatchObject({ runs: 0, cached_contexts: 0, latest: { state: 'for_head' } });
  expect(foreign.every((path) => existsSync(repo.path(path)))).toBe(true);
});
