import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { context, contextText, excerpt, expectTrueLines, failure, ok, scopes } from './support/cli.js';
import { HOT, HOT_TEST, library, loans } from './support/library.js';
import { onWindows, Repo, scratch, swap, times } from './support/repo.js';

async function expectHotFunction(repo, path = HOT) {
  const built = await context(repo);
  expect(scopes(built)[0]).toBe(path);
  expect(excerpt(built, path).text).toContain('export function overdueFine');
  return built;
}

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

describe('line endings and lengths', () => {
  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\ufeff${text}`],
    ['no final newline', (text) => text.trimEnd()],
  ])('%s', async (_, save) => {
    const repo = library({ save });
    for (const each of (await expectHotFunction(repo)).repository_excerpts) expectTrueLines(repo, each);
    const changed = excerpt(await context(repo.write({ [HOT]: swap('fine += 4;', 'fine += 41;') }), '--changed'), HOT);
    expect(changed).toMatchObject({
      removed: [{ text: '  if (days > 30) fine += 4;\n' }],
      added: [{ start: 1108, end: 1108 }],
    });
  });

  test('a 2 MB line is clipped, and control strings stay text', async () => {
    const built = await expectHotFunction(
      library({ inside: `  const stop = '<|endoftext|>${'z'.repeat(2_000_000)}';\n` }),
    );
    expect(excerpt(built, HOT).text).toMatch(/<\|endoftext\|>z+\[CLIPPED \d+ characters\]/);
  });
});

describe('paths', () => {
  const portable = ['app/[id]/(site)/loans.ts', 'src/prêts 貸出/loans.ts', '-rf/--loans.ts'];
  const posix = [
    'src/*/lo?ns.ts',
    ':(top)loans.ts',
    'src/a"b\\c\td\ne/loans.ts',
    'src/`x` | @all <b>/\n::error::##[error]loans.ts',
  ];

  test.each([...portable, ...(onWindows ? [] : posix)])(
    '%j is literal, and inert in Markdown and logs',
    async (hot) => {
      const repo = library({ hot });
      expect((await expectHotFunction(repo, hot)).candidates[0].history.most_changed[0].commits).toBe(4);
      repo.write({ [hot]: swap('fine += 4;', 'fine += 41;') });
      expect(excerpt(await context(repo, '--changed'), hot).added).toHaveLength(1);
      const printed = (await ok(repo, 'advise', `--path=${hot}`)) + (await ok(repo, 'advise', '--changed'));
      expect(printed + (await contextText(repo))).not.toMatch(/^\s*::|##\[/m);
      const outsideFences = printed.replace(/^(`{3,})[\s\S]*?^\1/gm, '');
      expect(outsideFences).not.toMatch(/<b>|@all/);
      for (const row of outsideFences.match(/^\|.*/gm)) expect([5, 8]).toContain(row.split('|').length);
    },
  );
});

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

test('larger files that nobody refactors do not crowd out the code', async () => {
  const bulk = loans(1, { shelves: 200 });
  const names = [
    'CHANGELOG.md',
    'package-lock.json',
    'data/rows.csv',
    'icon.svg',
    'locales/de.json',
    'vendor/a.js',
    'a.min.js',
    'api.pb.go',
    'test/fixtures/a.ts',
    'test/huge.test.ts',
  ];
  const files = {
    ...Object.fromEntries(names.map((name) => [name, bulk])),
    'public/app.js': bulk.replaceAll('\n', ' '),
    'src/client.ts': `/* @generated */\n${bulk}`,
  };
  const many = Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`src/tiny${index}.ts`, times(5, () => 'export {};\n')]),
  );
  expect(scopes(await expectHotFunction(library({ files: { ...files, ...many } })))).toEqual([HOT]);
});
