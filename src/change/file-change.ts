import type { CodeChange } from '../languages/code-file.js';
import { isTestCode } from '../languages/kind.js';
import { describeRefusal } from '../platform/git/tree.js';
import { areaOf } from '../repository/areas.js';
import type { SourceFile } from '../repository/source-file.js';
import type { Opened } from '../repository/stored-files.js';

export interface FileChange extends CodeChange<SourceFile> {
  /** Why a file that must be looked at could not be. It then has neither side. */
  obstacle?: string;
}

/** Something that should have been read, and was not. */
export interface BlindSpot {
  path: string;
  line?: number;
  /** A clause, such as "it is binary". */
  cause: string;
  /** It may hold no check at all. */
  isUnsure?: boolean;
}

/** The checkout around a change. */
export interface Surroundings {
  /** The tracked paths after the change. */
  paths: readonly string[];
  textOf(path: string): string | undefined;
  isGenerated(path: string): boolean;
}

/** Tests and check configuration. Binary fixtures are ordinary, and so is prose. */
function mustBeReadable(path: string): boolean {
  return isTestCode(path) || ![undefined, 'tests', 'agent_instructions'].includes(areaOf(path));
}

export function fileChangeOf(
  { status, path, oldPath }: Pick<FileChange, 'status' | 'path' | 'oldPath'>,
  before: Opened | undefined,
  after: Opened | undefined,
): FileChange {
  const refusal = [before, after].find((side) => typeof side === 'string');
  if (refusal && [path, oldPath].some(mustBeReadable))
    return { status, path, oldPath, obstacle: `it ${describeRefusal(refusal)}` };
  const textual = (side: Opened | undefined): SourceFile | undefined => (typeof side === 'object' ? side : undefined);
  return { status, path, oldPath, before: textual(before), after: textual(after) };
}
