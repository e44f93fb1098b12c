import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, failure, ok, ROOT } from '../../support/cli.js';
import { library } from '../../support/library.js';
import { packFiles, rule } from '../../support/pack.js';
import { onWindows, Repo } from '../../support/repo.js';

test.each([
  [packFiles('p', 'org.git-slop', [rule('org.git-slop.core.x')]), 'reserved'],
  [packFiles('p', 'org.gitslop.core'), 'reserved'],
  [packFiles('p', 'com.team', [rule('com.other.x')]), 'does not start with com.team.'],
  [packFiles('p', 'com.team', undefined, { entrypoints: ['policies/../../a.md'] }), 'under policies/'],
  [packFiles('p', 'com.team', undefined, { hooks: 'run' }), 'hooks: unknown field'],
  [{ ...packFiles('p', 'com.team'), 'p/install.sh': 'true' }, 'install.sh is not declared'],
  [{ ...packFiles('p', 'com.team'), 'p/README.md': 'x'.repeat(270_000) }, '256 KiB'],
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
