import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadHotspots } from '../src/jobs/context/hotspots.js';
import { createHost } from '../src/jobs/host.js';
import { openWorkspace } from '../src/jobs/workspace.js';
import { kindOfPath } from '../src/languages/kind.js';
import { rankBy } from '../src/platform/collections.js';
import { useAssetsIn } from '../src/platform/files/assets.js';
import type { Report } from '../src/repository/hotspots/report/schema.js';
import { DIST, git, peerFind, peerReportPath, report, repositories } from './harness.js';

// Whether the built-in scan ranks as git-slop does. Usage: scan-agreement.ts --peer BIN REPOSITORY...

useAssetsIn(join(DIST, 'assets'));

const rows: (string | number)[][] = [];
for (const { name, directory } of repositories()) {
  mkdirSync(join(directory, '.slop'), { recursive: true });
  writeFileSync(
    join(directory, '.slop/config.yaml'),
    'schema_version: 2\ntokenization:\n  context_tokenizer_name: o200k_base\n',
  );
  peerFind(directory, '--as-of', git(directory, 'log', '-1', '--format=%cI').trim());
  const { files } = JSON.parse(readFileSync(peerReportPath(directory), 'utf8')) as Report;
  const sources = rankBy(
    files.filter(({ path }) => kindOfPath(path) === 'source'),
    ({ tokens }) => tokens,
  );
  const theirs = rankBy(sources, ({ slop_score }) => slop_score).slice(0, 10);
  // No command lists files below a score of 40, so the ranking is read from the scan itself.
  const host = createHost(directory);
  const scanned = await loadHotspots(host, await openWorkspace(host, { changed: false }), { scan: true });
  const scores = new Map(sources.map(({ path, slop_score }) => [path, slop_score]));
  const ours = scanned.hottest([...scores.keys()], 10);
  const gaps = ours.map((path) => Math.abs((scanned.facts(path)?.score ?? 0) - (scores.get(path) ?? 0)));
  const missed = theirs.filter(({ path }) => !ours.includes(path));
  rows.push([
    name,
    theirs.length - missed.length,
    Math.max(...gaps).toFixed(1),
    missed.map(({ path }) => path).join(', '),
  ]);
}
report(
  'The built-in scan beside git-slop',
  ['Repository', 'Top ten in common', 'Largest score gap', "Only in git-slop's"],
  rows,
);
