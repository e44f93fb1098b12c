import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { scratchFile } from './repo.js';

export const sha256 = (data) => createHash('sha256').update(data).digest('hex');

/** A schema-5 report of the checkout as it is. `scores` sets the files that are costly. */
export function reportOf(
  repo,
  { scores = {}, queue = Object.keys(scores), health = [], edges = [], clusters = [], ...rest } = {},
) {
  const paths = repo.git('ls-files', '-z').split('\0').filter(Boolean);
  const bytes = (path) => readFileSync(repo.path(path));
  const edited = repo.git('status', '--porcelain', '--untracked-files=no').split('\n').filter(Boolean).length;
  return {
    action_queue: queue.map((path) => ({ path, unread: { nested: ['}', '"]'] } })),
    files: paths.map((path) => ({
      classification: 'source',
      content_sha256: sha256(bytes(path)),
      context_band: path in scores ? 'critical' : 'compact',
      path,
      reason_codes: path in scores ? ['critical_token_cost'] : [],
      slop_band: path in scores ? 'high' : 'low',
      slop_score: scores[path] ?? 1.5,
      tokens: 100,
    })),
    generated_at: new Date().toISOString(),
    health: { refactor_candidates: health.map((path) => ({ path })) },
    overlays: {
      organization_health: {
        clusters: { duplicate_sets: clusters },
        relationships: { temporal_coupling_edges: edges },
      },
    },
    repo: {
      analyzed_content_digest: sha256(
        Buffer.concat(paths.flatMap((path) => [Buffer.from(`${path}\0`), bytes(path), Buffer.from([0])])),
      ),
      head_sha: repo.head,
      modified_tracked_file_count: edited,
      staged_change_count: 0,
      worktree_clean: edited === 0,
      worktree_state_digest: sha256(String(edited)),
    },
    schema_version: 5,
    scope: { path: null, selected_path_digest: sha256(paths.map((path) => `${path}\0`).join('')) },
    ...rest,
  };
}

export const withReport = (repo, shape) => ['--report', scratchFile(`${JSON.stringify(reportOf(repo, shape))}\n`)];
