import { get_encoding } from 'tiktoken';
import { expect, test } from 'vitest';
import { context, failure, ok, scopes } from '../../../support/cli.js';
import { HOT, library, loans } from '../../../support/library.js';
import { Repo } from '../../../support/repo.js';

const facts = async (repo, ...args) => (await context(repo, ...args)).candidates[0].observed_facts;

test('scores by size, age and churn, measured back from HEAD', async () => {
  const repo = Repo.create({ [HOT]: loans(0, { shelves: 50 }) });
  repo.day += 355;
  for (let revision = 1; revision <= 5; revision++) repo.commit('Edit', { [HOT]: loans(revision, { shelves: 50 }) });
  // Two half-lives old, and the only file, so its churn is the 95th percentile.
  const size = get_encoding('o200k_base').encode_ordinary(repo.read(HOT)).length / 10_000;
  expect(await facts(repo)).toMatchObject({
    slop_score: Math.round(1000 * (0.6 * size + 0.2 * 0.75 + 0.2)) / 10,
    context_band: 'healthy',
    reason_codes: ['old_file', 'high_revision_frequency', 'high_relative_churn', 'old_and_volatile'],
  });
  expect(await ok(repo, 'advise', '--ephemeral')).toContain('from the built-in scan');
});

test('honours ignore globs, bands and linguist attributes', async () => {
  const big = loans(1);
  const files = { 'legacy/deep/a.ts': big, 'src/proto.ts': big, 'ext/lib.ts': big, 'dist/written.ts': big };
  const repo = library({
    files: {
      ...files,
      '.gitattributes': 'src/proto.ts linguist-generated\next/** linguist-vendored=true\ndist/** -linguist-generated\n',
      '.slop/config.yaml':
        '\ufeffinventory:\r\n  ignore_globs: ["legacy/*.ts"]\r\ntokenization:\r\n  context_bands:\r\n    warning_max_tokens: 14000\r\n',
    },
  });
  const built = await context(repo);
  expect(scopes(built)).toEqual([HOT, 'dist/written.ts']);
  expect(built.candidates[0].observed_facts.context_band).toBe('warning');
  repo.write({ '.slop/config.yaml': 'tokenization:\n  context_bands:\n    warning_max_tokens: many\n' });
  expect(await failure(repo, 'advise')).toMatchObject({
    code: 'config_invalid',
    text: expect.stringContaining('warning_max_tokens'),
  });
});

test('finds co-change relationships, and says that clusters need a report', async () => {
  const repo = Repo.create({});
  for (let index = 0; index < 5; index++) repo.commit('Both', { 'a.py': `a = ${index}\n`, 'b.py': `b = ${index}\n` });
  const [relationship] = (await facts(repo, '--path', 'a.py')).relationships;
  expect(relationship).toMatchObject({ paths: ['a.py', 'b.py'], support_count: 5 });
  expect(scopes(await context(repo, '--relationship', relationship.id))).toEqual(['a.py', 'b.py']);
  expect(await failure(repo, 'advise', '--cluster', 'x')).toMatchObject({ status: 2, code: 'clusters_need_report' });
});

test('a shallow clone scores by size and says so', async () => {
  const clone = library().clone('--depth=1');
  expect((await facts(clone)).slop_score).toBe(60);
  expect((await context(clone)).missing_evidence).toContainEqual({ path: '.', reason: 'history_shallow' });
  expect(await ok(clone, 'advise')).toContain('Scores reflect size alone');
});

test.each(['blob:none', 'tree:0'])('a partial clone with %s downloads nothing', async (filter) => {
  const clone = library().clone(`--filter=${filter}`);
  const before = clone.git('count-objects', '-v');
  expect(await ok(clone, 'advise', '--ephemeral')).toMatch(/src\/loans.ts[\s\S]*partial clone/);
  expect(clone.git('count-objects', '-v')).toBe(before);
});
