import type { ChangeContent } from '../../change/content.js';
import type { LossKind } from '../../change/tests/loss.js';
import type { Tampering } from '../../languages/testing/tampering.js';
import { groupBy, memoizeWeakly } from '../../platform/collections.js';
import { shorten } from '../../platform/text.js';
import { codeOnLine, type Finding, type LossEvidence } from './finding.js';
import { isSkip, linesToShow } from './loss-lines.js';

const MOST_TITLE_LENGTH = 80;

const indexOf = memoizeWeakly(({ files, tests }: ChangeContent) => ({
  before: new Map(files.map(({ oldPath, before }) => [oldPath, before])),
  after: new Map(files.map(({ path, after }) => [path, after])),
  losses: groupBy(tests.losses, ({ kind }) => kind),
}));

/** A finding for each loss of one kind. `words` follow the test's name, and `unsure` stand in where the loss is not plain. */
export function lossFindings(
  change: ChangeContent,
  kind: LossKind,
  nature: LossEvidence['nature'],
  words: string,
  unsure = words,
): Finding[] {
  const { before, after, losses } = indexOf(change);
  return (losses.get(kind) ?? []).map((loss) => {
    const sides = { before: before.get(loss.former?.file ?? ''), after: after.get(loss.place.file) };
    const lines = linesToShow(loss, sides);
    return {
      place: { path: loss.place.file, line: (isSkip(loss) ? lines.after : undefined) ?? loss.place.line },
      message: `"${shorten(loss.test.name, MOST_TITLE_LENGTH)}" ${loss.isPlain ? words : unsure}.`,
      before: codeOnLine(sides.before, lines.before),
      after: codeOnLine(sides.after, lines.after),
      evidence: { nature, loss },
    };
  });
}

/** A finding for each place where the change switches off the checks of a whole file or run in this way. */
export function tamperingFindings(change: ChangeContent, kind: Tampering['kind']): Finding[] {
  return change.tests.tampering
    .filter((each) => each.kind === kind)
    .map(({ path, line, message, isCertain }) => ({
      place: { path, line },
      message,
      after: codeOnLine(indexOf(change).after.get(path), line),
      evidence: isCertain ? 'strong' : 'weak',
    }));
}
