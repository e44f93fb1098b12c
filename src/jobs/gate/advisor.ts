import { type Change, readHunks, spanningHunk } from '../../change/change.js';
import { type Advisor, Cascade, type Consultation, NO_ADVISOR } from '../../gate/advisor/cascade.js';
import { httpTiers } from '../../gate/advisor/client.js';
import { REPOSITORY_SERVICE } from '../../gate/catalog.js';
import { withPlainContent } from '../../gate/proposals.js';
import type { GateSettings } from '../../gate/schema.js';
import { chunks } from '../../platform/collections.js';
import type { Checkout } from '../../platform/git/repository.js';
import { type Hunk, linesBetween } from '../../platform/ranges.js';
import { SourceFile } from '../../repository/source-file.js';
import type { Action, FileChange } from '../../rules/types.js';
import type { InspectedAction } from './inspected.js';

const PATHS_FOR_ONE_COMMAND = 100;

const onlyFile = ({ files }: InspectedAction): FileChange | undefined => (files.length === 1 ? files[0] : undefined);

/** What the advisor is shown of a file: its changed lines, redacted with the whole file in view. */
function withDiff(subject: InspectedAction, hunks: readonly Hunk[] | undefined): Action | 'incomplete' {
  const { action, version } = subject;
  const file = onlyFile(subject);
  if (action.service !== REPOSITORY_SERVICE || (!file && !version)) return withPlainContent(action);
  if (!file) return 'incomplete';
  const [before, after] = [file.before, file.after].map(
    (text) => new SourceFile(file.path, Buffer.from(text ?? '')),
  ) as [SourceFile, SourceFile];
  const lines = (hunks ?? spanningHunk(before.lines, after.lines)).flatMap(
    ({ oldStart, oldCount, newStart, newCount }) => [
      ...linesBetween(oldStart, oldStart + oldCount - 1).map((line) => ({ sign: '-', side: before, line })),
      ...linesBetween(newStart, newStart + newCount - 1).map((line) => ({ sign: '+', side: after, line })),
    ],
  );
  // The advisor must never pass something that it saw only a part of.
  if (lines.some(({ sign, side, line }) => sign === '+' && side.isClipped(line))) return 'incomplete';
  const diff = lines.map(({ sign, side, line }) => sign + side.shown(line)).join('\n');
  return { ...action, params: { path: file.path, ...(file.oldPath !== file.path && { from: file.oldPath }), diff } };
}

export interface AdvisorRequest {
  urls: readonly URL[];
  settings: GateSettings['advisor'];
  checkout: Checkout;
  change: Change | undefined;
}

export async function consultAdvisor(
  subjects: readonly InspectedAction[],
  { urls, settings, checkout, change }: AdvisorRequest,
): Promise<Map<InspectedAction, Consultation>> {
  const isOn = urls.length > 0;
  const listed = new Set(change?.files.map(({ path }) => path));
  /** Git's hunks are those of the worktree's version, as `git diff` lists it. */
  const isListedEdit = ({ files: [file], version }: InspectedAction): boolean =>
    version === 'worktree' &&
    file?.before !== undefined &&
    file.after !== undefined &&
    listed.has(file.path) &&
    !checkout.overlooked.has(file.path);
  const edited = (isOn ? subjects : []).filter(isListedEdit).flatMap(({ files }) => files);
  const hunks = new Map<string, Hunk[]>();
  for (const files of change ? chunks(edited, PATHS_FOR_ONE_COMMAND) : []) {
    for (const [path, each] of await readHunks(checkout, change?.base.commit ?? '', files)) hunks.set(path, each);
  }
  const { tiers, close } = httpTiers(urls);
  const advisor: Advisor = isOn ? new Cascade(tiers, settings) : NO_ADVISOR;
  const consultations = new Map<InspectedAction, Consultation>();
  try {
    for (const subject of subjects) {
      consultations.set(
        subject,
        await advisor.consult(() =>
          withDiff(subject, isListedEdit(subject) ? hunks.get(onlyFile(subject)?.path ?? '') : undefined),
        ),
      );
    }
    return consultations;
  } finally {
    close();
  }
}
