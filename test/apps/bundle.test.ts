import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { action, manifest, pullRequest } from '../support/action.js';
import { startArtifactService } from '../support/artifact-service.js';
import { excerpt, ROOT, runNode } from '../support/cli.js';
import { HOT, HOT_TEST, library } from '../support/library.js';
import { scratch, swap } from '../support/repo.js';

// The only tests of the committed dist/. They run a copy that has no node_modules above it, as a user's has none.

const root = scratch();
cpSync(join(ROOT, 'dist'), join(root, 'dist'), { recursive: true });

test('the command line finds its grammars and its vocabulary', async () => {
  const run = await runNode([join(root, 'dist/cli.js'), 'advise', '--context-only'], { cwd: library().dir });
  expect(run.status, run.stderr).toBe(0);
  const built = JSON.parse(run.stdout);
  expect(excerpt(built, HOT).outline).toHaveLength(111);
  expect(built.limits.estimated_context_tokens).toBeGreaterThan(1000);
});

test('the Action judges a pull request, and uploads the results', async () => {
  const service = await startArtifactService();
  onTestFinished(service.close);
  const { checkout, event } = pullRequest(library(), { [HOT_TEST]: swap("test('", "test.skip('") });
  const entry = join(root, manifest.runs.main);
  const run = await action(checkout, { 'upload-artifact': true }, { entry, event, env: service.env });
  expect(run, run.stdout).toMatchObject({ status: 0, outputs: { 'gate-decision': 'deny' } });
  expect(run.summary).toContain('The gate denies');
  expect(JSON.parse(service.filesOf(run.outputs['artifact-name'])['gate.json'])).toEqual(run.json('gate-path'));
});

test('the benchmark checks the release gate', async () => {
  const run = await runNode([join(root, 'dist/benchmark.js'), 'check-release'], { cwd: ROOT });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/gate/i), stderr: '' });
});

test("compiled code is kept in the user's cache folder, but not in a repository, nor with --ephemeral", async () => {
  const cwd = library().dir;
  const keepsIn = async (XDG_CACHE_HOME, ...flags) => {
    const env = { ...process.env, XDG_CACHE_HOME };
    const run = await runNode([join(root, 'dist/cli.js'), 'advise', '--top', '1', ...flags], { cwd, env });
    expect(run.status, run.stderr).toBe(0);
    return existsSync(resolve(cwd, XDG_CACHE_HOME, 'slop-advisor'));
  };
  expect(await keepsIn(scratch())).toBe(true);
  expect(await keepsIn(scratch(), '--ephemeral')).toBe(false);
  expect(await keepsIn(join(cwd, '.cache'))).toBe(false);
  expect(await keepsIn(join(root, 'dist/cli.js'))).toBe(false);
  expect(await keepsIn('relative')).toBe(false);
});

test('kept code gives the same result, and is not used for a bundle that has changed since', async () => {
  const copy = join(scratch(), 'dist');
  cpSync(join(root, 'dist'), copy, { recursive: true });
  const options = { cwd: library().dir, env: { ...process.env, XDG_CACHE_HOME: scratch() } };
  const context = async () => (await runNode([join(copy, 'cli.js'), 'advise', '--context-only'], options)).stdout;
  const first = await context();
  expect(await context()).toBe(first);
  // V8 would take code of the same length for the same code.
  for (const path of readdirSync(join(copy, 'lib')).map((name) => join(copy, 'lib', name)))
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('"candidate"', '"contender"'));
  expect(first).toContain('"candidate-');
  expect(await context()).not.toContain('"candidate-');
});
