import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'dist/cli.js');

export function cli(repo, ...args) {
  return spawnSync(process.execPath, [CLI, ...args], { cwd: repo.dir, encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** For runs that talk to a server in the test's own process. */
export function runNode(args, options = {}) {
  const child = spawn(process.execPath, args, options);
  const result = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      result[stream] += chunk;
    });
  }
  return Object.assign(new Promise((resolve) => child.on('close', (status) => resolve({ ...result, status }))), {
    child,
    result,
  });
}

export function ok(repo, ...args) {
  const { status, stdout, stderr } = cli(repo, ...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The error of a run that must fail, with its exit status. */
export function failure(repo, ...args) {
  const { status, stdout, stderr } = cli(repo, '--error-format', 'json', ...args);
  expect(stdout).toBe('');
  const { error } = JSON.parse(stderr);
  return { status, ...error, text: [error.message, ...error.details, error.remedy].join('\n') };
}

export const contextText = (repo, ...args) => ok(repo, 'advise', '--context-only', '--ephemeral', ...args);
export const context = (repo, ...args) => JSON.parse(contextText(repo, ...args));
export const excerpt = (built, path) => built.repository_excerpts.find((each) => each.path === path);
export const scopes = (built) => built.candidates.flatMap((candidate) => candidate.observed_facts.scope_paths);

/** Pairs each line of an excerpt with its number. */
export function numbered({ spans, text }) {
  const numbers = spans.flatMap(({ start, end }) =>
    Array.from({ length: end - start + 1 }, (_, index) => start + index),
  );
  const lines = text.split('\n').slice(0, -1);
  expect(lines).toHaveLength(numbers.length);
  return numbers.map((number, index) => [number, lines[index]]);
}

export function expectTrueLines(repo, each) {
  const lines = repo
    .read(each.path)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/);
  for (const [number, text] of numbered(each)) expect(text).toBe(lines[number - 1]);
}
