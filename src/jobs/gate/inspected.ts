import type { Version } from '../../change/change.js';
import type { FileWrite } from '../../gate/file-writes.js';
import { kindOfPath, looksGenerated } from '../../languages/kind.js';
import { groupBy } from '../../platform/collections.js';
import { describeRefusal, type Refusal } from '../../platform/git/tree.js';
import { decode } from '../../platform/text.js';
import { areaOf } from '../../repository/areas.js';
import type { Inventory } from '../../repository/inventory.js';
import { inspectChange } from '../../rules/inspect.js';
import { type Action, type FileChange, type Finding, notInspected } from '../../rules/types.js';

/** An action, with what its content showed. */
export interface InspectedAction {
  action: Action;
  writes: FileWrite[] | 'invalid';
  findings: Finding[];
  /** The files that it writes, where their text is known. */
  files: FileChange[];
  /** Where git has it. Absent for an agent's proposal. */
  version?: Version;
}

export type Content = Buffer | Refusal | undefined;

export const textOf = (content: Content): string | undefined =>
  typeof content === 'object' ? decode(content).replace(/\r\n?/g, '\n') : undefined;

/** Tests and check configuration. Binary fixtures are ordinary, and so is prose. */
export function mustBeReadable(path: string): boolean {
  return kindOfPath(path) === 'test' || ![undefined, 'tests', 'agent_instructions'].includes(areaOf(path));
}

/** A file's two sides. A watched file that cannot be read is a blind spot, and is reported in place of being judged. */
export function sidesOf(
  { path, oldPath, deleted }: Pick<FileChange, 'path' | 'oldPath' | 'deleted'>,
  before: Content,
  after: Content,
): Pick<InspectedAction, 'files' | 'findings'> {
  const obstacle = [before, after].find((content) => typeof content === 'string');
  return obstacle && [path, oldPath].some(mustBeReadable)
    ? { files: [], findings: [notInspected(path, `it ${describeRefusal(obstacle)}`)] }
    : { files: [{ path, oldPath, deleted, before: textOf(before), after: textOf(after) }], findings: [] };
}

export async function withFindings(
  subjects: readonly InspectedAction[],
  inventory: Inventory,
): Promise<InspectedAction[]> {
  const files = subjects.flatMap((subject) => subject.files);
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
    findings: [...subject.findings, ...subject.files.flatMap(({ path }) => byFile.get(path) ?? [])],
  }));
}
