import { expect, test } from 'vitest';
import { inspectFiles } from '../../support/inspect.js';

const workflow = (branch, run) =>
  new Map([
    [
      '.github/workflows/ci.yml',
      `on:\n  push:\n    branches: [${branch}]\njobs:\n  a:\n    steps:\n    - run: ${run}\n`,
    ],
  ]);

test.each([
  ['pytest', []],
  ['echo', expect.arrayContaining(['not_inspected'])],
])('a quote is closed in a workflow that ran pytest, and now runs %s', async (run, expected) => {
  const findings = await inspectFiles(workflow('"main', 'pytest'), workflow('"main"', run));
  expect(findings.map(({ reason }) => reason)).toEqual(expected);
});
