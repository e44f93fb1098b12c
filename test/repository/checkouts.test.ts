import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { context, failure, ok, scopes } from '../support/cli.js';
import { expectHotFunction } from '../support/hot-function.js';
import { HOT, library, loans } from '../support/library.js';
import { Repo, scratch } from '../support/repo.js';

describe('checkouts', () => {
  test('a linked worktree on a detached merge commit', async () => {
    const repo = library().branch().commit('Side', { 'side.txt': 'x' });
    repo.git('switch', '--quiet', 'main');
    repo.git('merge', '--quiet', '--no-ff', '-m', 'Merge', 'topic');
    const linked = new Repo(join(scratch(), 'linked'));
    repo.git('worktree', 'add', '--quiet', '--detach', linked.dir);
    expect((await expectHotFunction(linked)).report.head_sha).toBe(repo.head);
  });

  test('SHA-256 object names', () => expectHotFunction(library({ init: ['--object-format=sha256'] })));

  test('no commit yet', async () => {
    const repo = Repo.create().write({ [HOT]: loans(1) });
    expect(await ok(repo, 'advise')).toMatch(/^Nothing to refactor/);
    repo.git('add', '.');
    expect(await context(repo)).toMatchObject({ report: { head_sha: null }, candidates: [{}] });
  });

  test('a sparse checkout, a deleted file and a merge conflict', async () => {
    const repo = library({ files: { 'far/big.ts': loans(1), 'src/gone.ts': loans(2) } });
    repo.branch().commit('Ours', { 'src/book.ts': 'a\n' }).git('switch', '--quiet', 'main');
    repo.commit('Theirs', { 'src/book.ts': 'b\n' }).git('sparse-checkout', 'set', 'src', 'test');
    expect(() => repo.git('merge', 'topic')).toThrow();
    rmSync(repo.path('src/gone.ts'));
    expect(scopes(await expectHotFunction(repo))).toEqual([HOT]);
    expect((await failure(repo, 'advise', '--path', 'far/big.ts')).code).toBe('file_missing');
  });
});
