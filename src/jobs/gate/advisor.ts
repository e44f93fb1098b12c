import type { Change } from '../../change/change.js';
import { spanningHunk } from '../../change/diff.js';
import type { Edit } from '../../change/edit.js';
import { type Advisor, Cascade, type Consultation, NO_ADVISOR } from '../../gate/advisor/cascade.js';
import { REPOSITORY_SERVICE } from '../../gate/catalog.js';
import { withPlainContent } from '../../gate/proposals.js';
import type { GateSettings } from '../../gate/schema.js';
import { addedLines, removedLines } from '../../platform/ranges.js';
import type { Action } from '../../rules/support/action.js';
import type { ActionWithFiles } from './inspected.js';

/** What the advisor is shown of a file: its changed lines, redacted with the whole file in view. */
function withDiff(
  { action, files, version }: ActionWithFiles,
  edits: ReadonlyMap<string, Edit>,
): Action | 'incomplete' {
  const file = files.length === 1 && !files[0]?.obstacle ? files[0] : undefined;
  if (action.service !== REPOSITORY_SERVICE || (!file && !version)) return withPlainContent(action);
  if (!file) return 'incomplete';
  const { path, oldPath, before, after } = file;
  const hunks =
    (version === 'worktree' && edits.get(path)?.hunks) || spanningHunk(before?.lines ?? [], after?.lines ?? []);
  const lines = hunks.flatMap((hunk) => [
    ...removedLines(hunk).map((line) => ({ sign: '-', side: before, line })),
    ...addedLines(hunk).map((line) => ({ sign: '+', side: after, line })),
  ]);
  // The advisor must never pass something that it saw only a part of.
  if (lines.some(({ sign, side, line }) => sign === '+' && side?.isClipped(line))) return 'incomplete';
  const diff = lines.map(({ sign, side, line }) => sign + side?.shown(line)).join('\n');
  return { ...action, params: { path, ...(oldPath !== path && { from: oldPath }), diff } };
}

export interface AdvisorRequest {
  urls: readonly URL[];
  settings: GateSettings['advisor'];
  change: Change | undefined;
  /** Paths whose edits `git diff` does not see. */
  overlooked: ReadonlySet<string>;
}

export async function consultAdvisor(
  actions: readonly ActionWithFiles[],
  { urls, settings, change, overlooked }: AdvisorRequest,
): Promise<Map<ActionWithFiles, Consultation>> {
  const isOn = urls.length > 0;
  const edited = (isOn ? actions : [])
    .flatMap(({ files, version }) => (version === 'worktree' ? files : []))
    .flatMap(({ path, before, after }) => (before && after && !overlooked.has(path) ? after : []));
  const edits = (await change?.editsOf(edited)) ?? new Map();
  const client = isOn ? (await import('../../gate/advisor/client.js')).httpTiers(urls) : undefined;
  const advisor: Advisor = client ? new Cascade(client.tiers, settings) : NO_ADVISOR;
  const consultations = new Map<ActionWithFiles, Consultation>();
  try {
    for (const action of actions) consultations.set(action, await advisor.consult(() => withDiff(action, edits)));
    return consultations;
  } finally {
    client?.close();
  }
}
