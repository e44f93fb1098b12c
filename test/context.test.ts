import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { get_encoding } from 'tiktoken';
import { beforeAll, describe, expect, test } from 'vitest';
import { context, contextText, expectTrueLines, failure, ok, ROOT } from './support/cli.js';
import { HOT, HOT_TEST, library, loans } from './support/library.js';
import { onWindows, Repo, times } from './support/repo.js';
import { sha256, withReport } from './support/report.js';

const encoding = get_encoding('o200k_base');
const fitsSchema = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, 'schemas/context.json'), 'utf8')));
const sorted = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

let crowded = new Repo('');
beforeAll(() => {
  crowded = library({
    files: Object.fromEntries(
      Array.from({ length: 24 }, (_, index) => [`src/wing${index}.ts`, loans(1, { shelves: 80 })]),
    ),
  });
});

describe('limits', () => {
  test('hold on the delivered bytes, and every digest and line number is true', async () => {
    const limits = fc.record({
      tokens: fc.integer({ min: 2048, max: 32_768 }),
      bytes: fc.integer({ min: 16_384, max: 140_000 }),
      each: fc.integer({ min: 512, max: 16_384 }),
    });
    await fc.assert(
      fc.asyncProperty(limits, async ({ tokens, bytes, each }) => {
        const top = Math.min(20, Math.floor(Math.min(tokens, bytes / 4) / 1400));
        const text = await contextText(
          crowded,
          '--top',
          top,
          '--max-context-tokens',
          tokens,
          '--max-context-bytes',
          bytes,
          '--excerpt-bytes',
          each,
        );
        const built = JSON.parse(text);
        expect(fitsSchema(built), JSON.stringify(fitsSchema.errors)).toBe(true);
        expect(built.limits.estimated_context_tokens).toBe(encoding.encode_ordinary(text).length);
        expect(built.limits.estimated_context_tokens).toBeLessThanOrEqual(tokens);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(bytes);
        expect(built.repository_excerpts[0].path).toBe(HOT);
        for (const one of built.repository_excerpts) {
          expectTrueLines(crowded, one);
          expect(one.returned_bytes).toBeLessThanOrEqual(each);
          expect([one.excerpt_sha256, one.content_sha256]).toEqual([sha256(one.text), sha256(crowded.read(one.path))]);
          expect(built.limits.truncation.excerpts.some(({ path }) => path === one.path)).toBe(one.truncated);
        }
        const accounted = [...built.repository_excerpts, ...built.missing_evidence].map(({ path }) => path);
        expect(accounted).toEqual(
          expect.arrayContaining(built.candidates.flatMap((one) => one.observed_facts.scope_paths)),
        );
        const { context_digest, ...rest } = built;
        expect(
          sha256(JSON.stringify({ ...rest, limits: { ...rest.limits, estimated_context_tokens: undefined } }, sorted)),
        ).toBe(context_digest);
      }),
      {
        numRuns: 10,
        examples: [
          [{ tokens: 2048, bytes: 131_072, each: 16_384 }],
          [{ tokens: 32_768, bytes: 1_048_576, each: 16_384 }],
        ],
      },
    );
  });

  test("the top candidate's code is the last thing to go", async () => {
    const built = await context(crowded, '--top', '1', '--max-context-tokens', '2048');
    expect(built.repository_excerpts.map(({ path }) => path)).toEqual([HOT]);
    expect(built.repository_excerpts[0].text).toContain('function overdueFine');
    expect(built.policies.rules).toHaveLength(10);
    expect(built.missing_evidence).toContainEqual({ path: HOT_TEST, reason: 'context_token_budget' });
  });

  test('a lone candidate is compacted once no excerpt is left to drop', async () => {
    const deep = times(3, (index) => `${times(14, (part) => `x${index}q${part}z-`)}/`);
    const repo = library({
      files: Object.fromEntries(['a', 'b'].map((name) => [`${deep}${name}.ts`, 'export {};\n'])),
    });
    const edges = ['a', 'b'].map((name) => ({
      id: name,
      kind: 'edge',
      source_path: HOT,
      target_path: `${deep}${name}.ts`,
      confidence: 'supported',
    }));
    const built = await context(
      repo,
      ...withReport(repo, { scores: { [HOT]: 70 }, edges }),
      '--max-context-tokens',
      '2048',
    );
    expect(built.limits.truncation.candidate_details_compacted).toBe(true);
    expect(built.missing_evidence).toContainEqual({ path: 'candidate-context', reason: 'context_token_budget' });
    expect(built.reference_index).toMatchObject({
      relationships: ['a', 'b'],
      policies: built.policies.rules.map(({ id }) => id),
    });
    expect(Object.keys(built.trust_zones)).toHaveLength(5);
  });

  test('a budget that cannot fit names one that can', async () => {
    const error = await failure(crowded, 'advise', '--top', '20', '--max-context-tokens', '2048');
    expect(error).toMatchObject({ status: 4, code: 'budget_too_small' });
    const [, enough] = /--max-context-tokens (\d+)/.exec(error.remedy);
    expect((await context(crowded, '--top', '20', '--max-context-tokens', enough)).candidates).toHaveLength(20);
  });
});

test('the same commit gives the same bytes in another clone, whatever git is set to', async () => {
  const clone = crowded.clone();
  for (const setting of [
    'diff.noprefix=true',
    'diff.algorithm=patience',
    'color.ui=always',
    'log.showRoot=false',
    'diff.context=9',
    'log.follow=true',
  ]) {
    clone.git('config', ...setting.split('='));
  }
  expect(await contextText(clone)).toBe(await contextText(crowded));
});

test('a path with two roles appears once, and guidance can be cited', async () => {
  const built = await context(library(), '--path', HOT, '--path', 'AGENTS.md', '--path', HOT_TEST);
  expect(built.repository_excerpts.map(({ path, roles }) => [path, roles])).toEqual([
    [HOT, ['source']],
    ['AGENTS.md', ['source', 'guidance']],
    [HOT_TEST, ['source', 'test']],
  ]);
  expect(built.reference_index.paths).toContain('AGENTS.md');
});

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

describe('the command line', () => {
  test.each([
    [['advise', '--top', '21'], '1 to 20'],
    [['advise', '--tpo', '1'], '--tpo'],
    [['advise', '--top', '1', '--path', 'src'], 'top and path exclude each other'],
    [['advise', '--format', 'xml'], 'markdown, text, json'],
    [['advise', '--scope', 'nowhere'], 'holds no tracked file'],
    [['advize'], 'advise'],
  ])('refuses %j', async (args, text) => {
    expect(await failure(crowded, ...args)).toMatchObject({
      status: 2,
      code: 'usage',
      text: expect.stringContaining(text),
    });
  });

  test("-C works as in git, and the receipt's command prints the same context", async () => {
    const elsewhere = new Repo();
    expect(await failure(elsewhere, 'advise')).toMatchObject({ status: 3, code: 'not_a_repository' });
    const receipt = await ok(elsewhere, '-C', crowded.dir, '-C', 'src', 'advise', '--ephemeral', '--top', '2');
    expect(receipt).toMatch(
      /\| 1 \| `src\/loans.ts` \| [\d.]+ \(\w+\) \| very large.* \| implementable \| `test\/loans.test.ts` \|/,
    );
    const [, command] = /^slop-advisor (.*)$/m.exec(receipt);
    expect(receipt).toContain(JSON.parse(await ok(crowded, ...command.split(' '), '--ephemeral')).context_digest);
  });
});
