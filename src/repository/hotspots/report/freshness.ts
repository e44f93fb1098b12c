import { createHash } from 'node:crypto';
import { createReadStream, readlinkSync } from 'node:fs';
import { sha256 } from '../../../platform/digest.js';
import { AdvisorError } from '../../../platform/errors.js';
import type { Worktree } from '../../../platform/git/worktree.js';
import { isWithin } from '../../../platform/paths.js';
import { listSome } from '../../../platform/text.js';
import { REPORT_REMEDY } from './read.js';
import type { Report } from './schema.js';

export function staleReport(reasons: readonly string[]): AdvisorError {
  return new AdvisorError(
    'stale_report',
    'The git-slop report does not describe this checkout.',
    REPORT_REMEDY,
    reasons,
  );
}

export function contentChanged(paths: readonly string[]): string {
  return `content_changed: ${paths.length > 0 ? listSome(paths, 5) : 'a tracked file'} changed after the report was made`;
}

/** The recipe of the report's `analyzed_content_digest`. */
async function contentDigest(worktree: Worktree, paths: readonly string[]): Promise<string | undefined> {
  const hash = createHash('sha256');
  for (const path of paths) {
    const stats = worktree.stat(path);
    if (typeof stats === 'string') return undefined;
    hash.update(`${path}\0`);
    if (stats.isSymbolicLink()) hash.update(readlinkSync(worktree.absolute(path)));
    else if (!stats.isFile()) hash.update('<gitlink>');
    else {
      const bytes = worktree.readOnDisk(path);
      if (typeof bytes !== 'string') hash.update(bytes);
      else for await (const chunk of createReadStream(worktree.absolute(path))) hash.update(chunk);
    }
    hash.update('\0');
  }
  return hash.digest('hex');
}

/** Untracked files play no part. Files are hashed only where git shows an edit, now or at the time of the report. */
export async function staleReasons(report: Report, worktree: Worktree): Promise<string[]> {
  const { head, dirty } = worktree.checkout;
  const { repo, scope } = report;
  const inScope = (path: string): boolean => isWithin(scope.path ?? '.', path);
  const paths = [...worktree.entries.keys()].filter(inScope);
  const reasons: string[] = [];
  if (repo.head_sha !== head) {
    reasons.push(`head_changed: the report is for ${repo.head_sha ?? 'no commit'}, and HEAD is ${head ?? 'unborn'}`);
  }
  const isSample = (report.diagnostics?.analysis?.degraded_omitted_path_count ?? 0) > 0;
  if (!isSample && sha256(paths.map((path) => `${path}\0`).join('')) !== scope.selected_path_digest) {
    reasons.push('paths_changed: tracked files were added, removed or renamed');
  }
  const edited = [...dirty].filter(inScope);
  const wasClean = repo.staged_change_count + repo.modified_tracked_file_count === 0;
  if (edited.length === 0 && wasClean) return reasons;
  const covered = isSample ? report.files.map(({ path }) => path).filter((path) => worktree.entries.has(path)) : paths;
  if ((await contentDigest(worktree, covered)) !== repo.analyzed_content_digest) reasons.push(contentChanged(edited));
  return reasons;
}
