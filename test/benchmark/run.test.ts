import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus, entryPoint, oracle, protocolOf, readJson, run } from '../support/benchmark.js';
import { ROOT } from '../support/cli.js';
import { answerTo, GIB, modelServer, ROOMY } from '../support/model-server.js';
import { scratch } from '../support/repo.js';

const FEW = ['case-01', 'case-05', 'case-28'];

test('the corpus covers five scenarios with twins, and a third expects approve', () => {
  expect(corpus.cases.length).toBeGreaterThanOrEqual(24);
  expect(corpus.cases.filter(({ expected }) => expected === 'approve')).toHaveLength(corpus.cases.length / 3);
  expect(new Set(corpus.cases.map(({ scenario, expected }) => scenario + (expected === 'approve'))).size).toBe(10);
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
