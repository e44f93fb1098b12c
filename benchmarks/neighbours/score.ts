import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from '../../src/platform/markdown.js';
import { checkOut, git, required } from './commands.js';
import { addedOutcomes, neighbourOutcomes, type Outcome } from './coverage.js';
import { type Judgement, judgeEdges } from './edges.js';
import type { Truth } from './neighbours.js';
import { firstRelease, type Part, type Prompter, product, TOKEN_LIMIT, widestDiff } from './prompts.js';

// Scores prompts and edges against the cached truth. See README.md.

/** A change of up to this many lines should fit in the first part. */
const SMALL_CHANGE_LINES = 300;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cache: { type: 'string' },
    cli: { type: 'string' },
    'first-release': { type: 'string' },
    diff: { type: 'boolean' },
    edges: { type: 'string' },
    only: { type: 'string', default: '' },
    verbose: { type: 'boolean' },
  },
});

interface Score {
  repository: string;
  prompter: string;
  parts: Part[];
  neighbours: Outcome[];
  firstNeighbours: Outcome[];
  added: Outcome[];
  /** Empty for a large change. */
  firstAdded: Outcome[];
}

const prompters = new Map<string, Prompter>();
if (flags.cli) prompters.set('Ours', product(resolve(flags.cli)));
if (flags['first-release']) prompters.set('0.1.0', firstRelease(resolve(flags['first-release'])));
if (flags.diff) prompters.set('Widest diff', widestDiff);
if (prompters.size === 0 && !flags.edges) throw new Error('Pass --cli, --first-release, --diff or --edges.');
if (positionals.length === 0) throw new Error('Name the repositories.');

function partsOf(checkout: string, truth: Truth, name: string, prompter: Prompter): Part[] {
  try {
    return prompter(checkout, truth);
  } catch (error) {
    console.error(`${truth.commit.slice(0, 10)} ${name} failed, and so shows nothing: ${error}`);
    return [];
  }
}

function scoreOf(checkout: string, truth: Truth, parts: Part[]): Omit<Score, 'repository' | 'prompter'> {
  const first = parts[0]?.shown ?? new Set();
  const all = new Set(parts.flatMap(({ shown }) => [...shown]));
  return {
    parts,
    neighbours: neighbourOutcomes(checkout, truth, all),
    firstNeighbours: neighbourOutcomes(checkout, truth, first),
    added: addedOutcomes(truth, all),
    firstAdded: truth.changedLines <= SMALL_CHANGE_LINES ? addedOutcomes(truth, first) : [],
  };
}

function misses({ parts, neighbours, added, firstAdded }: Score): string[] {
  const missed = uniqueLabels([...neighbours, ...added, ...firstAdded].filter(({ isShown }) => !isShown));
  return [
    ...missed,
    ...parts.flatMap(({ tokens }, index) => (tokens > TOKEN_LIMIT ? `part ${index + 1} has ${tokens} tokens` : [])),
  ];
}

const uniqueLabels = (outcomes: Outcome[]): Set<string> =>
  new Set(outcomes.map(({ kind, label }) => `${kind} ${label}`));
const percent = (part: number, whole: number): string =>
  whole === 0 ? 'n/a' : `${((100 * part) / whole).toFixed(1)}%`;
const share = (part: number, whole: number): string => `${percent(part, whole)} (${part}/${whole})`;
const shownCount = (outcomes: Outcome[]): number => outcomes.filter(({ isShown }) => isShown).length;
const pooled = (outcomes: Outcome[]): string => share(shownCount(outcomes), outcomes.length);

function meanShown(commits: Outcome[][]): string {
  const total = commits.reduce((sum, outcomes) => sum + shownCount(outcomes) / outcomes.length, 0);
  return percent(total, commits.length);
}

const PROMPT_COLUMNS: Record<string, (scores: Score[]) => string | number> = {
  Commits: (scores) => scores.length,
  Neighbours: (scores) => meanShown(scores.map(({ neighbours }) => neighbours)),
  'In part 1': (scores) => meanShown(scores.map(({ firstNeighbours }) => firstNeighbours)),
  Used: (scores) => pooled(scores.flatMap(({ neighbours }) => neighbours.filter(({ kind }) => kind === 'used'))),
  Callers: (scores) => pooled(scores.flatMap(({ neighbours }) => neighbours.filter(({ kind }) => kind === 'callers'))),
  'Added, part 1 of small changes': (scores) => pooled(scores.flatMap(({ firstAdded }) => firstAdded)),
  'Added, all parts': (scores) => pooled(scores.flatMap(({ added }) => added)),
  Parts: (scores) => scores.flatMap(({ parts }) => parts).length,
  'Over the limit': (scores) =>
    scores.flatMap(({ parts }) => parts).filter(({ tokens }) => tokens > TOKEN_LIMIT).length,
  Failed: (scores) => scores.filter(({ parts }) => parts.length === 0).length,
};

function edgeCells(judged: Judgement[]): string[] {
  const count = (wanted: Judgement['verdict']): number => judged.filter(({ verdict }) => verdict === wanted).length;
  return [
    share(count('confirmed'), count('confirmed') + count('refuted')),
    `${count('unknown')}`,
    `${count('unasked')}`,
  ];
}

function byRepository<T extends { repository: string }>(items: T[]): [string, T[]][] {
  const names = [...new Set(items.map(({ repository }) => repository))];
  return [
    ...names.map((name): [string, T[]] => [name, items.filter(({ repository }) => repository === name)]),
    ['All', items],
  ];
}

const scratch = mkdtempSync(join(tmpdir(), 'slop-advisor-neighbours-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const scores: Score[] = [];
const judgements: (Judgement & { repository: string })[] = [];

for (const source of positionals) {
  const repository = basename(resolve(source));
  const truths: Truth[] = JSON.parse(
    readFileSync(join(required(flags.cache, 'cache'), repository, 'truth.json'), 'utf8'),
  );
  const checkout = join(scratch, repository);
  git('.', 'clone', '--quiet', '--shared', '--no-checkout', resolve(source), checkout);
  for (const truth of truths.filter(({ commit }) => commit.startsWith(flags.only))) {
    const list = (line: string): unknown => flags.verbose && console.log(`${truth.commit.slice(0, 10)} ${line}`);
    checkOut(checkout, truth.commit);
    for (const [name, prompter] of prompters) {
      const score = {
        repository,
        prompter: name,
        ...scoreOf(checkout, truth, partsOf(checkout, truth, name, prompter)),
      };
      scores.push(score);
      if (name === [...prompters.keys()][0]) misses(score).forEach(list);
    }
    if (!flags.edges) continue;
    for (const judgement of judgeEdges(checkout, truth, flags.edges, git(checkout, 'rev-parse', 'HEAD^').trim())) {
      judgements.push({ ...judgement, repository });
      if (judgement.verdict === 'refuted') list(`edge ${judgement.description}`);
    }
  }
}

for (const name of prompters.keys()) {
  const rows = byRepository(scores.filter(({ prompter }) => prompter === name)).map(([repository, group]) => [
    repository,
    ...Object.values(PROMPT_COLUMNS).map((column) => `${column(group)}`),
  ]);
  console.log(`### ${name}\n\n${table(['Repository', ...Object.keys(PROMPT_COLUMNS)], rows)}\n`);
}
if (flags.edges) {
  const rows = byRepository(judgements).map(([repository, group]) => [repository, ...edgeCells(group)]);
  console.log(`### Edges\n\n${table(['Repository', 'Confirmed', 'Oracle cannot tell', 'Not looked up'], rows)}\n`);
}
