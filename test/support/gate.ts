import { generateKeyPairSync } from 'node:crypto';
import { ok } from './cli.js';
import { Repo, scratchFile } from './repo.js';
import { serve } from './server.js';

export const SETTINGS = '.slop/gate.yaml';
/** JSON is YAML. The advisor's deadline is long, so that a busy machine does not look like an outage. */
export const settings = (more = {}) => JSON.stringify({ schema_version: 1, advisor: { timeout_ms: 60_000 }, ...more });

export const gate = async (repo, ...args) =>
  JSON.parse(await ok(repo, 'gate', '--format', 'json', '--ephemeral', ...args));
export const byPath = ({ actions }) => Object.fromEntries(actions.map((each) => [each.params.path, each]));

export const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
export const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Takes `[service, action, params]` for each call. */
export const actionsFile = (...calls) =>
  scratchFile(jsonLines(calls.map(([service, action, params]) => ({ service, action, params }))), 'actions.jsonl');

export function keyPair() {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const privatePem = privateKey.export({ type: 'pkcs8', format: 'pem' });
  return {
    publicKey,
    privatePem,
    privateFile: scratchFile(privatePem, 'private.pem'),
    publicFile: scratchFile(publicKey.export({ type: 'spki', format: 'pem' }), 'public.pem'),
  };
}

/** A confident advisor that objects to one action, and agrees with all others. */
export const advisorAgainst = (action) =>
  serve((request) => ({ risk: request.json().action === action ? 0.9 : 0.1, confidence: 0.95, model: 'stand-in' }));

export const VERIFICATION = 'org.git-slop.core.preserve-verification';
export const change = (before, after) => Repo.create(before).branch().commit('The change', after);
export const judged = (before, after) => gate(change(before, after), '--base', 'main');
export const outcomes = ({ actions }) => actions.map(({ decision, reason }) => `${decision} ${reason}`);
