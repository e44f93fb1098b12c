import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entryPoint, oracle, protocolOf, readJson, run } from '../support/benchmark.js';
import { modelServer } from '../support/model-server.js';
import { scratch, scratchFile } from '../support/repo.js';
import { sha256 } from '../support/report.js';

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
