import { expect, test } from 'vitest';
import { cli, context, failure, ok } from '../../support/cli.js';
import { HOT, library } from '../../support/library.js';
import { ownRules, rule, withPack } from '../../support/pack.js';
import { swap } from '../../support/repo.js';
import { sha256 } from '../../support/report.js';

const MANIFEST = 'packs/team/git-slop-policy.yaml';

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
