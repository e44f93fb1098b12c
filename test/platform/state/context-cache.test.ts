import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contextText, ok } from '../../support/cli.js';
import { library } from '../../support/library.js';
import { onWindows } from '../../support/repo.js';

describe('state', () => {
  test('--ephemeral writes nothing; otherwise the cache is private and outside the worktree', async () => {
    const repo = library();
    const text = await contextText(repo);
    expect(existsSync(repo.path('.git/git-slop'))).toBe(false);
    await ok(repo, 'advise');
    const cache = repo.path('.git/git-slop/ephemeral/advice/context-cache');
    const file = join(cache, `${JSON.parse(text).context_digest}.json`);
    expect(readFileSync(file, 'utf8')).toBe(text);
    if (!onWindows) expect([cache, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('an adopted repository keeps it under .slop', async () => {
    const repo = library({
      files: { '.slop/config.yaml': 'schema_version: 2\n', '.slop/.gitignore': '/latest/\r\n/advice/\r\n' },
    });
    await ok(repo, 'advise');
    expect(readdirSync(repo.path('.slop/advice/context-cache'))).toHaveLength(1);
    expect(repo.git('status', '--porcelain')).toBe('');
  });
});
