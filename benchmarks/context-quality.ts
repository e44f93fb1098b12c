import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { get_encoding } from 'tiktoken';
import type { Context } from '../src/context/schema.js';
import { kindOfPath } from '../src/languages/kind.js';
import { grammarOf } from '../src/languages/registry.js';
import { rankBy, sum, unique } from '../src/platform/collections.js';
import { parsePatch } from '../src/platform/git/patch.js';
import { contains, linesBetween } from '../src/platform/ranges.js';
import {
  flags,
  git,
  lines,
  mustRun,
  OURS,
  peer,
  peerFind,
  peerReportPath,
  percent,
  report,
  repositories,
  run,
} from './harness.js';

// What a context holds, beside git-slop's. Usage: context-quality.ts [--peer BIN] [--commits N] REPOSITORY...

const COMMITS = Number(flags.commits ?? 30);
const MOST_CHANGED_LINES = 80;
const MOST_FILES = 8;
const DEFINITION_KINDS =
  /^(function|func|method|singletonMethod|class|struct|interface|trait|enum|type|typedef|alias|module|macro)$/;
const encoding = get_encoding('o200k_base');

type Tally = { ours: number; peer: number; of: number; peerOf?: number };
const isSource = (path: string): boolean => kindOfPath(path) === 'source' && grammarOf(path) !== undefined;

function ourContext(directory: string, ...args: string[]): Context {
  return JSON.parse(mustRun(directory, [...OURS, 'advise', '--context-only', '--ephemeral', ...args]));
}

/** A run that the peer refuses shows nothing. */
function peerExcerpts(directory: string, ...args: string[]): Context['repository_excerpts'] {
  if (!flags.peer) return [];
  const { status, stdout } = run(directory, [peer(), 'advise', '--context-only', '--ephemeral', ...args]);
  return status === 0 ? (JSON.parse(stdout) as Context).repository_excerpts : [];
}

function checkOut(directory: string, commit: string): void {
  git(directory, 'checkout', '--quiet', '--force', '--detach', commit);
  if (flags.peer) peerFind(directory);
}

interface PastCommit {
  sha: string;
  changedLines: number;
  sources: string[];
  modified: string[];
}

function recentCommits(directory: string): PastCommit[] {
  const log = git(
    directory,
    'log',
    '--no-merges',
    '--min-parents=1',
    '--no-renames',
    '-1500',
    '--raw',
    '--numstat',
    '--format=%x00%H',
  );
  return log
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [sha = '', ...rest] = lines(entry);
      const counts = rest.filter((line) => !line.startsWith(':')).map((line) => line.split('\t'));
      return {
        sha,
        changedLines: sum(counts.map(([added, removed]) => Number(added) + Number(removed) || 0)),
        sources: counts.flatMap(([added, , path = '']) => (Number(added) > 0 && isSource(path) ? path : [])),
        modified: rest.flatMap((line) => /^:.* M\t(.*)/.exec(line)?.[1] ?? []),
      };
    });
}

/** The peer has no --changed, so it gets one whole budget for each changed file. */
function addedLines(directory: string, commits: readonly PastCommit[]): Tally {
  const tally = { ours: 0, peer: 0, of: 0 };
  for (const { sha, sources } of commits
    .filter((each) => each.sources.length > 0 && each.changedLines <= MOST_CHANGED_LINES)
    .slice(0, COMMITS)) {
    checkOut(directory, sha);
    const ours = ourContext(directory, '--scan', '--changed', '--base', 'HEAD~1').repository_excerpts;
    const hunks = parsePatch(git(directory, 'diff', '-U0', '-M', 'HEAD~1', 'HEAD'));
    for (const path of sources) {
      const added = (hunks.get(path) ?? []).flatMap(({ newStart, newCount }) =>
        linesBetween(newStart, newStart + newCount - 1),
      );
      const text = readFileSync(join(directory, path), 'utf8').split(/\r?\n/);
      const excerpt = ours.find((each) => each.path === path);
      const numbers = excerpt?.spans.flatMap(({ start, end }) => linesBetween(start, end)) ?? [];
      const shown = excerpt?.text.split('\n') ?? [];
      const theirs = peerExcerpts(directory, '--path', path).find((each) => each.path === path);
      const found = added.filter((line) => shown[numbers.indexOf(line)] === text[line - 1]).length;
      if (flags.verbose && found < added.length) console.error(`lines missed: ${sha} ${path}`);
      tally.of += added.length;
      tally.ours += found;
      tally.peer += added.filter((line) => theirs && contains(theirs.line_range, line)).length;
    }
  }
  return tally;
}

function peerTests(directory: string, path: string): string[] {
  if (!flags.peer) return [];
  type File = { path: string; overlays?: { verification?: { nearby_test_paths?: string[] } } };
  const { files } = JSON.parse(readFileSync(peerReportPath(directory), 'utf8')) as { files: File[] };
  return files.find((file) => file.path === path)?.overlays?.verification?.nearby_test_paths ?? [];
}

function offeredTests(directory: string, commits: readonly PastCommit[]): Tally {
  const tally = { ours: 0, peer: 0, of: 0 };
  const isTest = (path: string): boolean => kindOfPath(path) === 'test';
  const suitable = commits.filter(
    ({ modified }) => modified.length <= MOST_FILES && modified.some(isSource) && modified.some(isTest),
  );
  for (const { sha, modified } of suitable.slice(0, COMMITS)) {
    checkOut(directory, `${sha}~1`);
    const hits = (offered: readonly string[]): number =>
      Number(offered.slice(0, 2).some((path) => isTest(path) && modified.includes(path)));
    for (const path of modified.filter(isSource)) {
      const offered =
        ourContext(directory, '--scan', '--path', path).candidates[0]?.tests?.map((test) => test.path) ?? [];
      if (flags.verbose && !hits(offered))
        console.error(`test missed: ${path}: ${offered} for ${modified.filter(isTest)}`);
      tally.of++;
      tally.ours += hits(offered);
      tally.peer += hits(peerTests(directory, path));
    }
  }
  return tally;
}

function namedDefinitions(directory: string): Tally {
  const [path = ''] = rankBy(
    lines(git(directory, 'ls-files')).filter(isSource),
    (each) => statSync(join(directory, each)).size,
  );
  const tags = lines(
    mustRun(directory, ['ctags', '--output-format=json', '--fields=+K', '--extras=-{anonymous}', '-f', '-', path]),
  );
  const isDefinition = (kind: string): boolean =>
    DEFINITION_KINDS.test(kind) || (kind === 'member' && path.endsWith('.py'));
  const names = unique(
    tags
      .map((tag) => JSON.parse(tag) as { name: string; kind: string })
      .filter(({ kind }) => isDefinition(kind))
      .map(({ name }) => name),
  );
  const named = (excerpts: Context['repository_excerpts']): number => {
    const { text = '', outline = [] } = excerpts.find((each) => each.path === path) ?? {};
    const words = new Set(`${text} ${outline.join(' ')}`.split(/[^\w$]+/));
    return names.filter((name) => name.split(/[^\w$]+/).every((word) => !word || words.has(word))).length;
  };
  return {
    ours: named(ourContext(directory, '--scan', '--path', path).repository_excerpts),
    peer: named(peerExcerpts(directory, '--path', path)),
    of: names.length,
  };
}

/** Both tools read the same report, where there is one. */
function codeShare(directory: string): Tally {
  const tokens = (text: string): number => encoding.encode_ordinary(text).length;
  const measure = (command: string[]): [number, number] => {
    const { status, stdout } = run(directory, [...command, 'advise', '--top', '5', '--context-only', '--ephemeral']);
    const excerpts = status === 0 ? (JSON.parse(stdout) as Context).repository_excerpts : [];
    const code = excerpts.filter(({ path }) => ['source', 'test'].includes(kindOfPath(path)));
    return [
      sum(code.map(({ text, outline }) => tokens(JSON.stringify(text)) + tokens(JSON.stringify(outline) ?? ''))),
      tokens(stdout),
    ];
  };
  const [ours, of] = measure(OURS);
  const [theirs, peerOf] = flags.peer ? measure([peer()]) : [0, 0];
  return { ours, of, peer: theirs, peerOf };
}

const results: [string, Tally[]][] = [];
for (const { name, directory } of repositories()) {
  const commits = recentCommits(directory);
  checkOut(directory, 'HEAD');
  const [definitions, share] = [namedDefinitions(directory), codeShare(directory)];
  results.push([name, [addedLines(directory, commits), definitions, offeredTests(directory, commits), share]]);
}
const total = (column: number): Tally => {
  const add = (pick: (tally: Tally) => number): number =>
    sum(results.flatMap(([, tallies]) => tallies.slice(column, column + 1).map(pick)));
  return {
    ours: add(({ ours }) => ours),
    peer: add((each) => each.peer),
    of: add(({ of }) => of),
    peerOf: add(({ of, peerOf }) => peerOf ?? of),
  };
};
results.push(['All', [0, 1, 2, 3].map(total)]);
const cell = (tally: Tally): string =>
  `${percent(tally.ours, tally.of)} of ${tally.of}${flags.peer ? ` (${percent(tally.peer, tally.peerOf ?? tally.of)})` : ''}`;
report(
  'What the context holds (git-slop in brackets)',
  ['Repository', 'Added lines shown', 'Definitions named', 'Right test offered', 'Code share of tokens'],
  results.map(([name, tallies]) => [name, ...tallies.map(cell)]),
);
