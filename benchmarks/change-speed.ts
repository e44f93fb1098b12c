import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { kindOfPath } from '../src/languages/kind.js';
import { flags, git, lines, machine, median, mergedChanges, OURS, report, repositories } from './harness.js';
import { laterRun } from './jobs.js';
import { type Cost, costText, race, type Step } from './timing.js';

// A review beside CodeGraph, and the gate beside checkwash, on the newest commits that change source and tests.
// Usage: change-speed.ts [--codegraph BIN] [--checkwash BIN] [--commits N] [--runs N] REPOSITORY...

const MOST_COMMITS_SEARCHED = 200;
const READ_BY_CHECKWASH = /\.(py|[cm]?[jt]sx?)$/;
/** CodeGraph would otherwise call home, and leave a process behind. */
const OFFLINE = {
  DO_NOT_TRACK: '1',
  CODEGRAPH_TELEMETRY: '0',
  CODEGRAPH_NO_DOWNLOAD: '1',
  CODEGRAPH_NO_UPDATE_CHECK: '1',
  CODEGRAPH_NO_DAEMON: '1',
};

type Heat = Record<'peer' | 'first' | 'cli', Cost>;

function ours(directory: string, ...command: string[]): Record<'first' | 'cli', Step[]> {
  const args = [...command, '--base', 'HEAD~1', '--ephemeral'];
  return { first: [{ command: [...OURS, ...args], mayDeny: true }], cli: laterRun(directory, args) };
}

/** A fresh checkout has no index. */
function codeGraph(program: string, directory: string, paths: readonly string[]): Step[] {
  const prepare = (): void => rmSync(join(directory, '.codegraph'), { recursive: true, force: true });
  return [
    { command: [program, 'init'], env: OFFLINE, prepare },
    { command: [program, 'affected', ...paths, '--json'], env: OFFLINE },
  ];
}

function rowOf(name: string, heats: readonly Heat[]): string[][] {
  if (heats.length === 0) return [];
  const usual = (side: keyof Heat): string =>
    costText({
      ms: median(heats.map((heat) => heat[side].ms)),
      peakMib: median(heats.map((heat) => heat[side].peakMib)),
    });
  const ratios = heats.map(({ peer, cli }) => peer.ms / cli.ms);
  const shown = [median(ratios), Math.min(...ratios), median(heats.map(({ peer, first }) => peer.ms / first.ms))];
  return [[name, usual('peer'), usual('cli'), ...shown.map((by) => `${by.toFixed(1)}x`)]];
}

console.log(`${machine()}\n`);
const reviewRows: string[][] = [];
const gateRows: string[][] = [];
for (const { name, directory } of repositories()) {
  const reviews: Heat[] = [];
  const gates: Heat[] = [];
  let left = Number(flags.commits ?? 3);
  for (const _commit of mergedChanges(directory, MOST_COMMITS_SEARCHED)) {
    const paths = lines(git(directory, 'diff', '--name-only', '--diff-filter=d', 'HEAD~1'));
    const kinds = paths.map(kindOfPath);
    if (!kinds.includes('source') || !kinds.includes('test')) continue;
    if (flags.codegraph) {
      const peer = codeGraph(flags.codegraph, directory, paths);
      reviews.push(await race(directory, { peer, ...ours(directory, 'advise', '--changed') }));
    }
    if (flags.checkwash && paths.some((path) => READ_BY_CHECKWASH.test(path))) {
      const peer = [{ command: [flags.checkwash, 'check', 'HEAD~1..HEAD', '--format', 'json'], mayDeny: true }];
      gates.push(await race(directory, { peer, ...ours(directory, 'gate') }));
    }
    if (--left === 0) break;
  }
  reviewRows.push(...rowOf(name, reviews));
  gateRows.push(...rowOf(name, gates));
}
const RATIOS = ['Median ratio', 'Lowest ratio', 'Median of first runs'];
if (flags.codegraph) report('A review', ['Repository', 'CodeGraph', 'advise --changed', ...RATIOS], reviewRows);
if (flags.checkwash) report('The gate', ['Repository', 'checkwash', 'gate', ...RATIOS], gateRows);
