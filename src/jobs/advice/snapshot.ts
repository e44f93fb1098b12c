import { editPath, type Snapshot } from '../../advice/edits.js';
import { outlineOf } from '../../advice/outline.js';
import { findCommit } from '../../change/base.js';
import type { Context } from '../../context/schema.js';
import { loadGrammars } from '../../languages/syntax/parser.js';
import { unique } from '../../platform/collections.js';
import { sha256 } from '../../platform/digest.js';
import { AdvisorError } from '../../platform/errors.js';
import { readCommitTree } from '../../platform/git/commit-tree.js';
import { findRepository, readCheckout } from '../../platform/git/repository.js';
import { Worktree } from '../../platform/git/worktree.js';
import { SourceFile } from '../../repository/source-file.js';
import type { Host } from '../host.js';

const MOST_FILES = 400;

/** The files that an answer's edits name, as the context saw them, even if an agent has since edited the worktree. */
export async function snapshotFor(host: Host, context: Context, answer: unknown): Promise<Snapshot> {
  const edits = outlineOf(answer).flatMap((candidate) => candidate?.proposed_edits ?? []);
  const paths = unique(edits.flatMap((edit) => (edit ? editPath(edit.path) : []))).slice(0, MOST_FILES);
  if (paths.length === 0) return { has: () => false, files: new Map() };
  const repository = await findRepository(host.directory);
  const commit = context.report.head_sha;
  if (commit && commit !== repository.head && !(await findCommit(repository, commit))) {
    const message = `Proposed edits are checked against the commit ${commit}, which this repository lacks.`;
    throw new AdvisorError('context_invalid', message, 'Run this in a checkout of that commit.');
  }
  const [checkout, committed] = await Promise.all([
    readCheckout(repository),
    commit ? readCommitTree(repository, commit) : undefined,
  ]);
  const worktree = new Worktree(checkout);
  const seen = new Map(context.repository_excerpts.map(({ path, content_sha256 }) => [path, content_sha256]));
  const contents = await (committed ?? worktree).readAll(paths.filter((path) => !checkout.ignored.has(path)));
  const files = new Map<string, SourceFile>();
  for (const path of paths) {
    const current = seen.has(path) ? worktree.read(path) : 'file_missing';
    const bytes = typeof current !== 'string' && sha256(current) === seen.get(path) ? current : contents.get(path);
    if (typeof bytes === 'object') files.set(path, new SourceFile(path, bytes));
  }
  await loadGrammars([...files.keys()]);
  return { has: (path) => files.has(path) || (committed ?? worktree).entries.has(path), files };
}
