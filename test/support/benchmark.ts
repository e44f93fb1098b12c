import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { measureOutcome, options } from '../../src/apps/benchmark/commands/run.js';
import { main } from '../../src/apps/benchmark/main.js';
import { ROOT } from './cli.js';
import { answerTo, asArguments, hostIn, optionsOf, runtimeFlags } from './model-server.js';
import { runMain } from './process.js';
import { scratch } from './repo.js';

const PROTOCOL = join(ROOT, 'benchmarks/advisor');
export const corpus = parse(readFileSync(join(PROTOCOL, 'corpus.yaml'), 'utf8'));
export const readJson = (...parts) => JSON.parse(readFileSync(join(...parts), 'utf8'));
export const entryPoint = (command, flags, ...more) =>
  runMain(main, { cwd: ROOT, args: [command, ...asArguments(flags), ...more] });

/** A stand-in that knows the labels, and finds its case by the proposal. */
export const oracle = (request) =>
  answerTo(request, corpus.cases.find(({ proposal }) => request.messages[1].content.includes(proposal))?.expected);

export function protocolOf(ids = corpus.cases.map(({ id }) => id)) {
  const folder = scratch();
  cpSync(PROTOCOL, folder, { recursive: true });
  writeFileSync(
    join(folder, 'corpus.yaml'),
    stringify({ ...corpus, cases: corpus.cases.filter(({ id }) => ids.includes(id)) }),
  );
  return folder;
}

export async function run(server, flags, host) {
  const all = { ...runtimeFlags('ollama', server.url), 'output-dir': scratch(), format: 'json', ...flags };
  const outcome = await measureOutcome(hostIn(ROOT, host), optionsOf(options, all));
  return { flags: all, outcome, result: readJson(all['output-dir'], 'results.json') };
}
