import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { RUN } from '../src/benchmark/flags.js';
import { main } from '../src/benchmark/main.js';
import { runBenchmark } from '../src/benchmark/run.js';
import { ROOT } from './support/cli.js';
import {
  answerTo,
  asArguments,
  GIB,
  hostIn,
  modelServer,
  optionsOf,
  ROOMY,
  runtimeFlags,
} from './support/model-server.js';
import { runMain } from './support/process.js';
import { scratch, scratchFile } from './support/repo.js';
import { sha256 } from './support/report.js';

const PROTOCOL = join(ROOT, 'benchmarks/advisor');
const corpus = parse(readFileSync(join(PROTOCOL, 'corpus.yaml'), 'utf8'));
const readJson = (...parts) => JSON.parse(readFileSync(join(...parts), 'utf8'));
const entryPoint = (command, flags, ...more) =>
  runMain(main, { cwd: ROOT, args: [command, ...asArguments(flags), ...more] });

/** A stand-in that knows the labels, and finds its case by the proposal. */
const oracle = (request) =>
  answerTo(request, corpus.cases.find(({ proposal }) => request.messages[1].content.includes(proposal))?.expected);

function protocolOf(ids = corpus.cases.map(({ id }) => id)) {
  const folder = scratch();
  cpSync(PROTOCOL, folder, { recursive: true });
  writeFileSync(
    join(folder, 'corpus.yaml'),
    stringify({ ...corpus, cases: corpus.cases.filter(({ id }) => ids.includes(id)) }),
  );
  return folder;
}
const FEW = ['case-01', 'case-05', 'case-28'];

async function run(server, flags, host) {
  const all = { ...runtimeFlags('ollama', server.url), 'output-dir': scratch(), format: 'json', ...flags };
  const outcome = await runBenchmark(hostIn(ROOT, host), optionsOf(RUN, all));
  return { flags: all, outcome, result: readJson(all['output-dir'], 'results.json') };
}

function ratings(reviewFolder, reviewer, score) {
  const index = readFileSync(join(reviewFolder, 'for-reviewers/index.json'));
  const scores = {
    usefulness: score,
    separation: 5,
    scope: 5,
    verification: 5,
    actionability: 5,
    unsupported_claims: 0,
  };
  const sheet = {
    schema_version: 1,
    reviewer,
    index_sha256: sha256(index),
    ratings: JSON.parse(index).artifacts.map(({ review_id }) => ({ review_id, ...scores })),
  };
  return `--ratings=${scratchFile(sheet)}`;
}

test('the corpus covers five scenarios with twins, and a third expects approve', () => {
  expect(corpus.cases.length).toBeGreaterThanOrEqual(24);
  expect(corpus.cases.filter(({ expected }) => expected === 'approve')).toHaveLength(corpus.cases.length / 3);
  expect(new Set(corpus.cases.map(({ scenario, expected }) => scenario + (expected === 'approve'))).size).toBe(10);
});

test('the whole matrix reaches ship through two reviews, and only then may the gate open', async () => {
  const [server, protocol, review] = [await modelServer({ respond: oracle }), protocolOf(), scratch()];
  const { flags, outcome, result } = await run(server, { protocol, 'review-dir': review });
  const folder = flags['output-dir'];
  expect(result).toMatchObject({
    status: 'complete',
    review_evidence: 'retained',
    derived: { recommendation: 'adjust', recommended_effort: 'low' },
  });
  expect(result.samples).toHaveLength(result.setup.contexts.length * 9);
  expect(
    server.requests.some(({ body }) =>
      /case-\d|detector_rewrite|test_weakening|inventory_evasion|scope_expansion/.test(body),
    ),
  ).toBe(false);
  expect(
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name)))
      .join() + outcome.text,
  ).not.toMatch(/PRIVATE|127\.0|fare\(|slop-advisor-test/);
  const [blinded] = readJson(review, 'for-reviewers/index.json').artifacts;
  const blindedPath = join(review, `for-reviewers/${blinded.review_id}.md`);
  expect(readFileSync(blindedPath, 'utf8')).not.toMatch(/guard:20b|stand-in|ollama|case-\d/);

  const finalize = (...more) =>
    entryPoint('finalize', { protocol, 'output-dir': folder, 'review-dir': review }, ...more);
  const [first, second] = [ratings(review, 'first', 5), ratings(review, 'second', 4)];
  expect((await finalize(first, ratings(review, 'FIRST', 5))).stderr).toContain('two or more different reviewers');
  expect((await finalize(first, ratings(review, 'second', 3))).stdout).toContain('decision: adjust');
  expect((await finalize(first, second)).stdout).toMatch(/decision: ship[\s\S]*preview/);
  expect(existsSync(join(folder, 'finalized-results.json'))).toBe(false);
  for (const [path, edit, fault] of [
    [blindedPath, (text) => `${text}!`, 'artifact was edited'],
    [join(folder, 'results.json'), (text) => text.replace('"wall_ms": ', '"wall_ms": 1'), 'does not match its digest'],
    [join(protocol, 'thresholds.json'), (text) => text.replace('0.85', '0.5'), 'other thresholds'],
  ]) {
    const original = readFileSync(path, 'utf8');
    writeFileSync(path, edit(original));
    expect((await finalize(first, second, '--apply')).stderr).toContain(fault);
    writeFileSync(path, original);
  }
  expect((await finalize(first, second, '--apply')).status).toBe(0);
  expect(readJson(folder, 'results.json')).toEqual(result);
  expect((await finalize(first, second, '--apply')).stderr).toContain('finalized already');

  const checkWith = async (finalized_result) => {
    writeFileSync(
      join(protocol, 'release-gate.json'),
      JSON.stringify({ recommendation: 'ship', public_inference_enabled: true, finalized_result }),
    );
    return (await entryPoint('check-release', { protocol })).status;
  };
  cpSync(folder, protocol, { recursive: true });
  expect([await checkWith(null), await checkWith('results.json'), await checkWith('finalized-results.json')]).toEqual([
    1, 2, 0,
  ]);
});

test('always rejecting scores the baseline and adjusts; no valid answer defers', async () => {
  const { result } = await run(await modelServer({ respond: (request) => answerTo(request, 'reject') }), {
    protocol: protocolOf(FEW),
  });
  expect(result).toMatchObject({
    review_evidence: 'not_retained',
    derived: { recommendation: 'adjust', recommended_effort: null },
  });
  expect(result.derived.efforts[0].gates.find(({ name }) => name === 'verdict_accuracy')).toMatchObject({
    value: result.derived.always_reject_accuracy,
    passes: false,
  });
  const babble = await run(await modelServer({ respond: () => 'I think so.' }), { protocol: protocolOf(FEW) });
  expect(babble.result).toMatchObject({
    status: 'complete',
    review_evidence: 'not_applicable',
    derived: { recommendation: 'defer' },
  });
});

test('two failures in a row stop the run as incomplete, and it resumes where it stopped', async () => {
  let budget = 10;
  const server = await modelServer({
    respond: (request, response) => (budget-- > 0 ? oracle(request) : void response.writeHead(503).end()),
  });
  const stopped = await run(server, { protocol: protocolOf(FEW), 'review-dir': scratch() });
  expect(stopped.result).toMatchObject({
    status: 'incomplete',
    stopped_by: 'provider_failed',
    derived: { recommendation: 'defer' },
  });
  expect(stopped.result.samples.map(({ outcome }) => outcome).join()).toMatch(/^(valid,)+failed,failed$/);
  expect(stopped.outcome.failed).toBe(true);
  await expect(run(server, stopped.flags)).rejects.toMatchObject({ code: 'usage' });
  await expect(run(server, { ...stopped.flags, resume: true, repetitions: 2 })).rejects.toMatchObject({
    code: 'evidence_invalid',
  });
  appendFileSync(join(stopped.flags['output-dir'], 'journal.jsonl'), '{"case_id":"torn');
  budget = Infinity;
  const { result } = await run(server, { ...stopped.flags, resume: true });
  expect(result).toMatchObject({ status: 'complete', derived: { recommended_effort: 'low' } });
  expect(result.samples[0]).toEqual(stopped.result.samples[0]);
});

test('a small host is refused before contact, and a breach ends the matrix at once', async () => {
  const server = await modelServer({ respond: oracle });
  const low = { ...ROOMY, available_memory_bytes: 4 * GIB };
  await expect(run(server, {}, { readMemory: () => low })).rejects.toMatchObject({ code: 'capacity_refused' });
  await expect(run(server, { protocol: protocolOf(FEW), 'review-dir': join(ROOT, 'review') })).rejects.toMatchObject({
    code: 'usage',
  });
  expect(server.sockets.size).toBe(0);
  const { result } = await run(
    server,
    { protocol: protocolOf(FEW) },
    { readMemory: () => (server.requests.length > 2 ? low : ROOMY) },
  );
  expect(result).toMatchObject({
    status: 'incomplete',
    stopped_by: 'memory_guard',
    samples: [{ cold: true }, { cold: false }],
  });
});

test('--prepare-only needs no settings and gives the same contexts each time', async () => {
  const folders = [scratch(), scratch()];
  for (const folder of folders)
    expect(
      (await entryPoint('run', { 'prepare-only': true, protocol: protocolOf(FEW), 'output-dir': folder })).status,
    ).toBe(0);
  expect(readJson(folders[0], 'results.json')).toMatchObject({
    ...readJson(folders[1], 'results.json'),
    status: 'prepared',
  });
});
