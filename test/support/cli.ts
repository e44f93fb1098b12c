import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { run } from '../../src/apps/cli/main.js';

export const ROOT = join(import.meta.dirname, '../..');
/** An entry point of this run's build of the source, for `runNode`. */
export const builtEntry = (name) => join(inject('runFolder'), `${name}.js`);
export const CLI = builtEntry('cli');

/** Runs the command line in this process. */
export async function cli(repo, ...args) {
  const [out, err] = [[], []];
  const terminal = { directory: repo.dir, out: (text) => out.push(text), err: (text) => err.push(text) };
  const status = await run(args.map(String), terminal);
  return { status, stdout: out.join(''), stderr: err.join('') };
}

/** For what needs a real process: signals, kills, heap limits, standard input, pipes, parallel writers, servers. */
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

export async function ok(repo, ...args) {
  const { status, stdout, stderr } = await cli(repo, ...args);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The error and the exit status of a failed run with `--error-format json`. */
export function errorOf({ status, stdout, stderr }) {
  expect(stdout).toBe('');
  const { error } = JSON.parse(stderr);
  return { status, ...error, text: [error.message, ...error.details, error.remedy].join('\n') };
}

export const failure = async (repo, ...args) => errorOf(await cli(repo, '--error-format', 'json', ...args));
export const contextText = (repo, ...args) => ok(repo, 'advise', '--context-only', '--ephemeral', ...args);
export const context = async (repo, ...args) => JSON.parse(await contextText(repo, ...args));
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
