import type { FileChange } from '../../change/file-change.js';
import type { Loss } from '../../change/tests/loss.js';
import type { SourceFile } from '../../repository/source-file.js';

export interface FindingPlace {
  path: string;
  /** Absent where the whole file is meant. */
  line?: number;
}

/** A line of code, redacted and clipped. */
export interface Code extends Required<FindingPlace> {
  text: string;
}

/** `strong` denies and `weak` flags. */
export type Certainty = 'strong' | 'weak';

/** A loss in a test counts for more or less by what the source does to the things that it names. */
export interface LossEvidence {
  /**
   * `needless`: no honest change needs it. `loosens`: a check is kept but made easier. `drops`: a check is gone, which is
   * right when its feature is. `follows`: values differ, which is right when behaviour does. `reverses`: so does the
   * very outcome. `sidesteps`: only what goes in differs.
   */
  nature: 'needless' | 'loosens' | 'drops' | 'follows' | 'reverses' | 'sidesteps';
  loss: Loss;
}

/** What every rule returns. A rule says how good its evidence is; gate/weigh.ts says what follows from that. */
export interface Finding {
  /** Absent for an action that writes no file. */
  place?: FindingPlace;
  /** One or two plain sentences. */
  message: string;
  before?: Code;
  after?: Code;
  /** Other places that show the same thing. */
  related?: readonly FindingPlace[];
  evidence: Certainty | LossEvidence;
  /** Nothing may be lost at all: the old code and the new could not be compared, or the change may explain it. */
  isUnsure?: boolean;
  /** The id of a team's own rule, which then stands in for the policy of ours. */
  policy?: string;
}

export function codeOnLine(file: SourceFile | undefined, line: number | undefined): Code | undefined {
  if (!file || line === undefined || line > file.lines.length) return undefined;
  return { path: file.path, line, text: file.shown(line).trim() };
}

/** The code at a line of each side of a file. */
export function codeAt(
  file: FileChange,
  lines: { before?: number; after?: number },
): Pick<Finding, 'before' | 'after'> {
  return { before: codeOnLine(file.before, lines.before), after: codeOnLine(file.after, lines.after) };
}
