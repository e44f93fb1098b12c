import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, runNode } from '../../support/cli.js';
import { advised, doctor, pairIn, STATE } from '../../support/state.js';

test('16 writers at once lose no run and leave latest whole', async () => {
  const { repo, validate } = await advised();
  const runs = await Promise.all(
    Array.from({ length: 16 }, (_, index) => runNode([CLI, ...validate(`Writer ${index}.`)], { cwd: repo.dir })),
  );
  expect(runs.map(({ status }) => status)).toEqual(Array(16).fill(0));
  const stored = readdirSync(repo.path(`${STATE}/runs`)).map((name) => pairIn(repo.path(`${STATE}/runs/${name}`)));
  expect(new Set(stored.map(([json]) => JSON.parse(json).evaluation.summary)).size).toBe(16);
  expect(stored).toContainEqual(pairIn(repo.path(`${STATE}/latest`)));
  expect((await doctor(repo)).state).toMatchObject({
    runs: 16,
    latest: { state: 'for_head' },
    readable_by_others: [],
    recovery: [],
  });
});
