import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { answerFor, savedContext } from '../../support/answer.js';
import { ALIASES, file, holding, nested, TOO_DEEP } from '../../support/bad-input.js';
import { CLI, ok, runNode } from '../../support/cli.js';
import { library } from '../../support/library.js';
import { packFiles } from '../../support/pack.js';
import { Repo, scratch, times } from '../../support/repo.js';
import { reportOf } from '../../support/report.js';

const GIB = 2 ** 30;
const ACTION = '{"service":"repo","action":"file.modify","params":{"path":"a.ts"}}\n';
const empties = (count) => `[${'{},'.repeat(count)}{}]`;
const cut = (text) => text.slice(0, -20);
const bomb = (seed, wrap = (aliases) => `[${aliases}]`) =>
  `a0: &a0 ${seed}\n${times(30, (index) => `a${index + 1}: &a${index + 1} ${wrap(`*a${index},`.repeat(9))}\n`)}`;

let repo = new Repo('');
let saved = {};
const good = {};
beforeAll(async () => {
  repo = library({ shelves: 3 });
  saved = await savedContext(repo, '--path', 'src/loans.ts');
  good.answer = JSON.stringify(answerFor(saved.context));
  good.advice = await ok(repo, ...saved.validate(good.answer), '--ephemeral', '--format', 'json');
  await ok(repo, 'gate', '--actions', file(ACTION));
  good.ledger = await ok(repo, 'export');
});

/** Each gives a repository and a command that would write, to `out` or to the state, if it took the input. */
const READERS = {
  report: (content, out) => [repo, 'advise', '--context-only', '--report', file(content), '--output', out],
  answer: (content, out) => [
    repo,
    'validate',
    '--context',
    saved.path,
    '--response',
    file(content),
    '--output-dir',
    out,
  ],
  context: (content, out) => [
    repo,
    'validate',
    '--context',
    file(content),
    '--response',
    file(good.answer),
    '--output-dir',
    out,
  ],
  advice: (content) => [repo, 'advise', '--validate-artifact', file(content)],
  actions: (content, out) => [repo, 'gate', '--actions', file(content), '--output', out],
  ledger: (content) => [repo, 'verify', file(content)],
  pack: (content) => [holding('p/git-slop-policy.yaml', content), 'policy', 'add', 'p'],
  lock: (content) => [
    holding('.slop/policy-lock.json', content, packFiles('p', 'com.example.p')),
    'policy',
    'add',
    'p',
  ],
  'gate.yaml': (content) => [holding('.slop/gate.yaml', content).commit('Set'), 'gate', '--actions', file(ACTION)],
  'config.yaml': (content, out) => [holding('.slop/config.yaml', content), 'advise', '--context-only', '--output', out],
};

const CASES = [
  ['report', 'oversized', () => GIB, /is over 256 MiB/],
  ['report', 'deeply nested', () => `{"files":${nested(4e6)}}`, TOO_DEEP],
  ['report', 'truncated', () => cut(JSON.stringify(reportOf(repo))), /the file ends/],
  ['report', 'full of faults', () => `{"files":${empties(5e5)}}`, /schema_version: missing/],
  ['report', 'full of values', () => `{"files":${empties(3e6)}}`, /over 5,000,000 values/],
  ['answer', 'oversized', () => GIB, /is over 1 MiB/],
  ['answer', 'deeply nested', () => nested(5e5), TOO_DEEP],
  ['answer', 'truncated', () => cut(good.answer), /is not valid JSON/],
  ['answer', 'full of faults', () => `{"candidate_evaluations":${empties(3e5)}}`, /schema_version: missing/],
  ['answer', 'in UTF-16', () => Buffer.from(`\ufeff${good.answer}`, 'utf16le'), /is not UTF-8/],
  ['context', 'oversized', () => GIB, /is over 32 MiB/],
  ['context', 'deeply nested', () => nested(4e6), TOO_DEEP],
  ['context', 'truncated', () => cut(JSON.stringify(saved.context)), /is not valid JSON/],
  ['context', 'full of faults', () => `{"candidates":${empties(5e5)}}`, /: missing/],
  ['advice', 'oversized', () => GIB, /is over 8 MiB/],
  ['advice', 'deeply nested', () => nested(4e6), TOO_DEEP],
  ['advice', 'truncated', () => cut(good.advice), /is not valid JSON/],
  ['actions', 'oversized', () => GIB, /is over 16 MiB/],
  ['actions', 'too long', () => ACTION.repeat(10_001), /over 10,000 actions/],
  ['actions', 'deeply nested', () => ACTION + nested(8e6), TOO_DEEP],
  ['actions', 'truncated', () => cut(ACTION + ACTION), /Line 2 of .* is not valid JSON/],
  ['actions', 'full of blank lines', () => `${'\n'.repeat(16e6)}{}`, /line 16000001, service: missing/],
  ['actions', 'in Latin-1', () => Buffer.from(ACTION.replace('a.ts', 'é.ts'), 'latin1'), /is not UTF-8/],
  ['ledger', 'oversized', () => GIB, /is over 256 MiB/],
  ['ledger', 'deeply nested', () => `${nested(3e4)}\n${nested(4e6)}`, /line 2: it is not a ledger line/],
  ['ledger', 'truncated', () => cut(good.ledger), /line 2: it is not a ledger line/],
  ['pack', 'oversized', () => GIB, /is over the limit of 4 MiB/],
  ['pack', 'deeply nested', () => nested(1e5), TOO_DEEP],
  ['pack', 'truncated', () => 'schema_version: 1\nname: "Te', /line 2: Missing closing "quote/],
  ['pack', 'full of aliases', () => bomb('[]'), ALIASES],
  ['lock', 'oversized', () => GIB, /is over the limit of 4 MiB/],
  ['lock', 'deeply nested', () => nested(2e6), TOO_DEEP],
  ['lock', 'truncated', () => '{"packs": [{"id": "org.', /is not valid JSON/],
  ['gate.yaml', 'oversized', () => '# padding\n'.repeat(2e5), /is over 1 MiB/],
  ['gate.yaml', 'deeply nested', () => '- '.repeat(5e5), TOO_DEEP],
  ['gate.yaml', 'truncated', () => 'schema_version: 1\nscope: [src, te', /is not valid YAML/],
  ['gate.yaml', 'full of aliases', () => bomb('{a: 1}', (aliases) => `{<<: [${aliases}]}`), ALIASES],
  ['config.yaml', 'oversized', () => GIB, /is over the limit of 4 MiB/],
  ['config.yaml', 'deeply nested', () => nested(5e5), TOO_DEEP],
  ['config.yaml', 'truncated', () => 'inventory: {ignore_globs: [', /is not valid YAML/],
  ['config.yaml', 'full of aliases', () => bomb('lol'), ALIASES],
  ['config.yaml', 'full of keys', () => times(1e5, (index) => `k${index}: 1\n`), /over 150,000 YAML tokens/],
  ['config.yaml', 'full of faults', () => ']'.repeat(5e4), /is not valid YAML/],
];

describe('each reader refuses bad input within a 256 MiB heap, names the cause and writes nothing', () => {
  test.each(CASES)('%s, %s', async (reader, _, content, cause) => {
    const out = join(scratch(), 'out');
    const [{ dir }, ...args] = READERS[reader](content(), out);
    const listing = () => readdirSync(dir, { recursive: true }).sort();
    const before = listing();
    const limits = { cwd: dir, timeout: 100_000, killSignal: 'SIGKILL' };
    const { status, stdout, stderr } = await runNode(['--max-old-space-size=256', CLI, ...args], limits);
    const said = stdout + stderr;
    expect(said).toMatch(cause);
    expect(reader === 'ledger' ? [1, 4] : [2, 4]).toContain(status);
    expect(said).not.toMatch(/^\s+at |internal|call stack/m);
    expect(said.length).toBeLessThan(200_000);
    expect(listing()).toEqual(before);
    expect(existsSync(out)).toBe(false);
  });
});
