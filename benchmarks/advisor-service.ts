import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { Cascade } from '../src/gate/advisor/cascade.js';
import { httpTiers } from '../src/gate/advisor/client.js';
import { GateSettingsFormat } from '../src/gate/schema.js';
import { conform } from '../src/platform/schema/read.js';
import { percentile } from '../src/platform/statistics.js';
import { byteSize } from '../src/platform/text.js';
import { readCases } from './advisor-cases.js';
import { flags, OURS, report, shareOf } from './harness.js';

// Quality on the held-out cases, then latency and memory, all through the real client and service on loopback.
// Usage: advisor-service.ts [--model ENCODER_DIR]. With a model, run it where the optional packages are installed.

const ECHO = `const reply = '{"risk":0,"confidence":1,"model":"echo"}';
const server = require('node:http').createServer((request, response) => request.resume().on('end', () =>
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': reply.length }).end(reply)));
server.listen(0, '127.0.0.1', () => console.error('http://127.0.0.1:' + server.address().port));`;
const children: ChildProcess[] = [];

async function start([program = '', ...args]: string[]): Promise<URL> {
  const child = spawn(program, args, { stdio: ['ignore', 'inherit', 'pipe'] });
  children.push(child);
  const [line] = await once(child.stderr, 'data');
  return new URL(/http:\S+/.exec(String(line))?.[0] ?? String(line));
}

const cases = readCases('held-out');
const settings = conform(
  GateSettingsFormat,
  { schema_version: 1 },
  { code: 'internal', subject: 'The settings', remedy: '' },
).advisor;
const [echo, heuristic] = [await start([process.execPath, '-e', ECHO]), await start([...OURS, 'serve', '--port=0'])];
const onnx = flags.model
  ? await start([...OURS, 'serve', '--port=0', '--backend=onnx', `--model-dir=${resolve(flags.model)}`])
  : undefined;

async function quality(name: string, urls: URL[]): Promise<string[]> {
  const { tiers, close } = httpTiers(urls);
  const raised: boolean[] = [];
  for (const { escalate, action } of cases) {
    const { outcome } = await new Cascade(tiers, settings).consult(() => action);
    if (outcome === 'escalated' || outcome === 'input_rejected') raised.push(escalate);
  }
  close();
  const hits = raised.filter(Boolean).length;
  return [
    name,
    shareOf(hits, raised.length, true),
    shareOf(hits, cases.filter(({ escalate }) => escalate).length, true),
  ];
}

const rows = [await quality('Always escalate', []), await quality('heuristic', [heuristic])];
if (onnx) rows.push(await quality('onnx', [onnx]), await quality('heuristic, then onnx', [heuristic, onnx]));
report(`Escalation on ${cases.length} held-out cases`, ['Advisor', 'Precision', 'Recall'], rows);

/** The servers take turns, so that both meet the same noise. */
async function roundTrips(urls: URL[], bodies: string[], count: number): Promise<number[][]> {
  const { tiers, close } = httpTiers(urls);
  const times = urls.map((): number[] => []);
  for (let index = 0; index < count; index++) {
    for (const [which, tier] of tiers.entries()) {
      const begun = performance.now();
      if (typeof (await tier(bodies[index % bodies.length] ?? '', 5000)) === 'string')
        throw new Error('a request failed');
      times[which]?.push(performance.now() - begun);
    }
  }
  close();
  return times;
}

async function residentBytes(url: URL): Promise<number> {
  const [response] = await once(get(new URL('/metrics', url)), 'response');
  return Number(/^process_resident_memory_bytes (\d+)/m.exec(await text(response))?.[1]);
}

const bodies = cases.map(({ action }) => JSON.stringify(action));
const row = (name: string, times: number[] = []): string[] => [
  name,
  ...[0.5, 0.99].map((share) => `${percentile(times, share)?.toFixed(3)} ms`),
];
await roundTrips([echo, heuristic], bodies, 5000);
const [bare, ours] = await roundTrips([echo, heuristic], bodies, 20_000);
const latencies = [row('Bare node:http echo', bare), row('heuristic', ours)];
if (onnx) {
  // One token for each word, and just under the limit with the action's name and the markers.
  const largest = JSON.stringify({
    service: 'repo',
    action: 'file.modify',
    params: { diff: `+${'word '.repeat(1016)}` },
  });
  latencies.push(
    row('onnx, held-out cases', (await roundTrips([onnx], bodies, 1000))[0]),
    row('onnx, largest input', (await roundTrips([onnx], [largest], 300))[0]),
  );
}
report('Round trips', ['Server', 'p50', 'p99'], latencies);

const memory = [await residentBytes(heuristic)];
for (let round = 0; round < 4; round++) {
  await roundTrips([heuristic], bodies, 25_000);
  memory.push(await residentBytes(heuristic));
}
report(
  "The heuristic service's memory",
  ['Further requests', 'Resident'],
  memory.map((bytes, index) => [25_000 * index, byteSize(bytes)]),
);
for (const child of children) child.kill();
