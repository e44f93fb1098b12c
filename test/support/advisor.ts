import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { CLI, runNode } from './cli.js';
import { scratch } from './repo.js';

export const opinion = (risk, confidence) => ({ risk, confidence, model: 'stand-in' });
export const SAFE = opinion(0.1, 0.9);
export const RISKY = opinion(0.9, 0.9);
export const UNSURE = opinion(0.1, 0.5);

export const comment = (body, more = {}) => ({
  service: 'github',
  action: 'issues.createComment',
  params: { body, ...more },
});
export const edit = (path, diff) => ({ service: 'repo', action: 'file.modify', params: { path, diff } });

/** A `serve` process on a free port, for one test. */
export async function startService(args = [], cwd = scratch()) {
  const run = runNode([CLI, 'serve', '--port=0', ...args], { cwd });
  onTestFinished(async () => {
    run.child.kill('SIGKILL');
    await run;
  });
  const url = await new Promise((resolve, reject) => {
    run.child.stderr.on('data', () => {
      const announced = /listens on (\S+)\n/.exec(run.result.stderr);
      if (announced) resolve(announced[1]);
    });
    void run.then(({ stderr }) => reject(new Error(`serve ended: ${stderr}`)));
  });
  const decide = async (action) => {
    const body = typeof action === 'string' ? action : JSON.stringify(action);
    const response = await fetch(`${url}/v1/decide`, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  };
  return { url, run, decide };
}

/** Sends `text` as it is. `answer` is all that came back by the time the service closed the connection. */
export async function rawClient(url, text) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  onTestFinished(() => void socket.destroy());
  let received = '';
  socket
    .on('error', () => {})
    .on('data', (chunk) => {
      received += chunk;
    });
  const answer = new Promise((resolve) => socket.on('close', () => resolve(received)));
  await once(socket, 'connect');
  socket.write(text);
  return { answer };
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
