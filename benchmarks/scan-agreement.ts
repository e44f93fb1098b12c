import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../src/context/schema.js';
import { kindOfPath } from '../src/languages/kind.js';
import { rankBy } from '../src/platform/collections.js';
import type { Report } from '../src/repository/hotspots/report/schema.js';
import { git, mustRun, OURS, peerFind, peerReportPath, report, repositories } from './harness.js';

// Whether the built-in scan ranks as git-slop does. Usage: scan-agreement.ts --peer BIN REPOSITORY...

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
  const advise = (...args: string[]): Context['candidates'] =>
    (
      JSON.parse(
        mustRun(directory, [
          ...OURS,
          'advise',
          '--scan',
          '--context-only',
          '--ephemeral',
          '--max-context-tokens',
          '32768',
          ...args,
        ]),
      ) as Context
    ).candidates;
  // --top stops at a score of 40, so the ranking is read from a change that adds every file.
  const empty = git(
    directory,
    'commit-tree',
    '-m',
    'Empty',
    git(directory, 'hash-object', '-t', 'tree', '-w', '/dev/null').trim(),
  ).trim();
  const root = git(directory, 'rev-list', '--max-parents=0', 'HEAD').trim().split('\n')[0] ?? '';
  git(directory, 'replace', '--graft', root, empty);
  const ours = advise('--changed', '--base', empty)
    .slice(0, 10)
    .map(({ observed_facts }) => observed_facts);
  const scores = new Map(files.map(({ path, slop_score }) => [path, slop_score]));
  const gaps = ours.map(({ scope_paths: [path = ''], slop_score = 0 }) =>
    Math.abs(slop_score - (scores.get(path) ?? 0)),
  );
  const missed = theirs.filter(({ path }) => !ours.some(({ scope_paths }) => scope_paths[0] === path));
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
