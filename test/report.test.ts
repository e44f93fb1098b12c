import { readFileSync, truncateSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { minify, skim } from '../src/report/skim.js';
import { context, failure, ok, scopes } from './support/cli.js';
import { HOT, HOT_TEST, library } from './support/library.js';
import { scratchFile, swap } from './support/repo.js';
import { reportOf, sha256, withReport } from './support/report.js';

const hot = { scores: { [HOT]: 70 } };
const edit = { [HOT]: swap('let fine = 0', 'let fine = 1') };

describe('finding and reading', () => {
  test('prefers --report, then .slop/latest, then the git-private report, then the scan', async () => {
    const repo = library();
    const score = async (...args) => (await context(repo, ...args)).candidates[0].observed_facts.slop_score;
    expect((await context(repo)).report.source).toBe('scan');
    repo.write({
      '.git/git-slop/ephemeral/latest/report.json': JSON.stringify(reportOf(repo, { scores: { [HOT]: 71 } })),
    });
    expect(await score()).toBe(71);
    repo.write({ '.slop/latest/report.json': JSON.stringify(reportOf(repo, { scores: { [HOT]: 72 } })) });
    expect(await score()).toBe(72);
    expect(await score(...withReport(repo, { scores: { [HOT]: 73 } }))).toBe(73);
    expect((await context(repo, '--scan')).report.source).toBe('scan');
  });

  test('a BOM, CRLF and indentation change the file digest only', async () => {
    const repo = library();
    const report = reportOf(repo, hot);
    const saved = scratchFile(`\ufeff${JSON.stringify(report, null, 2).replaceAll('\n', '\r\n')}\r\n`);
    const identity = (await context(repo, '--report', saved)).report;
    expect(identity).toMatchObject({
      source: 'git-slop',
      sha256: sha256(readFileSync(saved)),
      canonical_sha256: sha256(JSON.stringify(report)),
    });
  });

  test('a broken report is an error, never a reason to scan', async () => {
    const repo = library();
    const good = reportOf(repo, hot);
    const refusal = (content) => failure(repo, 'advise', '--report', scratchFile(content));
    for (const content of [
      '',
      JSON.stringify(good).slice(0, -40),
      `${JSON.stringify(good)}{}`,
      '[]',
      Buffer.from([0x1f, 0x8b, 8]),
    ]) {
      expect(await refusal(content)).toMatchObject({ status: 2, code: 'report_invalid' });
    }
    expect((await refusal({ ...good, schema_version: 4 })).text).toContain('schema_version: must be 5');
    expect((await refusal({ ...good, files: [{ path: 'a', slop_score: 'high' }] })).text).toContain(
      'files[0].slop_score',
    );
    expect((await failure(repo, 'advise', '--report', 'nowhere.json')).code).toBe('report_not_found');
    const huge = scratchFile('{');
    truncateSync(huge, 257 * 2 ** 20);
    expect(await failure(repo, 'advise', '--report', huge)).toMatchObject({
      status: 4,
      message: expect.stringContaining('256 MiB'),
    });
  });

  test('skimming keeps exactly the wanted members of any JSON', () => {
    const record = fc.record({
      keep: fc.jsonValue(),
      drop: fc.jsonValue(),
      list: fc.array(fc.record({ a: fc.jsonValue(), b: fc.jsonValue() })),
    });
    fc.assert(
      fc.property(record, fc.constantFrom(0, 2), (value, indent) => {
        const text = JSON.stringify(value, null, indent);
        const { json, spaced } = skim(Buffer.from(text), { keep: true, list: { b: true } });
        expect(JSON.stringify(JSON.parse(json))).toBe(
          JSON.stringify({ keep: value.keep, list: value.list.map(({ b }) => ({ b })) }),
        );
        expect(spaced).toBe(indent > 0);
        expect(Buffer.from(minify(Buffer.from(text))).toString()).toBe(JSON.stringify(value));
      }),
      { numRuns: 500 },
    );
  });
});

describe('currentness', () => {
  test('gives every reason and the remedy', async () => {
    const repo = library();
    const report = withReport(repo, hot);
    repo.commit('More', { 'src/new.ts': 'export {};\n' }).write(edit);
    const error = await failure(repo, 'advise', ...report);
    expect(error).toMatchObject({ status: 2, code: 'stale_report', remedy: expect.stringContaining('git slop find') });
    expect(error.details.map((detail) => detail.split(':')[0])).toEqual([
      'head_changed',
      'paths_changed',
      'content_changed',
    ]);
  });

  test('untracked output and age do not make a report stale', async () => {
    const repo = library();
    const report = withReport(repo, { ...hot, generated_at: new Date(Date.now() - 3 * 86_400_000).toISOString() });
    await ok(
      repo.write({ 'out/bundle.js': 'built' }),
      'advise',
      ...report,
      '--context-only',
      '--output',
      'context.json',
    );
    expect(await ok(repo, 'advise', ...report)).toContain('The report is 3 days old');
  });

  test('a report of a dirty tree holds until a file is edited again or restored', async () => {
    const repo = library().write({ 'src/book.ts': 'export type Book = 1;\n' });
    const report = withReport(repo, hot);
    expect(scopes(await context(repo, ...report))).toEqual([HOT]);
    expect(
      (await failure(repo.write({ 'src/book.ts': 'export type Book = 2;\n' }), 'advise', ...report)).text,
    ).toContain('src/book.ts');
    repo.git('restore', '.');
    expect((await failure(repo, 'advise', ...report)).code).toBe('stale_report');
  });

  test('an edit that git was told to overlook is caught by its digest', async () => {
    const repo = library();
    const report = withReport(repo, hot);
    repo.git('update-index', '--assume-unchanged', HOT);
    expect((await failure(repo.write(edit), 'advise', ...report)).details).toEqual([expect.stringContaining(HOT)]);
  });
});

describe('candidates', () => {
  const small = Object.fromEntries(
    ['a', 'b', 'c', 'd'].map((name) => [`lib/${name}.ts`, `export const ${name} = 1;\n`]),
  );
  const noise = {
    'CHANGELOG.md': '# Changes\n',
    'yarn.lock': '#\n',
    'vendor/x.js': 'x;\n',
    'lib/api.ts': '// Code generated by tool. DO NOT EDIT.\n',
  };

  test('--top keeps rank order, adds health candidates, and skips observations and noise', async () => {
    const repo = library({ files: { ...small, ...noise } });
    const scores = { 'lib/c.ts': 50, [HOT]: 90, 'lib/a.ts': 60, 'lib/b.ts': 99 };
    const report = withReport(repo, {
      scores,
      queue: ['lib/c.ts', 'lib/api.ts', HOT],
      health: [...Object.keys(noise), HOT_TEST, HOT, 'lib/a.ts'],
    });
    expect(scopes(await context(repo, ...report))).toEqual(['lib/c.ts', HOT, 'lib/a.ts']);
    expect(scopes(await context(repo, ...report, '--top', '1'))).toEqual(['lib/c.ts']);
  });

  test('selects by folder, relationship and cluster, and investigates where evidence is thin', async () => {
    const repo = library({ files: small });
    const edge = (id, target_path) => ({
      id,
      kind: 'temporal_coupling_edge',
      source_path: HOT,
      target_path,
      confidence: 'supported',
      support_count: 6,
    });
    const clusters = [{ id: 'set-1', kind: 'duplicate_set', member_paths: ['lib/c.ts', 'lib/d.ts'] }];
    const report = withReport(repo, {
      ...hot,
      edges: [edge('edge-a1', 'lib/a.ts'), edge('edge-b1', 'lib/b.ts')],
      clusters,
    });
    expect(
      scopes(await context(repo, ...report, '--path', './lib/', '--path', 'src/book.ts', '--max-slices', '1')),
    ).toEqual([...Object.keys(small), 'src/book.ts']);
    expect((await context(repo, ...report, '--path', HOT, '--max-slices', '2')).candidates).toHaveLength(2);
    const related = await context(repo, ...report, '--relationship', 'edge-b');
    expect(related.candidates[0]).toMatchObject({
      disposition: 'implementable',
      observed_facts: { relationships: [{ support_count: 6 }] },
    });
    expect(related.reference_index.relationships).toEqual(['edge-b1', 'edge-a1']);
    const [cluster] = (await context(repo, ...report, '--cluster', 'set-1')).candidates;
    expect(cluster).toMatchObject({
      disposition: 'investigate',
      interpretation: { objective: expect.stringMatching(/^Read only/) },
    });
    expect(cluster.implementation_sequence).toEqual(['baseline', 'investigate', 'establish_evidence', 'verify']);
    expect((await failure(repo, 'advise', ...report, '--relationship', 'edge-')).text).toMatch(
      /More than one.*\n.*edge-a1, edge-b1/,
    );
  });

  test('an id follows the content, not the score', async () => {
    const repo = library();
    const id = async (score) =>
      (await context(repo, ...withReport(repo, { scores: { [HOT]: score } }))).candidates[0].id;
    const first = await id(70);
    expect(await id(45.5)).toBe(first);
    repo.commit('Edit', edit);
    expect(await id(70)).not.toBe(first);
  });

  test('nothing to do is a success with one line', async () => {
    const repo = library();
    expect(await ok(repo, 'advise', ...withReport(repo))).toMatch(/^Nothing to refactor[^\n]*\n$/);
  });
});
