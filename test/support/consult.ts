import { expect, onTestFinished } from 'vitest';
import { Cascade } from '../../src/gate/advisor/cascade.js';
import { httpTiers } from '../../src/gate/advisor/client.js';
import { comment, RISKY, SAFE } from './advisor.js';
import { CLI, cli, runNode } from './cli.js';
import { Repo, scratchFile } from './repo.js';
import { serve } from './server.js';

export const PATIENT = { confidence_threshold: 0.8, risk_threshold: 0.5, timeout_ms: 60_000 };
export const WORKFLOW = '.github/workflows/ci.yml';

export const settingsFile = (more = {}) => ({
  '.slop/gate.yaml': JSON.stringify({ schema_version: 1, advisor: PATIENT, ...more }),
});
export const project = (settings) =>
  Repo.create({ ...settingsFile(settings), 'src/fines.ts': 'export const fine = 1;\n', [WORKFLOW]: 'name: CI\n' });
export const proposing = (...actions) => [
  '--actions',
  scratchFile(actions.map((each) => JSON.stringify(each)).join('\n')),
];
export const asking = (...servers) => servers.map(({ url }) => `--advisor-url=${url}`);
export const withStatus = (status, headers) => (_, response) => void response.writeHead(status, headers).end();

export async function gate(repo, args, { env, status = 0 } = {}) {
  // Node reads its proxy settings only as it starts.
  const result = env
    ? await runNode([CLI, 'gate', ...args], { cwd: repo.dir, env: { ...process.env, ...env } })
    : await cli(repo, 'gate', ...args);
  expect(result.status, result.stderr).toBe(status);
  return result.stdout;
}

export const judged = async (repo, args, options) => JSON.parse(await gate(repo, ['--format=json', ...args], options));

export function cascadeOver(servers, settings = {}) {
  const { tiers, close } = httpTiers(servers.map(({ url }) => new URL(url)));
  onTestFinished(close);
  return new Cascade(tiers, { ...PATIENT, ...settings });
}

export const outcomeOf = async (server, action = comment('Hello'), settings = {}) =>
  (await cascadeOver([server], settings).consult(() => action)).outcome;

/** The comment's text names the reply. */
export const scripted = () =>
  serve((seen, response) =>
    ({ safe: () => SAFE, risky: () => RISKY, down: withStatus(503), refuse: withStatus(413) })[seen.json().params.body](
      seen,
      response,
    ),
  );
export const ONE_OF_EACH = ['safe', 'risky', 'down', 'refuse'].map((name) => comment(name));
