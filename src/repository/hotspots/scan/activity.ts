import { increment } from '../../../platform/collections.js';
import { type Commit, commitTime, DAY_SECONDS, readLog } from '../../../platform/git/log.js';
import type { Repository } from '../../../platform/git/repository.js';
import type { Worktree } from '../../../platform/git/worktree.js';
import { DEFAULT_IGNORED_NAMES, type DetectorConfig } from './config.js';
import type { Activity } from './score.js';

const MOST_COMMITS = 10_000;
/** Past this many half-lives, more age moves a score by at most 0.3 points, so older commits are not read. */
const HALF_LIVES = 6;

export interface ScanLog {
  headTime: number;
  /** The commits of the churn window. */
  recent: Commit[];
  /** When each file was first seen, if within the horizon. */
  created: Map<string, number>;
  note?: string;
}

/** Each commit is compared once: with line counts inside the window, and for new paths before it. */
export async function readScanLog(repository: Repository, config: DetectorConfig): Promise<ScanLog> {
  const none = (note?: string): ScanLog => ({ headTime: 0, recent: [], created: new Map(), note });
  const { head: revision, shallow } = repository;
  if (!revision) return none();
  if (shallow) return none('Scores reflect size alone, since age and churn need the whole history.');
  const headTime = await commitTime(repository, revision);
  const windowStart = headTime - config.history.churn_window_days * DAY_SECONDS;
  const horizon = Math.min(windowStart, headTime - HALF_LIVES * config.history.age_half_life_days * DAY_SECONDS);
  const query = { revision, most: MOST_COMMITS };
  // Lock files are not scored, and counting their lines can take longer than everything else together.
  const skipNames = config.inventory.ignore_globs ? [] : [...DEFAULT_IGNORED_NAMES];
  const [counted, older] = await Promise.all([
    readLog(repository, { ...query, since: windowStart, detail: 'churn', skipNames }),
    readLog(repository, { ...query, since: horizon, until: windowStart - 1, detail: 'additions' }),
  ]);
  const recent = counted ?? (await readLog(repository, { ...query, since: windowStart, detail: 'paths' }));
  if (!recent || !older) return none('This partial clone holds no history, so scores reflect size alone.');
  const created = new Map<string, number>();
  for (const commit of [...recent, ...older]) for (const path of commit.added) created.set(path, commit.time);
  const note = counted ? undefined : 'This partial clone lacks old file contents, so scores leave out line churn.';
  return { headTime, recent, created, note };
}

function lineCount(bytes: Buffer): number {
  let lines = bytes.at(-1) === 0x0a ? 0 : 1;
  for (let at = bytes.indexOf(0x0a); at >= 0; at = bytes.indexOf(0x0a, at + 1)) lines++;
  return lines;
}

/** For the files that changed in the window. */
export function activityOf(log: ScanLog, files: ReadonlySet<string>, worktree: Worktree): Map<string, Activity> {
  const revisions = new Map<string, number>();
  const churn = new Map<string, number>();
  for (const commit of log.recent) {
    commit.paths.forEach((path, index) => {
      if (!files.has(path)) return;
      increment(revisions, path);
      increment(churn, path, commit.churn[index] ?? 0);
    });
  }
  return new Map(
    Array.from(revisions, ([path, count]) => {
      const bytes = worktree.readRaw(path);
      const relativeChurn = (churn.get(path) ?? 0) / (typeof bytes === 'string' ? 1 : lineCount(bytes));
      const ageDays = Math.floor(Math.max(0, log.headTime - (log.created.get(path) ?? -Infinity)) / DAY_SECONDS);
      return [path, { revisions: count, relativeChurn, ageDays }];
    }),
  );
}
