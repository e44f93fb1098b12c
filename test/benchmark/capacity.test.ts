import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assessCapacity } from '../../src/benchmark/capacity.js';
import { RELEASE_GATE } from '../../src/benchmark/release-gate.js';
import { CLI, cli, failure, ok, runNode } from '../support/cli.js';
import { library } from '../support/library.js';
import { asArguments, GIB, MODEL_FLAGS, memory, modelServer, runtimeFlags } from '../support/model-server.js';
import { onWindows, Repo } from '../support/repo.js';

const load = { sizeBytes: 13_793_441_254, peakBytes: 16 * GIB, warm: false };

test('lists every blocker, and the floors hold against a weakened gate', () => {
  const limits = Object.fromEntries(
    Object.keys(RELEASE_GATE.limits).map((name) => [name, name.startsWith('minimum') ? 0 : 99 * GIB]),
  );
  const { blockers } = assessCapacity({ ...load, sizeBytes: 2, peakBytes: 1 }, memory(16, 9, 1), {
    ...RELEASE_GATE,
    limits,
  });
  expect(
    blockers.map(({ code, actual_bytes, comparison, limit_bytes }) => [code, actual_bytes, comparison, limit_bytes]),
  ).toEqual([
    ['model_size_below_minimum', 2, 'minimum', load.sizeBytes],
    ['estimated_peak_memory_below_minimum', 1, 'minimum', 16 * GIB],
    ['estimated_peak_memory_below_model_size', 1, 'minimum', 2],
    ['physical_memory_below_required', 16 * GIB, 'minimum', 24 * GIB],
    ['available_memory_below_required', 9 * GIB, 'minimum', 24 * GIB],
    ['initial_swap_above_maximum', GIB, 'maximum', GIB / 4],
  ]);
});

test('a loaded model is not counted twice', () => {
  expect([false, true].map((warm) => assessCapacity({ ...load, warm }, memory(32, 16), RELEASE_GATE).eligible)).toEqual(
    [false, true],
  );
});

test.skipIf(onWindows)('the command needs no repository, and exits 1 on a blocker', async () => {
  const run = await cli(
    new Repo(),
    'capacity',
    ...asArguments({ ...MODEL_FLAGS, 'estimated-peak-memory-bytes': 2 ** 50, format: 'json' }),
  );
  expect(run.status).toBe(1);
  expect(JSON.parse(run.stdout)).toMatchObject({ eligible: false, provider_contacted: false, report_accessed: false });
  expect((await failure(new Repo(), 'capacity', ...asArguments({ ...MODEL_FLAGS, model: 'other' }))).text).toContain(
    'canonical',
  );
});

test('--infer fails before any report, state or socket, and no variable or help text says otherwise', async () => {
  const [repo, server] = [library(), await modelServer()];
  const args = [CLI, 'advise', '--infer', '--report=missing.json', ...asArguments(runtimeFlags('ollama', server.url))];
  const run = await runNode(args, { cwd: repo.dir, env: { ...process.env, GIT_SLOP_ADVISOR_BENCHMARK: '1' } });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/^inference_deferred/) });
  expect([server.sockets.size, existsSync(repo.path('.git/git-slop'))]).toEqual([0, false]);
  expect(await ok(repo, 'advise', '--help')).not.toMatch(/infer|provider|endpoint|model/);
});
