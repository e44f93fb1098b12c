import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { action, pullRequest } from './support/action.js';
import { cli, context, failure, ok, ROOT } from './support/cli.js';
import { HOT, library } from './support/library.js';
import { packFiles, rule } from './support/pack.js';
import { onWindows, Repo, swap } from './support/repo.js';
import { sha256 } from './support/report.js';

const MANIFEST = 'packs/team/git-slop-policy.yaml';
const ownRules = (built) => built.reference_index.policies.slice(10);

async function withPack(rules) {
  const repo = library({ files: packFiles('packs/team', 'com.team', rules) });
  await ok(repo, 'policy', 'add', 'packs/team');
  return repo.commit('Adopt the pack');
}

test('a pack goes from init to removal, and a fresh clone loads it from the repository', async () => {
  const repo = library({ files: { '.slop/policies.yaml': '# Ask before changing.\nschema_version: 1\npacks: []\n' } });
  for (const step of ['init', 'validate', 'test', 'add']) await ok(repo, 'policy', step, 'rules/Our Team');
  expect(repo.read('.slop/policies.yaml')).toContain('# Ask before changing.');
  const clone = repo.commit('Adopt').clone('--config=core.autocrlf=true');
  expect((await context(clone)).policies).toMatchObject({
    guidance: [{ pack: 'local.our-team' }],
    packs: [{}, { id: 'local.our-team' }],
  });
  expect(await ok(clone, 'policy', 'list')).toContain('local.our-team 0.1.0: 1 rule, rules/Our Team');
  expect(await ok(clone, 'policy', 'show', 'local.our-team')).toMatch(/^local.our-team.stable-api\n/);
  await ok(clone, 'policy', 'lock', '--check');
  expect((await failure(clone, 'policy', 'remove', 'org.git-slop.core')).text).toContain('cannot be removed');
  await ok(clone, 'policy', 'remove', 'local.our-team');
  expect(ownRules(await context(clone))).toEqual([]);
});

test("git-slop's own lock is honoured, and its core entry survives a relock", async () => {
  const repo = await withPack();
  const lock = JSON.parse(repo.read('.slop/policy-lock.json'));
  const digest = sha256('their core');
  Object.assign(lock.packs[0], { content_digest: digest, source_revision: digest });
  const order = [
    'id',
    'version',
    'schema_version',
    'source_type',
    'source_revision',
    'content_digest',
    'entrypoints',
    'path',
    'sha256',
  ];
  repo.write({
    '.slop/policy-lock.json': JSON.stringify({ ...lock, resolution_digest: sha256(JSON.stringify(lock.packs, order)) }),
  });
  expect(ownRules(await context(repo))).toEqual(['com.team.cents']);
  await ok(repo, 'policy', 'lock');
  expect(repo.read('.slop/policy-lock.json')).toContain(digest);
});

test.each([
  ['changed', { 'packs/team/policies/a.md': 'Anything goes.\n' }, 'changed after it was locked'],
  ['missing', { [MANIFEST]: null }, 'not in the repository'],
  ['unlocked', { '.slop/policy-lock.json': null }, 'selected but not locked'],
  ['unselected with the lock kept', { '.slop/policies.yaml': null }, 'does not select it'],
  ['locked by hand', { '.slop/policy-lock.json': swap('"1.0.0"', '"2.0.0"') }, 'its own resolution digest'],
])('a pack that is %s is an error', async (_, files, text) => {
  const repo = (await withPack()).write(files);
  expect(await failure(repo, 'advise')).toMatchObject({
    status: 2,
    code: 'policy_unlocked',
    text: expect.stringContaining(text),
  });
  expect((await cli(repo, 'policy', 'lock', '--check')).status).toBe(1);
});

test.each([
  [packFiles('p', 'org.git-slop', [rule('org.git-slop.core.x')]), 'reserved'],
  [packFiles('p', 'org.gitslop.core'), 'reserved'],
  [packFiles('p', 'com.team', [rule('com.other.x')]), 'does not start with com.team.'],
  [packFiles('p', 'com.team', undefined, { entrypoints: ['policies/../../a.md'] }), 'under policies/'],
  [packFiles('p', 'com.team', undefined, { hooks: 'run' }), 'hooks: unknown field'],
  [{ ...packFiles('p', 'com.team'), 'p/install.sh': 'true' }, 'install.sh is not declared'],
  [{ ...packFiles('p', 'com.team'), 'p/README.md': 'x'.repeat(270_000) }, '256 KiB'],
  [{ ...packFiles('p', 'com.team'), 'p/policies/a.md': 'e\u0301' }, 'normal form C'],
])('a bad pack is refused: %#', async (files, text) => {
  expect(await failure(new Repo().write(files), 'policy', 'validate', 'p')).toMatchObject({
    code: 'pack_invalid',
    text: expect.stringContaining(text),
  });
});

test.skipIf(onWindows)('a symlink is neither read as a pack file nor written through as a lock', async () => {
  const repo = library({ files: { ...packFiles('p', 'com.team'), '.slop/keep': '' } });
  symlinkSync('../AGENTS.md', repo.path('p/README.md'));
  expect((await failure(repo, 'policy', 'validate', 'p')).text).toContain('symlink');
  symlinkSync('../AGENTS.md', repo.path('.slop/policy-lock.json'));
  expect((await failure(repo, 'policy', 'lock')).code).toBe('file_symlink');
});

test('conflicts are kept, paths narrow a rule, and --policy keeps core', async () => {
  const repo = await withPack([
    rule('com.team.a', { conflicts_with: ['com.team.b'] }),
    rule('com.team.b', { paths: ['src/book.*'] }),
    rule('com.team.c', { paths: ['docs'] }),
  ]);
  const { policies, candidates } = await context(repo, '--path', HOT, '--path', 'src/book.ts');
  expect(policies.conflicts).toEqual([{ left: 'com.team.a', right: 'com.team.b' }]);
  expect(policies.rules.slice(10).map((each) => each.candidates)).toEqual([undefined, [candidates[1].id]]);
  expect(ownRules(await context(repo, '--path', 'src/book.ts', '--policy', 'com.team.b'))).toEqual(['com.team.b']);
  expect((await failure(repo, 'advise', '--policy', 'com.tea')).code).toBe('usage');
});

test('a failing golden case exits 1', async () => {
  const cases =
    'schema_version: 1\ncases:\n  - {id: x, evaluations: [{rule_id: com.team.cents, verdict: reject}], expected_aggregate: approve}\n';
  const repo = new Repo().write({
    ...packFiles('p', 'com.team', undefined, { tests: ['tests/a.yaml'] }),
    'p/tests/a.yaml': cases,
  });
  expect(await cli(repo, 'policy', 'test', 'p')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('reject, not approve'),
  });
});

test.each(['regression-tests', 'stable-api'])('the example pack %s holds', async (name) => {
  expect(await ok(new Repo(), 'policy', 'test', join(ROOT, 'docs/examples/packs', name))).toMatch(/^(\d) of \1 /);
});

test('a pull request cannot drop its own rules, whatever is selected, and the attempt is reported', async () => {
  const files = { '.slop/policies.yaml': null, '.slop/policy-lock.json': null, [HOT]: swap('fine += 4', 'fine += 5') };
  const { checkout, event } = pullRequest(await withPack(), files);
  const run = await action(checkout, {}, { event });
  expect(ownRules(run.json('context-path'))).toEqual(['com.team.cents']);
  expect(run.summary).toMatch(/Policy files changed.*\.slop\/policies.yaml/);
  expect(ownRules((await action(checkout, { top: 1 }, { event })).json('context-path'))).toEqual(['com.team.cents']);
});
