import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { INPUTS } from '../src/action/inputs.js';
import { fitSummary } from '../src/action/publish.js';
import { action, manifest, pullRequest } from './support/action.js';
import { startArtifactService } from './support/artifact-service.js';
import { contextText, ROOT, scopes } from './support/cli.js';
import { HOT, library, loans } from './support/library.js';
import { scratch, swap, times } from './support/repo.js';
import { withReport } from './support/report.js';

const raiseFine = { [HOT]: swap('fine += 4;', 'fine += 40;') };

async function artifactService() {
  const service = await startArtifactService();
  onTestFinished(service.close);
  return service;
}

test('the bundle runs with no node_modules above it, uploads the context, and writes the summary and outputs', async () => {
  const root = scratch();
  cpSync(join(ROOT, 'dist'), join(root, 'dist'), { recursive: true });
  const [repo, service] = [library(), await artifactService()];
  const [, report] = withReport(repo, { scores: { [HOT]: 70 } });
  const run = await action(
    repo,
    { report, 'upload-artifact': 'TRUE', 'retention-days': 3 },
    { entry: join(root, manifest.runs.main), env: service.env },
  );
  expect(run.status, run.stdout).toBe(0);
  const text = await contextText(repo, '--report', report);
  expect(service.filesOf(run.outputs['artifact-name'])).toMatchObject({
    'context.json': text,
    'receipt.md': expect.stringContaining(HOT),
  });
  expect(service.created[0].expires_at).toBeDefined();
  expect(readFileSync(run.outputs['context-path'], 'utf8')).toBe(text);
  expect(run.outputs['context-path'].startsWith(run.temp)).toBe(true);
  expect(run.outputs).toMatchObject({
    'context-digest': JSON.parse(text).context_digest,
    'candidate-count': '1',
    truncated: 'true',
    source: 'git-slop',
    'artifact-url': 'https://github.com/example/library/actions/runs/7/artifacts/1',
  });
  expect(Object.keys(manifest.outputs)).toEqual(expect.arrayContaining(Object.keys(run.outputs)));
  expect(run.summary).toContain(
    `[\`${HOT}\`](https://github.com/example/library/blob/${repo.head}/${HOT}) | 70 (high)`,
  );
  expect(run.summary).toContain(run.outputs['artifact-url']);
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  expect(readdirSync(repo.path('.git'))).not.toContain('git-slop');
});

test('a matrix over packages gives each job its own scope and artifact', async () => {
  const repo = library({ files: { 'packages/web/page.ts': loans(1), 'packages/api/route.ts': loans(2) } });
  const { env, created } = await artifactService();
  const runs = await Promise.all(
    ['packages/web', 'packages/api'].map((scope) => action(repo, { scope, 'upload-artifact': true }, { env })),
  );
  expect(runs.map((run) => scopes(run.json('context-path')))).toEqual([
    ['packages/web/page.ts'],
    ['packages/api/route.ts'],
  ]);
  expect(created).toHaveLength(2);
});

test('a failed upload leaves the summary and outputs, and says why', async () => {
  const [repo, { env }] = [library(), await artifactService()];
  const inputs = { 'upload-artifact': true, 'artifact-name': 'taken' };
  await action(repo, inputs, { env });
  const run = await action(repo, inputs, { env });
  expect(run.stdout).toMatch(/::warning::upload_failed.*already exists/);
  expect(run.summary).toMatch(/implementable[\s\S]*was not uploaded.*already exists/);
  expect(run.outputs).toHaveProperty('context-path');
  expect(run.outputs).not.toHaveProperty('artifact-url');
});

test('a mistyped input is an error', async () => {
  const repo = library();
  for (const [inputs, text] of [
    [{ tpo: 3 }, 'no input tpo'],
    [{ top: 'five' }, '1 to 20'],
    [{ 'upload-artifact': 'yes' }, 'true, false'],
  ]) {
    expect(await action(repo, inputs)).toMatchObject({
      status: 2,
      stdout: expect.stringContaining(text),
      summary: expect.stringContaining(text),
    });
  }
});

test('action.yml declares exactly the inputs that are read, with their real defaults', () => {
  expect(Object.keys(manifest.inputs).sort()).toEqual(Object.keys(INPUTS).sort());
  for (const [name, input] of Object.entries(manifest.inputs)) {
    if (!input.default || ['token', 'working-directory'].includes(name)) continue;
    expect(INPUTS[name].parse([input.default], name), name).toBe(INPUTS[name].parse([], name));
  }
});

test('a summary over 1 MiB is shortened, with a pointer to the artifact', () => {
  const fitted = fitSummary(
    times(200_000, (index) => `- líne ${index}\n`),
    'https://example.invalid/artifact',
  );
  expect(Buffer.byteLength(fitted)).toBeLessThan(2 ** 20);
  expect(fitted).toMatch(/^This summary is shortened.*example.invalid\/artifact[\s\S]*- líne \d+\n$/);
});

describe('on a pull request', () => {
  test.each([[[]], [['--filter=blob:none']]])(
    'a depth-1 checkout %j gets the one missing commit, and no ref or file changes',
    async (fetch) => {
      const { checkout, event } = pullRequest(library(), raiseFine, { fetch });
      const state = () => [
        checkout.git('for-each-ref'),
        checkout.git('status', '--porcelain'),
        checkout.read('.git/config'),
        readdirSync(checkout.path('.git')),
      ];
      const before = state();
      const run = await action(checkout, {}, { event });
      expect(run.status, run.stdout).toBe(0);
      expect(scopes(run.json('context-path'))).toEqual([HOT]);
      expect(state()).toEqual(before);
      expect(run.stdout).toMatch(/^::notice title=Changed hotspot,file=src\/loans.ts,line=1108::/m);
      expect(run.summary).toMatch(
        /^### This change edits 1 hotspot\n[\s\S]*\[`overdueFine`\]\(.*#L1104-L1112\)[\s\S]*npm test[\s\S]*<details>/,
      );
    },
  );

  test('a base that cannot be fetched names fetch-depth', async () => {
    const { checkout, event } = pullRequest(library(), raiseFine);
    checkout.git('remote', 'set-url', 'origin', scratch());
    expect(await action(checkout, {}, { event })).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/::error::base_unavailable.*fetch-depth/),
    });
  });

  test('pull_request_target cannot pass off the base branch as the change', async () => {
    const origin = library();
    const { event } = pullRequest(origin, raiseFine, { name: 'pull_request_target' });
    const run = await action(origin.clone('--depth=1', '--branch=main'), {}, { event });
    expect(run).toMatchObject({ status: 2, stdout: expect.stringContaining('change_not_checked_out') });
  });

  test('a merge group is compared with its base', async () => {
    const origin = library();
    const base_sha = origin.head;
    const head_sha = origin.commit('First', raiseFine).commit('Second', { 'src/book.ts': 'export {};\n' }).head;
    const run = await action(
      origin.clone('--depth=1'),
      {},
      { event: { name: 'merge_group', payload: { merge_group: { base_sha, head_sha } } } },
    );
    expect(scopes(run.json('context-path'))).toEqual([HOT, 'src/book.ts']);
  });

  test('a quiet one gets one line', async () => {
    const { checkout, event } = pullRequest(library(), { 'src/book.ts': swap('title', 'name') });
    expect((await action(checkout, {}, { event })).summary).toMatch(/^A quiet change[^\n]*\n$/);
  });
});

test("a merge that the author pushed cannot pass for GitHub's and choose the base", async () => {
  const { checkout, event } = pullRequest(library(), { 'src/new.ts': 'export const added = 1;\n' });
  const result = await action(checkout, {}, { event, env: { GITHUB_SHA: 'f'.repeat(40) } });
  expect(result.status).toBe(2);
  expect(result.summary).toContain('change_not_checked_out');
});
