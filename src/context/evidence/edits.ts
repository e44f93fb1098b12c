import { type Change, readHunks, spanningHunk } from '../../change/change.js';
import type { Checkout } from '../../platform/git/repository.js';
import { SourceFile } from '../../repository/source-file.js';
import type { Edit } from './types.js';

/** What the change did to each of these files, for those that it touched. */
export async function readEdits(
  checkout: Checkout,
  change: Change,
  files: readonly SourceFile[],
): Promise<Map<string, Edit>> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const touched = change.files.filter(({ path }) => byPath.has(path));
  const oldPaths = touched.map(({ oldPath }) => oldPath);
  const [oldBytes, hunksByPath] = await Promise.all([
    change.before.readAll(oldPaths),
    readHunks(checkout, change.base.commit, touched),
  ]);
  const edits = new Map<string, Edit>();
  for (const { path, oldPath, status } of touched) {
    const after = byPath.get(path);
    if (!after) continue;
    const bytes = oldBytes.get(oldPath);
    const hadText = typeof bytes === 'object';
    const before = new SourceFile(oldPath, hadText ? bytes : Buffer.alloc(0));
    const gitCanNumber = hadText && status !== 'deleted' && !before.endsLinesWithCr && !after.endsLinesWithCr;
    const hunks = gitCanNumber ? (hunksByPath.get(path) ?? []) : spanningHunk(before.lines, after.lines);
    edits.set(path, { before, hunks });
  }
  return edits;
}
