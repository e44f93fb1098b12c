import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recover } from '../src/store/advice-runs.js';
import { answerFor, savedContext } from './support/answer.js';
import { CLI, ok, ROOT, runNode } from './support/cli.js';
import { HOT, library } from './support/library.js';
import { onWindows, scratch } from './support/repo.js';
import { withReport } from './support/report.js';

const STATE = '.git/git-slop/ephemeral/advice';
const pairIn = (folder) => ['advice.json', 'advice.md'].map((name) => readFileSync(join(folder, name), 'utf8'));
const doctor = async (repo, ...args) => JSON.parse(await ok(repo, 'doctor', '--format', 'json', ...args));

async function advised() {
  const repo = library();
  const { context, validate } = await savedContext(repo);
  return { repo, validate: (summary) => validate({ ...answerFor(context), summary }) };
}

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

test('200 kills in the middle of writing lose no run, and latest is whole or recovered', async () => {
  const [state, module] = [scratch(), join(scratch(), 'store.mjs')];
  buildSync({
    entryPoints: [join(ROOT, 'src/store/advice-runs.ts')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile: module,
  });
  const promised = [];
  let interrupted = 0;
  for (const [round, delay] of fc.sample(fc.integer({ min: 0, max: 12 }), 200).entries()) {
    const run = runNode([join(ROOT, 'test/support/endless-writer.mjs'), module, state, `r${round}`]);
    await once(run.child.stdout, 'data');
    await sleep(delay);
    run.child.kill('SIGKILL');
    promised.push(...(await run).stdout.split('\n').slice(1, -1));
    if (readdirSync(state).some((name) => name.startsWith('.'))) interrupted++;
    if (!existsSync(join(state, 'latest'))) recover(state);
    if (promised.length > 0) expect(new Set(pairIn(join(state, 'latest'))).size).toBe(1);
  }
  expect(interrupted).toBeGreaterThan(0);
  const kept = readdirSync(join(state, 'runs'));
  expect(kept).toEqual(expect.arrayContaining(promised));
  for (const name of kept) expect(pairIn(join(state, 'runs', name))).toEqual(Array(2).fill(name.repeat(500)));
});

test('doctor sees an interrupted swap, loose permissions and a stale report; prune recovers', async () => {
  const { repo, validate } = await advised();
  await ok(repo, ...validate('First.'));
  expect(await doctor(repo)).toMatchObject({
    report: { state: 'absent' },
    context: { available: true, model_required: false },
    inference: { status: 'deferred', decision_url: expect.stringMatching(/\/blob\/v\d+\.\d+\.\d+\/docs\//) },
  });
  renameSync(repo.path(`${STATE}/latest`), repo.path(`${STATE}/.slop-advisor-displaced`));
  expect(await ok(repo, 'doctor')).toContain('a write was interrupted');
  await ok(repo, 'prune', '--yes');
  expect(pairIn(repo.path(`${STATE}/latest`))[1]).toContain('First.');
  const report = withReport(repo, { scores: { [HOT]: 70 } });
  expect(await doctor(repo.commit('More'), ...report)).toMatchObject({
    report: { state: 'stale' },
    context: { available: false },
    state: { latest: { state: 'stale' } },
  });
  if (onWindows) return;
  expect(statSync(repo.path(`${STATE}/latest/advice.json`)).mode & 0o777).toBe(0o600);
  chmodSync(repo.path(`${STATE}/runs`), 0o755);
  expect((await doctor(repo)).state.readable_by_others).toHaveLength(1);
});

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
