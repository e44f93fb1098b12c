import { rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { context, excerpt, failure, scopes } from '../support/cli.js';
import { expectHotFunction } from '../support/hot-function.js';
import { HOT, HOT_TEST, library } from '../support/library.js';
import { onWindows, Repo } from '../support/repo.js';

describe('files that are not ordinary text', () => {
  test.each([
    ['file_not_utf8', { top: '// café\n', save: (text) => Buffer.from(text, 'latin1') }, 2],
    ['file_not_utf8', { save: (text) => Buffer.from(`\ufeff${text}`, 'utf16le') }, 2],
    ['file_ignored', { files: { '.gitignore': 'loans.ts\n' } }, 2],
    ['file_too_large', { shelves: 13_000 }, 4],
  ])('%s is recorded when we pick the file, and an error when the user does', async (reason, shape, status) => {
    const repo = library(shape);
    const built = await context(repo);
    expect(scopes(built)).toEqual([HOT]);
    expect(built.missing_evidence).toContainEqual({ path: HOT, reason });
    expect(excerpt(built, HOT)).toBeUndefined();
    expect(await failure(repo, 'advise', '--path', HOT)).toMatchObject({ status, code: reason });
  });

  test('a named file that is missing, untracked, binary, a submodule or outside', async () => {
    const repo = library({ files: { 'logo.ts': Buffer.alloc(90_000) } }).write({ 'draft.ts': 'x' });
    repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.head},module.ts`);
    const codes = [];
    for (const path of ['none.ts', 'draft.ts', 'logo.ts', 'module.ts', '../x.ts', '.git/config'])
      codes.push((await failure(repo, 'advise', '--path', path)).code);
    expect(codes).toEqual([
      'file_missing',
      'file_untracked',
      'file_binary',
      'file_submodule',
      'file_outside_repository',
      'file_untracked',
    ]);
    expect(scopes(await expectHotFunction(repo))).toEqual([HOT]);
  });

  test.skipIf(onWindows)('nothing is read through a symlink', async () => {
    const outside = new Repo().write({
      'AGENTS.md': 'OUTSIDE tests\n',
      'loans.test.ts': "test('OUTSIDE', overdueFine);\n",
    });
    const repo = library({ files: { 'RULES.md': 'Linked rules for tests.\n' } });
    symlinkSync('RULES.md', repo.path('CLAUDE.md'));
    symlinkSync(outside.path('AGENTS.md'), repo.path('src/AGENTS.md'));
    repo.commit('Link');
    rmSync(repo.path('test'), { recursive: true });
    symlinkSync(outside.dir, repo.path('test'));
    const built = await expectHotFunction(repo);
    expect(JSON.stringify(built)).not.toContain('OUTSIDE');
    expect(excerpt(built, 'RULES.md').roles).toEqual(['guidance']);
    expect(built.missing_evidence).toContainEqual({ path: 'src/AGENTS.md', reason: 'file_symlink' });
    expect((await failure(repo, 'advise', '--path', HOT_TEST)).code).toBe('file_symlink');
  });
});
