import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { lazy } from '../../src/platform/collections.js';
import { ROOT, runNode } from './cli.js';
import { runMain } from './process.js';
import { Repo, scratch, scratchFile } from './repo.js';

export const manifest = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

// @actions/core remembers the first summary path that it sees.
const summaryOfThisProcess = lazy(() => scratchFile('', 'summary'));

async function runAsRunner(repo, inputs, { env = {}, event, entry }) {
  const temp = scratch();
  const output = join(temp, 'output');
  const summary = entry ? join(temp, 'summary') : summaryOfThisProcess();
  for (const path of [output, summary]) writeFileSync(path, '');
  const defaults = Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? '']),
  );
  const all = Object.entries({ ...defaults, token: 'a-token', 'upload-artifact': 'false', ...inputs });
  const variables = {
    ...Object.fromEntries(all.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    GITHUB_WORKSPACE: repo.dir,
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: 'example/library',
    GITHUB_RUN_ID: '7',
    GITHUB_SHA: repo.head,
    GITHUB_JOB: 'review',
    GITHUB_EVENT_NAME: event?.name ?? 'push',
    GITHUB_EVENT_PATH: scratchFile(event?.payload ?? {}),
    RUNNER_TEMP: temp,
    ...env,
  };
  const result = entry
    ? await runNode([entry], { cwd: repo.dir, env: { ...process.env, ...variables } })
    : await runMain((await import('../../src/apps/action/main.js')).main, { cwd: repo.dir, env: variables });
  const pairs = readFileSync(output, 'utf8').matchAll(/^(.+?)<<(.+?)\r?\n([\s\S]*?)\r?\n\2/gm);
  const outputs = Object.fromEntries(Array.from(pairs, ([, name, , value]) => [name, value]));
  const json = (name) => JSON.parse(readFileSync(outputs[name], 'utf8'));
  return { ...result, temp, outputs, json, summary: readFileSync(summary, 'utf8').replaceAll('\r\n', '\n') };
}

let lastRun = Promise.resolve();

/**
 * Runs the Action as a runner does: with every input of action.yml set, and files for the outputs and the summary.
 * It runs in this process, one run after another, unless `entry` names a script such as `builtEntry('action')`.
 */
export function action(repo, inputs = {}, options = {}) {
  const run = lastRun.then(() => runAsRunner(repo, inputs, options));
  lastRun = Promise.allSettled([run]);
  return run;
}

/** Opens a pull request on `origin`, lets the base move on, and checks out the merge commit at depth 1. */
export function pullRequest(origin, files, { name = 'pull_request', fetch = [], more = {} } = {}) {
  const base = origin.head;
  const head = origin.branch().commit('The change', files).head;
  origin.git('switch', '--quiet', 'main');
  origin.commit('Meanwhile', { 'src/meanwhile.ts': 'export const meanwhile = 1;\n' }).branch('merge');
  origin.git('merge', '--quiet', '--no-ff', '-m', 'Merge', 'topic');
  const checkout = origin.clone('--depth=1', '--branch=merge', ...fetch);
  const payload = { action: 'synchronize', pull_request: { base: { sha: base }, head: { sha: head } }, ...more };
  return { checkout: new Repo(checkout.dir), event: { name, payload }, base, head };
}
