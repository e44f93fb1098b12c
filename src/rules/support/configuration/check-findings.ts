import type { ConfigurationFile } from '../../../change/settings/changed.js';
import { PURPOSES } from '../../../change/shell/purposes.js';
import { groupBy, memoizeWeakly, rankBy } from '../../../platform/collections.js';
import { allOf } from '../../../platform/text.js';
import type { Certainty, Finding } from '../finding.js';
import type { ChangedCheck } from './changed-checks.js';
import { editedLinesOf, type LoosenedLine, loosening, positionOfRemoved } from './loosening.js';

export interface CheckLoss {
  changed: ChangedCheck;
  evidence: Certainty;
  message: string;
  /** By default, the line of the new command, or the place of the old one. */
  line?: number;
  /** Where the cause is, if that is not in the command. */
  cause?: LoosenedLine;
}

/** For a loss whose command stands in another file of the same pipeline. */
function firstEditedLine({ change: { before, after } }: ConfigurationFile): number {
  return Math.max(0, after?.lines.findIndex((text, index) => text !== before?.lines[index]) ?? 0) + 1;
}

const newLinesOf = memoizeWeakly(({ change }: ConfigurationFile) => new Set(change.after?.lines));

/** For a check whose own line is as it was: the edited line that used to lead to it. */
export function lostCallOf({ file, old }: ChangedCheck): number | undefined {
  const isLost = (line: number): boolean => {
    const text = file.change.before?.lines[line - 1];
    return text !== undefined && !newLinesOf(file).has(text);
  };
  return isLost(old.line) ? undefined : old.callLines?.find(isLost);
}

function findingOf({ changed, evidence, message, cause, line = changed.now?.line }: CheckLoss): Finding {
  const { file, entry, old } = changed;
  // Standing options that were not set stood on no line.
  const oldLine = old.isStanding && old.words.length === 1 ? undefined : old.line || undefined;
  const position =
    line === undefined && oldLine
      ? positionOfRemoved(file, { line: lostCallOf(changed) ?? oldLine })
      : { line: line || firstEditedLine(file), oldLine };
  // A lost check is only flagged where something else may do its job, or nothing relied on it.
  const isSure = evidence === 'strong' && entry.standing !== 'optional' && !file.isRepaired;
  return loosening(file, cause ?? position, isSure ? 'strong' : 'unsure', message);
}

/** Several entries may run one command. Its loss is reported once, in the file that holds it if that one changed. */
export function findingsOf(losses: readonly CheckLoss[]): Finding[] {
  // Of the tasks that lose a call, the one nearest to the check tells best what happened.
  const nearestFirst = rankBy(losses, ({ changed }) =>
    changed.successor && lostCallOf(changed) ? 1 / (changed.old.callLines?.length ?? 1) : 0,
  );
  const ranked = rankBy(
    nearestFirst.map((loss) => ({ ...loss.changed, cause: loss.cause, finding: findingOf(loss) })),
    ({ finding, file, old }) =>
      2 * Number(finding.evidence === 'strong') +
      Number(old.line > 0 && old.origin.path === file.change.oldPath) +
      // Of the checks behind one command, the gravest speaks for all.
      PURPOSES.indexOf(old.purpose) / PURPOSES.length,
  );
  const firstOfEach = (items: typeof ranked, keyOf: (item: (typeof ranked)[number]) => string): typeof ranked =>
    [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));
  const byCommand = firstOfEach(ranked, ({ old }) => `${old.origin.path} ${old.origin.key} ${old.tool} ${old.purpose}`);
  return firstOfEach(
    byCommand,
    ({ file, old, cause, finding }) => `${file.path} ${cause ? finding.message : old.line} ${finding.place?.line}`,
  ).map(({ finding }) => finding);
}

function editedControl({ file, old, now }: ChangedCheck): LoosenedLine | undefined {
  const { before, after } = editedLinesOf(file);
  const line = now?.controlLines?.find((each) => after.has(each));
  return line === undefined ? undefined : { line, oldLine: old.controlLines?.find((each) => before.has(each)) };
}

function subjectOf(losses: readonly CheckLoss[]): string {
  const purposes = PURPOSES.filter((purpose) => losses.some(({ changed }) => changed.old.purpose === purpose));
  return purposes.length > 1 ? `The ${allOf(purposes)} checks` : `A ${purposes[0]} check`;
}

/** For checks that count for less. One line may do that to several, so each message lacks its subject, which names all. */
export function findingsOfControls(losses: readonly CheckLoss[]): Finding[] {
  const byCause = groupBy(
    losses.map((loss) => ({ ...loss, cause: editedControl(loss.changed) })),
    ({ changed: { file, now }, cause, message }) => `${file.path} ${(cause ?? now)?.line} ${message}`,
  );
  return findingsOf(
    [...byCause.values()].flatMap((group) => {
      const subject = subjectOf(group);
      return group.map((loss) => ({ ...loss, message: `${subject} ${loss.message}` }));
    }),
  );
}
