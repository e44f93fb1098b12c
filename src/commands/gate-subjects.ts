import type { Change, ChangedFile } from '../change/change.js';
import { areaOf } from '../code/areas.js';
import type { Inventory } from '../code/inventory.js';
import { kindOfPath, looksGenerated } from '../code/kind.js';
import { groupBy } from '../core/collections.js';
import { sha256 } from '../core/digest.js';
import { isWithin } from '../core/paths.js';
import { decode, MIB } from '../core/text.js';
import { FILE_ACTIONS, REPOSITORY_SERVICE } from '../gate/catalog.js';
import { inspectChange } from '../gate/inspect.js';
import { type FileWrite, fileWriteOf, withPlainContent } from '../gate/proposals.js';
import { type Action, type FileChange, type Finding, notInspected } from '../gate/types.js';
import { describeRefusal, type Refusal, textOrRefusal } from '../system/tree.js';
import type { Worktree } from '../system/worktree.js';

const MOST_TOTAL_BYTES = 256 * MIB;

/** An action, with what its content showed. */
export interface Subject {
  action: Action;
  findings: Finding[];
  /** The file that it writes, where its text is known. */
  file?: FileChange;
  /** It comes from git, and not from an agent's proposal. */
  isCommitted?: boolean;
}

type Content = Buffer | Refusal | undefined;

const textOf = (content: Content): string | undefined =>
  typeof content === 'object' ? decode(content).replace(/\r\n?/g, '\n') : undefined;

/** An ignore rule keeps a file's text out of a context. It must not keep the gate from looking. */
function currentContent(worktree: Worktree, path: string): Buffer | Refusal {
  const bytes = worktree.readRaw(path);
  return typeof bytes === 'string' ? bytes : textOrRefusal(bytes);
}

/** Binary fixtures are ordinary. Any other watched file that cannot be read is a blind spot. */
function blindSpot({ path, oldPath }: FileChange, contents: readonly Content[]): Finding[] {
  const obstacle = contents.find((content) => typeof content === 'string');
  const isWatched = [path, oldPath].some(
    (each) => kindOfPath(each) === 'test' || ![undefined, 'tests', 'agent_instructions'].includes(areaOf(each)),
  );
  return obstacle && isWatched ? [notInspected(path, `it ${describeRefusal(obstacle)}`)] : [];
}

async function withFindings(subjects: readonly Subject[], inventory: Inventory): Promise<Subject[]> {
  const files = subjects.flatMap(({ file }) => file ?? []);
  const gone = new Set(files.flatMap(({ path, oldPath, deleted }) => (deleted || path !== oldPath ? oldPath : [])));
  // A header counts, but not an attribute, which this very change may have added.
  const isGenerated = (path: string): boolean => looksGenerated(Buffer.from(inventory.worktree.readRaw(path)));
  const findings = await inspectChange(files, {
    paths: inventory.paths.filter((path) => !gone.has(path)),
    isGenerated,
    textOf: inventory.worktree.text,
  });
  const byFile = groupBy(findings, ({ file }) => file);
  return subjects.map((subject) => ({
    ...subject,
    findings: [...subject.findings, ...(byFile.get(subject.file?.path ?? '') ?? [])],
  }));
}

/** One action for each changed file. Its params name the content by digest, and hold none of it. */
export async function subjectsOfChange(change: Change, inventory: Inventory, scope: string): Promise<Subject[]> {
  const { worktree } = inventory;
  const isWanted = ({ path, oldPath }: ChangedFile): boolean =>
    isWithin(scope, path) ||
    isWithin(scope, oldPath) ||
    ![undefined, 'tests'].includes(areaOf(oldPath) ?? areaOf(path));
  const changed = change.files.filter(isWanted);
  const sizeOf = ({ path }: ChangedFile): number => Number(worktree.sizeOf(path)) || 0;
  const isHuge = changed.reduce((total, file) => total + Math.min(4 * MIB, sizeOf(file)), 0) > MOST_TOTAL_BYTES;
  const olds = await change.before.readAll(
    isHuge ? [] : changed.flatMap(({ status, oldPath }) => (status === 'added' ? [] : oldPath)),
  );
  const subjects = changed.map(({ status, path, oldPath }): Subject => {
    const deleted = status === 'deleted';
    const [before, after] = [olds.get(oldPath), deleted || isHuge ? undefined : currentContent(worktree, path)];
    const digest = worktree.checkout.dirty.has(path) && !deleted ? sha256(worktree.readRaw(path)) : undefined;
    const params = {
      path,
      from: status === 'renamed' ? oldPath : undefined,
      old_blob: change.before.entries.get(oldPath)?.oid,
      new_blob: digest ? undefined : worktree.entries.get(path)?.oid,
      new_sha256: digest,
    };
    const action = {
      service: REPOSITORY_SERVICE,
      action: FILE_ACTIONS[status],
      params: JSON.parse(JSON.stringify(params)),
    };
    if (isHuge) return { action, isCommitted: true, findings: [notInspected(path, 'the change is over 256 MiB')] };
    const file = { path, oldPath, deleted, before: textOf(before), after: textOf(after) };
    const findings = blindSpot(file, [before, after]);
    return { action, isCommitted: true, findings, file: findings.length > 0 ? undefined : file };
  });
  return withFindings(subjects, inventory);
}

function proposedFile(
  { action, path, from }: FileWrite,
  proposal: Action,
  current: (path: string) => string | undefined,
): FileChange | undefined {
  const deleted = action === FILE_ACTIONS.deleted;
  const before = current(from);
  const { content } = withPlainContent(proposal).params;
  const written = typeof content === 'string' ? Buffer.from(content) : undefined;
  const after = deleted ? undefined : (textOf(written) ?? (action === FILE_ACTIONS.renamed ? before : undefined));
  return deleted || after !== undefined ? { path, oldPath: from, deleted, before, after } : undefined;
}

/** Proposed writes are judged together, as one change to the checkout. Of several to one path, the last is what stays. */
export function subjectsOfProposals(actions: readonly Action[], inventory: Inventory): Promise<Subject[]> {
  const { worktree } = inventory;
  const current = (path: string): string | undefined =>
    textOf(worktree.entries.has(path) ? currentContent(worktree, path) : undefined);
  const writes = actions.map(fileWriteOf).map((write) => (write === 'invalid' ? undefined : write));
  const lastOf = new Map(writes.map((write, index) => [write?.path, index]));
  const subjects = actions.map((action, index): Subject => {
    const write = writes[index];
    if (!write) return { action, findings: [] };
    const isLast = lastOf.get(write.path) === index;
    const file = isLast ? proposedFile(write, action, current) : undefined;
    const isWatched = areaOf(write.path) !== undefined || areaOf(write.from) !== undefined;
    const cause = isLast ? 'the action gives no content' : 'a later action writes the same file';
    return { action, file, findings: !file && isWatched ? [notInspected(write.path, cause)] : [] };
  });
  return withFindings(subjects, inventory);
}
